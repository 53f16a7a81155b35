//! The foe's AI: named rules, and the agreement of its summed odds with the game's own draws.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Choice, FoeAction, Kind, Setting, Setup, Spot};
use lockon_chance::{Cartridge, Exact, Sampler, Weight};
use lockon_dex::{Ability, Ai, Dex, Game, Item, Move, Named, Pokemon, Species, Status};

fn pokemon(species: Species, level: u8, known: &[Move]) -> Pokemon {
    let dex = Dex::firered();
    let moves = std::array::from_fn(|slot| known.get(slot).copied().unwrap_or_default());
    Pokemon { moves, ..Pokemon::new(dex, species, level) }.refreshed(dex)
}

fn idle(species: Species) -> Pokemon {
    pokemon(species, 30, &[Move::SPLASH])
}

fn duel(ai: Ai, player: Pokemon, foe: Pokemon) -> Setup {
    Setup { ai, ..Setup::new(vec![player], vec![foe]) }
}

/// A battle at the start of a turn.
struct Scene {
    setting: Setting<'static>,
    battle: Battle,
}

impl Scene {
    fn new(setup: Setup) -> Self {
        Self::of(Game::FireRed, setup)
    }

    fn of(game: Game, setup: Setup) -> Self {
        let setting = Setting::new(Dex::of(game), setup).unwrap();
        let mut battle = Battle::new(&setting);
        battle.sample(&setting, &mut Sampler::new(0));
        Self { setting, battle }
    }

    fn after(mut self, choice: Choice) -> Self {
        self.battle.choose(&self.setting, choice).unwrap();
        self.battle.sample(&self.setting, &mut Sampler::new(0));
        self
    }

    /// Such as `tackle 1/2, switch 2 1/2`.
    fn odds(&self) -> String {
        let dex = self.setting.dex();
        let name = |action| match action {
            FoeAction::Move { slot, .. } => dex[self.battle[Spot::FoeLeft].move_in(slot)].id.to_string(),
            FoeAction::Switch(slot) => format!("switch {}", slot + 1),
            FoeAction::Item(item) => dex[item].id.to_string(),
            other => format!("{other:?}").to_lowercase(),
        };
        let odds = self.battle.foe_actions::<Exact>(&self.setting, Spot::FoeLeft);
        odds.iter().map(|(action, chance)| format!("{} {chance}", name(*action))).collect::<Vec<_>>().join(", ")
    }
}

fn odds(setup: Setup) -> String {
    Scene::new(setup).odds()
}

const FIRST_MOVE: Choice = Choice::Move { slot: 0, aim: None };

#[test]
fn a_tie_favours_the_first_of_the_best_unless_it_is_in_the_first_slot() {
    let against_ghost = |moves| odds(duel(Ai::BAD_MOVE, idle(Species::MISDREAVUS), pokemon(Species::MEW, 30, moves)));
    assert_eq!(against_ghost(&[Move::EMBER, Move::BITE, Move::TACKLE]), "ember 1/2, bite 1/2");
    assert_eq!(against_ghost(&[Move::TACKLE, Move::EMBER, Move::BITE]), "ember 43691/65536, bite 21845/65536");
}

#[test]
fn a_quick_knock_out_beats_a_stronger_one() {
    let foe = pokemon(Species::RATICATE, 30, &[Move::HYPER_FANG, Move::QUICK_ATTACK]);
    assert_eq!(odds(duel(Ai::TRY_TO_FAINT, idle(Species::PIKACHU), foe.clone())), "hyper-fang 1");
    assert_eq!(odds(duel(Ai::TRY_TO_FAINT, Pokemon { hp: 5, ..idle(Species::PIKACHU) }, foe)), "quick-attack 1");
}

#[test]
fn an_unknown_ability_is_guessed_by_a_coin() {
    let foe = pokemon(Species::MEW, 30, &[Move::WATER_GUN, Move::TACKLE]);
    let lapras = Pokemon { ability: Ability::ShellArmor, ..idle(Species::LAPRAS) };
    assert_eq!(odds(duel(Ai::BAD_MOVE, lapras, foe)), "water-gun 1/4, tackle 3/4");
}

#[test]
fn a_shown_ability_is_believed_of_the_whole_team() {
    let foe = pokemon(Species::MEW, 5, &[Move::MUD_SLAP, Move::SPLASH]);
    assert_eq!(odds(duel(Ai::BAD_MOVE, idle(Species::GENGAR), foe.clone())), "splash 1");
    let setup =
        Setup { ai: Ai::BAD_MOVE, ..Setup::new(vec![idle(Species::GYARADOS), idle(Species::GENGAR)], vec![foe]) };
    assert_eq!(Scene::new(setup).after(Choice::Switch(1)).odds(), "mud-slap 1/2, splash 1/2");
}

#[test]
fn paralysis_is_prized_only_by_the_slower_side() {
    let foe = pokemon(Species::MAGNEMITE, 30, &[Move::THUNDER_WAVE, Move::TACKLE]);
    assert_eq!(odds(duel(Ai::VIABILITY, idle(Species::SLOWPOKE), foe.clone())), "thunder-wave 1/2, tackle 1/2");
    assert_eq!(odds(duel(Ai::VIABILITY, idle(Species::JOLTEON), foe)), "thunder-wave 123/128, tackle 5/128");
}

#[test]
fn a_faster_foe_does_not_recover() {
    let foe = Pokemon { hp: 5, ..pokemon(Species::STARMIE, 30, &[Move::RECOVER, Move::TACKLE]) };
    assert_eq!(odds(duel(Ai::VIABILITY, idle(Species::SLOWPOKE), foe)), "tackle 1");
}

#[test]
fn stench_is_mistaken_for_rain() {
    let foe = pokemon(Species::MEW, 30, &[Move::RAIN_DANCE, Move::TACKLE]);
    assert_eq!(odds(duel(Ai::BAD_MOVE, idle(Species::PIKACHU), foe.clone())), "rain-dance 1/2, tackle 1/2");
    assert_eq!(odds(duel(Ai::BAD_MOVE, idle(Species::MUK), foe)), "rain-dance 1/4, tackle 3/4");
}

#[test]
fn a_potion_waits_until_none_of_it_would_be_wasted() {
    let missing = |hp| {
        let foe = idle(Species::SNORLAX);
        let setup = duel(Ai::empty(), idle(Species::PIKACHU), Pokemon { hp: foe.hp - hp, ..foe });
        odds(Setup { foe_items: vec![Item::SUPER_POTION], ..setup })
    };
    assert_eq!([missing(50), missing(51)], ["splash 1", "super-potion 1"]);
}

#[test]
fn later_items_are_saved_for_the_last_pokemon() {
    let with_party = |size| {
        let foe = vec![Pokemon { status: Status::Paralysis, ..idle(Species::SNORLAX) }; size];
        odds(Setup { foe_items: vec![Item::POTION, Item::FULL_HEAL], ..Setup::new(vec![idle(Species::PIKACHU)], foe) })
    };
    assert_eq!([with_party(3), with_party(2)], ["splash 1", "full-heal 1"]);
}

#[test]
fn a_trainer_switches_to_absorb_a_move_that_landed_after_its_own() {
    let after_water_gun = |species| {
        let foe = vec![idle(Species::PERSIAN), idle(Species::VAPOREON)];
        Scene::new(Setup::new(vec![pokemon(species, 30, &[Move::WATER_GUN])], foe)).after(FIRST_MOVE).odds()
    };
    assert_eq!(after_water_gun(Species::SLOWPOKE), "splash 1/2, switch 2 1/2");
    assert_eq!(after_water_gun(Species::ELECTRODE), "splash 1");
}

#[test]
fn the_next_pokemon_is_the_armed_one_that_is_hurt_most() {
    let armed = |species| pokemon(species, 30, &[Move::THUNDERBOLT]);
    let foe = vec![idle(Species::PERSIAN), idle(Species::ONIX), armed(Species::TANGELA), armed(Species::GROWLITHE)];
    let Scene { setting, battle } = Scene::new(Setup::new(vec![idle(Species::SQUIRTLE)], foe));
    assert_eq!(battle.foe_replacements(&setting, Spot::FoeLeft, Move::SURF), [(3, 1.0)]);
}

#[test]
fn wild_foes_use_no_scores() {
    let setup = duel(Ai::empty(), idle(Species::GASTLY), pokemon(Species::MEWTWO, 70, &[Move::SWIFT, Move::PSYCHIC]));
    assert_eq!(odds(Setup { kind: Kind::Legendary, ..setup.clone() }), "swift 1/2, psychic 1/2");
    assert_eq!(odds(Setup { kind: Kind::Roamer, ..setup.clone() }), "run 1");
    let trapped = Setup { kind: Kind::Roamer, player: vec![idle(Species::WOBBUFFET)], ..setup };
    assert_eq!(odds(trapped), "swift 1/2, psychic 1/2");
}

/// A trainer battle in which the foe's lead knows the move of this number, a few turns in.
fn random_scene(game: Game, number: u16, random: &mut Sampler) -> Option<Scene> {
    let dex = Dex::firered();
    let species: Vec<Species> = Species::all(dex).collect();
    let member = |random: &mut Sampler| {
        let moves = [(); 4].map(|()| Move::from_number(1 + random.index(354) as u16).unwrap());
        let whole = pokemon(species[random.index(species.len())], 30, &moves);
        let item = [Item::NONE, Item::NONE, Item::QUICK_CLAW, Item::LEFTOVERS][random.index(4)];
        Pokemon { hp: whole.hp.min(1 + random.index(150) as u16), item, ..whole }
    };
    let [player, mut foe] = [(); 2].map(|()| vec![member(random), member(random), member(random)]);
    foe[0].moves[random.index(4)] = Move::from_number(number)?;
    let (ai, doubles) = (if random.index(4) == 0 { Ai::BAD_MOVE } else { Ai::LEADER }, random.index(4) == 0);
    let ai = if game.is_hoenn() && random.index(3) == 0 { ai | Ai::SETUP_FIRST_TURN | Ai::RISKY } else { ai };
    let Scene { setting, mut battle } = Scene::of(game, Setup { ai, doubles, ..Setup::new(player, foe) });
    for _ in 0..random.index(4) {
        play_turn(&setting, &mut battle, random);
    }
    battle.is_turn_start().then_some(Scene { setting, battle })
}

fn each_move_in_each_game() -> impl Iterator<Item = (Game, u16)> + Clone {
    [Game::FireRed, Game::Emerald].into_iter().flat_map(|game| (1..=354).map(move |number| (game, number)))
}

fn play_turn(setting: &Setting, battle: &mut Battle, random: &mut Sampler) {
    while battle.outcome().is_none() {
        let choices = battle.choices(setting);
        if choices.is_empty() {
            battle.sample(setting, random);
            if battle.is_turn_start() {
                return;
            }
        } else {
            battle.choose(setting, choices[random.index(choices.len())]).unwrap();
        }
    }
}

#[test]
fn summed_odds_agree_with_the_cartridges_draws_for_every_move() {
    const RUNS: u32 = 1500;
    let mut random = Sampler::new(1);
    for (game, number) in each_move_in_each_game() {
        let Some(Scene { setting, battle }) = random_scene(game, number, &mut random) else { continue };
        for spot in [Spot::FoeLeft, Spot::FoeRight] {
            let odds = battle.foe_actions::<Exact>(&setting, spot);
            if odds.is_empty() {
                continue;
            }
            let mut total = Exact::zero();
            odds.iter().for_each(|entry| total.add(&entry.1));
            assert_eq!(total, Exact::one());

            let mut counts = BTreeMap::new();
            for _ in 0..RUNS {
                let mut cartridge = Cartridge::new(random.index(u32::MAX as usize) as u32);
                *counts.entry(battle.foe_action(&setting, spot, &mut cartridge).unwrap()).or_insert(0.0) += 1.0;
            }
            for (action, chance) in odds.iter().map(|(action, chance)| (action, chance.to_f64())) {
                let (seen, expected) = (counts.remove(action).unwrap_or(0.0), chance * f64::from(RUNS));
                let margin = 4.5 * (expected * (1.0 - chance)).sqrt() + 2.0;
                assert!(
                    (seen - expected).abs() <= margin,
                    "{game:?}, move {number}: {action:?} {seen} times, not {expected}"
                );
            }
            assert!(counts.is_empty(), "{game:?}, move {number}: {counts:?} should be impossible");
        }
    }
}

#[test]
fn forgetting_leaves_the_foes_odds_as_they_are() {
    let mut random = Sampler::new(2);
    for (game, number) in each_move_in_each_game().cycle().take(3000) {
        let Some(Scene { setting, battle }) = random_scene(game, number, &mut random) else { continue };
        let mut forgetful = battle;
        forgetful.forget_unread(&setting);
        let [kept, forgotten] = [battle, forgetful].map(|battle| battle.foe_actions::<Exact>(&setting, Spot::FoeLeft));
        assert_eq!(kept, forgotten, "{game:?}, move {number}");
    }
}

#[test]
fn what_no_foe_reads_is_forgotten() {
    let ends_alike = |foe_moves| {
        let player = pokemon(Species::SNORLAX, 30, &[Move::SPLASH, Move::TELEPORT]);
        let setup = duel(Ai::LEADER, player, Pokemon { pp: [5, 0, 0, 0], ..pokemon(Species::MEW, 30, foe_moves) });
        let [one, other] = [[0, 1], [1, 0]].map(|slots| {
            let choose = |scene: Scene, slot| scene.after(Choice::Move { slot, aim: None });
            let Scene { setting, mut battle } = slots.into_iter().fold(Scene::new(setup.clone()), choose);
            battle.forget_unread(&setting);
            battle
        });
        one == other
    };
    assert!(ends_alike(&[Move::SPLASH, Move::HARDEN]));
    assert!(!ends_alike(&[Move::SPLASH, Move::PROTECT]));
}

#[test]
fn a_transformed_pokemon_is_judged_by_its_gender_value() {
    let is_courted = |gender_value| {
        let mut setup = crate::harness::setup(Kind::Trainer, "ditto 30 transform", "abra 5 splash attract");
        (setup.ai, setup.player[0].gender_value) = (Ai::BAD_MOVE, gender_value);
        let mut fight = crate::harness::Fight::of(setup);
        fight.play("move 1");
        fight.foe_actions::<f64>(&fight.setting, Spot::FoeLeft).len() == 2
    };
    // An Abra is female below 63, and this foe is male.
    assert_eq!([Some(62), Some(63), None].map(is_courted), [true, false, false]);
}
