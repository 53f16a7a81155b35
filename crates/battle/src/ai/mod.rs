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
use lockon_dex::{Ai, Held, Move, Target};
use lockon_order::Entrant;
use zerocopy::{Immutable, IntoBytes, TryFromBytes, transmute, try_transmute};

use forecast::ROLLS;
pub(crate) use memory::{AiMemory, AiReads};
pub use odds::FoeAction;
use scores::Duel;
use switching::Bench;

use crate::state::{ActionKind, MaybeSlot, Progress};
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
    /// The player's Pokémon that it had in mind.
    opponent: Spot,
    /// The last move pondered, if anything could read it.
    pondered: MaybeSlot,
}

impl Decision {
    fn to(kind: ActionKind, slot: u8) -> Self {
        Self { kind, slot, ..Self::default() }
    }

    /// Whom the move that was picked is aimed at.
    #[inline]
    fn target(self, battle: &Battle, setting: &Setting<'_>, spot: Spot) -> Spot {
        match setting.dex[battle[spot].move_in(self.slot)].target {
            Target::User => spot,
            Target::BothFoes => battle.present(setting).on(Side::Player).first().unwrap_or(self.opponent),
            _ => self.opponent,
        }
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
    /// Whether the last move that it ponders has to be known.
    is_overheard: bool,
}

impl Foe<'_> {
    /// The decision, if it needs no scores.
    #[inline]
    fn without_scoring(&self, chance: &mut impl Chance) -> Option<Decision> {
        if self.battle.actions[self.spot].kind == ActionKind::Unseen {
            // A switch or an item would have come before any move.
            return self.usable.is_empty().then(Decision::default);
        }
        let switch = Bench::new(self.battle, self.setting, self.spot).switch(chance);
        (switch.map(|slot| Decision::to(ActionKind::Switch, slot)))
            .or_else(|| self.item().map(|place| Decision::to(ActionKind::Item, place)))
            .or_else(|| self.usable.is_empty().then(Decision::default))
    }

    #[inline]
    fn attack(&self, opponent: Spot, (slot, pondered): (u8, MaybeSlot)) -> Decision {
        let pondered = if self.is_overheard { pondered } else { MaybeSlot::NONE };
        Decision { kind: ActionKind::Move, slot, opponent, pondered }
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
    #[inline(never)]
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
            ActionKind::Move => {
                self.battle.pick_move(spot, decision.slot, decision.target(self.battle, self.setting, spot))
            }
            ActionKind::Nothing if usable.is_empty() => self.actions[spot].kind = ActionKind::Struggle,
            ActionKind::Nothing => self.pick_encored_move(spot),
            ActionKind::Item => self.battle.take_out_item(self.setting, spot, decision.slot),
            ActionKind::Switch => {
                (self.actions[spot].kind, self.actions[spot].incoming) = (decision.kind, MaybeSlot::of(decision.slot))
            }
            kind => self.actions[spot].kind = kind,
        }
        if let Some(slot) = decision.pondered.get() {
            self.leave_in_play(spot, self[spot].move_in(slot), decision.opponent);
        }
    }

    /// Whether anything could read what [`Turn::leave_in_play`] leaves.
    #[inline]
    fn is_overheard(&self, spot: Spot) -> bool {
        let sways_ally = spot == Spot::FoeLeft
            && self.present().has(Spot::FoeRight)
            && Bench::new(self.battle, self.setting, Spot::FoeRight).may_call_for_best();
        let is_marked = |spot| self.marks.was_hurt(spot) || self.marks.bell_damage[spot] != 0;
        let holds_on_hit_item = |spot| matches!(self.held(spot).0, Held::Flinch | Held::ShellBell);
        sways_ally || (self.spots().any(is_marked) && self.spots().any(holds_on_hit_item))
    }

    /// GLITCH: the AI works in the battle's own variables. The last move that it pondered sways who replaces its ally,
    /// and that move's damage lets King's Rock or Shell Bell answer a Future Sight of the turn before.
    #[cold]
    fn leave_in_play(&mut self, spot: Spot, pondered: Move, opponent: Spot) {
        let does_damage = self.after_types(self.dex, pondered, spot, opponent, 1) > 0;
        self.strike.progress.set(Progress::MOVED_HP, does_damage);
        (self.strike.used, self.strike.target) = (pondered, self.actions[spot].target);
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
        let (is_overheard, battle, setting) = (self.is_overheard(spot), &*self.battle, self.setting);
        let decision = self.chance.summed(&Foe { battle, setting, spot, usable, passes, entrants, is_overheard });
        try_transmute!(decision).expect("the result is the bytes of a decision")
    }

    /// The party slot that the foe sends to a spot. The bench is not empty.
    pub(crate) fn foe_replacement(&mut self, spot: Spot) -> u8 {
        Bench::new(self.battle, self.setting, spot).best(self.chance)
    }
}
