//! A battle's changing state: plain data with no padding, so that it compares and hashes as bytes.

mod added;
mod battler;
mod countdown;
mod cursor;
mod field;
mod guess;
mod leftovers;
mod limits;
mod member;
mod memory;
mod query;
mod spot;
mod spread;
mod strike;

use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::offset_of;
use std::ops::{Index, IndexMut};

use foldhash::fast::FixedState;
use lockon_dex::PARTY_SIZE;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

pub(crate) use added::{Added, Blow};
pub use battler::{Battler, Recalled, ThisTurn, TurnFlags, Volatile};
pub use countdown::{Countdown, Lasting};
pub(crate) use cursor::{Action, ActionKind, Cursor, MaybeSlot, Step};
pub use field::{Field, FutureAttack, Lingering, Outcome, QuickClaw, Reaction, Safari, SideState, Tutorial};
pub(crate) use guess::Guess;
pub use leftovers::Leftovers;
pub(crate) use limits::{
    BIDE_TURNS, BORROWED_PP, CHARGE_TURNS, FIELD_TURNS, FURY_CUTTER_PEAK, FUTURE_TURNS, MOST_SPIKES, MOST_STOCKPILED,
    PERISH_COUNT, ROLLOUT_TURNS, TWO_TURNS, WISH_TURNS, WORST_POISON, YAWN_TURNS,
};
pub use member::Member;
pub(crate) use member::Training;
pub use memory::AiMemory;
pub use spot::{Side, Slots, Spot, Spots};
pub(crate) use spread::{Amendment, Amount, FIRST_MARK, Row, Spread, column_of, mark};
pub(crate) use strike::{Progress, Strike, Verdict};

/// The most kinds of item that a limited Bag can hold.
pub const BAG_KINDS: usize = 16;

/// Everything that changes in a battle. It means something only beside its setting.
#[derive(Clone, Copy, Debug, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Battle {
    pub(crate) active: [Battler; 4],
    /// The player's party only: the foe gains no experience.
    pub(crate) training: [Training; PARTY_SIZE],
    pub(crate) parties: [[Member; PARTY_SIZE]; 2],
    pub(crate) actions: [Action; 4],
    /// By the foe's flank. They are blank but in a battle that was just taken up in mid-turn.
    pub(crate) guesses: [Guess; 2],
    pub(crate) lingering: [Lingering; 4],
    pub(crate) strike: Strike,
    pub(crate) leftovers: Leftovers,
    pub(crate) ai: AiMemory,
    pub(crate) sides: [SideState; 2],
    pub(crate) field: Field,
    pub(crate) cursor: Cursor,
    /// How many of each entry of the Bag are gone.
    pub(crate) bag_used: [u8; BAG_KINDS],
    /// Fills the size out to a whole number of words.
    pub(crate) spare: [u8; 4],
}

const _: () = assert!(size_of::<Battle>() <= 1024);

impl Battle {
    /// The state as bytes, which [`Battle::from_bytes`] reads back in the same build of lockon.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        IntoBytes::as_bytes(self)
    }

    /// A weak hash that still tells the outcomes of one turn apart. It sums the state in a few groups, then mixes.
    #[inline]
    pub(crate) fn quick_hash(&self) -> u64 {
        let sum = |bytes: &[u8]| {
            bytes.as_chunks().0.iter().fold(0_u64, |sum, &word| sum.wrapping_add(u64::from_le_bytes(word)))
        };
        let health = |spot| {
            let member = self.member(spot);
            u64::from(member.hp) << 16 | u64::from(member.status as u8)
        };
        let pair = |left: Spot| {
            let hasher = FixedState::with_seed(sum(self[left].as_bytes()));
            hasher.hash_one((sum(self[left.across()].as_bytes()), health(left) << 32 | health(left.across())))
        };
        let right = if self[Spot::FoeRight].max_hp == 0 { 0 } else { pair(Spot::PlayerRight) };
        let rest = sum(&self.as_bytes()[offset_of!(Self, parties)..]);
        FixedState::with_seed(right).hash_one((pair(Spot::PlayerLeft), rest))
    }

    /// The state that [`Battle::as_bytes`] gave, or `None` if these cannot be its bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::try_read_from_bytes(bytes).ok()
    }
}

impl PartialEq for Battle {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl Eq for Battle {}

impl Hash for Battle {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.as_bytes());
    }
}

impl Index<Spot> for Battle {
    type Output = Battler;

    #[inline]
    fn index(&self, spot: Spot) -> &Battler {
        &self.active[spot]
    }
}

impl IndexMut<Spot> for Battle {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut Battler {
        &mut self.active[spot]
    }
}
