//! What sets one hit apart from a plain one.

use lockon_dex::Status;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// What a move's effect makes of its hit.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Blow {
    /// Whether its damage is doubled, as Stomp's is after Minimize.
    pub doubled: bool,
    /// Whether it reaches the place where its target hides.
    pub reaches: bool,
    /// What it may do beside damage.
    pub added: Added,
}

impl Blow {
    pub const PLAIN: Self = Self { doubled: false, reaches: false, added: Added::None };

    #[inline]
    pub const fn doubled_if(doubled: bool) -> Self {
        Self { doubled, ..Self::PLAIN }
    }

    #[inline]
    pub const fn with(self, added: Added) -> Self {
        Self { added, ..self }
    }
}

/// An added effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, IntoBytes, TryFromBytes, Immutable)]
#[repr(u8)]
pub(crate) enum Added {
    #[default]
    None,
    /// None, in place of one that a move of several hits had yet to roll for.
    Cleared,
    Sleep,
    Poison,
    Toxic,
    Burn,
    Freeze,
    Paralysis,
    TriAttack,
    Confusion,
    Flinch,
    LowerAttack,
    LowerDefense,
    LowerSpAttack,
    LowerSpDefense,
    LowerSpeed,
    LowerAccuracy,
    Bind,
    Steal,
    KnockOff,
    RaiseAttack,
    RaiseDefense,
    RaiseAll,
    Rampage,
    Uproar,
    // The rest need no roll.
    SureFlinch,
    WakeFromParalysis,
    QuarterRecoil,
    ThirdRecoil,
    Recharge,
    RapidSpin,
    Superpower,
    Overheat,
}

impl Added {
    pub(crate) fn needs_no_roll(self) -> bool {
        self >= Self::SureFlinch
    }

    pub(crate) fn is_on_user(self) -> bool {
        (Self::RaiseAttack..=Self::Uproar).contains(&self) || self >= Self::QuarterRecoil
    }

    pub(crate) fn of_status(status: Status) -> Self {
        match status {
            Status::None => Self::None,
            Status::Sleep => Self::Sleep,
            Status::Poison => Self::Poison,
            Status::Toxic => Self::Toxic,
            Status::Burn => Self::Burn,
            Status::Freeze => Self::Freeze,
            Status::Paralysis => Self::Paralysis,
        }
    }
}
