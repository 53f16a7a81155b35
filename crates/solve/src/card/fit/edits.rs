//! Small changes to a list of rows.

use super::group;
use super::vocabulary::{SHARES, Vocabulary};
use crate::card::{Occasion, Press, Row, Sign, State};

fn changed(rows: &[Row], change: impl FnOnce(&mut Vec<Row>)) -> Vec<Row> {
    let mut rows = rows.to_vec();
    change(&mut rows);
    rows
}

/// The list without one row, or without one sign.
pub(super) fn cuts(rows: &[Row]) -> Vec<Vec<Row>> {
    let mut cuts = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        cuts.push(changed(rows, |rows| _ = rows.remove(place)));
        cuts.extend((0..row.signs.len()).map(|sign| changed(rows, |rows| _ = rows[place].signs.remove(sign))));
    }
    cuts
}

/// The list with one figure moved, or two rows exchanged.
pub(super) fn nudges(rows: &[Row]) -> Vec<Vec<Row>> {
    let mut nudges = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        for (at, &sign) in row.signs.iter().enumerate() {
            nudges.extend(near(sign).map(|near| changed(rows, |rows| rows[place].signs[at] = near)));
        }
        if place > 0 && group(&rows[place - 1]) == group(row) {
            nudges.push(changed(rows, |rows| rows.swap(place - 1, place)));
        }
    }
    nudges
}

/// The list with another press in one row.
pub(super) fn swaps(rows: &[Row], vocabulary: &Vocabulary) -> Vec<Vec<Row>> {
    let mut swaps = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let suits = |press: &&Press| match **press {
            press if press == row.press => false,
            Press::Switch(slot) => row.who != Some(slot),
            Press::Stay => row.occasion == Occasion::Offer,
            Press::Move(..) => row.who.is_some(),
            Press::Item { .. } => row.occasion == Occasion::Turn,
        };
        let presses = vocabulary.presses[usize::from(row.who.unwrap_or(0))].iter().filter(suits);
        swaps.extend(presses.map(|&press| changed(rows, |rows| rows[place].press = press)));
    }
    swaps
}

fn near(sign: Sign) -> impl Iterator<Item = Sign> {
    let figures = match sign.state {
        State::HpBelow(hp) => {
            [hp / 16 + 1, hp / 5 + 2].iter().flat_map(|step| [hp.saturating_sub(*step), hp + step]).collect()
        }
        State::BarBelow(_) => SHARES.to_vec(),
        State::Up(_, count) | State::Down(_, count) | State::ItemsUsed(count) | State::FoesFainted(count) => {
            vec![count - 1, count + 1]
        }
        _ => Vec::new(),
    };
    figures.into_iter().filter(move |figure| (1..=sign.state.largest_figure()).contains(figure)).filter_map(
        move |figure| {
            let mut near = sign;
            *near.state.figure_mut()? = figure;
            (near != sign).then_some(near)
        },
    )
}
