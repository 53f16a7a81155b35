use lockon_battle::Ask;
use lockon_chance::Sampler;
use serde_json::{Value, json};

use crate::{Context, Plan, Situation, json};

/// Plays the plan as it was measured, and asks at each question through a situation too. Gives what was asked.
fn rebuilt_battles_get_the_measured_choice(fight: &Value) -> Vec<Ask> {
    let (context, mut asked) = (Context::new(), Vec::new());
    let plan = Plan::new(&json::read(fight).unwrap(), &context).unwrap();
    let (whole, setting) = (plan.whole(), plan.setting());
    let (fight, measured) = (whole.fight(), &whole.solution().plan);
    for seed in 0..100 {
        let (mut battle, mut dice) = (fight.starts[measured.start()], Sampler::new(seed));
        while battle.outcome().is_none() {
            let Some(question) = battle.question() else {
                battle.sample(setting, &mut dice);
                continue;
            };
            let (choice, situation) = (fight.ask(measured, &battle), Situation::of(setting, &battle));
            let advice = plan.advise(&situation.clone().into(), &context).unwrap();
            let found = (&*advice.choices[0].choice, advice.replaced);
            assert_eq!(found, (&*choice.text(setting.dex()), false), "{}", json!(situation));
            battle.choose_unchecked(setting, choice);
            asked.push(question.ask);
        }
    }
    asked
}

#[test]
fn a_solved_plan_knows_its_positions_from_their_situations() {
    let asked = rebuilt_battles_get_the_measured_choice(&json!({
        "player": ["pidgey 2 tackle", "rattata 2 quick-attack", "abra 1 pound"],
        "foe": ["mankey 7 scratch", "weedle 1 tackle"],
        "situation": {"player": {"party": [{"hp": 6}, {"hp": 4}, {"hp": 3}]}, "foe": {"party": [{"hp": 4}, {"hp": 4}]}},
        "goal": "safest", "effort": "quick", "style": "shift",
    }));
    assert!(asked.contains(&Ask::Replacement) && asked.contains(&Ask::Shift));
}

#[test]
fn so_does_a_learned_one_in_doubles_with_a_bag_and_a_free_lead() {
    let asked = rebuilt_battles_get_the_measured_choice(&json!({
        "player": ["pidgey 9 gust", "oddish 9 absorb sleep-powder", "growlithe 8 ember"],
        "foe": ["geodude 12 rock-throw", "zubat 11 bite supersonic", "mankey 8 scratch"],
        "doubles": true, "bag": {"potion": 1, "revive": 1}, "best_lead": true, "goal": "flawless", "effort": "quick",
    }));
    assert!(asked.contains(&Ask::Replacement));
}
