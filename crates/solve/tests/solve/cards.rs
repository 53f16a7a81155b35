//! Cards that are fitted to plans.

use lockon_battle::{Kind, Setup, Style};
use lockon_solve::card::{Card, Occasion, Press};
use lockon_solve::{Fight, Goal, Judge, Method, Odds, Options, Solution, learned_plan};

use crate::support::{brock, carrying, fight, quick, setting, solved, wild};

fn fitted(fight: &Fight, solution: &Solution) -> (Card, Odds) {
    let card = Card::fit(fight, solution, &quick(), &|_, _, _| true);
    let odds = Judge::new(fight, &quick(), &|_, _, _| true).odds(&card, &card.start(fight));
    (card, odds)
}

#[test]
fn a_short_card_nears_a_learned_plan_on_any_number_of_threads() {
    let setting = setting(brock());
    let fight = fight(&setting, Goal::Win);
    let solution = solved(&fight, quick());
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| fitted(&fight, &solution))
    };
    let (card, odds) = on(1);
    assert!(odds.win > solution.odds.win - 0.15, "{} against {}", odds.win, solution.odds.win);
    assert!(card.blocks.iter().all(|block| block.rows.len() <= 11), "{card:?}");
    assert_eq!(on(3), (card, odds));
}

#[test]
fn a_card_that_beats_its_plan_takes_its_place() {
    let setting = setting(brock());
    let (fight, options) = (fight(&setting, Goal::Win), quick());
    let unpractised = learned_plan(&fight, &options, 0);
    let odds = Judge::new(&fight, &options, &|_, _, _| true).odds(&unpractised, &fight.starts[0]);
    let poor = Solution { plan: unpractised, odds, ..solved(&fight, Options { method: Method::Greedy, ..options }) };
    let (card, better) = Card::challenge(&fight, poor, &options, &|_, _, _| true);
    let by_card = Judge::new(&fight, &options, &|_, _, _| true).odds(&card.unwrap(), &fight.starts[0]);
    assert!(better.odds.win > odds.win + 0.02 && better.odds.win > by_card.win - 0.02, "{odds:?} {:?}", better.odds);
}

#[test]
fn a_card_throws_balls() {
    let setting = setting(carrying(wild("pidgey 9 growl tackle", "rattata 3 tackle"), "poke-ball", 2));
    let fight = fight(&setting, Goal::Catch);
    let solution = solved(&fight, quick());
    let odds = fitted(&fight, &solution).1;
    assert!(odds.success > 0.5 && odds.success > solution.odds.success - 0.05, "{odds:?}");
}

#[test]
fn a_card_takes_the_shift_offer_and_aims_in_doubles() {
    let greedy = Options { method: Method::Greedy, ..quick() };
    let mixed = wild("squirtle 12 water-gun, charmander 20 ember", "geodude 9 tackle, bellsprout 20 vine-whip");
    let shift = setting(Setup { style: Style::Shift, kind: Kind::Trainer, ..mixed });
    let shift = fight(&shift, Goal::FLAWLESS);
    let card = fitted(&shift, &solved(&shift, greedy)).0;
    let mut rows = card.blocks[1].rows.iter();
    assert!(rows.any(|row| (row.occasion, row.press) == (Occasion::Offer, Press::Switch(1))), "{card:?}");

    let pairs = wild("squirtle 12 water-gun, pikachu 12 thunder-shock", "pidgey 14 gust, geodude 14 rock-throw");
    let doubles = setting(Setup { doubles: true, kind: Kind::Trainer, ..pairs });
    let doubles = fight(&doubles, Goal::FLAWLESS);
    let solution = solved(&doubles, greedy);
    assert!(fitted(&doubles, &solution).1.success > solution.odds.success - 0.03);
}
