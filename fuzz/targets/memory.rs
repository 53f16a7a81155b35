//! A running game's RAM. Random bytes are never a battle, so the input is a list of edits to a recorded one.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../crates/lockon/tests/lockon/ram.rs"]
mod ram;

use lockon::Context;
use lockon::live::{self, Wishes};
use lockon::ops::turn;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(ram) = ram::Ram::edited(input) else { return };
    let (request, context) = (ram.request(), Context::new());

    // What `watch` does before it plans.
    let (mut link, mut watcher) = live::follow(Wishes::default(), &context).unwrap();
    link.see(&request).unwrap();
    drop(link);
    watcher.next();

    // A situation that comes with no obstacle must be one that the rules can play on from.
    let Ok(answer) = request.answer(&context) else { return };
    if answer.situation.is_some() && answer.obstacle.is_none() {
        let mut turn = turn::Request { terms: answer.terms, situation: answer.situation, ..Default::default() };
        let choice = turn.answer(&context).unwrap().outcomes[0].choices.first().map(|legal| legal.choice.clone());
        (turn.choices, turn.seed) = (Some(Vec::from_iter(choice)), Some(input.len() as u64));
        turn.answer(&context).unwrap();
    }
});
