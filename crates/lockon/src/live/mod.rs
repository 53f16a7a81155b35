//! Following a running game, as `lockon watch` does.
//!
//! One thread hands a [`Link`] what the emulator reads, as fast as it comes. Another takes a [`Report`] from the
//! [`Watcher`] whenever there is something new to show. Work that the game has left behind is dropped.
//!
//! ```
//! use lockon::live::{self, Stage, Wishes};
//!
//! let (link, mut watcher) = live::follow(Wishes::default(), &lockon::Context::new())?;
//! assert_eq!(watcher.next().unwrap().stage, Stage::NoEmulator);
//! drop(link);
//! assert!(watcher.next().is_none());
//! # Ok::<(), lockon::Error>(())
//! ```

mod bout;
mod link;
mod report;
mod script;
mod watcher;
mod wishes;

pub use link::Link;
pub use report::{Report, Stage, Turn};
pub use script::{is_script, script};
pub use watcher::Watcher;
pub use wishes::Wishes;

use crate::{Context, Result};

/// The two ends of a game that is followed.
///
/// # Errors
/// If the wishes name an item that cannot be used in battle.
pub fn follow(wishes: Wishes, context: &Context) -> Result<(Link, Watcher)> {
    wishes.check(context)?;
    let link = Link::new();
    let watcher = Watcher::new(link.inbox(), wishes, context);
    Ok((link, watcher))
}
