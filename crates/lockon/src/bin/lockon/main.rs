//! The command line. It holds no rules: each command builds a request and prints its answer.

mod args;
mod batch;
mod bench;
mod card;
mod commands;
mod files;
mod foe;
mod output;
mod play;
mod progress;
mod scenario;
mod watch;
mod wishes;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use lockon::{Answer, Context, Error, Game, Request, Scenario, schema};
use serde_json::Value;

use self::commands::Question;
use self::output::{Page, Text};

/// The exit code for bad input. Clap exits with 2 for bad usage.
const BAD_INPUT: u8 = 1;
/// The exit code when the answer cannot be written.
const OUTPUT_FAILED: u8 = 3;

/// The real odds and the best play in Pokémon FireRed, LeafGreen and Emerald, by the game's own rules
#[derive(Parser)]
#[command(
    name = "lockon",
    version,
    after_help = "Examples:
  lockon fight misty --team examples/team.txt
  lockon damage \"wartortle 25\" misty:starmie mega-kick
  lockon fight --help"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print the answer as JSON, as `batch` does
    #[arg(long, global = true, help_heading = "Common options")]
    json: bool,

    /// firered, leafgreen or emerald; for some calculators also ruby [default: a save's, or else firered]
    #[arg(long, global = true, help_heading = "Common options")]
    game: Option<String>,

    /// Use a ROM hack's species, moves, trainers and so on; `lockon data` writes such a file
    #[arg(long, global = true, value_name = "FILE", help_heading = "Common options")]
    data: Option<PathBuf>,

    /// Read them from your own FireRed, LeafGreen or Emerald ROM, such as a randomizer's; it is only read
    #[arg(long, global = true, value_name = "FILE", help_heading = "Common options")]
    rom: Option<PathBuf>,

    /// Also save the question, for `lockon run`; or keep a fight of `play`, for `lockon resume`
    #[arg(long, global = true, value_name = "FILE", help_heading = "Common options")]
    save_scenario: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Question(Box<Question>),

    // Listed beside `fight`.
    #[command(display_order = 0)]
    Play(Box<play::Args>),

    #[command(display_order = 0)]
    Resume(play::ResumeArgs),

    #[command(display_order = 0)]
    Watch(Box<watch::Args>),

    /// Answer a saved scenario again
    #[command(after_help = "Example:\n  lockon trainers misty --save-scenario misty.json\n  lockon run misty.json")]
    Run {
        /// A file that --save-scenario wrote, or one request in JSON; - for standard input
        file: PathBuf,
    },

    /// Answer JSON requests from standard input, one a line, in order
    #[command(after_help = "Example:\n  echo '{\"op\": \"trainers\", \"query\": \"misty\"}' | lockon batch")]
    Batch,

    /// Print the game's data as a file for --data: some to edit, or all that a --rom changes
    #[command(after_help = "Examples:\n  lockon data > hack.json\n  lockon data onix rock-tomb brock mt-moon-1f")]
    Data {
        /// The species, moves, attacking types, trainers and areas to write [default: one of each]
        names: Vec<String>,

        /// Write every table
        #[arg(long, conflicts_with = "names")]
        all: bool,
    },

    /// Print the JSON Schema of requests and answers, or of a kind of file
    #[command(after_help = "Example:\n  lockon schema request")]
    Schema {
        /// Without it, requests and answers together
        subject: Option<schema::Subject>,
    },

    Bench(bench::Args),

    /// Print a script that completes lockon's commands in your shell
    #[command(after_help = "Example:\n  lockon completions bash")]
    Completions {
        /// Your shell
        shell: clap_complete::Shell,
    },
}

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| disarmed(&error).exit());
    let failure = match cli.run() {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(failure) => failure,
    };
    output::tell(Text::from("error").bad().bold(), &failure.to_string());
    ExitCode::from(match failure {
        Failure::Input(error) => {
            if cli.json {
                // The exit code reports the bad input whether or not this is heard.
                let _ = writeln!(io::stdout(), "{}", error.to_json());
            }
            BAD_INPUT
        }
        Failure::Output(_) => OUTPUT_FAILED,
    })
}

/// Clap repeats a faulty argument as it is, so it gets them again with their control characters escaped.
fn disarmed(error: &clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| Text::from(argument.to_string_lossy()).to_string());
    Cli::try_parse_from(arguments).err().unwrap_or_else(|| clap::Error::new(error.kind()).with_cmd(&Cli::command()))
}

impl Cli {
    fn run(&self) -> Result<(), Failure> {
        if self.save_scenario.is_some()
            && !matches!(self.command, Command::Question(_) | Command::Run { .. } | Command::Play(_))
        {
            let message = "--save-scenario needs a command that asks one question";
            Self::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        let (mut context, mut data) = (Context::new(), None);
        if let Some(game) = args::word("game", &self.game)? {
            context = context.with_game(game);
        }
        let rom = self.rom.iter().map(|path| (path, files::rom(path)));
        for (path, file) in rom.chain(self.data.iter().map(|path| (path, files::read_json(path)))) {
            let file = file?;
            context = context.with_parsed_data(file.clone()).map_err(|error| files::about(path, error))?;
            data = Some(if data.is_some() { context.changes() } else { file });
        }
        match &self.command {
            Command::Question(question) => self.ask(&question.request(&context)?, context, data),
            Command::Run { file } => {
                let (request, context, data) = scenario::open(file, context, data)?;
                self.ask(&request, context, data)
            }
            Command::Play(_) | Command::Resume(_) if self.json => {
                let message = "play talks to a person; a program can use the ops turn and advise through batch";
                Self::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit()
            }
            Command::Play(play) => play.run(&context, data, self.save_scenario.as_deref()),
            Command::Resume(resume) => resume.run(context, data),
            Command::Watch(watch) => watch.run(&context, data.as_ref(), self.json),
            Command::Batch => batch::run(context),
            Command::Bench(_) if self.rom.is_some() => {
                Err(Error::new("bench takes --data; `lockon data --rom FILE` writes that file").at("--rom").into())
            }
            Command::Bench(bench) => bench.run(&context, self.data.as_deref(), self.json),
            Command::Data { names, all: false } if names.is_empty() && self.rom.is_some() => {
                print(output::pretty(&context.changes()))
            }
            Command::Data { names, all } => {
                let is_hoenn = context.game().is_some_and(Game::is_hoenn);
                let [trainer, area] =
                    if is_hoenn { ["leader-roxanne", "route-101"] } else { ["leader-brock", "route-1"] };
                let samples = ["pikachu", "thunderbolt", "ghost", trainer, area].map(String::from);
                let names = if names.is_empty() { &samples[..] } else { names };
                print(output::pretty(&context.data_file((!all).then_some(names))?))
            }
            Command::Schema { subject } => print(output::pretty(&schema::of(*subject))),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "lockon", &mut script);
                print(script)
            }
        }
    }

    /// Answers a request under `context`, which has `data` applied.
    fn ask(&self, request: &Request, context: Context, data: Option<Value>) -> Result<(), Failure> {
        output::use_names_of(&context);
        let answer = match request {
            Request::Fight(_) | Request::Advise(_) | Request::Prepare(_) => {
                progress::interruptibly(context, |it| request.answer(it))
            }
            _ => progress::with_bar(context, |context| request.answer(context)),
        }?;
        if let Some(path) = &self.save_scenario {
            scenario::write(path, &Scenario::new(request.clone(), data))?;
        }
        if let (Command::Question(question), Answer::Fight(answer)) = (&self.command, &answer)
            && let Question::Fight(fight) = &**question
            && let (Some(path), Some(card)) = (&fight.save_card, &answer.card)
        {
            card::write(path, card)?;
        }
        if self.json {
            return print(answer.to_json() + "\n");
        }
        let mut page = Page::default();
        commands::show(request, &answer, &mut page);
        Ok(page.print()?)
    }
}

fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    Ok(io::stdout().write_all(text.as_ref())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_well_formed() {
        Cli::command().debug_assert();
    }
}
