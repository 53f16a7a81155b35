//! `lockon order`.

mod show;

pub use show::show;

use lockon::At;
use lockon::check::{each, in_range};
use lockon::ops::order::{Combatant, Event, Field, Request};
use lockon::text::shortened;
use lockon::{Badges, Context, Error, Result};

use crate::args;

/// Who moves first, with the exact chance of each order
#[derive(clap::Args)]
#[command(after_help = "Describe each Pokémon in quotes, with any of these, in any order:
  a species and level, or a Speed stat    pikachu 25, or 120
  a trainer's, or one from a team file    misty:starmie, team.txt:wartortle
  a move, or another action               quick-attack, switch, bag
  a nature, ability, item or status       jolly, swift-swim, quick-claw, paralysis
  Speed EVs, IV and stage                 252ev, 0iv, +1
  any field of the request                hp=1/4, priority=1, side=foe, item_used=true

Examples:
  lockon order \"pikachu 25 quick-claw\" misty:starmie --explain
  lockon order \"charizard 50\" \"gengar 50\" --badges 3 --outspeed
  lockon order --rules modern \"100 fake-out\" \"120 quick-attack\" --compare
  lockon order --rules modern 100 150 --turns 5 --event 1:tailwind:player")]
pub struct Args {
    /// Yours, the foe's, and in a double battle your second and the foe's second
    #[arg(value_name = "POKEMON", required = true)]
    combatants: Vec<String>,

    /// firered (the default), leafgreen, emerald, ruby or modern
    #[arg(long, visible_alias = "game")]
    rules: Option<String>,

    /// rain, sun, sandstorm or hail
    #[arg(long)]
    weather: Option<String>,

    /// A count (3 is the first three), names (boulder,thunder) or all; the third raises Speed [default: none]
    #[arg(long)]
    badges: Option<String>,

    /// The kind of battle; no badge counts in link, nor in Emerald's recorded-link and frontier
    #[arg(long)]
    kind: Option<String>,

    /// It is a double battle, even with only two Pokémon left
    #[arg(long)]
    doubles: bool,

    /// Show how each Speed comes about, and which rule separates each pair
    #[arg(long)]
    explain: bool,

    /// Set the modern rules and FireRed's side by side
    #[arg(long)]
    compare: bool,

    /// Show what the first Pokémon, or the Nth, needs to outspeed each opponent
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    outspeed: Option<u32>,

    /// Follow this many turns, in each of which everyone repeats its move
    #[arg(long, value_name = "N")]
    turns: Option<u32>,

    /// Trick Room is up
    #[arg(long, help_heading = "Modern rules")]
    trick_room: bool,

    /// Tailwind is behind this side: player or foe
    #[arg(long, value_name = "SIDE", value_delimiter = ',', help_heading = "Modern rules")]
    tailwind: Vec<String>,

    /// A Swamp slows this side
    #[arg(long, value_name = "SIDE", value_delimiter = ',', help_heading = "Modern rules")]
    swamp: Vec<String>,

    /// What starts during a turn: 1:trick-room, 2:tailwind:player, 2:swamp:foe, or 1:slow-start:N for the Nth Pokémon
    #[arg(long, value_name = "TURN:WHAT", requires = "turns", help_heading = "Modern rules")]
    event: Vec<String>,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let (weather, tailwind, swamp) =
            (args::word("weather", &self.weather)?, self.tailwind.clone(), self.swamp.clone());
        Ok(Request {
            rules: args::word("rules", &self.rules)?,
            combatants: each(&self.combatants, |text| combatant(text, context)).at("combatants")?,
            battle: self.doubles.then(|| "double".into()),
            field: Field { weather, trick_room: self.trick_room, tailwind, swamp },
            badges: self.badges.as_deref().unwrap_or("none").parse::<Badges>().at("--badges")?,
            kind: args::word("kind", &self.kind)?,
            turns: self.turns,
            events: each(&self.event, |text| self.event(text)).at("events")?,
            explain: self.explain,
            compare: self.compare,
            outspeed: self.outspeed.map(|nth| self.index(nth)).transpose().at("outspeed")?,
        })
    }

    /// People count the Pokémon from 1, and requests from 0.
    fn index(&self, nth: u32) -> Result<u32> {
        Ok(in_range(nth, 1..=self.combatants.len() as u32)? - 1)
    }

    fn event(&self, text: &str) -> Result<Event> {
        let mut parts = text.splitn(3, ':');
        let (Some(Ok(turn)), Some(start), whom) = (parts.next().map(str::parse), parts.next(), parts.next()) else {
            return Err(Error::new(format!("cannot read {:?}; write it like 2:tailwind:player", shortened(text))));
        };
        let combatant = whom.and_then(|whom| whom.parse().ok()).map(|nth| self.index(nth)).transpose()?;
        Ok(Event { turn, start: start.into(), side: whom.filter(|_| combatant.is_none()).map(Into::into), combatant })
    }
}

/// Before a colon stands a file or a trainer, and after it the name of one of their Pokémon.
fn combatant(text: &str, context: &Context) -> Result<Combatant> {
    let Some((source, rest)) = text.rsplit_once(':') else { return Combatant::from_words(text, None, context) };
    let (name, words) = rest.trim_start().split_once([' ', ',']).unwrap_or((rest, ""));
    Combatant::from_words(words, Some(&args::pokemon(&format!("{source}:{name}"), context)?), context)
}
