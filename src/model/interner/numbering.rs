//! The interner, which looks names up in batches.
//!
//! On a large tree nearly every look-up misses the processor's cache. Reading what a whole batch
//! will need, before any of it is used, lets those misses overlap.

use std::hint::black_box;

use super::table::{Key, NameTable};
use crate::forest::Vertex;
use crate::notation::{Facts, Name};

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

/// Where to look for a name.
#[derive(Clone, Copy)]
enum Address {
    SmallNumber(usize),
    NameTable(Key),
}

pub struct Interner {
    /// Each vertex's name.
    names: Vec<Name>,
    /// For each small number, its vertex plus one, or 0 while it has none.
    small_numbers: Vec<u32>,
    others: NameTable,
}

impl Interner {
    /// Numbers up to `largest_small` are found by their value, with no hashing. The caller takes
    /// that bound from the size of its text, so that no number in the text can make it large.
    pub fn new(largest_small: usize) -> Self {
        Self {
            names: Vec::new(),
            small_numbers: vec![0; largest_small + 1],
            others: NameTable::default(),
        }
    }

    /// Makes room for this many words at once, which saves growing step by step.
    pub fn expect_words(&mut self, count: usize) {
        self.others.reserve(count);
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
            self.prepare(batch.as_flattened());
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
        self.others.clear();
        std::mem::take(&mut self.names)
    }

    fn address(&self, name: NameRef<'_>) -> Address {
        match name {
            NameRef::Number(value) if value < self.small_numbers.len() as u64 => {
                Address::SmallNumber(value as usize)
            }
            _ => Address::NameTable(self.others.key(name.text(&mut itoa::Buffer::new()))),
        }
    }

    /// Makes room for a batch, and brings into the cache what its look-ups will read. Each pass
    /// needs what the one before it has read.
    fn prepare(&mut self, batch: &[(NameRef<'_>, Address)]) {
        let in_table = batch.iter().filter(|(_, address)| matches!(address, Address::NameTable(_)));
        self.others.reserve(in_table.count());
        for &(_, address) in batch {
            match address {
                Address::SmallNumber(number) => {
                    black_box(self.small_numbers[number]);
                }
                Address::NameTable(key) => self.others.warm_up(key),
            }
        }
        for &(_, address) in batch {
            if let Address::NameTable(key) = address
                && let Some(vertex) = self.others.likely_comparison(key)
            {
                black_box(self.names[vertex as usize].is_number());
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
            Address::NameTable(key) => {
                self.others.vertex(key, fresh, |old| NameRef::of(&self.names[old as usize]) == name)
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
