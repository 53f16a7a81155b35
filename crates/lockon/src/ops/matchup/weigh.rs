//! One [`Pair`] from the several ways in which it can begin.

use super::{Incoming, Other, Pair};

/// Merges each run of cases with the same slots, by their weights.
pub fn merged(cases: impl Iterator<Item = (Pair, f64)>) -> Vec<Pair> {
    let mut pairs: Vec<(Pair, f64)> = Vec::new();
    for (case, weight) in cases {
        match pairs.last_mut().filter(|(pair, _)| (pair.slot, pair.foe_slot) == (case.slot, case.foe_slot)) {
            Some((pair, so_far)) => {
                *so_far += weight;
                Share(weight / *so_far).pair(pair, case);
            }
            None => pairs.push((case, weight)),
        }
    }
    pairs.into_iter().map(|(pair, _)| pair).collect()
}

/// Gives each of a pair's chances this margin.
pub fn widen(pair: &mut Pair, margin: f64) {
    let moves = pair.moves.iter_mut().map(|attack| &mut attack.margin);
    let threats = pair.foe_moves.iter_mut().map(|threat| &mut threat.margin);
    moves.chain(threats).chain([&mut pair.margin]).for_each(|own| *own = Some(margin));
}

/// A new case's part of all so far.
#[derive(Clone, Copy)]
struct Share(f64);

impl Share {
    /// A chance that the cases agree on stays as it is to the bit, so a certainty stays one.
    fn chance(self, mean: &mut f64, new: f64) {
        *mean += (new - *mean) * self.0;
    }

    fn margin(self, widest: &mut Option<f64>, new: Option<f64>) {
        *widest = widest.iter().copied().chain(new).reduce(f64::max);
    }

    /// An entry that one list lacks has no chance there.
    fn list<T>(self, mean: &mut Vec<T>, mut new: Vec<T>, is_same: fn(&T, &T) -> bool, chance: fn(&mut T) -> &mut f64) {
        for entry in mean.iter_mut() {
            let twin = new.iter().position(|twin| is_same(entry, twin));
            self.chance(chance(entry), twin.map_or(0.0, |at| *chance(&mut new.remove(at))));
        }
        new.iter_mut().for_each(|entry| *chance(entry) *= self.0);
        mean.extend(new);
    }

    fn pair(self, mean: &mut Pair, new: Pair) {
        self.chance(&mut mean.first_chance, new.first_chance);
        self.chance(&mut mean.faint_chance, new.faint_chance);
        self.margin(&mut mean.margin, new.margin);
        // No opening changes the moves.
        for (mean, new) in mean.moves.iter_mut().zip(new.moves) {
            self.chance(&mut mean.first_chance, new.first_chance);
            self.chance(&mut mean.ko_chance, new.ko_chance);
            self.chance(&mut mean.faint_chance, new.faint_chance);
            self.margin(&mut mean.margin, new.margin);
            self.list(&mut mean.next, new.next, |one: &Incoming, other| one.slot == other.slot, |it| &mut it.chance);
        }
        for (mean, new) in mean.foe_moves.iter_mut().zip(new.foe_moves) {
            self.chance(&mut mean.chance, new.chance);
            self.chance(&mut mean.ko_chance, new.ko_chance);
            self.margin(&mut mean.margin, new.margin);
        }
        let is_same =
            |one: &Other, other: &Other| (&one.action, one.slot, &one.item) == (&other.action, other.slot, &other.item);
        self.list(&mut mean.foe_others, new.foe_others, is_same, |it| &mut it.chance);
    }
}
