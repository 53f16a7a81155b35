//! The steps behind a figure.

use schemars::JsonSchema;
use serde::Serialize;

/// One step of a calculation, in the game's order. Each rounds down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Working {
    /// The figure that starts here, or what changes the one before. For people.
    pub step: String,
    /// What it multiplies by, such as `110/100` or `2`, if that is all that it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub factor: Option<String>,
    /// The figure after it.
    pub value: u32,
}

impl Working {
    pub(crate) fn list(steps: impl IntoIterator<Item = lockon_calc::Working>) -> Vec<Self> {
        let written = |[times, over]: [u32; 2]| match times % over {
            0 => (times / over).to_string(),
            _ => format!("{times}/{over}"),
        };
        let each = steps.into_iter();
        each.map(|step| Self { step: step.step.into(), factor: step.factor.map(written), value: step.value }).collect()
    }
}
