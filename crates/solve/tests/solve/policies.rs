//! The quick way to a policy's answer.

use lockon_battle::Battle;
use lockon_chance::Sampler;
use lockon_solve::{Goal, Method, Options, Policy, Seen, solve};

use crate::support::{brock, carrying, fight, quick, setting};

#[test]
fn a_sure_move_is_what_the_policy_picks_from_the_whole_list() {
    let mut setup = carrying(brock(), "potion", 2);
    setup.player.iter_mut().for_each(|pokemon| pokemon.pp = pokemon.pp.map(|pp| pp.min(2)));
    let setting = setting(setup);
    let fight = fight(&setting, Goal::Win);
    for method in [Method::Greedy, Method::FirstMove] {
        let plan = solve(&fight, &Options { method, ..quick() }, &|_, _, _| false).plan;
        for seed in 0..30 {
            let (mut battle, mut sampler) = (Battle::new(&setting), Sampler::new(seed));
            while battle.outcome().is_none() {
                while let Some(choice) = battle.random_choice(&setting, &mut sampler) {
                    let listed = plan.choose(Seen::new(&fight, &battle), &fight.choices(&battle));
                    assert_eq!(fight.ask(&plan, &battle), listed);
                    battle.choose_unchecked(&setting, choice);
                }
                battle.sample(&setting, &mut sampler);
            }
        }
    }
}
