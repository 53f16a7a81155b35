//! The party and the Bag between two fights, and the rule by which the one is healed from the other.

use lockon_battle::{BagEffect, Battle, Setting, Slots};
use lockon_dex::{Dex, Item, Pokemon};

use crate::greedy::first_best;

/// How readily the Bag is spent at one break: whoever has less than this percentage of HP is healed, and a move with
/// less than a third of it in PP is restored. At 0 nothing is used.
pub(super) type Care = u32;

/// The usual one is first.
pub(super) const CARES: [Care; 5] = [85, 100, 60, 30, 0];

/// What goes from one fight to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    /// In the order in which it began the run.
    pub party: Vec<Pokemon>,
    /// Every item that the run began with, in that order, with what is left of it.
    pub bag: Vec<(Item, u8)>,
    /// The party slots that have fainted in the run, even if they have been revived.
    pub fainted: Slots,
}

/// One use of an item between fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose {
    /// What is used.
    pub item: Item,
    /// On which party slot.
    pub patient: usize,
    /// For an Ether, on which move slot.
    pub move_slot: usize,
}

impl Company {
    /// As it begins a run's first fight.
    pub fn at_first(setting: &Setting<'_>) -> Self {
        let setup = setting.setup();
        Self { party: setup.player.clone(), bag: setup.bag.clone().unwrap_or_default(), fainted: Slots::NONE }
    }

    /// As a battle that was won leaves it.
    pub fn after(setting: &Setting<'_>, won: &Battle, fainted: Slots) -> Self {
        Self {
            party: won.party_after(setting),
            bag: won.bag(setting).map(|(item, _, left)| (item, left)).collect(),
            fainted,
        }
    }

    /// Heals the party slots in this order, and says what it used.
    pub(super) fn tend(&mut self, dex: &Dex, care: Care, order: &[usize]) -> Vec<Dose> {
        let mut doses = Vec::new();
        for &patient in order.iter().filter(|_| care > 0) {
            while let Some(dose) = self.next_dose(dex, care, patient) {
                self.give(dex, dose);
                doses.push(dose);
            }
        }
        doses
    }

    pub(super) fn give(&mut self, dex: &Dex, Dose { item, patient, move_slot }: Dose) {
        BagEffect::of(item).into_iter().for_each(|effect| effect.give(dex, &mut self.party[patient], move_slot));
        for entry in self.bag.iter_mut().filter(|entry| entry.0 == item && BagEffect::is_used_up(item)) {
            entry.1 -= 1;
        }
    }

    /// The item that the Bag has and that has the least `price`. One with none would not help.
    fn cheapest(&self, price: impl Fn(BagEffect) -> Option<u32>) -> Option<Item> {
        let priced = |&(item, left): &(Item, u8)| Some((item, !price(BagEffect::of(item).filter(|_| left > 0)?)?));
        first_best(self.bag.iter().filter_map(priced))
    }

    /// It revives, then cures, then restores HP and then PP, each with the least that will do.
    fn next_dose(&self, dex: &Dex, care: Care, patient: usize) -> Option<Dose> {
        const DEAREST: u32 = 1 << 16;
        let pokemon = &self.party[patient];
        let dose = |move_slot| move |item| Dose { item, patient, move_slot };
        if pokemon.hp == 0 {
            let price =
                |effect| if let BagEffect::Revive(divisor) = effect { Some(u32::from(2 / divisor)) } else { None };
            return self.cheapest(price).map(dose(0));
        }
        let cure = |effect: BagEffect| {
            effect.cures(pokemon.status).then_some(match effect {
                BagEffect::Cure(cure) => cure.bits().count_ones(),
                BagEffect::Wake => 0,
                _ => DEAREST,
            })
        };
        let (hp, full) = (u32::from(pokemon.hp), u32::from(pokemon.stats[0]));
        // What is wasted counts as much as what is still lacking, up to a full bar.
        let heal = |effect| match effect {
            _ if 100 * hp >= care * full => None,
            BagEffect::Heal(amount) => Some(u32::from(amount).min(2 * full).abs_diff(full - hp)),
            BagEffect::FullRestore => Some(DEAREST),
            _ => None,
        };
        let refill = |effect| match effect {
            BagEffect::Ether(amount) => Some(amount.into()),
            BagEffect::Elixir(amount) => Some(DEAREST + u32::from(amount)),
            _ => None,
        };
        let full_pp = pokemon.max_pp(dex);
        let is_low = |&slot: &usize| 300 * u32::from(pokemon.pp[slot]) < care * u32::from(full_pp[slot]);
        let medicine = self.cheapest(cure).or_else(|| self.cheapest(heal)).map(dose(0));
        medicine.or_else(|| (0..4).find(is_low).and_then(|slot| self.cheapest(refill).map(dose(slot))))
    }
}

#[cfg(test)]
mod tests {
    use lockon_dex::{Species, Status};

    use super::*;

    fn used(care: Care, bag: &[(Item, u8)], wear: impl FnOnce(&mut Pokemon)) -> (Vec<Item>, Company) {
        let mut company = Company {
            party: vec![Pokemon::new(Dex::firered(), Species::LAPRAS, 40)],
            bag: bag.into(),
            fainted: Slots::NONE,
        };
        wear(&mut company.party[0]);
        (company.tend(Dex::firered(), care, &[0]).iter().map(|dose| dose.item).collect(), company)
    }

    #[test]
    fn the_least_that_will_do_is_used() {
        let bag = [Item::FULL_RESTORE, Item::FULL_HEAL, Item::ANTIDOTE, Item::HYPER_POTION, Item::SUPER_POTION];
        let (items, company) =
            used(85, &bag.map(|item| (item, 1)), |it| (it.hp, it.status) = (it.hp - 45, Status::Toxic));
        assert_eq!(items, [Item::ANTIDOTE, Item::SUPER_POTION]);
        assert_eq!(company.party[0], Pokemon::new(Dex::firered(), Species::LAPRAS, 40));
    }

    #[test]
    fn it_revives_and_restores_pp_while_the_bag_lasts() {
        let bag = [(Item::POTION, 2), (Item::MAX_REVIVE, 1), (Item::REVIVE, 1), (Item::ETHER, 1)];
        let wear = |it: &mut Pokemon| (it.hp, it.pp) = (0, [0; 4]);
        assert_eq!(used(85, &bag, wear).0, [Item::REVIVE, Item::POTION, Item::POTION, Item::ETHER]);
        assert_eq!(used(0, &bag, wear).0, []);
    }
}
