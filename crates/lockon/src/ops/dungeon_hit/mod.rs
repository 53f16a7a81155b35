//! Whether a move lands in Mystery Dungeon: Red and Blue Rescue Team, and on whom.
//!
//! ```
//! use lockon::Context;
//! use lockon::ops::dungeon_hit::{Outcome, Request};
//!
//! let mut request = Request::default();
//! request.attacker = Some("pikachu".into());
//! request.r#move = Some("thunder".into());
//! request.target = Some("pidgey, detect-band".into());
//! assert_eq!(request.answer(&Context::new())?.strike.lands.to_string(), "43/100");
//!
//! // A game built on these rules wants one outcome, and the same one for the same seed.
//! request.seed = Some(7);
//! let outcome = request.answer(&Context::new())?.strike.outcome;
//! assert!(matches!(outcome, Some(Outcome::Lands | Outcome::SecondMiss)));
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;
mod drawing;
mod request;
mod scene;
mod wording;
mod words;

use lockon_chance::{Exact, Sampler, Weight};
use lockon_dex::Keyword;
use lockon_dungeon::{self as rules, Belly, Check, Event, Second, Who};

pub use lockon_dungeon::Weather;

pub use self::answer::{Answer, Effect, Occupant, Outcome, Redirect, Roll, Step, Strike};
pub use self::request::{Description, Pokemon, Request};
use self::scene::Scene;
use self::wording::Wording;
pub(super) use self::wording::{move_name, species_name};
use crate::{Context, Fraction, Result};

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a name is unknown, a value is out of range, or the room could not exist.
    pub fn answer(&self, _: &Context) -> Result<Answer> {
        let Scene { mut room, ids, attack, first_target, next_targets, has_arrived } = Scene::new(self)?;
        let wording = Wording::new(&room, &ids, attack);
        let mut sampler = self.seed.map(Sampler::new);
        let (mut all_land, mut none_land, mut any_lands) = (Exact::one(), Exact::one(), Exact::zero());

        let mut strike = |target| {
            let strike = if has_arrived { attack.strike(&mut room, target) } else { attack.aim_at(&mut room, target) };
            let odds = strike.odds();
            // Side effects come before the rolls, so each strike's rolls are independent of the others'.
            let lands = odds.of(|outcome| outcome == rules::Outcome::Lands);
            all_land = all_land.times(&lands);
            any_lands.add(&none_land.times(&lands));
            none_land = none_land.times(&odds.of(|outcome| outcome != rules::Outcome::Lands));
            Strike {
                target: ids[target.0].clone(),
                defender: ids[strike.defender.0].clone(),
                redirects: strike.events.iter().filter_map(|event| redirect(event, &ids)).collect(),
                effects: strike.events.iter().filter_map(|event| effect(event, &ids)).collect(),
                hit: Fraction(odds.of(rules::Outcome::is_hit)),
                miss: Fraction(odds.of(|outcome| matches!(outcome, rules::Outcome::Miss(_)))),
                no_effect: Fraction(odds.of(|outcome| outcome == rules::Outcome::NoEffect)),
                miss_reason: odds.miss().map(|miss| miss.id().into()),
                first_roll: strike.first.as_ref().ok().map(roll),
                second_roll: if let Some(Second::Roll(check)) = &strike.second { Some(roll(check)) } else { None },
                lands: Fraction(lands),
                notes: wording.notes(&room, &strike),
                outcome: sampler.as_mut().map(|sampler| outcome(strike.roll(sampler))),
                working: self.explain.then(|| wording.working(&room, &strike)),
            }
        };
        let (strike, next_strikes) = (strike(first_target), next_targets.into_iter().map(strike).collect());

        let (range, aim) = attack.range_and_aim(&room);
        let occupant = |(index, pokemon): (usize, &rules::Pokemon)| Occupant {
            who: ids[index].clone(),
            name: wording.name(Who(index)).into(),
            side: pokemon.side.id().into(),
            at: pokemon.at.map(|tile| [tile.x, tile.y]),
            facing: pokemon.facing.id().into(),
            statuses: pokemon.statuses.iter().map(|status| status.id().into()).collect(),
            belly: points(pokemon.belly),
        };
        Ok(Answer {
            strike,
            next_strikes,
            lands_on_all: Fraction(all_land),
            lands_on_any: Fraction(any_lands),
            move_name: move_name(attack.used),
            range: range.id().into(),
            aim: aim.id().into(),
            pokemon: room.pokemon.iter().enumerate().map(occupant).collect(),
            walls: room.walls.iter().map(|tile| [tile.x, tile.y]).collect(),
        })
    }
}

fn redirect(event: &Event, ids: &[String]) -> Option<Redirect> {
    let Event::Redirected { by, from, to } = event else { return None };
    Some(Redirect { by: by.id().into(), from: ids[from.0].clone(), to: ids[to.0].clone() })
}

fn effect(event: &Event, ids: &[String]) -> Option<Effect> {
    let (kind, who, amount) = match *event {
        Event::BellySpent { who, amount } => ("belly-spent", who, Some(points(amount))),
        Event::Unpetrified(who) => ("unpetrified", who, None),
        Event::Woke(who) => ("woke", who, None),
        _ => return None,
    };
    Some(Effect { kind: kind.into(), who: ids[who.0].clone(), amount })
}

fn roll(check: &Check) -> Roll {
    Roll {
        rule: check.rule.id().into(),
        chance: Fraction(check.chance()),
        chance_16bit: Fraction(check.chance_16bit()),
    }
}

fn outcome(outcome: rules::Outcome) -> Outcome {
    match outcome {
        rules::Outcome::Miss(_) => Outcome::Miss,
        rules::Outcome::NoEffect => Outcome::NoEffect,
        rules::Outcome::Fails => Outcome::Fails,
        rules::Outcome::SecondMiss => Outcome::SecondMiss,
        rules::Outcome::Lands => Outcome::Lands,
    }
}

fn points(belly: Belly) -> Fraction {
    Fraction(Exact::one().part(belly.0, Belly::POINT))
}
