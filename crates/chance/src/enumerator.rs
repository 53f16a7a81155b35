//! Every outcome of a rule, with its weight.

use crate::{Chance, DRAWS, Draw, Sampler, Summed, Weight, count_below, thin};

/// One answer to a question, and how many draws give it.
#[derive(Clone, Copy, Debug)]
struct Branch {
    answer: u32,
    /// In a fork with no `total`, the place of its weight in the list of shares.
    count: u32,
}

/// A question on the current path. Its branches are `first..end` of the shared list.
#[derive(Clone, Copy, Debug)]
struct Fork {
    first: usize,
    end: usize,
    taken: usize,
    /// 0 for a [`Summed`] rule, and for a question whose answers were sampled.
    total: u32,
}

/// Runs a rule once for each path through its draws, advancing the last open draw like an odometer.
///
/// The rule must ask the same questions whenever it gets the same answers.
#[derive(Clone, Debug)]
pub struct Enumerator<W = f64> {
    forks: Vec<Fork>,
    branches: Vec<Branch>,
    shares: Vec<W>,
    depth: usize,
    /// See [`Enumerator::spare`]. It is also lent to [`Summed`] rules.
    inner: Option<Box<Self>>,
    /// See [`Enumerator::set_grain`].
    grain: f64,
    dice: Sampler,
    /// The answers that are being sampled, with their shares.
    sieve: Vec<(u32, W)>,
}

impl<W> Default for Enumerator<W> {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl<W> Enumerator<W> {
    /// One whose samples, if it is ever given a grain, come from this seed.
    pub fn seeded(seed: u64) -> Self {
        let (forks, branches, shares, sieve) = Default::default();
        Self { forks, branches, shares, depth: 0, inner: None, grain: 0.0, dice: Sampler::new(seed), sieve }
    }
}

impl<W: Weight> Enumerator<W> {
    /// The chance of the path just run, times `base`.
    #[inline]
    pub fn weight(&self, base: &W) -> W {
        self.forks.iter().fold(base.clone(), |weight, fork| match (self.branches[fork.taken].count, fork.total) {
            (share, 0) => weight.times(&self.shares[share as usize]),
            (count, total) => weight.part(count, total),
        })
    }

    /// Runs `rule` along every path, and reports each result with the chance of its path times `base`.
    #[inline]
    pub fn each_path<T>(&mut self, base: &W, mut rule: impl FnMut(&mut Self) -> T, mut report: impl FnMut(T, W)) {
        loop {
            let result = rule(self);
            report(result, self.weight(base));
            if !self.next_path() {
                return;
            }
        }
    }

    /// An idle enumerator, for the paths that go on from the end of the one just run.
    #[inline]
    pub fn spare(&mut self) -> &mut Self {
        Self::ready(&mut self.inner, &mut self.dice)
    }

    #[inline]
    fn ready<'a>(inner: &'a mut Option<Box<Self>>, dice: &mut Sampler) -> &'a mut Self {
        let spare = inner.get_or_insert_with(|| Box::new(Self::seeded(dice.index(1 << 31) as u64)));
        spare.grain = 0.0;
        spare
    }

    /// From the next new question on, samples among the answers whose paths have a chance below `grain`, where the
    /// whole rule has the chance `base`. A grain of 0 keeps every answer.
    ///
    /// It may change between any two paths. The weights still sum to 1, and each result's is right on average.
    #[inline]
    pub fn set_grain(&mut self, grain: f64, base: &W) {
        self.grain = if grain > 0.0 { grain / base.to_f64() } else { 0.0 };
    }

    /// Leaves the rule's other paths untried, and is ready for another rule.
    pub fn abandon(&mut self) {
        self.forks.clear();
        self.branches.clear();
        self.shares.clear();
        self.depth = 0;
    }

    /// Moves on to the next path. After the last it returns false, and is ready for another rule.
    #[inline]
    pub fn next_path(&mut self) -> bool {
        self.depth = 0;
        while let Some(fork) = self.forks.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.end {
                return true;
            }
            if fork.total == 0 {
                self.shares.truncate(self.branches[fork.first].count as usize);
            }
            self.branches.truncate(fork.first);
            self.forks.pop();
        }
        false
    }

    /// The current path's answer to the next question. `list` is called only on the first visit.
    #[inline]
    fn answer(&mut self, list: impl FnOnce(&mut Branches<'_>)) -> u32 {
        if self.depth == self.forks.len() {
            self.open(list);
        }
        self.follow()
    }

    #[inline]
    fn follow(&mut self) -> u32 {
        self.depth += 1;
        self.branches[self.forks[self.depth - 1].taken].answer
    }

    #[inline(never)]
    fn open(&mut self, list: impl FnOnce(&mut Branches<'_>)) {
        let first = self.branches.len();
        list(&mut Branches { all: &mut self.branches, first });
        let total = self.branches[first..].iter().map(|branch| branch.count).sum();
        assert!(total > 0, "a draw has no possible outcome");
        self.forks.push(Fork { first, end: self.branches.len(), taken: first, total });
        if self.grain > 0.0 {
            self.sample_last_fork();
        }
    }

    #[inline(never)]
    fn open_summed(&mut self, rule: &impl Summed) {
        let (first, branches, shares) = (self.branches.len(), &mut self.branches, &mut self.shares);
        rule.odds(Self::ready(&mut self.inner, &mut self.dice), |answer, share| {
            if let Some(known) = branches[first..].iter().find(|branch| branch.answer == answer) {
                shares[known.count as usize].add(&share);
            } else {
                branches.push(Branch { answer, count: shares.len() as u32 });
                shares.push(share);
            }
        });
        assert!(branches.len() > first, "a rule has no possible outcome");
        if branches.len() == first + 1 {
            // What is certain must not be left a rounding error short of 1.
            shares[branches[first].count as usize] = W::one();
        }
        self.forks.push(Fork { first, end: branches.len(), taken: first, total: 0 });
        if self.grain > 0.0 {
            self.sample_last_fork();
        }
    }

    /// Keeps the new question's answers that weigh a grain or more, and a sample of the rest.
    #[cold]
    fn sample_last_fork(&mut self) {
        let Some(Fork { first, total, .. }) = self.forks.pop() else { return };
        let shares_before = if total == 0 { self.branches[first].count as usize } else { self.shares.len() };
        self.sieve.extend(self.branches.drain(first..).map(|Branch { answer, count }| match total {
            0 => (answer, self.shares[count as usize].clone()),
            _ => (answer, W::one().part(count, total)),
        }));
        self.shares.truncate(shares_before);
        let grain = self.grain / self.weight(&W::one()).to_f64();
        thin(&mut self.sieve, |entry| &mut entry.1, [grain; 2], &mut self.dice);
        for (answer, share) in self.sieve.drain(..) {
            self.branches.push(Branch { answer, count: self.shares.len() as u32 });
            self.shares.push(share);
        }
        self.forks.push(Fork { first, end: self.branches.len(), taken: first, total: 0 });
    }
}

/// The branches of the question being opened.
struct Branches<'a> {
    all: &'a mut Vec<Branch>,
    first: usize,
}

impl Branches<'_> {
    #[inline(always)]
    fn add(&mut self, answer: u32, count: u32) {
        if count > 0 {
            self.all.push(Branch { answer, count });
        }
    }

    #[inline(always)]
    fn merge(&mut self, answer: u32, count: u32) {
        match self.all[self.first..].last_mut() {
            Some(last) if last.answer == answer => last.count += count,
            _ => self.add(answer, count),
        }
    }
}

/// Each roll mod `modulus`, with how many draws give it.
#[inline(always)]
fn rolls(modulus: u32) -> impl Iterator<Item = (u32, u32)> {
    let (each, spare) = (DRAWS / modulus, DRAWS % modulus);
    (0..modulus).map(move |roll| (roll, each + u32::from(roll < spare)))
}

impl<W: Weight> Chance for Enumerator<W> {
    const IN_GAME_ORDER: bool = false;
    const TRIES_EVERY_CASE: bool = true;

    #[inline]
    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        self.until(why, modulus, |_| true)
    }

    #[inline(always)]
    fn below(&mut self, why: Draw, modulus: u32, threshold: u32) -> bool {
        self.odds(why, count_below(modulus, threshold), DRAWS)
    }

    #[inline]
    fn grouped(&mut self, _: Draw, modulus: u32, result: impl Fn(u32) -> u32) -> u32 {
        self.answer(|branches| {
            for (roll, count) in rolls(modulus) {
                branches.merge(result(roll), count);
            }
        })
    }

    #[inline]
    fn until(&mut self, _: Draw, modulus: u32, fits: impl Fn(u32) -> bool) -> u32 {
        self.answer(|branches| {
            rolls(modulus).filter(|&(roll, _)| fits(roll)).for_each(|(roll, count)| branches.add(roll, count));
        })
    }

    #[inline]
    fn weighted(&mut self, _: Draw, weights: &[u32]) -> usize {
        self.answer(|branches| (0..).zip(weights).for_each(|(index, &count)| branches.add(index, count))) as usize
    }

    #[inline(always)]
    fn odds(&mut self, _: Draw, count: u32, total: u32) -> bool {
        let both = move |branches: &mut Branches<'_>| {
            branches.add(1, count);
            branches.add(0, total - count);
        };
        count == total || (count > 0 && self.answer(both) == 1)
    }

    #[inline]
    fn summed(&mut self, rule: &impl Summed) -> u32 {
        if self.depth == self.forks.len() {
            self.open_summed(rule);
        }
        self.follow()
    }

    #[inline]
    fn case(&mut self, cases: impl Iterator<Item = u32>) -> u32 {
        if self.depth == self.forks.len() {
            let first = self.branches.len();
            for answer in cases {
                if self.branches[first..].iter().all(|branch| branch.answer != answer) {
                    self.branches.push(Branch { answer, count: 1 });
                }
            }
            self.forks.push(Fork { first, end: self.branches.len(), taken: first, total: 1 });
        }
        self.follow()
    }
}

/// Each distinct result of `rule` with its chance, in the order first reached. Meant for rules with few results.
pub fn distribution<W: Weight, T: PartialEq>(rule: impl FnMut(&mut Enumerator<W>) -> T) -> Vec<(T, W)> {
    let mut results: Vec<(T, W)> = Vec::new();
    Enumerator::default().each_path(&W::one(), rule, |result, weight| {
        match results.iter_mut().find(|(known, _)| *known == result) {
            Some((_, sum)) => sum.add(&weight),
            None => results.push((result, weight)),
        }
    });
    results
}
