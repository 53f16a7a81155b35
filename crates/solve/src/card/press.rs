//! What a row says to press.

use lockon_battle::{BagEffect, Choice};
use lockon_dex::{Item, Move};

use super::Scene;

/// An answer, in terms that keep their meaning whoever is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A move, and whom to aim it at if the game asks.
    Move(Move, Target),
    /// The Pokémon in a party slot.
    Switch(u8),
    /// No to the Shift offer.
    Stay,
    /// An item from the Bag.
    Item {
        /// Which.
        item: Item,
        /// The party slot that a medicine is for, if not the one that is out.
        patient: Option<u8>,
        /// The move slot that an Ether is for.
        move_slot: Option<u8>,
    },
}

/// Whom a move is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The foe whose block applies.
    Foe,
    /// The one beside it.
    OtherFoe,
    /// The user's partner.
    Partner,
}

impl Target {
    /// Those that a battle has.
    pub fn all(doubles: bool) -> &'static [Self] {
        if doubles { &[Self::Foe, Self::OtherFoe, Self::Partner] } else { &[Self::Foe] }
    }
}

impl Press {
    /// The choice that it means, if that is on offer.
    #[inline]
    pub(super) fn among(self, scene: &Scene<'_>, choices: &[Choice]) -> Option<Choice> {
        let wanted = match self {
            Self::Move(used, target) => {
                let moves = scene.seen.out(scene.spot).moves();
                let aimed = match target {
                    Target::Foe => scene.foe,
                    Target::OtherFoe => scene.other_foe,
                    Target::Partner => Some(scene.spot.ally()),
                };
                return choices.iter().copied().find(|choice| {
                    matches!(*choice, Choice::Move { slot, aim } if moves[usize::from(slot)] == used
                        && aim.map_or(target == Target::Foe, |aim| Some(aim.spot(scene.spot)) == aimed))
                });
            }
            Self::Switch(slot) => Choice::Switch(slot),
            Self::Stay => Choice::Stay,
            Self::Item { item, patient, move_slot } => {
                let own = BagEffect::of(item).is_some_and(BagEffect::names_patient).then_some(scene.who);
                Choice::Item { item, patient: patient.or(own), move_slot }
            }
        };
        choices.contains(&wanted).then_some(wanted)
    }
}
