//! Choices as people type them. Slots count from 1 there.

use lockon_dex::{Dex, Keyword};

use super::{Aim, Choice};
use crate::state::Reaction;

const FORMS: &str = "use move N, move N left|right|ally, struggle, switch N, stay, run, item NAME [SLOT [MOVE]], \
    bait, rock, go-near or pokeblock curious|enthralled|ignored";

fn slot(word: &str) -> Result<u8, String> {
    word.parse::<u8>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .ok_or_else(|| format!("slots count from 1; {FORMS}"))
}

impl Choice {
    /// Reads a choice such as `move 2 left` or `item potion 1`.
    ///
    /// # Errors
    /// If the text is no choice; the message lists the forms.
    pub fn parse(dex: &Dex, text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        Ok(match words[..] {
            ["move", number] => Self::Move { slot: slot(number)?, aim: None },
            ["move", number, aim] => {
                Self::Move { slot: slot(number)?, aim: Some(Aim::find(aim).map_err(|unknown| unknown.to_string())?) }
            }
            ["struggle"] => Self::Struggle,
            ["switch", number] => Self::Switch(slot(number)?),
            ["stay"] => Self::Stay,
            ["run"] => Self::Run,
            ["bait"] => Self::Bait,
            ["rock"] => Self::Rock,
            ["go-near"] => Self::GoNear,
            ["pokeblock", reaction] => {
                Self::Pokeblock(Reaction::find(reaction).map_err(|unknown| unknown.to_string())?)
            }
            ["item", name, ref slots @ ..] if slots.len() <= 2 => Self::Item {
                item: dex.find(name).map_err(|unknown| unknown.to_string())?,
                patient: slots.first().copied().map(slot).transpose()?,
                move_slot: slots.get(1).copied().map(slot).transpose()?,
            },
            _ => return Err(format!("not a choice; {FORMS}")),
        })
    }

    /// The text that [`Choice::parse`] reads back.
    pub fn text(self, dex: &Dex) -> String {
        let number = |slot: Option<u8>| slot.map(|slot| format!(" {}", slot + 1)).unwrap_or_default();
        match self {
            Self::Move { slot, aim: None } => format!("move {}", slot + 1),
            Self::Move { slot, aim: Some(aim) } => format!("move {} {}", slot + 1, aim.id()),
            Self::Switch(slot) => format!("switch {}", slot + 1),
            Self::Item { item, patient, move_slot } => {
                format!("item {}{}{}", dex[item].id, number(patient), number(move_slot))
            }
            Self::Struggle => "struggle".into(),
            Self::Stay => "stay".into(),
            Self::Run => "run".into(),
            Self::Bait => "bait".into(),
            Self::Rock => "rock".into(),
            Self::GoNear => "go-near".into(),
            Self::Pokeblock(reaction) => format!("pokeblock {}", reaction.id()),
        }
    }
}
