//! A tree's names in order, with the running totals that let its numbering be checked at once.

use std::collections::BTreeMap;

use super::sorted_list::SortedList;
use crate::forest::Vertex;
use crate::notation::Name;

/// The list of names reserves one part in this many as spare capacity, so that the first name that
/// the user adds does not reallocate it.
const SPARE_SHARE: usize = 16;
/// The [`sort_key`] of a word is at least this, and that of a number is less.
const FIRST_WORD: u64 = 1 << 63;

#[derive(Default)]
pub struct Names {
    by_vertex: Vec<Name>,
    /// The vertices that have a name, in the order of their names.
    in_order: SortedList<Entry>,
    len: usize,
    word_count: usize,
    numbers: Runs,
    /// The tree's count, if it has one.
    count: Option<Name>,
    /// How many names sort after the count.
    past_count: usize,
}

/// A vertex with the [`short_key`] of its name. A search goes by the key where it can, because a
/// visit to the name itself usually misses the cache.
#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    vertex: Vertex,
}

impl Names {
    pub fn new(mut by_vertex: Vec<Name>) -> Self {
        by_vertex.reserve_exact(by_vertex.len() / SPARE_SHARE);
        let name = |vertex: Vertex| &by_vertex[vertex as usize];
        let mut order: Vec<(u64, Vertex)> = by_vertex.iter().map(sort_key).zip(0..).collect();
        order.sort_unstable_by_key(|&(key, _)| key);
        for tied in order.chunk_by_mut(|a, b| a.0 == b.0) {
            tied.sort_unstable_by_key(|&(_, vertex)| name(vertex));
        }
        let entry = |(key, vertex)| Entry { key: short_key(key), vertex };
        let in_order: Vec<Entry> = order.into_iter().map(entry).collect();
        Self {
            len: by_vertex.len(),
            word_count: by_vertex.iter().filter(|name| !name.is_number()).count(),
            numbers: Runs::new(in_order.iter().map(|entry| name(entry.vertex))),
            in_order: SortedList::new(&in_order),
            by_vertex,
            count: None,
            past_count: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How many names are not numbers.
    pub fn word_count(&self) -> usize {
        self.word_count
    }

    pub fn name(&self, vertex: Vertex) -> &Name {
        &self.by_vertex[vertex as usize]
    }

    pub fn vertex(&self, name: &Name) -> Option<Vertex> {
        let (next, vertex) = self.starting_at(name).next()?;
        if next == name { Some(vertex) } else { None }
    }

    /// The names from `start` on: numbers by value, then words.
    pub fn starting_at(&self, start: &Name) -> impl Iterator<Item = (&Name, Vertex)> + use<'_> {
        let entries = self.in_order.starting_at(&is_before(start, &self.by_vertex));
        entries.map(|entry| (self.name(entry.vertex), entry.vertex))
    }

    /// The vertices whose names are nearest to a name in order, up to `reach` on either side.
    pub fn around(&self, name: &Name, reach: usize) -> impl Iterator<Item = Vertex> + use<'_> {
        let (before, after) = self.in_order.split(&is_before(name, &self.by_vertex));
        before.rev().take(reach).chain(after.take(reach)).map(|entry| entry.vertex)
    }

    /// Numbering starts at 0 if that number is used, and otherwise at 1.
    pub fn base(&self) -> u64 {
        if self.numbers.has_zero() { 0 } else { 1 }
    }

    /// The unused numbers from the base on, ascending.
    pub fn missing_numbers(&self) -> impl Iterator<Item = u64> {
        self.numbers.gaps_from(self.base())
    }

    /// Sets the count that [`Self::out_of_range`] judges by. A changed count costs a pass over the
    /// runs of numbers.
    pub fn set_count(&mut self, count: Option<&Name>) {
        if self.count.as_ref() != count {
            self.count = count.cloned();
            self.past_count = match count {
                None => 0,
                Some(&Name::Number(count)) => self.len() - self.numbers.count_up_to(count),
                Some(huge) => self.after(huge).count(),
            };
        }
    }

    /// How many vertices lie outside the range that the count gives, and those vertices. A tree
    /// of words alone has no such range.
    pub fn out_of_range(&self) -> Option<(usize, impl Iterator<Item = Vertex>)> {
        let count = self.count.as_ref()?;
        // Where numbering starts at 0, the count itself is one too many.
        let at_count = if self.base() == 0 { self.vertex(count) } else { None };
        let total = self.past_count + usize::from(at_count.is_some());
        if total == 0 || self.word_count == self.len() {
            return None;
        }
        Some((total, at_count.into_iter().chain(self.after(count))))
    }

    /// Names a vertex, which must be one that was removed or the next unused one.
    pub fn insert(&mut self, name: Name, vertex: Vertex) {
        if self.is_past_count(&name) {
            self.past_count += 1;
        }
        match name {
            Name::Number(value) => self.numbers.insert(value),
            Name::Word(_) => self.word_count += 1,
            Name::Huge(_) => {}
        }
        let entry = Entry { key: short_key(sort_key(&name)), vertex };
        self.in_order.insert(entry, is_before(&name, &self.by_vertex));
        self.len += 1;
        match self.by_vertex.get_mut(vertex as usize) {
            Some(slot) => *slot = name,
            None => self.by_vertex.push(name),
        }
    }

    pub fn remove(&mut self, vertex: Vertex) {
        self.in_order.remove(is_before(&self.by_vertex[vertex as usize], &self.by_vertex));
        self.len -= 1;
        let name = std::mem::replace(&mut self.by_vertex[vertex as usize], Name::Number(0));
        if self.is_past_count(&name) {
            self.past_count -= 1;
        }
        match name {
            Name::Number(value) => self.numbers.remove(value),
            Name::Word(_) => self.word_count -= 1,
            Name::Huge(_) => {}
        }
    }

    fn is_past_count(&self, name: &Name) -> bool {
        self.count.as_ref().is_some_and(|count| name > count)
    }

    fn after(&self, name: &Name) -> impl Iterator<Item = Vertex> {
        self.in_order
            .starting_at(&|entry| self.name(entry.vertex) <= name)
            .map(|entry| entry.vertex)
    }
}

/// Tells of an entry whether its name sorts before `name`.
fn is_before(name: &Name, by_vertex: &[Name]) -> impl Fn(&Entry) -> bool {
    let key = short_key(sort_key(name));
    move |entry| entry.key < key || (entry.key == key && by_vertex[entry.vertex as usize] < *name)
}

/// A number that sorts as the name does, except that different names may tie. Sorting by it
/// saves most visits to the names themselves.
fn sort_key(name: &Name) -> u64 {
    match name {
        Name::Number(value) => (*value).min(FIRST_WORD - 1),
        Name::Huge(_) => FIRST_WORD - 1,
        Name::Word(word) => {
            let mut prefix = [0; 8];
            let length = word.len().min(prefix.len());
            prefix[..length].copy_from_slice(&word.as_bytes()[..length]);
            FIRST_WORD + u64::from_be_bytes(prefix) / 2
        }
    }
}

/// A [`sort_key`] in half the room. All large numbers tie, and so do words that start alike.
fn short_key(key: u64) -> u32 {
    const LAST_NUMBER: u64 = (FIRST_WORD >> u32::BITS) - 1;
    let short = if key < FIRST_WORD { key.min(LAST_NUMBER) } else { key >> u32::BITS };
    short as u32
}

/// A set of numbers, as a map from the first to the last of each run of consecutive ones.
#[derive(Default)]
struct Runs(BTreeMap<u64, u64>);

impl Runs {
    fn new<'a>(ascending: impl Iterator<Item = &'a Name>) -> Self {
        let mut runs: Vec<(u64, u64)> = Vec::new();
        for name in ascending {
            let &Name::Number(value) = name else { break };
            match runs.last_mut() {
                Some((_, last)) if *last + 1 == value => *last = value,
                _ => runs.push((value, value)),
            }
        }
        Self(runs.into_iter().collect())
    }

    /// The number must not be in the set.
    fn insert(&mut self, value: u64) {
        let first = match self.0.range(..value).next_back() {
            Some((&first, &last)) if last + 1 == value => first,
            _ => value,
        };
        let end_of_next_run = value.checked_add(1).and_then(|next| self.0.remove(&next));
        self.0.insert(first, end_of_next_run.unwrap_or(value));
    }

    /// The number must be in the set.
    fn remove(&mut self, value: u64) {
        let Some((&first, &last)) = self.0.range(..=value).next_back() else { return };
        self.0.remove(&first);
        if first < value {
            self.0.insert(first, value - 1);
        }
        if value < last {
            self.0.insert(value + 1, last);
        }
    }

    fn has_zero(&self) -> bool {
        self.0.contains_key(&0)
    }

    fn count_up_to(&self, most: u64) -> usize {
        self.0.range(..=most).map(|(&first, &last)| (last.min(most) - first) as usize + 1).sum()
    }

    /// The numbers from `start` on that are not in the set. None in the set may be below `start`.
    fn gaps_from(&self, start: u64) -> impl Iterator<Item = u64> {
        let starts = [start].into_iter().chain(self.0.values().map(|last| last.saturating_add(1)));
        let ends = self.0.keys().copied().chain([u64::MAX]);
        starts.zip(ends).flat_map(|(start, end)| start..end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_whose_keys_tie_are_told_apart_and_stay_in_order() {
        let limits = [1_u128 << 31, 1 << 32, 1 << 63, 1 << 64];
        let numbers = limits.into_iter().flat_map(|limit| limit - 2..limit + 2);
        let mut sorted = Vec::from_iter(numbers.map(|number| Name::new(&number.to_string())));
        sorted.extend(["!", "leaf", "leag", "leagues", "leagues1", "leagues2", "é"].map(Name::new));
        assert!(sorted.is_sorted());

        let by_vertex = Vec::from_iter(sorted.iter().rev().cloned());
        let mut typed = Names::default();
        for (vertex, name) in (0..).zip(&by_vertex) {
            assert_eq!(typed.vertex(name), None);
            typed.insert(name.clone(), vertex);
        }
        for mut names in [Names::new(by_vertex.clone()), typed] {
            assert!(names.starting_at(&Name::Number(0)).map(|(name, _)| name).eq(&sorted));
            for (vertex, name) in (0..).zip(&by_vertex) {
                assert_eq!(names.vertex(name), Some(vertex));
                names.remove(vertex);
                assert_eq!(names.vertex(name), None);
            }
        }
    }
}
