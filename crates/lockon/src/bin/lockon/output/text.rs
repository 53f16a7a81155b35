//! Styled text that is safe to print.

use std::fmt::{self, Display};
use std::ops::Add;

use clap::builder::styling::{AnsiColor, Style};
use lockon::text::is_command;
use unicode_width::UnicodeWidthStr;

/// Part of one line, in styled pieces. Make one from any string, and join pieces with `+`.
#[derive(Clone, Debug, Default)]
pub struct Text(Vec<(Style, String)>);

impl Text {
    /// The columns that it takes in a terminal.
    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, piece)| piece.width()).sum()
    }

    pub fn bold(self) -> Self {
        self.restyled(Style::bold)
    }

    pub fn dim(self) -> Self {
        self.restyled(Style::dimmed)
    }

    /// Green.
    pub fn good(self) -> Self {
        self.coloured(AnsiColor::Green)
    }

    /// Yellow.
    pub fn warning(self) -> Self {
        self.coloured(AnsiColor::Yellow)
    }

    /// Red.
    pub fn bad(self) -> Self {
        self.coloured(AnsiColor::Red)
    }

    /// Cyan.
    pub fn accent(self) -> Self {
        self.coloured(AnsiColor::Cyan)
    }

    fn coloured(self, colour: AnsiColor) -> Self {
        self.restyled(|style| style.fg_color(Some(colour.into())))
    }

    fn restyled(mut self, change: impl Fn(Style) -> Style) -> Self {
        self.0.iter_mut().for_each(|(style, _)| *style = change(*style));
        self
    }
}

impl<S: AsRef<str>> From<S> for Text {
    fn from(text: S) -> Self {
        let mut safe = String::new();
        for character in text.as_ref().chars() {
            if is_command(character) { safe.extend(character.escape_default()) } else { safe.push(character) }
        }
        Self(vec![(Style::new(), safe)])
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(style, piece)| write!(f, "{style}{piece}{style:#}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_shown_and_not_sent() {
        assert_eq!(Text::from("a\x1b[2J\u{9b}\u{202e}\né").to_string(), r"a\u{1b}[2J\u{9b}\u{202e}\né");
    }
}
