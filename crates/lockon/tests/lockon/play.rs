//! `lockon play`, as a player would type at it.

use crate::support::run;

/// What a fight against Misty prints when these lines are typed.
fn session(options: &[&str], lines: &[&str]) -> String {
    let fight = [
        "play",
        "misty",
        "--team",
        "examples/team.txt",
        "--pick",
        "shelly,pikachu",
        "--policy",
        "greedy",
        "--effort",
        "quick",
    ];
    let output = run(&[&fight, options].concat(), (lines.join("\n") + "\n").as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The last line that shows someone's bar.
fn last_bar<'a>(printed: &'a str, name: &str) -> &'a str {
    printed.lines().rfind(|line| line.contains(name) && line.contains("Lv")).unwrap()
}

#[test]
fn one_line_reports_a_turn() {
    let printed = session(&[], &["mega", "hard 100%", "withd", "wp hp 54", "1"]);
    assert!(printed.contains("It misses Foe Staryu") && printed.contains("Turn 3"), "{printed}");
    assert!(last_bar(&printed, "Staryu").contains("100%  Defense +1"), "{printed}");
    assert!(last_bar(&printed, "Shelly").contains("54/"), "{printed}");
}

#[test]
fn what_is_left_in_doubt_is_asked() {
    let printed = session(&[], &["withdraw", "", "54", "2"]);
    assert!(printed.contains("Shelly's HP? (") && printed.contains("Which was it?"), "{printed}");
    assert!(last_bar(&printed, "Shelly").contains("confusion"), "{printed}");
}

#[test]
fn what_cannot_be_is_asked_again() {
    let printed = session(&[], &["9", "surf", "bite", "wp 3", "ember", "undo", "hp 999", "undo"]);
    for complaint in
        ["9 is out of range", "\"surf\" is none of", "no roll gives that", "\"ember\" is none of", "999 is out"]
    {
        assert!(printed.contains(complaint), "{complaint} in {printed}");
    }
    assert!(printed.contains("nothing to undo") && !printed.contains("Turn 2"), "{printed}");
}

#[test]
fn corrections_stand_until_they_are_undone() {
    let corrections = ["hp foe 50%", "status par", "hp 7"];
    let printed = session(&[], &corrections);
    assert!(last_bar(&printed, "Staryu").contains("50%") && last_bar(&printed, "Shelly").contains(" 7/"), "{printed}");
    let printed = session(&[], &[&corrections[..], &["undo"]].concat());
    assert!(last_bar(&printed, "Shelly").contains("paralysis") && !last_bar(&printed, "Shelly").contains(" 7/"));
}

#[test]
fn practice_plays_to_the_end_and_repeats_with_its_seed() {
    let printed = session(&["--practice", "--seed", "3"], &[""; 60]);
    assert!(printed.contains("You win") || printed.contains("You lose"), "{printed}");
    assert_eq!(printed, session(&["--practice", "--seed", "3"], &[""; 60]));
}

#[test]
fn the_last_turn_can_be_undone() {
    let practice = |lines: &[&str]| session(&["--practice", "--seed", "3"], lines);
    let turns = practice(&[""; 60]).matches("Your choice [").count();
    let printed = practice(&[vec![""; turns], vec!["status burn", "undo", "undo"]].concat());
    assert!(printed.rfind("Your choice [") > printed.rfind("Undo, or [quit]"), "{printed}");
}

#[test]
fn each_turn_shows_the_foes_moves_the_damage_and_the_chance_of_a_faint() {
    let printed = session(&[], &["hp 3"]);
    let row = |name: &str| printed.lines().rfind(|line| line.contains(name)).unwrap();
    assert!(row("Water Pulse").contains(" HP") && row("Water Pulse").contains('%'), "{printed}");
    assert!(row("Deals  ").contains("Faint") && row("Bite").matches('%').count() >= 4, "{printed}");
}

#[test]
fn the_bars_colour_tells_a_critical_hit_from_another() {
    let bar = |colour: &str| {
        let printed = session(&[], &["water gun", &format!("harden {colour}"), "1"]);
        last_bar(&printed, "Staryu").split_whitespace().find_map(|word| word.strip_suffix('%')?.parse::<u8>().ok())
    };
    assert!(bar("green") > Some(52) && bar("yellow") <= Some(52));
    assert!(last_bar(&session(&[], &["hp foe red"]), "Staryu").contains(" 18%"));
}

#[test]
fn stages_can_be_corrected_and_moves_learned() {
    let printed = session(&[], &["stage atk +2", "stage foe sp-def -1", "stage pika spe 1", "learn surf over bite"]);
    assert!(last_bar(&printed, "Shelly").contains("Attack +2") && last_bar(&printed, "Staryu").contains("Sp. Def -1"));
    assert!(
        printed.contains("only a Pokémon that is out") && printed.rfind("Surf") > printed.rfind("Bite"),
        "{printed}"
    );
}

#[test]
fn a_fight_can_be_left_and_resumed() {
    let file = format!("{}/Left.json", env!("CARGO_TARGET_TMPDIR"));
    let printed = session(&[], &[&format!("save {file}"), "mega", "hard 100%", "quit"]);
    assert!(printed.contains("lockon resume"), "{printed}");
    let resumed = String::from_utf8(run(&["resume", &file], b"").stdout).unwrap();
    assert!(resumed.contains("Turn 2") && last_bar(&resumed, "Staryu").contains("Defense +1"), "{resumed}");
}
