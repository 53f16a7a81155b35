//! The exact odds of what the foe does next.

use lockon_chance::{Chance, Weight, distribution};
use lockon_dex::{Item, Move};

use crate::event::Quiet;
use crate::rules::Turn;
use crate::setting::Setting;
use crate::state::{Action, ActionKind, Battle, Side, Spot};

/// What one of the foe's Pokémon can spend a turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FoeAction {
    /// It picks a move.
    Move {
        /// The move slot.
        slot: u8,
        /// Whom it is aimed at. A move that takes no aim ignores this.
        target: Spot,
    },
    /// It has no usable move.
    Struggle,
    /// It is in a move of several turns, or recharging.
    LockedIn,
    /// The trainer switches to this party slot.
    Switch(u8),
    /// The trainer uses this item.
    Item(Item),
    /// It flees.
    Run,
    /// In the Safari Zone, it stays.
    Watch,
}

impl FoeAction {
    fn of(action: &Action) -> Self {
        match (action.kind, action.incoming.get()) {
            (_, Some(slot)) => Self::Switch(slot),
            (ActionKind::Move, _) => Self::Move { slot: action.move_slot, target: action.target },
            (ActionKind::Struggle, _) => Self::Struggle,
            (ActionKind::Item, _) => Self::Item(action.item),
            (ActionKind::Run, _) => Self::Run,
            (ActionKind::Watch, _) => Self::Watch,
            _ => Self::LockedIn,
        }
    }
}

impl Battle {
    /// Whether the game chooses for a Pokémon in this spot.
    fn is_run_by_ai(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        self.present(setting).on(Side::Foe).has(spot) && !setting.setup.kind.asks_foe()
    }

    /// One draw of what the foe's Pokémon in a spot would do this turn. `None` unless a turn is about to begin and the
    /// game chooses for that spot.
    pub fn foe_action(&self, setting: &Setting<'_>, spot: Spot, chance: &mut impl Chance) -> Option<FoeAction> {
        if !self.is_turn_start() || !self.is_run_by_ai(setting, spot) {
            return None;
        }
        // The left Pokémon goes first, and may take the item or the replacement that the right one wanted.
        let deciders = self.present(setting).on(Side::Foe).matching(|foe| foe <= spot && !self[foe].is_locked_in());
        let mut battle = *self;
        deciders.for_each(|foe| Turn::new(&mut battle, setting, chance, &mut Quiet).settle_foe(foe));
        Some(FoeAction::of(&battle.actions[spot]))
    }

    /// Each result of [`Battle::foe_action`] with its exact chance, in the order of [`FoeAction`].
    pub fn foe_actions<W: Weight>(&self, setting: &Setting<'_>, spot: Spot) -> Vec<(FoeAction, W)> {
        let mut odds = distribution(|chance| self.foe_action(setting, spot, chance));
        odds.sort_by_key(|entry| entry.0);
        odds.into_iter().filter_map(|(action, chance)| Some((action?, chance))).collect()
    }

    /// Each party slot that the foe may send in if its Pokémon in a spot fell now, with its exact chance. The move
    /// that fells it has a say; pass [`Move::NONE`] for poison and the like. It is empty if nobody could come.
    pub fn foe_replacements<W: Weight>(&self, setting: &Setting<'_>, spot: Spot, felled_by: Move) -> Vec<(u8, W)> {
        if !self.is_run_by_ai(setting, spot) || self.bench_at(setting, spot).is_empty() {
            return Vec::new();
        }
        let mut odds = distribution(|chance| {
            let (mut battle, mut log) = (*self, Quiet);
            battle.member_mut(spot).hp = 0;
            (battle.strike.used, battle.strike.target) = (felled_by, spot);
            let mut turn = Turn::new(&mut battle, setting, chance, &mut log);
            turn.check_faint(spot);
            turn.foe_replacement(spot)
        });
        odds.sort_by_key(|entry| entry.0);
        odds
    }
}
