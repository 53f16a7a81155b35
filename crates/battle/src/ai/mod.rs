//! The foe's choices.
//!
//! A trainer first looks for a reason to switch, then for an item, and otherwise scores its moves in
//! passes. Deciding changes nothing, so the enumerator takes a whole decision as one question.

mod items;
mod pairing;
mod passes;
mod reads;
mod scorer;
mod scores;
mod switching;
mod tallies;
mod targets;
mod wild;

use lockon_chance::{Chance, Draw, Enumerator, Summed, Weight};
use lockon_dex::Target;
use zerocopy::{Immutable, IntoBytes, TryFromBytes, transmute, try_transmute};

use scorer::{Duel, Pondered};
use scores::Pick;
pub(crate) use switching::Bench;
use switching::Switch;
pub(crate) use wild::Wild;

use crate::mechanics::ROLLS;
use crate::setting::{Setting, Shortcut};
use crate::state::{ActionKind, Battle, Side, Slots, Spot, Spots};

const ROLL: Draw = Draw("ai-roll");
const TARGET: Draw = Draw("ai-target");

/// What the foe has settled on for one Pokémon, in the four bytes of a [`Summed`] result.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Decision {
    /// `Nothing` if the move is forced.
    pub kind: ActionKind,
    /// A move slot, a party slot or a place in the list of items.
    pub slot: u8,
    /// The Pokémon that it had in mind.
    opponent: Spot,
    pub overheard: Overheard,
}

/// What a decision leaves among the [`Leftovers`](crate::state::Leftovers), if anything could read it.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Overheard(u8);

impl Overheard {
    fn new(pondered: Option<u8>, has_damage: Option<bool>) -> Self {
        Self(pondered.map_or(0, |slot| slot + 1) | has_damage.map_or(0, |has| 1 + u8::from(has)) << 4)
    }

    /// The slot of the last move pondered.
    pub fn pondered(self) -> Option<u8> {
        (self.0 & 15).checked_sub(1)
    }

    /// Whether the last damage worked out was other than 0.
    pub fn has_damage(self) -> Option<bool> {
        (self.0 >> 4).checked_sub(1).map(|has| has == 1)
    }
}

impl Decision {
    fn to(kind: ActionKind, slot: u8) -> Self {
        Self { kind, slot, ..Self::default() }
    }

    /// Whom the move that was picked is aimed at.
    #[inline]
    pub fn target(self, battle: &Battle, setting: &Setting<'_>, spot: Spot) -> Spot {
        match setting.dex[battle[spot].move_in(self.slot)].target {
            Target::User => spot,
            Target::BothFoes => battle.present(setting).on(Side::Player).first().unwrap_or(self.opponent),
            _ => self.opponent,
        }
    }
}

/// One of a trainer's Pokémon, about to decide.
pub(crate) struct Foe<'a> {
    pub battle: &'a Battle,
    pub setting: &'a Setting<'a>,
    pub spot: Spot,
    /// The move slots to pick from; none if Encore or Struggle leaves no choice.
    pub usable: Slots,
    /// Whose Quick Claw works this turn, if a pass reads Speed.
    pub quick: Spots,
    /// Whether what it leaves behind has to be known.
    pub is_overheard: bool,
}

impl Foe<'_> {
    #[inline]
    pub fn decide(&self, chance: &mut impl Chance) -> Decision {
        let decision = if self.setting.forgoes(Shortcut::AI_SUMMED) { self.draw(chance) } else { chance.summed(self) };
        try_transmute!(decision).expect("the result is the bytes of a decision")
    }

    /// The decision if it needs no scores, and otherwise the damage that the search for a switch has left.
    #[inline]
    fn without_scoring(&self, chance: &mut impl Chance) -> Result<Decision, Option<bool>> {
        let mut has_damage = None;
        // A switch or an item would have come before any move, so an unseen action is neither.
        if self.battle.actions[self.spot].kind != ActionKind::Unseen {
            match Bench::new(self.battle, self.setting, self.spot).switch(self.is_overheard, chance) {
                Switch::To(slot) => return Ok(Decision::to(ActionKind::Switch, slot)),
                Switch::Not(left) => has_damage = left,
            }
            if let Some(place) = self.item() {
                return Ok(Decision::to(ActionKind::Item, place));
            }
        }
        let forced = Decision { overheard: Overheard::new(None, has_damage), ..Decision::default() };
        if self.usable.is_empty() { Ok(forced) } else { Err(has_damage) }
    }

    /// Whether the last damage worked out against a target was other than 0, if there was any and it has to be known.
    #[inline]
    fn damage_left(&self, target: Spot, pondered: Pondered) -> Option<bool> {
        let used = self.battle[self.spot].move_in(pondered.slot.get().filter(|_| self.is_overheard)?);
        Some(pondered.is_at_least_1 || self.battle.imagined(self.setting, used, self.spot, target, 1) > 0)
    }

    #[inline]
    fn attack(&self, opponent: Spot, has_damage: Option<bool>, Pick { slot, pondered, .. }: Pick) -> Decision {
        let left = pondered.slot.get().filter(|_| self.is_overheard && self.setting.rules.ai.leaves_move);
        let overheard = Overheard::new(left, self.damage_left(opponent, pondered).or(has_damage));
        Decision { kind: ActionKind::Move, slot, opponent, overheard }
    }
}

impl Summed for Foe<'_> {
    #[inline]
    fn draw<C: Chance>(&self, chance: &mut C) -> u32 {
        let decision = self.without_scoring(chance).unwrap_or_else(|has_damage| {
            if self.setting.rules.ai.weighs_every_target {
                return self.weigh_targets(has_damage, chance);
            }
            let rolls = imagine_rolls(chance);
            let target = pick_opponent(self.battle, self.setting, TARGET, chance);
            self.attack(target, has_damage, Duel::new(self, target, self.pairing::<C>(target)).pick(rolls, chance))
        });
        transmute!(decision)
    }

    fn odds<W: Weight>(&self, paths: &mut Enumerator<W>, mut report: impl FnMut(u32, W)) {
        let (mut duels, weighs_all) = (Vec::new(), self.setting.rules.ai.weighs_every_target);
        let opening = |chance: &mut Enumerator<W>| {
            let opening = self.without_scoring(chance);
            opening.map_err(|has_damage| {
                ((!weighs_all).then(|| pick_opponent(self.battle, self.setting, TARGET, chance)), has_damage)
            })
        };
        paths.each_path(&W::one(), opening, |opening, weight| match opening {
            Ok(decision) => report(transmute!(decision), weight),
            Err(duel) => tallies::add(&mut duels, duel, weight),
        });
        for ((target, has_damage), weight) in duels {
            let Some(target) = target else {
                self.target_odds(has_damage, paths, weight, |decision, weight| report(transmute!(decision), weight));
                continue;
            };
            let report = |pick, weight| report(transmute!(self.attack(target, has_damage, pick)), weight);
            Duel::new(self, target, self.pairing::<Enumerator<W>>(target)).pick_odds(paths, &weight, report);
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
