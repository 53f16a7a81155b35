//! The command line. It holds no rules: each command builds a request and prints its answer.

#[allow(dead_code)]
mod args;
mod batch;
mod commands;
mod files;
mod output;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::commands::Question;
use self::output::{Page, Text};
use crate::{Context, Error, Request};

/// The exit code for bad input. Clap exits with 2 for bad usage.
const BAD_INPUT: u8 = 1;
/// The exit code when the answer cannot be written.
const OUTPUT_FAILED: u8 = 3;

/// The real odds and the best play in Pokémon FireRed and LeafGreen, by the game's own rules
#[derive(Parser)]
#[command(name = "lockon", version, after_help = "Example:\n  lockon trainers misty")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print the answer as JSON, as `batch` does
    #[arg(long, global = true, help_heading = "Common options")]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Question(Box<Question>),

    /// Answer JSON requests from standard input, one a line, in order
    #[command(after_help = "Example:\n  echo '{\"op\": \"trainers\", \"query\": \"misty\"}' | lockon batch")]
    Batch,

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

/// Runs the command that the program's arguments give.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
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

impl Cli {
    fn run(&self) -> Result<(), Failure> {
        let context = Context::new();
        match &self.command {
            Command::Question(question) => self.ask(&question.request(&context)?, context),
            Command::Batch => batch::run(context),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "lockon", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }

    fn ask(&self, request: &Request, context: Context) -> Result<(), Failure> {
        let answer = progress::with_bar(context, |context| request.answer(context))?;
        if self.json {
            return Ok(writeln!(io::stdout(), "{}", answer.to_json())?);
        }
        let mut page = Page::default();
        commands::show(request, &answer, &mut page);
        Ok(page.print()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_well_formed_and_has_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.contains(&format!("lockon {}", command.get_name())), "{} has no example", command.get_name());
        }
    }
}
