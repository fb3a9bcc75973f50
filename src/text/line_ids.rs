//! The place of every line. Ids are spread far apart, so that a new line finds one between its
//! neighbours' and no other line has to change.

use std::cmp::Ordering;
use std::ops::Range;

use super::place::Place;

/// When `n` lines get new ids, those must be at least this many times √n apart. Since a wider
/// run must be sparser, each line is renumbered only rarely.
const SPARSENESS: u64 = 16;

/// The places ascend. They are kept as evenly spaced runs, so a text that has just been opened has
/// one run, and each edit that adds or removes lines makes at most two more.
pub struct LineIds {
    runs: Vec<Run>,
}

/// Some lines, at least one, whose ids are evenly spaced.
#[derive(Clone)]
struct Run {
    lines: Range<usize>,
    first_id: u64,
    step: u64,
}

impl Run {
    fn spread(lines: Range<usize>, between: Range<Place>) -> Self {
        let step = spacing(&between, lines.len());
        Self { lines, first_id: between.start.id() + step, step }
    }

    fn place(&self, line: usize) -> Place {
        Place::from_id(self.first_id + (line - self.lines.start) as u64 * self.step)
    }

    /// As much of the run as lies within some lines.
    fn part(&self, within: Range<usize>) -> Option<Self> {
        let lines = self.lines.start.max(within.start)..self.lines.end.min(within.end);
        if lines.is_empty() {
            return None;
        }
        Some(Self { first_id: self.place(lines.start).id(), lines, step: self.step })
    }
}

/// The distance between the ids of `count` lines that are spread evenly between two places.
fn spacing(between: &Range<Place>, count: usize) -> u64 {
    (between.end.id() - between.start.id()) / (count as u64 + 1)
}

impl LineIds {
    pub fn new(lines: usize) -> Self {
        Self { runs: vec![Run::spread(0..lines, Place::START..Place::END)] }
    }

    pub fn get(&self, line: usize) -> Option<Place> {
        Some(self.runs.get(self.run_of(line))?.place(line))
    }

    /// The place of the line above one, or [`Place::START`].
    pub fn above(&self, line: usize) -> Place {
        line.checked_sub(1).and_then(|above| self.get(above)).unwrap_or(Place::START)
    }

    pub fn iter_from(&self, first: usize) -> impl Iterator<Item = Place> {
        self.runs[self.run_of(first)..].iter().flat_map(move |run| {
            (first.max(run.lines.start)..run.lines.end).map(|it| run.place(it))
        })
    }

    /// The number of the line that holds a place, or else of the first line after it.
    pub fn line_number(&self, place: Place) -> usize {
        let started = self.runs.partition_point(|run| run.first_id <= place.id());
        let Some(run) = self.runs[..started].last() else { return 0 };
        let steps = (place.id() - run.first_id).div_ceil(run.step);
        run.lines.start + steps.min(run.lines.len() as u64) as usize
    }

    /// The lines that have to get new places, if `count` lines are to replace `lines`. Where there
    /// is no room, those are the lines around too. This takes in lines that are not `cheap_to_move`
    /// only when it has no others left.
    pub fn make_room(
        &self,
        lines: Range<usize>,
        count: usize,
        cheap_to_move: impl Fn(&Range<usize>) -> bool,
    ) -> Range<usize> {
        if count <= lines.len() {
            return lines;
        }
        let total = self.line_number(Place::END);
        let (mut wider, mut margin) = (lines.clone(), 0);
        loop {
            let count = count + wider.len() - lines.len();
            let needed = if margin == 0 { 1 } else { SPARSENESS * count.isqrt() as u64 };
            if spacing(&self.around(&wider), count) >= needed || wider.len() == total {
                return wider;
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

    /// Replaces some lines, which [`Self::make_room`] has given, by `count` others. Unless those are
    /// more, they take the first of the old places.
    pub fn replace(&mut self, lines: Range<usize>, count: usize) {
        let new_lines = lines.start..lines.start + count;
        match count.cmp(&lines.len()) {
            Ordering::Less => self.splice(new_lines.end..lines.end, None),
            Ordering::Equal => {}
            Ordering::Greater => {
                let run = Run::spread(new_lines, self.around(&lines));
                self.splice(lines, Some(run));
            }
        }
    }

    fn splice(&mut self, lines: Range<usize>, new: Option<Run>) {
        let touched = self.run_of(lines.start)..self.runs.len().min(self.run_of(lines.end) + 1);
        let old = &self.runs[touched.clone()];
        let above = old.first().and_then(|run| run.part(0..lines.start));
        let below = old.last().and_then(|run| run.part(lines.end..usize::MAX));
        self.runs.splice(touched.clone(), [above, new, below].into_iter().flatten());

        let mut next = self.runs[..touched.start].last().map_or(0, |run| run.lines.end);
        for run in &mut self.runs[touched.start..] {
            run.lines = next..next + run.lines.len();
            next = run.lines.end;
        }
    }

    /// The places from the line above some lines to the line below them.
    fn around(&self, lines: &Range<usize>) -> Range<Place> {
        self.above(lines.start)..self.get(lines.end).unwrap_or(Place::END)
    }

    /// A line past the last is in the run past the last.
    fn run_of(&self, line: usize) -> usize {
        self.runs.partition_point(|run| run.lines.end <= line)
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
                let wider = ids.make_room(lines.clone(), added, |lines| !lines.contains(&removed));
                let count = wider.len() + added - lines.len();
                ids.replace(wider.clone(), count);
                list.splice(wider.clone(), ids.iter_from(wider.start).take(count));
                assert!(list.is_sorted_by(|a, b| a < b) && ids.iter_from(0).eq(list.iter().copied()));
                assert!((0..list.len()).all(|line| ids.get(line) == Some(list[line]) && ids.line_number(list[line].with_index(3)) == line));
            }
        }
    }
}
