//! Numbers a tree's names from 0, in order of first mention, when the tree is read in one go.

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::forest::Vertex;
use crate::notation::{Facts, Name};

/// On a large tree nearly every look-up misses the processor's cache. Reading what this many will
/// need, before any of it is used, lets those misses overlap.
const BATCH: usize = 128;

/// A name that is only borrowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameRef<'a> {
    Number(u64),
    /// A word, or the digits of a number that is past `u64`.
    Text(&'a str),
}

impl<'a> NameRef<'a> {
    fn of(name: &'a Name) -> Self {
        match name {
            Name::Number(value) => Self::Number(*value),
            Name::Huge(huge) => Self::Text(&huge.1),
            Name::Word(word) => Self::Text(word),
        }
    }

    fn to_name(self) -> Name {
        match self {
            Self::Number(value) => Name::Number(value),
            Self::Text(text) => Name::new(text),
        }
    }

    /// The text of the name. A number is written into `digits`.
    fn text(self, digits: &'a mut itoa::Buffer) -> &'a str {
        match self {
            Self::Number(value) => digits.format(value),
            Self::Text(text) => text,
        }
    }
}

/// A name of up to 7 bytes is its own key, so that the table alone decides a match. The key of any
/// other name is its hash with the top bit set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key(u64);

impl Key {
    const HASHED: u64 = 1 << 63;

    fn new(name: &str, hasher: &DefaultHashBuilder) -> Self {
        if name.len() >= size_of::<Self>() {
            return Self(hasher.hash_one(name) | Self::HASHED);
        }
        // The leading 1 tells the name's length.
        let mut key = 1;
        for byte in name.bytes() {
            key = key << 8 | u64::from(byte);
        }
        Self(key)
    }

    fn is_hashed(self) -> bool {
        self.0 >= Self::HASHED
    }
}

/// Packing makes the table a quarter smaller.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Slot {
    key: Key,
    vertex: Vertex,
}

/// Where to look for a name.
#[derive(Clone, Copy)]
enum Address {
    SmallNumber(usize),
    Table(Key),
}

pub struct Interner {
    /// Each vertex's name.
    names: Vec<Name>,
    /// For each small number, its vertex plus one, or 0 while it has none.
    small_numbers: Vec<u32>,
    others: HashTable<Slot>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// Numbers up to `largest_small` are found by their value, with no hashing. The caller takes
    /// that bound from the size of its text, so that no number in the text can make it large.
    pub fn new(largest_small: usize) -> Self {
        Self {
            names: Vec::new(),
            small_numbers: vec![0; largest_small + 1],
            others: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// Makes room for this many words at once, which saves growing step by step.
    pub fn expect_words(&mut self, count: usize) {
        self.others.reserve(count, |&Slot { key, .. }| self.hasher.hash_one(key));
    }

    /// How many different names there have been.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Replaces each name by its vertex. A name that is new gets the next vertex. The names come
    /// in groups, such as the two ends of an edge.
    pub fn intern_groups<'a, const N: usize>(
        &mut self,
        mut groups: impl Iterator<Item = [NameRef<'a>; N]>,
    ) -> Vec<[Vertex; N]> {
        let mut vertices = Vec::with_capacity(groups.size_hint().0);
        let mut batch = Vec::new();
        loop {
            for group in groups.by_ref().take(BATCH / N) {
                batch.push(group.map(|name| (name, self.address(name))));
            }
            if batch.is_empty() {
                return vertices;
            }
            for &(_, address) in batch.as_flattened() {
                self.warm_up(address);
            }
            for group in batch.drain(..) {
                vertices.push(group.map(|(name, address)| self.vertex(name, address)));
            }
        }
    }

    /// The vertex of each mention.
    pub fn intern_mentions(&mut self, facts: &Facts) -> Vec<Vertex> {
        let names = facts.mentions.iter().map(|mention| [NameRef::of(&mention.name)]);
        self.intern_groups(names).into_flattened()
    }

    /// Hands over the names, and starts again from vertex 0.
    pub fn take(&mut self) -> Vec<Name> {
        for name in &self.names {
            if let &Name::Number(value) = name
                && value < self.small_numbers.len() as u64
            {
                self.small_numbers[value as usize] = 0;
            }
        }
        // Clearing would go through the whole table again for each later tree, however small.
        self.others = HashTable::new();
        std::mem::take(&mut self.names)
    }

    fn address(&self, name: NameRef<'_>) -> Address {
        match name {
            NameRef::Number(value) if value < self.small_numbers.len() as u64 => {
                Address::SmallNumber(value as usize)
            }
            _ => Address::Table(Key::new(name.text(&mut itoa::Buffer::new()), &self.hasher)),
        }
    }

    /// Brings into the cache what a look-up will read.
    fn warm_up(&self, address: Address) {
        match address {
            Address::SmallNumber(number) => {
                black_box(self.small_numbers[number]);
            }
            Address::Table(key) => {
                let likely = self.others.find(self.hasher.hash_one(key), |_| true);
                if let Some(vertex) = black_box(likely.map(|slot| slot.vertex))
                    && key.is_hashed()
                {
                    black_box(self.names[vertex as usize].is_number());
                }
            }
        }
    }

    fn vertex(&mut self, name: NameRef<'_>, address: Address) -> Vertex {
        let fresh = self.len() as Vertex;
        let vertex = match address {
            Address::SmallNumber(number) => {
                if self.small_numbers[number] == 0 {
                    self.small_numbers[number] = fresh + 1;
                }
                self.small_numbers[number] - 1
            }
            Address::Table(key) => {
                let has_name = |vertex: Vertex| NameRef::of(&self.names[vertex as usize]) == name;
                let entry = self.others.entry(
                    self.hasher.hash_one(key),
                    |&Slot { key: other, vertex }| {
                        other == key && (!key.is_hashed() || has_name(vertex))
                    },
                    |&Slot { key, .. }| self.hasher.hash_one(key),
                );
                entry.or_insert(Slot { key, vertex: fresh }).get().vertex
            }
        };
        if vertex == fresh {
            self.names.push(name.to_name());
        }
        vertex
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_every_kind_are_numbered_by_first_mention() {
        let texts = ["7", "a", "123456789012", "a long name", "99999999999999999999", "0"];
        let names = texts.map(Name::new);
        let mut interner = Interner::new(10);
        for _tree in 0..2 {
            let mentions = names.iter().cycle().take(3 * BATCH).map(|name| [NameRef::of(name)]);
            let vertices = interner.intern_groups(mentions).into_flattened();
            assert!(vertices.into_iter().eq((0..6).cycle().take(3 * BATCH)));
            assert_eq!(interner.take(), names);
        }
    }
}
