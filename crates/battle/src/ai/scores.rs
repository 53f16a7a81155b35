//! Scoring a trainer's moves against one target, and picking among the best.

use lockon_chance::{Chance, DRAWS, Draw, Enumerator, Weight};
use lockon_dex::{Ability, Ai, Effect, MoveData};
use lockon_order::{Entrant, Weather};

use super::forecast::{Forecast, ROLLS, Standing, is_compared};
use super::scorer::{Scorer, Trail, when};
use super::{Foe, viability};
use crate::state::MaybeSlot;
use crate::{Battle, Battler, Setting, Slots, Spot};

const PICK: Draw = Draw("ai-pick");

/// The passes that draw, in their order. `try-to-faint` follows them, and reads only the imagined rolls.
const DRAWING_PASSES: [Ai; 2] = [Ai::BAD_MOVE, Ai::VIABILITY];

/// A foe's Pokémon and the one of the player's that it has in mind.
pub(super) struct Duel<'a> {
    pub battle: &'a Battle,
    pub setting: &'a Setting<'a>,
    pub user: Spot,
    pub target: Spot,
    /// The user, then the target.
    pub battlers: [&'a Battler; 2],
    /// The figures of the user's moves.
    pub moves: [&'a MoveData; 4],
    /// The user's, then the target's.
    pub hp_percent: [u32; 2],
    /// The user, then the target.
    pub entrants: [Entrant; 2],
    /// The abilities that the target could have, as far as the AI knows; the second is none if it is sure.
    pub suspects: [Ability; 2],
    /// The move slots in the contest for the most damage.
    pub compared: Slots,
    passes: Ai,
    usable: Slots,
    /// Whether anything reads the [`Trail`]. If not, each move's score is independent of the others'.
    pub keeps_trail: bool,
}

/// The scores so far. They start equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    trail: Trail,
    scores: [i8; 4],
}

impl Tally {
    const START: Self = Self { trail: Trail::START, scores: [0; 4] };

    #[inline]
    fn with(mut self, slot: u8, (points, trail): (i8, Trail)) -> Self {
        self.scores[usize::from(slot & 3)] += points;
        Self { trail, ..self }
    }
}

impl<'a> Duel<'a> {
    #[inline]
    pub fn new(foe: &Foe<'a>, target: Spot) -> Self {
        let &Foe { battle, setting, spot: user, usable, passes, .. } = foe;
        let moves = battle[user].moves.map(|known| &setting.dex[known]);
        let data = |slot| moves[usize::from(slot & 3)];
        let misreads_weather = passes.contains(Ai::VIABILITY)
            && battle.field.weather == Weather::None
            && !(usable & Slots::MOVES.matching(|slot| viability::reads_weather(data(slot).effect))).is_empty();
        Self {
            battle,
            setting,
            user,
            target,
            battlers: [&battle[user], &battle[target]],
            moves,
            hp_percent: [user, target].map(|spot| 100 * u32::from(battle.hp(spot)) / u32::from(battle[spot].max_hp)),
            entrants: [foe.entrants[user], foe.entrants[target]],
            suspects: battle.suspected_abilities(setting, target),
            compared: Slots::MOVES.matching(|slot| is_compared(data(slot))),
            passes,
            usable,
            keeps_trail: misreads_weather || foe.is_overheard,
        }
    }

    /// The move slots to score. The game also scores a move that has PP but cannot be picked, though it starts 100
    /// points behind and never catches up.
    #[inline]
    fn scored(&self, in_game_order: bool) -> Slots {
        let user = &self.battle[self.user];
        if in_game_order || self.keeps_trail {
            Slots::MOVES.matching(|slot| user.pp_in(slot) > 0 && user.move_in(slot).some().is_some())
        } else {
            self.usable
        }
    }

    #[inline]
    fn drawing_passes(&self) -> impl Iterator<Item = Ai> {
        DRAWING_PASSES.into_iter().filter(|&pass| self.passes.contains(pass))
    }

    #[inline]
    fn forecast(&self) -> Forecast {
        if self.passes.contains(Ai::TRY_TO_FAINT) || self.keeps_trail {
            Forecast::new(self)
        } else {
            Forecast::default()
        }
    }

    /// One move's points in one pass.
    #[inline(always)]
    fn score(&self, pass: Ai, slot: u8, standing: Standing, trail: Trail, chance: &mut impl Chance) -> (i8, Trail) {
        let mut scorer = Scorer::new(self, slot, standing, trail, chance);
        let points = match pass {
            Ai::BAD_MOVE => scorer.bad_move(),
            Ai::VIABILITY => scorer.viability(),
            _ => scorer.try_to_faint(),
        };
        (points, if self.keeps_trail { scorer.trail } else { Trail::START })
    }

    #[inline(always)]
    fn run_pass<C: Chance>(&self, pass: Ai, standing: Standing, mut tally: Tally, chance: &mut C) -> Tally {
        if self.passes.contains(pass) {
            for slot in self.scored(C::IN_GAME_ORDER) {
                tally = tally.with(slot, self.score(pass, slot, standing, tally.trail, chance));
            }
        }
        tally
    }

    /// The move slots with the best score.
    #[inline]
    fn finalists(&self, tally: &Tally) -> Slots {
        let score = |slot| if self.usable.has(slot) { tally.scores[usize::from(slot)] } else { i8::MIN };
        let top = Slots::MOVES.map(score).fold(i8::MIN, i8::max);
        self.usable & Slots::MOVES.matching(|slot| score(slot) == top)
    }

    /// The move slot picked, given the imagined rolls, and the last move pondered on the way.
    #[inline]
    pub fn pick(&self, rolls: [u32; 4], chance: &mut impl Chance) -> (u8, MaybeSlot) {
        let standing = self.forecast().standing(rolls);
        let tally = self.run_pass(DRAWING_PASSES[0], standing, Tally::START, chance);
        let tally = self.run_pass(DRAWING_PASSES[1], standing, tally, chance);
        let tally = self.run_pass(Ai::TRY_TO_FAINT, standing, tally, chance);
        (break_tie(self.finalists(&tally), chance), tally.trail.pondered)
    }

    /// The odds of [`Duel::pick`] over all rolls, times `base`.
    pub fn pick_odds<W: Weight>(
        &self,
        paths: &mut Enumerator<W>,
        base: &W,
        mut report: impl FnMut((u8, MaybeSlot), W),
    ) {
        const _: () = assert!(ROLLS.pow(4) == DRAWS);
        let mut tallies = Vec::new();
        let mut endings = Vec::new();
        for (standing, count) in self.forecast().standings() {
            if tallies.is_empty() || self.keeps_trail {
                tallies = self.tally_odds(standing, paths);
            }
            let share = base.part(count, DRAWS);
            for (tally, weight) in &tallies {
                let tally = self.run_pass(Ai::TRY_TO_FAINT, standing, *tally, paths);
                add(&mut endings, (self.finalists(&tally), tally.trail.pondered), weight.times(&share));
            }
        }
        for ((finalists, pondered), weight) in endings {
            paths.each_path(&weight, |chance| (break_tie(finalists, chance), pondered), &mut report);
        }
    }

    /// Every tally that the drawing passes can reach. Each score is enumerated alone, once for each trail that leads
    /// to it, so the paths of different moves add up and do not multiply.
    fn tally_odds<W: Weight>(&self, standing: Standing, paths: &mut Enumerator<W>) -> Vec<(Tally, W)> {
        let mut tallies = vec![(Tally::START, W::one())];
        let (mut next, mut outcomes) = (Vec::new(), Vec::new());
        for (pass, slot) in self.drawing_passes().flat_map(|pass| self.scored(false).map(move |slot| (pass, slot))) {
            for alike in tallies.chunk_by(|one, other| one.0.trail == other.0.trail) {
                let score = |chance: &mut Enumerator<W>| self.score(pass, slot, standing, alike[0].0.trail, chance);
                paths.each_path(&W::one(), score, |outcome, weight| add(&mut outcomes, outcome, weight));
                for (outcome, share) in outcomes.drain(..) {
                    next.extend(alike.iter().map(|(tally, weight)| (tally.with(slot, outcome), weight.times(&share))));
                }
            }
            next.sort_by_key(|entry| entry.0);
            next.dedup_by(|later, kept| {
                let same = later.0 == kept.0;
                if same {
                    kept.1.add(&later.1);
                }
                same
            });
            tallies.clear();
            std::mem::swap(&mut tallies, &mut next);
        }
        tallies
    }
}

/// One of the move slots that share the best score.
///
/// GLITCH: a move that takes the lead in the scan is entered twice. So the first of the best is twice as likely as
/// each of the others, unless it stands in the first slot.
#[inline]
pub(super) fn break_tie(best: Slots, chance: &mut impl Chance) -> u8 {
    let extra = u32::from(!best.has(0));
    chance.grouped(PICK, best.len() as u32 + extra, |roll| best.member_at(roll.saturating_sub(extra) as usize).into())
        as u8
}

/// Adds to the chance of an entry of a short list.
fn add<T: PartialEq, W: Weight>(odds: &mut Vec<(T, W)>, outcome: T, weight: W) {
    match odds.iter_mut().find(|entry| entry.0 == outcome) {
        Some(entry) => entry.1.add(&weight),
        None => odds.push((outcome, weight)),
    }
}

impl<C: Chance> Scorer<'_, C> {
    /// The `try-to-faint` pass: a knock-out is best, a quick one above all, and else the most damage.
    #[inline]
    fn try_to_faint(&mut self) -> i8 {
        if !self.knocks_out() {
            return when(self.is_strongest() == Some(false), -1);
        }
        match self.data.effect {
            Effect::Explosion => 0,
            Effect::QuickAttack => 6,
            _ => 4,
        }
    }
}
