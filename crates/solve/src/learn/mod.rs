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
mod tables;

use lockon_battle::{Battle, Choice};
use rayon::prelude::*;

use self::lenses::LENSES;
use self::menu::Menu;
use self::practice::{Schedule, Session};
use self::tables::Table;
use crate::greedy::{Greedy, first_best};
use crate::{Fight, Options, Watch};

/// A round is this many sessions, whatever the number of threads.
const SESSIONS: usize = 16;
/// How strongly the greedy plan's view counts in a preference.
const PRIOR: f32 = 2.0;

pub(crate) fn tune(name: &str, default: f32) -> f32 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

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

    #[inline]
    fn value(&self, rows: &Rows) -> f32 {
        self.tables.iter().zip(rows).map(|(table, &row)| table.get(row, Menu::VALUE)).sum()
    }

    #[inline]
    fn preference(&self, battle: &Battle, rows: &Rows, choice: Choice) -> f32 {
        let column = self.menu.column(choice);
        let learned: f32 = self.tables.iter().zip(rows).map(|(table, &row)| table.get(row, column)).sum();
        learned + PRIOR * self.greedy.appeal(battle, choice)
    }

    pub fn choose(&self, fight: &Fight<'_>, battle: &Battle, choices: &[Choice]) -> Choice {
        let rows = self.rows(fight, battle);
        first_best(choices.iter().map(|&choice| (choice, self.preference(battle, &rows, choice)))).unwrap_or(choices[0])
    }
}

pub(crate) fn learn(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Learned {
    let menu = Menu::new(fight.setting);
    let budget = (options.effort.practice() as f32 * tune("BUDGET", 1.0)) as u64;
    let tables = (0..LENSES).map(|_| Table::new(menu.width(), budget, options.memory / 2 / LENSES as u64)).collect();
    let mut learned = Learned { greedy: Greedy::new(fight), menu, tables };
    let mut sessions: Vec<Session> = (0..SESSIONS as u64).map(|index| Session::new(options, index)).collect();
    let mut schedule = Schedule::new(fight, budget);
    while schedule.done < budget && watch("practising", schedule.done, budget) {
        sessions.par_iter_mut().for_each(|session| session.play_round(fight, &learned, &schedule));
        schedule.review(&sessions);
        learned.tables.par_iter_mut().enumerate().for_each(|(lens, table)| {
            table.update(|| sessions.iter().flat_map(|session| session.lessons(lens)), &schedule);
        });
    }
    learned
}
