//! Names for lines that keep their order, so that nothing stores a line number.

use std::ops::Range;

/// Enough for every name on a line of the largest file.
const INDEX_BITS: u32 = 27;
const KEY_LIMIT: u64 = u64::MAX >> INDEX_BITS;
const CHUNK: usize = 1024;

/// A line's key and the index of a name on it. Places compare in file order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub u64);

impl Place {
    /// Before every line.
    pub const START: Self = Self(0);
    /// After every line.
    pub const END: Self = Self(KEY_LIMIT << INDEX_BITS);

    pub fn line(self) -> Self {
        Self(self.0 >> INDEX_BITS << INDEX_BITS)
    }

    pub fn index(self) -> usize {
        (self.0 - self.line().0) as usize
    }

    pub fn with_index(self, index: usize) -> Self {
        Self(self.line().0 + index as u64)
    }
}

/// The place of every line, ascending, in chunks so that an insertion moves little.
pub struct Keys {
    chunks: Vec<Vec<Place>>,
    /// The number of each chunk's first line.
    starts: Vec<usize>,
}

/// `count` places spread between two others, and the distance between their keys.
fn spread(after: Place, before: Place, count: usize) -> (u64, impl Iterator<Item = Place>) {
    let step = ((before.0 - after.0) >> INDEX_BITS) / (count as u64 + 1);
    (step, (1..=count as u64).map(move |n| Place(after.0 + ((n * step) << INDEX_BITS))))
}

impl Keys {
    pub fn new(lines: usize) -> Self {
        let mut places = spread(Place::START, Place::END, lines).1;
        let starts: Vec<usize> = (0..lines).step_by(CHUNK).collect();
        Self {
            chunks: starts.iter().map(|_| places.by_ref().take(CHUNK).collect()).collect(),
            starts,
        }
    }

    pub fn len(&self) -> usize {
        self.starts.last().zip(self.chunks.last()).map_or(0, |(start, chunk)| start + chunk.len())
    }

    pub fn get(&self, line: usize) -> Option<Place> {
        self.iter_from(line).next()
    }

    pub fn iter_from(&self, line: usize) -> impl Iterator<Item = Place> {
        let chunk = self.chunk_of(line);
        let first = self.chunks[chunk].get(line - self.starts[chunk]..).unwrap_or_default();
        first.iter().chain(self.chunks[chunk + 1..].iter().flatten()).copied()
    }

    /// The number of the line that holds a place.
    pub fn line_number(&self, place: Place) -> usize {
        let chunk = self.chunks.partition_point(|chunk| chunk[0] <= place).saturating_sub(1);
        self.starts[chunk] + self.chunks[chunk].partition_point(|&key| key < place.line())
    }

    /// Finds places for `count` lines that replace `lines`. Where there is no room, the lines
    /// around get new places too, so this returns the range that the places replace.
    pub fn make_room(&self, lines: Range<usize>, count: usize) -> (Range<usize>, Vec<Place>) {
        if count <= lines.len() {
            return (lines.clone(), self.iter_from(lines.start).take(count).collect());
        }
        let mut margin = 0;
        loop {
            let wider = lines.start.saturating_sub(margin)..self.len().min(lines.end + margin);
            let count = count + wider.len() - lines.len();
            let after = wider.start.checked_sub(1).and_then(|line| self.get(line));
            let before = self.get(wider.end).unwrap_or(Place::END);
            let (step, places) = spread(after.unwrap_or(Place::START), before, count);
            // A wider range must be sparser, which makes renumbering amortized logarithmic.
            let needed = if margin == 0 { 1 } else { 16 * count.isqrt() as u64 };
            if step >= needed || wider.len() == self.len() {
                return (wider, places.collect());
            }
            margin = 2 * margin + 1;
        }
    }

    pub fn splice(&mut self, lines: Range<usize>, places: &[Place]) {
        let (first, last) = (self.chunk_of(lines.start), self.chunk_of(lines.end));
        if first == last && lines.len() == places.len() {
            return self.chunks[first][lines.start - self.starts[first]..][..places.len()]
                .copy_from_slice(places);
        }
        let before = &self.chunks[first][..lines.start - self.starts[first]];
        let after = &self.chunks[last][lines.end - self.starts[last]..];
        let merged = [before, places, after].concat();
        let size = merged.len().div_ceil((merged.len() / CHUNK).max(1)).max(1);
        self.chunks.splice(first..=last, merged.chunks(size).map(<[Place]>::to_vec));

        let mut next = self.starts[first];
        self.starts.truncate(first);
        for chunk in &self.chunks[first..] {
            self.starts.push(next);
            next += chunk.len();
        }
    }

    fn chunk_of(&self, line: usize) -> usize {
        self.starts.partition_point(|&start| start <= line) - 1
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(20))]

        #[test]
        fn keys_agree_with_one_list(edits in prop::collection::vec((0..5000_usize, 0..2500_usize, 1..2500_usize), 25)) {
            let mut keys = Keys::new(3000);
            let mut list: Vec<Place> = keys.iter_from(0).collect();
            for (start, removed, added) in edits {
                let lines = start.min(list.len())..(start + removed * (added % 2)).min(list.len());
                let (wider, places) = keys.make_room(lines.clone(), added);
                assert_eq!(places.len() + lines.len(), wider.len() + added);
                keys.splice(wider.clone(), &places);
                list.splice(wider, places);
                assert!(list.is_sorted_by(|a, b| a < b) && keys.iter_from(0).eq(list.iter().copied()));
                assert!((0..list.len()).all(|line| keys.get(line) == Some(list[line]) && keys.line_number(list[line].with_index(3)) == line));
            }
        }
    }
}
