//! Every way that a battle can go on, as a few shapes with their HP: exact while a budget holds, and sampled past it.

use std::iter::once_with;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use lockon_chance::{Enumerator, Meter};

use crate::event::Quiet;
use crate::outcomes::{Index, Sink, each_run};
use crate::planning::PartyHp;
use crate::rules::Turn;
use crate::setting::Setting;
use crate::state::{Amendment, Battle, Row, Side, Spread, column_of};

/// The most rows that go through the rules together. It bounds what one stretch can add past a budget.
const BATCH: usize = 256;
/// About so many rows take as long as one path through the rules.
const ROWS_PER_PATH: usize = 32;

/// Distinct battles that differ only in the HP of those who stand on the field, each with its chance.
#[derive(Clone, Debug)]
pub struct Shape {
    /// What they share. It tells who has fainted, and no more of the HP on the field: [`Battle::hp`] panics.
    pub common: Battle,
    rows: Vec<Row>,
}

impl From<Battle> for Shape {
    /// One battle that is certain.
    fn from(battle: Battle) -> Self {
        Self { common: battle, rows: vec![Row::CERTAIN] }
    }
}

impl Shape {
    /// The battles, with their chances.
    pub fn battles(&self) -> impl ExactSizeIterator<Item = (Battle, f64)> {
        self.rows.iter().map(|row| (self.common.with_hp_of(row), row.chance))
    }

    /// The HP of a party slot in each of them, with its chance.
    pub fn hp(&self, side: Side, slot: u8) -> impl Iterator<Item = (u16, f64)> {
        let member = self.common.party(side)[usize::from(slot)];
        self.rows.iter().map(move |row| (member.column().map_or(member.hp, |column| row.hp(column) as u16), row.chance))
    }

    fn rows(&self) -> Rows<'_> {
        Rows { rows: &self.rows, ..Rows::WHOLE }
    }
}

/// The HP with which one path ends, for each battle that took it. Two of them may be equal.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    rows: &'a [Row],
    amendment: Amendment,
    weight: f64,
}

impl Rows<'_> {
    /// Those of one battle that shows its own HP.
    pub const WHOLE: Self = Self { rows: &[Row::CERTAIN], amendment: Amendment::NONE, weight: 1.0 };

    /// The same, reached by this chance.
    #[inline]
    #[must_use]
    pub fn after(self, chance: f64) -> Self {
        Self { weight: self.weight * chance, ..self }
    }

    /// Each one's HP and chance, given what [`Battle::replace_hp`] takes from the battle that they share.
    #[inline]
    pub fn party_hp(self, common: PartyHp) -> impl Iterator<Item = (PartyHp, f64)> {
        let marked: ArrayVec<_, 4> = (0..common.len()).filter_map(|at| Some((at, column_of(common[at])?))).collect();
        self.iter().map(move |row| {
            let mut hp = common;
            marked.iter().for_each(|&(at, column)| hp[at] = row.hp(column) as u16);
            (hp, row.chance)
        })
    }

    #[inline(always)]
    fn iter(self) -> impl ExactSizeIterator<Item = Row> {
        self.rows.iter().map(move |row| Row { chance: row.chance * self.weight, ..self.amendment.apply(row) })
    }

    fn chance(self) -> f64 {
        self.iter().map(|row| row.chance).sum()
    }
}

/// Distinct shapes with distinct rows, in the order first reached.
#[derive(Clone, Debug, Default)]
struct Merged {
    shapes: Vec<Shape>,
    index: Index,
    /// One for each shape, and those left over from before.
    places: Vec<Places>,
    /// Emptied lists of rows, to be used again.
    spare: Vec<Vec<Row>>,
    /// The rows of all of the shapes.
    battles: usize,
}

impl Merged {
    fn add(&mut self, common: &Battle, added: Rows<'_>) {
        let at = self.index.place(common, |at| &self.shapes[at].common);
        if at == self.shapes.len() {
            self.shapes.extend(once_with(|| Shape { common: *common, rows: self.spare.pop().unwrap_or_default() }));
            self.places.resize_with(self.places.len().max(at + 1), Places::default);
        }
        self.battles += self.places[at].merge(&mut self.shapes[at].rows, added.iter());
    }

    fn clear(&mut self) {
        for (shape, places) in self.shapes.iter_mut().zip(&mut self.places).rev() {
            shape.rows.clear();
            places.0.clear();
            self.spare.push(std::mem::take(&mut shape.rows));
        }
        self.shapes.clear();
        self.index.clear();
        self.battles = 0;
    }
}

/// Finds a shape's rows by their cells. Each slot holds a row's place plus 1, or 0.
///
/// Merging is the largest part of listing a turn. Unlike a general hash table, this one is made just large enough for
/// each shape without being allocated again, and grows once for a whole path's rows.
#[derive(Clone, Debug, Default)]
struct Places(Vec<u32>);

impl Places {
    /// Returns how many rows were new.
    #[inline]
    fn merge(&mut self, rows: &mut Vec<Row>, added: impl ExactSizeIterator<Item = Row>) -> usize {
        let (before, most) = (rows.len(), rows.len() + added.len());
        if 2 * most > self.0.len() {
            self.0.clear();
            self.0.resize((6 * most).next_power_of_two(), 0);
            (1..).zip(&*rows).for_each(|(place, row)| *self.slot(rows, row.cells) = place);
        }
        for row in added {
            match self.slot(rows, row.cells) {
                free @ 0 => {
                    rows.push(row);
                    *free = rows.len() as u32;
                }
                &mut place => rows[place as usize - 1].chance += row.chance,
            }
        }
        rows.len() - before
    }

    /// The slot of the row with these cells, or else the one that it is to have.
    #[inline(always)]
    fn slot(&mut self, rows: &[Row], cells: u64) -> &mut u32 {
        let mut at = (cells.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (self.0.len() as u64 - 1).leading_zeros()) as usize;
        while self.0[at].checked_sub(1).is_some_and(|place| rows[place as usize].cells != cells) {
            at = (at + 1) & (self.0.len() - 1);
        }
        &mut self.0[at]
    }
}

/// What takes the paths through one stretch of a turn.
trait Taker {
    /// Takes the end of a path, and says whether to go on.
    fn take(&mut self, common: &mut Battle, rows: Rows<'_>) -> ControlFlow<()>;

    /// See [`Sink::grain`].
    fn grain(&self) -> f64 {
        0.0
    }
}

impl<F: FnMut(&mut Battle, Rows<'_>) -> ControlFlow<()>> Taker for F {
    fn take(&mut self, common: &mut Battle, rows: Rows<'_>) -> ControlFlow<()> {
        self(common, rows)
    }
}

/// Hands a taker whole battles, as shapes of one row.
struct Singly<'a>(&'a mut dyn Taker, &'a Setting<'a>);

impl Sink<f64> for Singly<'_> {
    #[inline]
    fn take(&mut self, battle: &mut Battle, weight: f64) -> ControlFlow<()> {
        let amendment = battle.take_hp_out(self.1.spots());
        self.0.take(battle, Rows { amendment, weight, ..Rows::WHOLE })
    }

    #[inline]
    fn grain(&self) -> f64 {
        self.0.grain()
    }
}

/// Sees what is common to the battles of a path that has come to rest, and their chance.
type Visitor<'a> = &'a mut dyn FnMut(&Battle, f64);

/// Sorts paths into those that go on and those that are at rest, and counts them against the budget.
struct Sorter<'a, 'v> {
    waiting: &'a mut Merged,
    at_rest: &'a mut Merged,
    visitor: Option<Visitor<'v>>,
    meter: &'a mut Meter,
}

impl Sorter<'_, '_> {
    #[inline]
    fn sort(&mut self, common: &Battle, rows: Rows<'_>, is_at_rest: bool) {
        match &mut self.visitor {
            Some(visit) if is_at_rest => visit(common, rows.chance()),
            None if is_at_rest => self.at_rest.add(common, rows),
            _ => self.waiting.add(common, rows),
        }
    }
}

impl Taker for Sorter<'_, '_> {
    fn take(&mut self, common: &mut Battle, rows: Rows<'_>) -> ControlFlow<()> {
        self.sort(common, rows, common.is_at_rest());
        let paths = 1 + rows.rows.len() / ROWS_PER_PATH;
        self.meter.count_several(paths as u64, self.waiting.battles + self.at_rest.battles);
        ControlFlow::Continue(())
    }

    fn grain(&self) -> f64 {
        self.meter.grain()
    }
}

/// Plays one stretch of a turn along every path.
#[derive(Clone, Debug, Default)]
struct Stretch {
    paths: Enumerator,
    spread: Spread,
}

impl Stretch {
    fn play(&mut self, setting: &Setting<'_>, common: &Battle, rows: &[Row], taker: &mut dyn Taker) -> ControlFlow<()> {
        let (Self { paths, spread }, sink) = (self, &mut Singly(taker, setting));
        // Rows that are sampled need draws of their own, and rolls that go on record share no shape.
        if sink.grain() > 0.0 || common.records_damage(setting) {
            return rows.iter().try_for_each(|row| common.with_hp_of(row).each_path(setting, paths, &row.chance, sink));
        }
        each_run(paths, &rows.iter().map(|row| row.chance).sum(), sink, |paths, sink| {
            rows.clone_into(&mut spread.rows);
            let (mut next, mut log) = (*common, Quiet);
            let mut turn = Turn::new(&mut next, setting, paths, &mut log);
            turn.spread = Some(&mut *spread);
            turn.play_to_pause();
            turn.pin_leavers();
            next.forget_unread(setting);
            let amendment = next.take_hp_out(setting.spots());
            sink.0.take(&mut next, Rows { rows: &spread.rows, amendment, weight: paths.weight(&1.0) })
        })
    }
}

/// Works out the outcomes of [`Battle::advance`]. Keep one and reuse it, since it keeps its buffers.
///
/// The rules run once for all the battles of a [`Shape`] and all the rolls of a hit, as far as they treat them alike.
/// Once a budget is spent, unlikely paths no longer branch: each goes on by one draw, so neither work nor memory can
/// multiply.
#[derive(Clone, Debug, Default)]
pub struct Shapes {
    stretch: Stretch,
    /// The shapes that are in mid-turn: those being stepped, and those waiting to be.
    current: Merged,
    waiting: Merged,
    at_rest: Merged,
}

impl Shapes {
    /// One whose samples come from this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { stretch: Stretch { paths: Enumerator::seeded(seed), ..Stretch::default() }, ..Self::default() }
    }

    /// The distinct battles that can come next from these, with chances that sum to theirs. One with an open question
    /// stays as it is, and the rest have had [`Battle::forget_unread`] applied. The meter tells whether it was exact.
    pub fn within(&mut self, meter: &mut Meter, setting: &Setting<'_>, from: &[Shape]) -> &[Shape] {
        self.walk(meter, setting, from, None)
    }

    /// Shows `visit` the [`Shape::common`] and the chance of what [`Shapes::within`] would list for one battle,
    /// unmerged, and keeps none of it.
    pub fn visit(&mut self, meter: &mut Meter, setting: &Setting<'_>, battle: &Battle, visit: Visitor<'_>) {
        self.walk(meter, setting, &[(*battle).into()], Some(visit));
    }

    /// [`Battle::each_next`], but a report is of all the battles that took one path: their [`Shape::common`], and
    /// their HP.
    pub fn each_next(
        &mut self,
        setting: &Setting<'_>,
        battle: &Battle,
        mut report: &mut dyn FnMut(&mut Battle, Rows<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut common = *battle;
        let row = common.take_hp_out(setting.spots()).apply(&Row::CERTAIN);
        self.stretch.play(setting, &common, &[row], &mut report)
    }

    fn walk(&mut self, meter: &mut Meter, setting: &Setting<'_>, from: &[Shape], visitor: Option<Visitor>) -> &[Shape] {
        self.at_rest.clear();
        self.waiting.clear();
        let mut sorter = Sorter { waiting: &mut self.waiting, at_rest: &mut self.at_rest, visitor, meter };
        for shape in from {
            let mut common = shape.common;
            let rows = Rows { amendment: common.take_hp_out(setting.spots()), ..shape.rows() };
            sorter.sort(&common, rows, !common.cursor.asking.is_empty());
        }
        // Those that are behind go first, so that they can catch up and merge with the rest.
        while let Some(earliest) = sorter.waiting.shapes.iter().map(|shape| shape.common.progress()).min() {
            std::mem::swap(&mut self.current, sorter.waiting);
            sorter.waiting.clear();
            for shape in &self.current.shapes {
                if shape.common.progress() > earliest {
                    sorter.waiting.add(&shape.common, shape.rows());
                    continue;
                }
                for rows in shape.rows.chunks(BATCH) {
                    _ = self.stretch.play(setting, &shape.common, rows, &mut sorter);
                }
            }
        }
        &self.at_rest.shapes
    }
}
