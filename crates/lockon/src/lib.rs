//! The real odds and the best play, by the game's own rules.
