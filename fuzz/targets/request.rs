//! Any text as a request and as a data file. Long work is cancelled when it first reports progress.

#![no_main]

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon::{Context, Request};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stop = Arc::new(AtomicBool::new(false));
    let context =
        Context::new().with_cancel_flag(stop.clone()).with_progress(move |_| stop.store(true, Ordering::Relaxed));
    match text.parse::<Request>() {
        Ok(request) => drop(request.answer(&context).map(|answer| answer.to_json())),
        Err(_) => drop(context.with_data(text)),
    }
});
