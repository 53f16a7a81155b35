//! The fields that `walk` and `encounter-odds` share, and their reading into a route.

use lockon_dex::{Dex, Item, Keyword, MAX_LEVEL, names};
use lockon_field::{Counters, Flute, Game, Method, Route, Spot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::areas::find_area;
use crate::check::{count, each, in_range, keyword};
use crate::error::At;
use crate::limits::{ODDS_STEPS, ROUTE_LEGS};
use crate::{Context, Error, Result};

/// Where the player goes, and how. In JSON its fields stand among those of the request.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trip {
    /// `firered` (the default) or `leafgreen`; for odds also `emerald`, and at a `rate` `ruby`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// An area that the op `areas` lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
    /// `land` (the default), `surf`, `rock-smash`, `old-rod`, `good-rod` or `super-rod`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// How many steps on encounter tiles, or attempts; by default 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u32>,
    /// The steps, from 1, whose tile is of another kind than the one before, such as path to grass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_terrain: Vec<u32>,
    /// Several areas in turn, in place of `area`, `method`, `steps` and `new_terrain`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Leg>,
    /// Whether the player rides a bike.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bike: bool,
    /// Whether each step is a use of Sweet Scent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sweet_scent: bool,
    /// Whether a sandstorm rages, for Emerald's Sand Veil.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sandstorm: bool,
    /// `white` or `black`. It lasts until the map changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flute: Option<String>,
    /// The first Pokémon of the party.
    #[serde(default)]
    pub lead: Lead,
    /// The steps that a Repel has left. A fresh one has 100, a Super Repel 200 and a Max Repel 250.
    #[serde(default)]
    pub repel: u16,
    /// What failed rate rolls have built up. It is 0 after a battle or a change of map.
    #[serde(default)]
    pub buff: u16,
    /// The steps of the cooldown already taken. It is 0 after a battle or a change of map.
    #[serde(default)]
    pub cooldown_steps: u8,
}

/// The first Pokémon of the party.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lead {
    /// Its ability.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    /// What it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// A Repel keeps away whatever is below it. By default 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
}

/// A stretch of a route. The map changes wherever the area does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    /// Its area.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
    /// For odds: an encounter rate, in place of `area`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<u8>,
    /// By default `land`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// At least 1, which is the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u32>,
    /// Its steps, from 1, that enter another kind of tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_terrain: Vec<u32>,
    /// Whether the player rides a bike here. By default as the request says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bike: Option<bool>,
    /// A flute played at its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flute: Option<String>,
}

/// A stretch of the route, as it was understood.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stretch {
    /// Its area's id, unless only a rate was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
    /// Its area and game, for people.
    pub name: String,
    /// The method.
    pub method: String,
    /// The encounter rate.
    pub rate: u8,
    /// How many steps or attempts.
    pub steps: u32,
    /// Whether the player rides a bike.
    pub bike: bool,
    /// The flute in effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flute: Option<String>,
}

/// A route that is being read, leg by leg.
struct Planner<'a> {
    context: &'a Context,
    most_steps: u32,
    /// What holds where a leg does not say otherwise.
    usual: Spot<'a>,
    route: Route<'a>,
    stretches: Vec<Stretch>,
}

impl Trip {
    /// The route, at `rate` if that stands in place of an area.
    pub(super) fn read<'a>(
        &self,
        rate: Option<u8>,
        context: &'a Context,
        most_steps: u32,
    ) -> Result<(Route<'a>, Vec<Stretch>)> {
        let (area, method, new_terrain) = (self.area.clone(), self.method.clone(), self.new_terrain.clone());
        let only_leg = Leg { area, rate, method, steps: self.steps, new_terrain, ..Leg::default() };
        let counters = Counters { buff: self.buff, cooldown_steps: self.cooldown_steps };
        let usual = Spot {
            game: context.dex_of(self.game).game(),
            bike: self.bike,
            sweet_scent: self.sweet_scent,
            sandstorm: self.sandstorm,
            flute: keyword(self.flute.as_deref()).at("flute")?,
            lead: self.lead.read(context.dex_of(self.game)).at("lead")?,
            ..Spot::default()
        };
        if usual.game.is_hoenn() && self.buff > 0 {
            return Err(Error::new(format!("{} has none; remove it", usual.game.title())).at("buff"));
        }
        let repel = in_range(self.repel, 0..=ODDS_STEPS).at("repel")?;
        let route = Route { repel, counters, ..Route::default() };
        let mut planner = Planner { context, most_steps, usual, route, stretches: Vec::new() };
        if self.route.is_empty() {
            planner.add(&only_leg, 0)?;
        } else if only_leg == Leg::default() {
            count(&self.route, 1..=ROUTE_LEGS).and_then(|legs| each(legs, |leg| planner.add(leg, 1))).at("route")?;
        } else {
            let problem = "it replaces area, rate, method, steps and new_terrain; move them into its legs";
            return Err(Error::new(problem).at("route"));
        }
        let legs = &planner.route.legs;
        if self.sweet_scent && !legs.iter().all(|leg| leg.spot.method.is_travel()) {
            return Err(Error::new(r#"it works only with the methods "land" and "surf""#).at("sweet_scent"));
        }
        if legs.iter().any(|leg| leg.spot.slots.is_empty()) && (repel > 0 || self.sweet_scent) {
            return Err(needs_an_area().at(if repel > 0 { "repel" } else { "sweet_scent" }));
        }
        Ok((planner.route, planner.stretches))
    }
}

/// The refusal of whatever depends on what lives in an area.
pub(super) fn needs_an_area() -> Error {
    Error::new("it needs an area, and not only a rate")
}

fn or_a_rate(unknown: Error) -> Error {
    Error::new(format!("{unknown}; for odds, a rate can stand in its place"))
}

impl Lead {
    fn read(&self, dex: &Dex) -> Result<lockon_field::Lead> {
        let item = self.item.as_deref().filter(|&name| name != "none");
        Ok(lockon_field::Lead {
            ability: keyword(self.ability.as_deref()).at("ability")?.unwrap_or_default(),
            cleanse_tag: item.map(|name| dex.find(name)).transpose().at("item")? == Some(Item::CLEANSE_TAG),
            level: in_range(self.level.unwrap_or(MAX_LEVEL), 1..=MAX_LEVEL).at("level")?,
        })
    }
}

impl<'a> Planner<'a> {
    fn add(&mut self, leg: &Leg, least_steps: u32) -> Result<()> {
        let before = self.route.steps();
        let steps = in_range(leg.steps.unwrap_or(1), least_steps..=self.most_steps).at("steps")?;
        if before + steps > self.most_steps {
            let problem = format!("{steps} more take the route past the limit of {}; shorten it", self.most_steps);
            return Err(Error::new(problem).at("steps"));
        }
        let entering = each(&leg.new_terrain, |&step| in_range(step, 1..=steps)).at("new_terrain")?;
        self.route.new_terrain.extend(entering.iter().map(|step| before + step));

        let (area, place) = self.place(leg)?;
        let new_map = self.stretches.last().is_some_and(|last| area.is_none() || last.area.as_deref() != area);
        let playing = self.usual.flute.filter(|_| !new_map);
        self.usual.flute = keyword::<Flute>(leg.flute.as_deref()).at("flute")?.or(playing);
        let spot = Spot { bike: leg.bike.unwrap_or(self.usual.bike), flute: self.usual.flute, ..place };

        let game = spot.game.title();
        self.route.legs.push(lockon_field::Leg { spot, steps, new_map });
        self.stretches.push(Stretch {
            area: area.map(String::from),
            name: area.map_or(game.into(), |area| format!("{} ({game})", names::place(area))),
            method: spot.method.id().into(),
            rate: spot.rate,
            steps,
            bike: spot.bike,
            flute: spot.flute.map(|flute| flute.id().into()),
        });
        Ok(())
    }

    /// The id of a leg's area, and its table or rate.
    fn place(&self, leg: &Leg) -> Result<(Option<&'a str>, Spot<'a>)> {
        let (game, tables) = (self.usual.game, self.context.encounters(Some(self.usual.game)));
        let method: Method = keyword(leg.method.as_deref()).at("method")?.unwrap_or_default();
        match (&leg.area, leg.rate) {
            (Some(_), Some(_)) => Err(Error::new("it stands in place of area; give only one").at("rate")),
            (None, Some(_)) if method.is_rod() => Err(needs_an_area().at("method")),
            (None, Some(rate)) => Ok((None, Spot { method, rate: in_range(rate, 1..=255).at("rate")?, ..self.usual })),
            (_, None) if game == Game::Ruby => {
                let problem = format!("{} has no tables here; give the area's rate, 1 to 255", game.title());
                Err(Error::new(problem).at("rate"))
            }
            (None, None) => {
                let example = if game.is_hoenn() { "route-101" } else { "route-1" };
                Err(Error::new(format!("this field is required; name one, such as {example:?}")).at("area"))
            }
            (Some(name), None) => {
                let area = find_area(tables, game, name)
                    .map_err(|unknown| if game.is_hoenn() { or_a_rate(unknown) } else { unknown })
                    .at("area")?;
                let table = tables.table(game, area, method).ok_or_else(|| {
                    let others: Vec<_> = tables.of(game).filter(|t| t.area == area).map(|t| t.method.id()).collect();
                    let problem = format!("{area} has no {:?} table; use one of: {}", method.id(), others.join(", "));
                    Error::new(problem).at("method")
                })?;
                let spot = Spot { method, rate: table.rate, slots: &table.slots, ..self.usual };
                Ok((Some(area), spot.luring(self.context.dex_of(Some(game)))))
            }
        }
    }
}
