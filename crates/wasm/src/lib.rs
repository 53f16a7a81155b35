//! lockon as WebAssembly: JSON in, JSON out.

use std::cell::RefCell;

use lockon::{Context, Progress};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Whatever hears of progress.
    #[wasm_bindgen(typescript_type = "{ progress(stage: string, done: number, total: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn progress(this: &Watcher, stage: &str, done: f64, total: f64);
}

thread_local! {
    /// A context's callback must be `Send`, which no JavaScript value is.
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// Answers a request as `lockon batch` does. To cancel it, end the worker that it runs in.
#[wasm_bindgen]
pub fn answer(request: &str, watcher: Watcher) -> String {
    WATCHER.set(Some(watcher));
    lockon::answer_json(request, &Context::new().with_progress(report))
}

fn report(progress: Progress) {
    WATCHER.with_borrow(|watcher| {
        if let Some(watcher) = watcher {
            watcher.progress(progress.stage, progress.done as f64, progress.total as f64);
        }
    });
}
