//! A tree's names, in order, with the counters that its checks need.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use crate::forest::Vertex;
use crate::syntax::Name;

#[derive(Default)]
pub struct Names {
    by_vertex: Vec<Name>,
    in_order: BTreeMap<Name, Vertex>,
    words: usize,
    /// The numbers in use, as runs from first to last.
    runs: BTreeMap<u64, u64>,
    /// The tree's count, and how many names sort after it.
    bound: Option<(Name, usize)>,
}

/// Orders most names without looking at them again.
fn sort_key(name: &Name) -> u64 {
    match name {
        Name::Number(value) => (*value).min(u64::MAX >> 1),
        Name::Huge(_) => u64::MAX >> 1,
        Name::Word(word) => {
            let mut prefix = [0; 8];
            prefix.iter_mut().zip(word.bytes()).for_each(|(slot, byte)| *slot = byte);
            1 << 63 | u64::from_be_bytes(prefix) >> 1
        }
    }
}

impl Names {
    pub fn new(mut by_vertex: Vec<Name>) -> Self {
        by_vertex.reserve(by_vertex.len() / 16);
        let mut order: Vec<(u64, Vertex)> = by_vertex.iter().map(sort_key).zip(0..).collect();
        order.sort_unstable_by_key(|&(key, _)| key);
        for tied in order.chunk_by_mut(|a, b| a.0 == b.0) {
            tied.sort_unstable_by_key(|&(_, vertex)| &by_vertex[vertex as usize]);
        }
        let entries =
            order.into_iter().map(|(_, vertex)| (by_vertex[vertex as usize].clone(), vertex));
        let in_order: BTreeMap<Name, Vertex> = entries.collect();

        let (mut runs, mut words) = (Vec::<(u64, u64)>::new(), 0);
        for name in in_order.keys() {
            match (name, runs.last_mut()) {
                (&Name::Number(value), Some((_, last))) if *last + 1 == value => *last = value,
                (&Name::Number(value), _) => runs.push((value, value)),
                _ => words += usize::from(!name.is_number()),
            }
        }
        Self { by_vertex, in_order, words, runs: runs.into_iter().collect(), bound: None }
    }

    pub fn len(&self) -> usize {
        self.in_order.len()
    }

    /// How many names are not numbers.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn name(&self, vertex: Vertex) -> &Name {
        &self.by_vertex[vertex as usize]
    }

    pub fn vertex(&self, name: &Name) -> Option<Vertex> {
        self.in_order.get(name).copied()
    }

    /// The names from `start` on: numbers by value, then words.
    pub fn starting_at(&self, start: &Name) -> impl Iterator<Item = (&Name, Vertex)> + use<'_> {
        self.in_order.range(start..).map(|(name, &vertex)| (name, vertex))
    }

    /// The least number in use is 0 if it is used, else 1.
    pub fn base(&self) -> u64 {
        u64::from(!self.runs.contains_key(&0))
    }

    /// The unused numbers from the base on, ascending.
    pub fn missing(&self) -> impl Iterator<Item = u64> {
        let starts =
            [self.base()].into_iter().chain(self.runs.values().map(|last| last.saturating_add(1)));
        starts.zip(self.runs.keys().copied().chain([u64::MAX])).flat_map(|(start, end)| start..end)
    }

    /// Scans the names past the count, if the count has changed.
    pub fn set_count(&mut self, count: Option<&Name>) {
        if self.bound.as_ref().map(|(bound, _)| bound) != count {
            let beyond =
                |count| self.in_order.range::<Name, _>((Excluded(count), Unbounded)).count();
            self.bound = count.map(|count| (count.clone(), beyond(count)));
        }
    }

    /// How many vertices lie outside the range that the count gives, and those vertices.
    pub fn out_of_range(&self) -> Option<(usize, impl Iterator<Item = Vertex>)> {
        let (count, beyond) = self.bound.as_ref().filter(|_| self.words < self.len())?;
        let at_count = self.vertex(count).filter(|_| self.base() == 0);
        let past_count = self.in_order.range::<Name, _>((Excluded(count), Unbounded));
        let total = beyond + usize::from(at_count.is_some());
        (total > 0)
            .then(|| (total, at_count.into_iter().chain(past_count.map(|(_, &vertex)| vertex))))
    }

    /// `vertex` is either one that was removed, or the next unused one.
    pub fn insert(&mut self, name: Name, vertex: Vertex) {
        self.count(&name, 1);
        if let Name::Number(value) = name {
            let last =
                value.checked_add(1).and_then(|next| self.runs.remove(&next)).unwrap_or(value);
            let before = self.runs.range(..value).next_back().filter(|&(_, &end)| end + 1 == value);
            self.runs.insert(before.map_or(value, |(&first, _)| first), last);
        }
        match self.by_vertex.get_mut(vertex as usize) {
            Some(slot) => *slot = name.clone(),
            None => self.by_vertex.push(name.clone()),
        }
        self.in_order.insert(name, vertex);
    }

    pub fn remove(&mut self, vertex: Vertex) {
        let name = std::mem::replace(&mut self.by_vertex[vertex as usize], Name::Number(0));
        self.in_order.remove(&name);
        self.count(&name, -1);
        if let Name::Number(value) = name
            && let Some((&first, &last)) = self.runs.range(..=value).next_back()
        {
            self.runs.remove(&first);
            if first < value {
                self.runs.insert(first, value - 1);
            }
            if value < last {
                self.runs.insert(value + 1, last);
            }
        }
    }

    fn count(&mut self, name: &Name, change: isize) {
        if !name.is_number() {
            self.words = self.words.wrapping_add_signed(change);
        }
        if let Some((count, beyond)) = &mut self.bound
            && name > count
        {
            *beyond = beyond.wrapping_add_signed(change);
        }
    }
}
