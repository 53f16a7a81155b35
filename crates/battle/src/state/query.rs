//! Finding the parts of a battle.

use lockon_dex::Status;
use lockon_order::Weather;

use super::{Battle, Battler, Member, Outcome, Side, SideState, Slots, Spot, Step, Volatile};
use crate::hint::rarely;

impl Battle {
    /// How the battle ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.cursor.step == Step::Over).then_some(self.field.outcome)
    }

    /// Whether a turn is about to begin.
    #[inline]
    pub fn is_turn_start(&self) -> bool {
        self.cursor.step == Step::Choose
    }

    /// The weather, and the turns left to it; 0 if it lasts.
    pub fn weather(&self) -> (Weather, u8) {
        (self.field.weather, self.field.weather_turns)
    }

    /// One side of the field.
    #[inline]
    pub fn side(&self, side: Side) -> &SideState {
        &self.sides[side]
    }

    /// A side's party. Slots past its size are blank.
    #[inline]
    pub fn party(&self, side: Side) -> &[Member; 6] {
        &self.parties[side]
    }

    /// The party member in a spot.
    #[inline(always)]
    pub fn member(&self, spot: Spot) -> &Member {
        &self.parties[spot.side()][usize::from(self[spot].slot)]
    }

    #[inline(always)]
    pub(crate) fn member_mut(&mut self, spot: Spot) -> &mut Member {
        &mut self.parties[spot.side()][usize::from(self.active[spot].slot)]
    }

    /// The HP of the Pokémon in a spot.
    ///
    /// # Panics
    /// If this is what is common to a shape's battles, and the Pokémon stands.
    #[inline(always)]
    pub fn hp(&self, spot: Spot) -> u16 {
        let member = self.member(spot);
        assert!(member.column().is_none(), "HP that is spread over several battles was read as one figure");
        member.hp
    }

    /// Its status.
    #[inline(always)]
    pub fn status(&self, spot: Spot) -> Status {
        self.member(spot).status
    }

    /// Its level.
    #[inline(always)]
    pub fn level(&self, spot: Spot) -> u8 {
        self.member(spot).level
    }

    #[inline(always)]
    pub(crate) fn is_up(&self, spot: Spot) -> bool {
        self.member(spot).hp > 0
    }

    /// The party slots that have HP left.
    #[inline(always)]
    pub fn able(&self, side: Side) -> Slots {
        Slots::PARTY.matching(|slot| self.parties[side][usize::from(slot)].hp > 0)
    }

    /// Whether anyone on the field passes a test, which the blank right spots of a single battle must fail. It is the
    /// quickest way to rule a rare stage out.
    #[inline(always)]
    pub(crate) fn anyone(&self, test: impl Fn(&Battler) -> bool) -> bool {
        rarely(self.active.iter().any(test))
    }

    /// Whether anyone on the field has any of these conditions.
    #[inline(always)]
    pub(crate) fn anyone_has(&self, conditions: Volatile) -> bool {
        let all = self.active.iter().fold(Volatile::empty(), |all, battler| all | battler.volatile);
        rarely(all.intersects(conditions))
    }
}
