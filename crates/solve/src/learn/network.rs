//! A small neural network over a few cues out of many, trained one example at a time.
//!
//! Every sum is taken in a fixed order with no fused operation, so the weights come out the same on every platform.

use arrayvec::ArrayVec;
use lockon_chance::Sampler;
use wide::f32x4;

/// The hidden units, in fours. So many still fit in the vector registers of any x86-64.
const FOURS: usize = 12;
/// The most rows for cues. Outputs have a quarter as many.
const MOST_ROWS: u64 = 1 << 14;
const FEWEST_ROWS: u64 = 1 << 11;
/// A row that is new counts as worn by this many lessons, so that one lesson cannot throw it far.
const DOUBT: f32 = 25.0;
/// How fast the outputs learn, against the hidden units.
const OUTPUT_RATE: f32 = 1.8;
/// The largest weight that an output starts with.
const FIRST_WEIGHT: f32 = 0.2;
/// The slope of a hidden unit below 0, which lets one that is off come back.
const LEAK: f32x4 = f32x4::splat(0.12);
/// The first hidden unit is always 1, so that each output has a bias.
const BIAS: f32x4 = f32x4::from_array([1.0, 0.0, 0.0, 0.0]);

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Row([f32x4; FOURS]);

impl Row {
    pub const ZERO: Self = Self([f32x4::ZERO; FOURS]);

    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &term)| *sum += term * times);
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        // Several sums need not wait for each other.
        let mut sums = [f32x4::ZERO; 4];
        (0..FOURS).for_each(|four| sums[four % 4] += self.0[four] * other.0[four]);
        let lanes = ((sums[0] + sums[1]) + (sums[2] + sums[3])).to_array();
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
        let (length, way) = (way.dot(way), *way);
        let doubt = DOUBT * self.typical + 1e-12;
        let mut last = 0.0;
        for (name, amount) in rows {
            let index = self.index(name);
            last = amount * amount * length;
            self.wear[index] += last;
            self.rows[index].add(&way, rate * amount / (self.wear[index] + doubt).sqrt());
        }
        self.typical += (last - self.typical) / 512.0;
    }

    fn pool(&mut self, other: &mut Self) {
        let rows = self.rows.iter_mut().zip(&mut other.rows);
        for ((one, other), (wear, others)) in rows.zip(self.wear.iter_mut().zip(&mut other.wear)) {
            if wear != others {
                *one = Row(std::array::from_fn(|four| (one.0[four] + other.0[four]) * 0.5));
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
        let mut weight = |_| (sampler.index(2001) as f32 / 1000.0 - 1.0) * FIRST_WEIGHT;
        let output = || {
            let mut row = Row(std::array::from_fn(|_| f32x4::from_array(std::array::from_fn(&mut weight))));
            row.0[0] *= f32x4::ONE - BIAS;
            row
        };
        Self { inputs: Layer::new(rows, || Row::ZERO), outputs: Layer::new(rows / 4, output) }
    }

    /// The hidden units for some cues.
    #[inline(always)]
    pub fn hidden(&self, cues: &[(Name, f32)]) -> Row {
        let mut sum = Row::ZERO;
        sum.0[0] = BIAS;
        for &(name, strength) in cues {
            sum.add(self.inputs.row(name), strength);
        }
        sum.0.iter_mut().for_each(|four| *four = four.fast_max(*four * LEAK));
        sum
    }

    #[inline(always)]
    pub fn output<const N: usize>(&self, hidden: &Row, names: &[Name; N]) -> f32 {
        let mut weights = *self.outputs.row(names[0]);
        names[1..].iter().for_each(|&name| weights.add(self.outputs.row(name), 1.0));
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
        let outputs = || pushes.iter().flat_map(|(names, push)| names.iter().map(|&name| (name, *push)));
        let mut back = Row::ZERO;
        for (name, push) in outputs() {
            back.add(self.outputs.row(name), push);
        }
        for (back, units) in back.0.iter_mut().zip(&hidden.0) {
            *back *= units.simd_lt(f32x4::ZERO).select(LEAK, f32x4::ONE);
        }
        back.0[0] *= f32x4::ONE - BIAS;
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
