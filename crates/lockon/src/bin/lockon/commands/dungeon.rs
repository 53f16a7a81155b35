//! `lockon dungeon`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use lockon::At;
use lockon::limits::REQUEST_BYTES;
use lockon::ops::dungeon_hit::{Answer, Description, Outcome, Pokemon, Request, Roll, Step, Strike};
use lockon::text;
use lockon::{Context, Error, Fraction, Result};

use crate::args;
use crate::output::{Page, Table, Text, percent};

const HELP: &str = "\
A Pokémon is a species, then after commas any statuses, item, IQ skills, abilities, tactic, side or facing, and
settings such as accuracy=+1, evasion=-2, belly=1.5, hp=20 or at=2/0. A target may be `self`.

Examples:
  lockon dungeon pikachu thunder pidgey
  lockon dungeon pikachu,accuracy=-1 thunder pidgey,detect-band --weather sunny --explain
  lockon dungeon charizard heat-wave oddish diglett,digging zubat,evasion=+2
  lockon dungeon --room examples/dungeon-room.txt heat-wave";

/// Whether a move lands in Mystery Dungeon (Red and Blue Rescue Team), and on whom
#[derive(clap::Args)]
#[command(
    after_help = HELP,
    override_usage = "lockon dungeon [OPTIONS] <ATTACKER> [MOVE] [TARGET]...\n       \
                      lockon dungeon [OPTIONS] --room <FILE> [MOVE] [LETTER]..."
)]
pub struct Args {
    /// The attacker, its move, and its targets in turn. With --room: the move, then any targets' letters
    #[arg(value_name = "WORDS", required_unless_present = "room")]
    words: Vec<String>,

    /// A room drawn as a text map; the move strikes all in its range unless you name targets
    #[arg(long, value_name = "FILE")]
    room: Option<PathBuf>,

    /// A bystander, such as a Lightningrod holder; repeat for more
    #[arg(long, value_name = "POKEMON", conflicts_with = "room")]
    other: Vec<String>,

    /// clear, sunny, sandstorm, cloudy, rain, hail, fog or snow
    #[arg(long)]
    weather: Option<String>,

    /// normal, fixed (a preset room) or boss
    #[arg(long)]
    floor: Option<String>,

    /// The move that Assist, Metronome or Nature Power calls
    #[arg(long, value_name = "MOVE")]
    calls: Option<String>,

    /// The turn of a two-turn move: strike or charge
    #[arg(long)]
    turn: Option<String>,

    /// Whose rules to follow where they differ: game or guide
    #[arg(long)]
    reading: Option<String>,

    /// Also make the rolls once, from this seed
    #[arg(long)]
    seed: Option<u64>,

    /// Walk through the steps
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, _: &Context) -> Result<Request> {
        let mut request = Request {
            room: self.room.as_deref().map(read).transpose().at("room")?,
            calls: self.calls.clone(),
            turn: self.turn.clone(),
            weather: args::word("weather", &self.weather)?,
            floor: self.floor.clone(),
            reading: self.reading.clone(),
            seed: self.seed,
            explain: self.explain,
            ..Request::default()
        };
        let mut words = self.words.iter().cloned();
        if request.room.is_some() {
            request.r#move = words.next();
            request.targets = (words.len() > 0).then(|| words.collect());
        } else {
            request.attacker = words.next().map(Description::Words);
            request.r#move = words.next();
            aim(&mut request, words.collect());
            request.others.extend(self.other.iter().cloned().map(Description::Words));
        }
        Ok(request)
    }
}

/// Makes the first Pokémon the request's `target`, and any more its `others`, all struck in turn.
fn aim(request: &mut Request, pokemon: Vec<String>) {
    let mut targets = Vec::new();
    for words in pokemon {
        if text::same(&words, "self") {
            targets.push("attacker".into());
        } else if request.target.is_none() {
            targets.push("target".into());
            request.target = Some(Description::Words(words));
        } else {
            targets.push(format!("other-{}", request.others.len()));
            request.others.push(Description::Words(words));
        }
    }
    if targets.is_empty() {
        // A stand-in takes the move, unless it is meant for the attacker's own side.
        request.target = Some(Pokemon::default().into());
        targets.push("in-range".into());
    }
    request.targets = Some(targets);
}

fn read(path: &Path) -> Result<String> {
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(REQUEST_BYTES as u64 + 1).read_to_string(&mut text));
    match read {
        Ok(..=REQUEST_BYTES) => Ok(text),
        Ok(_) => Err(Error::new(format!("{path:?} is longer than the limit of {REQUEST_BYTES} bytes"))),
        Err(error) => Err(Error::new(format!("cannot read {path:?}: {error}"))),
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    page.heading(format!("{} uses {}", name(answer, "attacker"), answer.move_name));
    page.gap();
    page.table(&odds(answer));
    if !answer.next_strikes.is_empty() {
        let (all, any) = (chance(&answer.lands_on_all).bold(), chance(&answer.lands_on_any).bold());
        page.gap();
        page.line(Text::from("Every strike lands: ") + all + ". At least one: " + any + ".");
    }
    let notes: Vec<_> = answer.strikes().filter(|strike| strike.working.is_none()).flat_map(|it| &it.notes).collect();
    if !notes.is_empty() {
        page.gap();
        notes.into_iter().for_each(|note| page.line(note));
    }
    for strike in answer.strikes() {
        if let Some(steps) = &strike.working {
            page.heading(format!("Against {}", name(answer, &strike.target)));
            page.table(&working(steps));
        }
    }
}

/// The steps, each named on its first line.
fn working(steps: &[Step]) -> Table {
    let mut table = Table::default();
    for lines in steps.chunk_by(|line, next| line.step == next.step) {
        let mut label = lines[0].step.replace('-', " ");
        for line in lines {
            table.row([Text::from(std::mem::take(&mut label)).dim(), (&line.text).into()]);
        }
    }
    table
}

/// A column's heading, whether it shows, and its cell for a strike.
type Column<'a> = (&'a str, bool, &'a dyn Fn(&Strike) -> Text);

/// A row for each strike. A column that says nothing is left out.
fn odds(answer: &Answer) -> Table {
    let roll = |roll: &Option<Roll>| roll.as_ref().map_or_else(|| Text::from("-").dim(), |roll| chance(&roll.chance));
    let moved = answer.strikes().any(|strike| strike.defender != strike.target);
    let columns: [Column; 6] = [
        ("Target", true, &|strike| name(answer, &strike.target).into()),
        ("Ends up on", moved, &|strike| name(answer, &strike.defender).into()),
        ("First roll", true, &|strike| roll(&strike.first_roll)),
        ("Second roll", true, &|strike| roll(&strike.second_roll)),
        ("Lands", true, &|strike| chance(&strike.lands).bold()),
        ("This time", answer.strike.outcome.is_some(), &|strike| strike.outcome.map(outcome).unwrap_or_default()),
    ];
    let columns: Vec<_> = columns.into_iter().filter(|column| column.1).collect();
    let first_figure = 1 + usize::from(moved);
    let mut table = Table::new(columns.iter().map(|column| column.0)).right(first_figure..first_figure + 3);
    answer.strikes().for_each(|strike| table.row(columns.iter().map(|column| column.2(strike))));
    table
}

fn name<'a>(answer: &'a Answer, who: &'a str) -> &'a str {
    answer.pokemon.iter().find(|pokemon| pokemon.who == who).map_or(who, |pokemon| &pokemon.name)
}

fn chance(chance: &Fraction) -> Text {
    percent(chance.to_f64()).into()
}

fn outcome(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Lands => Text::from("lands").good(),
        Outcome::Miss => Text::from("misses").bad(),
        Outcome::SecondMiss => Text::from("misses the second roll").bad(),
        Outcome::NoEffect => Text::from("no effect").warning(),
        _ => Text::from("fails").bad(),
    }
}
