//! The situations that can follow, as the answer writes them.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use lockon_battle::{Battle, Outcome, Setting, Side, Snapshot};
use lockon_calc::search::{Path, Search};
use lockon_dex::{Keyword, Status};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Premises;
use crate::Situation;
use crate::text::narration::Narrator;
use crate::text::wording;

/// What can follow.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What it took as given.
    #[serde(flatten)]
    pub premises: Premises,
    /// Likeliest first. Empty if nothing agrees with what was seen.
    pub outcomes: Vec<Next>,
    /// How many more there are than the `limit` lets through.
    pub more: usize,
    /// The chance that what was seen had.
    pub seen_chance: f64,
    /// Whether every path was followed. If the turn had too many, as a double battle's can, the outcomes are a sample
    /// without bias, and a rare one may be missing.
    pub exact: bool,
    /// The most by which a chance, or a sum of them, is off at 95% confidence; 0 if exact.
    pub margin: f64,
    /// The chance of the paths that were under way when sampling began, and that the sample stands for; 0 if exact.
    pub unexamined: f64,
}

/// One situation that can follow.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "TurnOutcome")]
#[non_exhaustive]
pub struct Next {
    /// Its chance, given what was seen. It is 1 for one that a `seed` rolled.
    pub chance: f64,
    /// What happened, for people, by the likeliest way here.
    pub log: Vec<String>,
    /// `unfinished`, `won`, `lost`, `draw`, `ran`, `caught`, `foe-fled` or `player-left`.
    pub outcome: Outcome,
    /// How the fight then stands, for the next request.
    pub situation: Situation,
    /// The player's party, for showing.
    pub player: Vec<Standing>,
    /// The foe's party, for showing.
    pub foe: Vec<Standing>,
    /// The spot that is asked next, such as `player-left`. None if the fight is over, or if nobody has a choice in
    /// the next turn.
    pub asking: Option<String>,
    /// What may be chosen for it.
    pub choices: Vec<Legal>,
}

/// A party member as a screen would show it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "TurnStanding")]
#[non_exhaustive]
pub struct Standing {
    /// Its nickname, or its species' name.
    pub name: String,
    /// Such as `mr-mime`.
    pub species: String,
    /// Its level.
    pub level: u8,
    /// What is left.
    pub hp: u16,
    /// The least and the most HP among `grouped` outcomes; otherwise `hp` twice.
    pub hp_range: [u16; 2],
    /// Its full HP.
    pub max_hp: u16,
    /// None for one that is healthy.
    pub status: Option<String>,
    /// Where it stands, if it is out, such as `foe-left`.
    pub spot: Option<String>,
    /// Its moves.
    pub moves: Vec<String>,
}

/// A choice that the game would take.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Legal {
    /// As a request gives it, such as `switch 2`.
    pub choice: String,
    /// For people, such as `Switch to Pikachu`.
    pub label: String,
}

impl Answer {
    pub(super) fn of(setting: &Setting, start: &Battle, paths: Vec<Path>, grouped: bool, limit: usize) -> Self {
        let (mut groups, mut places) = (Vec::<Group>::new(), HashMap::with_hasher(FixedState::default()));
        for path in &paths {
            let seen = path.essence(setting).as_seen(setting);
            let key = match grouped {
                true => (seen.without_damage_figures(), path.shown.map(|shown| shown.missed)),
                false => (seen, [false; 4]),
            };
            let place = *places.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Group::default);
            groups[place].paths.push(path);
            groups[place].chance += path.chance;
        }
        groups.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let total = groups.iter().fold(0.0, |total, group| total + group.chance);
        Self {
            premises: Premises::default(),
            outcomes: groups.iter().take(limit).map(|group| group.next(setting, start, total)).collect(),
            more: groups.len().saturating_sub(limit),
            seen_chance: total.min(1.0),
            exact: true,
            margin: 0.0,
            unexamined: 0.0,
        }
    }

    pub(super) fn found_by(self, search: &Search) -> Self {
        let margin = search.margin(self.seen_chance);
        Self { exact: margin == 0.0, margin, unexamined: search.unexamined, ..self }
    }
}

/// The paths that one outcome stands for.
#[derive(Default)]
struct Group<'a> {
    paths: Vec<&'a Path>,
    chance: f64,
}

/// Everyone's HP.
fn hp(battle: &Battle) -> impl Iterator<Item = f64> {
    Side::BOTH.into_iter().flat_map(|side| battle.party(side)).map(|member| f64::from(member.hp))
}

impl Group<'_> {
    /// The path whose HP is nearest the mean; of several, the likeliest.
    fn typical(&self) -> &Path {
        let mut mean = [0.0; 12];
        for path in &self.paths {
            mean.iter_mut().zip(hp(&path.battle)).for_each(|(mean, hp)| *mean += hp * path.chance / self.chance);
        }
        let distance = |path: &Path| hp(&path.battle).zip(mean).map(|(hp, mean)| (hp - mean).abs()).sum::<f64>();
        let nearer = |one: &&Path, other: &&Path| {
            distance(one).total_cmp(&distance(other)).then(other.telling.total_cmp(&one.telling))
        };
        self.paths.iter().copied().min_by(nearer).expect("a group starts with a path")
    }

    fn next(&self, setting: &Setting, start: &Battle, total: f64) -> Next {
        let (Path { battle, events, .. }, mut narrator) = (self.typical(), Narrator::new(setting, start));
        let legal =
            |choice| Legal { label: wording::choice(setting, battle, choice), choice: choice.text(setting.dex()) };
        let [player, foe] = Side::BOTH.map(|side| {
            (0..setting.setup().party(side).len() as u8)
                .map(|slot| self.standing(setting, battle, side, slot))
                .collect()
        });
        let mut snapshot = Snapshot::of(setting, battle, Side::Player);
        snapshot.guess_from(self.paths.iter().map(|path| (&path.battle, path.chance)));
        Next {
            chance: self.chance / total,
            log: events.iter().filter_map(|&event| narrator.line(event)).collect(),
            outcome: battle.outcome().unwrap_or_default(),
            situation: Situation::shown(setting, &snapshot),
            player,
            foe,
            asking: battle.question().map(|question| question.spot.id().into()),
            choices: battle.choices(setting).into_iter().map(legal).collect(),
        }
    }

    fn standing(&self, setting: &Setting, battle: &Battle, side: Side, slot: u8) -> Standing {
        let (dex, index) = (setting.dex(), usize::from(slot));
        let (pokemon, member) = (&setting.setup().party(side)[index], &battle.party(side)[index]);
        let spot = battle.spot_of(setting, side, slot).filter(|&spot| battle.present(setting).has(spot));
        let others = self.paths.iter().map(|path| path.battle.party(side)[index].hp);
        let moves = spot.map_or(member.moves, |spot| battle[spot].moves);
        Standing {
            name: pokemon.name(dex).into(),
            species: dex[pokemon.species].id.to_string(),
            level: member.level,
            hp: member.hp,
            hp_range: others.fold([member.hp; 2], |[least, most], hp| [least.min(hp), most.max(hp)]),
            max_hp: battle.stats(setting, side, slot)[0],
            status: (member.status != Status::None).then(|| member.status.id().into()),
            spot: spot.map(|spot| spot.id().into()),
            moves: moves.iter().filter_map(|known| known.some()).map(|known| dex[known].id.to_string()).collect(),
        }
    }
}
