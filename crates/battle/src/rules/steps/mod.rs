//! The steps that many effects share.

mod accuracy;
mod added;
mod critical;
mod hit;
mod hp;
mod pp;
mod spread;
mod stages;
mod status;
mod type_chart;

pub(super) use accuracy::Landing;
pub(super) use status::{Source, warded_by, wards_off};
