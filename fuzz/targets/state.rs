//! mGBA's save states. The input is a list of edits to one: to the game's variables, or to the file round them.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../crates/lockon/tests/lockon/ram.rs"]
mod ram;

use std::sync::LazyLock;

use lockon::{Context, Team};
use ram::Ram;

static PICTURED: LazyLock<Vec<u8>> = LazyLock::new(|| Ram::case("action-1-14").pictured_state());

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&[form, cut], rest)) = input.split_first_chunk() else { return };
    let mut file =
        if form & 1 == 0 { PICTURED.clone() } else { Ram::edited(rest).map_or_else(Vec::new, |ram| ram.state()) };
    if form & 2 == 0 && !file.is_empty() {
        for &[high, middle, low, value] in rest.as_chunks().0 {
            let at = u32::from_be_bytes([0, high, middle, low]) as usize % file.len();
            file[at] = value;
        }
    }
    if form & 4 != 0 {
        file.truncate(file.len() >> (cut % 20));
    }
    if let Ok(team) = Team::read(&file, &Context::new()) {
        drop(team.fight_under_way());
    }
});
