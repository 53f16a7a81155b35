//! A walk as planned: everything about it that no draw decides.

use std::collections::BTreeSet;

use crate::step::Stride;
use crate::{Counters, Spot};

/// A stretch of a route that is spent in one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg<'a> {
    /// Where and how.
    pub spot: Spot<'a>,
    /// How many steps or attempts.
    pub steps: u32,
    /// Whether it begins with a change of map, which clears the [`Counters`].
    pub new_map: bool,
}

/// A walk through one or more spots. Steps count from 1, along the whole route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route<'a> {
    /// At least one. Each but the first has at least one step.
    pub legs: Vec<Leg<'a>>,
    /// The steps whose tile is of another kind than the one before.
    pub new_terrain: BTreeSet<u32>,
    /// The steps that the Repel has left at the start.
    pub repel: u16,
    /// The counters at the start.
    pub counters: Counters,
}

impl Route<'_> {
    /// Its length.
    pub fn steps(&self) -> u32 {
        self.legs.iter().map(|leg| leg.steps).sum()
    }
}

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pace {
    pub leg: usize,
    pub new_map: bool,
    pub stride: Stride,
}

/// Goes along a route, and on in its last spot for ever.
#[derive(Clone, Debug)]
pub(crate) struct Walker<'a> {
    route: &'a Route<'a>,
    leg: usize,
    leg_end: u32,
    pub taken: u32,
    pub repel: u16,
    /// The step on which a Repel wears off does not record its tile, so the next one finds the terrain new.
    terrain_unseen: bool,
}

impl<'a> Walker<'a> {
    pub fn new(route: &'a Route<'a>) -> Self {
        Self { route, leg: 0, leg_end: route.legs[0].steps, taken: 0, repel: route.repel, terrain_unseen: false }
    }

    pub fn next_pace(&mut self) -> Pace {
        self.taken += 1;
        let mut new_map = false;
        if self.taken > self.leg_end && self.leg + 1 < self.route.legs.len() {
            self.leg += 1;
            self.leg_end += self.route.legs[self.leg].steps;
            new_map = self.route.legs[self.leg].new_map;
        }
        let mut stride = Stride::default();
        if self.route.legs[self.leg].spot.is_travel() {
            stride.repel_wears_off = self.repel == 1;
            self.repel = self.repel.saturating_sub(1);
            stride.new_terrain = self.terrain_unseen || self.route.new_terrain.contains(&self.taken);
            self.terrain_unseen = stride.repel_wears_off && stride.new_terrain;
        }
        stride.repelling = self.repel > 0;
        Pace { leg: self.leg, new_map, stride }
    }

    /// Whether the route is over and every further step is like the next.
    pub fn is_steady(&self) -> bool {
        let is_over = self.leg + 1 == self.route.legs.len() && self.taken >= self.leg_end;
        let changes_ahead = self.repel > 0
            || self.terrain_unseen
            || self.route.new_terrain.last().is_some_and(|&last| last > self.taken);
        is_over && !(changes_ahead && self.route.legs[self.leg].spot.is_travel())
    }
}
