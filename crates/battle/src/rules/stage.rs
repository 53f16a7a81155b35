//! Playing one move's effect by itself, for the calculators.

use lockon_chance::Chance;
use lockon_dex::{Effect, Move, Type};

use super::{Halt, Turn, takes_two_turns};
use crate::event::Log;
use crate::setting::Setting;
use crate::state::{Battle, Progress, Recalled, Spot, Step, Strike, Volatile};

/// A staged move, as its effect has worked it out.
#[derive(Clone, Copy, Debug)]
pub struct Staged {
    /// Its type.
    pub kind: Type,
    /// The power of the hit just made.
    pub power: u16,
    /// Whether it is an attack. Pain Split moves HP, and is none.
    pub is_attack: bool,
}

impl Battle {
    /// Plays the effect of a move on the Pokémon across from `user`, whether or not the user knows it or could move.
    /// A move of two turns strikes at once, and so does Future Sight. Of the moves that call another, only Nature Power
    /// is followed.
    ///
    /// `after_hit` is called after each try at the target, and says whether to go on to the next. The battle cannot
    /// be played on afterwards.
    pub fn stage_move<C: Chance, L: Log>(
        mut self,
        setting: &Setting<'_>,
        (user, used): (Spot, Move),
        (chance, log): (&mut C, &mut L),
        mut after_hit: impl FnMut(Staged, &mut C, &mut L) -> bool,
    ) {
        let (data, target) = (&setting.dex[used], user.across());
        (self[user].moves[0], self[user].pp[0]) = (used, 1);
        if takes_two_turns(data) {
            self[user].volatile.insert(Volatile::LOCKED);
        }
        let progress = Progress::CHECKED | Progress::OBEYED | Progress::MAY_SLEEP;
        self.strike = Strike { user, target, progress, chosen: Recalled::of(used), ..Strike::default() };
        let mut turn = Turn::new(&mut self, setting, chance, log);
        turn.take_up(used);
        if turn.perform() == Err(Halt::Calls) && data.effect == Effect::NaturePower {
            _ = turn.perform();
        }
        while data.effect == Effect::FutureSight && turn.lingering[target].future_turns > 0 {
            turn.tick_future_attack(target);
        }
        loop {
            let staged =
                Staged { kind: turn.strike.kind, power: turn.attack().power as u16, is_attack: turn.data().power > 0 };
            let goes_on =
                std::mem::replace(&mut turn.cursor.step, Step::Act) == Step::NextHit && turn.target() == target;
            if !(after_hit(staged, turn.chance, turn.log) && goes_on) {
                return;
            }
            _ = turn.perform_next_hit();
        }
    }
}
