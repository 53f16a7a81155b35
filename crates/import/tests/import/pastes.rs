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
    for mut party in dex.trainers.iter().map(|trainer| trainer.pokemon(dex)) {
        party.iter_mut().for_each(|pokemon| pokemon.gender_value = None);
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
        CLEAN.lines().map(|line| format!("> > {line}\n")).collect(),
        CLEAN.lines().map(|line| format!(">{line}\n")).collect(),
        format!("```text\n{CLEAN}```"),
        format!("```{CLEAN}```"),
        CLEAN.replace("Onix (M)", "**Onix** (M)").replace("Level:", "**Level:**"),
        CLEAN.replace("Onix (M)", "### Onix (M)"),
        CLEAN.replace("Onix (M)", "# Onix (M)"),
        CLEAN.replace("Onix (M)", "=== Onix (M) ==="),
        CLEAN.replace("Onix (M)", "## Onix\nOnix (M)"),
        CLEAN.replace("Onix (M)", "2. Onix ♂"),
        CLEAN.replace("Onix (M)", "Species: Onix\nGender: Male"),
        CLEAN.replace("Onix (M)", "# Abra\n# Level: 5\n# - Teleport\nOnix (M) // a wall"),
        CLEAN.replace("Level:", "* Level:").replace("- Tackle", "Moves:\n1. Tackle"),
        CLEAN.replace("- Tackle", "Move 1: Tackle"),
        CLEAN.replace("Jolly Nature", "Jolly Nature (+Spe, -SpA)"),
        CLEAN.replace("8 SpD\nJolly Nature", "8 SpD / +Spe / SpA-"),
        CLEAN.replace("\n\n", "\r").replace('\n', " "),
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
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)] {
        assert_eq!(read(bytes), read(CLEAN));
    }
    for (ansi, text) in [(&b"Onix\nItem: Pok\xe9 Ball"[..], "Onix\nItem: Poké Ball"), (b"Farfetch\x92d", "Farfetch’d")]
    {
        assert_eq!(lockon_import::text::decode(ansi).unwrap(), text);
    }
    assert_declined(utf16("Onix", u16::to_le_bytes), "line 1 is not UTF-8");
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
    for nickname in [
        "Level 5",
        "Level: 5",
        "- Tackle",
        "M",
        "Onix",
        "a@b",
        "Bold Nature",
        ":)",
        "#1",
        ">_<",
        "[Static]",
        "A - B",
        "(Onix)",
        "//",
        "===",
        "x|y",
        "100%",
    ] {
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
        ("- Tackle", "- Donnerschock", "no English name in this game is near it"),
        ("Poké Ball", "Oran", r#"the nearest is "oran-berry""#),
        ("Level: 14", "Levle: 14", r#"the nearest is "Level""#),
        ("Level: 14", "Level: 140", "from 1 to 100"),
        ("0 Atk", "32 Atk", "from 0 to 31"),
        ("8 SpD", "8 Spd", "could be Speed or Special Defense"),
        ("[Dragon]", "[Normal]", "unknown Hidden Power type"),
        ("Rock Head", "Weak Armor", "Onix has rock-head or sturdy"),
        ("Onix (M)", "", "line 11, \"Ability: Rock Head\": Farfetch’d cannot have rock-head"),
        ("Onix (M)\nAbility: Rock Head\n", "", "level is given twice; keep one, or put the next species above"),
        ("- Tackle\n", "- Tackle\n- Tackle", "already knows Tackle"),
        ("- Tackle\n", "- Tackle / Bind", "a choice of moves"),
        ("Onix (M)", "### Onyx", r#"a set seems to start here, but: unknown species "Onyx""#),
        ("Onix (M)", "# Lucario", "a set seems to start here"),
        ("\nOnix (M)", "# Lucario", "a set seems to start here"),
        ("Onix (M)", "## Psychic", "a set seems to start here"),
        ("Onix (M)", "=== Next ===", "a set seems to start here"),
        ("Onix (M)", "Onix-Mega", "unknown species"),
        ("Level: 12", "# beats Sparky (Pikachu)", "could be a comment or the start of a set"),
        ("Poké Ball", "Metronome", r#"unknown item "Metronome""#),
        ("4 HP", "4 HP / + Atk / - Def", "not those of a Jolly nature"),
        ("4 HP", "-4 HP", "from 0 to 255"),
        ("- Tackle\n", "- Tackle\n- Bind\n- Dig\n- Rage\n- Slam", "already has four moves"),
    ];
    for (right, wrong, message) in slips {
        assert_declined(CLEAN.replace(right, wrong), message);
    }
    assert_declined(format!("Pikachoo\n\n{CLEAN}"), "the nearest is \"pikachu\"");
    assert_declined("", "no Pokémon");
    assert_declined("Onix\n".repeat(501), "limit");
}

#[test]
fn a_set_can_be_one_line() {
    let long = read("Pikachu @ Light Ball\nLevel: 20\nTimid Nature\n- Thunder Shock\n- Growl\nOddish\nLevel: 18");
    let lines = [
        "Pikachu lv 20 timid @light-ball thundershock growl",
        "- Lv. 20 Timid Pikachu @ Light Ball: Thunder Shock / Growl",
        "1) Pikachu (L20), Timid, Light Ball, Thunder Shock, Growl",
        "Pikachu | 20 | Timid | Light Ball | Thunder Shock | Growl",
        "Pikachu - Lv 20 - Item: Light Ball - Nature: Timid - Thunder Shock, Growl",
        "Pikachu 20\n@ Light Ball\nTimid\nThunder Shock, Growl",
    ];
    for line in lines {
        assert_eq!(read(format!("{line}\noddish 18")), long, "{line}");
    }
    assert_eq!(read("pikachu, 20, timid, light ball, thundershock, growl, lv18 oddish"), long);
    assert_eq!(read("ho-oh 5; mr. mime 5").party.len(), 2);
    assert_declined("Rocky (Onix) 5, Sparky (Pikachu) 5", "more than one set");
    let hurt = &read("Sparky (Pikachu) 20 50% paralyzed Hidden Power [Psychic]").party[0];
    assert_eq!((hurt.nickname.as_deref(), hurt.hp, hurt.ivs[5]), (Some("Sparky"), 25, 30));
    assert_eq!(hurt.moves[..2], [Move::HIDDEN_POWER, Move::NONE]);
}

#[test]
fn no_pokemon_is_passed_over_in_silence() {
    for first in ["Pikachu lv 20 thundershok", "Pikachu 20 x", "Pikachoo 20", "Lucario lv 20", "Sparky Pikachu L20"] {
        assert_declined(format!("{first}\nOddish lv 18"), "line 1");
    }
    for first in ["Squirtle run", "# Pikachu lv 20", "Raichu-Alola", "Lucario", "Lucario 20"] {
        let team = read(format!("{first}\nOddish lv 18"));
        assert!(team.party.len() == 1 && team.warnings[0].contains(first), "{team:?}");
    }
    assert_eq!(read("## Pikachu lv 20\n## Oddish lv 18").party.len(), 2);
}

#[test]
fn forms_are_read() {
    let first = |name: &str| read(format!("{name}\nLevel: 50")).party.remove(0);
    let species = [
        ("Castform-Snowy", Species::CASTFORM),
        ("Unown-!", Species::UNOWN),
        ("Unown (B)", Species::UNOWN),
        ("Unown-F", Species::UNOWN),
        ("Nidoran (M)", Species::NIDORAN_M),
        ("Nina (Nidoran) (F)", Species::NIDORAN_F),
        ("Porygon 2", Species::PORYGON2),
    ];
    species.into_iter().for_each(|(name, species)| assert_eq!(first(name).species, species, "{name}"));
    for (form, attack) in [("", 200), ("-Attack", 200), ("-Defense", 90), ("-Speed", 115), ("-Normal", 170)] {
        let deoxys = first(&format!("Deoxys{form}"));
        assert_eq!(deoxys.stats[1], attack);
        assert_eq!(read(paste::write(Dex::firered(), std::slice::from_ref(&deoxys))).party, [deoxys]);
    }
    assert!(first("Mew\nFateful Encounter: No").never_obeys() && !first("Mew").never_obeys());
}

#[test]
fn frustration_means_no_friendship_unless_it_is_stated() {
    for (more, friendship) in [("", 0), ("Happiness: 255", 255)] {
        let party = read(format!("Snorlax\n- Frustration\n{more}")).party;
        assert_eq!(party[0].friendship, friendship);
        assert_eq!(read(paste::write(Dex::firered(), &party)).party, party);
    }
}

#[test]
fn stats_can_be_given() {
    for stats in
        ["Stats: 38/20/17/22/19/24", "Stats: HP 38, Atk 20, Def 17, SpA 22, SpD 19, Spe 24", "stats=38/20/17/22/19/24"]
    {
        let charmander = &read(format!("Charmander 14\n{stats}")).party[0];
        assert_eq!((charmander.stats, charmander.hp), ([38, 20, 17, 22, 19, 24], 38));
    }
    assert_declined("Charmander 14\nStats: 38 HP", "all six");
}

#[test]
fn a_set_without_a_level_is_marked_wherever_it_is_moved() {
    let (dex, mut team) = (Dex::firered(), read("Onix 100\nAbra\nOddish 5"));
    assert_eq!((team.party_without_level(dex), &team.no_level), (vec!["Abra"], &vec![2]));
    team.pick(dex, &["oddish".into()]).unwrap();
    assert_eq!((team.party_without_level(dex), &team.no_level), (vec![], &vec![3]));
}

#[test]
fn other_texts_are_named() {
    assert_declined("Schillok\nFähigkeit: Sturzbach", "in German; export it in English");
    assert_declined("Pikachu\nTalent : Statik", "in French");
    assert_declined("ピカチュウ\n- でんきショック", "in Japanese");
    assert_declined("Randomizer Version: 4.6.1\nONIX Lv12", "randomizer's log");
    assert_declined("https://example.com/team", "a link");
    assert_declined(r#"{"op": "fight"}"#, "lockon run");
}
