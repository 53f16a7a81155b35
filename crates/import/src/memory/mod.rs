//! The RAM of a running game: from an emulator, or from its save state.

mod menu;
mod place;
mod ram;
mod state;
mod variables;

use lockon_dex::{Dex, Game, Pokemon, Trainer};

pub use menu::Menu;
pub use place::Span;
use place::{Root, in_game};
use ram::Ram;
pub(crate) use state::{is_state, team_in_state};
pub use variables::{Counters, Fighter, Lasting, Records, SideTimers, TurnNotes, Variables};
use variables::{PARTY, value};

use crate::bytes::{u16_at, u32_at};
use crate::gen3::layout::{self, Layout};
use crate::gen3::record::{BOXED_BYTES, Owner, PARTY_BYTES, Stored};
use crate::gen3::{self, Slot, fit};
use crate::text::shortened;
use crate::{Result, Team, decline};

/// The games that can be read, each with the code in its header.
pub const GAMES: [(Game, &str); 3] = [(Game::FireRed, "BPRE"), (Game::LeafGreen, "BPGE"), (Game::Emerald, "BPEE")];

/// The byte of `gMain` that has `inBattle`, as bit 1.
const IN_BATTLE: [u32; 2] = [0x0300_3529, 0x0300_26f9];
/// `gPlayerPartyCount`.
const PARTY_COUNT: [u32; 2] = [0x0202_4029, 0x0202_44e9];
/// In the world's block: the weather of the place.
const SKY: [u32; 2] = [0x2e; 2];
/// The sizes of the player's block, the world's and the boxes', as a save has room for them.
const BLOCK_BYTES: [usize; 3] = [0xf80, 4 * 0xf80, 9 * 0xf80];

/// The game decrypts a Pokémon in place, and reorders its party for a menu, over more than a frame.
const CAUGHT_WRITING: &str = "the game was rewriting its party at that instant; take the state or read the memory again. \
                              If that never helps, this is a hack that stores Pokémon its own way";

/// What was read of a game's RAM in one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    game: Game,
    ram: Ram,
}

/// A Pokémon of a party in battle.
#[derive(Clone, Debug)]
pub struct Member {
    /// As it is now.
    pub pokemon: Pokemon,
    /// Where the game has it. Eggs and gaps count there.
    pub place: u8,
    /// The number that tells it from any other.
    pub personality: u32,
    /// Its record's status, with the counters of sleep and bad poison.
    pub status: u32,
    /// What it has that its species cannot.
    pub misfit: Option<String>,
}

/// The number that tells a record's Pokémon from any other. It is never encrypted.
pub fn personality(record: &[u8; PARTY_BYTES]) -> u32 {
    u32_at(record, 0)
}

/// A record's status, with the counters of sleep and bad poison. It is never encrypted.
pub fn status(record: &[u8; PARTY_BYTES]) -> u32 {
    u32_at(record, BOXED_BYTES)
}

/// A record's HP. It is never encrypted.
pub fn hp(record: &[u8; PARTY_BYTES]) -> u16 {
    u16_at(record, BOXED_BYTES + 6)
}

/// Everything that is read of a game to follow it, pointers included. A team's boxes need more.
pub fn spans(game: Game) -> Vec<Span> {
    let more = [
        Root::Fixed.span(game, in_game(game, IN_BATTLE), 1),
        Root::Fixed.span(game, in_game(game, PARTY_COUNT), 1),
        Root::World.span(game, in_game(game, SKY), 1),
        Root::Player.span(game, 0, layout::PLAYER_NAME.len()),
    ];
    let all = Variables::spans(game).into_iter().chain(more).chain(saved_spans(game));
    let mut spans: Vec<Span> = all.flat_map(Span::with_pointers).collect();
    spans.sort();
    spans.dedup();
    spans
}

/// What a fight needs of the blocks that a save is made of.
fn saved_spans(game: Game) -> [Span; 7] {
    let Layout { bag_key, bag, flags, first_badge_flag, starter, .. } = Layout::of(game);
    let badges = first_badge_flag / 8..(first_badge_flag + 8).div_ceil(8);
    [
        (Root::Player, layout::TRAINER_ID, 4),
        (Root::Player, layout::STYLE.0, 1),
        (Root::Player, layout::CAUGHT.start, layout::CAUGHT.len()),
        (Root::Player, *bag_key, 2),
        (Root::World, bag.start, bag.len()),
        (Root::World, flags + badges.start, badges.len()),
        (Root::World, *starter, 1),
    ]
    .map(|(root, offset, length)| root.span(game, offset as u32, length))
}

impl Memory {
    /// The game with this code in its header.
    ///
    /// # Errors
    /// If it cannot be read. Other languages keep their variables elsewhere.
    pub fn game_of(code: &str) -> Result<Game> {
        match GAMES.iter().find(|entry| entry.1 == code.strip_prefix("AGB-").unwrap_or(code)) {
            Some(entry) => Ok(entry.0),
            None => decline!(
                "the game's code is {:?}; only the memory of the English FireRed (BPRE), LeafGreen (BPGE) and Emerald \
                 (BPEE) can be read",
                shortened(code)
            ),
        }
    }

    /// From runs of bytes, each with its address.
    ///
    /// # Errors
    /// If one is not in RAM, or two disagree.
    pub fn new(game: Game, ranges: Vec<(u32, Vec<u8>)>) -> Result<Self> {
        if cfg!(target_endian = "big") {
            decline!("a game's memory can be read only on a little-endian machine");
        }
        Ok(Self { game, ram: Ram::new(ranges)? })
    }

    /// Whose it is.
    pub fn game(&self) -> Game {
        self.game
    }

    fn value<T: zerocopy::FromBytes>(&self, root: Root, places: [u32; 2]) -> Result<T> {
        value(&self.ram, self.game, root, places)
    }

    /// The battle that is on, if one is.
    ///
    /// # Errors
    /// If a variable is missing, or the party is being reordered.
    pub fn battle(&self) -> Result<Option<Variables>> {
        if self.value::<u8>(Root::Fixed, IN_BATTLE)? & 2 == 0 {
            return Ok(None);
        }
        let mut battle = Variables::read(&self.ram, self.game)?;
        battle.restore_party(self.game)?;
        Ok(Some(battle))
    }

    /// The game's number for the weather of the place, if that was read.
    pub fn sky(&self) -> Option<u8> {
        self.value(Root::World, SKY).ok()
    }

    /// What a save made now would hold. What was not read, such as the boxes, is empty; so is the party of a new game.
    ///
    /// # Errors
    /// If no game has been loaded, something is missing, or the party is being written.
    pub fn team(&self, dex: &Dex) -> Result<Team> {
        for span in saved_spans(self.game) {
            if span.read(&self.ram)?.is_none() {
                decline!("the game has only just been switched on; go on to where you play");
            }
        }
        let party = self.battle()?.map_or_else(|| self.value(Root::Fixed, PARTY), |battle| Ok(battle.party))?;
        check_whole(&party)?;
        let block = |root: Root, length: usize| match root.span(self.game, 0, length).address(&self.ram) {
            Ok(Some(address)) => self.ram.or_zeros(address, length),
            _ => vec![0; length],
        };
        let [player, world, boxes] = BLOCK_BYTES;
        let (layout, mut world) = (Layout::of(self.game), block(Root::World, world));
        // The block has the party as it was last saved.
        world[layout.party_count] = self.value(Root::Fixed, PARTY_COUNT)?;
        world[layout.party..][..size_of::<Records>()].copy_from_slice(party.as_flattened());
        let mut player = block(Root::Player, player);
        if Root::Player.span(self.game, 0, layout::PLAYER_NAME.len()).read(&self.ram).is_err() {
            // Without the player's name, the trainer ID alone tells whose a Pokémon is.
            let own = party.iter().find(|record| record[4..8] == player[layout::TRAINER_ID..][..4]);
            own.into_iter().for_each(|record| player[layout::PLAYER_NAME].copy_from_slice(&record[20..27]));
        }
        let slot = Slot { player, world, boxes: block(Root::Boxes, boxes), newer_is_broken: false };
        gen3::read_running(dex, self.game, &slot)
    }

    /// Whether the player has caught this species.
    pub fn has_caught(&self, species: lockon_dex::Species) -> bool {
        let caught = self.value::<[u8; 52]>(Root::Player, [layout::CAUGHT.start as u32; 2]);
        caught.is_ok_and(|caught| fit::is_caught(&caught, species))
    }

    /// The game's trainer with this number. One that only a hack's ROM has is named after it.
    pub fn trainer<'a>(&self, dex: &'a Dex, number: u16) -> Option<&'a Trainer> {
        let listed = Layout::of(self.game).trainers().find(|entry| entry.0 == usize::from(number));
        let id = listed.map_or_else(|| format!("trainer-{number}"), |entry| entry.1.into());
        dex.trainers.iter().find(|trainer| trainer.id == id)
    }
}

/// A true Bad Egg is marked as one. Any other record that fails its checksum is half decrypted.
fn check_whole(party: &Records) -> Result<()> {
    let is_torn = |record: &[u8; PARTY_BYTES]| {
        matches!(Stored::in_party(record), Stored::BadEgg) && !Stored::is_marked_bad(record)
    };
    if party.iter().any(is_torn) {
        decline!("{CAUGHT_WRITING}");
    }
    Ok(())
}

/// Those of a party that can fight, or have. All count as their trainer's own.
///
/// # Errors
/// If one is being written, or has a figure that the data lacks.
pub fn members(dex: &Dex, party: &Records) -> Result<Vec<Member>> {
    check_whole(party)?;
    let mut members = Vec::new();
    for (place, bytes) in (0..).zip(party) {
        let Stored::Pokemon(record) = Stored::in_party(bytes) else { continue };
        let pokemon = record.pokemon(dex, Owner { id: 0, name: &[] }).or_else(|fault| {
            decline!("a Pokémon in this battle has {fault}; if this is a ROM hack, give its image with --rom")
        })?;
        let misfit = fit::of_member(dex, &record, &pokemon);
        let pokemon = Pokemon { traded: false, ..pokemon };
        members.push(Member { pokemon, place, personality: personality(bytes), status: status(bytes), misfit });
    }
    Ok(members)
}
