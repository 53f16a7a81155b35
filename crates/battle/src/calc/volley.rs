//! Move after move at a defender that does nothing.

use std::collections::BTreeMap;

use lockon_dex::Move;

use super::{Duel, Tally};
use crate::effects::takes_two_turns;
use crate::{Battle, Outcomes, Volatile};

/// The most turns that a use takes after its first. Future Sight takes as many.
const LATER_TURNS: u8 = 2;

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
    /// end. An attacker that is locked into Thrash or its kin uses that instead.
    pub fn fire(&mut self, used: Move) {
        let Duel { setting, user, .. } = self.duel;
        let is_pending = |battle: &Battle| {
            let is_charging =
                battle[user].has(Volatile::LOCKED) && takes_two_turns(&setting.dex[battle[user].locked_move]);
            is_charging || battle.lingering[user.across()].future_turns > 0
        };
        self.play_turn(None, |battle| battle[user].recharge > 0);
        self.play_turn(Some(used), |_| true);
        (0..LATER_TURNS).for_each(|_| self.play_turn(None, is_pending));
    }

    fn play_turn(&mut self, used: Option<Move>, applies: impl Fn(&Battle) -> bool) {
        let duel = &self.duel;
        let mut starts: Vec<(Battle, f64)> = self.going.extract_if(.., |entry| applies(&entry.0)).collect();
        starts.iter_mut().for_each(|entry| duel.order(&mut entry.0, used));
        for &(battle, chance) in self.outcomes.of_any(duel.setting, starts.iter().map(|entry| (&entry.0, entry.1))) {
            // By party slot, since another Pokémon may have come in.
            let [user_hp, target_hp] = [duel.user, duel.target()]
                .map(|spot| battle.party(spot.side())[usize::from(duel.battle[spot].slot)].hp);
            if battle.is_turn_start() && user_hp > 0 && target_hp > 0 {
                self.going.push((battle, chance));
            } else {
                *self.ended.entry(target_hp).or_default() += chance;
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

    /// How many distinct battles the next use starts from.
    pub fn breadth(&self) -> usize {
        self.going.len()
    }

    /// The likeliest of them, if there is one.
    pub fn likeliest(&self) -> Option<Duel<'a>> {
        let &(mut battle, _) = self.going.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        battle[self.duel.user].this_turn = self.duel.battle[self.duel.user].this_turn;
        Some(Duel { battle, ..self.duel })
    }
}
