//! `lockon bench`, for what it counts and not for its speed.

use serde_json::Value;

use crate::support::{printed, run};

const TEAMS: [&str; 2] = ["examples/bench-a.txt", "examples/bench-b.txt"];

/// The figures of one batch of work.
fn bench(task: &str, options: &[&str]) -> Value {
    let args = [&["bench", task, "--json", "--seconds", "0"], &TEAMS[..], options].concat();
    serde_json::from_str(&printed(&args)).unwrap()
}

/// A change to the engine that is meant to change no rule must leave this as it is.
#[test]
fn a_thousand_battles_keep_their_checksum() {
    assert_eq!(bench("battles", &[])["checksum"], "5e2bd2229d2f4627");
}

#[test]
fn each_thread_plays_battles_of_about_sixty_turns() {
    let figures = bench("battles", &["--threads", "2"]);
    let count = |name: &str| figures[name].as_u64().unwrap();
    assert_eq!((count("battles"), count("capped")), (400, 0));
    assert!((55..70).contains(&(count("turns") / count("battles"))), "{figures}");
    assert!((120..190).contains(&count("wins_a")), "{figures}");
}

#[test]
fn playouts_are_whole_battles_against_the_trainer_named() {
    let play = |trainer| -> Value {
        serde_json::from_str(&printed(&["bench", "playouts", TEAMS[0], trainer, "--json", "--seconds", "0"])).unwrap()
    };
    let (easy, hard) = (play("brock"), play("champion-rematch-squirtle"));
    assert!(easy["trainer"] == "leader-brock" && easy["battles"] == 200 && easy["wins"] == 200, "{easy}");
    assert!(hard["wins"].as_u64() < Some(100) && hard["turns"].as_u64() > Some(6 * 200), "{hard}");
}

#[test]
fn expanding_covers_each_pairing_and_pair_of_moves() {
    let figures = bench("expand", &[]);
    assert_eq!(figures["cases"], 36 * 16 * 2);
    assert!(figures["outcomes"].as_u64().unwrap() > 100 * 1152, "{figures}");
}

#[test]
fn an_endless_run_is_refused() {
    let output = run(&["bench", "battles", TEAMS[0], TEAMS[1], "--seconds", "inf"], b"");
    assert!(String::from_utf8_lossy(&output.stderr).contains("from 0 to 3600"));
}

#[test]
fn a_sweep_measures_each_trainers_answer() {
    let figures: Value =
        serde_json::from_str(&printed(&["bench", "sweep", "turn", "--trainers", "eli anne", "--json"])).unwrap();
    assert!(figures["trainers"] == 2 && figures["slowest"].to_string().contains("twins-eli-anne"), "{figures}");
    assert!(figures["most_mib"].as_u64() > Some(0), "{figures}");
}
