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
#[derive(Clone, Copy)]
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
    names: NameList,
    /// For each small number, its vertex plus one, or 0 while it has none.
    small_numbers: Vec<u32>,
    /// The entries of `small_numbers` that are in use.
    numbers_used: Vec<u32>,
    others: NameTable,
}

impl Interner {
    /// Numbers up to `largest_small` are found by their value, with no hashing. The caller takes
    /// that bound from the size of its text, so that no number in the text can make it large.
    pub fn new(largest_small: usize) -> Self {
        Self {
            names: NameList::default(),
            small_numbers: vec![0; largest_small + 1],
            numbers_used: Vec::new(),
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
    pub fn take(&mut self) -> NameList {
        for number in std::mem::take(&mut self.numbers_used) {
            self.small_numbers[number as usize] = 0;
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
        let mut starts = Vec::new();
        for &(_, address) in batch {
            if let Address::NameTable(key) = address
                && let Some(vertex) = self.others.likely_comparison(key)
            {
                starts.push(self.names.start(vertex as usize));
            }
        }
        for start in starts {
            black_box(self.names.bytes()[start]);
        }
    }

    fn vertex(&mut self, name: NameRef<'_>, address: Address) -> Vertex {
        let fresh = self.len() as Vertex;
        let vertex = match address {
            Address::SmallNumber(number) => {
                if self.small_numbers[number] == 0 {
                    self.small_numbers[number] = fresh + 1;
                    self.numbers_used.push(number as u32);
                }
                self.small_numbers[number] - 1
            }
            Address::NameTable(key) => self.others.vertex(key, fresh, |old| {
                self.names.get(old as usize) == name.text(&mut itoa::Buffer::new())
            }),
        };
        if vertex == fresh {
            self.names.push(name.text(&mut itoa::Buffer::new()));
        }
        vertex
    }
}

/// Many names in little memory: their texts are joined into one string, in order of vertex.
#[derive(Clone, Debug, Default)]
pub struct NameList {
    text: String,
    /// Where each name ends in `text`, which is also where the next one starts.
    ends: Vec<u32>,
}

impl NameList {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn push(&mut self, name: &str) {
        self.text += name;
        self.ends.push(self.text.len() as u32);
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.start(index)..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Where a name starts in [`Self::bytes`].
    pub fn start(&self, index: usize) -> usize {
        if index == 0 { 0 } else { self.ends[index - 1] as usize }
    }

    pub fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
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
            assert!(interner.take().iter().eq(texts));
        }
    }
}
