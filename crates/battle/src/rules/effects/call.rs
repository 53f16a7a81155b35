//! Moves that call another move.

use arrayvec::ArrayVec;
use lockon_chance::Chance;
use lockon_dex::{Move, Status};

use super::takes_two_turns;
use crate::draws;
use crate::event::Log;
use crate::rules::{Flow, Halt, Turn};
use crate::setting::Terrain;
use crate::state::{Progress, Slots};

/// What Mimic cannot copy, nor Metronome and Assist call.
pub(super) const UNCOPYABLE: [Move; 4] = [Move::METRONOME, Move::STRUGGLE, Move::SKETCH, Move::MIMIC];
/// What else Metronome and Assist cannot call.
const UNCALLABLE: [Move; 14] = [
    Move::COUNTER,
    Move::MIRROR_COAT,
    Move::PROTECT,
    Move::DETECT,
    Move::ENDURE,
    Move::DESTINY_BOND,
    Move::SLEEP_TALK,
    Move::THIEF,
    Move::FOLLOW_ME,
    Move::SNATCH,
    Move::HELPING_HAND,
    Move::COVET,
    Move::TRICK,
    Move::FOCUS_PUNCH,
];
/// What neither Sleep Talk nor Assist can call.
const CALLERS: [Move; 5] = [Move::NONE, Move::SLEEP_TALK, Move::ASSIST, Move::MIRROR_MOVE, Move::METRONOME];

fn is_callable(called: Move) -> bool {
    !UNCOPYABLE.contains(&called) && !UNCALLABLE.contains(&called)
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Goes on as another move, which pays the PP of the one that called it.
    pub(crate) fn call(&mut self, called: Move) -> Flow {
        self.strike.progress.remove(Progress::ANNOUNCED);
        self.take_up(called);
        self.find_target(called);
        Err(Halt::Calls)
    }

    fn begin_unpaid(&mut self) -> Flow {
        self.attempt()?;
        self.announce();
        Ok(())
    }

    pub(super) fn metronome(&mut self) -> Flow {
        self.begin_unpaid()?;
        let numbered = |roll: u32| Move::from_number(roll as u16 + 1).filter(|&called| is_callable(called));
        let roll = self.chance.until(draws::METRONOME, 512, |roll| numbered(roll).is_some());
        self.call(numbered(roll).unwrap_or(Move::POUND))
    }

    pub(super) fn nature_power(&mut self) -> Flow {
        self.begin_unpaid()?;
        self.call(match self.setting.setup.terrain {
            Terrain::Grass => Move::STUN_SPORE,
            Terrain::LongGrass => Move::RAZOR_LEAF,
            Terrain::Sand => Move::EARTHQUAKE,
            Terrain::Underwater => Move::HYDRO_PUMP,
            Terrain::Water => Move::SURF,
            Terrain::Pond => Move::BUBBLE_BEAM,
            Terrain::Mountain => Move::ROCK_SLIDE,
            Terrain::Cave => Move::SHADOW_BALL,
            Terrain::Building | Terrain::Plain => Move::SWIFT,
        })
    }

    pub(super) fn assist(&mut self) -> Flow {
        self.begin_unpaid()?;
        let (side, own) = (self.user().side(), self[self.user()].slot);
        let known = Slots::PARTY.without(own).flat_map(|slot| self.parties[side][usize::from(slot)].moves);
        let offered: ArrayVec<Move, 20> =
            known.filter(|&known| is_callable(known) && !CALLERS.contains(&known)).collect();
        if offered.is_empty() {
            self.pay_pp();
            return self.fail();
        }
        let index = self.chance.grouped(draws::ASSIST, 256, |roll| roll * offered.len() as u32 / 256);
        self.call(offered[index as usize])
    }

    pub(super) fn mirror_move(&mut self) -> Flow {
        self.begin_unpaid()?;
        let user = &self[self.user()];
        if let Some(last) = user.last_taken.some() {
            return self.call(last);
        }
        let taken: ArrayVec<Move, 4> = user.taken_from.iter().filter_map(|taken| taken.some()).collect();
        if taken.is_empty() {
            return self.fail_unpressured();
        }
        let index = self.chance.roll(draws::MIRROR_MOVE, taken.len() as u32);
        self.call(taken[index as usize])
    }

    /// It can pick a move with no PP, which then fails.
    pub(super) fn sleep_talk(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        let offered = Slots::MOVES.matching(|slot| {
            let known = self[user].move_in(slot);
            let is_barred = CALLERS.contains(&known) || matches!(known, Move::FOCUS_PUNCH | Move::UPROAR);
            !is_barred && !takes_two_turns(&self.dex[known]) && self.restriction(self.setting, user, slot).is_none()
        });
        self.require(self.status(user) == Status::Sleep && !offered.is_empty())?;
        self.strike.slot = self.chance.until(draws::SLEEP_TALK, 4, |slot| offered.has(slot as u8)) as u8;
        self.strike.progress |= Progress::FREE | Progress::MAY_SLEEP;
        self.call(self[user].move_in(self.strike.slot))
    }
}
