//! Each of the player's Pokémon against each of the foe's, for one turn.
//!
//! ```
//! use lockon::ops::matchup::Request;
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["pikachu 20".into()], Some("misty".into()));
//! let answer = request.answer(&lockon::Context::new())?;
//! let [staryu, starmie] = &answer.pairs[..] else { unreachable!() };
//! assert!(starmie.faint_chance > staryu.faint_chance);
//! # Ok::<(), lockon::Error>(())
//! ```

mod ranking;
mod weigh;

use lockon_battle::{Battle, Choice, FoeAction, Kind, Outcomes, Setting, Setup, Shapes, Side, Slots, Spot, Style};
use lockon_calc::{Faints, Pairing, Play, rationed};
use lockon_chance::Sampler;
use lockon_dex::{Keyword, Move, names};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::ranking::{Duel, Rank};
use super::damage::Strike;
use crate::check::{count, each, in_range};
use crate::error::At;
use crate::limits::RANKED;
use crate::wire::player;
use crate::{Bag, Context, Error, Pokemon, Premises, Result, Situation, Terms, json};

/// Where something is unknown: the paths for all of the tables that are drawn, and the fewest and the most tables.
const DRAWN_PATHS: u64 = 1_000_000;
const DRAWS: [u64; 2] = [4, 400];
/// What the figures beside each listing cost, in paths.
const PATHS_A_PLAY: u64 = 100;

/// A battle's two parties.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// Up to 500 more Pokémon of the player's. The answer then has a `ranking` of these and the party.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxed: Vec<Pokemon>,
    /// The ranking leaves out those above this level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_level: Option<u8>,
    /// How many of the ranking to list; all by default. Given without `boxed`, it ranks the party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top: Option<usize>,
    /// How a single battle stands as a turn begins. Those who are out are taken as they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// The player's items, so that the fields of a `fight` can be passed as they are. No figure depends on them.
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub bag: Bag,
    /// Only this party slot of the foe's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<u8>,
    /// The foe's party slots that have fainted. By default, in singles, its lead has once another is out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe_fainted: Option<Vec<u8>>,
    /// Whether to show the working of each move's damage.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// The odds of every pairing.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What it took as given.
    #[serde(flatten)]
    pub premises: Premises,
    /// Whether it is a double battle. Partners then stand by: they neither act nor are hurt.
    pub doubles: bool,
    /// The player's party, with every default filled in.
    pub player: Vec<Pokemon>,
    /// The foe's.
    pub foe: Vec<Pokemon>,
    /// By the foe's slot, then the player's. Those that have fainted are left out.
    pub pairs: Vec<Pair>,
    /// With `boxed` or `top`: all who can fight, best first. A boxed one with a `doubt` is left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<Rank>,
    /// Whether every chance is exact. Where a turn has too many paths, as with Metronome, or something is unknown,
    /// its chances are sampled without bias, and have a `margin` beside them.
    pub exact: bool,
    /// The widest of those margins; 0 if exact.
    pub margin: f64,
}

/// Two Pokémon that have both just come in, so that Intimidate and the like have acted. Where that can go several ways,
/// or a wild one has either of two abilities, the chances weigh them all; damage and Speed are the likeliest one's.
/// So too for what is unknown, where those are a typical Pokémon's.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Pair {
    /// The player's party slot, from 1.
    pub slot: u8,
    /// The foe's.
    pub foe_slot: u8,
    /// The player's Speed after every modifier.
    pub speed: u32,
    /// The foe's.
    pub foe_speed: u32,
    /// The chance that the player's Pokémon moves first at equal priority.
    pub first_chance: f64,
    /// The chance that it faints this turn if it does nothing.
    pub faint_chance: f64,
    /// The 95% margin of `faint_chance`, if that was sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Each move that it can pick.
    pub moves: Vec<Attack>,
    /// Each of the foe's moves.
    pub foe_moves: Vec<Threat>,
    /// What else the foe may do.
    pub foe_others: Vec<Other>,
}

/// One of the player's moves, and the turn in which it is picked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Attack {
    /// Its damage.
    #[serde(flatten)]
    pub strike: Strike,
    /// The chance that the player's Pokémon acts first.
    pub first_chance: f64,
    /// The chance that the foe's faints this turn.
    pub ko_chance: f64,
    /// The chance that the player's does.
    pub faint_chance: f64,
    /// The 95% margin of `ko_chance` and `faint_chance`, if those were sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Who comes in if this move fells the foe, now or later. It is empty if nobody can, or for a status move.
    pub next: Vec<Incoming>,
}

/// One of the foe's moves.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Threat {
    /// Its damage.
    #[serde(flatten)]
    pub strike: Strike,
    /// The chance that the foe picks it this turn; in doubles, against either target.
    pub chance: f64,
    /// The chance that one use of it knocks out the player's Pokémon, if that does nothing.
    pub ko_chance: f64,
    /// The 95% margin of `ko_chance`, if that was sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
}

/// An action of the foe's other than one of its moves.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Other {
    /// `switch`, `item`, `struggle` or `run`.
    pub action: String,
    /// The party slot that it switches to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<u8>,
    /// The item that it uses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// Its chance.
    pub chance: f64,
}

/// A Pokémon that the foe may send in.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Incoming {
    /// Its party slot.
    pub slot: u8,
    /// Its chance.
    pub chance: f64,
}

/// Each way in which each pair can begin, with its weight.
struct Table {
    cases: Vec<(Pair, f64)>,
    margin: f64,
    /// The work that it took.
    paths: u64,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If the setting is not valid, or the game does not choose moves for its foe.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (dex, terms) = (context.dex_of(self.terms.game), &self.terms);
        let setup = terms.setup(dex)?;
        if setup.kind.asks_foe() || matches!(setup.kind, Kind::Safari | Kind::Ghost) {
            let problem =
                format!("in kind {} no AI trades moves with the player; use trainer or wild", setup.kind.id());
            return Err(Error::new(problem).at("kind"));
        }
        player::battle_bag(dex, &self.bag).at("bag")?;
        // The Shift offer would stop a turn short of its end.
        // With no Bag to count from, a situation may say that any item was used.
        let setting = Setting::new(dex, Setup { style: Style::Set, bag: None, ..setup })?;
        let (start, setup) = (self.start(&setting)?, setting.setup());
        let (foes, fainted) = self.read_foes(&start, setup)?;

        let boxed = count(&self.boxed, 0..=RANKED).and_then(|all| each(all, |one| one.resolve(dex))).at("boxed")?;
        let is_ranked = |rank: &Rank| {
            let given = (rank.number - 1).checked_sub(setup.player.len()).map(|at| &self.boxed[at]);
            given.is_none_or(|given| given.doubt.is_none()) && self.most_level.is_none_or(|most| rank.level <= most)
        };
        let is_asked = self.top.map_or(!boxed.is_empty(), |top| top > 0);
        let ranking = if is_asked { ranking::of(context, &setting, &boxed, foes)? } else { Vec::new() };
        let ranking = ranking.into_iter().filter(is_ranked).take(self.top.unwrap_or(usize::MAX)).collect();

        let (pairs, margin) = self.weighed(context, &setting, &start, [foes, fainted])?;
        let as_it_stands = |(pokemon, now): (&lockon_dex::Pokemon, &lockon_battle::Member)| {
            let (hp, status, item, moves, pp) = (now.hp, now.status, now.item, now.moves, now.pp);
            Pokemon::full(dex, &lockon_dex::Pokemon { hp, status, item, moves, pp, ..pokemon.clone() })
        };
        let [player, foe] =
            Side::BOTH.map(|side| setup.party(side).iter().zip(start.party(side)).map(as_it_stands).collect());
        Ok(Answer {
            premises: Premises::of(terms, &setting)?,
            doubles: setup.doubles,
            player,
            foe,
            pairs,
            ranking,
            exact: margin == 0.0,
            margin,
        })
    }

    /// The table over all that is unknown, and its widest margin.
    fn weighed(
        &self,
        context: &Context,
        setting: &Setting,
        start: &Battle,
        foes: [Slots; 2],
    ) -> Result<(Vec<Pair>, f64)> {
        let (dex, setup) = (setting.dex(), setting.setup());
        let abilities = self.terms.wild_abilities(dex)?;
        let others = abilities.iter().skip(1).filter(|_| self.situation.is_none() && !setup.foe[0].unknown().ability);
        let table = |truth: &Setting| -> Result<Table> {
            let mut settings = vec![truth.clone()];
            for &ability in others.clone() {
                let foe = vec![lockon_dex::Pokemon { ability, ..truth.setup().foe[0].clone() }];
                settings.push(Setting::new(dex, Setup { foe, ..truth.setup().clone() })?);
            }
            self.table(context, &settings, &start.recast(setting, truth), foes)
        };
        let Table { mut cases, mut margin, paths } = table(setting)?;
        if start.turns_on_unknowns(setting) {
            // The typical pair stays first, for its damage and Speed alone.
            cases.iter_mut().for_each(|case| case.1 *= f64::MIN_POSITIVE);
            let (draws, mut sampler) = ((DRAWN_PATHS / paths.max(1)).clamp(DRAWS[0], DRAWS[1]), Sampler::new(0));
            for _ in 0..draws {
                let drawn = table(&setting.drawn(|| sampler.fraction()))?;
                margin = margin.max(drawn.margin);
                cases.extend(drawn.cases);
            }
            margin = (margin + lockon_chance::margin(1.0 / draws as f64)).min(1.0);
            cases.sort_by_key(|(pair, _)| (pair.foe_slot, pair.slot));
            cases.iter_mut().for_each(|(pair, _)| weigh::widen(pair, margin));
        }
        Ok((weigh::merged(cases.into_iter()), margin))
    }

    fn start(&self, setting: &Setting) -> Result<Battle> {
        let Some(situation) = &self.situation else { return Ok(Battle::new(setting)) };
        let is_asked_more = situation.asked.as_deref().is_some_and(|asked| !names::same(asked, "action"));
        let has_picked = situation.player.active.iter().any(|active| active.choice.is_some());
        let refusal =
            Error::new("a matchup takes only a single battle as a turn begins; leave this out").at("situation");
        if self.foe_fainted.is_some() {
            return Err(Error::new("the situation says who has fainted; leave this out").at("foe_fainted"));
        } else if setting.setup().doubles || is_asked_more || has_picked {
            return Err(refusal);
        }
        Some(Situation::start(Some(situation), setting)?).filter(Battle::is_turn_start).ok_or(refusal)
    }

    /// The foe's slots to answer for, and those that have fainted whenever another is out.
    fn read_foes(&self, start: &Battle, setup: &Setup) -> Result<(Slots, Slots)> {
        let slot = |&slot: &u8| in_range(slot, 1..=setup.foe.len() as u8).map(|slot| slot - 1);
        let given = self.foe_fainted.as_deref().map(|slots| each(slots, slot)).transpose().at("foe_fainted")?;
        let given: Option<Slots> = given.map(Slots::from_iter);
        let able = start.able(Side::Foe) - given.unwrap_or_default();
        if able.len() <= usize::from(setup.doubles) {
            return Err(Error::new("too few would be left for this battle; list fewer").at("foe_fainted"));
        }
        let foes = match self.against.as_ref().map(slot).transpose().at("against")? {
            Some(only) if !able.has(only) => {
                return Err(Error::new(format!("Pokémon {} has fainted; name another", only + 1)).at("against"));
            }
            Some(only) => Slots::only(only),
            None => able,
        };
        Ok((foes, given.unwrap_or_else(|| able.first().filter(|_| !setup.doubles).into_iter().collect())))
    }

    /// Every pair in each of some settings that are equally likely.
    fn table(
        &self,
        context: &Context,
        settings: &[Setting],
        start: &Battle,
        [foes, fainted]: [Slots; 2],
    ) -> Result<Table> {
        let (players, mut outcomes) = (start.able(Side::Player), Outcomes::default());
        let mut openings = |setting, slots: [u8; 2]| match self.situation {
            Some(_) => vec![(Pairing::under_way(setting, *start, slots), 1.0)],
            None => Pairing::openings(setting, slots, fainted.without(slots[1]), &mut outcomes),
        };
        let slots = foes.flat_map(|foe| players.map(move |player| [player, foe]));
        let cases = slots.flat_map(|slots| settings.iter().map(move |setting| (setting, slots)));
        let (pairings, weights): (Vec<_>, Vec<_>) = cases.flat_map(|(setting, slots)| openings(setting, slots)).unzip();
        let numbered = || pairings.iter().enumerate();
        let plays: Vec<_> = numbered().flat_map(|(at, pairing)| pairing.plays().map(move |play| (at, play))).collect();
        let (mut shapes, mut paths) = (Shapes::default(), 0);
        let odds = rationed(&plays, |&(at, play), meter| -> Result<_> {
            context.checkpoint("pairs", at as u64, pairings.len() as u64)?;
            let faints = pairings[at].play(play, meter, &mut shapes);
            paths += meter.paths() + PATHS_A_PLAY;
            Ok(faints)
        })?;
        let odds_of = |wanted| {
            let (faints, margin) = odds[plays.iter().position(|&play| play == wanted).expect("all were played")];
            (faints, (margin > 0.0).then_some(margin))
        };
        let pairs = numbered().map(|(at, pairing)| self.pair(pairing, |play| odds_of((at, play))));
        let margin = odds.iter().map(|entry| entry.1).fold(0.0, f64::max);
        Ok(Table { cases: pairs.zip(weights).collect(), margin, paths })
    }

    fn pair(&self, pairing: &Pairing, odds: impl Fn(Play) -> (Faints, Option<f64>)) -> Pair {
        let setting = pairing.setting();
        let (dex, battle, [player, foe]) = (setting.dex(), pairing.battle(), [Spot::PlayerLeft, Spot::FoeLeft]);
        let moves = pairing.moves().map(|choice| {
            let used =
                if let Choice::Move { slot, .. } = choice { battle[player].move_in(slot) } else { Move::STRUGGLE };
            let (faints, margin) = odds(Play::Exchange(Some(choice)));
            let next = if dex[used].power > 0 { battle.foe_replacements(setting, foe, used) } else { Vec::new() };
            Attack {
                strike: Strike::of(dex, &pairing.duel(Side::Player), used, self.explain),
                first_chance: pairing.acts_first(choice),
                ko_chance: faints.foe,
                faint_chance: faints.player,
                margin,
                next: next.into_iter().map(|(slot, chance)| Incoming { slot: slot + 1, chance }).collect(),
            }
        });
        let moves = moves.collect();
        let actions: Vec<(FoeAction, f64)> = battle.foe_actions(setting, foe);
        let foe_moves = (0..).zip(battle[foe].moves).filter(|entry| entry.1 != Move::NONE).map(|(known, used)| {
            let is_picked = |action| matches!(action, FoeAction::Move { slot, .. } if slot == known);
            let (picked, others): (Vec<_>, Vec<&(_, f64)>) = actions.iter().partition(|entry| is_picked(entry.0));
            let chance = if others.is_empty() { 1.0 } else { picked.iter().fold(0.0, |sum, entry| sum + entry.1) };
            let (faints, margin) = odds(Play::Threat(used));
            let strike = Strike::of(dex, &pairing.duel(Side::Foe), used, self.explain);
            Threat { strike, chance, ko_chance: faints.player, margin }
        });
        let foe_others = actions.iter().filter_map(|&(action, chance)| {
            let (action, slot, item) = match action {
                FoeAction::Switch(slot) => ("switch", Some(slot + 1), None),
                FoeAction::Item(item) => ("item", None, Some(dex[item].id.into())),
                FoeAction::Struggle => ("struggle", None, None),
                FoeAction::Run => ("run", None, None),
                FoeAction::Move { .. } | FoeAction::LockedIn | FoeAction::Watch => return None,
            };
            Some(Other { action: action.into(), slot, item, chance })
        });
        let (idle, margin) = odds(Play::Exchange(None));
        Pair {
            slot: battle[player].slot + 1,
            foe_slot: battle[foe].slot + 1,
            speed: battle.speed(setting, player),
            foe_speed: battle.speed(setting, foe),
            first_chance: pairing.outspeeds(),
            faint_chance: idle.player,
            margin,
            moves,
            foe_moves: foe_moves.collect(),
            foe_others: foe_others.collect(),
        }
    }
}
