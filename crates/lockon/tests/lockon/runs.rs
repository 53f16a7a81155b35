//! Runs of fights.

use lockon::ops::{advise, fight, turn};
use lockon::{Context, Outcome, Plan, json as strict};
use serde_json::{Value, json};

use crate::support::{ask, refusal, run};

/// Three trainers of one Pokémon each, whose moves leave nothing to chance.
fn context() -> Context {
    let trainer = |party: &str| json!({"party": [party], "items": []});
    let trainers = json!({
        "leader-brock": trainer("dratini 5 dragon-rage"),
        "leader-misty": trainer("jolteon 30 dragon-rage"),
        "leader-erika": trainer("magikarp 5 splash"),
    });
    Context::new().with_parsed_data(json!({"format": "lockon-data", "version": 1, "trainers": trainers})).unwrap()
}

fn request(fields: Value) -> fight::Request {
    let mut request = json!({"effort": "quick", "policy": "greedy"});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    strict::read(&request).unwrap()
}

#[test]
fn wear_goes_from_fight_to_fight_unless_the_bag_heals_it() {
    // Jolteon is faster and deals 40 before it falls. Two of those fell Dugtrio, and one does not.
    let answer = |bag: Value| {
        let player = json!([{"words": "dugtrio 30 earthquake", "stats": [70, 900, 50, 50, 50, 10]}]);
        let fields =
            json!({"player": player, "trainers_in_turn": ["misty", "misty"], "bag": bag, "policy": "first-move"});
        request(fields).answer(&context()).unwrap()
    };
    let (worn, healed) = (answer(json!({})), answer(json!({"super-potion": 2, "potion": 1})));
    let losses = Vec::from_iter(worn.run.unwrap().fights.iter().map(|fight| fight.loss));
    assert_eq!((worn.win, losses, healed.win), (0.0, vec![0.0, 1.0], 1.0));
    let run = healed.run.unwrap();
    assert_eq!(
        json!([run.fights[1].medicine, run.bag]),
        json!([{"super-potion": 1}, {"super-potion": 1, "potion": 1}])
    );
    assert_eq!((run.party[0].pp.as_deref(), run.party[0].evs), (Some(&[8][..]), Some([0, 0, 0, 0, 0, 4])));
}

#[test]
fn the_party_grows_and_evolves_along_the_way() {
    let player = json!([{"words": "squirtle 15 surf @oran-berry", "exp": 2530, "stats": [45, 30, 30, 900, 30, 900]}]);
    let fields = json!({"player": player, "trainers_in_turn": ["misty", "erika"]});
    let run = request(fields).answer(&context()).unwrap().run.unwrap();
    assert_eq!((run.party[0].species.as_deref(), &run.fights[0].levels[..]), (Some("wartortle"), &[17][..]));
}

#[test]
fn the_plan_spares_what_a_later_fight_needs() {
    // Only the one Earthquake stops Jolteon in time. Hitting hardest spends it on Magikarp.
    let win = |policy: &str| {
        let words = "dugtrio 30 earthquake scratch";
        let player = json!([{"words": words, "pp": [1, 35], "stats": [40, 160, 50, 50, 50, 900]}]);
        let fields = json!({"player": player, "trainers_in_turn": ["erika", "misty"], "policy": policy});
        request(fields).answer(&context()).unwrap().win
    };
    assert!(win("greedy") < 0.2 && win("best") > 0.99, "{} and {}", win("greedy"), win("best"));
}

#[test]
fn one_who_follows_the_advice_through_a_run_gets_its_odds() {
    const RUNS: u64 = 60;
    let fight = request(json!({
        "player": ["squirtle 7 bubble", "pidgey 6 gust"], "trainers_in_turn": ["bug-catcher-rick", "camper-liam"],
        "bag": {"potion": 1}, "goal": "flawless",
    }));
    let context = &Context::new();
    let (plan, mut seed) = (Plan::new(&fight, context).unwrap(), 0);
    let mut is_flawless = || {
        let mut advice = plan.advise(&advise::Query::default(), context).unwrap();
        let mut situation = advice.situation.clone();
        loop {
            let (leg, now) = (advice.leg.clone().unwrap(), fight.at(advice.leg.as_ref().unwrap()));
            let choices = Some(advice.choices.iter().map(|own| own.choice.clone()).collect());
            seed += 1;
            let roll = turn::Request {
                terms: now.terms,
                bag: now.bag,
                situation,
                choices,
                seed: Some(seed),
                ..Default::default()
            };
            let next = roll.answer(context).unwrap().outcomes.swap_remove(0);
            let won = next.outcome == Outcome::Won;
            if next.player.iter().any(|member| member.hp == 0) || (won && leg.number == 2) {
                return next.player.iter().all(|member| member.hp > 0);
            }
            advice =
                plan.advise(&advise::Query { leg: Some(leg), won, ..next.situation.clone().into() }, context).unwrap();
            assert_eq!(won, advice.between.last().is_some_and(|step| step.starts_with("Lead with")));
            situation = advice.situation.clone().or(Some(next.situation));
        }
    };
    let (followed, printed) = ((0..RUNS).filter(|_| is_flawless()).count() as f64 / RUNS as f64, plan.answer().success);
    assert!((0.1..0.9).contains(&printed) && (followed - printed).abs() < 0.17, "{followed} against {printed}");
}

#[test]
fn the_league_is_five_fights_and_the_starter_decides_the_last() {
    let last = |fields: Value| {
        let fights = request(fields).answer(&Context::new()).unwrap().run.unwrap().fights;
        (fights.len(), fights[fights.len() - 1].trainer.clone())
    };
    assert_eq!(
        last(json!({"player": ["squirtle 5"], "trainer": "elite four"})),
        (5, "champion-first-bulbasaur".into())
    );
    let hoenn = json!({"game": "emerald", "player": ["mudkip 5"], "trainers_in_turn": ["elite-four"]});
    assert_eq!(last(hoenn), (5, "champion-wallace".into()));
    let named = json!({"player": ["abra 5"], "trainers_in_turn": ["elite-four", "champion-first-squirtle"]});
    assert_eq!(last(named), (5, "champion-first-squirtle".into()));
}

#[test]
fn a_party_is_prepared_for_a_whole_run() {
    let answer = ask(json!({
        "op": "prepare", "player": ["pidgey 3"], "boxed": ["squirtle 30 surf"], "effort": "quick", "policy": "greedy",
        "trainers_in_turn": ["camper-liam", "brock"],
    }));
    assert_eq!([&answer["from"][0], &answer["run"]["fights"][1]["trainer"]], [&json!(2), &json!("leader-brock")]);
}

#[test]
fn play_goes_on_from_one_fight_to_the_next() {
    let args =
        ["play", "camper-liam,brock", "--team", "squirtle 30 surf", "--practice", "--seed", "1", "--effort", "quick"];
    let text = String::from_utf8(run(&args, &[b'\n'; 9]).stdout).unwrap();
    assert!(text.contains("Before Leader Brock, fight 2 of 2\n  Lead with Squirtle"), "{text}");
    assert_eq!(text.matches("You win").count(), 2, "{text}");
}

#[test]
fn a_run_that_makes_no_sense_is_refused_by_field() {
    let with = |more: Value| {
        let mut request = json!({"op": "fight", "player": ["abra 5"], "effort": "quick", "policy": "greedy"});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        request
    };
    let pair = || with(json!({"trainers_in_turn": ["brock", "misty"]}));
    let leg = json!({"number": 3, "trainer": "leader-misty", "player": ["abra 5"]});
    for (request, words) in [
        (with(json!({"trainers_in_turn": ["brock", "mistee"]})), "trainers_in_turn: unknown trainer"),
        (with(json!({"trainers_in_turn": ["brock"], "trainer": "misty"})), "trainer: "),
        (with(json!({"trainers_in_turn": vec!["brock"; 21]})), "at most 20"),
        (with(json!({"trainers_in_turn": ["elite-four"]})), "name the Champion"),
        (with(json!({"trainers_in_turn": ["brock"], "card": ""})), "card: "),
        (json!({"op": "advise", "fight": pair(), "leg": leg}), "leg.number: 3 is out of range"),
        (json!({"op": "advise", "fight": pair(), "won": true}), "situation: missing"),
        (json!({"op": "advise", "fight": with(json!({"trainer": "brock"})), "won": true}), "no run"),
    ] {
        let message = refusal(request);
        assert!(message.contains(words), "{message}");
    }
}
