//! Any bytes as a team file. What is accepted must export as a paste that reads back the same.

#![no_main]

use lockon::ops::team::{Answer, Request};
use lockon::{Context, Pokemon};

fn read(bytes: &[u8]) -> lockon::Result<Answer> {
    let mut request = Request::from_bytes(bytes);
    request.paste = true;
    request.answer(&Context::new())
}

/// An export tidies nicknames.
fn unnamed(mut party: Vec<Pokemon>) -> Vec<Pokemon> {
    party.iter_mut().for_each(|pokemon| pokemon.nickname = None);
    party
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(Answer { party, paste: Some(paste), .. }) = read(bytes) {
        assert_eq!(unnamed(read(paste.as_bytes()).expect(&paste).party), unnamed(party));
    }
});
