//! Many names in little memory, for the fast path.

use std::hint::black_box;

use smallvec::SmallVec;

use super::table::{BATCH, Key, Table};
use crate::forest::Vertex;

/// By vertex, end to end.
#[derive(Clone, Debug)]
pub struct Words {
    text: String,
    /// Where each word starts, and then where the last one ends.
    bounds: Vec<u32>,
}

impl Words {
    /// Numbers the ends of some edges, none of them empty, in order of first mention. `expected`
    /// is a guess at how many different words there are.
    pub fn intern<'a>(
        mut edges: impl Iterator<Item = [&'a str; 2]>,
        expected: usize,
    ) -> (Self, Vec<[Vertex; 2]>) {
        let mut words = Self { text: String::new(), bounds: vec![0] };
        let (mut table, mut batch, mut numbered) = (Table::default(), Vec::new(), Vec::new());
        table.reserve(expected);
        loop {
            let keyed = |ends: [&'a str; 2]| ends.map(|word| (word, table.key(word)));
            batch.extend(edges.by_ref().take(BATCH / 2).map(keyed));
            if batch.is_empty() {
                return (words, numbered);
            }
            table.reserve(2 * batch.len());
            words.warm_up(&table, batch.as_flattened());
            for ends in batch.drain(..) {
                numbered.push(ends.map(|(word, key)| words.vertex(&mut table, word, key)));
            }
        }
    }

    /// Each pass reads what the next needs for its addresses.
    fn warm_up(&self, table: &Table, batch: &[(&str, Key)]) {
        batch.iter().for_each(|&(_, key)| table.warm_up(key));
        let likely = batch.iter().filter_map(|&(_, key)| table.likely_match(key));
        let starts: SmallVec<[u32; BATCH]> =
            likely.map(|vertex| self.bounds[vertex as usize]).collect();
        starts.iter().for_each(|&start| _ = black_box(self.text.as_bytes()[start as usize]));
    }

    /// A new word gets the next vertex.
    fn vertex(&mut self, table: &mut Table, word: &str, key: Key) -> Vertex {
        let fresh = self.len() as Vertex;
        let vertex = table.vertex(key, fresh, |old| self.get(old as usize) == word);
        if vertex == fresh {
            self.text += word;
            self.bounds.push(self.text.len() as u32);
        }
        vertex
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, vertex: usize) -> &str {
        &self.text[self.bounds[vertex] as usize..self.bounds[vertex + 1] as usize]
    }
}
