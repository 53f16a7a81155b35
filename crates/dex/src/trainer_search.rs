//! Finding trainers by part of a name or a place.

use crate::names::{self, UnknownName};
use crate::{Dex, Game, Keyword, Playthrough, Trainer};

/// Those whom Emerald's player meets in the Battle Frontier.
const FRONTIER: [&str; 8] = ["frontier", "anabel", "brandon", "greta", "lucy", "noland", "spenser", "tucker"];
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

impl Dex {
    /// The trainers whose id, name and place hold the query's words, in story order.
    ///
    /// # Errors
    /// If there are none.
    pub fn search_trainers(&self, query: &str) -> Result<Vec<&Trainer>, UnknownName> {
        self.matching_trainers(query).ok_or_else(|| self.unknown_trainer(query))
    }

    fn matching_trainers(&self, query: &str) -> Option<Vec<&Trainer>> {
        let (typed, whole) = (key_words(query), words(query).take(QUERY_WORDS).collect::<String>());
        let in_a_row = |trainer: &Trainer| holds(&trainer.id, &whole) || holds(&trainer.place, &whole);
        let texts = |trainer: &Trainer| format!("{} {} {}", trainer.id, trainer.name, trainer.place);
        let scattered = |trainer: &Trainer| typed.iter().all(|word| holds(&texts(trainer), word));
        let begun = |trainer: &Trainer| typed.iter().all(|word| words(&texts(trainer)).any(|w| w.starts_with(word)));
        let tests: [&dyn Fn(&Trainer) -> bool; 3] = [&in_a_row, &scattered, &begun];
        tests
            .iter()
            .map(|test| self.trainers.iter().filter(|trainer| test(trainer)).collect::<Vec<_>>())
            .find(|found| !found.is_empty())
    }

    /// The one trainer that a name means: `misty`, or `rival-cerulean` given the player's starter.
    ///
    /// # Errors
    /// If none or several match.
    pub fn find_trainer(&self, name: &str, playthrough: impl Into<Playthrough>) -> Result<&Trainer, NoSuchTrainer> {
        if let Some(trainer) = self.trainers.iter().find(|trainer| trainer.id == name) {
            return Ok(trainer);
        }
        let (mut found, playthrough, typed) = (self.search_trainers(name)?, playthrough.into(), key_words(name));
        let mut prefer = |wanted: &dyn Fn(&Trainer) -> bool| {
            if found.iter().any(|trainer| wanted(trainer)) {
                found.retain(|trainer| wanted(trainer));
            }
        };
        prefer(&|trainer| names::same(&trainer.id, name));
        prefer(&|trainer| typed.iter().all(|word| holds(&trainer.id, word)));
        // Whoever names the other rival still has their own starter.
        prefer(&|trainer| trainer.is_met_in(playthrough.starter.into()));
        prefer(&|trainer| trainer.is_met_in(playthrough));
        prefer(&|trainer| !trainer.rematch);
        match found[..] {
            [trainer] => Ok(trainer),
            _ => Err(NoSuchTrainer::Ambiguous(self.choices(name, &found))),
        }
    }

    /// Why a trainer whom players know is not here.
    fn absence(&self, query: &str) -> Option<String> {
        let typed = key_words(query);
        let says = |any: &[&str]| typed.iter().any(|word| any.contains(&word.as_str()));
        let other = if self.game.is_hoenn() { Game::FireRed } else { Game::Emerald };
        let is_theirs = |trainer: &Trainer| typed.iter().all(|word| holds(&trainer.id, word));
        Some(match self.game {
            Game::Ruby => "lockon does not cover the battles of Ruby and Sapphire".into(),
            Game::Emerald if says(&FRONTIER) => "lockon does not cover the Battle Frontier".into(),
            Game::Emerald
                if says(&["maxie", "tabitha", "steven"])
                    && (says(&["mossdeep", "space"]) || says(&["maxie"]) && says(&["tabitha", "steven"])) =>
            {
                "lockon does not cover the battle beside Steven".into()
            }
            _ if !typed.is_empty() && Self::of(other).trainers.iter().any(is_theirs) => {
                format!("{} has one, and this is {}; give the game {:?}", other.title(), self.game.title(), other.id())
            }
            _ => return None,
        })
    }

    fn unknown_trainer(&self, query: &str) -> UnknownName {
        if let Some(reason) = self.absence(query) {
            return UnknownName::suggesting("trainer", query, None).with_hint(reason);
        }
        let folded = &*words(query).take(QUERY_WORDS).collect::<String>();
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
        let by_starter = found.iter().all(|trainer| trainer.place == found[0].place);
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

/// Those that count in a query: an id has `tate-liza` for Tate and Liza.
fn key_words(query: &str) -> Vec<String> {
    words(query).take(QUERY_WORDS).filter(|word| word != "and").collect()
}

/// Whether `folded` is one or more whole words of `text` in a row, so that `route2` is not in `route-22`.
fn holds(text: &str, folded: &str) -> bool {
    let words: Vec<String> = words(text).collect();
    (0..words.len()).any(|start| {
        let mut rest = folded;
        words[start..].iter().map_while(|word| rest.strip_prefix(word).inspect(|after| rest = after)).any(str::is_empty)
    })
}
