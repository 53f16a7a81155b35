//! Exact numbers in answers.

use std::borrow::Cow;
use std::fmt::{self, Display};

use lockon_chance::{Exact, Weight};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

/// An exact chance or amount. It prints reduced, as `22/25`, `1` or `0`, and is that text in JSON.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) Exact);

impl Fraction {
    /// The nearest `f64`, except that a chance between 0 and 1 never rounds to either.
    pub fn to_f64(&self) -> f64 {
        let is_uncertain = Exact::zero() < self.0 && self.0 < Exact::one();
        if is_uncertain { self.0.to_f64().clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()) } else { self.0.to_f64() }
    }
}

impl Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Fraction {
    fn schema_name() -> Cow<'static, str> {
        "Fraction".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "A reduced fraction, such as 22/25.", "type": "string", "pattern": "^[0-9]+(/[0-9]+)?$" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_certainty_stays_below_one() {
        let mut nearly = Exact::one().part(u32::MAX - 1, u32::MAX);
        nearly.add(&nearly.part(1, u32::MAX));
        assert_eq!(nearly.to_f64(), 1.0);
        assert!(Fraction(nearly).to_f64() < 1.0);
    }
}
