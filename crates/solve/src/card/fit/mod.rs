//! Fitting a card to a plan.
//!
//! 1. Questions are collected from the plan's play, and each choice there is priced by its regret (`cases`).
//! 2. Each block is written row by row, always adding the row that spares the most regret (`rows`). A few such
//!    drafts are raced.
//! 3. Regret assumes that the plan takes over afterwards, which it will not. So from there on it only proposes changes,
//!    on questions from the card's own play. They are raced against the card (`race`), beside blind ones (`edits`), and
//!    one is kept if it gains more than the price of its length.
//! 4. The card is put in order for reading (`layout`).

mod cases;
mod edits;
mod layout;
mod race;
mod rows;
mod run;
mod vocabulary;

use rayon::prelude::*;

use self::cases::Case;
use self::race::{Rival, Terms};
use self::rows::Drafter;
use self::run::Arena;
use self::vocabulary::Vocabulary;
use super::{Card, Occasion, Press, Row};
use crate::options::Purpose;
use crate::{Effort, Fight, Options, Plan, Solution, Watch};

const STAGE: &str = "writing the card";
/// The most rows that fitting gives a block.
const MOST_ROWS: usize = 8;
/// What a unit of [`length`] must gain in a race.
const PRICE: f64 = 0.001;
/// Ways to draft rows: what it costs just to differ from the plan, and the regret that a unit of length must spare.
/// The plan's values find simpler play than its own, but they err, and a choice that only puts things off looks free.
/// None of these is best in every fight.
const TEMPERS: [[f32; 2]; 5] = [[0.3, 0.01], [0.02, 0.003], [0.1, 0.002], [0.08, 0.015], [0.5, 0.004]];
/// The new rows that a race tries for each block, in each of two tempers.
const INSERTIONS: usize = 3;
/// A card whose score is this near the plan's is left as soon as a race changes nothing.
const NEAR_ENOUGH: f64 = 0.005;

/// How much is done. Work is counted in turns played.
#[derive(Clone, Copy, Debug)]
struct Budget {
    work: u64,
    /// The work and the battles of one race, at most.
    race: [u64; 2],
    /// The questions from the plan's play, and from the card's before each race.
    questions: [usize; 2],
    /// The first drafts.
    drafts: usize,
    /// The blind changes of each kind in a race.
    edits: usize,
}

impl Budget {
    fn of(effort: Effort) -> Self {
        let (work, race, questions, drafts, edits) = match effort {
            Effort::Quick => (360_000, [48_000, 1_000], [1_200, 300], 3, 5),
            Effort::Normal => (3_000_000, [160_000, 4_000], [4_000, 800], 5, 12),
            Effort::Deep => (12_000_000, [500_000, 12_000], [8_000, 2_000], 5, 20),
        };
        Self { work, race, questions, drafts, edits }
    }
}

/// The parts of a round, each of which has dice of its own.
#[derive(Clone, Copy, Debug)]
enum Stage {
    Questions,
    Edits,
    Race,
    Final,
}

fn first_battle(round: u64, stage: Stage) -> u64 {
    round << 32 | (stage as u64) << 28
}

/// How much there is to read in a row.
fn length(row: &Row) -> usize {
    2 + row.signs.len()
}

/// Fitting keeps a block's rows in the order of this: by occasion, by Pokémon, and those for anyone last.
fn group(row: &Row) -> (Occasion, u8) {
    (row.occasion, row.who.unwrap_or(u8::MAX))
}

impl Card {
    /// A short card that plays as nearly as well as a solution's plan as the effort finds. If the watcher stops the
    /// work, it is the best so far.
    pub fn fit(fight: &Fight<'_>, solution: &Solution, options: &Options, watch: &Watch<'_>) -> Self {
        let effort = if watch(STAGE, 0, 1) { options.effort } else { Effort::Quick };
        let (plan, budget) = (&solution.plan, Budget::of(effort));
        let longest = (3.0 * solution.odds.turns).min(400.0) as u32 + 40;
        let arena = Arena { fight, options, start: fight.starts[plan.start()], longest };
        let mut fitter = Fitter::new(&arena, plan, budget);
        let (mut round, mut idle) = (0, 0);
        while fitter.work + budget.race[0] <= budget.work && watch(STAGE, fitter.work, budget.work) {
            round += 1;
            let (has_changed, score) = fitter.improve(round);
            idle = if has_changed { 0 } else { idle + 1 };
            if idle > if score > arena.score(&solution.odds) - NEAR_ENOUGH { 0 } else { 3 } {
                break;
            }
        }
        let asked = cases::questions(&arena, &fitter.card, 0, budget.questions[0]).0;
        layout::tidy(&arena, &mut fitter.card, &asked);
        fitter.card
    }
}

struct Fitter<'a> {
    arena: &'a Arena<'a>,
    plan: &'a Plan,
    budget: Budget,
    vocabulary: Vocabulary,
    card: Card,
    /// For each block, the cases from the plan's play, and from the card's in the last two rounds.
    planned: Vec<Vec<Case>>,
    recent: [Vec<Vec<Case>>; 2],
    work: u64,
}

impl<'a> Fitter<'a> {
    /// One with a first draft.
    fn new(arena: &'a Arena<'a>, plan: &'a Plan, budget: Budget) -> Self {
        let (card, asked) = (layout::blank(arena), cases::questions(arena, plan, 0, budget.questions[0]));
        let vocabulary = Vocabulary::new(arena, plan, &card, &asked.0);
        let (planned, work) = cases::priced(arena, (plan, &card, &vocabulary), &asked);
        let recent = [(); 2].map(|()| vec![Vec::new(); card.blocks.len()]);
        let mut fitter = Self { arena, plan, budget, vocabulary, card, planned, recent, work };
        let draft = |&temper: &[f32; 2]| {
            let mut card = fitter.card.clone();
            let write = |block| fitter.drafter(block, &[&fitter.planned], temper).rewrite(&mut card, MOST_ROWS);
            let looks: usize = (0..fitter.card.blocks.len()).map(write).sum();
            (card, looks as u64)
        };
        let (drafts, looks): (Vec<Card>, Vec<u64>) = TEMPERS[..budget.drafts].par_iter().map(draft).unzip();
        fitter.work += looks.iter().sum::<u64>();
        fitter.take_best(drafts, 0, budget.race[0] / 2);
        fitter
    }

    /// One for a block's cases in some sets, each of which stands for one battle.
    fn drafter<'b>(&'b self, block: usize, sets: &[&'b Vec<Vec<Case>>], [dissent, price]: [f32; 2]) -> Drafter<'b> {
        let (cases, price) = (sets.iter().flat_map(|set| &set[block]).collect(), price * sets.len() as f32);
        Drafter { fight: self.arena.fight, vocabulary: &self.vocabulary, block, cases, price, dissent }
    }

    /// Races whole cards, and says whether the best of them has taken this one's place.
    fn take_best(&mut self, cards: Vec<Card>, round: u64, budget: u64) -> bool {
        let rivals = cards.into_iter().map(|card| self.rival(card, None)).collect();
        let terms = Terms { first: first_battle(round, Stage::Final), budget, most: self.budget.race[1], doubt: 0.0 };
        let finish = race::race(self.arena, &self.card, rivals, terms);
        self.work += finish.work;
        finish.winners.into_iter().next().map(|best| self.card = best.card).is_some()
    }

    /// Runs one race, and takes the best change to each block. Says whether there was one, and the card's score before.
    fn improve(&mut self, round: u64) -> (bool, f64) {
        let asked =
            cases::questions(self.arena, &self.card, first_battle(round, Stage::Questions), self.budget.questions[1]);
        let (cases, work) = cases::priced(self.arena, (self.plan, &self.card, &self.vocabulary), &asked);
        self.recent.swap(0, 1);
        self.recent[0] = cases;

        let blocks = (0..self.card.blocks.len()).into_par_iter();
        let (proposed, looks): (Vec<_>, Vec<u64>) = blocks.map(|block| self.proposals(block, round)).unzip();
        let mut rivals: Vec<Rival> = Vec::new();
        for rival in proposed.into_iter().flatten().chain(self.blind_changes(round)) {
            if rival.card != self.card && rivals.iter().all(|other| other.card != rival.card) {
                rivals.push(rival);
            }
        }
        let [budget, most] = self.budget.race;
        let terms = Terms { first: first_battle(round, Stage::Race), budget, most, doubt: 0.8 };
        let finish = race::race(self.arena, &self.card, rivals, terms);
        self.work += work + looks.iter().sum::<u64>() + finish.work;

        // Changes that each help may not help together, so they are added one by one and raced again.
        let (mut changed, mut cards) = (Vec::new(), Vec::new());
        for Rival { mut card, block, .. } in finish.winners {
            if !changed.contains(&block) {
                let mut together = cards.last().unwrap_or(&self.card).clone();
                *rows_mut(&mut together, block) = std::mem::take(rows_mut(&mut card, block));
                changed.push(block);
                cards.push(together);
            }
        }
        (!cards.is_empty() && self.take_best(cards, round, budget / 4), finish.score)
    }

    /// The changes to a block that regret suggests, and the work of finding them.
    fn proposals(&self, block: usize, round: u64) -> (Vec<Rival>, u64) {
        let ([latest, earlier], turn) = (&self.recent, round as usize + block);
        let (all, mut cards, mut looks) = ([&self.planned, latest, earlier], Vec::new(), 0);
        for [dissent, price] in [TEMPERS[0], TEMPERS[1]] {
            let drafter = self.drafter(block, &all[1..], [dissent, price / 2.0]);
            for insertion in drafter.insertions(&self.card).into_iter().take(INSERTIONS) {
                let mut card = self.card.clone();
                card.blocks[block].rows.insert(insertion.place, insertion.row);
                drafter.drop_unused(&mut card);
                cards.push(card);
            }
            looks += drafter.cases.len();
        }
        let mut card = self.card.clone();
        self.drafter(block, &all, TEMPERS[0]).drop_unused(&mut card);
        cards.push(card);
        // Some changes pay only together, so now and then a block is written afresh.
        if round == 1 || turn % 2 == 0 {
            let (mut card, sets) = (self.card.clone(), &all[usize::from(turn % 4 == 0 && round > 1)..]);
            looks += self.drafter(block, sets, TEMPERS[turn / 2 % TEMPERS.len()]).rewrite(&mut card, MOST_ROWS);
            cards.push(card);
        }
        cards.retain(|card| card.blocks[block].rows.len() <= MOST_ROWS);
        (cards.into_iter().map(|card| self.rival(card, Some(block))).collect(), looks as u64)
    }

    /// A few small changes of each kind, at random.
    fn blind_changes(&self, round: u64) -> Vec<Rival> {
        let mut kinds: [Vec<(Option<usize>, Vec<Row>)>; 3] = Default::default();
        for (at, block) in self.card.blocks.iter().enumerate() {
            let rows = &block.rows;
            let changes = [edits::cuts(rows), edits::nudges(rows), edits::swaps(rows, &self.vocabulary)];
            for (kind, changes) in kinds.iter_mut().zip(changes) {
                kind.extend(changes.into_iter().map(|rows| (Some(at), rows)));
            }
        }
        let attacks = edits::swaps(&self.card.otherwise, &self.vocabulary).into_iter();
        let attacks = attacks.filter(|rows| rows.iter().all(|row| matches!(row.press, Press::Move(..))));
        kinds[2].extend(attacks.map(|rows| (None, rows)));

        let (mut sampler, mut rivals) =
            (self.arena.options.sampler(Purpose::Card, first_battle(round, Stage::Edits)), Vec::new());
        for mut kind in kinds {
            for _ in 0..self.budget.edits.min(kind.len()) {
                let ((block, rows), mut card) = (kind.swap_remove(sampler.index(kind.len())), self.card.clone());
                *rows_mut(&mut card, block) = rows;
                rivals.push(self.rival(card, block));
            }
        }
        rivals
    }

    fn rival(&self, card: Card, block: Option<usize>) -> Rival {
        let total = |card: &Card| card.blocks.iter().flat_map(|block| &block.rows).map(length).sum::<usize>() as f64;
        let price = PRICE * (total(&card) - total(&self.card));
        Rival::new(card, block, price)
    }
}

/// A block's rows, or those for any foe.
fn rows_mut(card: &mut Card, block: Option<usize>) -> &mut Vec<Row> {
    match block {
        Some(block) => &mut card.blocks[block].rows,
        None => &mut card.otherwise,
    }
}
