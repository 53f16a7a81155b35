//! Asking the player a question.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use lockon::Error;

use super::{correct, screen};
use crate::Failure;
use crate::output::{Page, Text};

/// The longest line that is read, in bytes.
const LINE_BYTES: u64 = 1_000;

/// What can be typed at any question.
pub enum Command {
    /// Ask for this turn's choice again.
    Again,
    /// A line that [`correct::corrected`] takes.
    Correct(String),
    Help,
    Quit,
    Rethink,
    Save(PathBuf),
    Undo,
}

impl Command {
    fn read(typed: &str) -> Option<Self> {
        let line = typed.to_lowercase();
        let (first, rest) = typed.split_once(char::is_whitespace).unwrap_or((typed, ""));
        Some(match &*line {
            "u" | "undo" => Self::Undo,
            "?" | "help" => Self::Help,
            "quit" | "exit" => Self::Quit,
            "rethink" => Self::Rethink,
            _ if first.eq_ignore_ascii_case("save") => Self::Save(rest.trim().into()),
            _ if correct::is_correction(&line) => Self::Correct(line),
            _ => return None,
        })
    }
}

/// Why a question got no answer.
pub enum Break {
    /// The player gave a command, which may change what there is to ask.
    Command(Command),
    /// The input has ended.
    End,
    Failure(Failure),
}

impl<F: Into<Failure>> From<F> for Break {
    fn from(failure: F) -> Self {
        Self::Failure(failure.into())
    }
}

pub fn complain(error: &Error) -> io::Result<()> {
    let mut page = Page::default();
    page.line(Text::from(format!("  {error}")).warning());
    page.print()
}

/// One line from the player, in lower case, unless it is a command.
pub fn ask(prompt: &str) -> Result<String, Break> {
    loop {
        let line = ask_as_typed(prompt)?;
        match Command::read(&line) {
            Some(Command::Help) => screen::help().print()?,
            Some(command) => return Err(Break::Command(command)),
            None => return Ok(line.to_lowercase()),
        }
    }
}

fn ask_as_typed(prompt: &str) -> Result<String, Break> {
    let (mut out, mut input, mut bytes) = (anstream::stdout(), io::stdin().lock(), Vec::new());
    write!(out, "{} ", (Text::from(prompt) + ">").accent())?;
    out.flush()?;
    let length = (&mut input).take(LINE_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
    let line = String::from_utf8_lossy(&bytes).trim().to_string();
    if length == 0 || !input.is_terminal() {
        writeln!(out, "{}", Text::from(&line))?;
    }
    match length as u64 {
        0 => Err(Break::End),
        LINE_BYTES => Err(Error::new(format!("a line of input is longer than the limit of {LINE_BYTES} bytes")).into()),
        _ => Ok(line),
    }
}
