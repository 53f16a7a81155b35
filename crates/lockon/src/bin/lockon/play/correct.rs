//! Setting the state right by hand.

use lockon::check::in_range;
use lockon::ops::turn::{BarColour, Next, Standing};
use lockon::text::{STATUSES, shortened};
use lockon::{ActiveSituation, Error, Keyword, MemberSituation, Result, Situation, Stat, Status};
use strum::VariantArray;

use super::words::{colour, number, out, pick, share};

/// Short names for the stats, in their order.
const STATS: [&str; 7] = ["atk", "def", "spa", "spd", "spe", "acc", "eva"];

fn is_learn(word: &&str) -> bool {
    matches!(*word, "learn" | "learns")
}

/// Whether a line is one for [`corrected`]. A bare `hp` can be Hydro Pump.
pub fn is_correction(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    matches!(words[..], ["hp", _, ..] | ["status" | "stage", ..]) || words.iter().any(is_learn)
}

/// The state after a line such as `hp foe 40%`, `status pika none`, `stage def -1` or `learn bite over tackle`.
/// `own_moves` gives those that a party slot came with, and `shown` checks a situation and fills it in.
pub fn corrected(
    now: &Next,
    line: &str,
    own_moves: impl Fn(usize) -> Result<Option<Vec<String>>>,
    shown: impl Fn(Situation) -> Result<Next>,
) -> Result<Next> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if let Some(at) = words.iter().position(is_learn) {
        return Patient::find(now, &words[..at])?.learn(&words[at + 1..], own_moves, shown);
    }
    shown(match words[..] {
        ["hp", ref who @ .., value] => Patient::find(now, who)?.set_hp(value),
        ["status", ref who @ .., value] => Patient::find(now, who)?.set_status(value),
        ["stage", ref who @ .., "none"] => Patient::find(now, who)?.set_stages(|stages| *stages = [0; 7]),
        ["stage", ref who @ .., stat, value] if let Ok(stage) = value.parse() => {
            let (stat, stage) = (self::stat(stat)?, in_range::<i64>(stage, -6..=6)?);
            Patient::find(now, who)?.set_stages(|stages| stages[stat as usize] = stage as i8)
        }
        ["stage", ..] => Err(Error::new("say which and how far, as in: stage atk +1, stage foe def -2, or stage none")),
        _ => Err(Error::new("say what it is, as in: status paralysis, or status foe none")),
    }?)
}

fn stat(typed: &str) -> Result<Stat> {
    let short = STATS.iter().position(|&short| short == typed);
    let names: Vec<&str> = Stat::VARIANTS.iter().map(|stat| stat.id()).collect();
    Ok(Stat::VARIANTS[short.map_or_else(|| pick(typed, &names), Ok)?])
}

/// The Pokémon that a correction is about, in a copy of the situation.
struct Patient<'a> {
    situation: Situation,
    is_foe: bool,
    index: usize,
    standing: &'a Standing,
}

impl<'a> Patient<'a> {
    /// The one that words such as `foe`, `pika` or `foe starmie` mean; without any, the player's that is out.
    fn find(now: &'a Next, words: &[&str]) -> Result<Self> {
        let (is_foe, name) = match words {
            ["foe", name @ ..] => (Some(true), name.join(" ")),
            [] | ["me"] => (Some(false), String::new()),
            name => (None, name.join(" ")),
        };
        let among = |is_foe: bool| {
            let party = if is_foe { &now.foe } else { &now.player };
            let index = match number(&name, party.len()) {
                _ if name.is_empty() => {
                    party.iter().position(|member| member.spot.as_deref() == out(party).next()).unwrap_or_default()
                }
                Some(slot) => slot?,
                None => pick(&name, &party.iter().map(|member| member.name.as_str()).collect::<Vec<_>>())?,
            };
            Ok(Self { situation: now.situation.clone(), is_foe, index, standing: &party[index] })
        };
        is_foe.map_or_else(|| among(false).or_else(|error| among(true).or(Err(error))), among)
    }

    /// Its entry in the party, and that on the field if it is out.
    fn entries(&mut self) -> (&mut MemberSituation, Option<&mut ActiveSituation>) {
        let side = if self.is_foe { &mut self.situation.foe } else { &mut self.situation.player };
        let slot = Some(self.index as u8 + 1);
        (&mut side.party[self.index], side.active.iter_mut().find(|active| active.slot == slot))
    }

    fn set_hp(mut self, value: &str) -> Result<Situation> {
        let &Standing { hp: was, max_hp, .. } = self.standing;
        let hp = match (share(value).transpose()?, colour(value), value.parse()) {
            (Some(share), ..) => ((share * f64::from(max_hp)).round() as u16).max((share > 0.0).into()),
            (_, Some(colour), _) => {
                let fitting = (1..=max_hp).filter(|&hp| BarColour::of(hp, max_hp) == Some(colour));
                fitting.min_by_key(|hp| hp.abs_diff(was)).ok_or_else(|| Error::new("its bar is never that colour"))?
            }
            (.., Ok(hp)) => in_range(hp, 0..=max_hp)?,
            _ => return Err(Error::new(format!("{:?} is no HP; write hp 31, or hp foe 40%", shortened(value)))),
        };
        if hp == 0 && self.standing.spot.is_some() {
            return Err(Error::new("a faint has more to it; undo, and report it as what happened"));
        }
        self.entries().0.hp = Some(hp);
        Ok(self.situation)
    }

    fn set_status(mut self, value: &str) -> Result<Situation> {
        let known = STATUSES.iter().find(|(_, words)| words.contains(&value));
        let (member, active) = self.entries();
        member.status = Some(known.map_or_else(|| Status::find(value), |known| Ok(known.0))?.id().into());
        (member.status_turns, member.sleep_left) = (None, None);
        if let Some(active) = active {
            active.conditions.retain(|name, _| !matches!(name.as_str(), "nightmare" | "sleep-talked" | "toxic-saved"));
        }
        Ok(self.situation)
    }

    fn set_stages(mut self, change: impl FnOnce(&mut [i8; 7])) -> Result<Situation> {
        change(&mut self.entries().1.ok_or_else(|| Error::new("only a Pokémon that is out has stages"))?.stages);
        Ok(self.situation)
    }

    /// Takes in words such as `bite over tackle`.
    fn learn(
        mut self,
        words: &[&str],
        own_moves: impl Fn(usize) -> Result<Option<Vec<String>>>,
        shown: impl Fn(Situation) -> Result<Next>,
    ) -> Result<Next> {
        let mut parts = words.split(|&word| word == "over").map(|part| part.join(" "));
        let (new, old) = (parts.next().unwrap_or_default(), parts.next());
        if self.is_foe {
            return Err(Error::new("the foe learns no moves"));
        }
        let (index, came_with) = (self.index, own_moves(self.index)?);
        let (member, active) = self.entries();
        let mut moves = member.moves.take().or(came_with).unwrap_or_default();
        let place = match old {
            _ if moves.iter().any(|known| lockon::text::same(known, &new)) => {
                return Err(Error::new("it knows that move already"));
            }
            Some(old) if !new.is_empty() => pick(&old, &moves.iter().map(String::as_str).collect::<Vec<_>>())?,
            None if !new.is_empty() && moves.len() < 4 => moves.len(),
            _ => return Err(Error::new("say what it learns and forgets, as in: pika learns slam over growl")),
        };
        if let Some(active) = active {
            let needs_it = |name: &str| matches!(name, "disable" | "encore" | "choice-band");
            active.conditions.retain(|name, it| !(needs_it(name) && it.r#move.as_ref() == moves.get(place)));
        }
        moves.splice(place..moves.len().min(place + 1), [new]);
        member.moves = Some(moves);

        // Left unsaid, every move's PP is full. That gives the new one's, and the others get theirs back.
        let spent = member.pp.take().unwrap_or_default();
        let mut situation = shown(self.situation)?.situation;
        let kept = situation.player.party[index].pp.iter_mut().flatten().zip(spent).enumerate();
        kept.filter(|entry| entry.0 != place).for_each(|(_, (pp, left))| *pp = left);
        shown(situation)
    }
}
