//! Saves.

use lockon_dex::{Ability, Badge, Dex, Gender, Item, Move, Nature, Pokemon, Species, Status};
use lockon_import::{TEAM_BYTES, paste};

use crate::cartridge::{Record, SECTION, SECTOR, Save, file};
use crate::{assert_declined, read};

fn at_level(level: u8) -> Save {
    Save::new(&[Record::wartortle().with(84, &[level])], &[])
}

#[test]
fn a_party_pokemon_is_read_as_stored() {
    let team = read(at_level(16).file());
    let wartortle = Pokemon {
        species: Species::WARTORTLE,
        nickname: Some("Al♂".into()),
        level: 16,
        nature: Nature::Modest,
        ability: Ability::Torrent,
        gender: Gender::Male,
        gender_value: None,
        ivs: [1, 2, 3, 5, 6, 4],
        evs: [10, 20, 30, 50, 60, 40],
        stats: [45, 23, 32, 30, 33, 25],
        moves: [Move::TACKLE, Move::BITE, Move::NONE, Move::NONE],
        pp: [7, 40, 0, 0],
        pp_ups: [0, 3, 0, 0],
        item: Item::ORAN_BERRY,
        friendship: 99,
        hp: 20,
        status: Status::Sleep,
        sleep_turns: Some(3),
        exp: 2600,
        traded: false,
        fateful_encounter: false,
    };
    assert_eq!(team.party, [wartortle]);
    assert_eq!(team.badges, Some([Badge::Boulder, Badge::Thunder].into_iter().collect()));
    assert_eq!((team.bag, team.starter, team.warnings), (vec![(Item::POTION, 2)], Some(Species::SQUIRTLE), vec![]));
}

#[test]
fn boxes_are_read_in_every_block_order_and_across_sections() {
    let boxed: Vec<Record> = (0..420u32).map(|n| Record::wartortle().with(0, &n.to_le_bytes())).collect();
    let team = read(Save::new(&boxed[..1], &boxed).file());
    assert_eq!((team.boxed.len(), team.box_count), (420, 420));
    for pokemon in team.boxed {
        assert_eq!((pokemon.level, pokemon.moves[1], pokemon.evs[0], pokemon.ivs[0]), (16, Move::BITE, 10, 1));
        assert_eq!((pokemon.hp, pokemon.pp[0], pokemon.status), (45, 35, Status::None));
    }
}

#[test]
fn another_trainers_id_or_name_means_traded() {
    let own = Record::wartortle();
    let team = read(Save::new(&[own, own.with(6, &[0]), own.with(21, &[0xbb])], &[]).file());
    assert_eq!(team.party.iter().map(|pokemon| pokemon.traded).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn eggs_are_skipped_and_bad_eggs_reported() {
    let (own, egg) = (Record::wartortle(), Record::wartortle().with(75, &[0x40]));
    let team = read(Save::new(&[egg, own, own], &[egg, own]).with(SECTION + 0x38 + 240, &[0]).file());
    assert_eq!((team.party.len(), team.boxed.len(), team.box_count), (1, 1, 2));
    assert_eq!(team.warnings, ["party slot 3 is damaged (a Bad Egg), and was left out"]);
}

#[test]
fn the_later_whole_slot_counts() {
    let (old, new) = (at_level(16), at_level(17));
    let level = |file: &[u8]| read(file).party[0].level;
    assert_eq!(level(&file(&old.slot(4), &new.slot(5))), 17);
    assert_eq!(level(&file(&new.slot(6), &old.slot(5))), 17);
    assert_eq!(level(&file(&new.slot(0), &old.slot(u32::MAX))), 17);

    let mut both = file(&old.slot(4), &new.slot(5));
    assert_eq!(level(&[&both[..], &[7; 16]].concat()), 17, "with a clock's footer");
    assert_eq!(level(&both[..16 * SECTOR]), 16, "in 64 KiB");
    both[20 * SECTOR] ^= 1;
    assert_eq!((level(&both), read(&both).warnings.len()), (16, 1));
    both[0] ^= 1;
    assert_declined(both, "damaged");
}

#[test]
fn other_files_are_named() {
    let save = at_level(16);
    assert_declined(save.clone().with(0xac, &[0]).with(0xf20, &[0, 0]).file(), "Ruby or Sapphire");
    assert_declined(save.clone().with(0xac, &[9, 8, 7, 6]).file(), "Emerald");
    assert_declined(&save.file()[..100_000], "cut short");
    assert_declined(Save::new(&[], &[]).file(), "no Pokémon");
    assert_declined(Save::new(&[Record::wartortle().with(32, &[0, 4])], &[]).file(), "species number 1024");
    assert_declined(file(&[], &[]), "empty save");
    assert_declined([&b"\0\0\0\xea\x24\xff\xae\x51"[..], &vec![1; TEAM_BYTES]].concat(), "ROM");
    assert_declined(b"\x89PNG\r\n", "save state");
    assert_declined(b"\x1f\x8b\x08\0", "save state");
    assert_declined(vec![b'x'; TEAM_BYTES + 1], "limit");
}

#[test]
fn boxed_pokemon_are_picked_by_name_or_number() {
    let dex = Dex::firered();
    let (pidgey, onix) = (Record::wartortle().with(8, &[0xff]).with(32, &[16]), Record::wartortle().with(32, &[95]));
    let team = read(Save::new(&[Record::wartortle()], &[pidgey, pidgey, onix]).file());
    let pick = |names: &[&str]| {
        let mut team = team.clone();
        team.pick(dex, &names.iter().map(|name| name.to_string()).collect::<Vec<_>>()).map_err(|e| e.to_string())?;
        Ok::<Vec<_>, String>(team.party.iter().map(|pokemon| pokemon.species).collect())
    };
    assert_eq!(pick(&["ONIX", "al♂", "3"]), Ok(vec![Species::ONIX, Species::WARTORTLE, Species::PIDGEY]));
    assert!(pick(&["pidgey"]).unwrap_err().ends_with("use a number: 2 (level 16), 3 (level 16)"));
    assert!(pick(&["onix", "4"]).unwrap_err().contains("twice"));
}

#[test]
fn a_save_exports_as_a_paste() {
    let paste = paste::write(Dex::firered(), &read(at_level(16).file()).party);
    assert!(paste.starts_with("Al♂ (Wartortle) (M) @ Oran Berry\nAbility: Torrent\nLevel: 16\nHappiness: 99\n"));
}
