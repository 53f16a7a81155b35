//! Sorts the lines of a paste into sets.
//!
//! A set runs from its heading to the next, as blank lines cannot be trusted: chats drop them, and mail doubles them.
//! So no line that might be a heading is passed over in silence, or its moves would go to the set above.

use lockon_dex::Dex;

use super::line::{self, Aside, Line};
use super::set::{Field, Set};
use super::{MAX_LINES, MAX_SETS, heading, packed};
use crate::text::shortened;
use crate::words::Description;
use crate::{Result, Unreadable, decline};

/// The longest line, in characters, unless it is a packed team.
const LINE_LENGTH: usize = 500;
/// The most lines of other text above the first set.
const TITLE_LINES: usize = 50;
/// The most comments: enough to comment out every box.
const MAX_ASIDES: usize = 5_000;

/// The sets of a text, and what there is to say about the rest.
#[derive(Default)]
pub struct Sets {
    pub sets: Vec<Set>,
    /// How many came before a second team.
    pub first_team: Option<usize>,
    pub warnings: Vec<String>,
}

/// A line with its number.
#[derive(Clone, Copy)]
struct Place<'a>(&'a str, usize);

impl Place<'_> {
    fn fault(self, fault: impl std::fmt::Display) -> Unreadable {
        Unreadable(format!("line {}, {:?}: {fault}", self.1, shortened(self.0)))
    }
}

/// A comment, a section or a banner. What follows shows whether it heads a set.
struct Pending<'a> {
    kind: Aside,
    text: &'a str,
    /// What it says if it is one.
    heading: Option<Description>,
    place: Place<'a>,
    follows_blank: bool,
}

struct Reader<'a> {
    dex: &'a Dex,
    found: Sets,
    /// The lines above the first set.
    title: Vec<Place<'a>>,
    pending: Option<Pending<'a>>,
    follows_blank: bool,
    pieces: usize,
    asides: usize,
}

pub fn read(dex: &Dex, lines: &[String]) -> Result<Sets> {
    let mut reader = Reader {
        dex,
        found: Sets::default(),
        title: Vec::new(),
        pending: None,
        follows_blank: true,
        pieces: 0,
        asides: 0,
    };
    for (text, number) in lines.iter().zip(1..) {
        if reader.found.sets.len() > MAX_SETS {
            break;
        }
        reader.take(Place(text, number))?;
        reader.follows_blank = text.is_empty();
    }
    reader.settle(None)?;
    reader.finish()
}

impl<'a> Reader<'a> {
    fn take(&mut self, place: Place<'a>) -> Result<()> {
        let (dex, text) = (self.dex, place.0);
        if packed::is_packed(text) {
            self.settle(None)?;
            let packed = packed::read(dex, text, MAX_SETS + 1).map_err(|fault| place.fault(fault))?;
            if packed.is_team {
                self.end_team();
            }
            self.found.sets.extend(packed.sets);
            return Ok(());
        } else if text.chars().count() > LINE_LENGTH {
            return Err(place.fault(format!("the line is longer than the limit of {LINE_LENGTH} characters")));
        }
        for (index, piece) in line::pieces(dex, text).into_iter().enumerate() {
            self.pieces += 1;
            if self.pieces > MAX_LINES {
                decline!("this paste has more than the limit of {MAX_LINES} lines and labels");
            }
            match Line::read(dex, piece) {
                Line::Nothing => {}
                Line::Aside(kind, text) => self.aside(kind, text, place)?,
                Line::Heading(Err(_)) | Line::Unknown if index == 0 && self.may_be_title(text) => {
                    self.title.push(place);
                    break;
                }
                Line::Heading(said) => {
                    self.settle(said.as_ref().ok())?;
                    self.start(said, place)?;
                }
                Line::Detail(field, value) => self.detail(field, value, place)?,
                Line::Unknown => return Err(place.fault(line::diagnose(dex, piece))),
            }
        }
        Ok(())
    }

    fn may_be_title(&self, text: &str) -> bool {
        let is_above_sets = self.found.sets.is_empty() && self.title.len() < TITLE_LINES;
        // `Squirtle run` is a title, and `Squirtle 14 tackel` a set with a slip.
        let has_figure = text.contains(|c: char| c.is_ascii_digit() || c == '(');
        is_above_sets && !heading::is_nearly(self.dex, text) && !(has_figure && heading::read(self.dex, text).is_some())
    }

    fn start(&mut self, said: Result<Description>, place: Place) -> Result<()> {
        let set = said.and_then(|said| Set::new(self.dex, said)).map_err(|fault| place.fault(fault))?;
        self.found.sets.push(set);
        Ok(())
    }

    fn end_team(&mut self) {
        let Sets { sets, first_team, .. } = &mut self.found;
        *first_team = first_team.or((!sets.is_empty()).then_some(sets.len()));
    }

    fn aside(&mut self, kind: Aside, text: &'a str, place: Place<'a>) -> Result<()> {
        self.asides += 1;
        if self.asides > MAX_ASIDES {
            decline!("this paste has more than the limit of {MAX_ASIDES} comments");
        }
        let heading = match (kind, Line::read(self.dex, text)) {
            (_, Line::Heading(said)) => said.ok(),
            (Aside::Comment, Line::Detail(..)) if text.contains([':', '-']) => {
                // A whole set is commented out.
                self.pending.take_if(|above| above.kind == Aside::Comment && above.place.1 + 1 == place.1);
                return Ok(());
            }
            (Aside::Comment | Aside::Section, Line::Nothing) => return Ok(()),
            _ => None,
        };
        self.settle(heading.as_ref())?;
        if kind == Aside::Banner && heading.is_none() {
            self.end_team();
        }
        self.pending = Some(Pending { kind, text, heading, place, follows_blank: self.follows_blank });
        Ok(())
    }

    /// Deals with a pending line that no detail follows. `next` is the heading that does.
    fn settle(&mut self, next: Option<&Description>) -> Result<()> {
        let Some(aside) = self.pending.take() else { return Ok(()) };
        match aside.heading {
            // It names a team after a Pokémon.
            Some(_) if aside.kind == Aside::Banner => self.end_team(),
            Some(said) if next.is_some_and(|next| next.species == said.species) => {}
            Some(said) if aside.kind == Aside::Section => self.start(Ok(said), aside.place)?,
            Some(_) => self.found.warnings.push(aside.place.fault("this was taken for a comment").0),
            None => {}
        }
        Ok(())
    }

    /// Deals with a pending line that a detail follows.
    fn open(&mut self, aside: Pending) -> Result<()> {
        let is_in_block = aside.kind == Aside::Comment && !aside.follows_blank;
        let above_lacks_moves = self.found.sets.last().is_some_and(|set| set.said.moves.is_empty());
        let is_name = || heading::is_one_name(aside.text) && !above_lacks_moves;
        match aside.heading {
            Some(_) if is_in_block && above_lacks_moves => {
                Err(aside.place.fault("this could be a comment or the start of a set; remove it, or its mark"))
            }
            Some(said) => self.start(Ok(said), aside.place),
            None if !is_in_block || is_name() || heading::is_nearly(self.dex, aside.text) => {
                let fault = self.fault_in(aside.text);
                Err(aside.place.fault(format!("a set seems to start here, but: {fault}")))
            }
            None => Ok(()),
        }
    }

    fn detail(&mut self, field: Field, value: &str, place: Place) -> Result<()> {
        if let Some(aside) = self.pending.take() {
            self.open(aside)?;
        }
        let Some(set) = self.found.sets.last_mut() else {
            // What stood above was a heading after all.
            return Err(self.no_heading().unwrap_or_else(|| place.fault("a set must start with its species")));
        };
        if self.follows_blank && field == Field::Nickname && place.0.ends_with(value) && !set.said.moves.is_empty() {
            return Err(place.fault("a set must start with its species"));
        }
        set.take(self.dex, field, value).map_err(|fault| match fault.0.ends_with("keep one") && self.follows_blank {
            true => place.fault(format!("{fault}, or put the next species above this line")),
            false => place.fault(fault),
        })
    }

    /// Why a line is no heading.
    fn fault_in(&self, text: &str) -> Unreadable {
        heading::read(self.dex, text).and_then(Result::err).unwrap_or_else(|| line::diagnose(self.dex, text))
    }

    fn no_heading(&self) -> Option<Unreadable> {
        self.title.last().map(|place| place.fault(self.fault_in(place.0)))
    }

    fn finish(mut self) -> Result<Sets> {
        if self.found.sets.is_empty() {
            self.no_heading().map_or(Ok(()), Err)?;
            decline!("there are no Pokémon here; give a save, or a paste as Showdown exports it");
        }
        let is_doubtful = |text| heading::mentions_species(self.dex, text) || heading::is_one_name(text);
        let doubtful = self.title.iter().filter(|place| is_doubtful(place.0));
        self.found.warnings.extend(doubtful.map(|place| place.fault("this was taken for a title").0));
        Ok(self.found)
    }
}
