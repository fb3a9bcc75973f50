//! A sorted list in chunks, so that an insertion moves few items.
//!
//! Unlike a `BTreeSet`, it takes no more memory than its items do, and they need not hold what they
//! are sorted by. Each search is given `is_before`, which must be true of a first part of the list.

use std::hint::black_box;

/// The tests use a small size, so that a few items take the paths of many.
const CHUNK: usize = if cfg!(any(test, fuzzing)) { 2 } else { 256 };

pub struct SortedList<T> {
    /// No chunk is empty.
    chunks: Vec<Vec<T>>,
}

/// A chunk and an index in it. The end of the list is at the start of the chunk past the last.
type Position = (usize, usize);

impl<T> Default for SortedList<T> {
    fn default() -> Self {
        Self { chunks: Vec::new() }
    }
}

impl<T: Copy> SortedList<T> {
    pub fn new(sorted: &[T]) -> Self {
        Self { chunks: sorted.chunks(CHUNK).map(<[T]>::to_vec).collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.chunks.iter().flatten().copied()
    }

    /// The first item that is not before, and all after it.
    pub fn starting_at(
        &self,
        is_before: &dyn Fn(&T) -> bool,
    ) -> impl Iterator<Item = T> + use<'_, T> {
        self.items(self.position(is_before), (self.chunks.len(), 0))
    }

    /// The items that are before, and the others.
    pub fn split(
        &self,
        is_before: &dyn Fn(&T) -> bool,
    ) -> (impl DoubleEndedIterator<Item = T> + use<'_, T>, impl Iterator<Item = T> + use<'_, T>)
    {
        let middle = self.position(is_before);
        (self.items((0, 0), middle), self.items(middle, (self.chunks.len(), 0)))
    }

    pub fn between(
        &self,
        is_before_start: impl Fn(&T) -> bool,
        is_before_end: impl Fn(&T) -> bool,
    ) -> impl DoubleEndedIterator<Item = T> {
        self.items(self.position(is_before_start), self.position(is_before_end))
    }

    pub fn insert(&mut self, item: T, is_before: impl Fn(&T) -> bool) {
        let Some(last) = self.chunks.last() else { return self.chunks.push(vec![item]) };
        let (chunk, index) = self.position(is_before).min((self.chunks.len() - 1, last.len()));
        let items = &mut self.chunks[chunk];
        // Doubling the capacity would let a few scattered edits double the whole list's memory.
        items.reserve_exact(1);
        items.insert(index, item);
        if items.len() >= 2 * CHUNK {
            let second_half = items.split_off(CHUNK);
            items.shrink_to_fit();
            self.chunks.insert(chunk + 1, second_half);
        }
    }

    /// Removes the first item that is not before. There must be one.
    pub fn remove(&mut self, is_before: impl Fn(&T) -> bool) -> T {
        let (chunk, index) = self.position(is_before);
        let item = self.chunks[chunk].remove(index);
        if self.chunks[chunk].is_empty() {
            self.chunks.remove(chunk);
        }
        item
    }

    fn position(&self, is_before: impl Fn(&T) -> bool) -> Position {
        let chunk = count_before(&self.chunks, |items| is_before(&items[items.len() - 1]));
        (chunk, self.chunks.get(chunk).map_or(0, |items| count_before(items, is_before)))
    }

    fn items(&self, start: Position, end: Position) -> impl DoubleEndedIterator<Item = T> {
        let chunks = start.0..self.chunks.len().min(end.0 + 1);
        chunks.flat_map(move |chunk| {
            let items = &self.chunks[chunk];
            let first = if chunk == start.0 { start.1 } else { 0 };
            let past_last = if chunk == end.0 { end.1 } else { items.len() };
            items[first..past_last].iter().copied()
        })
    }
}

/// As `partition_point`, but with a branch, which `black_box` keeps the compiler from removing.
/// The processor can then guess the next probe while this one waits for memory, as it does
/// wherever names that start alike must be compared whole. Without it, a keystroke among a million
/// such names takes about a quarter longer.
fn count_before<T>(items: &[T], is_before: impl Fn(&T) -> bool) -> usize {
    let (mut low, mut high) = (0, items.len());
    while low < high {
        let middle = low.midpoint(high);
        if is_before(&items[middle]) {
            low = black_box(middle + 1);
        } else {
            high = middle;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn the_list_agrees_with_a_set(
            mut set in prop::collection::btree_set(0..30_u8, 0..20),
            steps in prop::collection::vec((0..30_u8, 0..30_u8), 80),
        ) {
            let mut list = SortedList::new(&Vec::from_iter(set.clone()));
            for (item, other) in steps {
                if set.insert(item) {
                    list.insert(item, |&it| it < item);
                } else {
                    assert_eq!(Some(list.remove(|&it| it < item)), set.take(&item));
                }
                assert_eq!(BTreeSet::from_iter(list.iter()), set);
                assert!(list.starting_at(&|&it| it < other).eq(set.range(other..).copied()));
                let (before, after) = list.split(&|&it| it < other);
                assert!(before.eq(set.range(..other).copied()) && after.eq(set.range(other..).copied()));
                let (start, end) = (item.min(other), item.max(other));
                let between = list.between(|&it| it < start, |&it| it < end);
                assert!(between.rev().eq(set.range(start..end).rev().copied()));
            }
        }
    }
}
