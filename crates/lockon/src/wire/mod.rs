//! What several requests and answers share, and how each is turned into the rules' own types.

pub mod fraction;
pub mod player;
pub mod pokemon;
pub mod setting;
pub mod situation;
pub mod working;
