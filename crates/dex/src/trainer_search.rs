//! Finding trainers by part of a name or a place.

use crate::names::{self, UnknownName};
use crate::{Dex, Species, Trainer};

/// Each starter, and the one that the rival takes against it.
const RIVAL_PICKS: [(Species, &str); 3] =
    [(Species::BULBASAUR, "charmander"), (Species::CHARMANDER, "squirtle"), (Species::SQUIRTLE, "bulbasaur")];
/// The most choices that a message lists.
const LISTED: usize = 12;
/// The most words of a query that count. No trainer is described by more.
const QUERY_WORDS: usize = 16;

/// Why a name does not settle on one trainer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchTrainer {
    /// None matches.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// Several match. The message lists them.
    #[error("{0}")]
    Ambiguous(String),
}

/// The starter of a player who owns these species, if they hold just one starter's family.
pub fn starter_in(owned: impl IntoIterator<Item = Species>) -> Option<Species> {
    let family = |species: Species| {
        RIVAL_PICKS.into_iter().map(|pick| pick.0).find(|first| (first.0..first.0 + 3).contains(&species.0))
    };
    let mut starters = owned.into_iter().filter_map(family);
    let first = starters.next()?;
    starters.all(|other| other == first).then_some(first)
}

impl Trainer {
    /// For the rival, the starter of the player who meets this one of his three teams.
    pub fn for_starter(&self) -> Option<Species> {
        let is_rival = self.id.starts_with("rival-") || self.id.starts_with("champion-");
        RIVAL_PICKS.into_iter().find(|(_, pick)| is_rival && self.id.ends_with(pick)).map(|pick| pick.0)
    }
}

impl Dex {
    /// The trainers whose id, name and place hold the query's words, in story order.
    ///
    /// # Errors
    /// If there are none.
    pub fn search_trainers(&self, query: &str) -> Result<Vec<&Trainer>, UnknownName> {
        let typed: Vec<String> = words(query).take(QUERY_WORDS).collect();
        let whole = typed.concat();
        let in_a_row = |trainer: &Trainer| holds(&trainer.id, &whole) || holds(&trainer.place, &whole);
        let texts = |trainer: &Trainer| format!("{} {} {}", trainer.id, trainer.name, trainer.place);
        let scattered = |trainer: &Trainer| typed.iter().all(|word| holds(&texts(trainer), word));
        let begun = |trainer: &Trainer| typed.iter().all(|word| words(&texts(trainer)).any(|w| w.starts_with(word)));
        let tests: [&dyn Fn(&Trainer) -> bool; 3] = [&in_a_row, &scattered, &begun];
        tests
            .iter()
            .map(|test| self.trainers.iter().filter(|trainer| test(trainer)).collect::<Vec<_>>())
            .find(|found| !found.is_empty())
            .ok_or_else(|| self.unknown_trainer(query, &whole))
    }

    /// The one trainer that a name means: `misty`, or `rival-cerulean` given the player's starter.
    ///
    /// # Errors
    /// If none or several match.
    pub fn find_trainer(&self, name: &str, starter: Option<Species>) -> Result<&Trainer, NoSuchTrainer> {
        if let Some(trainer) = self.trainers.iter().find(|trainer| trainer.id == name) {
            return Ok(trainer);
        }
        let mut found = self.search_trainers(name)?;
        let mut prefer = |wanted: &dyn Fn(&Trainer) -> bool| {
            if found.iter().any(|trainer| wanted(trainer)) {
                found.retain(|trainer| wanted(trainer));
            }
        };
        prefer(&|trainer| names::same(&trainer.id, name));
        prefer(&|trainer| words(name).take(QUERY_WORDS).all(|word| holds(&trainer.id, &word)));
        prefer(&|trainer| starter.is_none() || trainer.for_starter().is_none_or(|meets| Some(meets) == starter));
        prefer(&|trainer| !trainer.rematch);
        match found[..] {
            [trainer] => Ok(trainer),
            _ => Err(NoSuchTrainer::Ambiguous(self.choices(name, &found))),
        }
    }

    fn unknown_trainer(&self, query: &str, folded: &str) -> UnknownName {
        // People leave out the class before a name and the starter after it.
        let distance = |id: &&str| {
            let parts = id.match_indices('-').flat_map(|(at, _)| [&id[..at], &id[at..]]);
            parts
                .chain([*id])
                .filter(|part| part.len() * 2 > folded.len())
                .map(|part| names::distance(folded, part))
                .min()
        };
        let ids = self.trainers.iter().map(|trainer| &*trainer.id);
        let nearest = ids.filter_map(|id| Some((distance(&id)?, id))).min_by_key(|near| near.0);
        UnknownName::suggesting(
            "trainer",
            query,
            nearest.filter(|near| names::is_slip(folded, near.0)).map(|near| near.1),
        )
    }

    fn choices(&self, name: &str, found: &[&Trainer]) -> String {
        let name: String = name.chars().take(60).collect();
        // The rival's three teams at one place take one line, unless they are the whole choice.
        let by_starter = found.len() <= RIVAL_PICKS.len();
        let mut lines: Vec<String> = found
            .iter()
            .map(|trainer| match (names::place(&trainer.place), trainer.for_starter()) {
                (place, None) => format!("{} ({place})", trainer.id),
                (place, Some(starter)) if by_starter => {
                    format!("{} ({place}, if you chose {})", trainer.id, self[starter].name)
                }
                (place, Some(_)) => format!("{} ({place})", trainer.id.rsplit_once('-').unwrap_or_default().0),
            })
            .collect();
        lines.dedup();
        if lines.len() > LISTED {
            let more = lines.split_off(LISTED).len();
            lines.push(format!("and {more} more"));
        }
        format!("{name:?} could be several trainers; choose one:\n{}", lines.join("\n"))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split([' ', '-', '_']).map(|word| names::fold(word).collect::<String>()).filter(|word| !word.is_empty())
}

/// Whether `folded` is one or more whole words of `text` in a row, so that `route2` is not in `route-22`.
fn holds(text: &str, folded: &str) -> bool {
    let words: Vec<String> = words(text).collect();
    (0..words.len()).any(|start| {
        let mut rest = folded;
        words[start..].iter().map_while(|word| rest.strip_prefix(word).inspect(|after| rest = after)).any(str::is_empty)
    })
}
