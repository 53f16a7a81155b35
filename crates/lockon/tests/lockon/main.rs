//! Tests of the library and the command, as their users see them.

mod advise;
mod ahead;
mod batch;
mod battle;
mod bench;
mod bounds;
mod calculators;
mod cards;
mod data;
mod defaults;
#[cfg(unix)]
mod docs;
mod dungeon;
mod emerald;
mod encounters;
mod fight;
mod files;
mod foe_moves;
mod image;
mod layout;
mod live;
mod memory;
mod order;
mod play;
mod prepare;
mod ram;
mod rom;
mod runs;
mod support;
mod turn;
mod unknown;
mod watch;
