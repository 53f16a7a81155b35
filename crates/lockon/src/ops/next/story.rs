//! Which of a game's fights are still to come.

use lockon_dex::{Badge, Badges, Dex, Playthrough, Trainer};
use strum::VariantArray;

/// A word of the id of each trainer around whom the story turns.
const PRINCIPALS: [&str; 7] = ["leader", "rival", "boss", "admin", "elite", "champion", "pkmn-trainer"];
/// The rival's fights that are gone by the next badge, whether or not they were fought.
const FLEETING: [&str; 4] = ["oaks-lab", "route22-early", "route-103", "rustboro"];

/// How far a player has come.
pub struct Progress<'a> {
    pub playthrough: Playthrough,
    pub badges: Badges,
    /// None if only the badges tell.
    pub beaten: Option<Vec<&'a Trainer>>,
    pub is_champion: bool,
}

/// Whether two entries are one fight, as the rival's teams at one place are.
fn is_same_fight(one: &Trainer, other: &Trainer) -> bool {
    let is_rival = |trainer: &Trainer| trainer.for_starter().is_some();
    one.id == other.id || is_rival(one) && is_rival(other) && (&one.place, one.badges) == (&other.place, other.badges)
}

pub fn is_principal(trainer: &Trainer) -> bool {
    PRINCIPALS.iter().any(|word| format!("-{}-", trainer.id).contains(&format!("-{word}-")))
}

/// The badge that a Gym Leader gives.
pub fn badge_of(trainer: &Trainer) -> Option<Badge> {
    Badge::VARIANTS.get(trainer.badges.iter().count()).copied().filter(|_| trainer.id.starts_with("leader-"))
}

pub fn top_level(trainer: &Trainer) -> u8 {
    trainer.party.iter().map(|member| member.level).max().unwrap_or_default()
}

impl Progress<'_> {
    /// Each fight to come in story order, as the teams that it could be against.
    pub fn ahead<'a>(&self, dex: &'a Dex) -> Vec<Vec<&'a Trainer>> {
        let story = Vec::from_iter(dex.trainers.iter().filter(|one| !one.rematch && one.is_met_in(self.playthrough)));
        let league = story.iter().rposition(|trainer| trainer.id.starts_with("champion-")).map_or(0, |at| at + 1);
        let is_past = |&(at, trainer): &(usize, &&Trainer)| {
            let is_behind = trainer.badges.iter().count() < self.badges.iter().count();
            match (badge_of(trainer), &self.beaten) {
                (Some(badge), _) => self.badges.has(badge),
                _ if self.is_champion && at < league && is_principal(trainer) => true,
                (_, None) => is_behind,
                (_, Some(beaten)) => {
                    let is_fleeting =
                        trainer.for_starter().is_some() && FLEETING.iter().any(|id| trainer.id.contains(id));
                    // No other trainer can be reached before the first.
                    let is_first = is_same_fight(trainer, story[0]) && !beaten.is_empty();
                    is_fleeting && is_behind || is_first || beaten.iter().any(|other| is_same_fight(trainer, other))
                }
            }
        };
        let ahead = Vec::from_iter(story.iter().enumerate().filter(|entry| !is_past(entry)).map(|entry| *entry.1));
        ahead.chunk_by(|one, other| is_same_fight(one, other)).map(Vec::from).collect()
    }
}

/// The level cap that holds at the first of these fights, as Nuzlockes commonly have it: the highest level of the next
/// Gym Leader, and after the last that of the Elite Four.
pub fn level_cap(ahead: &[Vec<&Trainer>]) -> Option<u8> {
    let trainers = || ahead.iter().flatten().copied();
    let highest = |start| trainers().filter(|trainer| trainer.id.starts_with(start)).map(top_level).max();
    let leader = trainers().find(|trainer| badge_of(trainer).is_some());
    leader.map(top_level).or_else(|| highest("elite-four-")).or_else(|| highest("champion-"))
}
