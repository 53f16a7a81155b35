//! A progress bar for long work.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Context;

/// Work quicker than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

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
