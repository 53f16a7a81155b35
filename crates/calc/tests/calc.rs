//! The calculators against the long way, and against playouts.

use lockon_chance::{Budget, Chance, Draw, Meter, Sampler};
use lockon_dex::{Ability, Dex, Effect, Game, Item, Move, Named, Pokemon, Species, Status};
use strum::VariantArray;

use lockon_battle::{
    Battle, Kind, Outcome, Outcomes, Reaction, Setting, Setup, Shapes, Shortcut, Side, Slots, Weather,
};
use lockon_calc::*;

fn pick<T: Copy>(from: &[T], chance: &mut Sampler) -> T {
    from[chance.roll(Draw("test"), from.len() as u32) as usize]
}

fn anyone(dex: &Dex, chance: &mut Sampler) -> Pokemon {
    let species = pick(&Species::all(dex).collect::<Vec<_>>(), chance);
    let item = pick(&Item::all(dex).collect::<Vec<_>>(), chance);
    let (ability, status) = (pick(Ability::VARIANTS, chance), pick(Status::VARIANTS, chance));
    Pokemon { ability, item, status, ..Pokemon::new(dex, species, pick(&[2, 20, 55, 100], chance)) }
}

#[test]
fn the_quick_range_is_that_of_running_the_effect() {
    let (dex, mut chance) = (Dex::firered(), Sampler::new(1));
    for _ in 0..300 {
        let doubles = pick(&[false, false, true], &mut chance);
        let mut party =
            || [anyone(dex, &mut chance)].into_iter().chain(doubles.then(|| Duel::bystander(dex))).collect();
        let setup = Setup { doubles, ..Setup::new(party(), party()) };
        let setting = Setting::new(dex, Setup { weather: pick(Weather::VARIANTS, &mut chance), ..setup }).unwrap();
        let stances = [(); 2].map(|()| Stance {
            stages: [(); 7].map(|()| pick(&[-6, -1, 0, 0, 2], &mut chance)),
            reflect: pick(&[false, true], &mut chance),
            edges: vec![pick(Edge::VARIANTS, &mut chance)],
            ..Stance::default()
        });
        let duel = Duel::new(&setting, pick(&Side::BOTH, &mut chance), stances.each_ref(), &[]);
        for used in Move::all(dex) {
            assert_eq!(duel.range(used), duel.damage(used).range(false), "{} in {:?}", dex[used].id, setting.setup());
        }
    }
}

#[test]
fn the_rolls_of_every_attack_bound_the_turn_that_is_played() {
    let dex = Dex::firered();
    let target = Pokemon { stats: [999, 50, 150, 50, 150, 50], hp: 999, ..Pokemon::new(dex, Species::SNORLAX, 40) };
    let target = Pokemon { ability: Ability::Immunity, ..target };
    let setting = Setting::new(dex, Setup::new(vec![Pokemon::new(dex, Species::MEW, 50)], vec![target])).unwrap();
    let duel = Duel::new(&setting, Side::Player, [&Stance::default(); 2], &[]);
    for used in Move::all(dex).filter(|&used| dex[used].power > 0) {
        let (damage, mut volley) = (duel.damage(used), Volley::new(duel));
        volley.fire(used, &mut Meter::new(Budget::UNLIMITED));
        let left = volley.hp_left();
        assert!((left.iter().map(|entry| entry.1).sum::<f64>() - 1.0).abs() < 1e-9);
        let losses: Vec<u32> = left.iter().map(|entry| u32::from(999 - entry.0)).collect();
        // A burn or a binding move takes more at the end of the turn.
        let lingers = matches!(
            dex[used].effect,
            Effect::BurnHit | Effect::BlazeKick | Effect::ThawHit | Effect::TriAttack | Effect::Trap
        );
        assert!(lingers || losses[0] == damage.range(true)[1], "the most of {}", dex[used].id);
        assert!(lingers || losses.contains(&damage.range(false)[0]), "the least of {}", dex[used].id);
    }
}

#[test]
fn sampled_safari_battles_score_what_the_plan_promises() {
    const BATTLES: u32 = 40_000;
    let dex = Dex::firered();
    let parties = Setup::new(vec![Duel::bystander(dex)], vec![Pokemon::new(dex, Species::CHANSEY, 25)]);
    let setting = Setting::new(dex, Setup { kind: Kind::Safari, safari_balls: 12, ..parties }).unwrap();
    let (plan, mut chance, mut caught) = (SafariPlan::best(&setting, Pokeblocks::default()), Sampler::new(2), 0);
    for _ in 0..BATTLES {
        let (mut battle, mut tosses) = (Battle::new(&setting), [].iter());
        battle.sample(&setting, &mut chance);
        while battle.outcome().is_none() {
            let now = battle.safari();
            if (now.angry, now.eating) == (0, 0) {
                let is_for_now = |line: &&Line| (line.balls, line.catch_factor) == (now.balls, now.catch_factor);
                tosses = plan.lines.iter().find(is_for_now).unwrap().tosses.iter();
            }
            battle.choose(&setting, tosses.next().unwrap().choice(Reaction::Curious)).unwrap();
            battle.sample(&setting, &mut chance);
        }
        caught += u32::from(battle.outcome() == Some(Outcome::Caught));
    }
    // The standard error is 0.002.
    assert!((f64::from(caught) / f64::from(BATTLES) - plan.lines[0].chance).abs() < 0.007);
    assert!(plan.balls_only < plan.lines[0].chance && plan.lines[0].chance < plan.ceiling);
}

#[test]
fn emeralds_safari_plan_scores_what_it_promises() {
    const BATTLES: u32 = 10_000;
    let dex = Dex::of(Game::Emerald);
    let parties = Setup::new(vec![Duel::bystander(dex)], vec![Pokemon::new(dex, dex.find("heracross").unwrap(), 27)]);
    let setting = Setting::new(dex, Setup { kind: Kind::Safari, safari_balls: 12, ..parties }).unwrap();
    let plan = SafariPlan::best(&setting, Pokeblocks { count: 3, reaction: None });
    let (mut chance, mut caught) = (Sampler::new(2), 0);
    for nature in (0..25).cycle().take(BATTLES as usize) {
        let reaction = [Reaction::Enthralled, Reaction::Ignored].get(nature / 4).copied().unwrap_or(Reaction::Curious);
        let lines = plan.lines.iter().filter(|line| line.reaction.is_none_or(|shown| shown == reaction));
        let (mut battle, mut tosses) = (Battle::new(&setting), lines.flat_map(|line| &line.tosses));
        battle.sample(&setting, &mut chance);
        while battle.outcome().is_none() {
            battle.choose(&setting, tosses.next().unwrap().choice(reaction)).unwrap();
            battle.sample(&setting, &mut chance);
        }
        caught += u32::from(battle.outcome() == Some(Outcome::Caught));
    }
    // The standard error is 0.005.
    assert!((f64::from(caught) / f64::from(BATTLES) - plan.lines[0].chance).abs() < 0.015);
    assert!(plan.balls_only < plan.lines[0].chance && plan.lines[0].chance <= plan.ceiling);
}

#[test]
fn sampled_turns_agree_with_an_exchange() {
    const TURNS: u32 = 40_000;
    let dex = Dex::firered();
    let pikachu = Pokemon { item: Item::QUICK_CLAW, ..Pokemon::new(dex, Species::PIKACHU, 19) };
    let setup = Setup::against(dex, vec![pikachu], dex.find_trainer("misty", None).unwrap());
    let (setting, mut outcomes) = (Setting::new(dex, setup).unwrap(), Outcomes::default());
    let pairing = Pairing::openings(&setting, [0, 1], Slots::only(0), &mut outcomes)[0].0;
    let mut chance = Sampler::new(3);
    for choice in pairing.moves() {
        let faints = (0..TURNS).filter(|_| {
            let mut battle = *pairing.battle();
            battle.choose(&setting, choice).unwrap();
            battle.sample(&setting, &mut chance);
            battle.able(Side::Player).is_empty()
        });
        let exact = pairing
            .play(Play::Exchange(Some(choice)), &mut Meter::new(Budget::UNLIMITED), &mut Shapes::default())
            .player;
        assert!(exact > 0.01 && (faints.count() as f64 / f64::from(TURNS) - exact).abs() < 0.007, "{choice:?}");
    }
}

#[test]
fn a_turn_past_its_budget_is_sampled_within_its_margin_and_without_bias() {
    const RUNS: u32 = 200;
    let dex = Dex::firered();
    let with = |species, used, hp| {
        let moves = [used, Move::NONE, Move::NONE, Move::NONE];
        vec![Pokemon { hp, ..Pokemon { moves, ..Pokemon::new(dex, species, 20) }.refreshed(dex) }]
    };
    let setup =
        Setup::new(with(Species::FEAROW, Move::FURY_ATTACK, 15), with(Species::CLEFAIRY, Move::DOUBLE_SLAP, 30));
    let setting = Setting::new(dex, setup).unwrap();
    let pairing = Pairing::openings(&setting, [0, 0], Slots::NONE, &mut Outcomes::default())[0].0;
    let faint = |budget, seed: u32| {
        let (mut meter, mut shapes) = (Meter::new(budget), Shapes::seeded(seed.into()));
        (pairing.play(Play::Exchange(pairing.moves().next()), &mut meter, &mut shapes).player, meter)
    };
    let (exact, whole) = faint(Budget::UNLIMITED, 0);
    // With every roll on record, each battle takes a path of its own.
    let (recording, mut singly) = (setting.clone().without(Shortcut::FORGETTING), Meter::new(Budget::UNLIMITED));
    let slow = Pairing::openings(&recording, [0, 0], Slots::NONE, &mut Outcomes::default())[0].0;
    let due = slow.play(Play::Exchange(slow.moves().next()), &mut singly, &mut Shapes::default()).player;
    assert!((exact - due).abs() < 1e-12 && whole.paths() < singly.paths() / 10);
    let runs: Vec<_> = (0..RUNS).map(|seed| faint(Budget { paths: 20, states: 99, samples: 100 }, seed)).collect();
    let margin = runs[0].1.margin();
    assert!(whole.is_exact() && (0.05..0.95).contains(&exact) && margin > 0.0);
    assert!(runs.iter().all(|run| run.1.paths() < singly.paths() / 2));
    assert!(runs.iter().filter(|run| (run.0 - exact).abs() > margin).count() <= RUNS as usize / 20);
    let mean = runs.iter().map(|run| run.0).sum::<f64>() / f64::from(RUNS);
    assert!((mean - exact).abs() < margin / f64::from(RUNS).sqrt(), "{mean} for {exact}");
}
