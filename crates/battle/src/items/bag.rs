//! Items from the Bag, the player's or a trainer's.

use lockon_chance::Chance;
use lockon_dex::{Ability, Item, Stat, Status};

use crate::effects::FIELD_TURNS;
use crate::state::Step;
use crate::turn::Turn;
use crate::{Battle, Battler, Cause, Cure, Event, Log, Outcome, Setting, Side, Slots, Spot, Volatile};

/// What an item does when it is used in battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BagEffect {
    /// It is thrown at the foe.
    Ball,
    /// It ends a wild battle.
    Escape,
    /// It wakes everyone.
    Wake,
    /// It restores up to this much HP.
    Heal(u16),
    /// It restores all HP and cures.
    FullRestore,
    /// It revives with the full HP divided by this.
    Revive(u16),
    /// It cures.
    Cure(Cure),
    /// It restores up to this much PP to one move.
    Ether(u8),
    /// It restores up to this much PP to each move.
    Elixir(u8),
    /// It raises a stage.
    Raise(Stat),
    /// It acts as Focus Energy.
    DireHit,
    /// It acts as Mist.
    GuardSpec,
}

impl BagEffect {
    /// The effect of an item, if it can be used in battle.
    pub fn of(item: Item) -> Option<Self> {
        Some(match item {
            _ if item.is_ball() => Self::Ball,
            Item::POKE_DOLL | Item::FLUFFY_TAIL => Self::Escape,
            Item::POKE_FLUTE => Self::Wake,
            Item::ORAN_BERRY => Self::Heal(10),
            Item::POTION | Item::BERRY_JUICE => Self::Heal(20),
            Item::SITRUS_BERRY => Self::Heal(30),
            Item::SUPER_POTION | Item::FRESH_WATER | Item::ENERGY_POWDER => Self::Heal(50),
            Item::SODA_POP => Self::Heal(60),
            Item::LEMONADE => Self::Heal(80),
            Item::MOOMOO_MILK => Self::Heal(100),
            Item::HYPER_POTION | Item::ENERGY_ROOT => Self::Heal(200),
            Item::MAX_POTION => Self::Heal(u16::MAX),
            Item::FULL_RESTORE => Self::FullRestore,
            Item::REVIVE => Self::Revive(2),
            Item::MAX_REVIVE | Item::REVIVAL_HERB => Self::Revive(1),
            Item::ANTIDOTE | Item::PECHA_BERRY => Self::Cure(Cure::POISON),
            Item::BURN_HEAL | Item::RAWST_BERRY => Self::Cure(Cure::BURN),
            Item::ICE_HEAL | Item::ASPEAR_BERRY => Self::Cure(Cure::FREEZE),
            Item::AWAKENING | Item::CHESTO_BERRY | Item::BLUE_FLUTE => Self::Cure(Cure::SLEEP),
            Item::PARALYZE_HEAL | Item::CHERI_BERRY => Self::Cure(Cure::PARALYSIS),
            Item::PERSIM_BERRY | Item::YELLOW_FLUTE => Self::Cure(Cure::CONFUSION),
            Item::RED_FLUTE => Self::Cure(Cure::INFATUATION),
            Item::FULL_HEAL | Item::HEAL_POWDER | Item::LAVA_COOKIE | Item::LUM_BERRY => Self::Cure(Cure::FULL),
            Item::ETHER | Item::LEPPA_BERRY => Self::Ether(10),
            Item::MAX_ETHER => Self::Ether(u8::MAX),
            Item::ELIXIR => Self::Elixir(10),
            Item::MAX_ELIXIR => Self::Elixir(u8::MAX),
            Item::X_ATTACK => Self::Raise(Stat::Attack),
            Item::X_DEFEND => Self::Raise(Stat::Defense),
            Item::X_SPECIAL => Self::Raise(Stat::SpAttack),
            Item::X_SPEED => Self::Raise(Stat::Speed),
            Item::X_ACCURACY => Self::Raise(Stat::Accuracy),
            Item::DIRE_HIT => Self::DireHit,
            Item::GUARD_SPEC => Self::GuardSpec,
            _ => return None,
        })
    }

    /// Whether using the item takes it from the Bag. Flutes last.
    pub fn is_used_up(item: Item) -> bool {
        !matches!(item, Item::POKE_FLUTE | Item::BLUE_FLUTE | Item::YELLOW_FLUTE | Item::RED_FLUTE)
    }

    /// Whether it is given to one party member.
    pub fn names_patient(self) -> bool {
        matches!(
            self,
            Self::Heal(_) | Self::FullRestore | Self::Revive(_) | Self::Cure(_) | Self::Ether(_) | Self::Elixir(_)
        )
    }

    /// Whether it is for one move.
    pub fn names_move(self) -> bool {
        matches!(self, Self::Ether(_))
    }
}

/// One use of an item, on the turn of the Pokémon in `spot`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dose {
    pub effect: BagEffect,
    pub spot: Spot,
    pub patient: u8,
    pub move_slot: u8,
}

impl Battle {
    /// Whether an item would do anything. The game refuses one that would not.
    pub(crate) fn would_work(&self, setting: &Setting<'_>, Dose { effect, spot, patient, move_slot }: Dose) -> bool {
        let side = spot.side();
        let member = &self.parties[side][usize::from(patient)];
        let is_hurt = || member.hp > 0 && member.hp < self.stats(setting, side, patient)[0];
        let lacks_pp = |slot: u8| member.pp[usize::from(slot)] < self.max_pp(setting, side, patient, slot);
        match effect {
            BagEffect::Ball | BagEffect::Wake => true,
            BagEffect::Escape => !setting.setup.kind.has_trainer(),
            BagEffect::Heal(_) => is_hurt(),
            BagEffect::FullRestore => is_hurt() || self.needs_cure(setting, side, patient, Cure::FULL),
            BagEffect::Revive(_) => member.hp == 0,
            BagEffect::Cure(cure) => self.needs_cure(setting, side, patient, cure),
            BagEffect::Ether(_) => lacks_pp(move_slot),
            BagEffect::Elixir(_) => Slots::MOVES.into_iter().any(lacks_pp),
            BagEffect::Raise(stat) => self[spot].stage(stat) < Battler::MAX_STAGE,
            BagEffect::DireHit => !self[spot].has(Volatile::FOCUS_ENERGY),
            BagEffect::GuardSpec => self.sides[side].mist == 0,
        }
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// An item's place in the turn. The player's medicine has already worked by then, and a trainer's works now.
    #[inline(never)]
    pub(crate) fn use_item(&mut self, spot: Spot) {
        let item = self.actions[spot].item;
        self[spot].lose_momentum();
        if spot.side() == Side::Foe {
            self.actions[spot].patient = self[spot].slot;
            self.give_dose(spot);
        }
        match BagEffect::of(item) {
            Some(BagEffect::Ball) => self.throw_ball(item),
            Some(BagEffect::Escape) => self.conclude(Outcome::Ran),
            Some(BagEffect::Wake) => {
                self.play_flute();
                self.finish_action();
            }
            _ if spot.side() == Side::Foe => self.finish_action(),
            _ => self.cursor.step = Step::Faints,
        }
    }

    /// Applies the medicine or booster that was picked in a spot.
    #[inline(never)]
    pub(crate) fn give_dose(&mut self, spot: Spot) {
        let (side, action) = (spot.side(), self.actions[spot]);
        self.say(Event::BagItem { side, item: action.item });
        let Some(effect) = BagEffect::of(action.item) else { return };
        let (patient, move_slot) = (action.patient, action.patient_move);
        match effect {
            _ if !self.would_work(self.setting, Dose { effect, spot, patient, move_slot }) => {}
            BagEffect::Ball | BagEffect::Escape | BagEffect::Wake => {}
            BagEffect::Heal(amount) => self.restore_hp(side, patient, amount),
            BagEffect::FullRestore => {
                self.restore_hp(side, patient, u16::MAX);
                self.apply_cure(side, patient, Cure::FULL);
            }
            BagEffect::Revive(divisor) => self.revive(side, patient, divisor),
            BagEffect::Cure(cure) => self.apply_cure(side, patient, cure),
            BagEffect::Ether(amount) => self.restore_pp(side, patient, move_slot, amount),
            BagEffect::Elixir(amount) => Slots::MOVES.for_each(|slot| self.restore_pp(side, patient, slot, amount)),
            BagEffect::Raise(stat) => _ = self.shift_stage(spot, stat, 1),
            BagEffect::DireHit => self[spot].volatile.insert(Volatile::FOCUS_ENERGY),
            BagEffect::GuardSpec => (self.sides[side].mist, self.sides[side].guard_spec) = (FIELD_TURNS, true),
        }
    }

    fn restore_hp(&mut self, side: Side, slot: u8, amount: u16) {
        let from = self.parties[side][usize::from(slot)].hp;
        let to = from.saturating_add(amount).min(self.stats(self.setting, side, slot)[0]);
        self.parties[side][usize::from(slot)].hp = to;
        self.say(Event::Hp { side, slot, from, to, cause: Cause::Item });
    }

    /// One that fell last in a spot that stayed empty stands up there again.
    fn revive(&mut self, side: Side, slot: u8, divisor: u16) {
        self.field.revived.insert(slot);
        self.restore_hp(side, slot, (self.stats(self.setting, side, slot)[0] / divisor).max(1));
        if let Some(spot) = self.spot_of(self.setting, side, slot) {
            self.battle.place(self.setting, spot, slot);
            self.note_triggers(spot);
            self.field.empty.remove(spot);
            self.cursor.cancelled.insert(spot);
            self.say(Event::SentOut { spot, slot });
        }
    }

    pub(super) fn restore_pp(&mut self, side: Side, slot: u8, move_slot: u8, amount: u8) {
        let (full, index) = (self.max_pp(self.setting, side, slot, move_slot), usize::from(move_slot));
        let pp = &mut self.parties[side][usize::from(slot)].pp[index];
        *pp = pp.saturating_add(amount).min(full);
        let pp = *pp;
        if let Some(spot) = self.spot_of(self.setting, side, slot).filter(|&spot| self[spot].owns_move(move_slot)) {
            self[spot].pp[index] = pp;
        }
    }

    fn play_flute(&mut self) {
        for side in Side::BOTH {
            for slot in self.able(side) {
                if self.parties[side][usize::from(slot)].status == Status::Sleep
                    && self.ability_of(side, slot) != Ability::Soundproof
                {
                    self.cure_member(side, slot);
                }
            }
        }
    }

    /// A party member's ability: the one in effect if it is out.
    pub(crate) fn ability_of(&self, side: Side, slot: u8) -> Ability {
        let own = self.setting.setup.party(side)[usize::from(slot)].ability;
        self.spot_of(self.setting, side, slot).map_or(own, |spot| self[spot].ability)
    }
}
