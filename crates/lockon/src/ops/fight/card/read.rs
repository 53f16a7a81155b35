//! Reading a card that a player has edited.

use lockon_battle::{BagEffect, Battle, Setting, Side, Slots};
use lockon_calc::search::BarColour;
use lockon_dex::{Item, names};
use lockon_solve::card::{Block, Card, Occasion, Press, Row, Sign, State, Subject, Target, lookalikes};
use serde_json::json;

use super::FORMAT;
use super::words::{ANYONE, OCCASIONS, Words, gist};
use crate::limits::{CARD_BYTES, CARD_ROWS};
use crate::text::shortened;
use crate::{Error, Result};

/// The lines that say something, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    lines.map(|(number, line)| (number, line.split('#').next().unwrap_or("").trim())).filter(|line| !line.1.is_empty())
}

/// The card that a text states, for the fight that goes on from `start`.
pub(in crate::ops::fight) fn read(setting: &Setting<'_>, start: &Battle, text: &str) -> Result<Card> {
    if text.len() > CARD_BYTES {
        return Err(Error::new(format!("this is larger than the limit of {CARD_BYTES} bytes")));
    }
    let at = |number: usize| move |problem: String| Error::new(format!("line {number}: {problem}"));
    let mut lines = lines(text);
    let (number, first) = lines.next().unwrap_or((1, ""));
    check_format(first).map_err(at(number))?;
    let mut reader = Reader {
        spellings: [Words::new(setting), Words::by_species(setting)],
        start,
        card: Card::default(),
        headings: Vec::new(),
        rows: 0,
    };
    for (number, line) in lines {
        reader.line(line).map_err(at(number))?;
    }
    Ok(reader.card)
}

fn check_format(line: &str) -> Result<(), String> {
    let version = line.strip_prefix(FORMAT.name).and_then(|rest| rest.trim().parse::<u64>().ok());
    let version =
        version.ok_or_else(|| format!("a card begins with the line \"{} {}\"", FORMAT.name, FORMAT.version))?;
    FORMAT.open(json!({"format": FORMAT.name, "version": version})).map(drop).map_err(|fault| fault.to_string())
}

fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text.trim()))
}

/// A phrase without its first word, if that is one of these.
fn after<'a>(words: &[&str], phrase: &'a str) -> Option<&'a str> {
    let (first, rest) = phrase.trim().split_once(char::is_whitespace)?;
    words.iter().any(|word| first.eq_ignore_ascii_case(word)).then_some(rest)
}

struct Reader<'a> {
    /// A Pokémon answers to its nickname and to its species.
    spellings: [Words<'a>; 2],
    start: &'a Battle,
    card: Card,
    /// Those so far, by their foes.
    headings: Vec<Option<Slots>>,
    rows: usize,
}

impl Reader<'_> {
    fn words(&self) -> &Words<'_> {
        &self.spellings[0]
    }

    /// The first of some parts that is worded as the phrase is.
    fn find<T: Clone>(&self, phrase: &str, parts: &[T], word: impl Fn(&Words<'_>, T) -> String) -> Option<T> {
        let wanted = gist(phrase);
        let find = |words| parts.iter().find(|&part| gist(&word(words, part.clone())) == wanted).cloned();
        self.spellings.iter().find_map(find)
    }

    fn party(&self) -> Vec<u8> {
        (0..self.words().party.len() as u8).collect()
    }

    fn line(&mut self, line: &str) -> Result<(), String> {
        if after(&["against"], line).is_some() {
            return self.heading(line);
        } else if after(&["lead"], line).is_some() {
            return self.lead(line);
        }
        let Some((when, press)) = line.split_once(':') else {
            return Err(format!("{} has no colon; write a row as WHO, CONDITION: WHAT TO PRESS", quoted(line)));
        };
        self.rows += 1;
        if self.rows > CARD_ROWS {
            return Err(format!("a card has at most {CARD_ROWS} rows"));
        }
        let mut row = self.when(when)?;
        row.press = self.press(press, &row)?;
        match (self.headings.last(), self.card.blocks.last_mut()) {
            (Some(None), _) => self.card.otherwise.push(row),
            (_, Some(block)) => block.rows.push(row),
            _ => return Err(format!("put a heading above this row, such as {:?}", self.words().title(None))),
        }
        Ok(())
    }

    fn heading(&mut self, line: &str) -> Result<(), String> {
        let all = Vec::from_iter(lookalikes(self.words().setting).into_iter().map(Some).chain([None]));
        let Some(foes) = self.find(line, &all, |words, foes| words.title(foes)) else {
            let known = Vec::from_iter(all.iter().flatten().map(|&foes| self.words().foe(foes))).join(", ");
            return Err(format!("{} names no foe of this fight; use one of: {known}, any foe", quoted(line)));
        };
        if self.headings.contains(&foes) {
            return Err(format!("{} stands twice; put its rows together", quoted(line)));
        }
        self.headings.push(foes);
        self.card.blocks.extend(foes.map(|foes| Block { foes, rows: Vec::new() }));
        Ok(())
    }

    fn lead(&mut self, line: &str) -> Result<(), String> {
        let (setting, able) = (self.words().setting, self.start.able(Side::Player));
        let pairs = able.flat_map(|left| able.without(left).map(move |right| vec![left, right]));
        let all: Vec<Vec<u8>> =
            if setting.setup().doubles { pairs.collect() } else { able.map(|slot| vec![slot]).collect() };
        let leads = self.find(line, &all, |words, slots| words.lead(&slots)).ok_or_else(|| {
            let example = self.words().lead(all.first().map_or(&[], |first| first));
            let names = Vec::from_iter(able.map(|slot| self.words().member(slot))).join(", ");
            format!("{} names no lead; write it as {example:?}, from: {names}", quoted(line))
        })?;
        let is_fresh = *self.start == Battle::led_by(setting, &Vec::from_iter(self.out()));
        if !self.card.leads.is_empty() {
            return Err("the lead is named twice; keep one".into());
        } else if is_fresh {
            // A fight under way has its lead already.
            self.card.leads = leads;
        }
        Ok(())
    }

    fn out(&self) -> impl Iterator<Item = u8> {
        self.words().setting.spots().on(Side::Player).map(|spot| self.start[spot].slot)
    }

    /// A row but for its press.
    fn when(&self, text: &str) -> Result<Row, String> {
        let mut row = Row { occasion: Occasion::Turn, who: None, signs: Default::default(), press: Press::Stay };
        for phrase in text.split(',').filter(|phrase| !phrase.trim().is_empty() && gist(phrase) != gist(ANYONE)) {
            let is_repeat = if let Some(entry) = self.find(phrase, &OCCASIONS, |_, entry| entry.1.into()) {
                std::mem::replace(&mut row.occasion, entry.0) != Occasion::Turn
            } else if let Some(slot) = self.find(phrase, &self.party(), |words, slot| words.member(slot).into()) {
                row.who.replace(slot).is_some()
            } else {
                let too_many = |_| format!("a row has at most {} conditions", Row::MOST_SIGNS);
                row.signs.try_push(self.sign(phrase)?).map_err(too_many)?;
                false
            };
            if is_repeat {
                return Err(format!("a row is for one Pokémon and one occasion; give {} its own", quoted(phrase)));
            }
        }
        if row.occasion == Occasion::Offer && row.signs.iter().any(|sign| sign.subject == Subject::Foe) {
            return Err("the foe is not out when a switch is offered; leave out the condition on it".into());
        }
        Ok(row)
    }

    fn sign(&self, phrase: &str) -> Result<Sign, String> {
        let digits = phrase.rsplit(|letter: char| !letter.is_ascii_digit()).find(|run| !run.is_empty());
        let figure = digits.map_or(1, |digits| digits.parse().unwrap_or(u16::MAX));
        let mut all = Vec::new();
        for mut sign in Sign::kinds(self.words().setting) {
            sign.state.figure_mut().into_iter().for_each(|own| *own = figure);
            all.extend([sign, Sign { negated: true, ..sign }]);
        }
        let find = |phrase| self.find(phrase, &all, |words, sign| words.sign(sign));
        let opposite =
            || find(after(&["not", "until", "unless"], phrase)?).map(|sign| Sign { negated: !sign.negated, ..sign });
        let mut sign = find(phrase).or_else(opposite).ok_or_else(|| self.no_such_sign(phrase, &all))?;
        let largest = sign.state.largest_figure();
        if sign.state.figure_mut().is_some() && !(1..=largest).contains(&figure) {
            return Err(format!("the figure in {} must be from 1 to {largest}", quoted(phrase)));
        }
        Ok(sign)
    }

    fn no_such_sign(&self, phrase: &str, all: &[Sign]) -> String {
        let typed = gist(phrase);
        if typed.contains("foe") && typed.contains("hp") && typed.contains(char::is_numeric) {
            let [share, colour] = [State::BarBelow(50), State::Bar(BarColour::Red)]
                .map(|state| self.words().sign(Sign { subject: Subject::Foe, state, negated: false }));
            return format!("the screen never shows the foe's HP in points; write {share:?} or {colour:?}");
        }
        let heads =
            self.words().party.iter().cloned().chain(OCCASIONS.map(|entry| entry.1.into())).chain([ANYONE.into()]);
        let known = heads.chain(all.iter().map(|&sign| self.words().sign(sign)));
        let nearest = known.map(|known| (names::distance(&typed, &gist(&known)), known)).min_by_key(|near| near.0);
        let hint = match nearest.filter(|near| names::is_slip(&typed, near.0)) {
            Some((_, nearest)) => format!("the nearest is {nearest:?}"),
            None => {
                let party = self.words().party.join(", ");
                format!("use one of {party}, or a condition such as \"below 23 HP\" or \"foe asleep\"")
            }
        };
        format!("{} is no party member and no condition; {hint}", quoted(phrase))
    }

    fn press(&self, phrase: &str, row: &Row) -> Result<Press, String> {
        let all = self.presses(row);
        let worded = |occasion| self.find(phrase, &all, |words, press| words.press(press, occasion));
        if let Some(press) = worded(Occasion::Turn).or_else(|| worded(Occasion::Replacement)) {
            return Ok(press);
        }
        let named = after(&["use"], phrase).unwrap_or(phrase).split(" on ").next().unwrap_or("");
        let is_listed = |item| all.iter().any(|press| matches!(*press, Press::Item { item: its, .. } if its == item));
        let dex = self.words().setting.dex();
        if let Some(item) =
            dex.find::<Item>(named).ok().filter(|&item| row.occasion == Occasion::Turn && !is_listed(item))
        {
            return Err(format!("the Bag has no {}; add it to the fight's bag, or drop this row", dex[item].name));
        }
        let known = Vec::from_iter(all.iter().map(|&press| self.words().press(press, row.occasion)));
        let hint = match names::nearest(phrase, known.iter().map(String::as_str)) {
            Some(nearest) => format!("the nearest is {nearest:?}"),
            None if known.is_empty() => "nothing can, so drop it".into(),
            None => format!("use one such as: {}", known[..known.len().min(9)].join(", ")),
        };
        Err(format!("{} cannot be pressed in this row; {hint}", quoted(phrase)))
    }

    /// All that a row could press.
    fn presses(&self, row: &Row) -> Vec<Press> {
        let (setup, party) = (self.words().setting.setup(), self.party());
        let moves =
            |slot: u8| (0..).zip(setup.player[usize::from(slot)].moves).filter(|entry| entry.1.some().is_some());
        let switches = party.iter().filter(|&&slot| row.who != Some(slot)).map(|&slot| Press::Switch(slot));
        if row.occasion != Occasion::Turn {
            return switches.chain((row.occasion == Occasion::Offer).then_some(Press::Stay)).collect();
        }
        let mut all = Vec::new();
        for &target in Target::all(setup.doubles) {
            let users = party.iter().filter(|&&slot| row.who.is_none_or(|who| who == slot));
            all.extend(users.flat_map(|&slot| moves(slot)).map(|(_, used)| Press::Move(used, target)));
        }
        all.extend(switches);
        for &(item, _) in setup.bag.iter().flatten() {
            let Some(effect) = BagEffect::of(item) else { continue };
            let on = |patient, move_slot| Press::Item { item, patient, move_slot };
            if effect.names_move() {
                all.extend(party.iter().flat_map(|&slot| moves(slot).map(move |known| on(Some(slot), Some(known.0)))));
            } else {
                all.push(on(None, None));
                all.extend(party.iter().filter(|_| effect.names_patient()).map(|&slot| on(Some(slot), None)));
            }
        }
        all
    }
}
