//! The rules of battle, each by name, and the laws that every battle keeps.

mod acting;
mod ai;
mod bag;
mod counters;
mod damage;
mod growth;
mod harness;
mod hits;
mod kinds;
mod laws;
mod layers;
mod order;
mod random;
mod records;
mod shapes;
mod shortcuts;
mod snapshots;
