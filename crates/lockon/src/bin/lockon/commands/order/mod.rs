//! `lockon order`.

mod show;

pub use show::show;

use lockon::At;
use lockon::check::{each, in_range};
use lockon::ops::order::{Combatant, Event, Field, Request, RuleSet};
use lockon::text::shortened;
use lockon::{Badges, Context, Error, Game, Result};

use crate::args::{self, Source};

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

    /// firered, leafgreen, emerald, ruby or modern [default: those of --game]
    #[arg(long)]
    rules: Option<String>,

    /// rain, sun, sandstorm or hail
    #[arg(long)]
    weather: Option<String>,

    /// A count (3 is the first three), names (boulder,thunder) or all; the third raises Speed [default: a save's,
    /// or those that a player holds by the trainer, or none]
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
        let rules: Option<RuleSet> = args::word("rules", &self.rules)?;
        let context =
            rules.and_then(RuleSet::game).map_or_else(|| context.clone(), |game| context.clone().with_game(game));
        let (combatants, known, game) = combatants(&self.combatants, &context).at("combatants")?;
        let (rules, known) = (rules.or(game.map(RuleSet::from)), known.filter(|_| rules != Some(RuleSet::Modern)));
        Ok(Request {
            rules,
            combatants,
            battle: self.doubles.then(|| "double".into()),
            field: Field { weather, trick_room: self.trick_room, tailwind, swamp },
            badges: args::badges(&self.badges)?.or(known).unwrap_or_default(),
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

/// A combatant's argument, as the Pokémon of a file or a trainer that it starts by naming, and the other words.
fn split(text: &str) -> (Option<&str>, &str) {
    let Some((_, rest)) = text.rsplit_once(':') else { return (None, text) };
    let words = rest.trim_start().split_once([' ', ',']).map_or("", |(_, words)| words);
    (Some(text[..text.len() - words.len()].trim_end_matches([' ', ','])), words)
}

/// The combatants, the badges of a save or else of a trainer among them, and the game.
fn combatants(texts: &[String], context: &Context) -> Result<(Vec<Combatant>, Option<Badges>, Option<Game>)> {
    let named: Vec<&str> = texts.iter().filter_map(|text| split(text).0).collect();
    let (sources, ref context) = Source::read_together(&named, context);
    let mut sources = sources.into_iter();
    let parts = each(texts, |text| -> Result<_> {
        let (named, words) = split(text);
        Ok((named.and_then(|_| sources.next()).transpose()?, words))
    })?;
    // The player's are the first and the third.
    let side = |first: usize| parts.iter().skip(first).step_by(2).filter_map(|(source, _)| source.as_ref());
    let met_with =
        side(1).find_map(Source::trainers_badges).filter(|_| side(0).all(|own| own.trainers_badges().is_none()));
    let combatants = each(&parts, |(source, words)| {
        let in_story = met_with.is_some() && Combatant::from_words(words, None, context)?.level.is_none();
        let base = source.as_ref().map(|source| source.pokemon(in_story, context)).transpose()?;
        Combatant::from_words(words, base.as_ref(), context)
    })?;
    Ok((combatants, side(0).find_map(Source::saves_badges).or(met_with), context.game()))
}
