//! Berries, herbs, Leftovers, King's Rock and Shell Bell.

use lockon_chance::Chance;
use lockon_dex::{Held, Item, Move, MoveFlags, Stat};

use crate::draws;
use crate::event::{Cause, Event, Log};
use crate::rules::steps::Source;
use crate::rules::{Triggers, Turn};
use crate::setting::Cure;
use crate::state::{Added, Battler, Leftovers, Side, Slots, Spot, Volatile};

/// The stages that a held item takes part in.
#[inline(always)]
pub(in crate::rules) fn triggers(held: Held) -> Triggers {
    use Held::*;
    match held {
        CureAttract | CureBrn | CureConfusion | CureFrz | CurePar | CurePsn | CureSlp | CureStatus => {
            Triggers::CURING_ITEM | Triggers::ITEM_AT_END_OF_TURN
        }
        RestoreStats => Triggers::CURING_ITEM | Triggers::ITEM_AT_END_OF_TURN | Triggers::WHITE_HERB,
        Leftovers | RestoreHp | RestorePp | ConfuseBitter | ConfuseDry | ConfuseSour | ConfuseSpicy | ConfuseSweet
        | AttackUp | CriticalUp | DefenseUp | RandomStatUp | SpAttackUp | SpDefenseUp | SpeedUp => {
            Triggers::ITEM_AT_END_OF_TURN
        }
        ChoiceBand => Triggers::CHOICE_BAND,
        FocusBand => Triggers::FOCUS_BAND,
        Flinch | ShellBell => Triggers::ITEM_ON_HIT,
        QuickClaw => Triggers::QUICK_CLAW,
        _ => Triggers::empty(),
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Shows that a lasting item has acted. The foe's AI remembers the player's.
    pub(crate) fn note_item(&mut self, spot: Spot) {
        let item = self[spot].item;
        self.say(Event::HeldItem { spot, item });
        if spot.side() == Side::Player && self.setting.rules.ai.recalls_items {
            self.ai.item = item;
        }
    }

    pub(crate) fn set_item(&mut self, spot: Spot, item: Item) {
        (self[spot].item, self.member_mut(spot).item) = (item, item);
        self.note_triggers(spot);
        self.say(Event::ItemChanged { spot, item });
    }

    #[cold]
    fn use_up_item(&mut self, spot: Spot) {
        let item = self[spot].item;
        self.say(Event::HeldItem { spot, item });
        self.lingering[spot].used_item = item;
        self.set_item(spot, Item::NONE);
    }

    /// The berries and herbs that act as soon as they can. Says whether one did.
    #[inline(always)]
    pub(crate) fn cure_by_item(&mut self, spot: Spot) -> bool {
        self.holds(spot, Triggers::CURING_ITEM)
            && (self.needs_cure_at(spot, Cure::all()) || self.holds(spot, Triggers::WHITE_HERB))
            && self.try_cure(spot)
    }

    #[inline(never)]
    fn try_cure(&mut self, spot: Spot) -> bool {
        let cure = match self.held(spot).0 {
            Held::RestoreStats => return self.white_herb(spot),
            Held::CurePar => Cure::PARALYSIS,
            Held::CureSlp => Cure::SLEEP,
            Held::CurePsn => Cure::POISON,
            Held::CureBrn => Cure::BURN,
            Held::CureFrz => Cure::FREEZE,
            Held::CureConfusion => Cure::CONFUSION,
            Held::CureStatus => Cure::FULL,
            Held::CureAttract => Cure::INFATUATION,
            _ => return false,
        };
        let acts = self.needs_cure_at(spot, cure);
        if acts {
            self.use_up_item(spot);
            self.apply_cure(spot.side(), self[spot].slot, cure);
            self.save_status(spot);
        }
        acts
    }

    #[inline]
    pub(crate) fn white_herb(&mut self, spot: Spot) -> bool {
        let acts = self.holds(spot, Triggers::WHITE_HERB)
            && self.held(spot).0 == Held::RestoreStats
            && self[spot].stages.iter().any(|&stage| stage < 0);
        if acts {
            self.use_up_item(spot);
            self[spot].stages = self[spot].stages.map(|stage| stage.max(0));
        }
        acts
    }

    /// Berries that wait for low HP or PP act only here.
    #[inline(always)]
    pub(crate) fn item_at_end_of_turn(&mut self, spot: Spot) {
        if self.holds(spot, Triggers::ITEM_AT_END_OF_TURN) {
            self.try_item(spot);
        }
    }

    #[inline(never)]
    fn try_item(&mut self, spot: Spot) {
        let ((held, strength), max_hp) = (self.held(spot), u32::from(self[spot].max_hp));
        let in_a_pinch = |turn: &mut Self| turn.has_at_most(spot, max_hp / strength.max(1));
        match held {
            _ if !self.is_up(spot) => {}
            Held::Leftovers if !self.has_full_hp(spot) => {
                self.note_item(spot);
                self.heal(spot, self[spot].share_of_hp(16), Cause::Item);
            }
            Held::RestoreHp if self.has_at_most(spot, max_hp / 2) => {
                self.use_up_item(spot);
                self.heal(spot, strength, Cause::Item);
            }
            Held::RestorePp => self.leppa_berry(spot, strength as u8),
            Held::ConfuseSpicy => self.flavored_berry(spot, Stat::Attack),
            Held::ConfuseSour => self.flavored_berry(spot, Stat::Defense),
            Held::ConfuseDry => self.flavored_berry(spot, Stat::SpAttack),
            Held::ConfuseBitter => self.flavored_berry(spot, Stat::SpDefense),
            Held::ConfuseSweet => self.flavored_berry(spot, Stat::Speed),
            Held::AttackUp if in_a_pinch(self) => self.stat_berry(spot, Stat::Attack, 1),
            Held::DefenseUp if in_a_pinch(self) => self.stat_berry(spot, Stat::Defense, 1),
            Held::SpAttackUp if in_a_pinch(self) => self.stat_berry(spot, Stat::SpAttack, 1),
            Held::SpDefenseUp if in_a_pinch(self) => self.stat_berry(spot, Stat::SpDefense, 1),
            Held::SpeedUp if in_a_pinch(self) => self.stat_berry(spot, Stat::Speed, 1),
            Held::RandomStatUp if in_a_pinch(self) => self.starf_berry(spot),
            Held::CriticalUp if in_a_pinch(self) && !self[spot].has(Volatile::FOCUS_ENERGY) => {
                self.use_up_item(spot);
                self[spot].volatile.insert(Volatile::FOCUS_ENERGY);
            }
            _ => _ = self.cure_by_item(spot),
        }
    }

    #[cold]
    fn leppa_berry(&mut self, spot: Spot, amount: u8) {
        let member = *self.member(spot);
        let is_spent = |slot: &u8| member.moves[usize::from(*slot)] != Move::NONE && member.pp[usize::from(*slot)] == 0;
        if let Some(slot) = Slots::MOVES.into_iter().find(is_spent) {
            self.use_up_item(spot);
            self.restore_pp(spot.side(), self[spot].slot, slot, amount);
        }
    }

    /// It confuses a Pokémon whose nature lowers the stat of its flavor.
    #[cold]
    fn flavored_berry(&mut self, spot: Spot, flavor: Stat) {
        if self.has_at_most(spot, self[spot].max_hp / 2) {
            let amount = self[spot].share_of_hp(self.held(spot).1 as u16);
            self.use_up_item(spot);
            self.heal(spot, amount, Cause::Item);
            if self.pokemon(self.setting, spot).nature.tenths(flavor) < 10 {
                self.confuse(spot, Source::Move);
            }
        }
    }

    #[cold]
    fn stat_berry(&mut self, spot: Spot, stat: Stat, by: i8) {
        if self[spot].stage(stat) < Battler::MAX_STAGE {
            self.use_up_item(spot);
            self.shift_stage(spot, stat, by);
        }
    }

    #[cold]
    fn starf_berry(&mut self, spot: Spot) {
        let has_room = Stat::CARTRIDGE_ORDER.map(|stat| self[spot].stage(stat) < Battler::MAX_STAGE);
        if has_room.contains(&true) {
            let drawn = self.chance.until(draws::STARF, 5, |index| has_room[index as usize]);
            self.stat_berry(spot, Stat::CARTRIDGE_ORDER[drawn as usize], 2);
        }
    }

    /// The user's King's Rock or Shell Bell.
    #[inline(always)]
    pub(crate) fn item_on_hit(&mut self) {
        if !self.has(Triggers::ITEM_ON_HIT) || !self.leftovers.has_damage || !self.strike.works() {
            return;
        }
        match self.held(self.user()) {
            (Held::Flinch, _) if self.has_hurt_target() => self.kings_rock(),
            (Held::ShellBell, divisor) => self.shell_bell(divisor),
            _ => {}
        }
    }

    #[cold]
    fn kings_rock(&mut self) {
        let rules = &self.setting.rules;
        let (_, percent) = self.held(if rules.kings_rock_misreads { Spot::PlayerLeft } else { self.user() });
        let applies = self.data().flags.contains(MoveFlags::KINGS_ROCK) && self.is_up(self.target());
        if self.chance.below(draws::KINGS_ROCK, 100, if applies { percent } else { 0 }) {
            // GLITCH: it takes the place of an added effect that is still to be rolled for.
            self.leftovers.blow.added = if rules.clears_added_effects { Added::Cleared } else { Added::Flinch };
            if self.is_exposed(self.target()) {
                // Only a certain flinch can end a move.
                _ = self.flinch(Source::Added);
            }
        }
    }

    #[cold]
    fn shell_bell(&mut self, divisor: u32) {
        let (user, target) = self.pair();
        let damage = self.leftovers.bell_damage[target];
        if damage != 0 && damage != Leftovers::NO_BELL && user != target && self.is_up(user) && !self.has_full_hp(user)
        {
            self.leftovers.bell_damage[target] = 0;
            self.say(Event::HeldItem { spot: user, item: self[user].item });
            self.heal(user, (u32::from(damage) / divisor).max(1), Cause::Item);
        }
    }
}
