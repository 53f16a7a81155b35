//! The trainers of a run of fights.

use lockon_dex::{Dex, Trainer, names};

use crate::limits::RUN_FIGHTS;
use crate::{Error, Result};

/// The names that stand for the League, each with whether it means the rematch.
const LEAGUE: [(&str, bool); 3] = [("elite-four", false), ("e4", false), ("elite-four-rematch", true)];
const MEMBER: &str = "elite-four-";
const CHAMPION: &str = "champion";

/// Whether a name stands for the League, and then whether for its rematch.
pub fn league(name: &str) -> Option<bool> {
    LEAGUE.iter().find(|entry| names::same(entry.0, name)).map(|entry| entry.1)
}

/// Those that some names stand for, in turn. The League ends with its Champion, unless the next name is one.
pub fn trainers<'a>(
    dex: &'a Dex,
    names: &[String],
    find: impl Fn(&str) -> Result<&'a Trainer>,
) -> Result<Vec<&'a Trainer>> {
    let mut trainers = Vec::new();
    for (index, name) in names.iter().enumerate().take(RUN_FIGHTS + 1) {
        let Some(rematch) = league(name) else {
            trainers.push(find(name)?);
            continue;
        };
        let before = trainers.len();
        trainers.extend(dex.trainers.iter().filter(|one| one.id.starts_with(MEMBER) && one.rematch == rematch));
        if trainers.len() == before {
            return Err(Error::new(format!("{} has no {name}; list the trainers", dex.game().title())));
        } else if !names.get(index + 1).is_some_and(|next| find(next).is_ok_and(|one| one.id.starts_with(CHAMPION))) {
            let hint = |fault| Error::new(format!("name the Champion after {name}, since {fault}"));
            trainers.push(find(&format!("{CHAMPION}{}", if rematch { "-rematch" } else { "" })).map_err(hint)?);
        }
    }
    if trainers.len() > RUN_FIGHTS {
        return Err(Error::new(format!("a run has at most {RUN_FIGHTS} fights; split it at a Pokémon Center")));
    }
    Ok(trainers)
}
