//! The place of every line. Ids are spread far apart, so that a new line finds one between its
//! neighbours' and no other line has to change.

use std::ops::Range;

use super::place::Place;

const CHUNK: usize = 1024;
/// When `n` lines get new ids, those must be at least this many times √n apart. Since a wider
/// run must be sparser, each line is renumbered only rarely.
const SPARSENESS: u64 = 16;

/// The places ascend, and are kept in chunks so that an insertion moves few of them.
pub struct LineIds {
    chunks: Vec<Vec<Place>>,
    /// The number of each chunk's first line.
    starts: Vec<usize>,
}

/// The distance between the ids of `count` lines that are spread evenly between two places.
fn spacing(between: &Range<Place>, count: usize) -> u64 {
    (between.end.id() - between.start.id()) / (count as u64 + 1)
}

fn spread(between: Range<Place>, count: usize) -> impl Iterator<Item = Place> {
    let step = spacing(&between, count);
    (1..=count as u64).map(move |n| Place::from_id(between.start.id() + n * step))
}

impl LineIds {
    pub fn new(lines: usize) -> Self {
        let mut places = spread(Place::START..Place::END, lines);
        let starts: Vec<usize> = (0..lines).step_by(CHUNK).collect();
        let chunks = starts.iter().map(|_| places.by_ref().take(CHUNK).collect()).collect();
        Self { chunks, starts }
    }

    pub fn get(&self, line: usize) -> Option<Place> {
        self.iter_from(line).next()
    }

    /// The place of the line above one, or [`Place::START`].
    pub fn above(&self, line: usize) -> Place {
        line.checked_sub(1).and_then(|above| self.get(above)).unwrap_or(Place::START)
    }

    pub fn iter_from(&self, line: usize) -> impl Iterator<Item = Place> {
        let chunk = self.chunk_of(line);
        let first = self.chunks[chunk].get(line - self.starts[chunk]..).unwrap_or_default();
        first.iter().chain(self.chunks[chunk + 1..].iter().flatten()).copied()
    }

    /// The number of the line that holds a place.
    pub fn line_number(&self, place: Place) -> usize {
        let chunk = self.chunks.partition_point(|chunk| chunk[0] <= place).saturating_sub(1);
        self.starts[chunk] + self.chunks[chunk].partition_point(|&line| line < place.line())
    }

    /// Finds places for `count` lines that replace `lines`. Where there is no room, the lines
    /// around get new places too, so this also returns the range that the places replace. It takes
    /// in lines that are not `cheap_to_move` only when it has no others left.
    pub fn make_room(
        &self,
        lines: Range<usize>,
        count: usize,
        cheap_to_move: impl Fn(&Range<usize>) -> bool,
    ) -> (Range<usize>, Vec<Place>) {
        if count <= lines.len() {
            return (lines.clone(), self.iter_from(lines.start).take(count).collect());
        }
        let total = self.line_number(Place::END);
        let (mut wider, mut margin) = (lines.clone(), 0);
        loop {
            let count = count + wider.len() - lines.len();
            let between = self.above(wider.start)..self.get(wider.end).unwrap_or(Place::END);
            let needed = if margin == 0 { 1 } else { SPARSENESS * count.isqrt() as u64 };
            if spacing(&between, count) >= needed || wider.len() == total {
                return (wider, spread(between, count).collect());
            }
            margin = 2 * margin + 1;
            let above = lines.start.saturating_sub(margin)..wider.start;
            let below = wider.end..total.min(lines.end + margin);
            let [goes_up, goes_down] =
                [&above, &below].map(|it| !it.is_empty() && cheap_to_move(it));
            if goes_up || !goes_down {
                wider.start = above.start;
            }
            if goes_down || !goes_up {
                wider.end = below.end;
            }
        }
    }

    pub fn splice(&mut self, lines: Range<usize>, places: &[Place]) {
        let (first, last) = (self.chunk_of(lines.start), self.chunk_of(lines.end));
        let (from, to) = (lines.start - self.starts[first], lines.end - self.starts[last]);
        if first == last && lines.len() == places.len() {
            self.chunks[first][from..to].copy_from_slice(places);
            return;
        }
        let merged = [&self.chunks[first][..from], places, &self.chunks[last][to..]].concat();
        let chunk_count = (merged.len() / CHUNK).max(1);
        let chunk_size = merged.len().div_ceil(chunk_count).max(1);
        self.chunks.splice(first..=last, merged.chunks(chunk_size).map(<[Place]>::to_vec));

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
        fn ids_agree_with_one_list(edits in prop::collection::vec((0..5000_usize, 0..2500_usize, 1..2500_usize), 25)) {
            let mut ids = LineIds::new(3000);
            let mut list: Vec<Place> = ids.iter_from(0).collect();
            for (start, removed, added) in edits {
                let lines = start.min(list.len())..(start + removed * (added % 2)).min(list.len());
                let (wider, places) = ids.make_room(lines.clone(), added, |lines| !lines.contains(&removed));
                assert_eq!(places.len() + lines.len(), wider.len() + added);
                ids.splice(wider.clone(), &places);
                list.splice(wider, places);
                assert!(list.is_sorted_by(|a, b| a < b) && ids.iter_from(0).eq(list.iter().copied()));
                assert!((0..list.len()).all(|line| ids.get(line) == Some(list[line]) && ids.line_number(list[line].with_index(3)) == line));
            }
        }
    }
}
