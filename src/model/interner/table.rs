//! A hash table from names to vertices. It stores only keys, and its caller keeps the names.
//!
//! It is written by hand because it can [`NameTable::warm_up`] a name's slots without waiting for
//! them, and a library's table does not show where its slots are. It is kept because `solve` on
//! names would take about a fifth longer without it.

// `cargo bench --bench speed -- table` compares this table with `hashbrown`.

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::DefaultHashBuilder;

use crate::forest::Vertex;

/// A name of up to 7 bytes is its own key, so that its slot alone decides a match. The key of any
/// other name is its hash with the top bit set. No name has the default key.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    const HASHED: u64 = 1 << 63;

    fn is_hashed(self) -> bool {
        self.0 >= Self::HASHED
    }
}

#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
struct Slot {
    key: Key,
    vertex: Vertex,
}

impl Slot {
    /// The field is packed, so it has to be copied before it can be compared.
    fn key(self) -> Key {
        self.key
    }

    fn is_free(self) -> bool {
        self.key() == Key::default()
    }
}

/// The table probes linearly, and is at most half full.
#[derive(Default)]
pub struct NameTable {
    slots: Vec<Slot>,
    used: usize,
    hasher: DefaultHashBuilder,
}

impl NameTable {
    pub fn key(&self, name: &str) -> Key {
        if name.len() >= size_of::<Key>() {
            return Key(self.hasher.hash_one(name) | Key::HASHED);
        }
        // The leading 1 tells the name's length.
        let mut key = 1;
        for byte in name.bytes() {
            key = key << 8 | u64::from(byte);
        }
        Key(key)
    }

    /// Makes room for this many more names. A look-up needs room for one.
    pub fn reserve(&mut self, names: usize) {
        let needed = (2 * (self.used + names)).next_power_of_two();
        if names > 0 && needed > self.slots.len() {
            let old = std::mem::replace(&mut self.slots, vec![Slot::default(); needed]);
            for slot in old.into_iter().filter(|slot| !slot.is_free()) {
                let index = self.probe(slot.key, |_| false);
                self.slots[index] = slot;
            }
        }
    }

    /// Forgets every name. Keys that were made before stay valid.
    pub fn clear(&mut self) {
        self.slots = Vec::new();
        self.used = 0;
    }

    /// Reads from both cache lines on which a look-up is likely to end.
    pub fn warm_up(&self, key: Key) {
        let home = self.home(key);
        black_box((self.slots[home].key, self.slots[self.next(home)].vertex));
    }

    /// The vertex whose name a look-up is likely to compare, so that it can be read early too.
    pub fn likely_comparison(&self, key: Key) -> Option<Vertex> {
        if !key.is_hashed() {
            return None;
        }
        let slot = self.slots[self.home(key)];
        if slot.key() == key { Some(slot.vertex) } else { None }
    }

    /// A name's vertex, which is `fresh` if the name is new. `has_name` settles a hashed key.
    pub fn vertex(&mut self, key: Key, fresh: Vertex, has_name: impl Fn(Vertex) -> bool) -> Vertex {
        let index = self.probe(key, |vertex| !key.is_hashed() || has_name(vertex));
        let slot = &mut self.slots[index];
        if slot.is_free() {
            *slot = Slot { key, vertex: fresh };
            self.used += 1;
        }
        slot.vertex
    }

    fn home(&self, key: Key) -> usize {
        self.hasher.hash_one(key) as usize & (self.slots.len() - 1)
    }

    fn next(&self, index: usize) -> usize {
        (index + 1) & (self.slots.len() - 1)
    }

    /// The slot that has the key and passes the test, or else the first free one.
    fn probe(&self, key: Key, matches: impl Fn(Vertex) -> bool) -> usize {
        let mut index = self.home(key);
        loop {
            let slot = self.slots[index];
            if slot.is_free() || (slot.key() == key && matches(slot.vertex)) {
                return index;
            }
            index = self.next(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_with_one_hash_stay_apart_as_the_table_grows() {
        let mut table = NameTable::default();
        let key = table.key("a long name");
        for fresh in 0..50 {
            table.reserve(1);
            assert_eq!(table.vertex(key, fresh, |_| false), fresh);
        }
        assert!((0..50).all(|known| table.vertex(key, 50, |vertex| vertex == known) == known));
    }
}
