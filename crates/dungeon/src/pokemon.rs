//! A Pokémon on the floor.

use strum::{IntoStaticStr, VariantArray};

use crate::{Ability, Direction, IqSkill, Item, Species, Status, Tactic, Tile, Type};

/// The accuracy or evasion stage that changes nothing.
pub const NEUTRAL_STAGE: u8 = 10;
/// The highest stage. The lowest is 0.
pub const MAX_STAGE: u8 = 20;

const ASLEEP: [Status; 4] = [Status::Asleep, Status::InitialSleep, Status::Nightmare, Status::Napping];
const HIDING: [Status; 4] = [Status::Flying, Status::Bouncing, Status::Diving, Status::Digging];
const HELD_UP: [Status; 9] = [
    Status::Frozen,
    Status::Wrapping,
    Status::Wrapped,
    Status::Petrified,
    Status::Cringing,
    Status::Paused,
    Status::Infatuated,
    Status::Paralyzed,
    Status::Terrified,
];

/// Whom a Pokémon fights for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    /// The rescue team.
    Team,
    /// The dungeon's own Pokémon.
    Wild,
    /// Nobody's foe: a client, or a calm shopkeeper.
    Neutral,
}

impl Side {
    /// The side that it fights, if any.
    pub fn foe(self) -> Option<Self> {
        match self {
            Self::Team => Some(Self::Wild),
            Self::Wild => Some(Self::Team),
            Self::Neutral => None,
        }
    }
}

/// An amount of Belly, in thousandths of a point as the game keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Belly(pub u32);

impl Belly {
    /// Thousandths in one point.
    pub const POINT: u32 = 1000;
    /// The most that a Pokémon can have.
    pub const MAX: Self = Self::points(200);

    /// A whole number of points.
    pub const fn points(points: u32) -> Self {
        Self(points * Self::POINT)
    }
}

/// What the accuracy check reads of a Pokémon.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pokemon {
    pub species: Option<Species>,
    pub types: Vec<Type>,
    /// Both are active.
    pub abilities: Vec<Ability>,
    pub side: Side,
    /// `None` is somewhere else in the room, next to nobody.
    pub at: Option<Tile>,
    pub facing: Direction,
    pub leader: bool,
    pub tactic: Tactic,
    pub item: Option<Item>,
    /// A sticky item does nothing.
    pub sticky: bool,
    pub statuses: Vec<Status>,
    pub iq_skills: Vec<IqSkill>,
    pub hp: u16,
    pub max_hp: u16,
    pub belly: Belly,
    pub accuracy_stage: u8,
    pub evasion_stage: u8,
    pub hidden_power_type: Type,
}

impl Pokemon {
    /// A healthy Pokémon that faces west, on no tile. Without a species it has no types or abilities.
    pub fn new(species: Option<Species>, side: Side) -> Self {
        Self {
            species,
            types: species.map_or_else(Vec::new, |species| species.data().types.to_vec()),
            abilities: species.map_or_else(Vec::new, |species| species.data().abilities.to_vec()),
            side,
            at: None,
            facing: Direction::West,
            leader: false,
            tactic: Tactic::LetsGoTogether,
            item: None,
            sticky: false,
            statuses: Vec::new(),
            iq_skills: Vec::new(),
            hp: 100,
            max_hp: 100,
            belly: Belly::points(100),
            accuracy_stage: NEUTRAL_STAGE,
            evasion_stage: NEUTRAL_STAGE,
            hidden_power_type: Type::Normal,
        }
    }

    /// Whether it has `status`.
    pub fn is(&self, status: Status) -> bool {
        self.statuses.contains(&status)
    }

    pub(crate) fn has(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }

    pub(crate) fn knows(&self, skill: IqSkill) -> bool {
        self.iq_skills.contains(&skill)
    }

    pub(crate) fn holds(&self, item: Item) -> bool {
        self.item == Some(item) && !self.sticky
    }

    /// Ends `status`, and says whether it had it.
    pub(crate) fn lose(&mut self, status: Status) -> bool {
        let had = self.is(status);
        self.statuses.retain(|&kept| kept != status);
        had
    }

    pub(crate) fn is_foe_of(&self, other: &Self) -> bool {
        self.side.foe() == Some(other.side)
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.first_of(&ASLEEP).is_some()
    }

    /// The status that keeps it in the sky, under water or under ground.
    pub(crate) fn hiding(&self) -> Option<Status> {
        self.first_of(&HIDING)
    }

    /// The status that stops it from acting.
    pub(crate) fn unable(&self) -> Option<Status> {
        self.first_of(&ASLEEP).or_else(|| self.first_of(&HELD_UP))
    }

    pub(crate) fn is_fleeing(&self) -> bool {
        let half = self.max_hp / 2;
        !self.leader
            && ((self.has(Ability::RunAway) && self.hp < half)
                || (self.tactic == Tactic::AvoidTrouble && self.hp <= half)
                || self.tactic == Tactic::GetAway)
    }

    fn first_of(&self, statuses: &[Status]) -> Option<Status> {
        statuses.iter().copied().find(|&status| self.is(status))
    }
}
