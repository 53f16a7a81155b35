//! Who acts first: by the rules of FireRed, Emerald and Ruby ([`gen3`]), or by a fan game's [`modern`] order.
//!
//! Both rule sets take a turn's [`Entrant`]s in field order (player 1, foe 1, player 2, foe 2), and allocate nothing.
//! A [`scene`] puts a whole turn, or several, to either of them.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_chance::{Exact, distribution};
//! use lockon_order::{Entrant, gen3};
//!
//! let twins = [Entrant::moving(0, 100); 2];
//! let odds = distribution::<Exact, _>(|chance| gen3::arrange(&twins, chance)[0]);
//! assert!(odds.iter().all(|(_, chance)| chance.to_string() == "1/2"));
//! ```

mod entrant;
pub mod gen3;
pub mod modern;
pub mod scene;
mod speed;
mod weather;

pub use entrant::{Action, Entrant, FIELD_ORDER, Order, Rule};
pub use speed::{Modifier, staged};
pub use weather::Weather;
