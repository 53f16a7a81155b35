//! `lockon bench`. It reads clocks, so it is no request: the library's answers never depend on time.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lockon::{Context, Error, Request, Result};
use lockon_bench::{Parties, battles, expand, playouts, ranges, sweep};
use serde::Serialize;
use serde_json::Value;

use super::output::{Page, Table, grouped};
use super::play::reading;
use super::{Failure, args, files, print, scenario};

const OPS: [&str; 3] = ["matchup", "turn", "fight"];

/// Measure the engine's speed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lockon bench playouts examples/bench-a.txt")]
pub struct Args {
    #[command(subcommand)]
    task: Task,

    /// Work for this long on each thread, in seconds of CPU time
    #[arg(long, global = true, default_value_t = 3.0, value_parser = lockon_bench::seconds)]
    seconds: f64,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Play a trainer's battle over and over, with the game's AI choosing for the foe and the greedy plan for the team
    #[command(after_help = "Example:\n  lockon bench playouts examples/bench-a.txt elite-four-lorelei")]
    Playouts {
        /// A Showdown paste or a save
        team: PathBuf,
        /// The trainer's name or id
        #[arg(default_value = "elite-four-lorelei")]
        trainer: String,
    },

    /// Play link battles in which both sides choose at random
    #[command(after_help = "Example:\n  lockon bench battles examples/bench-a.txt examples/bench-b.txt --threads 2")]
    Battles {
        #[command(flatten)]
        teams: Teams,

        /// Play on this many threads; `per_second` shows the gain
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
        threads: u16,
    },

    /// Work out every outcome of one turn, for each pairing and pair of moves, at full and at half HP
    #[command(after_help = "Example:\n  lockon bench expand examples/bench-a.txt examples/bench-b.txt")]
    Expand(Teams),

    /// Work out the least and the most damage of each attack against each opponent, both ways
    #[command(after_help = "Example:\n  lockon bench ranges examples/bench-a.txt examples/bench-b.txt")]
    Ranges(Teams),

    /// Measure the points that a player loses by reading the foe's bar only to the nearest tenth
    #[command(after_help = "Example:\n  \
        lockon fight misty --team examples/team.txt --effort quick --save-scenario misty-plan.json\n  \
        lockon bench reading misty-plan.json --battles 10")]
    Reading {
        /// A scenario of a fight, or its request in JSON; - for standard input
        fight: PathBuf,

        /// How many battles that player plays
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
        battles: u64,
    },

    /// Ask about every trainer, and fail if an answer takes more than 5 CPU seconds or 1,024 MiB
    #[command(after_help = "Example:\n  lockon bench sweep matchup turn --trainers brock")]
    Sweep {
        /// What to ask
        #[arg(default_values = OPS, value_parser = PossibleValuesParser::new(OPS).try_map(|id| id.parse::<sweep::Op>()))]
        ops: Vec<sweep::Op>,

        /// Only the trainers with these words in their name or place
        #[arg(long, value_name = "WORDS", default_value = "", hide_default_value = true)]
        trainers: String,
    },
}

#[derive(clap::Args)]
struct Teams {
    /// A Showdown paste or a save
    team_a: PathBuf,
    /// Another
    team_b: PathBuf,
}

impl Teams {
    fn read(&self, context: &Context) -> Result<Parties> {
        let read = |path: &PathBuf| -> Result<_> { Ok(args::team(path, context)?.into_rules_party()) };
        Ok(Parties::new(context.dex(), [read(&self.team_a)?, read(&self.team_b)?]))
    }
}

impl Args {
    pub(super) fn run(&self, context: &Context, data: Option<&Path>, json: bool) -> Result<(), Failure> {
        let dex = context.dex();
        match &self.task {
            Task::Sweep { ops, trainers } => {
                let trainers = dex.search_trainers(trainers).map_err(Error::from)?;
                let (mut batch, mut failures) = (Command::new(std::env::current_exe()?), 0);
                batch.arg("batch").args(data.iter().flat_map(|&path| [Path::new("--data"), path]));
                for &op in ops {
                    let figures = sweep::measure(dex, op, &trainers, &mut batch)?;
                    report(&figures, json)?;
                    failures += figures.failed.len();
                }
                match failures {
                    0 => Ok(()),
                    _ => Err(Error::new(format!("{failures} answers failed or passed a limit")).into()),
                }
            }
            Task::Reading { fight, battles } => {
                match scenario::open(fight, context.clone(), data.map(files::read_json).transpose()?)? {
                    (Request::Fight(fight), context, _) => report(&reading::measure(&fight, *battles, &context)?, json),
                    _ => Err(files::about(fight, "this is no request to fight; give one").into()),
                }
            }
            Task::Playouts { team, trainer } => {
                let party = args::team(team, context)?.into_rules_party();
                let trainer = dex.find_trainer(trainer, None).map_err(Error::from)?;
                report(&playouts::measure(dex, party, trainer, self.seconds).map_err(Error::from)?, json)
            }
            Task::Battles { teams, threads } => report(
                &battles::measure(&teams.read(context)?.link_battle(dex).map_err(Error::from)?, self.seconds, *threads),
                json,
            ),
            Task::Ranges(teams) => {
                report(&ranges::measure(dex, &teams.read(context)?.0, self.seconds).map_err(Error::from)?, json)
            }
            Task::Expand(teams) => {
                report(&expand::measure(dex, &teams.read(context)?.0, self.seconds).map_err(Error::from)?, json)
            }
        }
    }
}

fn report(figures: &impl Serialize, json: bool) -> Result<(), Failure> {
    let figures = serde_json::to_value(figures).expect("figures are plain numbers and text");
    if json {
        return print(format!("{figures}\n"));
    }
    let mut table = Table::default().right([1]);
    for (name, figure) in figures.as_object().into_iter().flatten() {
        let figure = match figure {
            Value::String(text) => text.clone(),
            Value::Array(names) if names.is_empty() => "none".into(),
            number => number.as_u64().map_or_else(|| number.to_string(), grouped),
        };
        table.row([name.replace('_', " ").replace("cpu", "CPU"), figure]);
    }
    let mut page = Page::default();
    page.table(&table);
    Ok(page.print()?)
}
