//! What the coming turn may bring: the foe's likely moves, the damage both ways, and the chance of a faint.

use lockon_battle::{Battle, Choice, Setting, Setup, Shapes, Side, Spot, Spots, Style};
use lockon_calc::{Duel, Faints};
use lockon_chance::{Budget, Meter};
use lockon_dex::Move;
use lockon_solve::{Fight, Policy};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::ops::foe_moves::{self, Action};
use crate::text::wording;

/// For each choice. Only double battles, Metronome and moves of many hits come near it.
const BUDGET: Budget = Budget { paths: 30_000, states: 3_000, samples: 3_000 };

/// What the coming turn may bring.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Forecast {
    /// What each foe may do, likeliest first.
    pub threats: Vec<Threat>,
    /// The turn after each choice that the game would take, in the game's order.
    pub exchanges: Vec<Exchange>,
    /// The 95% margin of the exchanges' chances; 0 if they are exact.
    pub margin: f64,
}

/// One thing that a foe may do.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ForecastThreat")]
#[non_exhaustive]
pub struct Threat {
    /// That foe's party slot, from 1.
    pub slot: u8,
    /// What it does, and the chance of that.
    #[serde(flatten)]
    pub action: Action,
    /// What that deals to each of the player's Pokémon that it can strike, as they stand.
    pub hits: Vec<Hit>,
}

/// The turn after one choice. A partner that has yet to choose follows the plan.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Exchange {
    /// As `turn` takes it.
    pub choice: String,
    /// What it deals to each foe that it can strike, as they stand.
    pub hits: Vec<Hit>,
    /// The chance that one of the foe's Pokémon faints in this turn.
    pub ko_chance: f64,
    /// The chance that one of the player's does.
    pub faint_chance: f64,
}

/// What one use of an attack deals to one Pokémon, if it lands.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hit {
    /// That Pokémon's party slot, from 1.
    pub slot: u8,
    /// Its nickname or species.
    pub name: String,
    /// Its full HP.
    pub max_hp: u16,
    /// The least and the most damage, over all hits, none being critical. The HP left does not cap it.
    pub range: [u32; 2],
    /// The same with every hit critical that can be.
    pub crit_range: [u32; 2],
}

impl Forecast {
    /// For a battle in which a turn is about to begin.
    pub(super) fn of(fight: &Fight, plan: &dyn Policy, battle: &Battle) -> Result<Self> {
        // The Shift offer would stop a turn short of its end.
        let setting = &Setting::new(fight.setting.dex(), Setup { style: Style::Set, ..fight.setting.setup().clone() })?;
        let (mut shapes, mut margin) = (Shapes::default(), 0.0_f64);
        let truths = battle.some_truths(setting);
        let exchange = |choice: Choice| {
            let (mut chosen, mut meter) = (*battle, Meter::new(BUDGET));
            chosen.choose_unchecked(setting, choice);
            while chosen.question().is_some() {
                chosen.choose_unchecked(setting, fight.ask(plan, &chosen));
            }
            let (mut faints, mut weights) = (Faints::in_turn(setting, &chosen, &mut meter, &mut shapes), 1.0);
            for (truth, weight) in &truths {
                if meter.is_exact() {
                    let other = Faints::in_turn(truth, &chosen.recast(setting, truth), &mut meter, &mut shapes);
                    weights += weight;
                    faints.player += (other.player - faints.player) * weight / weights;
                    faints.foe += (other.foe - faints.foe) * weight / weights;
                }
            }
            let drawn = if truths.is_empty() { 0.0 } else { lockon_chance::margin(1.0 / weights) };
            margin = margin.max(meter.margin() + drawn).min(1.0);
            let (choice, hits) = (choice.text(setting.dex()), own_hits(setting, battle, choice));
            Exchange { choice, hits, ko_chance: faints.foe, faint_chance: faints.player }
        };
        let exchanges = battle.choices(setting).into_iter().map(exchange).collect();
        let threats = battle.present(setting).on(Side::Foe).flat_map(|foe| threats(setting, battle, foe)).collect();
        Ok(Self { threats, exchanges, margin })
    }
}

fn threats(setting: &Setting, battle: &Battle, foe: Spot) -> Vec<Threat> {
    let threat = |action: Action| {
        let is_target = |spot: Spot| action.target.as_ref().is_none_or(|target| target.slot == battle[spot].slot + 1);
        let used = action.id.as_deref().filter(|_| action.action == "move").and_then(|id| setting.dex().look_up(id));
        let hits = hits(setting, battle, (foe, used.unwrap_or(Move::NONE)), setting.spots().matching(is_target));
        Threat { slot: battle[foe].slot + 1, action, hits }
    };
    if battle.must_recharge(foe) {
        let action =
            Action { action: "recharge".into(), id: None, name: None, target: None, incoming: None, chance: 1.0 };
        return vec![threat(action)];
    }
    foe_moves::actions(setting, battle, foe).into_iter().map(threat).collect()
}

fn own_hits(setting: &Setting, battle: &Battle, choice: Choice) -> Vec<Hit> {
    let Some(user) = battle.question().map(|question| question.spot) else { return Vec::new() };
    let (used, aim) = match choice {
        Choice::Move { slot, aim } => (battle[user].move_in(slot), aim),
        Choice::Struggle => (Move::STRUGGLE, None),
        _ => (Move::NONE, None),
    };
    hits(setting, battle, (user, used), aim.map_or(setting.spots(), |aim| Spots::only(aim.spot(user))))
}

/// What a move deals to those of the other side that stand in these spots; nothing unless it is an attack.
fn hits(setting: &Setting, battle: &Battle, (user, used): (Spot, Move), spots: Spots) -> Vec<Hit> {
    let hit = |target: Spot| {
        let (damage, slot) = (Duel::between(setting, battle, user, target).damage(used), battle[target].slot);
        let (name, max_hp) = (wording::name(setting, target.side(), slot).into(), battle[target].max_hp);
        Hit { slot: slot + 1, name, max_hp, range: damage.range(false), crit_range: damage.range(true) }
    };
    let targets = (spots & battle.present(setting)).on(user.side().other());
    targets.filter(|_| setting.dex()[used].power > 0).map(hit).collect()
}
