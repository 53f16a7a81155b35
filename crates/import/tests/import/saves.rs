//! Saves.

use lockon_dex::{Ability, Badge, Dex, Game, Gender, Item, Move, Nature, Pokemon, Rival, Species, Status, Style};
use lockon_import::gen3::record::{Owner, Stored};
use lockon_import::{TEAM_BYTES, paste};

use crate::cartridge::{PLAYER_ID, Record, SECTION, SECTOR, Save, file};
use crate::{assert_declined, read};

fn one(record: Record) -> Save {
    Save::new(&[record], &[])
}

#[test]
fn a_party_pokemon_is_read_as_stored() {
    let team = read(one(Record::wartortle()).file());
    let wartortle = Pokemon {
        species: Species::WARTORTLE,
        nickname: Some("Al♂".into()),
        level: 16,
        nature: Nature::Modest,
        ability: Ability::Torrent,
        gender: Gender::Male,
        gender_value: Some(79),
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
        ways: None,
    };
    assert_eq!(team.party, [wartortle]);
    assert_eq!(team.badges, Some([Badge::First, Badge::Third].into_iter().collect()));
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
    let (old, new) = (one(Record::wartortle().with(86, &[16])), one(Record::wartortle().with(86, &[17])));
    let hp = |file: &[u8]| read(file).party[0].hp;
    assert_eq!(hp(&file(&old.slot(4), &new.slot(5))), 17);
    assert_eq!(hp(&file(&new.slot(6), &old.slot(5))), 17);
    assert_eq!(hp(&file(&new.slot(0), &old.slot(u32::MAX))), 17);

    let mut both = file(&old.slot(4), &new.slot(5));
    assert_eq!(hp(&[&both[..], &[7; 16]].concat()), 17, "with a clock's footer");
    assert_eq!(hp(&both[..16 * SECTOR]), 16, "in 64 KiB");
    both[20 * SECTOR] ^= 1;
    assert_eq!((hp(&both), read(&both).warnings.len()), (16, 1));
    both[0] ^= 1;
    assert_declined(both, "damaged");
}

#[test]
fn other_files_are_named() {
    let save = one(Record::wartortle());
    let hoenn = Save::new(&[], &[]).with(SECTION + 0x238, &Record::wartortle().sealed());
    assert_declined(hoenn.with(0xac, &[0]).with(0xf20, &[0, 0]).file(), "Ruby or Sapphire");
    assert_declined(save.clone().with(SECTION + 0x38 + 28, &[0, 0]).file(), "ROM hack");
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
    let paste = paste::write(Dex::firered(), &read(one(Record::wartortle()).file()).party);
    assert!(paste.starts_with("Al♂ (Wartortle) (M) @ Oran Berry\nAbility: Torrent\nLevel: 16\nHappiness: 99\n"));
}

#[test]
fn a_record_is_read_by_itself() {
    let bytes = Record::wartortle().sealed();
    let Stored::Pokemon(record) = Stored::in_party(&bytes) else { panic!("it is whole") };
    let pokemon = record.pokemon(Dex::firered(), Owner { id: PLAYER_ID, name: &[0xcc, 0xbf, 0xbe] });
    assert_eq!(pokemon, Ok(read(one(Record::wartortle()).file()).party.remove(0)));
}

#[test]
fn a_pokedex_that_overflowed_into_the_game_code_changes_nothing() {
    let save = one(Record::wartortle());
    assert_eq!(read(save.clone().with(0xac, &[0x41, 0, 8, 0]).file()), read(save.file()));
}

#[test]
fn the_style_the_items_the_boxes_and_the_beaten_are_read() {
    let (dex, own) = (Dex::firered(), Record::wartortle());
    let save = Save::new(&[own], &[own; 31])
        .with(0x15, &[0b010])
        .with(SECTION + 0x298, [200u16, 2, 327, 1, 13, 5].map(u16::to_le_bytes).as_flattened())
        .with(SECTION + 0x464, [327u16, 1 ^ 0xbeef].map(u16::to_le_bytes).as_flattened())
        .with(SECTION + 0xee0 + (0x500 + 414) / 8, &[1 << (414 % 8)])
        .with(5 * SECTION + 0x8344 + 9, &[0xcc, 0xc3, 0xca, 0xff]);
    let mut team = read(save.file());
    assert_eq!((team.style, read(one(own).file()).style), (Some(Style::Set), Some(Style::Shift)));
    assert_eq!((&team.held_items, &team.machines), (&vec![(Item::LEFTOVERS, 2)], &vec![(Item::TM39, 2)]));
    assert_eq!((&team.bag, &team.beaten), (&vec![(Item::POTION, 2)], &vec!["leader-brock"]));
    assert_eq!((&*team.boxes[1].name, &team.boxes[1].members), ("RIP", &vec![32]));
    team.pick(dex, &["32".into()]).unwrap();
    assert_eq!((&team.boxes[1].members, team.boxes[0].members[0]), (&vec![1], 3));
}

#[test]
fn every_beaten_trainer_is_known() {
    let mut beaten = read(one(Record::wartortle()).with(SECTION + 0xee0 + 0xa0, &[0xff; 0x60]).file()).beaten;
    let mut known: Vec<&str> = Dex::firered().trainers.iter().map(|trainer| &*trainer.id).collect();
    beaten.sort_unstable();
    known.sort_unstable();
    assert_eq!(beaten, known);
}

#[test]
fn a_save_that_the_data_cannot_explain_is_listed_and_marked() {
    let own = Record::wartortle();
    let saves = [
        (one(own.with(90, &[40])), "stats"),
        (one(own.with(37, &[0x20])), "experience"),
        (one(own.with(75, &[0x8c])), "second ability"),
        (one(own).with(0x28, &[0b1000_0000]), "Oak's Squirtle"),
    ];
    for (save, evidence) in saves {
        let team = read(save.file());
        assert!(team.misfit.as_ref().is_some_and(|misfit| misfit.contains(evidence)), "{evidence}: {team:?}");
        assert_eq!((team.party.len(), team.warnings.len()), (1, 1));
    }
    assert_eq!(read(one(own).with(0x28, &[0b1100_0000]).file()).misfit, None);

    let mut hack = Dex::firered().clone();
    hack[Species::WARTORTLE].base_stats[1] = 124;
    assert_eq!(lockon_import::read_team(&hack, &one(own.with(90, &[40])).file()).unwrap().misfit, None);
}

#[test]
fn a_deoxys_has_its_versions_form_and_obeys_by_its_bit() {
    let deoxys = Record::wartortle().with(32, &410u16.to_le_bytes());
    let first = |record: Record| read(Save::new(&[record], &[record]).file());
    let (red, green) = (first(deoxys.with(70, &[0, 2])), first(deoxys.with(70, &[0x80, 2]).with(79, &[0x80])));
    assert_eq!((red.version, green.version), (Some(Game::FireRed), Some(Game::LeafGreen)));
    assert_eq!((red.party[0].stats[2], green.party[0].stats[2]), (13, 57));
    assert!(red.boxed[0].stats[2] < green.boxed[0].stats[2]);
    assert_eq!((red.party[0].never_obeys(), green.party[0].never_obeys()), (true, false));
}

#[test]
fn an_emerald_save_is_read_by_its_own_layout() {
    let flag = |save: Save, number: usize| save.with(SECTION + 0x1270 + number / 8, &[1 << (number % 8)]);
    let save = Save::new(&[], &[Record::wartortle()])
        .with(0xac, &[0x34, 0x12])
        .with(SECTION + 0x234, &[1])
        .with(SECTION + 0x238, &Record::wartortle().sealed())
        .with(SECTION + 0x498, [200u16, 2].map(u16::to_le_bytes).as_flattened())
        .with(SECTION + 0x560, [13u16, 3 ^ 0x1234].map(u16::to_le_bytes).as_flattened())
        .with(SECTION + 0x844, [139u16, 5 ^ 0x1234].map(u16::to_le_bytes).as_flattened())
        .with(SECTION + 0x13e2, &[2]);
    let read = |save: Save| lockon_import::read_team_of(|game| Dex::of(game.unwrap()), &save.file()).unwrap();
    let team = read(flag(flag(save.clone(), 0x867), 0x500 + 265));
    assert_eq!(
        (team.version, team.starter, team.rival),
        (Some(Game::Emerald), Some(Species::MUDKIP), Some(Rival::May))
    );
    assert_eq!((team.party.len(), team.boxed.len(), team.is_champion), (1, 1, false));
    assert_eq!((team.badges.unwrap().iter().collect(), team.beaten), (vec![Badge::First], vec!["leader-roxanne"]));
    assert_eq!(team.bag, [(Item::POTION, 3), (Item::ORAN_BERRY, 5)]);
    assert_eq!(team.held_items, [(Item::ORAN_BERRY, 5), (Item::LEFTOVERS, 2)]);

    let team = read(flag(save, 0x864).with(8, &[1]).with(SECTION + 0x1270 + 0xa0, &[0xff; 0x6b]));
    assert_eq!((team.rival, team.is_champion), (Some(Rival::Brendan), true));
    let trainers = &Dex::of(Game::Emerald).trainers;
    assert!(team.beaten.len() == trainers.len() && trainers.iter().all(|trainer| team.beaten.contains(&&*trainer.id)));
}
