//! Showdown's other formats, against its classic export.

use crate::{assert_declined, read};

const CLASSIC: &str = "\
Sh]elly (Wartortle) (F) @ Mystic Water
Ability: Torrent
Level: 24
Happiness: 90
EVs: 40 SpA / 60 Spe
Modest Nature
IVs: 12 Atk / 0 Spe
- Water Pulse
- Bite

Onix
Ability: Sturdy
Level: 19
Hardy Nature
- Hidden Power [Ice]
";
const PACKED: &str = "Sh]elly|wartortle|mysticwater|torrent|waterpulse,bite|Modest|,,,40,,60|F|,12,,,,0|S|24|90,,netball]\
     Onix|||1|hiddenpowerice|Hardy|||||19|";

#[test]
fn the_newer_export_reads_the_same() {
    let newer = "Sh]elly (Wartortle) (F)\n[(select ability)] @ Mystic Water\n- Water Pulse\n- Bite\n- \n- \n\
                 EVs: - Atk / 40+ SpA / 60 Spe (Modest)\nIVs: 12 Atk / 0 Spe\nLevel: 24\nShiny\nHappiness: 90\n\
                 Dynamax Level: 10\n\nOnix\n[Sturdy] @ (no item)\n- Hidden Power [Ice]\nHardy Nature\nLevel: 19\n";
    assert_eq!(read(newer), read(CLASSIC));
    assert_eq!(read(newer.replace(" (Modest)", "")), read(CLASSIC));
    assert_declined(
        newer.replace("- Atk / 40+ SpA / 60 Spe (Modest)", "40+ SpA"),
        "a + on one stat and a - on another",
    );
}

#[test]
fn a_packed_team_reads_the_same() {
    for packed in
        [PACKED.into(), format!("gen3]Runs/Misty|{PACKED}\n"), PACKED.replace("]Onix", "\nOnix"), format!("`{PACKED}`")]
    {
        assert_eq!(read(&packed), read(CLASSIC), "{packed}");
    }
    let backup = read(format!("gen3]A|{PACKED}\ngen3]B|{PACKED}"));
    assert_eq!((backup.party.len(), backup.boxed.len()), (2, 2));
    assert_declined(&PACKED[..PACKED.len() - 6], "cut short");
    assert_declined(PACKED.replace("|1|", "|H|"), "set 2: Onix has no such");
}

#[test]
fn a_json_team_reads_the_same() {
    let json = r#"[
        {"name": "Sh]elly", "species": "Wartortle", "gender": "F", "item": "Mystic Water", "ability": "Torrent",
         "evs": {"hp": 0, "spa": 40, "spd": 0, "spe": 60}, "ivs": {"atk": 12, "spe": 0}, "nature": "Modest",
         "level": 24, "happiness": 90, "shiny": true, "moves": ["Water Pulse", "Bite"]},
        {"name": "Onix", "species": "Onix", "gender": "", "item": "", "ability": "sturdy", "nature": "Hardy",
         "ivs": {"hp": 31}, "evs": {}, "hpType": "", "level": 19, "moves": ["Hidden Power Ice", ""]}
    ]"#;
    assert_eq!(read(json), read(CLASSIC));
    assert_eq!(read(format!("```json\n{json}\n```")), read(CLASSIC));
    assert_declined(json.replace("level", "levle"), r#"set 1: unknown label "levle""#);
    assert_declined(&json[..99], "not valid JSON");
}
