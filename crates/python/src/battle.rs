//! One battle.

use std::hash::{DefaultHasher, Hash, Hasher};

use lockon::battle::{Choice, Dice, Side};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use zerocopy::IntoBytes;

use crate::{context, raised};

#[pyclass(module = "lockon._native")]
#[derive(Clone)]
pub struct Battle(pub lockon::Battle);

fn side(is_foe: bool) -> Side {
    if is_foe { Side::Foe } else { Side::Player }
}

fn name(side: Side) -> &'static str {
    if side == Side::Foe { "foe" } else { "player" }
}

fn choice(text: &str) -> PyResult<Choice> {
    text.parse().map_err(raised)
}

#[pymethods]
impl Battle {
    #[new]
    fn new(setup: &str, data: Option<&str>) -> PyResult<Self> {
        lockon::Battle::new(&setup.parse().map_err(raised)?, &context(data)?).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8], data: Option<&str>) -> PyResult<Self> {
        lockon::Battle::from_bytes(bytes, &context(data)?).map(Self).map_err(raised)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn equals(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        hasher.finish()
    }

    fn choices(&self) -> Vec<String> {
        self.0.choices().iter().map(Choice::to_string).collect()
    }

    fn all_choices(&self) -> Vec<String> {
        self.0.all_choices().iter().map(Choice::to_string).collect()
    }

    fn label(&self, text: &str) -> PyResult<String> {
        self.0.label(choice(text)?).map_err(raised)
    }

    fn step(&mut self, text: &str, seed: u64) -> PyResult<()> {
        self.0.step(choice(text)?, &mut Dice::new(seed)).map_err(raised)
    }

    fn outcomes(&self, py: Python<'_>, text: &str) -> PyResult<(Vec<(Self, f64)>, f64)> {
        let choice = choice(text)?;
        let outcomes = py.detach(|| self.0.outcomes(choice)).map_err(raised)?;
        let margin = outcomes.margin();
        Ok((outcomes.into_iter().map(|(battle, chance)| (Self(battle), chance)).collect(), margin))
    }

    fn side_to_choose(&self) -> Option<&'static str> {
        self.0.side_to_choose().map(name)
    }

    fn outcome(&self) -> Option<&'static str> {
        self.0.outcome().map(lockon::Keyword::id)
    }

    fn winner(&self) -> Option<&'static str> {
        self.0.winner().map(name)
    }

    fn turns(&self) -> u32 {
        self.0.turns()
    }

    fn seen_by(&self, is_foe: bool) -> String {
        serde_json::to_string(&self.0.seen_by(side(is_foe))).expect("a situation is an object with text for keys")
    }

    fn feature_names(&self) -> Vec<String> {
        self.0.feature_names()
    }

    fn features<'py>(&self, py: Python<'py>, is_foe: bool) -> Bound<'py, PyByteArray> {
        let mut features = Vec::new();
        self.0.write_features(side(is_foe), &mut features);
        PyByteArray::new(py, features.as_bytes())
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let mut mask = Vec::new();
        self.0.write_mask(&mut mask);
        PyByteArray::new(py, mask.as_bytes())
    }
}
