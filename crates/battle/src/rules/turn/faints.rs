//! Fainting, and sending out the next Pokémon. Both happen after each action, not only at the end of a turn.

use lockon_chance::Chance;
use lockon_dex::Move;

use crate::event::{Cause, Event, Log};
use crate::rules::Turn;
use crate::setting::{Kind, Style};
use crate::state::{ActionKind, Battler, MaybeSlot, Outcome, Side, Spot, Spots, Step, ThisTurn, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Lets the Pokémon in a spot faint if it has no HP.
    #[inline]
    pub(crate) fn check_faint(&mut self, spot: Spot) {
        if !self.is_up(spot) && !self.field.empty.has(spot) {
            self.faint(spot);
        }
    }

    /// The same for a move's target, which may take its revenge.
    #[inline]
    pub(crate) fn check_target_faint(&mut self) {
        if !self.is_up(self.target()) && !self.field.empty.has(self.target()) {
            self.faint_target();
        }
    }

    #[inline(never)]
    fn faint_target(&mut self) {
        let (user, target) = self.pair();
        if self[target].has(Volatile::GRUDGE)
            && user.side() != target.side()
            && self.is_up(user)
            && self.strike.used != Move::STRUGGLE
        {
            let slot = usize::from(self.actions[user].move_slot);
            (self[user].pp[slot], self.member_mut(user).pp[slot]) = (0, 0);
        }
        self.faint(target);
        if self.leftovers.bonded && self.is_up(user) {
            self.leftovers.bonded = false;
            let hp = self.hp(user);
            self.hurt(user, hp, Cause::DestinyBond);
            self.check_faint(user);
        }
    }

    #[inline(never)]
    fn faint(&mut self, spot: Spot) {
        self.say(Event::Fainted { spot });
        self.field.player_fainted |= spot.side() == Side::Player;
        self.clear_status(spot.side(), self[spot].slot);
        // What is left still races for the turn order, and its ability acts until the experience is given.
        let Battler { species, max_hp, stats, item, moves, pp, slot, ability, this_turn, .. } = self[spot];
        let this_turn = ThisTurn { damage: this_turn.damage, damaged_by: this_turn.damaged_by, ..ThisTurn::default() };
        let types = self.dex[species].types;
        self[spot] = Battler {
            species,
            max_hp,
            stats,
            item,
            moves,
            pp,
            slot,
            ability,
            types,
            this_turn,
            newness: 2,
            ..Battler::default()
        };
        if self.actions[spot].kind == ActionKind::Struggle {
            self.actions[spot].kind = ActionKind::Move;
        }
        for other in self.spots() {
            self[other].trapped_by.remove(spot);
        }
        self.let_go_of(spot);
    }

    /// Notes the outcome if a side has no Pokémon left, and says whether the battle is decided.
    pub(crate) fn check_defeat(&mut self) -> bool {
        match Side::BOTH.map(|side| self.able(side).is_empty()) {
            [true, true] => self.field.outcome = Outcome::Draw,
            [true, false] => self.field.outcome = Outcome::Lost,
            [false, true] => self.field.outcome = Outcome::Won,
            [false, false] => {}
        }
        self.field.outcome != Outcome::Unfinished
    }

    #[inline]
    fn fallen(&self) -> Spots {
        self.present().matching(|spot| !self.is_up(spot))
    }

    /// Gives experience, then goes through the fallen in field order, one for each visit.
    #[inline(always)]
    pub(super) fn look_for_faints(&mut self) {
        let is_full = self.field.empty.is_empty() && !self.spots().any(|spot| !self.is_up(spot));
        if !is_full && self.vacate_next() {
            return;
        }
        (self.cursor.checked, self.cursor.vacancy) = Default::default();
        // GLITCH: of the held items, only that of the player's first Pokémon gets this chance to act.
        while self.intimidate_or_trace() || self.cure_by_item(Spot::PlayerLeft) {}
        self.forecast();
        if self.is_turn_ending() {
            self.next_delayed_effect();
        } else {
            self.finish_action();
        }
    }

    /// Says whether there was a fallen Pokémon still to look at.
    #[inline(never)]
    fn vacate_next(&mut self) -> bool {
        if !self.field.empty.is_empty() && self.cursor.checked.is_empty() {
            self.field.empty = self.field.empty.matching(|spot| self.bench_at(self.setting, spot).is_empty());
        }
        let fallen = self.fallen();
        if self.cursor.checked.is_empty() {
            fallen.for_each(|spot| self.reward_once(spot));
        }
        let Some(spot) = (fallen - self.cursor.checked).first() else { return false };
        self.cursor.checked = self.spots() - self.spots().after(spot);
        self.strike.target = spot;
        self.vacate(spot);
        true
    }

    pub(super) fn vacate(&mut self, spot: Spot) {
        (self.cursor.vacancy, self.cursor.step) = (spot, Step::Replace);
    }

    /// The battle is decided. An action stops at once; the end of a turn still runs its delayed effects.
    fn stop_replacing(&mut self) {
        self.cursor.step = if self.is_turn_ending() { Step::Faints } else { Step::Over };
    }

    #[inline(never)]
    pub(super) fn begin_replacing(&mut self) {
        if self.check_defeat() {
            self.stop_replacing();
        } else if !self.kind().has_trainer() && self.field.player_fainted {
            (self.cursor.step, self.cursor.asking) = (Step::UseNext, Spots::only(self.cursor.vacancy));
        } else {
            self.pick_replacement();
        }
    }

    #[cold]
    pub(super) fn use_next_or_run(&mut self) {
        let spot = self.cursor.vacancy;
        if self.actions[spot].incoming.get().is_none() && self.try_to_escape(spot) {
            self.field.outcome = Outcome::Ran;
            self.stop_replacing();
        } else {
            self.pick_replacement();
        }
    }

    #[inline(never)]
    pub(super) fn pick_replacement(&mut self) {
        let (spot, side) = (self.cursor.vacancy, self.cursor.vacancy.side());
        if self.actions[spot].incoming.get().is_none() {
            if self.bench_at(self.setting, spot).is_empty() {
                self.field.empty.insert(spot);
                self.cursor.step = Step::Faints;
                return;
            } else if self.setting.asks(side) {
                (self.cursor.step, self.cursor.asking) = (Step::SendOut, self.asked_together(spot));
                return;
            }
            self.actions[spot].incoming = MaybeSlot::of(self.foe_replacement(spot));
        }
        if self.offers_shift() {
            (self.cursor.step, self.cursor.asking) = (Step::Shift, Spots::only(Spot::PlayerLeft));
        } else {
            self.send_out();
        }
    }

    /// In a link battle, sides that have both lost a Pokémon choose before either sees the other's.
    fn asked_together(&self, spot: Spot) -> Spots {
        let waiting = self.fallen().matching(|fallen| {
            self.actions[fallen].incoming.get().is_none() && !self.bench_at(self.setting, fallen).is_empty()
        });
        if self.kind() == Kind::Link && !waiting.facing(spot).is_empty() { waiting } else { Spots::only(spot) }
    }

    fn offers_shift(&self) -> bool {
        self.setting.setup.style == Style::Shift
            && matches!(self.kind(), Kind::Trainer | Kind::FirstBattle)
            && !self.doubles()
            && self.cursor.vacancy.side() == Side::Foe
            && !self.field.player_fainted
            && !self[Spot::PlayerLeft].is_held()
            && !self.bench(self.setting, Side::Player).is_empty()
    }

    #[inline]
    fn enter_after_faint(&mut self, spot: Spot, slot: u8) {
        let is_passed_to = std::mem::take(&mut self.leftovers.dropped_baton);
        self.enter(spot, slot, is_passed_to);
    }

    #[cold]
    pub(super) fn shift_and_send_out(&mut self) {
        let player = Spot::PlayerLeft;
        if let Some(slot) = self.actions[player].incoming.take() {
            self.strike.user = player;
            self.leftovers.intimidated.remove(player);
            self.leftovers.traced.remove(player);
            self.withdraw(player);
            self.enter_after_faint(player, slot);
            if self.arrive(player).is_err() {
                return;
            }
        }
        self.send_out();
    }

    #[inline(never)]
    fn send_out(&mut self) {
        let spot = self.cursor.vacancy;
        self.cursor.step = Step::Faints;
        let Some(slot) = self.actions[spot].incoming.take() else { return };
        self.enter_after_faint(spot, slot);
        if self.fallen().is_empty() {
            self.field.player_fainted = false;
        }
        // In singles a replacement costs everyone the rest of the turn.
        if self.arrive(spot).is_ok() && !self.doubles() {
            self.cursor.cancelled = self.spots();
        }
    }
}
