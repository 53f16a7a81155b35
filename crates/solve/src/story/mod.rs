//! What a plan looks like when it is played: its likeliest line, and how it fails. Both come from samples.

mod line;
mod losses;

pub use line::{Branch, Moment, Standing, likeliest_line};
pub use losses::{Blow, Loss, losses};

/// Sorts entries into groups by a key, the largest group first. Ties keep the order of first appearance.
fn grouped<T, K: PartialEq>(entries: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for entry in entries {
        let own = key(&entry);
        match groups.iter_mut().find(|group| group.0 == own) {
            Some(group) => group.1.push(entry),
            None => groups.push((own, vec![entry])),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.1.len()));
    groups.into_iter().map(|group| group.1).collect()
}
