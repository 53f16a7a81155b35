//! The steps that many effects share.

mod accuracy;
mod added;
mod critical;
mod figure;
mod formula;
mod hit;
mod hp;
mod pp;
mod stages;
mod status;
mod type_chart;

pub(crate) use accuracy::Landing;
pub(crate) use added::Added;
pub(crate) use figure::Figure;
pub(crate) use formula::Attack;
pub(crate) use hit::{ROLLS, rolled};
pub(crate) use status::{Source, warded_by, wards_off};
pub(crate) use type_chart::{Effectiveness, scale_by_type};
