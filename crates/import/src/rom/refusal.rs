//! The words in which a hack is refused.

use crate::Unreadable;

/// The refusal of an image for a stated reason.
pub fn because(what: &str) -> Unreadable {
    Unreadable(format!(
        "{what}, so lockon's odds would be wrong for it; only hacks that keep the game's rules can be read"
    ))
}

/// The refusal of a hack that `has` what the cartridge's rules cannot play.
pub fn changed(has: &str) -> Unreadable {
    because(&format!(
        "this hack changes the engine, as Radical Red, Unbound and the expansion projects do: it has {has}"
    ))
}

/// The refusal of an image whose code does not lead to one of its tables.
pub fn rebuilt(what: &str) -> Unreadable {
    because(&format!(
        "this ROM's {what} are not where the game's code looks for them: it is damaged, or was built from changed source \
         as the expansion projects are"
    ))
}
