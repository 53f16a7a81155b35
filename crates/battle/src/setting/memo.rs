//! Results that a fight needs again and again, kept for every thread that plays it.

use std::fmt;
use std::hash::{BuildHasher, Hasher};
use std::sync::OnceLock;

use foldhash::fast::FixedState;

/// The places in which a key may stand.
const PROBES: usize = 4;

/// A table of fixed size whose places are written once. So reading takes no lock, nothing is allocated in play, and
/// the common keys, which come early, stay. A key is `N` words. A clone starts empty.
pub(crate) struct Memo<const N: usize, V>(Box<[Place<N, V>]>);

type Place<const N: usize, V> = OnceLock<([u64; N], V)>;

impl<const N: usize, V> Memo<N, V> {
    /// One with room for at least this many entries. With none, it keeps nothing.
    pub fn new(room: usize) -> Self {
        let size = if room == 0 { 0 } else { room.next_power_of_two() };
        Self((0..size).map(|_| OnceLock::new()).collect())
    }

    /// The value of a key, from `make` if the key is new; `None` if there is no room for it.
    #[inline(always)]
    pub fn get(&self, key: [u64; N], make: impl Fn() -> V) -> Option<&V> {
        let mut hasher = FixedState::default().build_hasher();
        key.iter().for_each(|&word| hasher.write_u64(word));
        let first = hasher.finish() as usize;
        for probe in 0..PROBES {
            let place = self.0.get(first.wrapping_add(probe) & self.0.len().wrapping_sub(1))?;
            let (kept, value) = place.get_or_init(|| (key, make()));
            // `==` would call `memcmp`.
            if kept.iter().zip(key).fold(0, |unlike, (one, other)| unlike | (one ^ other)) == 0 {
                return Some(value);
            }
        }
        None
    }
}

impl<const N: usize, V> Clone for Memo<N, V> {
    fn clone(&self) -> Self {
        Self::new(self.0.len())
    }
}

impl<const N: usize, V> fmt::Debug for Memo<N, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memo").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_its_first_keys_and_takes_no_more() {
        let memo = Memo::new(PROBES);
        let kept = Vec::from_iter((0..9).map(|key| memo.get([key], || key * 2).copied()));
        assert_eq!(kept, [Some(0), Some(2), Some(4), Some(6), None, None, None, None, None]);
        assert_eq!(memo.get([3], || unreachable!()), Some(&6));
        assert_eq!(Memo::new(0).get([3], || 6), None);
    }
}
