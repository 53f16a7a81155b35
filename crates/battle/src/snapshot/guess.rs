//! Stating what the foe may have picked, and working that out from the ways that a turn may have gone.

use lockon_dex::Target;
use strum::VariantArray;

use super::{Checked, Snapshot, fault};
use crate::choice::{Aim, Choice};
use crate::setting::Setting;
use crate::state::{ActionKind, Battle, Guess, Side, Spot};

impl Battle {
    /// What a waiting foe has picked, or may have.
    fn picks_of(&self, spot: Spot) -> impl Iterator<Item = ((u8, u8), f64)> {
        let action = &self.actions[spot];
        let aim = if action.target.side() == Side::Player { action.target.flank() as u8 } else { Aim::Ally as u8 };
        let known = (action.kind == ActionKind::Move).then_some(((action.move_slot, aim), 1.0));
        known.into_iter().chain(self.guesses[spot.flank()].picks())
    }
}

impl Snapshot {
    fn may_guess_at(&self, spot: Spot) -> bool {
        let is_waiting = self.moment.phase == super::Phase::Actions && self.moment.waiting.contains(&spot);
        spot.side() == Side::Foe && is_waiting && !self[spot].is_locked_in()
    }

    /// Notes what the waiting foes may have picked, given every battle that looks like this one, with its weight.
    pub fn guess_from<'b>(&mut self, alike: impl Iterator<Item = (&'b Battle, f64)> + Clone) {
        for spot in [Spot::FoeLeft, Spot::FoeRight] {
            if self.may_guess_at(spot) {
                let picks = alike.clone().flat_map(|(battle, weight)| {
                    battle.picks_of(spot).map(move |(pick, chance)| (pick, weight * chance))
                });
                self.battle.guesses[spot.flank()] = Guess::weighing(picks);
            }
        }
    }

    /// Each move that the Pokémon in a spot may have picked unseen, with its chance.
    pub fn guessed(&self, setting: &Setting<'_>, spot: Spot) -> impl Iterator<Item = (Choice, f64)> {
        let guess = if spot.side() == Side::Foe { self.guesses[spot.flank()] } else { Guess::default() };
        guess.picks().map(move |((slot, aim), chance)| {
            let is_aimed = setting.doubles() && setting.dex[self[spot].move_in(slot)].target != Target::User;
            (Choice::Move { slot, aim: is_aimed.then(|| Aim::VARIANTS[usize::from(aim)]) }, chance)
        })
    }

    /// States that, once the moment and the Pokémon's moves are. The weights need not sum to 1.
    ///
    /// # Errors
    /// If it is no foe that is waiting, or could not have picked one of these.
    pub fn state_guess(&mut self, setting: &Setting<'_>, spot: Spot, picks: &[(Choice, f64)]) -> Checked {
        let refuse = |problem| fault("may_have_picked", problem);
        if !self.may_guess_at(spot) || self.moment.picked[spot].is_some() {
            return refuse("this is only for a foe that is waiting, and whose choice is not known; leave it out");
        }
        let mut weights = Vec::new();
        for &(choice, weight) in picks {
            let Choice::Move { slot, aim } = choice else { return refuse("list only moves") };
            if slot >= 4 || self[spot].move_in(slot).some().is_none() {
                return refuse("a move slot is empty; list only its moves");
            } else if aim.is_some() && !setting.doubles() {
                return refuse("a single battle has no targets");
            } else if !(weight > 0.0 && weight <= 1.0) {
                return refuse("give each a chance above 0, and at most 1");
            }
            weights.push(((slot, aim.unwrap_or(Aim::Left) as u8), weight));
        }
        self.battle.guesses[spot.flank()] = Guess::weighing(weights.into_iter());
        Ok(())
    }
}
