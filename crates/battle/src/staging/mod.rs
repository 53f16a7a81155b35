//! Setting a battle up by hand, and playing one piece of it, for the calculators.

mod range;
mod stance;

use lockon_chance::{Enumerator, Sampler};
use lockon_dex::{Item, Move};

pub use stance::{Edge, Lesson, Stance};

use crate::choice::Choice;
use crate::event::{Log, Quiet};
use crate::rules::{Turn, takes_two_turns};
use crate::setting::Setting;
use crate::state::{ActionKind, Battle, Safari, Side, Slots, Spot, Spots, Step, TurnFlags, Volatile};

// Who stands where.
impl Battle {
    /// The start of the first turn, with no opening ability having acted.
    pub fn unopened(setting: &Setting<'_>) -> Self {
        let mut battle = Self::new(setting);
        battle.field.weather = setting.setup.weather;
        battle.without_luck(setting, |turn| {
            // Castform has the weather's form at any moment of a battle, so this is no opening ability.
            turn.forecast();
            turn.begin_turn();
        });
        battle
    }

    /// [`Battle::new`] with these party slots on the left, the player's first, once some of the foe's have `fainted`.
    /// In doubles each side's first other able Pokémon is its partner.
    pub fn facing(setting: &Setting<'_>, slots: [u8; 2], fainted: Slots) -> Self {
        let mut battle = Self::new(setting);
        fainted.for_each(|slot| battle.parties[Side::Foe][usize::from(slot)].hp = 0);
        for (side, lead) in Side::BOTH.into_iter().zip(slots) {
            battle.place(setting, side.left(), lead);
            if let Some(partner) = battle.able(side).without(lead).first().filter(|_| setting.setup.doubles) {
                battle.place(setting, side.right(), partner);
            }
        }
        battle
    }

    /// As a turn of a single battle begins, brings in those of these party slots that are not out, and lets their
    /// abilities act.
    pub fn bring_in(&mut self, setting: &Setting<'_>, slots: [u8; 2]) {
        let newcomers = Spots::LEFT.matching(|spot| self[spot].slot != slots[spot.side()]);
        // With one opponent, nothing on the way in is left to chance.
        self.without_luck(setting, |turn| {
            for spot in newcomers {
                turn.withdraw(spot);
                turn.enter(spot, slots[spot.side()], false);
                turn[spot].newness = 1;
            }
            newcomers.for_each(|spot| turn.ability_on_entry(spot));
            while turn.intimidate_or_trace() {}
        });
        self.cursor.asking = Spots::only(Spot::PlayerLeft).matching(|spot| !self[spot].is_locked_in());
    }

    fn without_luck(&mut self, setting: &Setting<'_>, rule: impl FnOnce(&mut Turn<'_, Sampler, Quiet>)) {
        rule(&mut Turn::new(self, setting, &mut Sampler::new(0), &mut Quiet));
    }

    /// Has the Pokémon in a spot trade places with its partner, unless it is on the left already. That serves to stage
    /// one move: whatever else names a spot is left as it is.
    pub fn move_left(&mut self, spot: Spot) {
        let left = spot.side().left();
        self.active.swap(spot as usize, left as usize);
        self.lingering.swap(spot as usize, left as usize);
        if self.field.empty.remove(left) {
            self.field.empty.insert(spot);
        }
    }

    /// Makes the Pokémon in a spot what it is in an `earlier` battle.
    pub fn restore(&mut self, earlier: &Self, spot: Spot) {
        self[spot] = earlier[spot];
        *self.member_mut(spot) = *earlier.member(spot);
    }

    /// The mood of a Pokémon in the Safari Zone, hidden counters included.
    pub fn safari(&self) -> Safari {
        self.field.safari
    }

    /// Counts this many turns as over, with nothing done in them.
    pub fn pass_turns(&mut self, turns: u8) {
        self.field.turns_passed = turns;
    }

    /// Sets how many Safari Balls are left.
    pub fn state_safari_balls(&mut self, balls: u8) {
        self.field.safari.balls = balls;
    }
}

// Who does what in the turn that is about to begin.
impl Battle {
    /// The Pokémon in these spots do nothing.
    pub fn idle(&mut self, spots: Spots) {
        debug_assert_eq!(self.cursor.step, Step::Choose);
        for spot in spots {
            self.actions[spot].kind = ActionKind::Watch;
            self.cursor.asking.remove(spot);
        }
    }

    /// The one in this spot picks a move that it need not know. Nobody else may still have to choose.
    pub fn force_move(&mut self, setting: &Setting<'_>, spot: Spot, used: Move) {
        (self[spot].moves[0], self[spot].pp[0]) = (used, 1);
        self.cursor.asking = Spots::only(spot);
        self.choose_unchecked(setting, Choice::Move { slot: 0, aim: None });
    }

    /// Sets whether it is as if it had used Protect.
    pub fn shield(&mut self, spot: Spot, is_shielded: bool) {
        self[spot].this_turn.flags.set(TurnFlags::PROTECTED, is_shielded);
    }

    /// It has a Helping Hand if it has one in an `earlier` battle.
    pub fn renew_help(&mut self, earlier: &Self, spot: Spot) {
        self[spot].this_turn.flags.set(TurnFlags::HELPED, earlier[spot].did(TurnFlags::HELPED));
    }

    /// Whether it must spend the turn recharging.
    pub fn must_recharge(&self, spot: Spot) -> bool {
        self[spot].recharge > 0
    }

    /// Whether it is charging a move, or a Future Sight is on its way to the spot across.
    pub fn has_yet_to_strike(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        let is_charging = self[spot].has(Volatile::LOCKED) && takes_two_turns(&setting.dex[self[spot].locked_move]);
        is_charging || self.lingering[spot.across()].future_turns > 0
    }
}

// One piece of a turn, along one path. See also `stage_move`.
impl Battle {
    /// Which of these spots acts first, once the choices are in.
    pub fn first_to_act(mut self, setting: &Setting<'_>, spots: Spots, paths: &mut Enumerator) -> Option<Spot> {
        let mut log = Quiet;
        let mut turn = Turn::new(&mut self, setting, paths, &mut log);
        while turn.cursor.step < Step::Act {
            turn.play_to_pause();
        }
        turn.in_order().find(|&spot| spots.has(spot))
    }

    /// Throws a ball at the foe's lead.
    pub fn stage_throw(&mut self, setting: &Setting<'_>, ball: Item, paths: &mut Enumerator, log: &mut impl Log) {
        Turn::new(self, setting, paths, log).throw_ball(ball);
    }

    /// Has the player's lead try to run, after this many attempts have failed.
    pub fn stage_escape(&mut self, setting: &Setting<'_>, failed: u8, paths: &mut Enumerator, log: &mut impl Log) {
        self.field.run_attempts = failed;
        Turn::new(self, setting, paths, log).run(Spot::PlayerLeft);
    }
}
