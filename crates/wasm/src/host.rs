//! What the page's worker gives the engine: bytes in, text out, and somebody to hear of progress.
//!
//! Declaring these by hand takes `unsafe`. wasm-bindgen would hide it, but its generator takes 75 CPU-seconds to build,
//! and an interface of four functions does not repay that.

use lockon::Progress;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn input_length() -> usize;
    fn copy_input(to: *mut u8);
    safe fn output(text: *const u8, length: usize);
    safe fn progress(stage: *const u8, length: usize, done: f64, total: f64) -> bool;
}

/// What the page sent with this call.
pub fn input() -> Vec<u8> {
    let mut bytes = vec![0; input_length()];
    // SAFETY: the worker writes just `input_length` bytes.
    unsafe { copy_input(bytes.as_mut_ptr()) };
    bytes
}

/// The same, where it is text.
pub fn text() -> String {
    String::from_utf8(input()).expect("the worker encodes text as UTF-8")
}

pub fn reply(text: &str) {
    output(text.as_ptr(), text.len());
}

/// Tells of progress, from any thread, and learns whether to go on.
pub fn goes_on(Progress { stage, done, total, .. }: Progress) -> bool {
    progress(stage.as_ptr(), stage.len(), done as f64, total as f64)
}
