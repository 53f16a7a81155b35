//! One action of a turn, from its start to its end.

use lockon_chance::Chance;
use lockon_dex::Move;

use crate::event::Log;
use crate::rules::{Flow, Halt, Turn};
use crate::setting::Kind;
use crate::state::{ActionKind, Leftovers, Outcome, Progress, Recalled, Spot, Step, Strike};

/// The cartridge's longest chain is disobedience, Metronome, Assist and Nature Power. A ROM hack's could be endless.
const MOST_CALLS: u8 = 4;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline(always)]
    pub(super) fn act(&mut self) {
        let spot = self.cursor.order[Spot::at(self.cursor.acting)];
        if self.cursor.cancelled.has(spot) {
            return self.next_action();
        }
        (self.strike.user, self.strike.target) = (spot, spot);
        match self.actions[spot].kind {
            ActionKind::Nothing => self.next_action(),
            ActionKind::Move | ActionKind::Struggle => self.use_move(spot),
            ActionKind::Switch => self.switch_out(spot),
            ActionKind::Item => self.use_item(spot),
            ActionKind::Run => self.run(spot),
            ActionKind::Bait => self.throw_bait(),
            ActionKind::Rock => self.throw_rock(),
            ActionKind::GoNear => self.go_near(),
            ActionKind::Pokeblock => self.throw_pokeblock(),
            ActionKind::Watch if self.kind() == Kind::Wally => self.get_ready(),
            ActionKind::Watch => self.watch(),
            ActionKind::Unseen => self.settle_foe(spot),
        }
    }

    #[inline(always)]
    fn use_move(&mut self, user: Spot) {
        let (battler, action) = (&self.battle.active[user], self.actions[user]);
        let mut slot = action.move_slot;
        // A move other than the one that was picked finds its own target.
        let (used, retargets) = if action.kind == ActionKind::Struggle {
            self.actions[user].kind = ActionKind::Move;
            self.strike.progress |= Progress::FREE;
            (Move::STRUGGLE, true)
        } else if battler.is_locked_in() {
            (battler.locked_move, false)
        } else if battler.encore.is_running() {
            slot = battler.encore_slot;
            let encored = battler.move_in(slot);
            if encored != battler.encored_move {
                self[user].end_encore();
            }
            (encored, true)
        } else {
            (battler.move_in(slot), battler.move_in(slot) != action.chosen)
        };
        (self.strike.chosen, self.strike.slot) = (Recalled::of(used), slot);
        self.take_up(used);
        if retargets {
            self.find_target(used);
        }
        self.strike.target = self.final_target();
        let flow = self.perform();
        self.carry_on(flow);
    }

    /// Makes this the move under way.
    #[inline]
    pub(crate) fn take_up(&mut self, used: Move) {
        (self.strike.used, self.strike.kind) = (used, self.dex[used].kind);
    }

    pub(super) fn resume_move(&mut self) {
        let flow = self.perform_next_hit();
        self.carry_on(flow);
    }

    /// Sees a move through from where its effect stopped.
    #[inline(always)]
    pub(crate) fn carry_on(&mut self, flow: Flow) {
        let flow = if flow == Err(Halt::Calls) { self.follow_calls() } else { flow };
        if flow != Err(Halt::Handled) {
            self.end_move();
            self.cursor.step = if self.turn_to_second_target() { Step::NextHit } else { Step::Faints };
        }
    }

    #[cold]
    fn follow_calls(&mut self) -> Flow {
        let ending = (0..MOST_CALLS).map(|_| self.perform()).find(|&flow| flow != Err(Halt::Calls));
        ending.unwrap_or_else(|| self.fail())
    }

    /// Leaves the rest of the move to a later step, where the enumerator can merge what this hit led to.
    pub(crate) fn hit_again(&mut self) -> Flow {
        self.cursor.step = Step::NextHit;
        Err(Halt::Handled)
    }

    /// Ends a move without the stages that usually end one.
    pub(crate) fn stop_here(&mut self) -> Flow {
        self.cursor.step = Step::Faints;
        Err(Halt::Handled)
    }

    /// Ends the battle at once.
    pub(crate) fn conclude(&mut self, outcome: Outcome) {
        (self.field.outcome, self.cursor.step) = (outcome, Step::Over);
    }

    #[inline]
    pub(crate) fn finish_action(&mut self) {
        let user = self.user();
        self[user].last_landed = Recalled::NONE;
        self.next_action();
    }

    #[inline]
    fn next_action(&mut self) {
        (self.strike, self.leftovers) = (Strike::default(), Leftovers::default());
        self.cursor.acting += 1;
        self.cursor.step = if self.is_turn_ending() { Step::EndOfTurn } else { Step::Act };
    }

    #[inline]
    pub(super) fn is_turn_ending(&self) -> bool {
        self.cursor.acting >= 2 << u8::from(self.setting.setup.doubles)
    }
}
