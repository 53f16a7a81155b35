//! One table of values and preferences.

use super::menu::Menu;
use super::schedule::Pace;

/// What one decision teaches one table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson {
    pub row: u32,
    pub column: u16,
    /// What followed, less the value foretold.
    pub error: f32,
    /// How far to move the preference for the choice made.
    pub push: f32,
}

/// Views that hash to one row share it. That costs a little accuracy, which other tables make up for.
#[derive(Debug)]
pub(super) struct Table {
    cells: Vec<f32>,
    /// For each cell, the sum and the count of a round's lessons.
    pending: Vec<(f32, f32)>,
    width: u32,
    row_bits: u32,
}

impl Table {
    const CELL_BYTES: u64 = 12;

    /// A table with as many rows as `decisions` can fill, within `bytes`.
    pub fn new(width: usize, decisions: u64, bytes: u64) -> Self {
        let rows = (decisions / 128).min(bytes / Self::CELL_BYTES / width as u64).clamp(64, 1 << 17);
        let (row_bits, cells) = (rows.ilog2(), width << rows.ilog2());
        Self { cells: vec![0.0; cells], pending: vec![(0.0, 0.0); cells], width: width as u32, row_bits }
    }

    #[inline]
    pub fn row(&self, view: u64) -> u32 {
        (view >> (64 - self.row_bits)) as u32 * self.width
    }

    #[inline]
    pub fn cells(&self, row: u32) -> &[f32] {
        &self.cells[row as usize..][..self.width as usize]
    }

    /// Moves each cell by the mean of its lessons, and less far if they are few. Values go at the first pace.
    pub fn update<I: Iterator<Item = Lesson>>(&mut self, lessons: impl Fn() -> I, paces: [Pace; 2]) {
        let cells =
            |lesson: &Lesson| [Menu::VALUE, lesson.column].map(|column| lesson.row as usize + usize::from(column));
        lessons().for_each(|lesson| {
            for (cell, amount) in cells(&lesson).into_iter().zip([lesson.error, lesson.push]) {
                self.pending[cell] = (self.pending[cell].0 + amount, self.pending[cell].1 + 1.0);
            }
        });
        lessons().for_each(|lesson| {
            for (cell, pace) in cells(&lesson).into_iter().zip(paces) {
                let (sum, count) = std::mem::take(&mut self.pending[cell]);
                self.cells[cell] += pace.rate * sum / (count + pace.doubt);
            }
        });
    }
}
