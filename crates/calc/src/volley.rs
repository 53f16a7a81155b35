//! Move after move at a defender that does nothing.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Shape, Shapes, Spot};
use lockon_chance::Meter;
use lockon_dex::Move;

use crate::{Duel, Tally};

/// A turn that one use of a move may take.
#[derive(Clone, Copy)]
pub(super) enum Beat {
    /// It is owed for the use before.
    Recharge,
    Pick(Move),
    /// The move has yet to strike.
    Wait,
}

impl Beat {
    /// Future Sight waits longest.
    pub fn of(used: Move) -> [Self; 4] {
        [Self::Recharge, Self::Pick(used), Self::Wait, Self::Wait]
    }

    pub fn used(self) -> Option<Move> {
        if let Self::Pick(used) = self { Some(used) } else { None }
    }
}

impl Duel<'_> {
    /// Whether a `battle` that came of this one has such a turn to play.
    pub(super) fn is_due(&self, battle: &Battle, beat: Beat) -> bool {
        match beat {
            Beat::Recharge => battle.must_recharge(self.user),
            Beat::Pick(_) => true,
            Beat::Wait => battle.has_yet_to_strike(self.setting, self.user),
        }
    }

    /// Whether both stand in it, and another turn begins. They go by party slot, since another may have come in.
    pub(super) fn goes_on(&self, battle: &Battle) -> bool {
        let stands = |spot: Spot| battle.able(spot.side()).has(self.battle[spot].slot);
        battle.is_turn_start() && stands(self.user) && stands(self.target())
    }

    /// Adds the chance of each HP that the defender has in a shape.
    fn tally_hp(&self, shape: &Shape, odds: &mut BTreeMap<u16, f64>) {
        for (hp, chance) in shape.hp(self.target().side(), self.battle[self.target()].slot) {
            *odds.entry(hp).or_default() += chance;
        }
    }
}

/// Every way in which a [`Duel`] can stand after the uses so far.
#[derive(Clone, Debug)]
pub struct Volley<'a> {
    duel: Duel<'a>,
    shapes: Shapes,
    /// The battles in which both Pokémon stand.
    going: Vec<Shape>,
    /// The defender's HP in the battles that have ended.
    ended: BTreeMap<u16, f64>,
}

impl<'a> Volley<'a> {
    /// Before the first use.
    pub fn new(duel: Duel<'a>) -> Self {
        Self { duel, shapes: Shapes::default(), going: vec![duel.battle.into()], ended: BTreeMap::new() }
    }

    /// Plays one more use: a turn to recharge if one is owed, then the turns until the move has struck, each to its
    /// end. An attacker that is locked into Thrash or its kin uses that instead. One meter serves all of the uses.
    pub fn fire(&mut self, used: Move, meter: &mut Meter) {
        let duel = &self.duel;
        for beat in Beat::of(used) {
            let mut starts: Vec<_> = self.going.extract_if(.., |shape| duel.is_due(&shape.common, beat)).collect();
            starts.iter_mut().for_each(|shape| duel.order(&mut shape.common, beat.used()));
            for shape in self.shapes.within(meter, duel.setting, &starts) {
                if duel.goes_on(&shape.common) {
                    self.going.push(shape.clone());
                } else {
                    duel.tally_hp(shape, &mut self.ended);
                }
            }
        }
    }

    /// Each HP that the defender can have, from least to most, with its chance.
    pub fn hp_left(&self) -> Vec<(u16, f64)> {
        let mut all = self.ended.clone();
        self.going.iter().for_each(|shape| self.duel.tally_hp(shape, &mut all));
        all.into_iter().collect()
    }

    /// The chance that the defender has fainted.
    pub fn ko_chance(&self) -> f64 {
        let mut tally = Tally::default();
        self.hp_left().into_iter().for_each(|(hp, chance)| tally.add(hp == 0, chance));
        tally.chance()
    }
}
