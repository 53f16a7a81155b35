//! The course of a turn, as small steps over a stored cursor.

mod action;
mod can_act;
mod end_of_turn;
mod experience;
mod faints;
mod foe;
mod move_end;
mod move_start;
mod obedience;
mod order;
mod settle;
mod switching;
mod targeting;
mod unseen;

use lockon_chance::{Cartridge, Chance, Sampler};

use super::{Hit, Turn, Unrolled};
use crate::event::{Event, Log, Quiet};
use crate::setting::Setting;
use crate::state::{Battle, Spot, Step};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Takes steps until the battle is at rest. The usual course of a turn is a straight line, and only what
    /// interrupts it is looked up by the cursor. `act` begins each action.
    #[inline(always)]
    pub fn play(&mut self, mut act: impl FnMut(&mut Self)) {
        if self.cursor.step == Step::Choose {
            self.settle_actions();
        }
        loop {
            match self.cursor.step {
                Step::Act => act(self),
                Step::EndOfTurn => self.end_turn(),
                Step::Faints => {}
                _ if self.is_at_rest() => return,
                _ => self.take_step(),
            }
            if self.cursor.step == Step::Faints {
                self.look_for_faints();
            }
        }
    }

    /// [`Self::step`], for where a copy of every stage would not pay.
    #[inline(never)]
    pub fn take_step(&mut self) {
        self.step();
    }

    /// Takes steps, but stops before one that may branch widely, and before a damage roll.
    pub fn play_to_pause(&mut self) {
        self.pauses = true;
        loop {
            self.step();
            if self.is_at_pause() {
                return;
            }
        }
    }

    /// Goes on from a damage roll, up to the next pause.
    #[inline]
    pub fn roll_on(&mut self, paused: &Unrolled<C, L>) {
        let damage = self.vary(paused.hit.damage);
        let flow = (paused.rest)(self, Hit { damage, added: paused.hit.added });
        self.carry_on(flow);
        if !self.is_at_pause() {
            self.play_to_pause();
        }
    }

    #[inline(always)]
    fn is_at_pause(&self) -> bool {
        self.is_at_rest() || matches!(self.cursor.step, Step::SettleRight | Step::Act | Step::NextHit)
    }

    /// Takes the next step. Each one sets the step that follows it.
    #[inline(always)]
    fn step(&mut self) {
        match self.cursor.step {
            Step::Opening => self.open(),
            Step::Choose => self.settle_actions(),
            Step::SettleRight => self.settle_the_rest(),
            Step::Act => self.act(),
            Step::NextHit => self.resume_move(),
            Step::Pass | Step::UseNext | Step::SendOut | Step::Shift if self.has_guesses() => self.draw_guessed_picks(),
            Step::Pass => self.finish_baton_pass(),
            Step::Faints => self.look_for_faints(),
            Step::Replace => self.begin_replacing(),
            Step::UseNext => self.use_next_or_run(),
            Step::SendOut => self.pick_replacement(),
            Step::Shift => self.shift_and_send_out(),
            Step::EndOfTurn => self.end_turn(),
            Step::Over => {}
        }
    }
}

impl Battle {
    /// Plays on to the next question, the start of the next turn, or the end. It does nothing while a question is
    /// open.
    ///
    /// Each new pair of driver and listener compiles all the rules again, so prefer the three methods below.
    pub fn advance(&mut self, setting: &Setting<'_>, chance: &mut impl Chance, log: &mut impl Log) {
        if self.cursor.asking.is_empty() {
            Turn::new(self, setting, chance, log).play(Turn::act);
        }
    }

    /// [`Battle::advance`] with sampled draws and no listener.
    pub fn sample(&mut self, setting: &Setting<'_>, sampler: &mut Sampler) {
        self.advance(setting, sampler, &mut Quiet);
    }

    /// [`Battle::advance`] with sampled draws and a listener.
    pub fn sample_aloud(&mut self, setting: &Setting<'_>, sampler: &mut Sampler, mut listen: &mut dyn FnMut(Event)) {
        self.advance(setting, sampler, &mut listen);
    }

    /// [`Battle::advance`] with the game's generator and no listener.
    pub fn replay(&mut self, setting: &Setting<'_>, cartridge: &mut Cartridge) {
        self.advance(setting, cartridge, &mut Quiet);
    }

    /// One small step of [`Battle::advance`], such as one hit, for those who merge or drop paths between steps. Take
    /// it while no question is open, until [`Battle::is_at_rest`].
    pub fn advance_a_little(&mut self, setting: &Setting<'_>, chance: &mut impl Chance, log: &mut impl Log) {
        Turn::new(self, setting, chance, log).take_step();
    }

    /// Whose action the next step belongs to.
    #[inline]
    pub fn actor(&self) -> Option<Spot> {
        matches!(self.cursor.step, Step::Act | Step::NextHit).then(|| self.cursor.order[Spot::at(self.cursor.acting)])
    }

    /// Whether [`Battle::advance`] stops here.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        !self.cursor.asking.is_empty() || matches!(self.cursor.step, Step::Choose | Step::Over)
    }
}
