//! The type chart in a data file.

use lockon_dex::{Dex, Keyword, Type};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::At;
use crate::{Error, Result};

/// How one type fares against another.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TypeChartRow {
    /// The move's type.
    pub attack: String,
    /// The target's type.
    defend: String,
    /// 0, 0.5, 1 or 2.
    multiplier: f64,
    /// Whether Foresight and Odor Sleuth lift the row.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lifted_by_foresight: bool,
}

impl TypeChartRow {
    pub fn apply(&self, dex: &mut Dex) -> Result<()> {
        let (attack, defend) = (Type::find(&self.attack).at("attack")?, Type::find(&self.defend).at("defend")?);
        let Some(tenths) = [0, 5, 10, 20].into_iter().find(|&tenths| f64::from(tenths) == self.multiplier * 10.0)
        else {
            return Err(Error::new(format!("the game has no {}; use 0, 0.5, 1 or 2", self.multiplier)).at("multiplier"));
        };
        dex.type_chart = dex.type_chart.clone().with(attack, defend, tenths, self.lifted_by_foresight);
        Ok(())
    }
}

pub fn rows(dex: &Dex) -> Vec<TypeChartRow> {
    let rows = dex.type_chart.rows().into_iter().map(|(attack, defend, matchup)| TypeChartRow {
        attack: attack.id().into(),
        defend: defend.id().into(),
        multiplier: f64::from(matchup.tenths) / 10.0,
        lifted_by_foresight: matchup.lifted_by_foresight,
    });
    rows.collect()
}
