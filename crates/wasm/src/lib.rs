//! lockon as WebAssembly. Each export takes its input from the [`host`], and replies with JSON: an error, as
//! `lockon batch` writes one, or else what it says here. `web/src/engine/worker.ts` is the other side.

mod host;
mod threads;

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon::{Answer, Context, Error, Request};
use serde_json::json;

thread_local! {
    /// The data in use, and the plans made under it.
    static LOADED: RefCell<Context> = RefCell::default();
}

/// Answers a request as `lockon batch` does.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    reply(host::text().parse().and_then(|request| answer_to(request, &context())).map(|answer| answer.to_json()));
}

/// Answers from now on under a data file, or for no input under the cartridge's. Replies with an empty object.
#[unsafe(no_mangle)]
extern "C" fn load() {
    let file = host::text();
    let context = if file.is_empty() { Ok(Context::new()) } else { Context::new().with_data(&file) };
    reply(context.map(|context| LOADED.set(context)).map(|()| "{}".into()));
}

/// Replies with the `game` that the loaded data is for, or null if it suits any.
#[unsafe(no_mangle)]
extern "C" fn game() {
    host::reply(&json!({ "game": LOADED.with_borrow(Context::game) }).to_string());
}

/// Reads a ROM image. Replies with the `text` of its data file, and its `warnings`.
#[unsafe(no_mangle)]
extern "C" fn read_rom() {
    let rom = lockon::rom_data(&host::input());
    reply(rom.map(|rom| json!({ "text": rom.file.to_string(), "warnings": rom.warnings }).to_string()));
}

/// Only the ops that the page asks, so that the linker drops the rest: `replay` has all the rules compiled once more.
fn answer_to(request: Request, context: &Context) -> lockon::Result<Answer> {
    macro_rules! among {
        ($($op:ident)+) => {
            match request {
                $(Request::$op(request) => request.answer(context).map(Answer::$op),)+
                _ => Err(Error::new("the page's engine is built without this op").at("op")),
            }
        };
    }
    among!(
        Advise Areas Catch Damage DungeonHit DungeonNames EncounterOdds Fight Flee Matchup Names Next Order Prepare
        Safari Team Trainers Turn
    )
}

fn reply(json: lockon::Result<String>) {
    host::reply(&json.unwrap_or_else(|error| error.to_json()));
}

fn context() -> Context {
    let stop = Arc::new(AtomicBool::new(false));
    LOADED.with_borrow(Context::clone).with_cancel_flag(Arc::clone(&stop)).with_progress(move |progress| {
        stop.fetch_or(!host::goes_on(progress), Ordering::Relaxed);
    })
}
