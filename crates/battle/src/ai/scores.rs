//! Scoring a trainer's moves against one target, and picking among the best.

use lockon_chance::{Chance, DRAWS, Draw, Enumerator, Weight};
use lockon_dex::Ai;
use lockon_order::Weather;

use super::Foe;
use super::scorer::{Duel, Forecast, Pondered, Scorer, Standing, Trail};
use super::tallies::{EveryTally, Tallies, Tally, add};
use crate::hint::rarely;
use crate::mechanics::ROLLS;
use crate::setting::{FixedScores, Pairing, Setting, Shortcut};
use crate::state::{Slots, Spot};

const PICK: Draw = Draw("ai-pick");

/// The move picked against one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pick {
    pub slot: u8,
    /// Its score above the 100 that each starts with, where targets are compared by it.
    pub score: i8,
    /// The last move pondered on the way.
    pub pondered: Pondered,
}

impl<'a> Duel<'a> {
    #[inline(always)]
    pub fn new(foe: &Foe<'a>, target: Spot, mut pairing: Pairing) -> Self {
        let &Foe { battle, setting, spot: user, usable, quick, .. } = foe;
        let passes = if target == user.ally() { Ai::DOUBLES } else { setting.passes };
        let misreads_weather = !(usable & pairing.weather_readers).is_empty()
            && passes.contains(Ai::VIABILITY)
            && battle.field.weather == Weather::None;
        let keeps_trail = misreads_weather || foe.is_overheard || setting.forgoes(Shortcut::AI_TRAIL);
        if rarely(keeps_trail) {
            // Even a fixed score leaves a trail.
            pairing.fixed = FixedScores::default();
        }
        let hp_percent = |spot| 100 * u32::from(battle.hp(spot)) / u32::from(battle[spot].max_hp);
        Self {
            battle,
            setting,
            user,
            target,
            battlers: [&battle[user], &battle[target]],
            moves: battle[user].moves.map(|known| &setting.dex[known]),
            hp_percent: [hp_percent(user), hp_percent(target)],
            quick,
            suspects: battle.suspected_abilities(setting, target),
            pairing,
            passes,
            usable,
            keeps_trail,
        }
    }

    /// The move slots to score. The game also scores a move that has PP but cannot be picked, though it starts 100
    /// points behind and never catches up.
    #[inline]
    fn scored<C: Chance>(&self) -> Slots {
        let user = &self.battle[self.user];
        if !self.setting.takes::<C>(Shortcut::AI_UNUSABLE_MOVES) || self.keeps_trail {
            Slots::MOVES.matching(|slot| user.pp_in(slot) > 0 && user.move_in(slot).some().is_some())
        } else {
            self.usable
        }
    }

    /// The passes in which the imagined rolls can change a score.
    #[inline]
    fn swayed_by_rolls(&self) -> Ai {
        if self.keeps_trail { Ai::all() } else { Ai::TRY_TO_FAINT | Ai::DOUBLES }
    }

    #[inline]
    fn forecast(&self) -> Forecast {
        let is_read = self.passes.intersects(self.swayed_by_rolls());
        if is_read { Forecast::new(&self.pairing, self.battle.hp(self.target)) } else { Forecast::default() }
    }

    /// The scores before any pass has run.
    #[inline]
    fn start(&self) -> Tally {
        Tally { trail: Trail::START, scores: self.pairing.fixed.points }
    }

    /// Adds each of these moves' points under one pass's rule.
    #[inline(always)]
    fn run_pass<C: Chance>(
        &self,
        (slots, standing): (Slots, Standing),
        (tallies, chance): (&mut impl Tallies<C>, &mut C),
        rule: impl Fn(&mut Scorer<'_, C>) -> i8,
    ) {
        for slot in slots {
            tallies.add(slot, chance, |trail, chance| {
                let mut scorer = Scorer::new(self, slot, standing, trail, chance);
                (rule(&mut scorer), if self.keeps_trail { scorer.trail } else { Trail::START })
            });
        }
    }

    /// Runs those of these passes that the trainer has, in the game's order, for the scores that are not fixed.
    #[inline(always)]
    fn run_passes<C: Chance>(&self, passes: Ai, standing: Standing, tallies: &mut impl Tallies<C>, chance: &mut C) {
        let (passes, scored, fixed) = (passes & self.passes, self.scored::<C>(), &self.pairing.fixed);
        for &pass in self.setting.rules.ai.passes.iter().filter(|&&pass| passes.contains(pass)) {
            let (but, into) = (|fixed| (scored - fixed, standing), (&mut *tallies, &mut *chance));
            match pass {
                Ai::BAD_MOVE => self.run_pass(but(fixed.bad_move), into, |scorer| scorer.bad_move()),
                Ai::VIABILITY => self.run_pass(but(fixed.viability), into, |scorer| scorer.viability().unwrap_or(0)),
                Ai::TRY_TO_FAINT => self.run_pass(but(Slots::NONE), into, |scorer| scorer.try_to_faint()),
                _ => self.run_pass(but(Slots::NONE), into, |scorer| scorer.further_pass(pass)),
            }
        }
    }

    /// The move slots with the best score, and that score if anything reads it.
    #[inline]
    fn finalists(&self, tally: &Tally) -> (Slots, i8) {
        let score = |slot| if self.usable.has(slot) { tally.scores[usize::from(slot)] } else { i8::MIN };
        let top = Slots::MOVES.map(score).fold(i8::MIN, i8::max);
        let finalists = self.usable & Slots::MOVES.matching(|slot| score(slot) == top);
        (finalists, if self.setting.rules.ai.weighs_every_target { top } else { 0 })
    }

    /// The move picked, given the imagined rolls.
    #[inline(always)]
    pub fn pick(&self, rolls: [u32; 4], chance: &mut impl Chance) -> Pick {
        let mut tally = self.start();
        self.run_passes(Ai::all(), self.forecast().standing(rolls), &mut tally, chance);
        let (finalists, score) = self.finalists(&tally);
        Pick { slot: break_tie(self.setting, finalists, chance), score, pondered: tally.trail.pondered }
    }

    /// The odds of [`Duel::pick`] over all rolls, times `base`. The passes that the rolls cannot sway are run once.
    pub fn pick_odds<W: Weight>(&self, paths: &mut Enumerator<W>, base: &W, mut report: impl FnMut(Pick, W)) {
        const _: () = assert!(ROLLS.pow(4) == DRAWS);
        let (swayed, mut tallies, mut endings) = (self.swayed_by_rolls(), EveryTally::new(self.start()), Vec::new());
        self.run_passes(!swayed, Standing::default(), &mut tallies, paths);
        let unswayed = std::mem::take(&mut tallies.reached);
        for (standing, count) in self.forecast().standings() {
            tallies.reached.clone_from(&unswayed);
            self.run_passes(swayed, standing, &mut tallies, paths);
            let share = base.part(count, DRAWS);
            for (tally, weight) in &tallies.reached {
                add(&mut endings, (self.finalists(tally), tally.trail.pondered), weight.times(&share));
            }
        }
        for (((finalists, score), pondered), weight) in endings {
            paths.each_path(
                &weight,
                |chance| Pick { slot: break_tie(self.setting, finalists, chance), score, pondered },
                &mut report,
            );
        }
    }
}

/// One of the move slots that share the best score.
///
/// Where a move that takes the lead in the scan is entered twice, the first of the best is twice as likely as each of
/// the others, unless it stands in the first slot.
#[inline]
pub(super) fn break_tie(setting: &Setting<'_>, best: Slots, chance: &mut impl Chance) -> u8 {
    let extra = u32::from(!best.has(0) & setting.rules.ai.enters_leader_twice);
    chance.grouped(PICK, best.len() as u32 + extra, |roll| best.member_at(roll.saturating_sub(extra) as usize).into())
        as u8
}
