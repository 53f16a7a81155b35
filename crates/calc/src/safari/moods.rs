//! The best use of balls, bait and rocks in FireRed's Safari Zone.
//!
//! The player sees whether the Pokémon is watching, eating or angry, but not for how long that will last. So the plan
//! is chosen over beliefs about that counter, and then scored exactly on the true states.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Outcome, Outcomes, Reaction, Setting};

use super::plan::{Line, Mood, NEGLIGIBLE, SafariPlan, Toss};

/// In choosing a plan, beliefs are one if their chances agree when rounded to this many parts.
const GRAIN: f64 = 100.0;
/// What FireRed offers, in the order of [`Toss`].
const TOSSES: [Toss; 3] = [Toss::Ball, Toss::Bait, Toss::Rock];

/// States or beliefs by their index, each with a chance.
type Spread = BTreeMap<usize, f64>;

/// What a toss leads to. What is missing from 1 is the chance that the Pokémon flees.
#[derive(Clone, Debug, Default)]
struct Link {
    caught: f64,
    stays: Vec<(usize, f64)>,
}

/// States, the first being the start, with where each [`Toss`] leads.
#[derive(Default)]
struct Graph {
    moods: Vec<Mood>,
    links: Vec<[Link; 3]>,
}

impl Graph {
    /// The true states, from the battle's rules. Balls are counted apart.
    fn of_states(setting: &Setting<'_>) -> Self {
        let (mut graph, mut outcomes) = (Self::default(), Outcomes::default());
        let mut battles = vec![Battle::unopened(setting)];
        let key = |battle: &Battle| (Mood::of(battle.safari()), battle.safari().angry, battle.safari().eating);
        while let Some(&start) = battles.get(graph.links.len()) {
            graph.moods.push(Mood::of(start.safari()));
            graph.links.push(std::array::from_fn(|toss| {
                let (mut battle, mut link) = (start, Link::default());
                battle.state_safari_balls(u8::MAX);
                battle.choose_unchecked(setting, TOSSES[toss].choice(Reaction::Curious));
                for (next, chance) in outcomes.of(setting, &battle) {
                    match next.outcome() {
                        Some(Outcome::Caught) => link.caught += chance,
                        Some(_) => {}
                        None => {
                            let known = battles.iter().position(|known| key(known) == key(next));
                            link.stays.push((known.unwrap_or(battles.len()), *chance));
                            battles.extend(known.is_none().then_some(next));
                        }
                    }
                }
                link
            }));
        }
        graph
    }

    /// The chance of a catch by one toss from these states, and the states after it by what the player sees.
    fn after(&self, spread: &Spread, toss: Toss) -> (f64, BTreeMap<Mood, Spread>) {
        let (mut caught, mut seen) = (0.0, BTreeMap::<Mood, Spread>::new());
        for (&state, share) in spread {
            let link = &self.links[state][toss as usize];
            caught += share * link.caught;
            for &(next, chance) in &link.stays {
                *seen.entry(self.moods[next]).or_default().entry(next).or_default() += share * chance;
            }
        }
        (caught, seen)
    }

    /// The graph of what the player can believe about these states.
    fn beliefs(&self) -> Self {
        let rounded = |belief: &Spread| -> Vec<_> {
            belief.iter().map(|(&state, chance)| (state, (chance * GRAIN).round() as u16)).collect()
        };
        let mut beliefs = vec![Spread::from([(0, 1.0)])];
        let mut index = BTreeMap::from([(rounded(&beliefs[0]), 0)]);
        let mut graph = Self { moods: vec![self.moods[0]], links: Vec::new() };
        while graph.links.len() < beliefs.len() {
            let links = std::array::from_fn(|toss| {
                let (caught, seen) = self.after(&beliefs[graph.links.len()], TOSSES[toss]);
                let stays = seen.into_iter().map(|(mood, mut belief)| {
                    let chance: f64 = belief.values().sum();
                    belief.values_mut().for_each(|share| *share /= chance);
                    let next = *index.entry(rounded(&belief)).or_insert_with(|| {
                        beliefs.push(belief);
                        graph.moods.push(mood);
                        beliefs.len() - 1
                    });
                    (next, chance)
                });
                Link { caught, stays: stays.collect() }
            });
            graph.links.push(links);
        }
        graph
    }

    /// For each count of balls and each state, the best of the `allowed` tosses and the chance that it gives.
    fn solve(&self, balls: usize, allowed: &[Toss]) -> Vec<Vec<(Toss, f64)>> {
        let mut best = vec![vec![(Toss::Ball, 0.0); self.links.len()]; balls + 1];
        for left in 1..=balls {
            // Bait and rocks cost no ball, so states with the same count depend on one another.
            let mut improved = true;
            while std::mem::take(&mut improved) {
                for (state, links) in self.links.iter().enumerate().rev() {
                    for &toss in allowed {
                        let (link, then) = (&links[toss as usize], &best[left - toss.balls()]);
                        let later: f64 = link.stays.iter().map(|&(next, chance)| chance * then[next].1).sum();
                        if link.caught + later > best[left][state].1 + NEGLIGIBLE {
                            (best[left][state], improved) = ((toss, link.caught + later), true);
                        }
                    }
                }
            }
        }
        best
    }
}

pub(super) fn best_plan(setting: &Setting<'_>) -> SafariPlan {
    let (states, balls) = (Graph::of_states(setting), usize::from(setting.setup().safari_balls));
    let beliefs = states.beliefs();
    let choices = beliefs.solve(balls, &TOSSES);
    let mut player =
        Player { states: &states, beliefs: &beliefs, choices, lines: BTreeMap::new(), moods: BTreeMap::new() };
    player.follow(balls, 0, 0);
    SafariPlan {
        lines: player.lines.into_values().rev().collect(),
        moods: player.moods,
        balls_only: states.solve(balls, &[Toss::Ball])[balls][0].1,
        ceiling: states.solve(balls, &TOSSES)[balls][0].1,
    }
}

/// Plays the choices made for beliefs against the true states.
struct Player<'a> {
    states: &'a Graph,
    beliefs: &'a Graph,
    choices: Vec<Vec<(Toss, f64)>>,
    lines: BTreeMap<(usize, Mood), Line>,
    moods: BTreeMap<Mood, [f64; 2]>,
}

impl Player<'_> {
    /// The chance of a catch from a state in which the Pokémon is watching, and so hides nothing.
    fn follow(&mut self, balls: usize, state: usize, belief: usize) -> f64 {
        let start = self.states.moods[state];
        if let Some(line) = self.lines.get(&(balls, start)) {
            return line.chance;
        }
        let mut line = Line {
            balls: balls as u8,
            catch_factor: start.catch_factor,
            reaction: None,
            tosses: Vec::new(),
            chance: 0.0,
        };
        let (mut left, mut going) = (balls, Some((Spread::from([(state, 1.0)]), belief)));
        while let Some((spread, belief)) = going.take() {
            let toss = self.choices[left][belief].0;
            let (caught, mut seen) = self.states.after(&spread, toss);
            self.note_mood(belief);
            line.tosses.push(toss);
            line.chance += caught;
            left -= toss.balls();
            for &(next, _) in self.beliefs.links[belief][toss as usize].stays.iter().filter(|_| left > 0) {
                let mood = self.beliefs.moods[next];
                let Some(spread) = seen.remove(&mood) else { continue };
                if mood.is_watching() {
                    line.chance +=
                        spread.iter().map(|(&state, share)| share * self.follow(left, state, next)).sum::<f64>();
                } else {
                    going = Some((spread, next));
                }
            }
        }
        self.lines.entry((balls, start)).or_insert(line).chance
    }

    fn note_mood(&mut self, belief: usize) {
        let [ball, bait, _] = &self.beliefs.links[belief];
        let stays: f64 = bait.stays.iter().map(|entry| entry.1).sum();
        self.moods.entry(self.beliefs.moods[belief]).or_insert([ball.caught, 1.0 - stays]);
    }
}
