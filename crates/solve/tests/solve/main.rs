//! The solver's promises: the best plan where it says so, true odds always, and no peeking.

mod brute_force;
mod cards;
mod goals;
mod honesty;
mod limits;
mod policies;
mod support;
