//! A trainer's battles, with the game's AI choosing for the foe and the greedy plan for the player.

use lockon_battle::{Setting, Setup};
use lockon_chance::Sampler;
use lockon_dex::{Dex, Pokemon, Trainer};
use lockon_solve::{Effort, Fight, Goal, Method, Options, solve};
use serde::Serialize;

use super::clock::{Clock, Rate};
use super::{Result, ready};

/// The battles between two looks at the clock.
const BATCH: u64 = 200;

/// What was measured.
#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    rate: Rate,
    trainer: String,
    turns: u64,
    battles: u64,
    wins: u64,
}

/// Works for `seconds` of CPU time, on one thread. The player has the badges that are usual by then, and no items.
///
/// # Errors
/// If the party cannot fight this trainer.
pub fn measure(dex: &Dex, party: Vec<Pokemon>, trainer: &Trainer, seconds: f64) -> Result<Figures> {
    let setting =
        Setting::new(dex, Setup { badges: trainer.badges, ..Setup::against(dex, ready(dex, party), trainer) })?;
    let fight = Fight::new(&setting, Goal::Win);
    // Only the plan is wanted, so the measuring of its odds is cut short.
    let options = Options { method: Method::Greedy, effort: Effort::Quick, ..Options::default() };
    let plan = solve(&fight, &options, &|_, _, _| false).plan;
    let (mut turns, mut battles, mut wins) = (0, 0, 0);
    let clock = Clock::start();
    clock.repeat_until(seconds, || {
        for index in battles..battles + BATCH {
            let mut sampler = Sampler::for_sample(0, index);
            let ending = plan.play(&fight, |battle| battle.sample(&setting, &mut sampler));
            turns += ending.turns as u64;
            wins += ending.win as u64;
        }
        battles += BATCH;
    });
    Ok(Figures { rate: clock.rate(turns, "turns"), trainer: trainer.id.to_string(), turns, battles, wins })
}
