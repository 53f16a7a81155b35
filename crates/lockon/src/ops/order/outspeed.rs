//! What it takes to be faster than an opponent.

use std::cmp::Ordering;

use lockon_dex::Nature;
use lockon_order::Rule;

use super::member::{MAX_SPEED, Training};
use super::read::Setup;
use super::{NatureNeeds, Needs, Outspeed, explain};

/// EVs above this raise no stat.
const USEFUL_EVS: u8 = 252;

pub fn opponents(setup: &Setup, racer: usize) -> Vec<Outspeed> {
    let scene = setup.scene();
    let opposes = |target: &usize| scene.combatants[*target].side != scene.combatants[racer].side;
    let outspeed = |target| {
        let speed = scene.speed(target);
        let verdicts: Vec<_> = explain::verdicts(&scene, [racer, target]).collect();
        let speed_counts = verdicts.iter().any(|(rule, _)| matches!(rule, Rule::Speed | Rule::TrickRoom | Rule::Tie));
        Outspeed {
            combatant: racer,
            target,
            speed,
            settled_by: verdicts.into_iter().next().filter(|_| !speed_counts).map(|(_, verdict)| verdict),
            faster: needs(setup, racer, Ordering::Greater, speed),
            slower: scene.in_trick_room().then(|| needs(setup, racer, Ordering::Less, speed)),
        }
    };
    (0..scene.combatants.len()).filter(opposes).map(outspeed).collect()
}

/// Tries each value under the rules themselves, since their rounding has no simple inverse.
fn needs(setup: &Setup, index: usize, wanted: Ordering, speed: u32) -> Needs {
    let member = &setup.members[index];
    let (given, mut scene) = (member.combatant.racer, setup.scene());
    let mut does = |stat, stage| {
        let racer = &mut scene.combatants[index].racer;
        (racer.stat, racer.stage) = (stat, stage);
        scene.speed(index).cmp(&speed) == wanted
    };
    let natures = [(Nature::Brave, "lowering"), (Nature::Hardy, "neutral"), (Nature::Timid, "raising")];
    let natures = member.training.iter().flat_map(|training| natures.map(|nature| (training, nature)));
    let natures = natures.map(|(training, (nature, effect))| {
        let stat = |iv, ev| Training { nature, iv, ev, ..training.clone() }.stat();
        NatureNeeds {
            nature: effect.into(),
            ev: edge((0..=USEFUL_EVS).step_by(4), wanted, |&ev| does(stat(training.iv, ev), given.stage)),
            iv: edge(0..=31, wanted, |&iv| does(stat(iv, training.ev), given.stage)),
        }
    });
    Needs {
        natures: natures.collect(),
        stat: edge(1..=MAX_SPEED, wanted, |&stat| does(stat, given.stage)),
        stage: edge(-6..=6, wanted, |&stage| does(given.stat, stage)),
    }
}

/// The least value that is faster, or the greatest that is slower.
fn edge<T>(
    mut values: impl DoubleEndedIterator<Item = T>,
    wanted: Ordering,
    does: impl FnMut(&T) -> bool,
) -> Option<T> {
    if wanted == Ordering::Greater { values.find(does) } else { values.rfind(does) }
}
