//! What the game asks, and where in the turn that is.

use std::cmp::Reverse;

use lockon_battle::{Aim, Ask, Choice, Phase, Question, Recalled, Setting, Side, Snapshot, Spot};
use lockon_import::memory::{Menu, Variables};
use strum::VariantArray;

use super::{Scene, spots};

// The game's numbers for the messages before a yes or no.
const SHIFT_OFFER: u16 = 282;
const USE_NEXT: u16 = 337;

// Its numbers for actions.
const MOVE: u8 = 0;
pub(super) const ITEM: u8 = 1;
const SWITCH: u8 = 2;
const CANCELLED: u8 = 12;
const UNCHOSEN: u8 = 0xff;

/// The bit of a Pokémon's notes on the turn that says that it has no usable move.
const MUST_STRUGGLE: u32 = 1 << 2;

/// The decision that the game is waiting for, if it is.
pub(crate) fn asked(vars: &Variables) -> Option<Question> {
    let is_down = |spot: Spot| vars.fighters[spot].hp == 0;
    let is_shift = !vars.is_double() && is_down(Spot::FoeLeft);
    let (ask, is_right) = match vars.menu() {
        _ if vars.outcome != 0 => return None,
        Some((Menu::SendOut, is_right)) => {
            let spot = if is_right { Spot::PlayerRight } else { Spot::PlayerLeft };
            (if is_down(spot) { Ask::Replacement } else { Ask::BatonPass }, is_right)
        }
        Some((Menu::Party, false)) if is_shift => (Ask::Shift, false),
        Some((_, is_right)) => (Ask::Action, is_right),
        None if is_shift && vars.awaits_answer_to(SHIFT_OFFER) => (Ask::Shift, false),
        None if is_down(Spot::PlayerLeft) && vars.awaits_answer_to(USE_NEXT) => (Ask::UseNext, false),
        None => return None,
    };
    Some(Question { spot: if is_right { Spot::PlayerRight } else { Spot::PlayerLeft }, ask })
}

/// For a frame or two as the menu opens, a trainer's item is gone before the game notes that it was picked.
pub(crate) fn is_settled(vars: &Variables) -> bool {
    let is_choosing = asked(vars).is_some_and(|question| question.ask == Ask::Action);
    !is_choosing || spots(vars).on(Side::Foe).all(|foe| vars.chosen_actions[foe] != UNCHOSEN)
}

/// Each spot with its action, in the turn's order, from this place in it on.
fn actions_from(vars: &Variables, place: usize) -> impl Iterator<Item = (Spot, u8)> {
    let all = vars.order.into_iter().map(Spot::at).zip(vars.actions_in_order);
    all.take(spots(vars).len()).skip(place).filter(|entry| spots(vars).has(entry.0))
}

/// The foes whose item has been picked, and is still to be used.
pub(super) fn foes_with_item_to_come(vars: &Variables, ask: Ask) -> impl Iterator<Item = Spot> {
    let is_to_come = move |foe: Spot| {
        ask == Ask::Action || actions_from(vars, usize::from(vars.acting) + 1).any(|entry| entry.0 == foe)
    };
    spots(vars).on(Side::Foe).filter(move |&foe| vars.chosen_actions[foe] == ITEM && is_to_come(foe))
}

impl Scene<'_> {
    pub(super) fn state_moment(&self, setting: &Setting, battle: &mut Snapshot, question: Question) {
        battle.moment.ask = Some(question.ask);
        if question.ask != Ask::Action {
            self.state_mid_turn(setting, battle, question);
        } else if question.spot == Spot::PlayerRight {
            self.state_first_choice(setting, battle);
        }
    }

    /// What the left Pokémon has been told, if it was asked.
    fn state_first_choice(&self, setting: &Setting, battle: &mut Snapshot) {
        let (vars, left) = (self.vars, Spot::PlayerLeft);
        let Ok(unchosen) = battle.clone().resume(setting) else { return };
        if unchosen.question().is_none_or(|question| question.spot != left) {
            return;
        }
        if vars.chosen_actions[left] == ITEM {
            battle.moment.spent.insert(left);
        }
        battle.moment.picked[left] = self.picked(left, vars.chosen_actions[left]).map(|picked| match picked {
            // The game notes a target even where it asks for none.
            Choice::Move { slot, .. } if !unchosen.choices(setting).contains(&picked) => {
                Choice::Move { slot, aim: None }
            }
            _ => picked,
        });
    }

    /// The move or the switch that the player has picked for a spot.
    fn picked(&self, spot: Spot, action: u8) -> Option<Choice> {
        let vars = self.vars;
        match action {
            MOVE if vars.this_turn[spot].flags & MUST_STRUGGLE != 0 => Some(Choice::Struggle),
            MOVE => {
                let aim = Aim::VARIANTS.iter().copied().find(|aim| aim.spot(spot) as u8 == vars.chosen_targets[spot]);
                Some(Choice::Move { slot: vars.chosen_slots[spot] & 3, aim: aim.filter(|_| vars.is_double()) })
            }
            SWITCH => self.slot(Side::Player, vars.incoming[spot]).map(Choice::Switch),
            _ => None,
        }
    }

    fn state_mid_turn(&self, setting: &Setting, battle: &mut Snapshot, Question { spot, ask }: Question) {
        let vars = self.vars;
        battle.moment.spot = Some(spot);
        battle.moment.announced = self.slot(Side::Foe, vars.incoming[Spot::FoeLeft]).filter(|_| ask == Ask::Shift);
        let (phase, done) = match vars.delayed {
            _ if usize::from(vars.acting) < spots(vars).len() => return self.state_actions(setting, battle),
            [0, 0] => (Phase::EndOfTurn, 0),
            [0, _] => (Phase::FutureSight, 0),
            [_, done] => (Phase::PerishSong, done.into()),
        };
        battle.moment.phase = phase;
        battle.moment.waiting = actions_from(vars, done).map(|entry| entry.0).collect();
    }

    /// Who has yet to act in this turn, and whose move had priority.
    fn state_actions(&self, setting: &Setting, battle: &mut Snapshot) {
        let vars = self.vars;
        let acted = usize::from(vars.acting) + 1;
        // The action under way clears this record as it ends.
        let leaving = if battle.moment.ask == Some(Ask::Shift) { Some(Spot::FoeLeft) } else { battle.moment.spot };
        for spot in actions_from(vars, acted - 1).take(1).map(|entry| entry.0).chain(leaving) {
            battle[spot].last_landed = Recalled::NONE;
        }
        let priority = |battle: &Snapshot, spot: Spot, slot: u8| self.dex[battle[spot].move_in(slot)].priority;
        for (spot, _) in actions_from(vars, 0).take(acted).filter(|entry| entry.1 == MOVE) {
            // A foe that could not move has not shown what it picked.
            let slot = match spot.side() {
                Side::Player => Some(vars.chosen_slots[spot] & 3),
                Side::Foe => battle[spot].last_move.get().and_then(|used| battle[spot].slot_of(used)),
            };
            battle.moment.moved[spot] = slot.filter(|&slot| priority(battle, spot, slot) != 0);
        }
        let mut waiting = Vec::new();
        for (spot, action) in actions_from(vars, acted).filter(|entry| entry.1 < CANCELLED) {
            let is_free = spot.side() == Side::Player && !battle[spot].is_locked_in();
            let picked = self.picked(spot, action).filter(|_| is_free);
            if battle.hp(spot) > 0 && (picked.is_some() || !is_free) {
                battle.moment.picked[spot] = picked;
                waiting.push(spot);
            }
        }
        // The true order would give the foe's priority away.
        waiting.sort_by_key(|&spot| {
            let urgency = match battle.moment.picked[spot] {
                Some(Choice::Move { slot, .. }) => priority(battle, spot, slot),
                Some(Choice::Switch(_)) => i8::MAX,
                _ => 0,
            };
            (Reverse((urgency, battle.speed(setting, spot))), spot)
        });
        battle.moment.waiting = waiting.into_iter().collect();
    }
}
