//! Which rare stages of a turn the abilities and items on the field take part in.
//!
//! Such a stage starts with one test of this mask. The stage's own file says who takes part, and a test plays
//! every ability and item with and without the mask.

use bitflags::bitflags;
use lockon_dex::Ability;
use strum::VariantArray;

use super::{abilities, items};
use crate::setting::Setting;
use crate::state::{Battle, Spot};

bitflags! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Triggers: u16 {
        const ABILITY_AT_END_OF_TURN = 1;
        const ABILITY_ON_ENTRY = 1 << 1;
        const ABILITY_ON_HIT = 1 << 2;
        const CURING_ABILITY = 1 << 3;
        const FORECAST = 1 << 4;
        const PRESSURE = 1 << 5;
        const CHOICE_BAND = 1 << 6;
        const CURING_ITEM = 1 << 7;
        const FOCUS_BAND = 1 << 8;
        const ITEM_AT_END_OF_TURN = 1 << 9;
        const ITEM_ON_HIT = 1 << 10;
        const QUICK_CLAW = 1 << 11;
        const WHITE_HERB = 1 << 12;
    }
}

const BY_ABILITY: [Triggers; Ability::VARIANTS.len()] = {
    let (mut table, mut index) = ([Triggers::empty(); _], 0);
    while index < table.len() {
        table[index] = abilities::triggers(Ability::VARIANTS[index]);
        index += 1;
    }
    table
};

impl Triggers {
    /// These if the condition holds, and otherwise none.
    pub const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }

    /// Those of the Pokémon in a spot.
    #[inline(always)]
    pub fn at(battle: &Battle, setting: &Setting<'_>, spot: Spot) -> Self {
        BY_ABILITY[battle[spot].ability as usize] | items::triggers(battle.held(setting, spot).0)
    }
}
