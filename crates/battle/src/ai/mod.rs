//! The foe's choices.
//!
//! A trainer first looks for a reason to switch, then for an item, and otherwise scores its moves in up to three
//! passes. Deciding changes nothing, so the enumerator takes a whole decision as one question.

mod bad_move;
mod forecast;
mod items;
mod memory;
mod odds;
mod scorer;
mod scores;
mod switching;
mod viability;
mod wild;

use lockon_chance::{Chance, Draw, Enumerator, Summed, Weight};
use lockon_dex::{Ai, Target};
use lockon_order::Entrant;
use zerocopy::{Immutable, IntoBytes, TryFromBytes, transmute, try_transmute};

use forecast::ROLLS;
pub(crate) use memory::{AiMemory, AiReads};
pub use odds::FoeAction;
use scores::Duel;
use switching::Bench;

use crate::state::{ActionKind, MaybeSlot};
use crate::turn::Turn;
use crate::{Battle, Kind, Log, Setting, Side, Slots, Spot};

const ROLL: Draw = Draw("ai-roll");
const TARGET: Draw = Draw("ai-target");

/// What the foe has settled on for one Pokémon, in the four bytes of a [`Summed`] result.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
struct Decision {
    /// `Nothing` if the move is forced.
    kind: ActionKind,
    /// A move slot, a party slot or a place in the list of items.
    slot: u8,
    target: Spot,
    /// The last move pondered, if the ally will overhear it.
    pondered: MaybeSlot,
}

impl Decision {
    fn to(kind: ActionKind, slot: u8) -> Self {
        Self { kind, slot, ..Self::default() }
    }

    /// A move that was picked with this opponent in mind.
    #[inline]
    fn to_use(battle: &Battle, setting: &Setting<'_>, spot: Spot, slot: u8, opponent: Spot) -> Self {
        let target = match setting.dex[battle[spot].move_in(slot)].target {
            Target::User => spot,
            Target::BothFoes => battle.present(setting).on(Side::Player).first().unwrap_or(opponent),
            _ => opponent,
        };
        Self { target, ..Self::to(ActionKind::Move, slot) }
    }
}

/// One of a trainer's Pokémon, about to decide.
struct Foe<'a> {
    battle: &'a Battle,
    setting: &'a Setting<'a>,
    spot: Spot,
    /// The move slots to pick from; none if Encore or Struggle leaves no choice.
    usable: Slots,
    passes: Ai,
    /// Everyone's Speed and Quick Claw, if a pass reads them.
    entrants: [Entrant; 4],
    /// GLITCH: the last move that the left Pokémon ponders stays in play, and sways who replaces the right one.
    is_overheard: bool,
}

impl Foe<'_> {
    /// The decision, if it needs no scores.
    #[inline]
    fn without_scoring(&self, chance: &mut impl Chance) -> Option<Decision> {
        let switch = Bench::new(self.battle, self.setting, self.spot).switch(chance);
        (switch.map(|slot| Decision::to(ActionKind::Switch, slot)))
            .or_else(|| self.item().map(|place| Decision::to(ActionKind::Item, place)))
            .or_else(|| self.usable.is_empty().then(Decision::default))
    }

    #[inline]
    fn attack(&self, opponent: Spot, (slot, pondered): (u8, MaybeSlot)) -> Decision {
        let pondered = if self.is_overheard { pondered } else { MaybeSlot::NONE };
        Decision { pondered, ..Decision::to_use(self.battle, self.setting, self.spot, slot, opponent) }
    }
}

impl Summed for Foe<'_> {
    #[inline]
    fn draw(&self, chance: &mut impl Chance) -> u32 {
        let decision = self.without_scoring(chance).unwrap_or_else(|| {
            let rolls = imagine_rolls(chance);
            let target = pick_opponent(self.battle, self.setting, TARGET, chance);
            self.attack(target, Duel::new(self, target).pick(rolls, chance))
        });
        transmute!(decision)
    }

    fn odds<W: Weight>(&self, paths: &mut Enumerator<W>, mut report: impl FnMut(u32, W)) {
        let mut by_target: [Option<W>; 2] = [None, None];
        let opening = |chance: &mut Enumerator<W>| {
            self.without_scoring(chance).ok_or_else(|| pick_opponent(self.battle, self.setting, TARGET, chance))
        };
        paths.each_path(&W::one(), opening, |opening, weight| match opening {
            Ok(decision) => report(transmute!(decision), weight),
            Err(target) => by_target[target.flank()].get_or_insert_with(W::zero).add(&weight),
        });
        for (target, weight) in [Spot::PlayerLeft, Spot::PlayerRight].into_iter().zip(by_target) {
            if let Some(weight) = weight {
                Duel::new(self, target)
                    .pick_odds(paths, &weight, |pick, weight| report(transmute!(self.attack(target, pick)), weight));
            }
        }
    }
}

/// The damage roll that the AI imagines for each move slot.
#[inline]
fn imagine_rolls(chance: &mut impl Chance) -> [u32; 4] {
    std::array::from_fn(|_| chance.roll(ROLL, ROLLS))
}

/// The player's Pokémon that the AI thinks about: in doubles, one at random.
#[inline]
fn pick_opponent(battle: &Battle, setting: &Setting<'_>, why: Draw, chance: &mut impl Chance) -> Spot {
    let drawn = if !setting.setup.doubles || chance.below(why, 4, 2) { Spot::PlayerLeft } else { Spot::PlayerRight };
    if battle.field.empty.has(drawn) { drawn.ally() } else { drawn }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Settles the action of a foe that is present and not locked in.
    pub(crate) fn settle_foe(&mut self, spot: Spot) {
        let usable = self.usable_moves(self.setting, spot);
        let free = if self[spot].encore.is_running() { Slots::NONE } else { usable };
        let decision = match self.kind() {
            kind if kind.has_trainer() => self.decide(spot, free),
            _ if free.is_empty() => Decision::default(),
            Kind::Safari | Kind::Roamer => self.stay_or_flee(spot, free),
            _ => self.pick_wild_move(spot, free),
        };
        match decision.kind {
            ActionKind::Move => self.pick_move(spot, decision.slot, decision.target),
            ActionKind::Nothing if usable.is_empty() => self.actions[spot].kind = ActionKind::Struggle,
            ActionKind::Nothing => self.pick_encored_move(spot),
            ActionKind::Item => self.battle.take_out_item(self.setting, spot, decision.slot),
            ActionKind::Switch => {
                (self.actions[spot].kind, self.actions[spot].incoming) = (decision.kind, MaybeSlot::of(decision.slot))
            }
            kind => self.actions[spot].kind = kind,
        }
        (self.strike.used, self.strike.target) = match decision.pondered.get() {
            Some(slot) => (self[spot].move_in(slot), decision.target),
            None => Default::default(),
        };
    }

    #[inline]
    fn decide(&mut self, spot: Spot, usable: Slots) -> Decision {
        let passes = self.setting.setup.ai;
        let mut entrants = [Entrant::default(); 4];
        if passes.contains(Ai::VIABILITY) {
            // The turn shares the Quick Claw draw, so it is made here and not inside the decision.
            for spot in self.spots() {
                entrants[spot] = self.entrant(spot);
            }
        }
        let (battle, setting) = (&*self.battle, self.setting);
        let is_overheard = spot == Spot::FoeLeft
            && battle.present(setting).has(Spot::FoeRight)
            && !battle[Spot::FoeRight].is_locked_in()
            && Bench::new(battle, setting, Spot::FoeRight).may_call_for_best();
        let decision = self.chance.summed(&Foe { battle, setting, spot, usable, passes, entrants, is_overheard });
        try_transmute!(decision).expect("the result is the bytes of a decision")
    }

    /// The party slot that the foe sends to a spot. The bench is not empty.
    pub(crate) fn foe_replacement(&mut self, spot: Spot) -> u8 {
        Bench::new(self.battle, self.setting, spot).best(self.chance)
    }
}
