//! The steps behind a figure.

use schemars::JsonSchema;
use serde::Serialize;

/// One step of a calculation, in the game's order. Each rounds down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Working {
    /// The figure that starts here, or what changes the one before. For people.
    pub step: String,
    /// The figure after it.
    pub value: u32,
}

impl Working {
    pub(crate) fn list(steps: impl IntoIterator<Item = lockon_battle::calc::Working>) -> Vec<Self> {
        steps.into_iter().map(|(step, value)| Self { step: step.into(), value }).collect()
    }
}
