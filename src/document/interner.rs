//! Numbers the names of one tree after another, in order of first mention, as fast as it can.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::forest::Vertex;
use crate::syntax::Name;

pub struct Interner {
    names: Vec<Name>,
    /// For each small number, its vertex plus one.
    numbered: Vec<u32>,
    /// Each vertex with its name's hash, so that growing the table reads no name.
    hashed: HashTable<(Vertex, u32)>,
    hasher: DefaultHashBuilder,
}

fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Interner {
    /// The size of the text bounds the table of numbers, so no number can make it large.
    pub fn for_text(bytes: usize) -> Self {
        Self {
            names: Vec::new(),
            numbered: vec![0; bytes / 4 + 2],
            hashed: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn intern(&mut self, name: Name) -> Vertex {
        let next = self.names.len() as Vertex;
        let vertex = if let Some(slot) = slot(&mut self.numbered, &name) {
            if *slot == 0 {
                *slot = next + 1;
            }
            *slot - 1
        } else {
            let hash = self.hasher.hash_one(&name) as u32;
            let is_match = |&(vertex, other): &(Vertex, u32)| {
                hash == other && self.names[vertex as usize] == name
            };
            let entry = self.hashed.entry(widen(hash), is_match, |&(_, hash)| widen(hash));
            entry.or_insert((next, hash)).get().0
        };
        if vertex == next {
            self.names.push(name);
        }
        vertex
    }

    /// Hands over the names, and starts again.
    pub fn take(&mut self) -> Vec<Name> {
        for name in &self.names {
            if let Some(slot) = slot(&mut self.numbered, name) {
                *slot = 0;
            }
        }
        self.hashed = HashTable::new();
        std::mem::take(&mut self.names)
    }
}

fn slot<'a>(numbered: &'a mut [u32], name: &Name) -> Option<&'a mut u32> {
    let Name::Number(value) = *name else { return None };
    numbered.get_mut(usize::try_from(value).ok()?)
}
