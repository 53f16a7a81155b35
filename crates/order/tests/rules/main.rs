//! The two rule sets.

mod gen3;
mod modern;

use lockon_chance::{Enumerator, Exact, distribution};
use lockon_order::Order;

/// Each order with its chance, sorted by order.
fn odds(rule: impl FnMut(&mut Enumerator<Exact>) -> Order) -> Vec<(Order, String)> {
    let mut orders = distribution::<Exact, _>(rule);
    orders.sort();
    orders.into_iter().map(|(order, chance)| (order, chance.to_string())).collect()
}
