//! Tests of the library and the command, as their users see them.

mod batch;
mod dungeon;
mod encounters;
mod order;
mod support;
