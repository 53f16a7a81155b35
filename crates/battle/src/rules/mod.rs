//! The rules that change a battle. Each is a method of [`Turn`], and is written once for every driver.

mod abilities;
mod effects;
mod items;
mod stage;
mod steps;
mod triggers;
mod turn;
mod wild;

use std::ops::{Deref, DerefMut};

use lockon_chance::Chance;
use lockon_dex::{Dex, Held, MoveData};
use lockon_order::Weather;

pub(crate) use effects::{hiding_place, records_read_by, takes_two_turns};
pub use stage::Staged;
use triggers::Triggers;

use crate::event::{Event, Log};
use crate::hint::rarely;
use crate::setting::{Kind, Setting, Shortcut};
use crate::state::{Added, Amount, Battle, Countdown, Lasting, Spot, Spots, Spread};

/// A battle in motion: its state, with what the rules need beside it. It dereferences to the state.
pub(crate) struct Turn<'a, C, L> {
    pub battle: &'a mut Battle,
    pub setting: &'a Setting<'a>,
    pub dex: &'a Dex,
    pub chance: &'a mut C,
    pub log: &'a mut L,
    /// Those of every ability and item that has been on the field since this was made. Copying one adds none.
    triggers: Triggers,
    /// The same for each spot. Only the items' can be relied on, since abilities move between spots.
    triggers_at: [Triggers; 4],
    /// Whether to stop before a damage roll.
    pub pauses: bool,
    /// The hit at whose damage roll it has stopped.
    pub unrolled: Option<Unrolled<C, L>>,
    /// The table of HP, if the battle stands for several.
    pub spread: Option<&'a mut Spread>,
}

/// A hit on its way to the target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit<D = u32> {
    pub damage: D,
    pub added: Added,
}

impl<D> Hit<D> {
    /// One with no added effect of its own.
    pub const fn plain(damage: D) -> Self {
        Self { damage, added: Added::None }
    }
}

/// A hit that waits for its damage roll.
pub(crate) struct Unrolled<C, L> {
    pub hit: Hit,
    pub rest: Rest<C, L>,
}

/// All of a move's effect that follows a damage roll.
pub(crate) type Rest<C, L> = fn(&mut Turn<'_, C, L>, Hit<Amount>) -> Flow;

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
        let triggers = if setting.forgoes(Shortcut::TRIGGERS) { Triggers::all() } else { Triggers::empty() };
        let (dex, triggers_at) = (setting.dex, [triggers; 4]);
        let (pauses, unrolled, spread) = Default::default();
        let mut turn = Self { battle, setting, dex, chance, log, triggers, triggers_at, pauses, unrolled, spread };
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
        self.triggers_at[spot] |= Triggers::at(self.battle, self.setting, spot);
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

    /// Whether this driver takes a shortcut that skips or moves a draw.
    #[inline(always)]
    pub fn takes(&self, shortcut: Shortcut) -> bool {
        self.setting.takes::<C>(shortcut)
    }

    /// Starts a hidden counter.
    #[inline]
    pub fn start_counter(&mut self, lasting: Lasting) -> Countdown {
        if self.takes(Shortcut::LATE_COUNTERS) { lasting.undrawn() } else { lasting.draw(self.chance) }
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
