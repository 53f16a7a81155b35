//! Laying answers out for people. Everything printed passes through [`Text`], which disarms control characters.

mod card;
mod figures;
mod json;
mod odds;
mod party;
mod premises;
mod run;
mod table;
mod text;
mod working;

use std::fmt::Write as _;
use std::io::{self, Write};

pub use figures::{bar, grouped, percent, sampled_percent, sampling_note};
pub use json::pretty;
pub use odds::Scale;
pub use party::{label, name, use_names_of};
pub use table::Table;
pub use text::Text;

/// The width of the longest bar of a histogram, in columns.
const HISTOGRAM_WIDTH: usize = 30;

/// What a command prints.
#[derive(Default)]
pub struct Page(String);

impl Page {
    /// One that starts with a blank line, to follow what is already on the screen.
    pub fn continued() -> Self {
        Self("\n".into())
    }

    pub fn line(&mut self, text: impl Into<Text>) {
        writeln!(self.0, "{}", text.into()).expect("a String takes any text");
    }

    /// A blank line, unless the page is empty or ends with one.
    pub fn gap(&mut self) {
        if !matches!(&*self.0, "" | "\n") && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    /// A bold line, after a gap.
    pub fn heading(&mut self, text: impl Into<Text>) {
        self.gap();
        self.line(text.into().bold());
    }

    /// A dim line, for assumptions and hints.
    pub fn note(&mut self, text: impl Into<Text>) {
        self.line(text.into().dim());
    }

    pub fn table(&mut self, table: &Table) {
        table.lines().for_each(|line| self.line(line));
    }

    /// Labelled chances, each with its percentage and a bar. The largest has the full width.
    pub fn histogram<L: Into<Text>>(&mut self, heading: &str, chances: impl IntoIterator<Item = (L, f64)>) {
        let chances: Vec<(L, f64)> = chances.into_iter().collect();
        let largest = chances.iter().map(|row| row.1).fold(f64::MIN_POSITIVE, f64::max);
        let mut table = Table::new([heading, "Chance", ""]).right([0, 1]);
        for (label, chance) in chances {
            table.row([label.into(), percent(chance).into(), bar(chance / largest, HISTOGRAM_WIDTH)]);
        }
        self.table(&table);
    }

    /// Writes the page to standard output, in colour if that is a terminal which wants it.
    pub(super) fn print(&self) -> io::Result<()> {
        anstream::stdout().lock().write_all(self.0.as_bytes())
    }
}

/// Tells the user of something doubtful, on standard error.
pub fn warn(message: &str) {
    tell(Text::from("warning").warning().bold(), message);
}

/// Writes a labelled message of one or more lines to standard error.
pub(super) fn tell(label: Text, message: &str) {
    let lines: Vec<String> = message.lines().map(|line| Text::from(line).to_string()).collect();
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{label}: {}", lines.join("\n  "));
}
