//! Drawing teams up from the table, and changing them.

use std::cmp::Reverse;

use lockon_chance::Sampler;
use lockon_dex::{Item, Move};
use rayon::prelude::*;

use super::table::Row;
use super::{Candidate, Challenge, Lineup, Source};
use crate::greedy::first_best;
use crate::learn::Briefing;
use crate::{Effort, Watch};

/// How much each further answer to one foe counts, against the one before: in a team, and in the shortlist.
const DEPTH: f32 = 0.45;
const SHORTLIST_DEPTH: f32 = 0.7;
/// A move or an item that adds less than this to a candidate's mean score is not given unless at random.
const NOTABLE: f32 = 0.01;
/// The candidates between two looks at the watcher.
const BATCH: usize = 8;

/// One who is on the shortlist.
#[derive(Debug)]
struct Prospect {
    who: usize,
    row: Row,
    /// What it could score against each foe.
    scores: Vec<f32>,
    /// What each item to hold adds to its mean score.
    item_gains: Vec<f32>,
    /// How many teams it has been drawn for.
    draws: u32,
}

#[derive(Debug)]
pub(super) struct Draft<'a> {
    challenge: &'a Challenge<'a>,
    shortlist: Vec<Prospect>,
    /// For each foe. They sum to 1, and a foe to which the candidates have poor answers counts for more.
    weights: Vec<f32>,
    sampler: Sampler,
}

/// How well some Pokémon answer every foe between them.
fn cover<'s>(team: impl Iterator<Item = &'s Vec<f32>> + Clone, weights: &[f32], depth: f32) -> f32 {
    let against = |(foe, weight): (usize, &f32)| {
        let mut scores: Vec<f32> = team.clone().map(|scores| scores[foe] * scores[foe]).collect();
        scores.sort_by(f32::total_cmp);
        weight * scores.into_iter().fold(0.0, |rest, score| score + depth * rest)
    };
    weights.iter().enumerate().map(against).sum()
}

impl<'a> Draft<'a> {
    /// Makes the table and the shortlist. An interruption leaves the rest of the boxes out.
    pub fn new(challenge: &'a Challenge<'a>, effort: Effort, sampler: Sampler, watch: &Watch<'_>) -> Self {
        let (all, mut rows) = (&challenge.candidates, Vec::<Row>::new());
        let is_bound = |who: usize| who < challenge.present || all[who].must_come;
        let needed = (0..all.len()).rfind(|&who| is_bound(who)).map_or(0, |last| last + 1).max(challenge.party_size());
        for batch in all.chunks(BATCH) {
            if !watch("sizing up the box", rows.len() as u64, all.len() as u64) && rows.len() >= needed {
                break;
            }
            rows.par_extend(batch.par_iter().map(|candidate| challenge.row(candidate)));
        }
        let scores: Vec<Vec<f32>> = rows.iter().map(|row| row.scores(|_| true).collect()).collect();
        let weights = weights(&scores);

        let mut listed: Vec<usize> = Vec::new();
        for _ in 0..effort.of([10, 14, 20]) {
            let with =
                |who: usize| cover(listed.iter().chain([&who]).map(|&one| &scores[one]), &weights, SHORTLIST_DEPTH);
            let best = first_best((0..rows.len()).filter(|who| !listed.contains(who)).map(|who| (who, with(who))));
            listed.extend(best);
        }
        listed.extend(by_seniority(challenge, 0..rows.len()).take(challenge.party_size()));
        let prospect = |(who, (row, scores)): (usize, (Row, Vec<f32>))| {
            let mean = |gains: Vec<f32>| gains.iter().zip(&weights).map(|(gain, weight)| gain * weight).sum();
            let item_gains = challenge.item_gains(&all[who], &row).into_iter().map(mean).collect();
            Prospect { who, row, scores, item_gains, draws: 0 }
        };
        let entries = rows.into_par_iter().zip(scores).enumerate();
        let shortlist: Vec<_> =
            entries.filter(|entry| listed.contains(&entry.0) || is_bound(entry.0)).map(prospect).collect();
        assert!(shortlist.len() <= Briefing::NUMBERS);
        Self { challenge, shortlist, weights, sampler }
    }

    fn number(&self, who: usize) -> usize {
        self.shortlist.partition_point(|prospect| prospect.who < who)
    }

    fn prospect(&self, who: usize) -> &Prospect {
        &self.shortlist[self.number(who)]
    }

    /// For [`Briefing::new`].
    pub fn numbers(&self, lineup: &Lineup) -> [u8; 6] {
        std::array::from_fn(|slot| lineup.picks.get(slot).map_or(0, |pick| self.number(pick.who) as u8))
    }

    /// Whether teams can differ in their members.
    pub fn has_bench(&self) -> bool {
        let bound = self.shortlist.iter().filter(|one| self.challenge.candidates[one.who].must_come).count();
        self.shortlist.len() > self.challenge.party_size() && bound < self.challenge.party_size()
    }

    /// One of some things, each with its weight's share of the chance.
    fn draw<T>(&mut self, weighed: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        // The largest of these has that distribution.
        let mut luck = || -1.0 / libm::logf((self.sampler.index(1 << 20) as f32 + 0.5) / (1 << 20) as f32);
        first_best(weighed.into_iter().map(|(thing, weight)| (thing, weight * luck())))
    }

    /// What each who is not in a lineup would add to it, against the most that any would.
    fn gains(&self, lineup: &Lineup) -> Vec<(usize, f32)> {
        let own = lineup.members().map(|who| &self.prospect(who).scores);
        let before = cover(own.clone(), &self.weights, DEPTH);
        let gain = |who| cover(own.clone().chain([&self.prospect(who).scores]), &self.weights, DEPTH) - before + 1e-4;
        let others = self.shortlist.iter().map(|one| one.who).filter(|&who| lineup.pick(who).is_none());
        let gains: Vec<_> = others.map(|who| (who, gain(who))).collect();
        let most = gains.iter().map(|entry| entry.1).fold(0.0, f32::max);
        gains.into_iter().map(|(who, gain)| (who, gain / most)).collect()
    }

    /// Adds the one who covers the most or, `at_random`, favours those who do and have seldom been drawn.
    fn recruit(&mut self, lineup: &mut Lineup, but: Option<usize>, at_random: bool) -> Option<usize> {
        let gains = self.gains(lineup).into_iter().filter(|entry| Some(entry.0) != but);
        let odds = |(who, gain): (usize, f32)| (who, (gain + 0.15) / (2 + self.prospect(who).draws) as f32);
        let who = if at_random { self.draw(gains.map(odds).collect::<Vec<_>>()) } else { first_best(gains) }?;
        let number = self.number(who);
        self.shortlist[number].draws += 1;
        self.challenge.add(lineup, who);
        Some(who)
    }

    /// A new team, with the moves and items that the table favours.
    pub fn team(&mut self, at_random: bool) -> Lineup {
        let (challenge, mut lineup) = (self.challenge, Lineup::default());
        let bound = self.shortlist.iter().filter(|one| challenge.candidates[one.who].must_come);
        bound.for_each(|one| challenge.add(&mut lineup, one.who));
        while lineup.picks.len() < challenge.party_size() {
            self.recruit(&mut lineup, None, at_random);
        }
        self.equip(&mut lineup, |_| true);
        lineup
    }

    /// The team of the highest levels, with the moves and items that the table favours.
    pub fn veterans(&self) -> Lineup {
        let (challenge, mut lineup) = (self.challenge, Lineup::default());
        let listed = by_seniority(challenge, self.shortlist.iter().map(|one| one.who));
        listed.take(challenge.party_size()).for_each(|who| challenge.add(&mut lineup, who));
        self.equip(&mut lineup, |_| true);
        lineup
    }

    /// What a party slot's mean score would gain by each move that it lacks, in each move slot that could take it.
    fn move_gains(&self, lineup: &Lineup, slot: usize) -> Vec<((usize, Move), f32)> {
        let (pick, mut gains) = (&lineup.picks[slot], Vec::new());
        let (row, own) = (&self.prospect(pick.who).row, &self.challenge.candidates[pick.who].pokemon.moves);
        let mean = |moves: [Move; 4]| {
            row.scores(|one| moves.contains(&one))
                .zip(&self.weights)
                .map(|(score, weight)| score * score * weight)
                .sum::<f32>()
        };
        let (known, before) = (pick.pokemon.moves, mean(pick.pokemon.moves));
        for &learned in row.moves().iter().filter(|one| !known.contains(one)) {
            let room = pick.pokemon.room_for(learned);
            let is_open =
                |&at: &usize| room.map_or(known[at].can_be_forgotten() || !own.contains(&known[at]), |room| room == at);
            for at in (0..4).filter(is_open) {
                let mut moves = known;
                moves[at] = learned;
                gains.push(((at, learned), mean(moves) - before));
            }
        }
        gains
    }

    /// Gives spare moves and items to those of a lineup who pass a test, the one that gains most first.
    fn equip(&self, lineup: &mut Lineup, is_meant: impl Fn(usize) -> bool) {
        let challenge = self.challenge;
        let slots: Vec<usize> = (0..lineup.picks.len()).filter(|&slot| is_meant(lineup.picks[slot].who)).collect();
        loop {
            let lessons = slots.iter().flat_map(|&slot| {
                self.move_gains(lineup, slot).into_iter().map(move |(how, gain)| ((slot, how), gain))
            });
            let is_spare = |slot: usize, learned| match challenge.candidates[lineup.picks[slot].who].source_of(learned)
            {
                Some(Source::Machine(machine)) => challenge.has_spare(lineup, machine),
                _ => true,
            };
            let best =
                first_best(lessons.filter(|&((slot, (_, learned)), gain)| gain > NOTABLE && is_spare(slot, learned)));
            let Some((slot, (at, learned))) = best else { break };
            challenge.teach(lineup, slot, at, learned);
        }
        loop {
            let gifts = slots
                .iter()
                .flat_map(|&slot| self.item_gains(lineup, slot).map(move |(item, gain)| ((slot, item), gain)));
            let best = first_best(
                gifts.filter(|&((_, item), gain)| gain > NOTABLE / 4.0 && challenge.has_spare(lineup, item)),
            );
            let Some((slot, item)) = best else { break };
            challenge.give(lineup, slot, item);
        }
    }

    /// What a party slot's mean score would gain by each other item, and by none.
    fn item_gains(&self, lineup: &Lineup, slot: usize) -> impl Iterator<Item = (Item, f32)> + use<> {
        let (pick, items) = (&lineup.picks[slot], self.challenge.items.iter().map(|entry| entry.0));
        let gains: Vec<_> =
            items.zip(self.prospect(pick.who).item_gains.iter().copied()).chain([(Item::NONE, 0.0)]).collect();
        let held = pick.pokemon.item;
        let now = gains.iter().find(|entry| entry.0 == held).map_or(0.0, |entry| entry.1);
        gains.into_iter().filter(move |entry| entry.0 != held).map(move |(item, gain)| (item, gain - now))
    }

    /// A lineup with one change. `usage` is each party slot's share of the turns: the idle are replaced, and the busy
    /// get other moves and items.
    pub fn variant(&mut self, lineup: &Lineup, usage: [f32; 6]) -> Option<Lineup> {
        let (challenge, mut lineup) = (self.challenge, lineup.clone());
        let slots = 0..lineup.picks.len();
        let busy = self.draw(slots.clone().map(|slot| (slot, usage[slot] + 0.03)))?;
        // The table is only a hint, so what it dislikes keeps a chance.
        let odds = |gain: f32| libm::expf((gain / 0.04).clamp(-3.0, 3.0));
        let (moves, items) = (self.move_gains(&lineup, busy), Vec::from_iter(self.item_gains(&lineup, busy)));
        let kinds = [(self.has_bench(), 2.0), (!moves.is_empty(), 1.0), (!items.is_empty(), 1.0)];
        match self.draw(kinds.into_iter().enumerate().filter(|kind| kind.1.0).map(|kind| (kind.0, kind.1.1)))? {
            0 => {
                let free = slots.filter(|&slot| !challenge.candidates[lineup.picks[slot].who].must_come);
                let leaver = lineup.picks[self.draw(free.map(|slot| (slot, 1.0 / (usage[slot] + 0.06))))?].who;
                lineup.drop(leaver);
                let joiner = self.recruit(&mut lineup, Some(leaver), true)?;
                self.equip(&mut lineup, |who| who == joiner);
            }
            1 => {
                let (at, learned) = self.draw(moves.into_iter().map(|(how, gain)| (how, odds(gain))))?;
                challenge.teach(&mut lineup, busy, at, learned);
            }
            _ => challenge.give(
                &mut lineup,
                busy,
                self.draw(items.into_iter().map(|(item, gain)| (item, odds(3.0 * gain))))?,
            ),
        }
        Some(lineup)
    }
}

/// Those who must come, and then the highest levels and stats. Duels miss the worth of one who only takes or draws blows.
fn by_seniority(challenge: &Challenge<'_>, candidates: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_by_key(|&who| {
        let Candidate { pokemon, must_come, .. } = &challenge.candidates[who];
        Reverse((*must_come, pokemon.level, pokemon.stats.iter().map(|&stat| u32::from(stat)).sum::<u32>()))
    });
    candidates.into_iter()
}

fn weights(scores: &[Vec<f32>]) -> Vec<f32> {
    let difficulty = |foe: usize| {
        let mut answers: Vec<f32> = scores.iter().map(|own| own[foe].min(1.0)).collect();
        answers.sort_by(|one, other| other.total_cmp(one));
        1.1 - answers.iter().take(4).sum::<f32>() / answers.len().min(4) as f32
    };
    let total: f32 = (0..scores[0].len()).map(difficulty).sum();
    (0..scores[0].len()).map(|foe| difficulty(foe) / total).collect()
}

#[cfg(test)]
mod tests {
    use lockon_battle::Setup;
    use lockon_dex::{Dex, Pokemon, Species};

    use super::*;
    use crate::Goal;

    #[test]
    fn the_highest_level_is_shortlisted_though_it_wins_no_duel() {
        let dex = Dex::firered();
        let candidate = |species, level| Candidate {
            pokemon: Pokemon::new(dex, species, level),
            unraised: None,
            lessons: Vec::new(),
            stake: 1.0,
            must_come: false,
            is_protected: false,
        };
        let mut candidates = vec![candidate(Species::SQUIRTLE, 10); 15];
        candidates.push(candidate(Species::MAGIKARP, 14));
        let fights = vec![Setup::new(Vec::new(), vec![Pokemon::new(dex, Species::GEODUDE, 12)])];
        let challenge =
            Challenge { dex, fights, goal: Goal::Win, candidates, present: 1, items: Vec::new(), machines: Vec::new() };
        let mut draft = Draft::new(&challenge, Effort::Quick, Sampler::new(0), &|_, _, _| true);
        assert!(draft.team(false).pick(15).is_none());
        assert!(draft.veterans().pick(15).is_some());
    }
}
