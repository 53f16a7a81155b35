//! Scoring a trainer's moves against one target, and picking among the best.

use lockon_chance::{Chance, DRAWS, Draw, Enumerator, Weight};
use lockon_dex::{Ability, Ai, Effect, MoveData};
use lockon_order::Weather;

use super::Foe;
use super::forecast::{Forecast, Standing};
use super::scorer::{Pondered, Scorer, Trail, when};
use super::tallies::{EveryTally, Tallies, Tally, add};
use crate::hint::rarely;
use crate::mechanics::ROLLS;
use crate::setting::{FixedScores, Pairing, Setting, Shortcut};
use crate::state::{Battle, Battler, Slots, Spot, Spots};

const PICK: Draw = Draw("ai-pick");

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
    /// Whose Quick Claw works this turn.
    pub quick: Spots,
    /// The abilities that the target could have, as far as the AI knows; the second is none if it is sure.
    pub suspects: [Ability; 2],
    pub pairing: Pairing,
    passes: Ai,
    usable: Slots,
    /// Whether anything reads the [`Trail`]. If not, each move's score is independent of the others'.
    pub keeps_trail: bool,
}

impl<'a> Duel<'a> {
    #[inline(always)]
    pub fn new(foe: &Foe<'a>, target: Spot, mut pairing: Pairing) -> Self {
        let &Foe { battle, setting, spot: user, usable, quick, .. } = foe;
        let passes = setting.setup.ai;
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
        if self.keeps_trail { Ai::all() } else { Ai::TRY_TO_FAINT }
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
        for &pass in self.setting.rules.ai_passes.iter().filter(|&&pass| passes.contains(pass)) {
            let (but, into) = (|fixed| (scored - fixed, standing), (&mut *tallies, &mut *chance));
            match pass {
                Ai::BAD_MOVE => self.run_pass(but(fixed.bad_move), into, |scorer| scorer.bad_move()),
                Ai::VIABILITY => self.run_pass(but(fixed.viability), into, |scorer| scorer.viability().unwrap_or(0)),
                _ => self.run_pass(but(Slots::NONE), into, |scorer| scorer.try_to_faint()),
            }
        }
    }

    /// The move slots with the best score.
    #[inline]
    fn finalists(&self, tally: &Tally) -> Slots {
        let score = |slot| if self.usable.has(slot) { tally.scores[usize::from(slot)] } else { i8::MIN };
        let top = Slots::MOVES.map(score).fold(i8::MIN, i8::max);
        self.usable & Slots::MOVES.matching(|slot| score(slot) == top)
    }

    /// The move slot picked, given the imagined rolls, and the last move pondered on the way.
    #[inline(always)]
    pub fn pick(&self, rolls: [u32; 4], chance: &mut impl Chance) -> (u8, Pondered) {
        let mut tally = self.start();
        self.run_passes(Ai::all(), self.forecast().standing(rolls), &mut tally, chance);
        (break_tie(self.finalists(&tally), chance), tally.trail.pondered)
    }

    /// The odds of [`Duel::pick`] over all rolls, times `base`. The passes that the rolls cannot sway are run once.
    pub fn pick_odds<W: Weight>(&self, paths: &mut Enumerator<W>, base: &W, mut report: impl FnMut((u8, Pondered), W)) {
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
        for ((finalists, pondered), weight) in endings {
            paths.each_path(&weight, |chance| (break_tie(finalists, chance), pondered), &mut report);
        }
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
