//! The signs and presses that fitting picks from.

use lockon_battle::{Choice, Setting};

use super::run::{Arena, Run};
use crate::card::{Card, Press, Scene, Sign, State, Subject, Target};
use crate::{Plan, Policy, Seen};

/// Room for four moves at three targets, six switches, the refusal of one, and some items.
pub(super) const PRESSES: usize = 28;
const MOST_ITEMS: usize = PRESSES - 19;
/// The shares of a bar that the eye can judge, beside those at which it changes colour.
pub(super) const SHARES: [u16; 2] = [33, 75];
/// The steps in which a Pokémon's HP is first tried. Races refine it.
const HP_STEPS: u16 = 10;

#[derive(Debug)]
pub(super) struct Vocabulary {
    /// Not negated. Where two do as well, the earlier is easier to read.
    pub signs: Vec<Sign>,
    /// For each party slot. Those that are not moves have the same places for all.
    pub presses: Vec<Vec<Press>>,
}

impl Vocabulary {
    /// With the items that the plan uses at these questions.
    pub fn new(arena: &Arena<'_>, plan: &Plan, card: &Card, asked: &[Run]) -> Self {
        let setup = arena.fight.setting.setup();
        let mut items: Vec<(Press, usize)> = Vec::new();
        for run in asked.iter().filter(|_| setup.bag.as_ref().is_some_and(|bag| !bag.is_empty())) {
            let scene = Scene::new(Seen::new(arena.fight, &run.battle), &card.blocks);
            let choice = plan.choose(scene.seen, &arena.fight.choices(&run.battle));
            let Choice::Item { item, patient, move_slot } = choice else { continue };
            let patient = patient.filter(|&slot| slot != scene.who || move_slot.is_some());
            let press = Press::Item { item, patient, move_slot };
            match items.iter_mut().find(|entry| entry.0 == press) {
                Some(entry) => entry.1 += 1,
                None => items.push((press, 1)),
            }
        }
        items.sort_by_key(|entry| std::cmp::Reverse(entry.1));
        let items = items.iter().take(MOST_ITEMS).map(|entry| entry.0);
        let shared = (0..setup.player.len() as u8).map(Press::Switch).chain([Press::Stay]).chain(items);
        let presses = setup.player.iter().map(|pokemon| {
            let known = pokemon.moves.into_iter().filter_map(|known| known.some());
            let moves = known.flat_map(|used| Target::all(setup.doubles).iter().map(move |&at| Press::Move(used, at)));
            shared.clone().chain(moves).collect()
        });
        Self { signs: signs(arena.fight.setting), presses: presses.collect() }
    }

    /// The places of the signs that hold.
    pub fn holding(&self, scene: &Scene<'_>) -> Vec<u16> {
        (0..).zip(&self.signs).filter(|(_, sign)| sign.holds(scene)).map(|entry| entry.0).collect()
    }

    /// The place of each press that is on offer, and the choice that it means.
    pub fn offered(&self, scene: &Scene<'_>, choices: &[Choice]) -> Vec<(u8, Choice)> {
        let presses = (0..).zip(&self.presses[usize::from(scene.who)]);
        presses.filter_map(|(place, press)| Some((place, press.among(scene, choices)?))).collect()
    }
}

fn signs(setting: &Setting<'_>) -> Vec<Sign> {
    let figures = |kind: Sign| match (kind.subject, kind.state) {
        (Subject::Member(slot), State::HpBelow(_)) => {
            let full = setting.setup().player[usize::from(slot)].stats[0];
            (1..HP_STEPS).map(|step| (full * step / HP_STEPS).max(2)).collect()
        }
        // The player's HP is shown in points, and a figure suits only one Pokémon.
        (Subject::Own, State::HpBelow(_) | State::BarBelow(_) | State::Bar(_)) => Vec::new(),
        (Subject::Member(_), State::Out) if !setting.setup().doubles => Vec::new(),
        (_, State::BarBelow(_)) => SHARES.to_vec(),
        (_, State::Up(..) | State::Down(..)) => vec![1, 2, 3, 4, 6],
        (_, State::FoesFainted(_)) => (1..setting.setup().foe.len() as u16).collect(),
        _ => vec![1],
    };
    let with = |mut sign: Sign, figure| {
        sign.state.figure_mut().into_iter().for_each(|own| *own = figure);
        sign
    };
    let kinds = Sign::kinds(setting).into_iter();
    kinds.flat_map(|kind| figures(kind).into_iter().map(move |figure| with(kind, figure))).collect()
}
