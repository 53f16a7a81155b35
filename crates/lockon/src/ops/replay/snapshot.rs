//! A battle at one moment, as a replay writes it.

use lockon_battle::{Battle, Setting, Side, Spot, Weather};
use lockon_dex::{Ability, Keyword, Status};
use schemars::JsonSchema;
use serde::Serialize;

/// A battle at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Snapshot {
    /// The state of the game's generator.
    pub rng: u32,
    /// `rain`, `sun`, `sandstorm` or `hail`.
    pub weather: Option<Weather>,
    /// The player's side.
    pub player: SideSnapshot,
    /// The foe's side.
    pub foe: SideSnapshot,
}

/// One side. Each list but `active` has an entry for each party slot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SideSnapshot {
    /// What is left.
    pub hp: Vec<u16>,
    /// None for one that is healthy or has fainted.
    pub status: Vec<Option<String>>,
    /// Levels.
    pub level: Vec<u8>,
    /// Experience.
    pub exp: Vec<u32>,
    /// Who is out, left then right; none for a position that is empty.
    pub active: Vec<Option<Active>>,
}

/// A Pokémon that is out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Active {
    /// Its party slot, from 1.
    pub slot: u8,
    /// For atk, def, spa, spd, spe, accuracy and evasion.
    pub stages: [i8; 7],
    /// The ability in effect.
    pub ability: Option<String>,
    /// The item that works for it.
    pub item: Option<String>,
    /// Its moves, which Transform and Mimic can change.
    pub moves: Vec<String>,
    /// What is left for each.
    pub pp: Vec<u8>,
    /// Whether it is confused.
    pub confused: bool,
    /// The move slots that it may pick, from 1. Left out while it is locked into a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usable: Option<Vec<u8>>,
    /// Whether it cannot switch. Left out while it is locked into a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trapped: Option<bool>,
}

impl Snapshot {
    pub(super) fn of(setting: &Setting, battle: &Battle, rng: u32) -> Self {
        let weather = battle.weather().0;
        let [player, foe] = Side::BOTH.map(|side| SideSnapshot::of(setting, battle, side));
        Self { rng, weather: (weather != Weather::None).then_some(weather), player, foe }
    }
}

impl SideSnapshot {
    fn of(setting: &Setting, battle: &Battle, side: Side) -> Self {
        let party = &battle.party(side)[..setting.setup().party(side).len()];
        let active = |spot| battle.present(setting).has(spot).then(|| Active::of(setting, battle, spot));
        Self {
            hp: party.iter().map(|member| member.hp).collect(),
            status: party
                .iter()
                .map(|member| (member.hp > 0 && member.status != Status::None).then(|| member.status.id().into()))
                .collect(),
            level: party.iter().map(|member| member.level).collect(),
            exp: (0..party.len() as u8).map(|slot| battle.exp(setting, side, slot)).collect(),
            active: setting.spots().on(side).map(active).collect(),
        }
    }
}

impl Active {
    fn of(setting: &Setting, battle: &Battle, spot: Spot) -> Self {
        let (dex, battler) = (setting.dex(), &battle[spot]);
        let moves: Vec<String> =
            battler.moves.iter().filter_map(|known| known.some()).map(|known| dex[known].id.to_string()).collect();
        let is_free = !battler.is_locked_in();
        Self {
            slot: battler.slot + 1,
            stages: battler.stages,
            ability: (battler.ability != Ability::None).then(|| battler.ability.id().into()),
            item: battler.item.some().map(|item| dex[item].id.into()),
            pp: battler.pp[..moves.len()].into(),
            moves,
            confused: battler.confusion.is_running(),
            usable: is_free.then(|| battle.usable_moves(setting, spot).map(|slot| slot + 1).collect()),
            trapped: is_free.then(|| battle.is_trapped(setting, spot)),
        }
    }
}
