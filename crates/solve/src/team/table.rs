//! How each candidate fares against each foe, one against one.
//!
//! The engine plays the duels, so no rule is repeated, and a status move is seen at work: it is used once or a few
//! times, and then the best attack is.

use lockon_battle::{Aim, Battle, Choice, Outcome, Setting, Setup, Side};
use lockon_chance::Sampler;
use lockon_dex::{Item, Move, Pokemon};

use super::{Candidate, Challenge};
use crate::Goal;
use crate::greedy::first_best;

/// The duels that weigh a move, and an item, whose effect is smaller.
const MOVE_DUELS: u64 = 10;
const ITEM_DUELS: u64 = 24;
const LONGEST: usize = 24;
/// How often a move that opens a duel is used.
const OPENINGS: [usize; 2] = [1, 3];
/// What the best of a few noisy figures gains by luck.
const LUCK: f32 = 0.03;
/// How much a second attack counts, for when the first is out of PP or stopped.
const SECOND_ATTACK: f32 = 0.08;

/// One candidate against each foe of each fight.
#[derive(Clone, Debug)]
pub(super) struct Row {
    /// Each move that it knows or could learn.
    moves: Vec<Move>,
    foes: Vec<Cell>,
}

#[derive(Clone, Debug)]
struct Cell {
    /// By move: its score as an attack, or else what it adds as an opening.
    attacks: Vec<f32>,
    openings: Vec<f32>,
    /// The score with no move, which only a catch has.
    unarmed: f32,
    best: Move,
}

impl Row {
    /// From 0 to about 1 for each foe, with these of its moves.
    pub fn scores(&self, known: impl Fn(Move) -> bool) -> impl Iterator<Item = f32> {
        let places: Vec<usize> = (0..self.moves.len()).filter(|&at| known(self.moves[at])).collect();
        self.foes.iter().map(move |cell| {
            let top_two = |[first, second]: [f32; 2], &at: &usize| match cell.attacks[at] {
                score if score > first => [score, first],
                score => [first, second.max(score)],
            };
            let [first, second] = places.iter().fold([cell.unarmed, 0.0], top_two);
            first + SECOND_ATTACK * second + places.iter().map(|&at| cell.openings[at]).fold(0.0, f32::max)
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

impl Challenge<'_> {
    fn foes(&self) -> impl Iterator<Item = (&Setup, &Pokemon)> {
        self.fights.iter().flat_map(|fight| fight.foe.iter().map(move |foe| (fight, foe)))
    }

    pub(super) fn row(&self, candidate: &Candidate) -> Row {
        let known = candidate.pokemon.moves.into_iter().filter_map(Move::some);
        let moves: Vec<Move> = known.chain(candidate.lessons.iter().map(|lesson| lesson.0)).collect();
        let is_attack = |known: Move| self.dex[known].power > 0 && self.goal != Goal::Catch;
        let cell = |foe| {
            let duel = |moves, openings| self.duel(&candidate.pokemon, moves, openings, foe, MOVE_DUELS);
            let attacks: Vec<f32> =
                moves.iter().map(|&one| if is_attack(one) { duel([one; 2], 0) } else { 0.0 }).collect();
            let best = first_best(moves.iter().copied().zip(&attacks)).unwrap_or(moves[0]);
            let plain = duel([best; 2], 0);
            let opening = |&opener: &Move| {
                let scores =
                    OPENINGS.into_iter().filter(|_| !is_attack(opener)).map(|times| duel([opener, best], times));
                scores.map(|score| score - plain - LUCK).fold(0.0, f32::max)
            };
            let unarmed = if self.goal == Goal::Catch { plain } else { 0.0 };
            Cell { openings: moves.iter().map(opening).collect(), attacks, unarmed, best }
        };
        Row { foes: self.foes().map(cell).collect(), moves }
    }

    /// What each item to hold adds to a candidate's score against each foe.
    pub(super) fn item_gains(&self, candidate: &Candidate, row: &Row) -> Vec<Vec<f32>> {
        let scores = |item| {
            let holder = Pokemon { item, ..candidate.pokemon.clone() };
            self.foes().zip(&row.foes).map(move |(foe, cell)| self.duel(&holder, [cell.best; 2], 0, foe, ITEM_DUELS))
        };
        let bare: Vec<f32> = scores(Item::NONE).collect();
        self.items.iter().map(|entry| scores(entry.0).zip(&bare).map(|(with, bare)| with - bare).collect()).collect()
    }

    /// From 0 to 1: half for the share of the foe's HP that is taken, and half for that of its own which is kept. It
    /// uses the first move so many times, and then the second or, for a catch, a ball.
    fn duel(
        &self,
        own: &Pokemon,
        moves: [Move; 2],
        openings: usize,
        (fight, foe): (&Setup, &Pokemon),
        count: u64,
    ) -> f32 {
        let mut duellist = Pokemon { moves: [Move::NONE; 4], pp: [0; 4], ..own.clone() };
        moves.into_iter().enumerate().for_each(|(slot, known)| duellist.learn(self.dex, slot, known));
        let bag = fight.bag.clone().filter(|_| self.goal == Goal::Catch).unwrap_or_default();
        let ball = bag.iter().find(|entry| entry.0.is_ball()).map(|entry| entry.0);
        let setup = Setup {
            kind: fight.kind,
            ai: fight.ai,
            badges: fight.badges,
            weather: fight.weather,
            terrain: fight.terrain,
            order: fight.order,
            bag: Some(bag),
            ..Setup::new(vec![duellist], vec![foe.clone()])
        };
        let Ok(setting) = Setting::new(self.dex, setup) else { return 0.0 };
        let press = |slot| Choice::Move { slot, aim: None::<Aim> };
        let finish = ball.map_or(press(1), |item| Choice::Item { item, patient: None, move_slot: None });
        let score = |seed| {
            let (mut battle, mut sampler, mut turns) = (Battle::new(&setting), Sampler::new(seed), 0);
            while battle.outcome().is_none() && turns < LONGEST {
                if battle.question().is_some() {
                    let wanted = if turns < openings { press(0) } else { finish };
                    let is_legal = battle.check(&setting, wanted).is_ok();
                    battle.choose_unchecked(&setting, if is_legal { wanted } else { battle.choices(&setting)[0] });
                }
                turns += usize::from(battle.is_turn_start());
                battle.sample(&setting, &mut sampler);
            }
            let left = |side, was: &Pokemon| (f32::from(battle.party(side)[0].hp) / f32::from(was.stats[0])).min(1.0);
            let taken = match ball {
                Some(_) => f32::from(battle.outcome() == Some(Outcome::Caught)),
                None => 1.0 - left(Side::Foe, foe),
            };
            (taken + left(Side::Player, own) * taken.max(0.5)) / 2.0
        };
        (0..count).map(score).sum::<f32>() / count as f32
    }
}
