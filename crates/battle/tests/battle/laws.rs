//! What holds in every battle, tried on random ones. `LOCKON_EFFORT=100` tries a hundred times as many.

use std::collections::{HashMap, HashSet};

use lockon_battle::{Battle, Choice, Event, Kind, Outcomes, Reaction, Setting, Setup, Side};
use lockon_chance::{Cartridge, Chance, Draw, Exact, Traced, Weight};
use lockon_dex::{Dex, Effect, Game, Move, Named};

use crate::random::Dice;

/// A battle is left after this many stops, since some cannot end.
const STOPS: usize = 60;
/// More draws than any turn needs.
const ENDLESS: u32 = 100_000;

/// Tries a law on each of so many seeds in FireRed and half as many in Emerald, and names the seed that breaks it.
pub fn for_seeds(count: u64, mut law: impl FnMut(&mut Dice)) {
    let effort = std::env::var("LOCKON_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let seeds = |game, count| (0..count * effort).map(move |seed| (game, seed));
    for (game, seed) in seeds(Game::FireRed, count).chain(seeds(Game::Emerald, count / 2)) {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| law(&mut Dice::of(game, seed))));
        assert!(outcome.is_ok(), "seed {seed} breaks this law in {game:?}");
    }
}

fn cartridge(dice: &mut Dice) -> Cartridge {
    Cartridge::new(dice.0.index(u32::MAX as usize) as u32)
}

/// Plays at random. `advance` is given each battle that has no open question.
fn play(setting: &Setting, dice: &mut Dice, advance: impl FnMut(&mut Battle, &mut Dice)) {
    play_for(STOPS, setting, dice, advance);
}

pub fn play_for(stops: usize, setting: &Setting, dice: &mut Dice, mut advance: impl FnMut(&mut Battle, &mut Dice)) {
    let mut battle = Battle::new(setting);
    for _ in 0..stops {
        dice.answer(setting, &mut battle);
        advance(&mut battle, dice);
        if battle.outcome().is_some() {
            return;
        }
    }
}

/// Plays under the cartridge's generator and then the sampler, and checks each state on the way.
fn play_soundly(setting: &Setting, dice: &mut Dice) {
    let mut generator = cartridge(dice);
    play(setting, dice, |battle, _| {
        let mut draws = 0;
        let report = |why: Draw, _| {
            draws += 1;
            assert!(draws < ENDLESS, "the turn never stops drawing for {why:?}");
        };
        battle.advance(setting, &mut Traced { cartridge: &mut generator, report }, &mut |_| {});
        assert_sound(setting, battle);
    });
    play(setting, dice, |battle, dice| {
        battle.sample(setting, &mut dice.0);
        assert_sound(setting, battle);
    });
}

fn assert_sound(setting: &Setting, battle: &Battle) {
    assert_eq!(Battle::from_bytes(battle.as_bytes()).as_ref(), Some(battle));
    for side in Side::BOTH {
        for slot in 0..setting.setup().party(side).len() {
            assert!(battle.party(side)[slot].hp <= battle.stats(setting, side, slot as u8)[0]);
        }
    }
    for slot in 0..setting.setup().player.len() as u8 {
        assert!(battle.exp(setting, Side::Player, slot) <= setting.most_exp(slot));
    }
    if battle.is_turn_start() {
        for spot in battle.present(setting) {
            assert!(battle.hp(spot) > 0, "a turn begins with a fainted Pokémon out");
            assert!(battle[spot].stages.iter().all(|stage| (-6..=6).contains(stage)));
        }
    }
    assert_eq!(battle.question().is_some(), !battle.choices(setting).is_empty());
}

#[test]
fn random_play_never_panics_or_hangs() {
    for_seeds(1500, |dice| play_soundly(&dice.setting(100), dice));
}

#[test]
fn nor_does_it_with_stats_of_1_and_999() {
    for_seeds(500, |dice| {
        let mut setup = dice.setup(dice.dex(), 100);
        dice.stretch_stats(&mut setup);
        play_soundly(&Setting::new(dice.dex(), setup).unwrap(), dice);
    });
}

#[test]
fn nor_under_any_rom_hack() {
    for_seeds(100, |dice| {
        let dex = dice.hack();
        for _ in 0..15 {
            let mut setup = dice.setup(&dex, 100);
            if dice.one_in(2) {
                dice.stretch_stats(&mut setup);
            }
            play_soundly(&Setting::new(&dex, setup).unwrap(), dice);
        }
    });
}

/// Low levels, with their few distinct damage rolls, and no Metronome keep the outcomes of a turn few.
pub fn small_setting(dice: &mut Dice) -> Setting<'static> {
    let mut setup = dice.setup(dice.dex(), 6);
    let has_metronome =
        |setup: &Setup| setup.player.iter().chain(&setup.foe).any(|one| one.moves.contains(&Move::METRONOME));
    while has_metronome(&setup) {
        setup = dice.setup(dice.dex(), 6);
    }
    Setting::new(dice.dex(), setup).unwrap()
}

#[test]
fn a_turns_chances_sum_to_exactly_one() {
    let mut outcomes = Outcomes::<Exact>::default();
    for_seeds(24, |dice| {
        let setting = small_setting(dice);
        // Four Pokémon, two of them with Emerald's choice of targets, make fractions too long to keep up for many turns.
        let is_wide = setting.setup().doubles && setting.dex().game().is_hoenn();
        play_for(if is_wide { 1 } else { 8 }, &setting, dice, |battle, dice| {
            let all = outcomes.of_any(&setting, [(&*battle, Exact::one())]);
            let mut sum = Exact::zero();
            all.iter().for_each(|outcome| sum.add(&outcome.1));
            assert_eq!(sum, Exact::one());
            assert_eq!(all.iter().map(|outcome| outcome.0).collect::<HashSet<_>>().len(), all.len());
            // Picking among outcomes, and not by their chances, leads to the rare ones.
            *battle = all[dice.0.index(all.len())].0;
        });
    });
}

/// The fields in which two states differ.
pub fn differences(one: &Battle, other: &Battle) -> Vec<String> {
    let (one, other) = (format!("{one:?}"), format!("{other:?}"));
    let pairs = one.split(", ").zip(other.split(", "));
    pairs.filter(|(one, other)| one != other).map(|(one, other)| format!("{one} / {other}")).collect()
}

/// Pearson's test of drawn turns against enumerated ones, summed over many turns.
#[derive(Default)]
struct Fit {
    squares: f64,
    freedom: f64,
}

impl Fit {
    /// Draws a turn this often. Each must be among those enumerated.
    fn add(&mut self, setting: &Setting, battle: &Battle, samples: u32, mut draw: impl FnMut(&mut Battle)) {
        let (mut places, mut cells) = (HashMap::new(), vec![(0.0, 0.0)]);
        for (outcome, chance) in Outcomes::default().of(setting, battle) {
            // Rare outcomes share a cell until it is due often enough for the test.
            if cells[cells.len() - 1].0 >= 20.0 {
                cells.push((0.0, 0.0));
            }
            let place = *places.entry(outcome.as_seen(setting)).or_insert(cells.len() - 1);
            cells[place].0 += chance * f64::from(samples);
        }
        for _ in 0..samples {
            let mut next = *battle;
            draw(&mut next);
            next.forget_unread(setting);
            let next = next.as_seen(setting);
            let Some(&place) = places.get(&next) else {
                let nearest = places.keys().map(|outcome| differences(outcome, &next)).min_by_key(Vec::len);
                panic!("a drawn turn is not among those enumerated; the nearest differs in {:#?}", nearest.unwrap());
            };
            cells[place].1 += 1.0;
        }
        cells.retain(|cell| cell.0 >= 20.0);
        self.squares += cells.iter().map(|(due, drawn)| (drawn - due) * (drawn - due) / due).sum::<f64>();
        self.freedom += cells.len() as f64 - 1.0;
    }

    fn is_good(&self) -> bool {
        self.squares < self.freedom + 4.0 * (2.0 * self.freedom).sqrt() + 10.0
    }
}

#[test]
fn the_three_drivers_agree_on_every_turn() {
    for_seeds(30, |dice| {
        let (setting, mut fit) = (small_setting(dice), Fit::default());
        play_for(5, &setting, dice, |battle, dice| {
            fit.add(&setting, battle, 1000, |next| next.sample(&setting, &mut dice.0));
            fit.add(&setting, battle, 1000, |next| next.replay(&setting, &mut cartridge(dice)));
            battle.sample(&setting, &mut dice.0);
        });
        assert!(fit.is_good(), "{} for {} degrees of freedom", fit.squares, fit.freedom);
    });
}

#[test]
fn they_agree_closely_enough_to_tell_11_percent_from_12() {
    let setup = crate::harness::setup(Kind::Wild, "abra 2 ember stats=1", "chansey 50 splash");
    let (setting, mut dex) = (Setting::new(Dex::firered(), setup.clone()).unwrap(), Dex::firered().clone());
    dex[Move::EMBER].effect_chance += 1;
    let skewed = Setting::new(&dex, setup).unwrap();
    let (mut battle, mut dice) = (Battle::new(&setting), Dice::new(0));
    battle.sample(&setting, &mut dice.0);
    battle.choose(&setting, Choice::Move { slot: 0, aim: None }).unwrap();
    let fits = |draw: &mut dyn FnMut(&mut Battle)| {
        let mut fit = Fit::default();
        fit.add(&setting, &battle, 100_000, draw);
        fit.is_good()
    };
    assert!(fits(&mut |next| next.sample(&setting, &mut dice.0)));
    assert!(fits(&mut |next| next.replay(&setting, &mut cartridge(&mut dice))));
    assert!(!fits(&mut |next| next.sample(&skewed, &mut dice.0)));
}

#[test]
fn a_turn_never_allocates() {
    for_seeds(300, |dice| {
        let (setting, mut generator) = (dice.setting(100), cartridge(dice));
        let counted = allocation_counter::measure(|| {
            play(&setting, dice, |battle, dice| battle.sample(&setting, &mut dice.0));
            play(&setting, dice, |battle, _| battle.replay(&setting, &mut generator));
        });
        assert_eq!(counted.count_total, 0);
    });
}

/// The game's generator, once for each purpose. The AI makes draws that cannot sway it, and a battle that has
/// forgotten why need not make them; this way they shift no others.
struct ByPurpose {
    start: Cartridge,
    generators: HashMap<Draw, Cartridge>,
}

impl ByPurpose {
    fn generator(&mut self, why: Draw) -> &mut Cartridge {
        let salt = why.0.bytes().fold(0_u32, |salt, byte| salt.wrapping_mul(0x0100_0193) ^ u32::from(byte));
        self.generators.entry(why).or_insert(Cartridge::new(self.start.state() ^ salt))
    }
}

impl Chance for ByPurpose {
    const IN_GAME_ORDER: bool = true;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        self.generator(why).roll(why, modulus)
    }

    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize {
        self.generator(why).weighted(why, weights)
    }
}

#[test]
fn forgetting_what_is_unread_never_changes_a_replay() {
    for_seeds(1000, |dice| {
        let setting = dice.setting(100);
        let mut twins = [Battle::new(&setting); 2];
        for _ in 0..STOPS {
            while twins[0].question().is_some() {
                assert_eq!(twins[0].choices(&setting), twins[1].choices(&setting));
                let choice = dice.choice(&setting, &twins[0]);
                twins.iter_mut().for_each(|twin| twin.choose_unchecked(&setting, choice));
            }
            let (before, start) = (twins, cartridge(dice));
            let [mindful, forgetful] = twins.each_mut().map(|battle| {
                let (mut chance, mut events) = (ByPurpose { start, generators: HashMap::new() }, Vec::new());
                battle.advance(&setting, &mut chance, &mut |event| events.push(event));
                events
            });
            let forgotten = || differences(&before[0], &before[1]);
            assert_eq!(mindful, forgetful, "one of these was needed: {:#?}", forgotten());
            twins[1].forget_unread(&setting);
        }
    });
}

#[test]
fn the_listed_choices_are_the_legal_ones() {
    let aims = [None, Some(lockon_battle::Aim::Left), Some(lockon_battle::Aim::Right), Some(lockon_battle::Aim::Ally)];
    let moves = (0..5).flat_map(|slot| aims.map(|aim| Choice::Move { slot, aim }));
    let others = [
        Choice::Struggle,
        Choice::Stay,
        Choice::Bait,
        Choice::Rock,
        Choice::GoNear,
        Choice::Pokeblock(Reaction::Ignored),
    ];
    let conceivable: Vec<Choice> = moves.chain((0..7).map(Choice::Switch)).chain(others).collect();
    for_seeds(300, |dice| {
        let setting = dice.setting(100);
        let mut battle = Battle::new(&setting);
        for _ in 0..STOPS {
            let listed = battle.choices(&setting);
            for &choice in listed.iter().chain(&conceivable) {
                assert_eq!(battle.check(&setting, choice).is_ok(), listed.contains(&choice), "{choice:?}");
                assert_eq!(Choice::parse(setting.dex(), &choice.text(setting.dex())), Ok(choice));
            }
            let picked = listed.get(dice.0.clone().index(listed.len())).copied();
            assert_eq!(battle.random_choice(&setting, &mut dice.0), picked);
            match battle.question() {
                Some(_) => battle.choose_unchecked(&setting, dice.choice(&setting, &battle)),
                None => battle.sample(&setting, &mut dice.0),
            }
        }
    });
}

/// Without this, the laws above could hold for want of trying.
#[test]
fn random_play_reaches_every_effect() {
    let dex = Dex::firered();
    let mut effects: HashSet<Effect> = Move::all(dex).map(|known| dex[known].effect).collect();
    for_seeds(500, |dice| {
        let setting = dice.setting(100);
        play(&setting, dice, |battle, dice| {
            battle.sample_aloud(&setting, &mut dice.0, &mut |event| {
                if let Event::Used { used, .. } = event {
                    effects.remove(&dex[used].effect);
                }
            });
        });
    });
    assert!(effects.is_empty(), "{effects:?}");
}
