//! Counters whose length the game draws in advance, and the player cannot see.

use lockon_chance::{Chance, Draw};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::draws;
use crate::hint::rarely;

/// How long a condition can last, each length being equally likely.
#[derive(Clone, Copy, Debug)]
pub struct Lasting {
    why: Draw,
    least: u8,
    most: u8,
}

impl Lasting {
    /// Wrap and its kin.
    pub const BINDING: Self = Self { why: draws::TRAP_TURNS, least: 3, most: 6 };
    /// Confusion.
    pub const CONFUSION: Self = Self { why: draws::CONFUSION_TURNS, least: 2, most: 5 };
    /// Disable.
    pub const DISABLE: Self = Self { why: draws::DISABLE_TURNS, least: 2, most: 5 };
    /// Encore.
    pub const ENCORE: Self = Self { why: draws::ENCORE_TURNS, least: 3, most: 6 };
    /// Thrash and its kin.
    pub const RAMPAGE: Self = Self { why: draws::RAMPAGE_TURNS, least: 2, most: 3 };
    /// Sleep.
    pub const SLEEP: Self = Self { why: draws::SLEEP_TURNS, least: 2, most: 5 };
    /// Uproar.
    pub const UPROAR: Self = Self { why: draws::UPROAR_TURNS, least: 2, most: 5 };

    /// A new counter whose length is left open.
    #[inline]
    pub(crate) const fn undrawn(self) -> Countdown {
        Countdown::new(self.least, self.most, 0)
    }

    /// A new counter whose length is drawn now, as the game does.
    pub(crate) fn draw(self, chance: &mut impl Chance) -> Countdown {
        let drawn = self.least + chance.roll(self.why, u32::from(self.most - self.least + 1)) as u8;
        Countdown::new(self.least, self.most, drawn)
    }

    /// A counter that has been ticked this often without ending, if one can have been.
    pub fn after(self, ticks: u8) -> Option<Countdown> {
        (ticks < self.most).then(|| Countdown::new(self.least.saturating_sub(ticks).max(1), self.most - ticks, 0))
    }

    /// How often a running counter has been ticked.
    pub(crate) fn ticks_of(self, counter: Countdown) -> u8 {
        self.most.saturating_sub(counter.range().1)
    }
}

/// The ticks left to a condition, as the range that the player can infer, and the true count if it was drawn.
///
/// Without a true count it ends with the chance that the range implies, so a plan has nothing to peek at.
/// Bits 0-2 hold the top of the range, 3-4 its width, and 5-7 the true count. All are 0 when it is not running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Countdown(u8);

impl Countdown {
    /// Not running.
    pub const OFF: Self = Self(0);
    const LONGEST: u8 = 7;

    const fn new(least: u8, most: u8, drawn: u8) -> Self {
        Self(most | (most - least) << 3 | drawn << 5)
    }

    /// A counter whose length everyone knows.
    pub fn exactly(ticks: u8) -> Self {
        let ticks = ticks.min(Self::LONGEST);
        Self::new(ticks, ticks, 0)
    }

    /// A counter with this range of ticks left, if one can have it.
    pub fn between(least: u8, most: u8) -> Option<Self> {
        ((1..=most).contains(&least) && most <= Self::LONGEST && most - least < 4).then(|| Self::new(least, most, 0))
    }

    /// The same with the count that the game has drawn, if that is in its range. A plan must not be shown this.
    pub fn with_true_count(self, ticks: u8) -> Option<Self> {
        let (least, most) = self.range();
        (least.max(1)..=most).contains(&ticks).then(|| Self::new(least, most, ticks))
    }

    /// Whether the condition holds.
    #[inline(always)]
    pub const fn is_running(self) -> bool {
        rarely(self.0 != 0)
    }

    /// The fewest and the most ticks that can be left, as far as the player can tell.
    #[inline]
    pub const fn range(self) -> (u8, u8) {
        let most = self.0 & 7;
        (most - (self.0 >> 3 & 3), most)
    }

    const fn drawn(self) -> u8 {
        self.0 >> 5
    }

    /// The same without its true count.
    pub(crate) const fn as_seen(self) -> Self {
        Self(self.0 & 0b1_1111)
    }

    /// Takes `ticks` off a running counter, and says whether it still runs.
    pub(crate) fn tick(&mut self, ticks: u8, lasting: Lasting, chance: &mut impl Chance) -> bool {
        let ((least, most), drawn) = (self.range(), self.drawn());
        let ends = match drawn {
            0 if ticks < least => false,
            0 if ticks >= most => true,
            0 => chance.odds(lasting.why, u32::from(ticks - least + 1), u32::from(most - least + 1)),
            _ => drawn <= ticks,
        };
        *self = if ends {
            Self::OFF
        } else {
            Self::new(least.saturating_sub(ticks).max(1), most - ticks, drawn.saturating_sub(ticks))
        };
        !ends
    }

    /// The same with these ticks given back.
    pub(crate) fn extended(self, ticks: u8) -> Self {
        let ((least, most), drawn) = (self.range(), self.drawn());
        if self.is_running() {
            Self::new(least + ticks, most + ticks, if drawn > 0 { drawn + ticks } else { 0 })
        } else {
            self
        }
    }
}
