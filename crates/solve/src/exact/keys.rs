//! Battles packed small, and numbered.
//!
//! Most states of a fight differ from hundreds of others in HP alone. So a battle is split into its HP and the rest,
//! its shape, which is stored once. Each shape numbers its own states, which keeps a hit's outcomes close in memory.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use indexmap::IndexMap;
use lockon_battle::{Battle, PartyHp};

/// A battle in 28 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    pub shape: u32,
    pub hp: PartyHp,
}

const _: () = assert!(size_of::<Key>() == 28);

/// Distinct battles, numbered from 0 in the order added. Whole keys are compared, so no two are confused.
#[derive(Debug, Default)]
pub(super) struct Keys {
    shapes: IndexMap<Battle, HashMap<PartyHp, u32, FixedState>, FixedState>,
    keys: Vec<Key>,
}

impl Keys {
    pub fn len(&self) -> u32 {
        self.keys.len() as u32
    }

    pub fn bytes(&self) -> u64 {
        // A shape comes with a table, and a key stands in the list and in a table that may be half empty.
        (self.shapes.capacity() * (size_of::<Battle>() + 200) + self.keys.len() * 3 * size_of::<Key>()) as u64
    }

    /// The number of a shape, if it is known. That of `similar` is tried first.
    #[inline]
    pub fn find_shape(&self, shape: &Battle, similar: Option<&Key>) -> Option<u32> {
        let same = similar.map(|key| key.shape).filter(|&number| self.shape(number) == shape);
        same.or_else(|| self.shapes.get_index_of(shape).map(|number| number as u32))
    }

    /// The number of a battle, if it is known.
    pub fn find_battle(&self, mut battle: Battle) -> Option<u32> {
        let hp = battle.replace_hp(PartyHp::default());
        self.find(Key { shape: self.find_shape(&battle, None)?, hp })
    }

    #[inline]
    fn shape(&self, shape: u32) -> &Battle {
        self.shapes.get_index(shape as usize).expect("a key's shape has been added").0
    }

    pub fn battle(&self, id: u32) -> Battle {
        let key = self.keys[id as usize];
        let mut battle = *self.shape(key.shape);
        battle.replace_hp(key.hp);
        battle
    }

    #[inline]
    pub fn find(&self, key: Key) -> Option<u32> {
        self.shapes[key.shape as usize].get(&key.hp).copied()
    }

    /// The numbers of the battles in which everyone has the HP that they have in this one.
    pub fn with_hp_of(&self, mut battle: Battle) -> impl Iterator<Item = u32> {
        let hp = battle.replace_hp(PartyHp::default());
        self.shapes.values().filter_map(move |states| states.get(&hp).copied())
    }

    /// The number of a key, which is added if it is new.
    #[inline]
    pub fn number_key(&mut self, key: Key) -> u32 {
        *self.shapes[key.shape as usize].entry(key.hp).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        })
    }

    /// The number of a battle, which is added if it is new.
    pub fn number(&mut self, mut battle: Battle) -> u32 {
        let hp = battle.replace_hp(PartyHp::default());
        let shape = self.number_shape(battle);
        self.number_key(Key { shape, hp })
    }

    /// The number of a battle that has no HP among the shapes, to which it is added if it is new.
    pub fn number_shape(&mut self, shape: Battle) -> u32 {
        let entry = self.shapes.entry(shape);
        let number = entry.index() as u32;
        entry.or_default();
        number
    }
}
