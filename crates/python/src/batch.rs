//! Many battles, stepped in one call.

use lockon::battle::{Dice, Side};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use zerocopy::IntoBytes;

use crate::InputError;
use crate::battle::Battle;

/// A battle that starts over whenever it ends.
struct Lane {
    start: lockon::Battle,
    battle: lockon::Battle,
    dice: Dice,
}

/// The arrays of one step, with a row for each lane.
#[derive(Default)]
struct Report {
    features: Vec<f32>,
    masks: Vec<bool>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    foe_chooses: Vec<bool>,
}

impl Report {
    fn clear(&mut self) {
        self.features.clear();
        self.rewards.clear();
        for flags in [&mut self.masks, &mut self.terminated, &mut self.truncated, &mut self.foe_chooses] {
            flags.clear();
        }
    }

    fn add(&mut self, battle: &lockon::Battle, reward: f32, terminated: bool, truncated: bool) {
        let side = battle.side_to_choose().unwrap_or(Side::Player);
        battle.write_features(side, &mut self.features);
        battle.write_mask(&mut self.masks);
        self.rewards.push(reward);
        self.terminated.push(terminated);
        self.truncated.push(truncated);
        self.foe_chooses.push(side == Side::Foe);
    }
}

#[pyclass(module = "lockon._native")]
pub struct Batch {
    lanes: Vec<Lane>,
    max_turns: u32,
    report: Report,
    /// The turns played in all lanes.
    #[pyo3(get)]
    turns: u64,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(starts: Vec<PyRef<'_, Battle>>, max_turns: u32) -> Self {
        let lane = |start: &PyRef<Battle>| Lane { start: start.0.clone(), battle: start.0.clone(), dice: Dice::new(0) };
        Self { lanes: starts.iter().map(lane).collect(), max_turns, report: Report::default(), turns: 0 }
    }

    fn reset(&mut self, seed: u64) {
        self.report.clear();
        for (index, lane) in (0..).zip(&mut self.lanes) {
            (lane.battle, lane.dice) = (lane.start.clone(), Dice::stream(seed, index));
            self.report.add(&lane.battle, 0.0, false, false);
        }
    }

    /// Takes an `i64` for each lane. Nothing moves unless all are allowed.
    fn step(&mut self, py: Python<'_>, actions: &[u8]) -> PyResult<()> {
        let actions = actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
        let masks = self.report.masks.chunks(self.lanes[0].start.all_choices().len());
        let allowed = |(lane, (action, mask)): (usize, (i64, &[bool]))| {
            usize::try_from(action).ok().filter(|&action| mask.get(action) == Some(&true)).ok_or_else(|| {
                let message = format!("actions[{lane}]: {action} is not allowed; pick one that its mask has");
                InputError::new_err((message, "actions"))
            })
        };
        let actions = actions.zip(masks).enumerate().map(allowed).collect::<PyResult<Vec<_>>>()?;
        py.detach(|| self.advance(&actions)).map_err(crate::raised)
    }

    fn report<'py>(&self, py: Python<'py>) -> [Bound<'py, PyByteArray>; 6] {
        let Report { features, masks, rewards, terminated, truncated, foe_chooses } = &self.report;
        let flags = [masks, terminated, truncated, foe_chooses].map(|flags| flags.as_bytes());
        [features.as_bytes(), flags[0], rewards.as_bytes(), flags[1], flags[2], flags[3]]
            .map(|bytes| PyByteArray::new(py, bytes))
    }

    fn battle(&self, lane: usize) -> Battle {
        Battle(self.lanes[lane].battle.clone())
    }
}

impl Batch {
    fn advance(&mut self, actions: &[usize]) -> lockon::Result<()> {
        self.report.clear();
        for (Lane { start, battle, dice }, &action) in self.lanes.iter_mut().zip(actions) {
            let before = battle.turns();
            battle.step(start.all_choices()[action], dice)?;
            self.turns += u64::from(battle.turns() - before);
            let reward = battle.winner().map_or(0.0, |winner| if winner == Side::Player { 1.0 } else { -1.0 });
            let terminated = battle.outcome().is_some();
            let truncated = !terminated && battle.turns() - start.turns() >= self.max_turns;
            if terminated || truncated {
                battle.clone_from(start);
            }
            self.report.add(battle, reward, terminated, truncated);
        }
        Ok(())
    }
}
