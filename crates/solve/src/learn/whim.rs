//! Trying a way to play for several turns together. Setting up, or leaving a foe to someone else, pays only if it is
//! carried through, so single random choices would never find it.

use lockon_battle::{Choice, Side};
use lockon_chance::Sampler;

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

/// A wait, some switches, then one move over and over, then some turns of staying in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Routine {
    /// The sixths of its HP that the foe must be down to. One who comes in late is out when the next foe arrives.
    waits_for: u8,
    switches: u8,
    between: [u8; 2],
    repeats: u8,
    move_slot: u8,
    stays: u8,
}

impl<'a> Whim<'a> {
    pub fn draw(party: usize, mentors: &'a [Brain], whimsy: f32, sampler: &mut Sampler) -> Self {
        if !mentors.is_empty() && happens(whimsy, sampler) {
            return Self::Copy(&mentors[sampler.index(mentors.len())]);
        } else if !happens(whimsy, sampler) {
            return Self::None;
        }
        let mut below = |bound: usize| sampler.index(bound) as u8;
        Self::Routine(Routine {
            waits_for: if below(3) == 0 { 1 + below(3) } else { 6 },
            switches: match below(10) {
                0..4 => 0,
                4..9 => 1,
                // To and fro, which wears the foe's PP down.
                _ => 2 + below(20),
            },
            between: [below(party), below(party)],
            repeats: if below(3) == 0 { 0 } else { 1 + below(6) },
            move_slot: below(4),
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
            Self::Routine(routine) => routine.next(seen, |fits| {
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
    fn next(&mut self, seen: Seen<'_>, best: impl Fn(&dyn Fn(Choice) -> bool) -> Option<usize>) -> Option<usize> {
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
            return best(&|choice| matches!(choice, Choice::Move { slot, .. } if slot == self.move_slot));
        }
        self.stays = self.stays.checked_sub(1)?;
        best(&|choice| !matches!(choice, Choice::Switch(_)))
    }
}
