//! Learning a plan for a large fight by playing it: an actor and a critic, each a sum over tables.
//!
//! Each table looks at the battle through one lens, such as who is out and roughly how hurt they are (`lenses`).
//! The row that it picks holds a share of the position's value, and a share of each choice's preference. A round
//! plays many battles with the tables frozen, choosing at random by preference. It then moves each value towards what
//! followed, and each preference by how much better its choice did than the value foretold: a natural policy
//! gradient. The finished plan takes the most preferred choice.

mod lenses;
mod menu;
mod practice;
mod schedule;
mod tables;

use lockon_battle::{Battle, Choice};
use rayon::prelude::*;

use self::lenses::LENSES;
use self::menu::Menu;
use self::practice::Session;
use self::schedule::Schedule;
use self::tables::Table;
use crate::greedy::{Greedy, first_best};
use crate::{Fight, Options, Watch};

/// A round is this many sessions, whatever the number of threads.
const SESSIONS: usize = 16;
/// How strongly the greedy plan's view counts in a preference.
const PRIOR: f32 = 2.0;

/// A learned plan.
#[derive(Debug)]
pub(crate) struct Learned {
    greedy: Greedy,
    menu: Menu,
    tables: Vec<Table>,
}

/// The row of each table that a battle picks, as the index of its first cell.
type Rows = [u32; LENSES];

impl Learned {
    #[inline]
    fn rows(&self, fight: &Fight<'_>, battle: &Battle) -> Rows {
        lenses::look(fight, battle).map(|view| self.tables[0].row(view))
    }

    /// Adds the rows up: the position's value, and what has been learned of each choice.
    #[inline]
    fn sum(&self, rows: &Rows, sums: &mut Vec<f32>) {
        sums.clear();
        sums.resize(self.menu.width(), 0.0);
        for (table, &row) in self.tables.iter().zip(rows) {
            sums.iter_mut().zip(table.cells(row)).for_each(|(sum, cell)| *sum += cell);
        }
    }

    #[inline]
    fn preference(&self, battle: &Battle, sums: &[f32], choice: Choice) -> f32 {
        sums[usize::from(self.menu.column(choice))] + PRIOR * self.greedy.appeal(battle, choice)
    }

    pub fn choose(&self, fight: &Fight<'_>, battle: &Battle, choices: &[Choice]) -> Choice {
        let mut sums = Vec::new();
        self.sum(&self.rows(fight, battle), &mut sums);
        first_best(choices.iter().map(|&choice| (choice, self.preference(battle, &sums, choice)))).unwrap_or(choices[0])
    }
}

pub(crate) fn learn(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Learned {
    let menu = Menu::new(fight.setting);
    let budget = options.effort.practice();
    let tables = (0..LENSES).map(|_| Table::new(menu.width(), budget, options.memory / 2 / LENSES as u64)).collect();
    let mut learned = Learned { greedy: Greedy::new(fight), menu, tables };
    let mut sessions: Vec<Session> = (0..SESSIONS as u64).map(|index| Session::new(options, index)).collect();
    let mut schedule = Schedule::new(fight, budget);
    while schedule.done < budget && watch("practising", schedule.done, budget) {
        sessions.par_iter_mut().for_each(|session| session.play_round(fight, &learned, &schedule));
        schedule.review(&sessions);
        let paces = [Schedule::CRITIC, schedule.actor()];
        learned.tables.par_iter_mut().enumerate().for_each(|(lens, table)| {
            table.update(|| sessions.iter().flat_map(|session| session.lessons(lens)), paces);
        });
    }
    learned
}
