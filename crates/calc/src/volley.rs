//! Move after move at a defender that does nothing.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Outcomes};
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

    /// The attacker's HP in it, and the defender's. They go by party slot, since another Pokémon may have come in.
    fn hp_in(&self, battle: &Battle) -> [u16; 2] {
        [self.user, self.target()].map(|spot| battle.party(spot.side())[usize::from(self.battle[spot].slot)].hp)
    }

    /// Whether both stand in it, and another turn begins.
    pub(super) fn goes_on(&self, battle: &Battle) -> bool {
        battle.is_turn_start() && !self.hp_in(battle).contains(&0)
    }
}

/// Every way in which a [`Duel`] can stand after the uses so far.
#[derive(Clone, Debug)]
pub struct Volley<'a> {
    duel: Duel<'a>,
    outcomes: Outcomes,
    /// The battles in which both Pokémon stand.
    going: Vec<(Battle, f64)>,
    /// The defender's HP in the battles that have ended.
    ended: BTreeMap<u16, f64>,
}

impl<'a> Volley<'a> {
    /// Before the first use.
    pub fn new(duel: Duel<'a>) -> Self {
        Self { duel, outcomes: Outcomes::default(), going: vec![(duel.battle, 1.0)], ended: BTreeMap::new() }
    }

    /// Plays one more use: a turn to recharge if one is owed, then the turns until the move has struck, each to its
    /// end. An attacker that is locked into Thrash or its kin uses that instead. One meter serves all of the uses.
    pub fn fire(&mut self, used: Move, meter: &mut Meter) {
        let duel = &self.duel;
        for beat in Beat::of(used) {
            let mut starts: Vec<_> = self.going.extract_if(.., |entry| duel.is_due(&entry.0, beat)).collect();
            starts.iter_mut().for_each(|entry| duel.order(&mut entry.0, beat.used()));
            for (battle, chance) in self.outcomes.within(meter, duel.setting, &starts) {
                if duel.goes_on(battle) {
                    self.going.push((*battle, *chance));
                } else {
                    *self.ended.entry(duel.hp_in(battle)[1]).or_default() += chance;
                }
            }
        }
    }

    /// Each HP that the defender can have, from least to most, with its chance.
    pub fn hp_left(&self) -> Vec<(u16, f64)> {
        let mut all = self.ended.clone();
        for (battle, chance) in &self.going {
            *all.entry(battle.hp(self.duel.target())).or_default() += chance;
        }
        all.into_iter().collect()
    }

    /// The chance that the defender has fainted.
    pub fn ko_chance(&self) -> f64 {
        let mut tally = Tally::default();
        self.hp_left().into_iter().for_each(|(hp, chance)| tally.add(hp == 0, chance));
        tally.chance()
    }
}
