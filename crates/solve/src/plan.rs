//! A way to answer every question of a fight.

use lockon_battle::{Battle, Choice, Outcome};

use crate::exact::Table;
use crate::greedy::Greedy;
use crate::learn::Learned;
use crate::{Fight, Odds};

/// A battle that lasts longer is counted as not won.
const LONGEST: u32 = 1000;

#[derive(Debug)]
pub(crate) enum Strategy {
    FirstMove,
    Greedy(Greedy),
    Learned(Learned),
    /// The greedy plan serves once PP runs out, which the table may not foresee.
    Solved(Box<Table>, Greedy),
}

impl Strategy {
    /// This is the one place where a battle is shown to a strategy, and it is shown only as the player sees it.
    #[inline]
    pub fn choose(&self, fight: &Fight<'_>, battle: &Battle) -> Choice {
        let (seen, choices) = (battle.as_seen(fight.setting), fight.choices(battle));
        match self {
            _ if choices.len() == 1 => choices[0],
            Self::FirstMove => choices[0],
            Self::Greedy(greedy) => greedy.choose(&seen, &choices),
            Self::Learned(learned) => learned.choose(fight, &seen, &choices),
            Self::Solved(table, greedy) => table
                .get(fight, seen)
                .filter(|choice| choices.contains(choice))
                .unwrap_or_else(|| greedy.choose(&seen, &choices)),
        }
    }

    /// Plays one battle out, going on with `advance` between questions. Returns its odds: all 0 or 1.
    #[inline]
    pub fn play(&self, fight: &Fight<'_>, opening: Opening, mut advance: impl FnMut(&mut Battle)) -> Odds {
        let (mut battle, mut first) = (fight.starts[opening.start], opening.choice);
        let mut turns = u32::from(battle.is_turn_start());
        while battle.outcome().is_none() && turns <= LONGEST {
            if battle.question().is_some() {
                let choice = first.take().filter(|&choice| battle.check(fight.setting, choice).is_ok());
                battle.choose_unchecked(fight.setting, choice.unwrap_or_else(|| self.choose(fight, &battle)));
            } else {
                advance(&mut battle);
                turns += u32::from(battle.is_turn_start());
            }
        }
        let ending =
            Odds::of_ending(fight.goal, battle.outcome().unwrap_or(Outcome::Unfinished), fight.fainted(&battle));
        Odds { turns: turns.into(), items: (battle.items_used() - fight.starts[0].items_used()).into(), ..ending }
    }
}

/// How a fight is begun: from which start, and with what answer to the first question if not the strategy's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub start: usize,
    pub choice: Option<Choice>,
}

/// A way to play a fight from its start to its end.
#[derive(Debug)]
pub struct Plan {
    pub(crate) strategy: Strategy,
    pub(crate) opening: Opening,
}

impl Plan {
    /// Which of the fight's starts it takes.
    pub fn start(&self) -> usize {
        self.opening.start
    }

    /// Its answer to the open question of a battle that has come from that start, the first question aside.
    pub fn choose(&self, fight: &Fight<'_>, battle: &Battle) -> Choice {
        self.strategy.choose(fight, battle)
    }

    /// Plays one battle out, going on with `advance` between questions. Every chance of the result is 0 or 1.
    pub fn play(&self, fight: &Fight<'_>, advance: impl FnMut(&mut Battle)) -> Odds {
        self.strategy.play(fight, self.opening, advance)
    }
}
