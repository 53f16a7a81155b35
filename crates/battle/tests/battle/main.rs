//! Tests of battles.

mod ai;
