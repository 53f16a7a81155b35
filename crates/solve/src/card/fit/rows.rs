//! Finding the rows that would spare a block the most regret.

use std::cmp::Reverse;

use super::cases::Case;
use super::vocabulary::{PRESSES, Vocabulary};
use super::{group, length};
use crate::card::{Card, Occasion, Press, Row, Scene, Sign, State, Subject};
use crate::{Fight, Seen};

/// The most signs that a new row is given.
const SIGNS: usize = 2;
/// A sign about someone who is not out must gain this many times more, as the player has to remember it.
const BENCH_PRICE: f32 = 2.5;
/// The presses of a group that are given a closer look.
const SHORTLIST: usize = 3;

/// A row, where it would go, and the regret that it would spare, less the price of its length.
#[derive(Clone, Debug)]
pub(super) struct Insertion {
    pub place: usize,
    pub row: Row,
    pub gain: f32,
}

/// The cases of one block, and what its rows may be made of.
pub(super) struct Drafter<'a> {
    pub fight: &'a Fight<'a>,
    pub vocabulary: &'a Vocabulary,
    pub block: usize,
    pub cases: Vec<&'a Case>,
    /// The regret that a unit of length must spare.
    pub price: f32,
    /// What it costs just to differ from the plan.
    pub dissent: f32,
}

/// A case as a card answers it.
struct Answered<'a> {
    case: &'a Case,
    occasion: Occasion,
    who: u8,
    /// The place of the row that it follows.
    place: usize,
    /// What each press would gain over that; 0 if it is not on offer.
    gains: [f32; PRESSES],
}

impl Drafter<'_> {
    fn scene<'a>(&'a self, card: &Card, case: &'a Case) -> Scene<'a> {
        Scene::new(Seen::new(self.fight, &case.battle), &card.blocks)
    }

    /// The block written afresh, row by row, while one is worth its price. Returns the cases looked at.
    pub fn rewrite(&self, card: &mut Card, most_rows: usize) -> usize {
        card.blocks[self.block].rows.clear();
        let mut steps = 1;
        while steps < 2 * most_rows && card.blocks[self.block].rows.len() < most_rows {
            let Some(best) = self.insertions(card).into_iter().next().filter(|best| best.gain > 0.0) else { break };
            card.blocks[self.block].rows.insert(best.place, best.row);
            self.drop_unused(card);
            steps += 1;
        }
        steps * self.cases.len()
    }

    /// Drops the rows that no case follows.
    pub fn drop_unused(&self, card: &mut Card) {
        let mut is_used = vec![false; card.blocks[self.block].rows.len()];
        for case in &self.cases {
            let place = card.decide(&self.scene(card, case), &case.choices).0;
            is_used.get_mut(place).into_iter().for_each(|used| *used = true);
        }
        let mut is_used = is_used.into_iter();
        card.blocks[self.block].rows.retain(|_| is_used.next() == Some(true));
    }

    /// The most promising new rows for each occasion and each Pokémon, best first.
    pub fn insertions(&self, card: &Card) -> Vec<Insertion> {
        let answer = |&case| {
            let scene = self.scene(card, case);
            let (place, choice) = card.decide(&scene, &case.choices);
            let regret =
                case.regret(case.choices.iter().position(|&listed| listed == choice).unwrap_or(0), self.dissent);
            let mut gains = [0.0; PRESSES];
            for &(press, its) in &case.presses {
                gains[usize::from(press)] = regret - case.regret(its.into(), self.dissent);
            }
            Answered { case, occasion: scene.occasion, who: scene.who, place, gains }
        };
        let answered = Vec::from_iter(self.cases.iter().map(answer));
        let mut latest_first = Vec::from_iter(&answered);
        latest_first.sort_by_key(|one| Reverse(one.place));

        let mut found = Vec::new();
        for occasion in [Occasion::Offer, Occasion::Turn, Occasion::Replacement] {
            let party = if occasion == Occasion::Turn { self.vocabulary.presses.len() as u8 } else { 0 };
            for who in (0..party).map(Some).chain([None]) {
                let is_in = |one: &&Answered<'_>| one.occasion == occasion && who.is_none_or(|who| who == one.who);
                let cases = Vec::from_iter(latest_first.iter().copied().filter(is_in));
                if !cases.is_empty() {
                    let blank = Row { occasion, who, signs: Default::default(), press: Press::Stay };
                    found.extend(self.in_group(&card.blocks[self.block].rows, &blank, &cases));
                }
            }
        }
        found.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        found
    }

    /// The best rows like `blank`, each with a press of its own. A row takes over the cases of all rows after it, so
    /// the places are tried from the last.
    fn in_group(&self, rows: &[Row], blank: &Row, cases: &[&Answered<'_>]) -> Vec<Insertion> {
        let presses = &self.vocabulary.presses[usize::from(blank.who.unwrap_or(0))];
        let usable =
            presses.iter().take_while(|press| blank.who.is_some() || !matches!(press, Press::Move(..))).count();
        let places = rows.partition_point(|row| group(row) < group(blank))
            ..=rows.partition_point(|row| group(row) <= group(blank));
        let (mut total, mut by_sign) = ([0.0; PRESSES], vec![[0.0; PRESSES]; self.vocabulary.signs.len()]);
        let (mut is_met, mut best) = (vec![false; by_sign.len()], vec![(f32::MIN, 0, None); usable]);
        let mut rest = cases.iter().peekable();
        for place in places.rev() {
            while let Some(one) = rest.next_if(|one| one.place >= place) {
                add(&mut total, &one.gains);
                for &sign in &one.case.signs {
                    add(&mut by_sign[usize::from(sign)], &one.gains);
                    is_met[usize::from(sign)] = true;
                }
            }
            let met = Vec::from_iter((0..by_sign.len()).filter(|&sign| is_met[sign]));
            for (press, best) in best.iter_mut().enumerate() {
                let split = self.best_split(blank, total[press], met.iter().map(|&sign| (sign, by_sign[sign][press])));
                if split.0 > best.0 {
                    *best = (split.0, place, split.1);
                }
            }
        }
        let mut shortlist = Vec::from_iter(best.into_iter().enumerate().filter(|entry| entry.1.0 > 0.0));
        shortlist.sort_by(|one, other| other.1.0.total_cmp(&one.1.0));
        let finished = |(press, (_, place, first)): (usize, (f32, usize, Option<Split>))| {
            let taken = cases.iter().take_while(|one| one.place >= place).map(|one| (one.case, one.gains[press]));
            let (row, gain) = self.narrowed(Row { press: presses[press], ..blank.clone() }, first, taken.collect());
            Insertion { place, gain: gain - self.price * length(&row) as f32, row }
        };
        shortlist.into_iter().take(SHORTLIST).map(finished).collect()
    }

    /// Adds a sign to a row, and then others while they pay. Returns it with what it gains.
    fn narrowed(&self, mut row: Row, mut next: Option<Split>, mut cases: Vec<(&Case, f32)>) -> (Row, f32) {
        let total = |cases: &[(&Case, f32)]| cases.iter().map(|entry| entry.1).sum();
        while let Some(Split { sign, negated }) = next.take() {
            cases.retain(|entry| entry.0.signs.binary_search(&(sign as u16)).is_ok() != negated);
            row.signs.push(Sign { negated, ..self.sign_for(&row, sign) });
            if row.signs.len() < SIGNS {
                let mut by_sign = vec![0.0; self.vocabulary.signs.len()];
                for (case, gain) in &cases {
                    case.signs.iter().for_each(|&sign| by_sign[usize::from(sign)] += gain);
                }
                let met = by_sign.into_iter().enumerate().filter(|entry| entry.1 != 0.0);
                next = self.best_split(&row, total(&cases), met).1;
            }
        }
        (row, total(&cases))
    }

    /// The most that a row gains with one more sign or none, given what it gains in all and where each sign holds.
    fn best_split(&self, row: &Row, total: f32, by_sign: impl Iterator<Item = (usize, f32)>) -> (f32, Option<Split>) {
        let mut best = (total, None);
        for (sign, gain) in by_sign {
            let (gain, negated) = if gain >= total - gain { (gain, false) } else { (total - gain, true) };
            if gain > best.0 {
                let Sign { subject, state, .. } = self.sign_for(row, sign);
                let is_benched = matches!(subject, Subject::Member(_)) && !matches!(state, State::Out | State::Fainted);
                let gain = gain - self.price * if is_benched { BENCH_PRICE } else { 1.0 };
                // Sums of the same cases may differ in their last bits.
                if gain > best.0 + 1e-3 * self.price {
                    best = (gain, Some(Split { sign, negated }));
                }
            }
        }
        best
    }

    /// A sign of the vocabulary as a row would put it.
    fn sign_for(&self, row: &Row, place: usize) -> Sign {
        let sign = self.vocabulary.signs[place];
        let is_own =
            row.who.map(Subject::Member) == Some(sign.subject) && !matches!(sign.state, State::Out | State::Fainted);
        if is_own { Sign { subject: Subject::Own, ..sign } } else { sign }
    }
}

/// A sign of the vocabulary, or its opposite.
#[derive(Clone, Copy, Debug)]
struct Split {
    sign: usize,
    negated: bool,
}

#[inline]
fn add(sums: &mut [f32; PRESSES], gains: &[f32; PRESSES]) {
    sums.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += gain);
}
