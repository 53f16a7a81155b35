//! What a side is asked, and what it may answer.

mod legal;
mod text;

use arrayvec::ArrayVec;
use lockon_dex::{Item, Move, Target, Type};
use strum::{IntoStaticStr, VariantArray};

pub use legal::Illegal;

use crate::setting::{BagEffect, Kind, Setting};
use crate::state::{ActionKind, Battle, MaybeSlot, Reaction, Spot, Step};

/// An answer to a [`Question`]. Slots count from 0.
#[expect(missing_docs, reason = "each variant's note covers its fields")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Choice {
    /// The move in a slot, with a target where a double battle offers one.
    Move { slot: u8, aim: Option<Aim> },
    /// What is left when no move is usable.
    Struggle,
    /// The Pokémon in a party slot.
    Switch(u8),
    /// No to the Shift offer.
    Stay,
    /// Run away.
    Run,
    /// An item from the Bag. A medicine names a party slot, and an Ether also a move slot.
    Item { item: Item, patient: Option<u8>, move_slot: Option<u8> },
    /// Throw bait, in the Safari Zone.
    Bait,
    /// Throw a rock, in the Safari Zone.
    Rock,
    /// Go nearer, in Emerald's Safari Zone.
    GoNear,
    /// Throw a Pokéblock there, which is taken like this.
    Pokeblock(Reaction),
}

/// A target in a double battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// The other side's first spot.
    Left,
    /// Its second.
    Right,
    /// The user's partner.
    Ally,
}

impl Aim {
    /// The spot that this means to a user.
    pub const fn spot(self, user: Spot) -> Spot {
        match self {
            Self::Left => user.side().other().left(),
            Self::Right => user.side().other().right(),
            Self::Ally => user.ally(),
        }
    }
}

/// A list of choices, with room for a full Bag's worth.
pub type Choices = ArrayVec<Choice, 176>;

/// What a battle waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The spot that it is about. Its side answers.
    pub spot: Spot,
    /// What is asked.
    pub ask: Ask,
}

/// A kind of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ask {
    /// What to do this turn.
    Action,
    /// Who replaces a fainted Pokémon.
    Replacement,
    /// Who receives a Baton Pass.
    BatonPass,
    /// Whether to switch before the foe's next Pokémon comes out.
    Shift,
    /// Whether to send out another Pokémon or run, in the wild.
    UseNext,
}

lockon_dex::keywords!(Aim => "target", Ask => "question");

impl Battle {
    /// The question that must be answered before the battle can go on.
    #[inline(always)]
    pub fn question(&self) -> Option<Question> {
        let spot = self.cursor.asking.first()?;
        let ask = match self.cursor.step {
            Step::Pass => Ask::BatonPass,
            Step::SendOut => Ask::Replacement,
            Step::Shift => Ask::Shift,
            Step::UseNext => Ask::UseNext,
            _ => Ask::Action,
        };
        Some(Question { spot, ask })
    }

    /// The party slot that the foe is about to send out, which the Shift offer names.
    #[inline]
    pub fn announced_replacement(&self) -> Option<u8> {
        self.actions[self.cursor.vacancy].incoming.get().filter(|_| self.cursor.step == Step::Shift)
    }

    /// Answers the open question.
    ///
    /// # Errors
    /// If the game would not take this answer. The battle is then unchanged.
    pub fn choose(&mut self, setting: &Setting<'_>, choice: Choice) -> Result<(), Illegal> {
        self.check(setting, choice)?;
        self.choose_unchecked(setting, choice);
        Ok(())
    }

    /// Answers the open question with one of [`Battle::choices`]. Any other answer makes the battle meaningless.
    #[inline(always)]
    pub fn choose_unchecked(&mut self, setting: &Setting<'_>, choice: Choice) {
        let Some(Question { spot, ask }) = self.question() else { return };
        self.cursor.asking.remove(spot);
        let kind = match choice {
            Choice::Move { .. } if self[spot].encore.is_running() => return self.pick_encored_move(spot),
            Choice::Move { slot, aim } => {
                let target = aim.map_or_else(|| self.default_target(setting, spot, slot), |aim| aim.spot(spot));
                return self.pick_move(spot, slot, target);
            }
            Choice::Switch(slot) => {
                self.actions[spot].incoming = MaybeSlot::of(slot);
                if ask == Ask::Replacement {
                    self.cursor.asking =
                        self.cursor.asking.matching(|next| !self.bench(setting, next.side()).is_empty());
                }
                ActionKind::Switch
            }
            Choice::Item { item, patient, move_slot } => {
                self.take_from_bag(setting, item);
                let action = &mut self.actions[spot];
                (action.item, action.patient, action.patient_move) =
                    (item, patient.unwrap_or(0), move_slot.unwrap_or(0));
                ActionKind::Item
            }
            Choice::Run => ActionKind::Run,
            Choice::Struggle => ActionKind::Struggle,
            Choice::Bait => ActionKind::Bait,
            Choice::Rock => ActionKind::Rock,
            Choice::GoNear => ActionKind::GoNear,
            Choice::Pokeblock(reaction) => {
                self.actions[spot].patient = reaction as u8;
                ActionKind::Pokeblock
            }
            Choice::Stay => return,
        };
        if ask == Ask::Action {
            self.actions[spot].kind = kind;
        }
    }

    /// Whom a move aims at as the menu sees it: Curse is aimed only by a Ghost.
    #[inline(always)]
    fn menu_target(&self, setting: &Setting<'_>, spot: Spot, slot: u8) -> Target {
        match self[spot].move_in(slot) {
            Move::CURSE if !self[spot].is(Type::Ghost) => Target::User,
            picked => setting.dex[picked].target,
        }
    }

    /// Whether the game asks whom the move in this slot is for.
    #[inline]
    pub(crate) fn offers_target(&self, setting: &Setting<'_>, spot: Spot, slot: u8) -> bool {
        self.present(setting).len() > 2
            && self.menu_target(setting, spot, slot) == Target::Selected
            && !self[spot].encore.is_running()
    }

    #[inline(always)]
    fn default_target(&self, setting: &Setting<'_>, spot: Spot, slot: u8) -> Spot {
        let left = spot.side().other().left();
        match self.menu_target(setting, spot, slot) {
            Target::User => spot,
            _ if self.field.empty.has(left) && self.present(setting).len() == 2 => left.ally(),
            _ => left,
        }
    }

    /// How many of an item are left in the player's Bag; `None` if the Bag is unlimited.
    pub fn in_bag(&self, setting: &Setting<'_>, item: Item) -> Option<u8> {
        let mut entries = setting.setup.bag.as_ref()?.iter().zip(self.bag_used);
        Some(entries.find(|(entry, _)| entry.0 == item).map_or(0, |(entry, used)| entry.1 - used))
    }

    /// How many items the player has used up.
    pub fn items_used(&self) -> u32 {
        self.bag_used.iter().copied().map(u32::from).sum()
    }

    pub(crate) fn take_from_bag(&mut self, setting: &Setting<'_>, item: Item) {
        let entry = setting.setup.bag.iter().flatten().position(|entry| entry.0 == item);
        if let Some(entry) = entry.filter(|_| BagEffect::is_used_up(item) && setting.setup.kind != Kind::Safari) {
            self.bag_used[entry] += 1;
        }
    }
}
