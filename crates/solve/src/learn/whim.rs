//! Trying a way to play for several turns together. Setting up, or leaving a foe to someone else, pays only if it is
//! carried through, so single random choices would never find it.

use lockon_battle::{Ask, Choice, Side};
use lockon_chance::Sampler;
use lockon_dex::Item;

use super::brain::Brain;
use super::happens;
use super::view::{Preferences, View};
use crate::Seen;
use crate::greedy::first_best;

/// What a practice battle is set on doing against the foe that is out, whatever has been learned.
#[derive(Clone, Copy, Debug)]
pub(super) enum Whim<'a> {
    None,
    /// Whatever another pupil would do.
    Copy(&'a Brain),
    Routine(Routine),
}

/// A wait, some switches, then one thing over and over, then some turns of staying in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Routine {
    /// The sixths of its HP that the foe must be down to. One who comes in late is out when the next foe arrives.
    waits_for: u8,
    switches: u8,
    between: [u8; 2],
    repeats: u8,
    deed: Deed,
    stays: u8,
}

/// What a routine repeats. A number picks among those that there are once it begins.
#[derive(Clone, Copy, Debug)]
enum Deed {
    /// A move that deals no damage. Attacks are soon found without a whim.
    AnyStatusMove(u8),
    AnyItem(u8),
    Move(u8),
    Item(Item),
}

impl<'a> Whim<'a> {
    pub fn draw((party, has_items): (usize, bool), mentors: &'a [Brain], whimsy: f32, sampler: &mut Sampler) -> Self {
        if !mentors.is_empty() && happens(whimsy, sampler) {
            return Self::Copy(&mentors[sampler.index(mentors.len())]);
        } else if !happens(whimsy, sampler) {
            return Self::None;
        }
        let mut below = |bound: usize| sampler.index(bound) as u8;
        Self::Routine(Routine {
            waits_for: if below(3) == 0 { 1 + below(3) } else { 6 },
            switches: match below(10) {
                0..3 => 0,
                3..9 => 1,
                // To and fro, which wears the foe's PP down.
                _ => 2 + below(20),
            },
            between: [below(party), below(party)],
            repeats: if below(3) == 0 { 0 } else { 1 + below(6) },
            deed: match below(4) {
                0 if has_items => Deed::AnyItem(below(240)),
                1 => Deed::Move(below(4)),
                _ => Deed::AnyStatusMove(below(12)),
            },
            stays: below(6),
        })
    }

    /// The place among `choices` of the one that it insists on, if any.
    #[inline]
    pub fn insist(
        &mut self,
        seen: Seen<'_>,
        view: &View,
        choices: &[Choice],
        preferences: &Preferences,
    ) -> Option<usize> {
        match self {
            Self::None => None,
            Self::Copy(mentor) => {
                let copied = mentor.favourite(seen, view, choices);
                choices.iter().position(|&choice| choice == copied)
            }
            Self::Routine(routine) => routine.next(seen, choices, |fits| {
                first_best((0..choices.len()).filter(|&at| fits(choices[at])).map(|at| (at, preferences[at].1)))
            }),
        }
    }
}

impl Routine {
    fn begins(&mut self, seen: Seen<'_>) -> bool {
        let foe = seen.health(Side::Foe, seen.facing());
        if 6 * u32::from(foe.hp) <= u32::from(self.waits_for) * u32::from(foe.max_hp) {
            self.waits_for = 6;
        }
        self.waits_for == 6
    }

    /// `best` finds the most preferred choice that passes a test.
    fn next(
        &mut self,
        seen: Seen<'_>,
        choices: &[Choice],
        best: impl Fn(&dyn Fn(Choice) -> bool) -> Option<usize>,
    ) -> Option<usize> {
        if !self.begins(seen) {
            return None;
        }
        if self.switches > 0 {
            self.switches -= 1;
            self.between.swap(0, 1);
            if let found @ Some(_) = best(&|choice| choice == Choice::Switch(self.between[0])) {
                return found;
            }
            self.switches = 0;
        }
        if self.repeats > 0 {
            self.repeats -= 1;
            self.deed = self.deed.settled(seen, choices);
            return best(&|choice| self.deed.is(choice));
        }
        self.stays = self.stays.checked_sub(1)?;
        best(&|choice| !matches!(choice, Choice::Switch(_)))
    }
}

impl Deed {
    /// The very move or item that it stands for. With none of its kind it is any move.
    fn settled(self, seen: Seen<'_>, choices: &[Choice]) -> Self {
        let (Self::AnyStatusMove(number) | Self::AnyItem(number), Some(question)) = (self, seen.question()) else {
            return self;
        };
        let power = |slot: u8| seen.setting().dex()[seen.out(question.spot).moves()[usize::from(slot)]].power;
        let of_its_kind = |choice: &Choice| match (self, *choice) {
            (Self::AnyStatusMove(_), Choice::Move { slot, .. }) if power(slot) == 0 => Some(Self::Move(slot)),
            (Self::AnyItem(_), Choice::Item { item, .. }) => Some(Self::Item(item)),
            _ => None,
        };
        let count = choices.iter().filter_map(of_its_kind).count();
        let picked = choices.iter().filter_map(of_its_kind).nth(usize::from(number) % count.max(1));
        picked.unwrap_or(if question.ask == Ask::Action { Self::Move(number % 4) } else { self })
    }

    fn is(self, choice: Choice) -> bool {
        match (self, choice) {
            (Self::Move(own), Choice::Move { slot, .. }) => own == slot,
            (Self::Item(own), Choice::Item { item, .. }) => own == item,
            _ => false,
        }
    }
}
