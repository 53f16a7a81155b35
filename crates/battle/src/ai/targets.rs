//! Emerald's double battles, in which the AI picks a move against each other Pokémon and then takes the best of those.

use lockon_chance::{Chance, Draw, Enumerator, Weight};

use super::passes::doubles::may_help;
use super::scorer::Duel;
use super::scores::Pick;
use super::{Decision, Foe, Overheard, ROLL, TARGET, imagine_rolls, tallies};
use crate::setting::Shortcut;
use crate::state::{ActionKind, Spot, Spots};

const PICK_TARGET: Draw = Draw("ai-pick-target");

/// The targets with the best score so far, each with its move slot.
#[derive(Clone, Copy, PartialEq)]
struct Leaders {
    score: i8,
    targets: Spots,
    slots: [u8; 4],
    has_damage: Option<bool>,
}

impl Leaders {
    fn new(has_damage: Option<bool>) -> Self {
        Self { score: i8::MIN, targets: Spots::NONE, slots: [0; 4], has_damage }
    }

    fn with(mut self, foe: &Foe<'_>, target: Spot, Pick { slot, score, pondered }: Pick) -> Self {
        self.has_damage = foe.damage_left(target, pondered).or(self.has_damage);
        if score < self.score || (score < 0 && target == foe.spot.ally()) {
            return self;
        } else if score > self.score {
            self = Self { score, ..Self::new(self.has_damage) };
        }
        self.targets.insert(target);
        self.slots[target] = slot;
        self
    }

    fn decide(mut self, chance: &mut impl Chance) -> Decision {
        let place = chance.roll(PICK_TARGET, self.targets.len() as u32);
        let opponent = self.targets.nth(place as usize).unwrap_or_default();
        let overheard = Overheard::new(None, self.has_damage);
        Decision { kind: ActionKind::Move, slot: self.slots[opponent], opponent, overheard }
    }
}

impl Foe<'_> {
    /// Those whom it scores against. At least one of the player's is among them.
    fn targets<C: Chance>(&self) -> Spots {
        let &Self { battle, setting, spot, usable, .. } = self;
        let helps = |slot| {
            let used = battle[spot].move_in(slot);
            may_help(used, &setting.dex[used], &battle[spot.ally()])
        };
        let skips_partner =
            setting.takes::<C>(Shortcut::AI_PARTNER) && !self.is_overheard && !usable.into_iter().any(helps);
        let others = setting.spots().without(spot).matching(|other| battle.is_up(other));
        if skips_partner { others.without(spot.ally()) } else { others }
    }

    #[inline(never)]
    pub(super) fn weigh_targets<C: Chance>(&self, has_damage: Option<bool>, chance: &mut C) -> Decision {
        // The game gets ready as for one target at random, and then again for each.
        [ROLL, ROLL, ROLL, ROLL, TARGET].into_iter().for_each(|why| chance.waste(why));
        let mut leaders = Leaders::new(has_damage);
        for target in self.targets::<C>() {
            let rolls = imagine_rolls(chance);
            chance.waste(TARGET);
            leaders =
                leaders.with(self, target, Duel::new(self, target, self.pairing::<C>(target)).pick(rolls, chance));
        }
        leaders.decide(chance)
    }

    /// The odds of [`Foe::weigh_targets`], times `base`. The picks against different targets are independent.
    pub(super) fn target_odds<W: Weight>(
        &self,
        has_damage: Option<bool>,
        paths: &mut Enumerator<W>,
        base: W,
        mut report: impl FnMut(Decision, W),
    ) {
        let (mut reached, mut picks) = (vec![(Leaders::new(has_damage), base)], Vec::new());
        for target in self.targets::<Enumerator<W>>() {
            let duel = Duel::new(self, target, self.pairing::<Enumerator<W>>(target));
            duel.pick_odds(paths, &W::one(), |pick, weight| tallies::add(&mut picks, pick, weight));
            for (leaders, weight) in std::mem::take(&mut reached) {
                for (pick, share) in &picks {
                    tallies::add(&mut reached, leaders.with(self, target, *pick), weight.times(share));
                }
            }
            picks.clear();
        }
        for (leaders, weight) in reached {
            paths.each_path(&weight, |chance| leaders.decide(chance), &mut report);
        }
    }
}
