//! The course of a turn, as small steps over a stored cursor.

mod action;
mod can_act;
mod end_of_turn;
mod experience;
mod faints;
mod move_end;
mod move_start;
mod obedience;
mod order;
mod settle;
mod switching;
mod targeting;
mod triggers;

use std::ops::{Deref, DerefMut};

use lockon_chance::{Cartridge, Chance, Sampler};
use lockon_dex::{Dex, Held, MoveData};
use lockon_order::Weather;

pub(crate) use end_of_turn::WORST_POISON;
pub(crate) use experience::{exp_worth, with_exp_bonuses};
pub(crate) use triggers::Triggers;

use crate::hint::rarely;
use crate::state::Step;
use crate::{Battle, Event, Kind, Log, Quiet, Setting, Spot, Spots};

/// A battle in motion: its state, with what the rules need beside it. It dereferences to the state.
pub(crate) struct Turn<'a, C, L> {
    pub battle: &'a mut Battle,
    pub setting: &'a Setting<'a>,
    pub dex: &'a Dex,
    pub chance: &'a mut C,
    pub log: &'a mut L,
    /// Those of every ability and item that has been on the field since this was made. Copying one adds none.
    triggers: Triggers,
    /// What each spot last brought to those. Only the items' are kept up to date.
    triggers_at: [Triggers; 4],
    /// Whether to stop before a damage roll.
    pub pauses: bool,
    /// The hit at whose damage roll it has stopped.
    pub unrolled: Option<Unrolled<C, L>>,
}

/// A hit that waits for its damage roll.
pub(crate) struct Unrolled<C, L> {
    pub damage: u32,
    pub rest: Rest<C, L>,
}

/// All of a move's effect that follows a damage roll, given the damage.
pub(crate) type Rest<C, L> = fn(&mut Turn<'_, C, L>, u32) -> Flow;

/// Why a move's effect stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// It is over, as after a miss. The stages that end every move follow.
    Ended,
    /// It has called another move, whose effect starts from the top.
    Calls,
    /// It has dealt with its own ending, and set the next step.
    Handled,
}

/// How a part of a move went: `?` passes an early stop up.
pub(crate) type Flow<T = ()> = Result<T, Halt>;

impl<C, L> Deref for Turn<'_, C, L> {
    type Target = Battle;

    #[inline]
    fn deref(&self) -> &Battle {
        self.battle
    }
}

impl<C, L> DerefMut for Turn<'_, C, L> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Battle {
        self.battle
    }
}

impl<'a, C: Chance, L: Log> Turn<'a, C, L> {
    #[inline(always)]
    pub fn new(battle: &'a mut Battle, setting: &'a Setting<'a>, chance: &'a mut C, log: &'a mut L) -> Self {
        let triggers = Triggers::empty();
        let (dex, triggers_at) = (setting.dex, [triggers; 4]);
        let mut turn = Self { battle, setting, dex, chance, log, triggers, triggers_at, pauses: false, unrolled: None };
        turn.note_triggers(Spot::PlayerLeft);
        turn.note_triggers(Spot::FoeLeft);
        if turn.doubles() {
            turn.note_triggers(Spot::PlayerRight);
            turn.note_triggers(Spot::FoeRight);
        }
        turn
    }

    /// Must follow whatever brings a Pokémon or an item to a spot.
    #[inline(always)]
    pub fn note_triggers(&mut self, spot: Spot) {
        self.triggers_at[spot] = Triggers::at(self.battle, self.setting, spot);
        self.triggers |= self.triggers_at[spot];
    }

    /// Whether the item in a spot may take part in one of these stages.
    #[inline(always)]
    pub fn holds(&self, spot: Spot, triggers: Triggers) -> bool {
        rarely(self.triggers_at[spot].intersects(triggers))
    }

    /// Whether something on the field may take part in one of these stages.
    #[inline(always)]
    pub fn has(&self, triggers: Triggers) -> bool {
        rarely(self.triggers.intersects(triggers))
    }

    /// Takes steps until the battle is at rest.
    fn play(&mut self) {
        loop {
            self.step();
            if self.is_at_rest() {
                return;
            }
        }
    }

    /// The same, but it stops before a step that may branch widely, and before a damage roll.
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
    pub fn roll_on(&mut self, hit: &Unrolled<C, L>) {
        let damage = self.vary(hit.damage);
        let flow = (hit.rest)(self, damage);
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

    #[inline]
    pub fn user(&self) -> Spot {
        self.strike.user
    }

    #[inline]
    pub fn target(&self) -> Spot {
        self.strike.target
    }

    /// The user and the target.
    #[inline]
    pub fn pair(&self) -> (Spot, Spot) {
        (self.strike.user, self.strike.target)
    }

    /// The figures of the move under way.
    #[inline(always)]
    pub fn data(&self) -> &'a MoveData {
        &self.dex[self.strike.used]
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        self.setting.setup.kind
    }

    #[inline(always)]
    pub fn doubles(&self) -> bool {
        self.setting.doubles()
    }

    #[inline]
    pub fn spots(&self) -> Spots {
        self.setting.spots()
    }

    #[inline]
    pub fn present(&self) -> Spots {
        self.battle.present(self.setting)
    }

    #[inline(always)]
    pub fn held(&self, spot: Spot) -> (Held, u32) {
        self.battle.held(self.setting, spot)
    }

    #[inline(always)]
    pub fn weather(&self) -> Weather {
        self.felt_weather(self.setting)
    }

    #[inline]
    pub fn say(&mut self, event: Event) {
        self.log.event(event);
    }
}

impl Battle {
    /// Plays on to the next question, the start of the next turn, or the end. It does nothing while a question is
    /// open.
    ///
    /// Each new pair of driver and listener compiles all the rules again, so prefer the three methods below.
    pub fn advance(&mut self, setting: &Setting<'_>, chance: &mut impl Chance, log: &mut impl Log) {
        if self.cursor.asking.is_empty() {
            Turn::new(self, setting, chance, log).play();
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
        Turn::new(self, setting, chance, log).step();
    }

    /// Whose action the next step belongs to.
    pub fn actor(&self) -> Option<Spot> {
        matches!(self.cursor.step, Step::Act | Step::NextHit).then(|| self.cursor.order[Spot::at(self.cursor.acting)])
    }

    /// Whether [`Battle::advance`] stops here.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        !self.cursor.asking.is_empty() || matches!(self.cursor.step, Step::Choose | Step::Over)
    }
}
