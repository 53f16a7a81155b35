//! A plan, made ready for a battle that was rebuilt from a situation.

use lockon_battle::{Battle, Choice};
use lockon_solve::{Policy, Seen};

use crate::Situation;
use crate::ops::fight::Course;

/// A plan that is to be asked at one battle, and may be followed from there.
///
/// A solved plan looks positions up whole. In mid-turn those hold traces of the turn so far, which no situation keeps.
/// So such a battle is recognised by what a situation would say of it.
pub(super) struct Guide<'a> {
    pub course: Course<'a>,
    /// That battle as [`Seen::whole`] gives it, and the plan's choice in the position that looks like it.
    recognised: Option<(Battle, Choice)>,
    /// Whether the plan has no answer of its own there.
    pub is_lost: bool,
}

impl<'a> Guide<'a> {
    pub fn at(course: Course<'a>, battle: &Battle) -> Self {
        if course.covers(battle) {
            return Self { course, recognised: None, is_lost: false };
        }
        let (fight, plan) = (course.fight(), &course.solution().plan);
        let seen = Seen::new(fight, battle);
        let choice = plan.choice_by_look(seen, |position| Situation::of(fight.setting, position));
        let recognised = choice.map(|choice| (seen.whole(), choice));
        Self { course, recognised, is_lost: choice.is_none() }
    }
}

impl Policy for Guide<'_> {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        match self.recognised {
            Some((position, choice)) if position == seen.whole() && choices.contains(&choice) => choice,
            _ => self.course.choose(seen, choices),
        }
    }
}
