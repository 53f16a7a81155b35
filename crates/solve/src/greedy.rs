//! The greedy plan: hit hardest, and replace with whoever matches up best.
//!
//! What a move is worth is measured by having the engine play it against each foe, so that no formula is repeated.

use lockon_battle::{Aim, Ask, Battle, Choice, Kind, Question, Setting, Setup, Side, Slots, Spot};
use lockon_chance::Sampler;
use lockon_dex::{Move, Pokemon, Status};

use crate::{Fight, Policy, Seen};

const TRIALS: u64 = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Greedy {
    /// By the user's side, its party slot, the target's party slot and the move slot: the share of the target's
    /// full HP that the move takes in a turn.
    worth: Box<[[[[f32; 4]; 6]; 6]; 2]>,
    /// The most of those for each pairing.
    best: Box<[[[f32; 6]; 6]; 2]>,
}

impl Greedy {
    pub fn new(fight: &Fight<'_>) -> Self {
        let (mut greedy, setup) = (Self::default(), fight.setting.setup());
        for side in Side::BOTH {
            for (user, worths) in setup.party(side).iter().zip(&mut greedy.worth[side]) {
                for (target, worths) in setup.party(side.other()).iter().zip(worths) {
                    *worths = user.moves.map(|used| used.some().map_or(0.0, |used| worth(fight, user, used, target)));
                }
            }
        }
        *greedy.best =
            greedy.worth.map(|side| side.map(|user| user.map(|moves| moves.into_iter().fold(0.0, f32::max))));
        greedy
    }

    #[inline]
    fn best(&self, side: Side, user: u8, target: u8) -> f32 {
        self.best[side][usize::from(user)][usize::from(target)]
    }

    /// How good each answer to one question looks, from -1 to 1. The best of a Pokémon's moves gets 1.
    #[inline(always)]
    pub fn appeals(&self, seen: Seen<'_>) -> impl Fn(Choice) -> f32 {
        let Question { spot, ask } = seen.question().unwrap_or(Question { spot: Spot::PlayerLeft, ask: Ask::Action });
        let (user, foe) = (seen.out(spot).slot(), seen.facing());
        let edge = move |slot| self.best(Side::Player, slot, foe) - self.best(Side::Foe, foe, slot);
        move |choice| match choice {
            Choice::Move { aim: Some(Aim::Ally), .. } => -1.0,
            Choice::Move { slot, aim } => {
                self.share(user, aim.map_or(foe, |aim| seen.out(aim.spot(spot)).slot()), slot)
            }
            Choice::Switch(slot) if ask == Ask::Action => edge(slot) / 4.0 - 0.5,
            Choice::Switch(slot) => edge(slot),
            Choice::Stay => edge(user),
            Choice::Item { item, .. } if item.is_ball() => 1.5,
            Choice::Item { .. } => -0.75,
            _ => 0.0,
        }
    }

    /// What one of the player's moves is worth beside its user's best, from 0 to 1.
    #[inline(always)]
    fn share(&self, user: u8, target: u8, slot: u8) -> f32 {
        let worth = self.worth[Side::Player][usize::from(user)][usize::from(target)][usize::from(slot)];
        worth / self.best(Side::Player, user, target).max(f32::MIN_POSITIVE)
    }
}

impl Policy for Greedy {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        let appeal = self.appeals(seen);
        first_best(choices.iter().map(|&choice| (choice, appeal(choice)))).unwrap_or(choices[0])
    }

    /// Any move has more appeal than a switch or a medicine.
    #[inline]
    fn sure_move(&self, seen: Seen<'_>, usable: Slots) -> Option<u8> {
        let [user, foe] = [Spot::PlayerLeft, Spot::FoeLeft].map(|spot| seen.out(spot).slot());
        first_best(usable.map(|slot| (slot, self.share(user, foe, slot))))
    }
}

/// The first of those with the highest score.
#[inline]
pub(crate) fn first_best<T, S: PartialOrd>(scored: impl Iterator<Item = (T, S)>) -> Option<T> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
}

/// Plays two turns of one move against a target that does nothing. A move that costs the user its life is worthless.
fn worth(fight: &Fight<'_>, user: &Pokemon, used: Move, target: &Pokemon) -> f32 {
    let (dex, terms) = (fight.setting.dex(), fight.setting.setup());
    let fresh = |pokemon: &Pokemon, known| {
        let moves = [known, Move::NONE, Move::NONE, Move::NONE];
        vec![Pokemon { moves, pp: [5, 0, 0, 0], hp: pokemon.stats[0], status: Status::None, ..pokemon.clone() }]
    };
    let duel = Setup {
        kind: Kind::Link,
        weather: terms.weather,
        terrain: terms.terrain,
        ..Setup::new(fresh(user, used), fresh(target, Move::SPLASH))
    };
    let Ok(setting) = Setting::new(dex, duel) else { return 0.0 };
    let trial = |seed| {
        let (mut battle, mut sampler, mut taken) = (Battle::new(&setting), Sampler::new(seed), 0.0);
        battle.sample(&setting, &mut sampler);
        // Damage on the first turn counts in full, and on the second for half.
        for _ in 0..2 {
            while let Some(&choice) = battle.choices(&setting).first() {
                battle.choose_unchecked(&setting, choice);
            }
            battle.sample(&setting, &mut sampler);
            taken += 1.0 - f32::from(battle.hp(Spot::FoeLeft)) / f32::from(target.stats[0]);
        }
        if battle.hp(Spot::PlayerLeft) == 0 { 0.0 } else { taken / 2.0 }
    };
    (0..TRIALS).map(trial).sum::<f32>() / TRIALS as f32
}
