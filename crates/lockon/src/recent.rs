//! The last few results of costly work.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::limits::KEPT_PLANS;

/// Values by key, of which the one that has gone unused for longest makes way. Threads can share it.
pub struct Recent<K, V>(Mutex<Vec<(K, V)>>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V: Clone> Recent<K, V> {
    fn entries(&self) -> MutexGuard<'_, Vec<(K, V)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let mut entries = self.entries();
        let place = entries.iter().position(|entry| entry.0 == *key)?;
        entries[..=place].rotate_right(1);
        Some(entries[0].1.clone())
    }

    pub fn keep(&self, key: K, value: V) {
        let mut entries = self.entries();
        entries.retain(|entry| entry.0 != key);
        entries.insert(0, (key, value));
        entries.truncate(KEPT_PLANS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_one_unused_for_longest_makes_way() {
        let recent = Recent::default();
        (0..KEPT_PLANS).for_each(|key| recent.keep(key, key));
        assert_eq!(recent.get(&0), Some(0));
        recent.keep(KEPT_PLANS, 9);
        assert_eq!([0, 1, KEPT_PLANS].map(|key| recent.get(&key)), [Some(0), None, Some(9)]);
    }
}
