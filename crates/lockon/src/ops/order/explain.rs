//! The working of an order, in words.

use lockon_dex::Keyword;
use lockon_order::modern::Ability;
use lockon_order::scene::Scene;
use lockon_order::{Action, Modifier, Rule};

use super::member::Member;
use super::{SpeedStep, Verdict};
use crate::Fraction;

pub fn speed(scene: &Scene, member: &Member, index: usize) -> Vec<SpeedStep> {
    let racer = &member.combatant.racer;
    let cause = member.training.as_ref().map_or("Stat".into(), |training| {
        let (base, level, nature) = (training.base, training.level, training.nature.name());
        format!("Stat (base {base}, level {level}, IV {}, {} EVs, {nature})", training.iv, training.ev)
    });
    let mut steps = vec![SpeedStep { cause, factor: None, speed: racer.stat.into() }];
    scene.speed_noting(index, |modifier, [times, over], speed| {
        let cause = match modifier {
            Modifier::Stage => format!("Stage {:+}", racer.stage),
            Modifier::Ability => racer.ability.name(),
            Modifier::Item => racer.item.name(),
            Modifier::Badge => "Third badge".into(),
            Modifier::Tailwind => "Tailwind".into(),
            Modifier::Swamp => "Swamp".into(),
            Modifier::Paralysis => "Paralysis".into(),
        };
        let factor = match (times % over, over % times) {
            (0, _) => (times / over).to_string(),
            (_, 0) => format!("1/{}", over / times),
            _ => format!("{times}/{over}"),
        };
        steps.push(SpeedStep { cause, factor: Some(factor), speed });
    });
    steps
}

/// Every index with each later one.
pub fn every_pair(scene: &Scene) -> impl Iterator<Item = [usize; 2]> {
    let count = scene.combatants.len();
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
}

pub fn pairs(scene: &Scene) -> Vec<Verdict> {
    every_pair(scene).flat_map(|pair| verdicts(scene, pair)).map(|(_, verdict)| verdict).collect()
}

/// Each way in which a pair is separated, the likeliest first.
pub fn verdicts(scene: &Scene, [one, other]: [usize; 2]) -> impl Iterator<Item = (Rule, Verdict)> {
    scene.verdicts([one, other]).into_iter().map(move |((first, rule), chance)| {
        let pair = if first == Some(other) { [other, one] } else { [one, other] };
        (rule, Verdict { pair, rule: rule.id().into(), reason: reason(scene, pair, rule), chance: Fraction(chance) })
    })
}

fn reason(scene: &Scene, pair: [usize; 2], rule: Rule) -> String {
    let [first, second] = pair.map(|index| &scene.combatants[index]);
    let [speed, other_speed] = pair.map(|index| scene.speed(index));
    let [priority, other_priority] = pair.map(|index| scene.priority(index).unwrap_or(0));
    let kind = |action| match action {
        Action::Move => "moves",
        Action::Item => "Bag items",
        _ => "switches",
    };
    match rule {
        Rule::Action => format!("{} come before {}", kind(first.action), kind(second.action)),
        Rule::FieldOrder => "field order".into(),
        Rule::Priority => format!("priority {priority} against {other_priority}"),
        Rule::Quick => format!("its {} activates", first.racer.item.name()),
        Rule::Lag if second.racer.ability == Ability::Stall => "the other has Stall".into(),
        Rule::Lag => format!("the other holds {}", second.racer.item.name()),
        Rule::Speed => format!("Speed {speed} against {other_speed}"),
        Rule::TrickRoom => format!("Speed {speed} against {other_speed}, under Trick Room"),
        Rule::Tie if speed == other_speed => format!("both have Speed {speed}"),
        Rule::Tie => "both Quick Claws activate".into(),
    }
}
