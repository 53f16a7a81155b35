//! The team in a save.

use lockon_dex::{Badge, Badges, Dex, Game, Held, Item, PARTY_SIZE, Pokemon, Rival, Species, Style};
use strum::VariantArray;

use super::flash::Slot;
use super::layout::{self, BOX_COUNT, BOX_NAME_BYTES, BOX_NAMES, BOX_PLACES, BOXES, LAYOUTS, Layout};
use super::record::{Owner, Record, Stored};
use super::{fit, letters, numbers};
use crate::bytes::{u16_at, u32_at};
use crate::legal::MAX_COUNT;
use crate::{PcBox, Result, Team, decline};

/// Reads a slot, under the tables of the game that wrote it.
///
/// # Errors
/// If it is another game's, or its party cannot be read.
pub fn read<'a>(dex_of: impl FnOnce(Game) -> &'a Dex, slot: &Slot) -> Result<Team> {
    let game = layout::game_of(slot);
    let Some(layout) = LAYOUTS.into_iter().find(|layout| layout.games.contains(&game)) else {
        decline!("this is a Ruby or Sapphire save; lockon covers only FireRed, LeafGreen and Emerald");
    };
    let save = Save { dex: dex_of(game), slot, layout };
    with_pokemon(&save, save.player())
}

/// Reads the same blocks as a running game has them. That is known to be this game, and may have no party yet.
pub fn read_running(dex: &Dex, game: Game, slot: &Slot) -> Result<Team> {
    let save = Save { dex, slot, layout: Layout::of(game) };
    let team = Team { version: Some(game), ..save.player() };
    if save.party_count() == 0 { Ok(team) } else { with_pokemon(&save, team) }
}

fn with_pokemon(save: &Save, mut team: Team) -> Result<Team> {
    let Save { dex, slot, .. } = *save;
    if slot.newer_is_broken {
        team.warnings
            .push("the latest save in this file is incomplete or damaged, so the one before it was read".into());
    }
    let evidence = save.read_party(&mut team)?;
    save.read_boxes(&mut team);
    let evidence = evidence.or_else(|| fit::of_starter(dex, &slot.player[layout::CAUGHT], team.starter?));
    team.misfit = evidence.as_deref().map(fit::message);
    team.warnings.extend(team.misfit.clone());
    if let Some(version) = team.version.filter(|&version| version != dex.game()) {
        team.party.iter_mut().chain(&mut team.boxed).for_each(|pokemon| take_form(version, pokemon));
    }
    Ok(team)
}

/// A Deoxys has the form of the version that it is in, whichever version's data was loaded.
fn take_form(version: Game, pokemon: &mut Pokemon) {
    if pokemon.species == Species::DEOXYS {
        pokemon.stats = pokemon.stats_from_stored(Dex::of(version), pokemon.stats);
    }
}

struct Save<'a> {
    dex: &'a Dex,
    slot: &'a Slot,
    layout: &'a Layout,
}

impl Save<'_> {
    /// All but the Pokémon.
    fn player(&self) -> Team {
        let Self { dex, slot: Slot { player, world, .. }, layout } = *self;
        let bag = self.items(&world[layout.bag.clone()], u16_at(player, layout.bag_key));
        let owned = [&bag[..], &self.items(&world[layout.pc_items.clone()], 0)].concat();
        let has_badge = |&badge: &Badge| self.flag(layout.first_badge_flag + badge as usize);
        let (game, badges) = (layout.games[0], Badge::VARIANTS.iter().copied().filter(has_badge).collect::<Badges>());
        let met_in = || self.own().find_map(|record| record.met_in().filter(|game| layout.games.contains(game)));
        Team {
            is_save: true,
            version: if layout.games.len() == 1 { Some(game) } else { met_in() },
            badges: Some(badges.named_in(game.region())),
            is_champion: self.flag(layout.champion_flag),
            rival: game.is_hoenn().then(|| if player[layout::GENDER] == 0 { Rival::May } else { Rival::Brendan }),
            // The Berry Pouch only leads to the berries.
            bag: totals(&bag, |item| dex[item].battle_use && item != Item::BERRY_POUCH),
            machines: totals(&owned, |item| (Item::TM01..=Item::HM08).contains(&item)),
            held_items: totals(&owned, |item| dex[item].held != Held::None),
            beaten: self.beaten(),
            style: Some(if player[layout::STYLE.0] & layout::STYLE.1 == 0 { Style::Shift } else { Style::Set }),
            starter: layout.starters.get(usize::from(world[layout.starter])).copied(),
            ..Team::default()
        }
    }

    fn flag(&self, number: usize) -> bool {
        self.slot.world[self.layout.flags + number / 8] >> (number % 8) & 1 == 1
    }

    fn beaten(&self) -> Vec<&'static str> {
        self.layout.trainers().filter(|row| self.flag(layout::FIRST_TRAINER_FLAG + row.0)).map(|row| row.1).collect()
    }

    fn items(&self, pockets: &[u8], key: u16) -> Vec<(Item, u16)> {
        let entry = |entry: &[u8]| Some((numbers::item(self.dex, u16_at(entry, 0))?, u16_at(entry, 2) ^ key));
        pockets.chunks(4).filter_map(entry).collect()
    }

    fn owner(&self) -> Owner<'_> {
        Owner { id: u32_at(&self.slot.player, layout::TRAINER_ID), name: &self.slot.player[layout::PLAYER_NAME] }
    }

    fn party_count(&self) -> usize {
        self.slot.world[self.layout.party_count].into()
    }

    fn party(&self) -> impl Iterator<Item = Stored<'_>> {
        let records = self.slot.world[self.layout.party..].as_chunks().0;
        records.iter().take(self.party_count().min(PARTY_SIZE)).map(Stored::in_party)
    }

    fn boxed(&self) -> impl Iterator<Item = Stored<'_>> {
        self.slot.boxes[BOXES..].as_chunks().0.iter().take(BOX_COUNT * BOX_PLACES).map(Stored::in_box)
    }

    /// The Pokémon that the player caught. Only they record the game's version and language.
    fn own(&self) -> impl Iterator<Item = Record<'_>> {
        self.party().chain(self.boxed()).filter_map(|stored| match stored {
            Stored::Pokemon(record) if record.belongs_to(self.owner()) => Some(record),
            _ => None,
        })
    }

    /// Gives back the first thing that does not fit the data.
    fn read_party(&self, team: &mut Team) -> Result<Option<String>> {
        if self.party_count() > PARTY_SIZE {
            decline!("this save claims a party of {}; it is damaged, or is a ROM hack's", self.party_count());
        }
        let mut evidence = None;
        for (stored, slot) in self.party().zip(1..) {
            match stored {
                Stored::Pokemon(record) => {
                    let pokemon = record.pokemon(self.dex, self.owner()).or_else(|fault| {
                        decline!(
                            "party slot {slot} has {fault}; if this is a ROM hack's save, give its data with --data"
                        )
                    })?;
                    evidence = evidence.or_else(|| fit::of_member(self.dex, &record, &pokemon));
                    team.party.push(pokemon);
                }
                Stored::BadEgg => {
                    team.warnings.push(format!("party slot {slot} is damaged (a Bad Egg), and was left out"));
                }
                Stored::Nothing | Stored::Egg => {}
            }
        }
        if !team.party.is_empty() {
            Ok(evidence)
        } else if self.party().any(|stored| matches!(stored, Stored::BadEgg)) {
            decline!(
                "no Pokémon of this party passes its checksum, as in a ROM hack that stores them its own way; give \
                 this team as a paste"
            )
        } else {
            decline!("this save has no Pokémon in its party; choose a starter and save again")
        }
    }

    fn read_boxes(&self, team: &mut Team) {
        let is_japanese = self.own().next().is_some_and(|record| record.is_japanese());
        let names = self.slot.boxes[BOX_NAMES..].chunks(BOX_NAME_BYTES).take(BOX_COUNT);
        let name = |name| letters::decode(name, is_japanese).trim().into();
        team.boxes = names.map(|bytes| PcBox { name: name(bytes), members: Vec::new() }).collect();
        let mut unreadable = 0;
        for (place, stored) in self.boxed().enumerate() {
            match stored {
                Stored::Nothing => continue,
                Stored::Egg => {}
                Stored::Pokemon(record) if let Ok(pokemon) = record.pokemon(self.dex, self.owner()) => {
                    team.boxed.push(pokemon);
                    team.boxes[place / BOX_PLACES].members.push(team.party.len() + team.boxed.len());
                }
                Stored::Pokemon(_) | Stored::BadEgg => unreadable += 1,
            }
            team.box_count += 1;
        }
        if unreadable > 0 {
            team.warnings
                .push(format!("left out {unreadable} boxed Pokémon that are damaged or not in the game's data"));
        }
    }
}

/// How many there are of each wanted item, which may lie in several places.
fn totals(entries: &[(Item, u16)], is_wanted: impl Fn(Item) -> bool) -> Vec<(Item, u16)> {
    let mut totals: Vec<(Item, u16)> = Vec::new();
    for &(item, count) in entries.iter().filter(|&&(item, count)| count > 0 && is_wanted(item)) {
        match totals.iter_mut().find(|total| total.0 == item) {
            Some(total) => total.1 = total.1.saturating_add(count).min(MAX_COUNT),
            None => totals.push((item, count.min(MAX_COUNT))),
        }
    }
    totals
}
