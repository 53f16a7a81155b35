//! Taking a battle down, and setting one up, at any question.

mod guess;
mod moment;
mod read;
mod state;

use std::ops::{Deref, Index, IndexMut, RangeInclusive};

pub use moment::{Moment, Phase};

use crate::setting::{Setting, SetupError};
use crate::state::{
    AiMemory, Battle, Battler, FIRST_MARK, Field, Leftovers, Lingering, MOST_SPIKES, MOST_STOCKPILED, Member,
    QuickClaw, ROLLOUT_TURNS, Side, SideState, Spot,
};

pub(crate) type Checked<T = ()> = Result<T, SetupError>;

pub(crate) fn fault<T>(field: &'static str, problem: impl Into<String>) -> Checked<T> {
    Err(SetupError { field, problem: problem.into() })
}

pub(crate) fn within<T: PartialOrd + std::fmt::Display>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Checked<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    fault(field, format!("{value} is out of range; use {} to {}", range.start(), range.end()))
}

/// How far a status has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// This many turns of bad poison, or ticks of sleep.
    SoFar(u8),
    /// The fewest and the most ticks of sleep that can be left, where the turns so far would not tell.
    SleepLeft(u8, u8),
}

/// A battle at rest, with every part open to be stated, hidden counters included. It reads as a [`Battle`].
///
/// State the parties, then who is out, then the rest, and end with [`Snapshot::resume`].
#[derive(Clone, Debug)]
pub struct Snapshot {
    battle: Battle,
    /// Where the turn stands.
    pub moment: Moment,
}

impl Snapshot {
    /// The start of a turn with the leads out, in which no ability or item has acted.
    pub fn new(setting: &Setting<'_>) -> Self {
        let mut battle = Battle::new(setting);
        (battle.field.weather, battle.field.quick_claw) = (setting.setup.weather, QuickClaw::Undrawn);
        Self { battle, moment: Moment::default() }
    }

    /// A battle that is at rest. Of the actions that are waiting, it has those that `viewer` has picked.
    pub fn of(setting: &Setting<'_>, battle: &Battle, viewer: Side) -> Self {
        Self { battle: battle.tidied(setting), moment: battle.moment(setting, viewer) }
    }

    /// A party member.
    pub fn member_mut(&mut self, side: Side, slot: u8) -> &mut Member {
        &mut self.battle.parties[side][usize::from(slot)]
    }

    /// A side of the field.
    pub fn side_mut(&mut self, side: Side) -> &mut SideState {
        &mut self.battle.sides[side]
    }

    /// What waits at a spot.
    pub fn spot_mut(&mut self, spot: Spot) -> &mut Lingering {
        &mut self.battle.lingering[spot]
    }

    /// The whole field.
    pub fn field_mut(&mut self) -> &mut Field {
        &mut self.battle.field
    }

    /// What the foe's AI remembers.
    pub fn ai_mut(&mut self) -> &mut AiMemory {
        &mut self.battle.ai
    }

    /// What the cartridge has left lying about.
    pub fn leftovers_mut(&mut self) -> &mut Leftovers {
        &mut self.battle.leftovers
    }

    /// The move slot last picked in a spot, which a move that goes on keeps to.
    pub fn last_slot_mut(&mut self, spot: Spot) -> &mut u8 {
        &mut self.battle.actions[spot].move_slot
    }

    /// The target last picked there.
    pub fn last_target_mut(&mut self, spot: Spot) -> &mut Spot {
        &mut self.battle.actions[spot].target
    }

    /// The battle, ready to be played on.
    ///
    /// # Errors
    /// If the game could not stand there.
    pub fn resume(mut self, setting: &Setting<'_>) -> Checked<Battle> {
        self.check(setting)?;
        self.battle.resume_at(setting, &self.moment)?;
        Ok(self.battle)
    }

    /// Checks the figures that the rules index or count by.
    fn check(&self, setting: &Setting<'_>) -> Checked {
        let size = |side| setting.setup.party(side).len();
        for spot in setting.spots {
            let (its, side) = (&self[spot], spot.side());
            within("slot", usize::from(its.slot) + 1, 1..=size(side))?;
            within("ivs_of", usize::from(its.ivs_of / 2) + 1, 1..=size(Side::BOTH[usize::from(its.ivs_of % 2)]))?;
            within("hp", self.member(spot).hp, 0..=its.max_hp)?;
            within("max_hp", its.max_hp, 1..=FIRST_MARK - 1)?;
            within("stockpile", its.stockpile, 0..=MOST_STOCKPILED)?;
            within("rollout", its.rollout, 0..=ROLLOUT_TURNS)?;
            within("spikes", self.side(side).spikes, 0..=MOST_SPIKES)?;
            for stage in its.stages {
                within("stages", stage, -Battler::MAX_STAGE..=Battler::MAX_STAGE)?;
            }
        }
        let last_used = self.ai.items_used.last().map_or(0, |place| usize::from(place) + 1);
        within("items_used", last_used, 0..=setting.setup.foe_items.len()).map(drop)
    }
}

impl Deref for Snapshot {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

impl Index<Spot> for Snapshot {
    type Output = Battler;

    fn index(&self, spot: Spot) -> &Battler {
        &self.battle[spot]
    }
}

impl IndexMut<Spot> for Snapshot {
    fn index_mut(&mut self, spot: Spot) -> &mut Battler {
        &mut self.battle[spot]
    }
}
