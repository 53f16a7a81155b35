//! What each item of the Bag does.

use bitflags::bitflags;
use lockon_dex::{Dex, Item, Stat, Status};

/// What an item does when it is used in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BagEffect {
    /// It is thrown at the foe.
    Ball,
    /// It ends a wild battle.
    Escape,
    /// It wakes everyone.
    Wake,
    /// It restores up to this much HP.
    Heal(u16),
    /// It restores all HP and cures.
    FullRestore,
    /// It revives with the full HP divided by this.
    Revive(u16),
    /// It cures.
    Cure(Cure),
    /// It restores up to this much PP to one move.
    Ether(u8),
    /// It restores up to this much PP to each move.
    Elixir(u8),
    /// It raises a stage.
    Raise(Stat),
    /// It acts as Focus Energy.
    DireHit,
    /// It acts as Mist.
    GuardSpec,
}

impl BagEffect {
    /// The effect of an item, if it can be used in battle.
    pub fn of(item: Item) -> Option<Self> {
        Some(match item {
            _ if item.is_ball() => Self::Ball,
            Item::POKE_DOLL | Item::FLUFFY_TAIL => Self::Escape,
            Item::POKE_FLUTE => Self::Wake,
            Item::ORAN_BERRY => Self::Heal(10),
            Item::POTION | Item::BERRY_JUICE => Self::Heal(20),
            Item::SITRUS_BERRY => Self::Heal(30),
            Item::SUPER_POTION | Item::FRESH_WATER | Item::ENERGY_POWDER => Self::Heal(50),
            Item::SODA_POP => Self::Heal(60),
            Item::LEMONADE => Self::Heal(80),
            Item::MOOMOO_MILK => Self::Heal(100),
            Item::HYPER_POTION | Item::ENERGY_ROOT => Self::Heal(200),
            Item::MAX_POTION => Self::Heal(u16::MAX),
            Item::FULL_RESTORE => Self::FullRestore,
            Item::REVIVE => Self::Revive(2),
            Item::MAX_REVIVE | Item::REVIVAL_HERB => Self::Revive(1),
            Item::ANTIDOTE | Item::PECHA_BERRY => Self::Cure(Cure::POISON),
            Item::BURN_HEAL | Item::RAWST_BERRY => Self::Cure(Cure::BURN),
            Item::ICE_HEAL | Item::ASPEAR_BERRY => Self::Cure(Cure::FREEZE),
            Item::AWAKENING | Item::CHESTO_BERRY | Item::BLUE_FLUTE => Self::Cure(Cure::SLEEP),
            Item::PARALYZE_HEAL | Item::CHERI_BERRY => Self::Cure(Cure::PARALYSIS),
            Item::PERSIM_BERRY | Item::YELLOW_FLUTE => Self::Cure(Cure::CONFUSION),
            Item::RED_FLUTE => Self::Cure(Cure::INFATUATION),
            Item::FULL_HEAL | Item::HEAL_POWDER | Item::LAVA_COOKIE | Item::LUM_BERRY => Self::Cure(Cure::FULL),
            Item::ETHER | Item::LEPPA_BERRY => Self::Ether(10),
            Item::MAX_ETHER => Self::Ether(u8::MAX),
            Item::ELIXIR => Self::Elixir(10),
            Item::MAX_ELIXIR => Self::Elixir(u8::MAX),
            Item::X_ATTACK => Self::Raise(Stat::Attack),
            Item::X_DEFEND => Self::Raise(Stat::Defense),
            Item::X_SPECIAL => Self::Raise(Stat::SpAttack),
            Item::X_SPEED => Self::Raise(Stat::Speed),
            Item::X_ACCURACY => Self::Raise(Stat::Accuracy),
            Item::DIRE_HIT => Self::DireHit,
            Item::GUARD_SPEC => Self::GuardSpec,
            _ => return None,
        })
    }

    /// The same, if this game's Bag offers it in battle.
    pub fn in_game(dex: &Dex, item: Item) -> Option<Self> {
        Self::of(item).filter(|_| dex[item].battle_use)
    }

    /// Whether using the item takes it from the Bag. Flutes last.
    pub fn is_used_up(item: Item) -> bool {
        !matches!(item, Item::POKE_FLUTE | Item::BLUE_FLUTE | Item::YELLOW_FLUTE | Item::RED_FLUTE)
    }

    /// Whether it is given to one party member.
    pub fn names_patient(self) -> bool {
        matches!(
            self,
            Self::Heal(_) | Self::FullRestore | Self::Revive(_) | Self::Cure(_) | Self::Ether(_) | Self::Elixir(_)
        )
    }

    /// Whether it is for one move.
    pub fn names_move(self) -> bool {
        matches!(self, Self::Ether(_))
    }
}

bitflags! {
    /// The conditions that something cures.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Cure: u8 {
        /// Sleep.
        const SLEEP = 1;
        /// Poison, bad or not.
        const POISON = 1 << 1;
        /// A burn.
        const BURN = 1 << 2;
        /// Freezing.
        const FREEZE = 1 << 3;
        /// Paralysis.
        const PARALYSIS = 1 << 4;
        /// Confusion.
        const CONFUSION = 1 << 5;
        /// Infatuation.
        const INFATUATION = 1 << 6;
        /// Any status.
        const STATUS = 0b1_1111;
        /// Any status, and confusion.
        const FULL = 0b11_1111;
    }
}

impl Cure {
    #[inline(always)]
    pub(crate) fn covers(self, status: Status) -> bool {
        self.intersects(match status {
            Status::None => Self::empty(),
            Status::Sleep => Self::SLEEP,
            Status::Poison | Status::Toxic => Self::POISON,
            Status::Burn => Self::BURN,
            Status::Freeze => Self::FREEZE,
            Status::Paralysis => Self::PARALYSIS,
        })
    }
}
