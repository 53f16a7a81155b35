//! Ways to play, and ways to judge a position.

use lockon_battle::{Ask, Battle, Choice, Choices, Question, Slots, Spot};
use lockon_dex::Item;

use crate::{Fight, Odds, Seen};

/// A battle that lasts more turns than this is given up as lost.
const LONGEST: u32 = 1000;

/// A way to answer every question of a fight. What looks the same gets the same answer.
pub trait Policy: Sync {
    /// One of `choices`, of which there are at least two.
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice;

    /// The move slot that [`Policy::choose`] would pick for a turn of a single battle against a trainer, if the policy
    /// can tell from the `usable` ones alone. That saves listing the choices.
    fn sure_move(&self, _seen: Seen<'_>, _usable: Slots) -> Option<u8> {
        None
    }

    /// False only if [`Policy::choose`] would not pick this item here. That saves listing its uses.
    fn may_use(&self, _seen: Seen<'_>, _item: Item) -> bool {
        true
    }
}

/// A judge of positions.
pub trait Value: Sync {
    /// What [`Fight::merit`] is likely to come to from an open question on, from 0 to 1. It ranks positions, and is
    /// no figure to print.
    fn value(&self, seen: Seen<'_>) -> f32;
}

/// The first usable move, and the first able replacement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FirstMove;

impl Policy for FirstMove {
    fn choose(&self, _: Seen<'_>, choices: &[Choice]) -> Choice {
        choices[0]
    }

    fn sure_move(&self, _: Seen<'_>, usable: Slots) -> Option<u8> {
        usable.first()
    }
}

impl Fight<'_> {
    /// A policy's answer to a battle's open question.
    #[inline]
    pub fn ask(&self, policy: &dyn Policy, battle: &Battle) -> Choice {
        let (setup, spot) = (self.setting.setup(), Spot::PlayerLeft);
        if battle.question() == Some(Question { spot, ask: Ask::Action })
            && setup.kind.has_trainer()
            && !setup.doubles
            && let Some(slot) = policy.sure_move(Seen::new(self, battle), battle.usable_moves(self.setting, spot))
        {
            return Choice::Move { slot, aim: None };
        }
        let (mut choices, seen) = (Choices::new(), Seen::new(self, battle));
        self.list_choices(battle, &mut choices, &|item| policy.may_use(seen, item));
        if choices.len() == 1 { choices[0] } else { policy.choose(seen, &choices) }
    }

    /// Plays a battle out, going on with `advance` between questions. `first` answers the first question in the
    /// policy's place, if the game takes it. Every chance of the result is 0 or 1, and its turns and items count from here.
    #[inline]
    pub fn play(
        &self,
        policy: &dyn Policy,
        (from, mut first): (&Battle, Option<Choice>),
        mut advance: impl FnMut(&mut Battle),
    ) -> Odds {
        let (mut battle, mut turns) = (*from, u32::from(from.is_turn_start()));
        self.reveal(&mut battle);
        while battle.outcome().is_none() && turns <= LONGEST {
            if battle.question().is_some() {
                let choice = first.take().filter(|&choice| battle.check(self.true_setting(), choice).is_ok());
                battle.choose_unchecked(self.true_setting(), choice.unwrap_or_else(|| self.ask_blind(policy, &battle)));
            } else {
                advance(&mut battle);
                turns += u32::from(battle.is_turn_start());
            }
        }
        Odds { turns: turns.into(), items: (battle.items_used() - from.items_used()).into(), ..self.ending(&battle) }
    }
}
