//! A way to answer every question of a fight.

use std::fmt;

use lockon_battle::{Battle, Choice, Slots};
use lockon_dex::Item;

use crate::exact::Table;
use crate::greedy::Greedy;
use crate::learn::Learned;
use crate::policy::FirstMove;
use crate::{Fight, Odds, Policy, Seen, Value};

pub(crate) enum Strategy {
    FirstMove,
    Greedy(Greedy),
    /// With what is followed in its place while the goal is in reach.
    Learned(Box<Learned>, Option<Box<dyn Policy + Send>>),
    Solved(Box<Table>),
}

/// A way to play a fight from its start to its end. It is frozen: make it once, and ask it at any question of that fight.
pub struct Plan {
    strategy: Strategy,
    pub(crate) start: usize,
    /// A position, as [`Seen::whole`] gives it, in which trials found a better choice than the strategy's.
    pub(crate) amendment: Option<Box<(Battle, Choice)>>,
}

impl Plan {
    pub(crate) fn new(strategy: Strategy, start: usize) -> Self {
        Self { strategy, start, amendment: None }
    }

    /// Only a learned plan can be overruled.
    pub(crate) fn overruled_by(mut self, policy: Box<dyn Policy + Send>) -> Self {
        if let Strategy::Learned(_, overruler) = &mut self.strategy {
            (*overruler, self.amendment) = (Some(policy), None);
        }
        self
    }

    pub(crate) fn learned(learned: Learned) -> Self {
        let start = learned.start();
        Self::new(Strategy::Learned(Box::new(learned), None), start)
    }

    /// Which of the fight's starts it takes.
    pub fn start(&self) -> usize {
        self.start
    }

    /// Whether it was made with this position in mind. One that is solved outright lists every position that the fight
    /// can reach, and elsewhere only hits hardest. Any other plan generalises.
    pub fn covers(&self, seen: Seen<'_>) -> bool {
        match &self.strategy {
            Strategy::Solved(table) => table.get(seen).is_some(),
            _ => true,
        }
    }

    /// Its choice in a position that it lists and that has the same HP and the same `look` as this one. This is slow,
    /// and is for a position that it does not [cover](Plan::covers).
    pub fn choice_by_look<L: PartialEq>(&self, seen: Seen<'_>, look: impl Fn(&Battle) -> L) -> Option<Choice> {
        if let Strategy::Solved(table) = &self.strategy { table.get_by_look(seen, look) } else { None }
    }

    /// What it makes of positions, if it was learned.
    pub fn value(&self) -> Option<&dyn Value> {
        match &self.strategy {
            Strategy::Learned(learned, _) => Some(&**learned),
            _ => None,
        }
    }

    /// Plays one battle out, going on with `advance` between questions. Every chance of the result is 0 or 1.
    pub fn play(&self, fight: &Fight<'_>, advance: impl FnMut(&mut Battle)) -> Odds {
        fight.play(self, (&fight.starts[self.start], None), advance)
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Plan").field("start", &self.start).finish_non_exhaustive()
    }
}

impl Policy for Plan {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        match (self.amendment.as_deref(), &self.strategy) {
            (Some(&(position, choice)), _) if position == seen.whole() && choices.contains(&choice) => choice,
            (_, Strategy::FirstMove) => FirstMove.choose(seen, choices),
            (_, Strategy::Greedy(greedy)) => greedy.choose(seen, choices),
            (_, Strategy::Learned(_, Some(overruler))) if !seen.is_spoiled() => overruler.choose(seen, choices),
            (_, Strategy::Learned(learned, _)) => learned.choose(seen, choices),
            (_, Strategy::Solved(table)) => table.choose(seen, choices),
        }
    }

    fn sure_move(&self, seen: Seen<'_>, usable: Slots) -> Option<u8> {
        match (&self.amendment, &self.strategy) {
            (None, Strategy::FirstMove) => FirstMove.sure_move(seen, usable),
            (None, Strategy::Greedy(greedy)) => greedy.sure_move(seen, usable),
            _ => None,
        }
    }

    fn may_use(&self, seen: Seen<'_>, item: Item) -> bool {
        match (self.amendment.as_deref(), &self.strategy) {
            (Some((_, Choice::Item { item: first, .. })), _) if *first == item => true,
            (_, Strategy::Learned(_, Some(overruler))) if !seen.is_spoiled() => overruler.may_use(seen, item),
            (_, Strategy::Learned(learned, _)) => learned.may_use(seen, item),
            _ => true,
        }
    }
}
