//! Watching and stopping long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use lockon::Context;

/// Work quicker than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// The shell's exit code for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Runs `work`, showing its progress on standard error if that is a terminal.
pub fn with_bar<T>(context: Context, work: impl FnOnce(&Context) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {bar:30.cyan} {percent}%").expect("the template is well formed");
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr()).with_style(style);
    let shown = bar.clone();
    let result = work(&context.with_progress(move |progress| {
        if shown.elapsed() > PATIENCE {
            shown.update(|state| {
                state.set_len(progress.total);
                state.set_pos(progress.done);
            });
            shown.set_message(progress.stage);
        }
    }));
    bar.finish_and_clear();
    result
}

/// [`with_bar`] for work that gives its best so far if Ctrl-C cuts it short. A second ends the program, and so does
/// one that comes afterwards.
pub fn interruptibly<T>(context: Context, work: impl FnOnce(&Context) -> T) -> T {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    // Without a handler Ctrl-C ends the program, which will do.
    _ = ctrlc::set_handler(move || {
        if raised.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    });
    let result = with_bar(context.with_cancel_flag(Arc::clone(&flag)), work);
    flag.store(true, Ordering::Relaxed);
    result
}
