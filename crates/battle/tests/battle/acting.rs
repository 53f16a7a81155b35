//! Every ability and held item acts in some random battle, and acts alike with and without the mask of triggers.

use std::collections::HashSet;

use lockon_battle::{Event, Setting, Setup, Shortcut};
use lockon_dex::{Ability, Dex, Held, Item, Keyword, Named, Pokemon, Species};
use strum::VariantArray;

use crate::laws::play_for;
use crate::random::Dice;

/// Those that an ability or item works for alone.
const CHOSEN: [Species; 8] = {
    use Species as S;
    [S::CASTFORM, S::CHANSEY, S::CLAMPERL, S::DITTO, S::FARFETCHD, S::LATIAS, S::MAROWAK, S::PIKACHU]
};

fn course(setup: &Setup, seed: u64, forgone: Shortcut) -> Vec<Event> {
    let (setting, mut events) = (Setting::new(Dex::firered(), setup.clone()).unwrap().without(forgone), Vec::new());
    play_for(20, &setting, &mut Dice::new(seed), |battle, dice| {
        battle.sample_aloud(&setting, &mut dice.0, &mut |event| events.push(event));
    });
    // To be stolen or knocked off is not to act.
    events.retain(|event| !matches!(event, Event::ItemChanged { .. }));
    events
}

/// The gifts that change the course of no battle when the player's Pokémon have them in place of a `blank` one.
fn idle<T: Copy>(mut gifts: Vec<T>, blank: T, give: impl Fn(&mut Pokemon, T)) -> Vec<T> {
    for seed in 0..1000 {
        let mut setup = Dice::new(seed).setup(Dex::firered(), 100);
        for pokemon in &mut setup.player {
            give(pokemon, blank);
            if seed % 2 == 0 {
                (pokemon.species, pokemon.exp) = (CHOSEN[seed as usize / 2 % CHOSEN.len()], 0);
            }
        }
        // In FireRed it takes its chance from whatever the player holds.
        let is_rock = |pokemon: &&mut Pokemon| Dex::firered()[pokemon.item].id == "kings-rock";
        setup.foe.iter_mut().filter(is_rock).for_each(|pokemon| pokemon.item = Item::NONE);
        let plain = course(&setup, seed, Shortcut::TRIGGERS);
        gifts.retain(|&gift| {
            let mut setup = setup.clone();
            setup.player.iter_mut().for_each(|pokemon| give(pokemon, gift));
            let gifted = course(&setup, seed, Shortcut::TRIGGERS);
            let acts = gifted != plain;
            assert!(
                !acts || course(&setup, seed, Shortcut::empty()) == gifted,
                "{:?} lacks a trigger",
                setup.player[0]
            );
            !acts
        });
    }
    gifts
}

#[test]
fn every_ability_acts_but_those_for_the_field() {
    let idle = idle(Ability::VARIANTS[1..].to_vec(), Ability::Illuminate, |pokemon, ability| pokemon.ability = ability);
    let mut idle: Vec<_> = idle.into_iter().map(Keyword::id).collect();
    idle.sort_unstable();
    assert_eq!(idle, ["illuminate", "pickup", "stench"]);
}

#[test]
fn every_held_item_acts_but_those_for_the_field() {
    let (dex, mut effects) = (Dex::firered(), HashSet::from([Held::None]));
    let items = Item::all(dex).filter(|&item| effects.insert(dex[item].held)).collect();
    let mut idle: Vec<_> = idle(items, Item::EVERSTONE, |pokemon, item| pokemon.item = item)
        .into_iter()
        .map(|item| dex[item].id)
        .collect();
    idle.sort_unstable();
    assert_eq!(idle, ["amulet-coin", "cleanse-tag", "dragon-scale", "everstone", "soothe-bell", "up-grade"]);
}
