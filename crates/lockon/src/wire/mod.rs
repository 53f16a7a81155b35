//! What several requests and answers share, and how each is turned into the rules' own types.

pub mod fraction;
pub mod memory;
pub mod picks;
pub mod player;
pub mod pokemon;
pub mod premises;
pub mod run;
pub mod situation;
pub mod terms;
pub mod threshold;
pub mod working;
