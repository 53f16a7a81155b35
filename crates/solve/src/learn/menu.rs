//! The columns of a table: one for the value, and one for each choice that the fight can offer.

use lockon_battle::{Aim, BagEffect, Choice, Setting};
use lockon_dex::Item;

#[derive(Debug)]
pub(super) struct Menu {
    aims: u16,
    switches: u16,
    /// Each item of the Bag, with its first column.
    items: Vec<(Item, u16)>,
    width: u16,
}

impl Menu {
    pub const VALUE: u16 = 0;
    /// For Struggle and for staying in, which are never on offer together.
    const OTHER: u16 = 1;
    const MOVES: u16 = 2;

    pub fn new(setting: &Setting<'_>) -> Self {
        let (setup, party) = (setting.setup(), setting.setup().player.len() as u16);
        let aims = if setup.doubles { 3 } else { 1 };
        let switches = Self::MOVES + 4 * aims;
        let mut menu = Self { aims, switches, items: Vec::new(), width: switches + party };
        for &(item, _) in setup.bag.iter().flatten() {
            let effect = BagEffect::of(item);
            menu.items.push((item, menu.width));
            let moves = if effect.is_some_and(BagEffect::names_move) { 4 } else { 1 };
            menu.width += moves * if effect.is_some_and(BagEffect::names_patient) { party } else { 1 };
        }
        menu
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    #[inline]
    pub fn column(&self, choice: Choice) -> u16 {
        match choice {
            Choice::Move { slot, aim } => Self::MOVES + u16::from(slot) * self.aims + aim.unwrap_or(Aim::Left) as u16,
            Choice::Switch(slot) => self.switches + u16::from(slot),
            Choice::Item { item, patient, move_slot } => {
                let first = self.items.iter().find(|entry| entry.0 == item).map_or(Self::OTHER, |entry| entry.1);
                let patient = patient.unwrap_or(0);
                first + u16::from(move_slot.map_or(patient, |move_slot| 4 * patient + move_slot))
            }
            _ => Self::OTHER,
        }
    }
}
