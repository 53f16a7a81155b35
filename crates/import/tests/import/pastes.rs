//! Pastes.

use lockon_dex::{Dex, Item, Move, Nature, Species};
use lockon_import::paste;

use crate::{assert_declined, read};

const CLEAN: &str = "\
Farfetch’d (F) @ Poké Ball
Ability: Inner Focus
Level: 14
EVs: 4 HP / 8 SpD
Jolly Nature
IVs: 0 Atk
- Nature Power
- Hidden Power [Dragon]

Onix (M)
Ability: Rock Head
Level: 12
Serious Nature
- Tackle
";

#[test]
fn a_clean_paste_is_written_back_as_it_was() {
    let team = read(CLEAN);
    assert_eq!(paste::write(Dex::firered(), &team.party), CLEAN);
    assert_eq!(team.party[0].moves[..2], [Move::NATURE_POWER, Move::HIDDEN_POWER]);
    assert!(team.warnings.is_empty());
}

#[test]
fn every_trainers_party_survives_a_paste() {
    let dex = Dex::firered();
    for party in dex.trainers.iter().map(|trainer| trainer.pokemon(dex)) {
        assert_eq!(read(paste::write(dex, &party)).party, party);
    }
}

#[test]
fn the_way_it_was_typed_makes_no_difference() {
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace(' ', "\u{a0}\t"),
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.replace("Level:", "Lvl"),
        CLEAN.replace("Onix (M)", "Onix (M) Lv. 12").replace("Level: 12\n", ""),
        CLEAN.replace("- ", "•"),
        CLEAN.replace("- ", ""),
        CLEAN.replace("Jolly Nature", "Nature: Jolly\nShiny: Yes\n# a note\n-"),
        CLEAN.replace("4 HP / 8 SpD", "Sp. Def 8, HP 4"),
        CLEAN.replace("4 HP / 8 SpD", "4/0/0/0/8/0"),
        format!("\u{feff}My team: for Misty\n-------\n\n{CLEAN}"),
        format!("=== [gen3] Run ===\n\n{CLEAN}"),
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant}");
    }
}

#[test]
fn the_encoding_makes_no_difference() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{CLEAN}");
    let windows = CLEAN.chars().map(|letter| if letter == '’' { 0x92 } else { letter as u8 }).collect();
    for bytes in
        [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), utf16(CLEAN, u16::to_le_bytes), windows]
    {
        assert_eq!(read(bytes), read(CLEAN));
    }
}

#[test]
fn defaults_are_showdowns_and_nothing_leaks_between_sets() {
    let team = read("Jolteon @ Magnet\nLevel: 5\nHappiness: 0\nTimid Nature\n- Hidden Power Ice\nOnix\n- Tackle");
    assert_eq!(team.party[0].ivs, [31, 30, 30, 31, 31, 31]);
    let onix = &team.party[1];
    assert_eq!((onix.level, onix.ivs, onix.friendship), (100, [31; 6], 255));
    assert_eq!((onix.nature, onix.item), (Nature::Serious, Item::NONE));
    assert_eq!(team.warnings, ["Onix has no \"Level:\" line, so it is level 100"]);
}

#[test]
fn a_nickname_can_look_like_anything() {
    for nickname in ["Level 5", "Level: 5", "- Tackle", "M", "Onix", "a@b", "Bold Nature", ":)"] {
        let pokemon = &read(format!("{nickname} (Voltorb) @ Magnet\nLevel: 9")).party[0];
        assert_eq!(
            (pokemon.nickname.as_deref(), pokemon.species, pokemon.level),
            (Some(nickname), Species::VOLTORB, 9)
        );
    }
}

#[test]
fn sets_beyond_the_first_team_count_as_boxed() {
    let sizes = |text: String| (read(&text).party.len(), read(&text).boxed.len());
    assert_eq!(sizes(CLEAN.repeat(4)), (6, 2));
    assert_eq!(sizes(format!("=== A ===\n{CLEAN}=== B ===\n{CLEAN}")), (2, 2));
}

#[test]
fn a_wrong_line_is_shown_with_its_number_and_the_fix() {
    let slips = [
        ("- Tackle", "- Takle", r#"line 14, "- Takle": unknown move "Takle"; the nearest is "tackle""#),
        ("Onix", "Onyx", r#"line 10, "Onyx (M)": unknown species "Onyx"; the nearest is "onix""#),
        ("Farfetch’d (F) @ Poké Ball", "Lucario", r#"line 1, "Lucario": unknown species"#),
        ("Level: 14", "Levle: 14", r#"the nearest is "Level""#),
        ("Level: 14", "Level: 140", "from 1 to 100"),
        ("0 Atk", "32 Atk", "from 0 to 31"),
        ("8 SpD", "8 Spd", "could be Speed or Special Defense"),
        ("[Dragon]", "[Normal]", "unknown Hidden Power type"),
        ("Rock Head", "Weak Armor", "Onix has rock-head or sturdy"),
        ("Onix (M)", "", "line 11, \"Ability: Rock Head\": Farfetch’d already has its Ability"),
        ("- Tackle\n", "- Tackle\n- Bind\n- Dig\n- Rage\n- Slam", "already has four moves"),
    ];
    for (right, wrong, message) in slips {
        assert_declined(CLEAN.replace(right, wrong), message);
    }
    assert_declined(format!("Pikachoo\n\n{CLEAN}"), "the nearest is \"pikachu\"");
    assert_declined("", "no Pokémon");
    assert_declined("Onix\n".repeat(501), "limit");
}
