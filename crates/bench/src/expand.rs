//! Every outcome of one turn.

use std::hint::black_box;

use lockon_battle::{Battle, Choice, Setting, Shape, Shapes};
use lockon_chance::{Budget, Meter, Sampler};
use lockon_dex::{Dex, Pokemon};
use serde::Serialize;

use super::clock::{Clock, Rate};
use super::link_battle;
use crate::Result;

const HP_PERCENTS: [u32; 2] = [100, 50];

/// What was measured.
#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    rate: Rate,
    /// The distinct turns.
    cases: usize,
    /// The turns worked out, in passes over the cases.
    expansions: u64,
    /// Counted after equal states are merged.
    outcomes: u64,
    /// The groups of outcomes that differ only in HP.
    shapes: u64,
}

/// Works for `seconds` of CPU time.
pub fn measure(dex: &Dex, [one, other]: &[Vec<Pokemon>; 2], seconds: f64) -> Result<Figures> {
    let mut pairings = Vec::new();
    for percent in HP_PERCENTS {
        for (lead, other_lead) in (0..one.len()).flat_map(|lead| (0..other.len()).map(move |other| (lead, other))) {
            let setting = link_battle(dex, [led_by(one, lead, percent), led_by(other, other_lead, percent)])?;
            pairings.push((first_turns(&setting), setting));
        }
    }
    let (mut expander, mut expansions, mut outcomes, mut shapes) = (Shapes::default(), 0, 0, 0);
    let clock = Clock::start();
    clock.repeat_until(seconds, || {
        for (turns, setting) in &pairings {
            for turn in turns.chunks(1) {
                let found = black_box(expander.within(&mut Meter::new(Budget::UNLIMITED), setting, turn));
                outcomes += found.iter().map(|shape| shape.battles().len() as u64).sum::<u64>();
                shapes += found.len() as u64;
                expansions += 1;
            }
        }
    });
    let cases = pairings.iter().map(|pairing| pairing.0.len()).sum();
    Ok(Figures { rate: clock.rate(outcomes, "outcomes"), cases, expansions, outcomes, shapes })
}

/// The party with this member in front, at this share of its HP.
fn led_by(party: &[Pokemon], lead: usize, percent: u32) -> Vec<Pokemon> {
    let mut party = party.to_vec();
    party.swap(0, lead);
    party[0].hp = (u32::from(party[0].hp) * percent / 100).max(1) as u16;
    party
}

/// The first turn, ready to be played, for each pair of moves.
fn first_turns(setting: &Setting) -> Vec<Shape> {
    let mut opening = Battle::new(setting);
    opening.sample(setting, &mut Sampler::new(0));
    let with_each_move = |battle: Battle| {
        let moves = battle.choices(setting).into_iter().filter(|choice| matches!(choice, Choice::Move { .. }));
        moves.map(move |choice| {
            let mut chosen = battle;
            chosen.choose_unchecked(setting, choice);
            chosen
        })
    };
    with_each_move(opening).flat_map(with_each_move).map(Shape::from).collect()
}
