//! A small neural network over a few cues out of many, trained one example at a time.
//!
//! Every sum is taken in a fixed order with no fused operation, so the weights come out the same on every platform.

use arrayvec::ArrayVec;
use lockon_chance::Sampler;

const WIDTH: usize = 32;
/// The most rows for cues. Outputs have a quarter as many.
const MOST_ROWS: u64 = 1 << 14;
const FEWEST_ROWS: u64 = 1 << 11;
/// A row that is new counts as worn by this many lessons, so that one lesson cannot throw it far.
const DOUBT: f32 = 20.0;
/// How fast the outputs learn, against the hidden units.
const OUTPUT_RATE: f32 = 1.5;
/// The largest weight that an output starts with.
const FIRST_WEIGHT: f32 = 0.2;
/// The slope of a hidden unit below 0, which lets one that is off come back.
const LEAK: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Row([f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, term)| *sum += times * term);
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0_f32; 4];
        for (one, other) in self.0.as_chunks::<4>().0.iter().zip(other.0.as_chunks::<4>().0) {
            (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
        }
        (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
    }
}

/// A name for a row, made of a few small figures. Names that hash alike share a row, which costs a little accuracy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Name(u16);

impl Name {
    #[inline(always)]
    pub fn new<const N: usize>(kind: u8, figures: [u8; N]) -> Self {
        const { assert!(N < 8) };
        let packed =
            figures.into_iter().fold(0, |packed, figure| packed << 8 | u64::from(figure)) << 8 | u64::from(kind);
        Self((packed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 48) as u16)
    }
}

/// What the network is shown: some names, each with a strength.
pub(super) type Cues = ArrayVec<(Name, f32), 160>;

/// Rows that each learn at a pace of their own: fast if they are seldom used, and slowly if often.
#[derive(Clone, Debug)]
struct Layer {
    rows: Vec<Row>,
    /// For each row, the squared lengths of its recent gradients.
    wear: Vec<f32>,
    /// A running mean of one such.
    typical: f32,
}

impl Layer {
    fn new(count: usize, row: impl FnMut() -> Row) -> Self {
        Self { rows: std::iter::repeat_with(row).take(count).collect(), wear: vec![0.0; count], typical: 1.0 }
    }

    #[inline(always)]
    fn index(&self, name: Name) -> usize {
        (usize::from(name.0) * self.rows.len()) >> 16
    }

    #[inline(always)]
    fn row(&self, name: Name) -> &Row {
        &self.rows[self.index(name)]
    }

    /// Moves each named row along `way`, by its own amount.
    #[inline(always)]
    fn nudge(&mut self, rows: impl Iterator<Item = (Name, f32)>, way: &Row, rate: f32) {
        let length = way.dot(way);
        let doubt = DOUBT * self.typical + 1e-12;
        let mut last = 0.0;
        for (name, amount) in rows {
            let index = self.index(name);
            last = amount * amount * length;
            self.wear[index] += last;
            self.rows[index].add(way, rate * amount / (self.wear[index] + doubt).sqrt());
        }
        self.typical += (last - self.typical) / 512.0;
    }

    fn pool(&mut self, other: &mut Self) {
        let rows = self.rows.iter_mut().zip(&mut other.rows);
        for ((one, other), (wear, others)) in rows.zip(self.wear.iter_mut().zip(&mut other.wear)) {
            if wear != others {
                *one = Row(std::array::from_fn(|unit| (one.0[unit] + other.0[unit]) / 2.0));
                *wear = (*wear + *others) / 2.0;
                (*other, *others) = (*one, *wear);
            }
        }
    }
}

/// One hidden layer. An output is named by several rows, whose sum weighs the hidden units.
#[derive(Clone, Debug)]
pub(super) struct Network {
    inputs: Layer,
    outputs: Layer,
}

impl Network {
    /// One of about this many bytes at most, whose every output is 0. A cue that it has never met is without effect.
    pub fn new(bytes: u64, sampler: &mut Sampler) -> Self {
        let rows = (bytes / (size_of::<Row>() as u64 * 4 / 3)).clamp(FEWEST_ROWS, MOST_ROWS) as usize;
        let mut weight =
            |unit| if unit == 0 { 0.0 } else { (sampler.index(2001) as f32 / 1000.0 - 1.0) * FIRST_WEIGHT };
        Self {
            inputs: Layer::new(rows, || Row::ZERO),
            outputs: Layer::new(rows / 4, || Row(std::array::from_fn(&mut weight))),
        }
    }

    /// The hidden units for some cues. The first is always 1, so that each output has a bias.
    #[inline]
    pub fn hidden(&self, cues: &[(Name, f32)]) -> Row {
        let mut sum = Row::ZERO;
        cues.iter().for_each(|&(name, strength)| sum.add(self.inputs.row(name), strength));
        let mut hidden = Row(sum.0.map(|unit| if unit < 0.0 { LEAK * unit } else { unit }));
        hidden.0[0] = 1.0;
        hidden
    }

    #[inline(always)]
    pub fn output(&self, hidden: &Row, names: &[Name]) -> f32 {
        let mut weights = Row::ZERO;
        names.iter().for_each(|&name| weights.add(self.outputs.row(name), 1.0));
        weights.dot(hidden)
    }

    /// Pushes each named output up or down, for the cues that gave `hidden`.
    #[inline]
    pub fn learn<const N: usize>(
        &mut self,
        cues: &[(Name, f32)],
        hidden: &Row,
        pushes: &[([Name; N], f32)],
        rate: f32,
    ) {
        let outputs = || pushes.iter().flat_map(|&(names, push)| names.map(|name| (name, push)));
        let mut back = Row::ZERO;
        outputs().for_each(|(name, push)| back.add(self.outputs.row(name), push));
        back.0.iter_mut().zip(&hidden.0).for_each(|(back, &unit)| *back *= if unit < 0.0 { LEAK } else { 1.0 });
        back.0[0] = 0.0;
        self.outputs.nudge(outputs(), hidden, rate * OUTPUT_RATE);
        self.inputs.nudge(cues.iter().rev().copied(), &back, rate);
    }

    /// Keeps this share of every row's wear, so that learning does not die down.
    pub fn rest(&mut self, kept: f32) {
        self.inputs.wear.iter_mut().chain(&mut self.outputs.wear).for_each(|wear| *wear = *wear * kept + 1e-20);
    }

    /// Makes two that were alike, and have since learned apart, alike again.
    pub fn pool(&mut self, other: &mut Self) {
        self.inputs.pool(&mut other.inputs);
        self.outputs.pool(&mut other.outputs);
    }
}
