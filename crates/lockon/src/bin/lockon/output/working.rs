//! The steps of a calculation for people.

use lockon::Working;

use super::{Table, Text, grouped};

impl Table {
    /// A row for each step: the figure after it, and what it was.
    pub fn working(steps: &[Working]) -> Self {
        let mut table = Self::default().right([0]);
        for Working { step, factor, value, .. } in steps {
            let factor = factor.as_ref().map(|factor| format!("  × {factor}")).unwrap_or_default();
            table.row([grouped((*value).into()).into(), Text::from(step) + Text::from(factor).dim()]);
        }
        table
    }
}
