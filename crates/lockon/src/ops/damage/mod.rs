//! The damage of a move, and the chance of a knock-out.
//!
//! ```
//! use lockon::ops::damage::Request;
//!
//! let mut request = Request::default();
//! (request.attacker, request.defender) = ("wartortle 25".into(), "misty:starmie".into());
//! request.r#move = "mega-kick".into();
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.first.range, [30, 36]);
//! assert!((answer.ko_chance[1] - 0.586).abs() < 0.0005);
//! # Ok::<(), lockon::Error>(())
//! ```

mod average;
mod read;

use lockon_calc::{Block, Damage, Duel, Edge, Volley};
use lockon_chance::{Budget, Meter};
use lockon_dex::{Dex, Keyword, Move};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use self::average::Average;
use self::read::Scene;
use crate::wire::{pokemon, premises};
use crate::{Badges, BattleKind, Context, Game, Pokemon, Result, Terrain, Threshold, Unsure, Weather, Working, json};

/// For all of the uses. Only long runs in which both Pokémon's HP varies come near it.
const BUDGET: Budget = Budget { paths: 1_500_000, states: 30_000, samples: 20_000 };

/// An attacker, a defender that does nothing, and the moves used. Opening abilities such as Intimidate do not act.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The first move used. The attacker need not know it.
    pub r#move: String,
    /// The moves used after it. The last move is repeated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
    /// Who uses them.
    #[serde(deserialize_with = "json::or_words")]
    pub attacker: Fighter,
    /// Who takes them.
    #[serde(deserialize_with = "json::or_words")]
    pub defender: Fighter,
    /// How many uses `ko_chance` covers, up to 20; by default 4, or all of the moves if they are more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<u32>,
    /// The player's; by default those that a player holds on meeting the foe's trainer, or else none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badges: Option<Badges>,
    /// `rain`, `sun`, `sandstorm` or `hail`. It lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// The ground, for Nature Power and Secret Power; `grass` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// Whether each has a partner standing by, which weakens moves that hit both foes, and screens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub doubles: bool,
    /// `firered`, the default; `leafgreen`, `emerald` or `ruby`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The kind of battle; `trainer` by default. `link`, `first-battle`, `old-man` and `pokedude` change the figures,
    /// as does `wally` in Emerald and Ruby.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<BattleKind>,
    /// In FireRed's first battle, the flags already set: `damage` allows critical hits, and `stats` misses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tutorial_flags: Vec<String>,
    /// Whether to show the working.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// A Pokémon on the field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
#[schemars(transform = pokemon::or_words)]
pub struct Fighter {
    /// What it is.
    #[serde(flatten, deserialize_with = "json::nested::<Fighter, _, _>")]
    pub pokemon: Pokemon,
    /// `player` or `foe`; only the player's has badges. By default a trainer's Pokémon is the foe's, and otherwise
    /// the attacker is the player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// From -6 to 6, for atk, def, spa, spd, spe, accuracy and evasion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<[i8; 7]>,
    /// Whether it has used Focus Energy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub focus_energy: bool,
    /// What its side has up, for every use: `reflect`, `light-screen`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub screens: Vec<String>,
    /// Any of `charge`, `curse`, `defense-curl`, `flash-fire`, `foresight`, `helping-hand`, `leech-seed`,
    /// `minimize`, `mud-sport` and `water-sport`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<String>,
}

impl From<Pokemon> for Fighter {
    fn from(pokemon: Pokemon) -> Self {
        Self { pokemon, ..Self::default() }
    }
}

impl Fighter {
    /// What its `conditions` can hold.
    pub fn known_conditions() -> impl Iterator<Item = &'static str> + Clone {
        Edge::VARIANTS.iter().map(|edge| edge.id())
    }
}

/// One in a few words.
impl From<&str> for Fighter {
    fn from(words: &str) -> Self {
        Pokemon::from(words).into()
    }
}

/// The figures for the first move, and for the uses in a row. Where something is unknown, `ko_chance` and `histogram`
/// are averages over it, and the moves' own figures are those of a typical Pokémon.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The attacker, with every default filled in.
    pub attacker: Pokemon,
    /// The defender, likewise.
    pub defender: Pokemon,
    /// Whose the attacker is: `player` or `foe`.
    pub attacker_side: String,
    /// The badges counted for the player's.
    pub badges: Badges,
    /// The first move.
    #[serde(flatten)]
    pub first: Strike,
    /// Each later move, once those before it have landed with ordinary luck. It stops where that is sure to end the duel.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Strike>,
    /// The chance that the defender has fainted within 1, 2, 3... uses, with everything that acts in those turns.
    pub ko_chance: Vec<f64>,
    /// How the defender can stand after the first use, from the least HP lost to the most.
    pub histogram: Vec<Loss>,
    /// Whether every chance is exact. If the uses have too many paths, `ko_chance` and `histogram` are sampled without
    /// bias from there on.
    pub exact: bool,
    /// The 95% margin of those; 0 if exact.
    pub margin: f64,
    /// How many of the uses came before any sampling. Their chances are exact in any case.
    pub exact_uses: usize,
    /// If something is `unknown`, the figures at its two extremes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extremes: Option<Extremes>,
    /// The values of unknown stats at which the uses to a knock-out change, if each lands and none is critical.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thresholds: Vec<Threshold>,
    /// Those of the two of which something is unknown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<Unsure>,
    /// The names of those that have 31 for every IV, as one has that states none. A trainer's is never listed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub perfect_ivs: Vec<String>,
}

/// The damage of one hit at each of the 16 random factors, ascending.
pub type Rolls = [u32; 16];

/// What one use of a move deals. The HP left caps none of these figures.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Strike {
    /// The move.
    pub r#move: String,
    /// Its type, as Hidden Power and Weather Ball work it out.
    pub r#type: String,
    /// One hit at each of the 16 random factors, ascending; zeros if it does nothing. Where the move has `variants`,
    /// the likeliest one's.
    pub rolls: Rolls,
    /// The same for a critical hit; equal to `rolls` if there can be none.
    pub crit_rolls: Rolls,
    /// The least and the most of a use that deals damage, over all of its hits, none being critical.
    pub range: [u32; 2],
    /// The same with every hit critical that can be.
    pub crit_range: [u32; 2],
    /// The accuracy roll alone.
    pub hit_chance: f64,
    /// For one hit.
    pub crit_chance: f64,
    /// If it deals nothing, why not, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_not: Option<String>,
    /// For a move that draws its power or that hits several times, each way in which it can come out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    /// With `explain`, the steps of `rolls`, from the accuracy to the last before the random factor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<Working>>,
    /// The same for `crit_rolls`, if there can be a critical hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crit_working: Option<Vec<Working>>,
}

/// One way in which a move that lands can come out.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Variant {
    /// Its chance.
    pub chance: f64,
    /// The power of its first hit; 1 for fixed damage.
    pub power: u16,
    /// The rolls of each hit; none if it deals no damage, as when Present heals.
    pub hits: Vec<Rolls>,
    /// The same if each is critical.
    pub crit_hits: Vec<Rolls>,
}

/// One result of a use, at the end of its turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "HpLoss")]
#[non_exhaustive]
pub struct Loss {
    /// The HP that the defender has lost; negative if it has gained some.
    pub damage: i32,
    /// The HP that it has left.
    pub hp: u16,
    /// Its chance.
    pub chance: f64,
}

/// The figures at the extremes of what is unknown.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Extremes {
    /// The weakest attacker against the sturdiest defender.
    pub least: Bound,
    /// The strongest against the frailest.
    pub most: Bound,
}

/// The figures at one extreme.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Bound {
    /// The defender's HP.
    pub hp: u16,
    /// The first move's.
    pub range: [u32; 2],
    /// The first move's.
    pub crit_range: [u32; 2],
    /// Within 1, 2, 3... uses.
    pub ko_chance: Vec<f64>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        let scene = Scene::read(self, dex)?;
        let setting = scene.setting(dex, scene.pokemon().map(Clone::clone))?;
        let duel = scene.duel(&setting);
        let (mut uses, mut thresholds) = (Uses::play(&scene, duel, BUDGET, context)?, Vec::new());
        if setting.has_unknowns() {
            let average = Average { scene: &scene, dex, context };
            (uses, thresholds) = (average.uses(&uses)?, average.thresholds());
        }
        let (mut margin, mut exact_uses) = (uses.margin, uses.exact);
        let mut bound = |luck: usize| -> Result<Bound> {
            let pokemon = scene.pokemon();
            let setting =
                scene.setting(dex, [0, 1].map(|at| pokemon[at].with_stats(pokemon[at].stat_bounds(dex)[luck ^ at])))?;
            let (duel, used) = (scene.duel(&setting), scene.moves[0]);
            let uses = Uses::play(&scene, duel, BUDGET, context)?;
            (margin, exact_uses) = (margin.max(uses.margin), exact_uses.min(uses.exact));
            let (range, crit_range) = (duel.range(used), duel.damage(used).range(true));
            Ok(Bound { hp: duel.defender_hp().0, range, crit_range, ko_chance: uses.ko_chance })
        };
        let extremes = || -> Result<_> { Ok(Extremes { least: bound(0)?, most: bound(1)? }) };
        let extremes =
            scene.pokemon().iter().any(|one| one.stat_bounds(dex) != [one.stats; 2]).then(extremes).transpose()?;
        let sides = [scene.side, scene.side.other()].into_iter().zip(scene.pokemon().map(std::slice::from_ref));
        let [attacker, defender] = scene.pokemon().map(|pokemon| Pokemon::full(dex, pokemon));
        let strike = |(duel, &used)| Strike::of(dex, duel, used, self.explain);
        let later = duel.after_each(&scene.moves[..scene.moves.len() - 1]);
        Ok(Answer {
            attacker,
            defender,
            attacker_side: scene.side.id().into(),
            badges: scene.badges(),
            first: strike((&duel, &scene.moves[0])),
            then: later.iter().zip(&scene.moves[1..]).map(strike).collect(),
            ko_chance: uses.ko_chance,
            histogram: uses.histogram,
            exact: margin == 0.0,
            margin,
            exact_uses,
            extremes,
            thresholds,
            unknown: sides.flat_map(|(side, party)| Unsure::among(dex, side, party)).collect(),
            perfect_ivs: premises::perfect_ivs(dex, scene.not_trainers()),
        })
    }
}

/// What comes of the uses in a row.
#[derive(Default)]
struct Uses {
    ko_chance: Vec<f64>,
    histogram: Vec<Loss>,
    margin: f64,
    /// How many came before any sampling.
    exact: usize,
    paths: u64,
}

impl Uses {
    fn play(scene: &Scene, duel: Duel, budget: Budget, context: &Context) -> Result<Self> {
        let (mut volley, mut meter, mut uses) = (Volley::new(duel), Meter::new(budget), Self::default());
        let loss = |(hp, chance)| Loss { damage: i32::from(duel.defender_hp().0) - i32::from(hp), hp, chance };
        for done in 0..scene.uses {
            context.checkpoint("uses", done as u64, scene.uses as u64)?;
            volley.fire(scene.moves[done.min(scene.moves.len() - 1)], &mut meter);
            uses.ko_chance.push(volley.ko_chance());
            uses.exact += usize::from(meter.is_exact());
            if done == 0 {
                uses.histogram = volley.hp_left().into_iter().rev().map(loss).collect();
            }
        }
        Ok(Self { margin: meter.margin(), paths: meter.paths(), ..uses })
    }
}

impl Strike {
    pub(crate) fn of(dex: &Dex, duel: &Duel, used: Move, explain: bool) -> Self {
        let damage = duel.damage(used);
        let (likeliest, Damage { kind, hit_chance, crit_chance, .. }) = (damage.likeliest(), &damage);
        let varies = damage.variants.len() > 1 || likeliest.hits.len() > 1;
        let variants = damage.variants.iter().filter(|_| varies).map(|variant| Variant {
            chance: variant.chance,
            power: variant.power,
            hits: variant.hits.to_vec(),
            crit_hits: variant.critical_hits.to_vec(),
        });
        let working = |critical| Working::list(duel.working(used, likeliest, critical));
        let range = duel.range(used);
        let why_not = || match damage.block {
            _ if dex[used].power == 0 => "it is a status move".into(),
            Some(Block::Ability(ability)) => format!("{} stops it", ability.name()),
            Some(Block::Type) => "the target is immune to it".into(),
            None => "it fails as things stand".into(),
        };
        Self {
            r#move: dex[used].id.to_string(),
            r#type: kind.id().into(),
            rolls: likeliest.hits.first().copied().unwrap_or_default(),
            crit_rolls: likeliest.critical_hits.first().copied().unwrap_or_default(),
            range,
            why_not: (range[1] == 0).then(why_not),
            crit_range: damage.range(true),
            hit_chance: *hit_chance,
            crit_chance: *crit_chance,
            variants: variants.collect(),
            working: explain.then(|| working(false)),
            crit_working: (explain && *crit_chance > 0.0).then(|| working(true)),
        }
    }
}
