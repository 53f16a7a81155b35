//! Which menu is open, and the party's true order, which one of them hides.

use lockon_dex::Game;

use super::variables::{Records, Variables};
use super::{CAUGHT_WRITING, personality};
use crate::{Result, decline};

/// A menu that the game has told one of the player's spots to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// Fight, Bag, Pokémon and Run; or the moves.
    Actions,
    /// The Bag, or the party as it opens from there.
    Bag,
    /// The party, which the player may leave.
    Party,
    /// The party, from which one must be sent out.
    SendOut,
}

/// The code of the battle's screen and the Bag's, in each revision; and then of the party's and the summary's.
fn screens(game: Game) -> [&'static [u32]; 2] {
    match game {
        Game::FireRed => [
            &[0x0801_1101, 0x0801_1115, 0x0810_7ee1, 0x0810_7f59],
            &[0x0811_eba1, 0x0811_ec19, 0x0813_7ee9, 0x0813_7f61],
        ],
        Game::LeafGreen => [
            &[0x0801_1101, 0x0801_1115, 0x0810_7eb9, 0x0810_7f31],
            &[0x0811_eb79, 0x0811_ebf1, 0x0813_7ec1, 0x0813_7f39],
        ],
        Game::Emerald | Game::Ruby => [&[0x0803_8421, 0x081a_ad5d], &[0x081b_01b1, 0x081b_fab5]],
    }
}

impl Variables {
    /// The menu that is open, and whether it is for the player's right spot.
    pub fn menu(&self) -> Option<(Menu, bool)> {
        [(0b001, self.left_command, false), (0b100, self.right_command, true)].into_iter().find_map(
            |(bit, [command, mode, ..], is_right)| match command {
                _ if self.busy & bit == 0 => None,
                18 | 20 => Some((Menu::Actions, is_right)),
                21 => Some((Menu::Bag, is_right)),
                22 if mode & 0xf == 1 => Some((Menu::SendOut, is_right)),
                22 => Some((Menu::Party, is_right)),
                _ => None,
            },
        )
    }

    /// Whether a yes or no is awaited after the message with this number.
    pub fn awaits_answer_to(&self, message: u16) -> bool {
        let [low, high] = message.to_le_bytes();
        let has_printed = |command: [u8; 4]| command[0] == 16 && command[2..] == [low, high];
        self.busy == 0 && self.box_state == 1 && (has_printed(self.left_command) || has_printed(self.foe_command))
    }

    /// Undoes the order in which the game puts the party itself while that menu is up.
    pub(super) fn restore_party(&mut self, game: Game) -> Result<()> {
        if matches!(self.menu(), None | Some((Menu::Actions, _))) {
            return Ok(());
        }
        let mut restored = self.party;
        let places = self.menu_order.iter().flat_map(|pair| [pair >> 4, pair & 0xf]);
        for (record, place) in self.party.iter().zip(places) {
            restored.get_mut(usize::from(place)).into_iter().for_each(|to| *to = *record);
        }
        // On a screen between those, the order shows in whether those who are out stand where they should.
        let [is_field, is_menu] = screens(game).map(|screens| screens.contains(&self.screen));
        match (!is_menu && self.has_fighters_of(&self.party), !is_field && self.has_fighters_of(&restored)) {
            (true, true) if restored == self.party => {}
            (true, false) => {}
            (false, true) => self.party = restored,
            _ => decline!("{CAUGHT_WRITING}"),
        }
        Ok(())
    }

    fn has_fighters_of(&self, party: &Records) -> bool {
        let spots: &[usize] = if self.is_double() { &[0, 2] } else { &[0] };
        spots.iter().all(|&spot| {
            let record = party.get(usize::from(self.places[spot]));
            self.fighters[spot].hp == 0 || record.map(personality) == Some(self.fighters[spot].personality)
        })
    }

    /// Whether each side has two Pokémon out.
    pub fn is_double(&self) -> bool {
        self.kind & 1 == 1
    }
}
