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
    /// The last request's data file, and what was made of it.
    static LOADED: RefCell<(Option<String>, Context)> = RefCell::default();
}

/// Answers a request as `lockon batch` does, under a `data` file if there is one. To cancel it, end its worker.
#[wasm_bindgen]
pub fn answer(request: &str, data: Option<String>, watcher: Watcher) -> String {
    WATCHER.set(Some(watcher));
    match context(data) {
        Ok(context) => lockon::answer_json(request, &context.with_progress(report)),
        Err(error) => error.to_json(),
    }
}

fn context(data: Option<String>) -> lockon::Result<Context> {
    LOADED.with_borrow_mut(|loaded| {
        if loaded.0 != data {
            let context = data.as_deref().map_or(Ok(Context::new()), |text| Context::new().with_data(text))?;
            *loaded = (data, context);
        }
        Ok(loaded.1.clone())
    })
}

fn report(progress: Progress) {
    WATCHER.with_borrow(|watcher| {
        if let Some(watcher) = watcher {
            watcher.progress(progress.stage, progress.done as f64, progress.total as f64);
        }
    });
}
