//! Choices, and their numbers for learners.

use std::fmt;
use std::str::FromStr;

use lockon_battle::{Aim, BagEffect, Choice as Answer, Setting, Slots};
use lockon_dex::{Dex, names};
use strum::VariantArray;

use super::Battle;
use crate::json::shortened;
use crate::{Error, Result};

/// Something that a side can choose. It reads and prints as in requests: `move 2`, `move 2 left`, `struggle`,
/// `switch 3`, `stay`, `run` or `item potion 1`; or `wait`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice(pub(super) Option<Answer>);

impl Choice {
    /// The only choice in a turn that asks nothing, as when a Pokémon must recharge.
    pub const WAIT: Self = Self(None);
}

impl FromStr for Choice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if names::same(text, "wait") {
            return Ok(Self::WAIT);
        }
        let answer = Answer::parse(Dex::common(), text);
        answer.map(|answer| Self(Some(answer))).map_err(|fault| Error::new(format!("{:?}: {fault}", shortened(text))))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map_or_else(|| "wait".into(), |answer| answer.text(Dex::common())))
    }
}

impl fmt::Debug for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Choice({self})")
    }
}

/// Every choice that could ever be allowed in a battle.
pub(super) fn all(setting: &Setting) -> Vec<Choice> {
    let moves = |aim| Slots::MOVES.map(move |slot| Some(Answer::Move { slot, aim }));
    let mut all: Vec<_> = moves(None).chain(Slots::PARTY.map(|slot| Some(Answer::Switch(slot)))).collect();
    all.extend([Some(Answer::Struggle), Some(Answer::Stay), Some(Answer::Run), None]);
    if setting.setup().doubles {
        all.extend(Aim::VARIANTS.iter().flat_map(|&aim| moves(Some(aim))));
    }
    let each = |is_named: bool, slots: Slots| if is_named { slots.map(Some).collect() } else { vec![None] };
    for &(item, _) in setting.setup().bag.iter().flatten() {
        let Some(effect) = BagEffect::of(item) else { continue };
        for patient in each(effect.names_patient(), Slots::PARTY) {
            let move_slots = each(effect.names_move(), Slots::MOVES).into_iter();
            all.extend(move_slots.map(|move_slot| Some(Answer::Item { item, patient, move_slot })));
        }
    }
    all.into_iter().map(Choice).collect()
}

impl Battle {
    /// Every choice that could ever be allowed, so that its place can serve as an action's number.
    ///
    /// The first 14 are always `move 1` to `move 4`, `switch 1` to `switch 6`, `struggle`, `stay`, `run` and `wait`.
    /// A double battle adds the four moves aimed `left`, `right` and at the `ally`. The Bag's items come last.
    pub fn all_choices(&self) -> &[Choice] {
        &self.shared.all_choices
    }

    /// Appends, for each of [`Battle::all_choices`], whether it is allowed now.
    pub fn write_mask(&self, mask: &mut Vec<bool>) {
        let (all, first) = (self.all_choices(), mask.len());
        mask.resize(first + all.len(), false);
        self.each_choice(|choice| {
            let place = match choice.0 {
                Some(Answer::Move { slot, aim: None }) => Some(slot.into()),
                Some(Answer::Switch(slot)) => Some(Slots::MOVES.len() + usize::from(slot)),
                _ => all.iter().position(|&known| known == choice),
            };
            if let Some(place) = place {
                mask[first + place] = true;
            }
        });
    }
}
