//! Which answers the game takes.

use lockon_chance::Sampler;
use lockon_dex::Item;
use strum::VariantArray;

use super::{Aim, Ask, Choice, Choices, Question};
use crate::event::Quiet;
use crate::hint::rarely;
use crate::mechanics::{Barred, Dose};
use crate::rules::Turn;
use crate::setting::{BagEffect, Kind, Setting};
use crate::state::{ActionKind, Battle, Reaction, Side, Slots, Spot};

/// Why the game would not take an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Reason {
    #[error(transparent)]
    Barred(Barred),
    #[error("{0}")]
    Other(&'static str),
}

fn require(allowed: bool, otherwise: &'static str) -> Result<(), Illegal> {
    if allowed { Ok(()) } else { Err(Illegal(Reason::Other(otherwise))) }
}

/// Lists a choice for each wanted slot. It writes all of them and takes the others back, which needs no branch.
#[inline(always)]
fn list(choices: &mut Choices, all: Slots, wanted: Slots, choice: impl Fn(u8) -> Choice) {
    all.for_each(|slot| {
        let len = choices.len();
        choices.push(choice(slot));
        choices.truncate(len + usize::from(wanted.has(slot)));
    });
}

impl Battle {
    /// The answers worth giving to the open question; none if there is no question.
    ///
    /// Two legal ones are left out: forfeiting a link battle, and throwing a ball that cannot catch.
    #[inline]
    pub fn choices(&self, setting: &Setting<'_>) -> Choices {
        let mut choices = Choices::new();
        self.list_choices(setting, &mut choices);
        choices
    }

    /// One of [`Battle::choices`], each as likely, for playouts. It is quicker than listing them.
    #[inline(always)]
    pub fn random_choice(&self, setting: &Setting<'_>, sampler: &mut Sampler) -> Option<Choice> {
        let Question { spot, ask } = self.question()?;
        let moves = self.usable_moves(setting, spot);
        if ask != Ask::Action || moves.is_empty() || !setting.offers_only_moves_and_switches {
            return Some(self.random_listed_choice(setting, sampler));
        }
        let switches = if self.is_trapped(setting, spot) { Slots::NONE } else { self.bench(setting, spot.side()) };
        let index = sampler.index(moves.len() + switches.len());
        Some(match index.checked_sub(moves.len()) {
            None => Choice::Move { slot: moves.member_at(index), aim: None },
            Some(index) => Choice::Switch(switches.member_at(index)),
        })
    }

    #[inline(never)]
    fn random_listed_choice(&self, setting: &Setting<'_>, sampler: &mut Sampler) -> Choice {
        let mut choices = Choices::new();
        self.list_choices(setting, &mut choices);
        choices[sampler.index(choices.len())]
    }

    /// [`Battle::choices`] in a list that is at hand, which saves copying a large one.
    #[inline]
    pub fn list_choices(&self, setting: &Setting<'_>, choices: &mut Choices) {
        self.list_choices_with(setting, choices, &|_| true);
    }

    /// The same, but with only the `wanted` items of the Bag. Trying each on everyone takes longer than a turn.
    #[inline]
    pub fn list_choices_with(&self, setting: &Setting<'_>, choices: &mut Choices, wanted: &dyn Fn(Item) -> bool) {
        match self.with_partners_dose(setting) {
            Some(dosed) => dosed.list_as_it_stands(setting, choices, wanted),
            None => self.list_as_it_stands(setting, choices, wanted),
        }
    }

    /// The battle as the player's second Pokémon is asked about it, if the first has been given an item.
    ///
    /// An item works as soon as it is chosen, but the foe has chosen by then. So the battle itself waits for the foe.
    #[inline(always)]
    fn with_partners_dose(&self, setting: &Setting<'_>) -> Option<Self> {
        let is_dosed = self.actions[Spot::PlayerLeft].kind == ActionKind::Item && self.is_turn_start();
        rarely(is_dosed).then(|| self.dosed(setting))
    }

    #[cold]
    fn dosed(mut self, setting: &Setting<'_>) -> Self {
        // Medicine draws nothing.
        Turn::new(&mut self, setting, &mut Sampler::new(0), &mut Quiet).give_dose(Spot::PlayerLeft);
        self.actions[Spot::PlayerLeft].kind = ActionKind::Nothing;
        self
    }

    fn list_as_it_stands(&self, setting: &Setting<'_>, choices: &mut Choices, wanted: &dyn Fn(Item) -> bool) {
        choices.clear();
        let Some(Question { spot, ask }) = self.question() else { return };
        let kind = setting.setup.kind;
        if kind == Kind::Safari {
            let ball = Choice::Item { item: Item::SAFARI_BALL, patient: None, move_slot: None };
            choices.push(ball);
            if setting.rules.has_pokeblocks {
                choices.extend(Reaction::VARIANTS.iter().copied().map(Choice::Pokeblock).chain([Choice::GoNear]));
            } else {
                choices.extend([Choice::Bait, Choice::Rock]);
            }
            return choices.push(Choice::Run);
        }
        match ask {
            Ask::Action => self.list_moves(setting, spot, choices),
            Ask::Shift => choices.push(Choice::Stay),
            _ => {}
        }
        list(choices, Slots::PARTY, self.switches_as_it_stands(setting), Choice::Switch);
        if ask == Ask::Action
            && spot.side() == Side::Player
            && kind != Kind::Link
            && !setting.offers_only_moves_and_switches
        {
            self.list_items(setting, spot, choices, wanted);
        }
        if !kind.has_trainer() && self.check(setting, Choice::Run).is_ok() {
            choices.push(Choice::Run);
        }
    }

    /// The party slots that [`Choice::Switch`] may name in answer to the open question.
    #[inline(always)]
    pub fn switches(&self, setting: &Setting<'_>) -> Slots {
        match self.with_partners_dose(setting) {
            Some(dosed) => dosed.switches_as_it_stands(setting),
            None => self.switches_as_it_stands(setting),
        }
    }

    #[inline(always)]
    fn switches_as_it_stands(&self, setting: &Setting<'_>) -> Slots {
        match self.question() {
            Some(Question { spot, ask }) if ask != Ask::Action || !self.is_trapped(setting, spot) => {
                self.bench(setting, spot.side())
            }
            _ => Slots::NONE,
        }
    }

    #[inline(always)]
    fn list_moves(&self, setting: &Setting<'_>, spot: Spot, choices: &mut Choices) {
        match self.usable_moves(setting, spot) {
            Slots::NONE => choices.push(Choice::Struggle),
            usable if setting.setup.doubles => self.list_aimed_moves(setting, spot, usable, choices),
            usable => list(choices, Slots::MOVES, usable, |slot| Choice::Move { slot, aim: None }),
        }
    }

    #[inline(never)]
    fn list_aimed_moves(&self, setting: &Setting<'_>, spot: Spot, usable: Slots, choices: &mut Choices) {
        for slot in usable {
            if self.offers_target(setting, spot, slot) {
                let aims = Aim::VARIANTS.iter().filter(|aim| self.present(setting).has(aim.spot(spot)));
                choices.extend(aims.map(|&aim| Choice::Move { slot, aim: Some(aim) }));
            } else {
                choices.push(Choice::Move { slot, aim: None });
            }
        }
    }

    #[inline(never)]
    fn list_items(&self, setting: &Setting<'_>, spot: Spot, choices: &mut Choices, wanted: &dyn Fn(Item) -> bool) {
        let catchable =
            !setting.setup.kind.has_trainer() && !matches!(setting.setup.kind, Kind::Ghost | Kind::GhostUnveiled);
        for &(item, _) in setting.setup.bag.iter().flatten() {
            let Some(effect) = BagEffect::of(item) else { continue };
            if !wanted(item) || self.in_bag(setting, item) == Some(0) || (item.is_ball() && !catchable) {
                continue;
            }
            let each =
                |named: bool, count: u8| (0..if named { count } else { 1 }).map(move |slot| named.then_some(slot));
            for patient in each(effect.names_patient(), setting.setup.player.len() as u8) {
                for move_slot in each(effect.names_move(), 4) {
                    if self.check_item(setting, spot, item, patient, move_slot).is_ok() {
                        choices.push(Choice::Item { item, patient, move_slot });
                    }
                }
            }
        }
    }

    /// Whether the game would take this answer to the open question.
    ///
    /// # Errors
    /// If not, with the reason.
    pub fn check(&self, setting: &Setting<'_>, choice: Choice) -> Result<(), Illegal> {
        if let Some(dosed) = self.with_partners_dose(setting) {
            return dosed.check(setting, choice);
        }
        let Some(Question { spot, ask }) = self.question() else { return require(false, "nothing is being asked") };
        if setting.setup.kind == Kind::Safari {
            let reason = if setting.rules.has_pokeblocks {
                "in Emerald's Safari Zone choose item safari-ball, go-near, pokeblock curious|enthralled|ignored or run"
            } else {
                "in the Safari Zone choose item safari-ball, bait, rock or run"
            };
            return require(self.choices(setting).contains(&choice), reason);
        }
        match (ask, choice) {
            (_, Choice::Switch(slot)) => self.check_switch(setting, spot, slot),
            (Ask::Shift, _) => require(choice == Choice::Stay, "a free switch is on offer; choose switch N or stay"),
            (Ask::UseNext, _) => require(choice == Choice::Run, "the Pokémon has fainted; choose switch N or run"),
            (Ask::Replacement | Ask::BatonPass, _) => require(false, "a Pokémon must be sent out; choose switch N"),
            (_, Choice::Move { slot, aim }) => self.check_move(setting, spot, slot, aim),
            (_, Choice::Struggle) => {
                require(self.usable_moves(setting, spot).is_empty(), "a move is still usable; choose it")
            }
            (_, Choice::Item { item, patient, move_slot }) => self.check_item(setting, spot, item, patient, move_slot),
            (_, Choice::Run) => {
                let kind = setting.setup.kind;
                require(kind == Kind::Link || !kind.has_trainer(), "there is no running from a trainer")?;
                require(kind == Kind::Link || spot.side() == Side::Player, "only the player can run")?;
                let reason = if kind == Kind::Rescue { "Birch cannot be left" } else { "the Pokémon is trapped" };
                require(self.can_run(setting, spot), reason)
            }
            (_, Choice::Stay) => require(false, "no free switch is on offer"),
            (_, Choice::Bait | Choice::Rock) => require(false, "bait and rocks are for the Safari Zone"),
            (_, Choice::GoNear | Choice::Pokeblock(_)) => require(false, "that is for Emerald's Safari Zone"),
        }
    }

    fn check_move(&self, setting: &Setting<'_>, spot: Spot, slot: u8, aim: Option<Aim>) -> Result<(), Illegal> {
        require(slot < 4, "move slots run from 1 to 4")?;
        require(!self.usable_moves(setting, spot).is_empty(), "no move is usable; choose struggle")?;
        let out_of_pp = (self[spot].pp_in(slot) == 0).then_some(Barred::NoPp);
        if let Some(barred) = self.restriction(setting, spot, slot).or(out_of_pp) {
            return Err(Illegal(Reason::Barred(barred)));
        }
        match (self.offers_target(setting, spot, slot), aim) {
            (true, Some(aim)) => require(self.present(setting).has(aim.spot(spot)), "nobody stands there"),
            (true, None) => require(false, "the move needs a target; add left, right or ally"),
            (false, aim) => require(aim.is_none(), "the game offers no target here; leave it out"),
        }
    }

    fn check_switch(&self, setting: &Setting<'_>, spot: Spot, slot: u8) -> Result<(), Illegal> {
        let side = spot.side();
        require(usize::from(slot) < setting.setup.party(side).len(), "the party has no such slot")?;
        require(self.able(side).has(slot), "that Pokémon has fainted")?;
        require(self.bench(setting, side).has(slot), "that Pokémon is already out, or on its way")?;
        require(self.switches(setting).has(slot), "the Pokémon that is out is trapped")
    }

    fn check_item(
        &self,
        setting: &Setting<'_>,
        spot: Spot,
        item: Item,
        patient: Option<u8>,
        move_slot: Option<u8>,
    ) -> Result<(), Illegal> {
        require(spot.side() == Side::Player && setting.setup.kind != Kind::Link, "the Bag cannot be used here")?;
        let Some(effect) = BagEffect::in_game(setting.dex, item) else {
            return require(false, "that item cannot be used in battle");
        };
        require(self.in_bag(setting, item) != Some(0), "the Bag has none left")?;
        match (effect.names_patient(), patient) {
            (true, Some(slot)) => {
                require(usize::from(slot) < setting.setup.player.len(), "the party has no such slot")?
            }
            (true, None) => require(false, "say whom it is for, as in item potion 1")?,
            (false, patient) => require(patient.is_none(), "that item takes no party slot; leave it out")?,
        }
        match (effect.names_move(), move_slot) {
            (true, slot) => require(slot.is_some_and(|slot| slot < 4), "give a move slot too, as in item ether 1 2")?,
            (false, slot) => require(slot.is_none(), "that item takes no move slot; leave it out")?,
        }
        let dose = Dose { effect, spot, patient: patient.unwrap_or(0), move_slot: move_slot.unwrap_or(0) };
        require(self.would_work(setting, dose), "the item would have no effect")
    }
}
