//! Who acts first, in FireRed, Emerald and Ruby or by the modern order.
//!
//! ```
//! use lockon::ops::order::{Combatant, Request};
//!
//! let [mut slow, mut fast] = [Combatant::default(), Combatant::default()];
//! (slow.speed, slow.item, fast.speed) = (Some(50), Some("quick-claw".into()), Some(120));
//! let mut request = Request::default();
//! (request.rules, request.combatants) = (Some(lockon::ops::order::RuleSet::Modern), vec![slow, fast]);
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.combatants[0].first.to_string(), "1/5");
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;
mod compare;
mod explain;
mod member;
mod outspeed;
mod read;
mod request;
mod rule_set;
mod words;

pub use answer::{Answer, NatureNeeds, Needs, Order, Outspeed, SpeedStep, Standing, Turn, Verdict};
use lockon_chance::{Exact, Weight};
use lockon_dex::Keyword;
use lockon_order::scene::{Rules, Scene, Side};
use read::Setup;
pub use request::{Combatant, Event, Field, Request};
pub use rule_set::RuleSet;

use crate::check::in_range;
use crate::error::At;
use crate::{Context, Fraction, Result};

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is out of range, or names something that its rules lack.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.rules.and_then(RuleSet::game));
        let setup = Setup::read(self, dex)?;
        let mut answer = play(&setup, self.explain);
        answer.notes = setup.members.iter().flat_map(|member| member.notes.clone()).collect();
        if let Some(index) = self.outspeed {
            let index = in_range(index as usize, 0..=setup.members.len() - 1).at("outspeed")?;
            answer.outspeed = outspeed::opponents(&setup, index);
        }
        if self.compare {
            let other = compare::under_other_rules(&setup, dex);
            answer.compared = Some(Box::new(play(&other, self.explain)));
            answer.differences = Some(compare::differences(&setup, &other, dex));
        }
        Ok(answer)
    }
}

fn play(setup: &Setup, explain: bool) -> Answer {
    let mut scene = setup.scene();
    let mut answer = Answer { rules: setup.game, ..Answer::default() };
    if setup.turns.is_empty() {
        let Turn { combatants, orders, pairs, .. } = turn(1, &scene, setup, explain);
        return Answer { combatants, orders, pairs, ..answer };
    }
    for (number, events) in (1..).zip(&setup.turns) {
        answer.turns.push(turn(number, &scene, setup, explain));
        scene.end_turn(events);
    }
    answer
}

fn turn(turn: u32, scene: &Scene, setup: &Setup, explain: bool) -> Turn {
    let orders = scene.orders();
    let standing = |(index, member): (usize, &member::Member)| {
        let mut first = Exact::zero();
        orders.iter().filter(|(order, _)| order[0] == index).for_each(|(_, chance)| first.add(chance));
        Standing {
            name: member.name.clone(),
            side: member.combatant.side.id().into(),
            slot: member.combatant.slot,
            doing: member.doing.clone(),
            priority: scene.priority(index),
            speed: scene.speed(index),
            first: Fraction(first),
            working: if explain { explain::speed(scene, member, index) } else { Vec::new() },
        }
    };
    Turn {
        turn,
        field: field(scene),
        combatants: setup.members.iter().enumerate().map(standing).collect(),
        orders: orders.into_iter().map(|(order, chance)| Order { order, chance: Fraction(chance) }).collect(),
        pairs: if explain { explain::pairs(scene) } else { Vec::new() },
    }
}

fn field(scene: &Scene) -> Field {
    let sides = |turns_left: [u8; 2]| {
        let is_up = |side: &Side| scene.rules == Rules::Modern && turns_left[*side as usize] > 0;
        [Side::Player, Side::Foe].into_iter().filter(is_up).map(|side| side.id().into()).collect()
    };
    Field {
        weather: Some(scene.field.weather).filter(|&weather| weather != lockon_order::Weather::None),
        trick_room: scene.in_trick_room(),
        tailwind: sides(scene.field.tailwind),
        swamp: sides(scene.field.swamp),
    }
}
