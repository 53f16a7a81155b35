//! The best use of balls, Pokéblocks and going near in Emerald's Safari Zone.
//!
//! Nothing is hidden there but how the Pokémon takes a Pokéblock, and the first one shows that. So a plan is one line of
//! tosses, or a line up to the first Pokéblock and then one for each reaction.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Choice, Outcome, Outcomes, Reaction, Setting};

use super::plan::{BALL, Line, Mood, NEGLIGIBLE, SafariPlan, Toss};

/// Of the 25 natures, four like a Pokéblock's one flavor and four dislike it.
const REACTIONS: [(Reaction, f64); 3] =
    [(Reaction::Curious, 17.0 / 25.0), (Reaction::Enthralled, 4.0 / 25.0), (Reaction::Ignored, 4.0 / 25.0)];

/// What the player has to throw besides balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pokeblocks {
    /// How many, all alike.
    pub count: u8,
    /// How the Pokémon takes them, if that is known.
    pub reaction: Option<Reaction>,
}

/// A Pokémon by its index among the states, and the Pokéblocks left.
type Node = (usize, Pokeblocks);

/// What a choice leads to. What is missing from 1 is the chance that the Pokémon flees.
#[derive(Clone, Copy, Default)]
struct Link {
    caught: f64,
    stays: f64,
    next: usize,
}

struct Planner<'a> {
    setting: &'a Setting<'a>,
    outcomes: Outcomes,
    /// Balls are counted apart.
    states: Vec<Battle>,
    links: BTreeMap<(usize, Choice), Link>,
    /// For each count of balls, the best toss and the chance that it gives.
    best: BTreeMap<Node, Vec<(Toss, f64)>>,
}

impl Planner<'_> {
    fn link(&mut self, state: usize, choice: Choice) -> Link {
        *self.links.entry((state, choice)).or_insert_with(|| {
            let (mut battle, mut link) = (self.states[state], Link { next: state, ..Link::default() });
            battle.choose_unchecked(self.setting, choice);
            for &(mut next, chance) in self.outcomes.of(self.setting, &battle) {
                match next.outcome() {
                    Some(Outcome::Caught) => link.caught += chance,
                    Some(_) => {}
                    None => {
                        next.state_safari_balls(u8::MAX);
                        let known = self.states.iter().position(|known| known.safari() == next.safari());
                        (link.stays, link.next) = (link.stays + chance, known.unwrap_or(self.states.len()));
                        self.states.extend(known.is_none().then_some(next));
                    }
                }
            }
            link
        })
    }

    /// Where going near or a Pokéblock can lead, with the chances. Nowhere, if it can do no good.
    fn onward(&mut self, (state, blocks): Node, toss: Toss) -> Vec<(Node, f64)> {
        if toss == Toss::GoNear {
            let Link { stays, next, .. } = self.link(state, Choice::GoNear);
            let factor = |state: usize| self.states[state].safari().catch_factor;
            return (factor(next) > factor(state)).then_some(((next, blocks), stays)).into_iter().collect();
        }
        let Some(count) = blocks.count.checked_sub(1) else { return Vec::new() };
        let reactions = blocks.reaction.map_or(REACTIONS.to_vec(), |known| vec![(known, 1.0)]);
        let after = |(reaction, share): (Reaction, f64)| {
            let Link { stays, next, .. } = self.link(state, Choice::Pokeblock(reaction));
            ((next, Pokeblocks { count, reaction: Some(reaction) }), share * stays)
        };
        reactions.into_iter().map(after).collect()
    }

    fn solve(&mut self, node: Node) -> Vec<(Toss, f64)> {
        if let Some(best) = self.best.get(&node) {
            return best.clone();
        }
        let mut best = vec![(Toss::Ball, 0.0); usize::from(self.setting.setup().safari_balls) + 1];
        let others = [Toss::GoNear, Toss::Pokeblock].map(|toss| {
            let mut chances = vec![0.0; best.len()];
            for (next, share) in self.onward(node, toss) {
                chances.iter_mut().zip(self.solve(next)).for_each(|(sum, (_, chance))| *sum += share * chance);
            }
            (toss, chances)
        });
        let ball = self.link(node.0, BALL);
        for balls in 1..best.len() {
            best[balls].1 = ball.caught + ball.stays * best[balls - 1].1;
            for (toss, chances) in &others {
                if chances[balls] > best[balls].1 + NEGLIGIBLE {
                    best[balls] = (*toss, chances[balls]);
                }
            }
        }
        self.best.entry(node).or_insert(best).clone()
    }

    /// Adds the line from here, and those that it leads to.
    fn follow(&mut self, mut node: Node, mut balls: u8, plan: &mut SafariPlan) {
        let (at, catch_factor) = (plan.lines.len(), self.states[node.0].safari().catch_factor);
        let chance = self.solve(node)[usize::from(balls)].1;
        plan.lines.push(Line { balls, catch_factor, reaction: node.1.reaction, tosses: Vec::new(), chance });
        while balls > 0 {
            let toss = self.best[&node][usize::from(balls)].0;
            let (ball, wait) = (self.link(node.0, BALL), self.link(node.0, Choice::GoNear));
            plan.moods.insert(Mood::of(self.states[node.0].safari()), [ball.caught, 1.0 - wait.stays]);
            plan.lines[at].tosses.push(toss);
            if toss == Toss::Ball {
                balls = if ball.stays > 0.0 { balls - 1 } else { 0 };
                continue;
            }
            match self.onward(node, toss)[..] {
                [(only, _)] => node = only,
                ref several => return several.iter().for_each(|&(next, _)| self.follow(next, balls, plan)),
            }
        }
    }
}

pub(super) fn best_plan(setting: &Setting<'_>, blocks: Pokeblocks) -> SafariPlan {
    let (mut start, balls) = (Battle::unopened(setting), setting.setup().safari_balls);
    start.state_safari_balls(u8::MAX);
    let (links, best) = (BTreeMap::new(), BTreeMap::new());
    let mut planner = Planner { setting, outcomes: Outcomes::default(), states: vec![start], links, best };

    let ball = planner.link(0, BALL);
    let balls_only = (0..balls).fold(0.0, |later, _| ball.caught + ball.stays * later);
    let knowing = |(reaction, share): (Reaction, f64)| {
        let reaction = blocks.reaction.or(Some(reaction));
        share * planner.solve((0, Pokeblocks { reaction, ..blocks }))[usize::from(balls)].1
    };
    let ceiling = REACTIONS.map(knowing).iter().sum();
    let mut plan = SafariPlan { lines: Vec::new(), balls_only, ceiling, moods: BTreeMap::new() };
    planner.follow((0, blocks), balls, &mut plan);
    plan
}
