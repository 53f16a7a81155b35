//! The unknown stats that a fight's odds turn on, and why.

use lockon_battle::{Battle, Setting, Setup, Side, Stance};
use lockon_calc::Duel;
use lockon_dex::{Move, Pokemon, Status};
use lockon_solve::{Fight, Options, Solution};
use schemars::JsonSchema;
use serde::Serialize;

use super::Odds;
use crate::Threshold;
use crate::wire::threshold::Assault;

const MOST_LISTED: usize = 4;
/// More uses than this seldom come in a row.
const MOST_USES: usize = 4;
/// A split that has a reason is taken over the clearest one, if it is at least this share as clear.
const NEARLY_AS_CLEAR: f64 = 0.75;
const SPEED: usize = 5;

/// A threshold, and the plan's odds on each side of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Split {
    /// Where it lies. What its label says holds for the Pokémon as they come to the fight.
    #[serde(flatten)]
    pub threshold: Threshold,
    /// The odds from that value on.
    pub from: Odds,
    /// The odds below it.
    pub below: Odds,
}

/// One for each of the stats that matter most.
pub(super) fn of(fight: &Fight, solution: &Solution, options: &Options) -> Vec<Split> {
    let (setting, mut left) = (fight.setting, lockon_solve::splits(fight, solution, options));
    let mut listed = Vec::new();
    while let Some(&clearest) = left.first().filter(|_| listed.len() < MOST_LISTED) {
        let (side, slot, stat) = (clearest.side, clearest.slot, clearest.stat);
        let owner = &setting.setup().party(side)[usize::from(slot)];
        let rivals: Vec<_> = left.extract_if(.., |it| (it.side, it.slot, it.stat) == (side, slot, stat)).collect();
        let reasons = reasons(setting, side, owner, stat);
        let mut close = rivals.iter().filter(|split| split.clarity >= NEARLY_AS_CLEAR * clearest.clarity);
        let explained =
            close.find_map(|split| Some((*split, reasons.iter().find(|it| it.0 == split.value)?.1.clone())));
        let (split, what) =
            explained.unwrap_or_else(|| (clearest, format!("{} does better", owner.name(setting.dex()))));
        let [below, from] = split.odds.each_ref().map(Odds::of);
        let threshold = Threshold::new(setting.dex(), (side, slot, owner), stat, split.value, &what);
        listed.push(Split { threshold, from, below });
    }
    listed
}

/// The values of one of the `owner`'s stats from which it outspeeds, fells or survives one of the other side.
fn reasons(setting: &Setting, side: Side, owner: &Pokemon, stat: usize) -> Vec<(u16, String)> {
    let (dex, terms) = (setting.dex(), setting.setup());
    let fit = |pokemon: &Pokemon| Pokemon { hp: pokemon.hp.max(1), status: Status::None, ..pokemon.clone() };
    // The one on `side` comes first.
    let pair = |side: Side, pokemon: [Pokemon; 2]| {
        let [one, other] = pokemon.map(|pokemon| vec![fit(&pokemon)]);
        let setup = if side == Side::Player { Setup::new(one, other) } else { Setup::new(other, one) };
        Setting::new(dex, Setup { badges: terms.badges, weather: terms.weather, ..setup }).ok()
    };
    let mut reasons = Vec::new();
    // The last of a trainer's is commonly the one to fear.
    for other in terms.party(side.other()).iter().rev().filter(|other| other.hp > 0) {
        if stat == SPEED {
            let is_faster = |&speed: &u16| {
                let pokemon = [owner.with_stats([speed; 6]), other.with_stats(other.stat_bounds(dex)[1])];
                pair(side, pokemon).is_some_and(|pair| {
                    let [own, its] = [side, side.other()].map(|side| Battle::unopened(&pair).speed(&pair, side.left()));
                    own > its
                })
            };
            let what = format!("{} outspeeds {}", owner.name(dex), other.name(dex));
            reasons.extend(owner.stat_odds(dex, SPEED).into_keys().find(is_faster).map(|speed| (speed, what)));
            continue;
        }
        let (role, attacker, pokemon) =
            if stat % 2 == 1 { (0, side, [owner, other]) } else { (1, side.other(), [other, owner]) };
        let stage = |pokemon, take: &mut dyn FnMut(&Duel)| {
            if let Some(pair) = pair(attacker, pokemon) {
                take(&Duel::new(&pair, attacker, [&Stance::default(); 2], &[]));
            }
        };
        let mut hardest = None;
        stage(pokemon.map(Pokemon::clone), &mut |duel| {
            let attacks = pokemon[0].moves.into_iter().filter(|&used: &Move| dex[used].power > 0);
            hardest = attacks.max_by_key(|&used| duel.range(used)[1]);
        });
        if let Some(used) = hardest {
            reasons.extend(Assault { dex, pokemon, moves: &[used], uses: MOST_USES, stage: &stage }.steps(role, stat));
        }
    }
    reasons
}
