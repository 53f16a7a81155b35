//! Items.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::Type;

/// An item: a row of the [`Dex`](crate::Dex).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Item(pub(crate) u16);

impl Item {
    /// No item.
    pub const NONE: Self = Self(0);

    /// Whether this is one of the twelve Poké Balls.
    pub const fn is_ball(self) -> bool {
        Self::MASTER_BALL.0 <= self.0 && self.0 <= Self::PREMIER_BALL.0
    }

    /// Whether this is Mail, which cannot be stolen or swapped.
    pub const fn is_mail(self) -> bool {
        Self::ORANGE_MAIL.0 <= self.0 && self.0 <= Self::RETRO_MAIL.0
    }
}

/// The figures of an item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemData {
    /// Such as `kings-rock`.
    pub id: &'static str,
    /// Such as `King's Rock`.
    pub name: &'static str,
    /// As the game spells it.
    pub cartridge_name: &'static str,
    /// Its number in a save.
    pub save_index: u16,
    /// What it does when held.
    pub held: Held,
    /// The strength of `held`: HP, a percentage or a divisor.
    pub held_value: u8,
    /// Whether the Bag offers it in battle.
    pub battle_use: bool,
}

impl ItemData {
    pub(crate) const BLANK: Self = Self {
        id: "",
        name: "",
        cartridge_name: "",
        save_index: 0,
        held: Held::None,
        held_value: 0,
        battle_use: false,
    };
}

/// What an item does when held. Rules match on this, so items that act alike share one path.
#[expect(missing_docs, reason = "`data/items.csv` lists the items of each")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Held {
    None,
    Boost(Type),
    RestoreHp,
    CurePar,
    CureSlp,
    CurePsn,
    CureBrn,
    CureFrz,
    RestorePp,
    CureConfusion,
    CureStatus,
    ConfuseSpicy,
    ConfuseDry,
    ConfuseSweet,
    ConfuseBitter,
    ConfuseSour,
    AttackUp,
    DefenseUp,
    SpeedUp,
    SpAttackUp,
    SpDefenseUp,
    CriticalUp,
    RandomStatUp,
    EvasionUp,
    RestoreStats,
    MachoBrace,
    ExpShare,
    QuickClaw,
    FriendshipUp,
    CureAttract,
    ChoiceBand,
    Flinch,
    DoublePrize,
    Repel,
    SoulDew,
    DeepSeaTooth,
    DeepSeaScale,
    CanAlwaysRun,
    PreventEvolve,
    FocusBand,
    LuckyEgg,
    ScopeLens,
    Leftovers,
    DragonScale,
    LightBall,
    UpGrade,
    ShellBell,
    LuckyPunch,
    MetalPowder,
    ThickClub,
    Stick,
}
