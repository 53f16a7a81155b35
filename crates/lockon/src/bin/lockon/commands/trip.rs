//! What `lockon encounters` and `lockon walk` share.

use lockon::ops::walk::{self, Flute, Lead, Leg, Method, Stretch};
use lockon::text::{shortened, title};
use lockon::{Context, Error, Keyword, Result};

use crate::output::{Page, Text, grouped};

#[derive(clap::Args)]
pub struct Trip {
    /// An area, or a route of several as AREA:STEPS, each perhaps with :surf, :white, :black, :bike or :foot
    #[arg(value_name = "AREA")]
    pub areas: Vec<String>,

    /// Steps on encounter tiles, or attempts [default: 50 steps, or 10 attempts]
    #[arg(long, short, value_name = "N")]
    pub steps: Option<u32>,

    /// land (the default), surf, rock-smash, old-rod, good-rod or super-rod
    #[arg(long, short)]
    pub method: Option<String>,

    /// The steps that enter another kind of tile, such as path to grass
    #[arg(long, value_name = "STEPS", value_delimiter = ',')]
    pub new_terrain: Vec<u32>,

    #[command(flatten)]
    pub modifiers: Modifiers,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Modifiers")]
pub struct Modifiers {
    /// The steps that your Repel has left: 100 when fresh, 200 for a Super Repel, 250 for a Max Repel
    #[arg(long, value_name = "STEPS", num_args = 0..=1, default_missing_value = "100")]
    pub repel: Option<u16>,

    /// Your lead's level; a Repel keeps away whatever is below it [default: 100]
    #[arg(long)]
    pub level: Option<u8>,

    /// Your lead's ability, such as stench or illuminate
    #[arg(long)]
    pub ability: Option<String>,

    /// Your lead holds a Cleanse Tag
    #[arg(long)]
    pub cleanse_tag: bool,

    /// white or black; it lasts until the map changes
    #[arg(long)]
    pub flute: Option<String>,

    /// Ride the bike
    #[arg(long)]
    pub bike: bool,

    /// Use Sweet Scent in place of each step
    #[arg(long)]
    pub sweet_scent: bool,

    /// What failed rolls have built up since the last battle or change of map
    #[arg(long, value_name = "N", default_value_t)]
    pub buff: u16,

    /// The steps of the cooldown already taken since then
    #[arg(long, value_name = "N", default_value_t)]
    pub cooldown_steps: u8,
}

impl Trip {
    pub fn read(&self, context: &Context) -> Result<walk::Trip> {
        let (route, modifiers) = (self.route()?, &self.modifiers);
        Ok(walk::Trip {
            game: context.game(),
            area: self.area().filter(|_| route.is_empty()),
            method: self.method.clone(),
            steps: self.steps.or(route.is_empty().then(|| self.usual_steps())),
            new_terrain: self.new_terrain.clone(),
            route,
            bike: modifiers.bike,
            sweet_scent: modifiers.sweet_scent,
            sandstorm: false,
            flute: modifiers.flute.clone(),
            lead: modifiers.lead(),
            repel: modifiers.repel.unwrap_or(0),
            buff: modifiers.buff,
            cooldown_steps: modifiers.cooldown_steps,
        })
    }

    pub fn area(&self) -> Option<String> {
        (!self.areas.is_empty()).then(|| self.areas.join(" "))
    }

    pub fn usual_steps(&self) -> u32 {
        if is_travel(self.method.as_deref().unwrap_or("land"), self.modifiers.sweet_scent) { 50 } else { 10 }
    }

    pub fn route(&self) -> Result<Vec<Leg>> {
        if !self.areas.iter().any(|area| area.contains(':')) {
            return Ok(Vec::new());
        }
        self.areas.iter().map(|text| leg(text).ok_or_else(|| not_a_leg(text))).collect()
    }
}

impl Modifiers {
    pub fn lead(&self) -> Lead {
        Lead { ability: self.ability.clone(), item: self.cleanse_tag.then(|| "cleanse-tag".into()), level: self.level }
    }
}

fn leg(text: &str) -> Option<Leg> {
    let mut parts = text.split(':');
    let (place, steps) = (parts.next()?, parts.next()?.parse().ok()?);
    let rate = place.parse().ok();
    let mut leg = Leg { area: rate.is_none().then(|| place.into()), rate, steps: Some(steps), ..Leg::default() };
    for part in parts {
        match part {
            "bike" | "foot" => leg.bike = Some(part == "bike"),
            _ if Flute::find(part).is_ok() => leg.flute = Some(part.into()),
            _ => leg.method = Some(Method::find(part).ok()?.id().into()),
        }
    }
    Some(leg)
}

fn not_a_leg(text: &str) -> Error {
    let forms = "write AREA:STEPS, then perhaps a method, a flute, bike or foot, as in route-4:20:surf:white";
    Error::new(format!("cannot read {:?}; {forms}", shortened(text))).at("route")
}

fn is_travel(method: &str, sweet_scent: bool) -> bool {
    !sweet_scent && Method::find(method).is_ok_and(Method::is_travel)
}

/// What a stretch's steps are called.
pub fn unit(stretch: &Stretch, sweet_scent: bool) -> &'static str {
    if is_travel(&stretch.method, sweet_scent) { "step" } else { "attempt" }
}

pub fn plural(count: u32, unit: &str) -> String {
    format!("{} {unit}{}", grouped(count.into()), if count == 1 { "" } else { "s" })
}

pub fn levels(least: u8, most: u8) -> String {
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}

pub fn show_route(route: &[Stretch], sweet_scent: bool, page: &mut Page) {
    for stretch in route {
        let how = match stretch.method.as_str() {
            _ if sweet_scent => "with Sweet Scent".into(),
            "land" => if stretch.bike { "by bike" } else { "on foot" }.into(),
            "surf" => "surfing".into(),
            method => format!("with {}", title(method)),
        };
        let flute = stretch.flute.as_deref().map(|flute| format!(", {} Flute", title(flute))).unwrap_or_default();
        let rate = if sweet_scent || stretch.method.ends_with("rod") {
            String::new()
        } else {
            format!("  rate {}", stretch.rate)
        };
        let steps = plural(stretch.steps, unit(stretch, sweet_scent));
        page.line(Text::from(&stretch.name).bold() + format!(": {steps} {how}{flute}") + Text::from(rate).dim());
    }
}
