//! Tries the divisions of one test, and looks at what follows each.

use super::hypothesis::{Hypothesis, LARGE_MISCOUNT, Next, SMALL_MISCOUNT, cost_of_next};
use super::sizes::likely_sizes;
use crate::notation::contest::division::{Division, Shift, Soundness};
use crate::notation::contest::input::Input;
use crate::notation::contest::walk::Walk;
use crate::notation::layout::{Layout, Part};

const LARGEST_SHIFT: isize = 8;
const SMALLEST_TELLING_TEST: usize = 3;
/// The end of a test is judged by at most this many of the tests below it.
pub const TESTS_AHEAD: usize = 3;

pub struct Recovered<'a> {
    pub division: Division<'a>,
    /// How many lines after the test belong to no test.
    pub left_over: usize,
    /// The division was found by counting, and depends on no line below the next few tests.
    pub is_settled: bool,
    /// All the lines below are left over, because no more tests are looked for.
    pub has_given_up: bool,
}

impl Recovered<'_> {
    pub fn give_up(&mut self) {
        let below = self.division.input().len() - self.division.walk.at;
        self.has_given_up = below > self.left_over;
        self.left_over = below;
    }
}

/// Divides the lines of one test.
pub struct Divider<'a> {
    pub input: &'a Input,
    pub layout: &'a Layout,
    /// How many tests the file claims to have after this one. It may be wrong, or below 0.
    pub tests_after: i64,
}

impl<'a> Divider<'a> {
    pub fn divide(&self, start: usize) -> Recovered<'a> {
        let counted = self.division(start, None);
        let next = self.checked_next(&counted);
        let is_settled = match next {
            Next::Right => counted.is_complete() && counted.single_lines_fit(),
            Next::DoubtfulTest => counted.looks_valid() && self.is_borne_out(&counted),
            Next::OneEdgeOff | Next::BrokenTest | Next::NoTest => false,
        };
        if is_settled {
            return Recovered { division: counted, left_over: 0, is_settled, has_given_up: false };
        }

        let shifts = self.shifts(&counted);
        let sizes = likely_sizes(&counted);
        let mut best = Hypothesis::new(counted, next);
        for equally_far in shifts.chunk_by(|a, b| a.lines.abs() == b.lines.abs()) {
            let mut has_arrived = false;
            for &shift in equally_far {
                let division = self.division(start, Some(shift));
                let next = self.checked_next(&division);
                if cost_of_next(next) + SMALL_MISCOUNT > best.cost {
                    continue;
                }
                let hypothesis = Hypothesis::new(division, next);
                has_arrived |= next == Next::Right && hypothesis.cost <= LARGE_MISCOUNT;
                if hypothesis.beats(&best) {
                    best = hypothesis;
                }
            }
            // Once a cheap shift has led to the right place, a larger one will not do better.
            if has_arrived {
                break;
            }
        }
        for hypothesis in sizes.into_iter().filter_map(|n| self.supposing(start, n)) {
            if hypothesis.cost < best.cost {
                best = hypothesis;
            }
        }
        let Hypothesis { division, next, .. } = best;
        let left_over = if next == Next::NoTest { self.left_over(division.walk.at) } else { 0 };
        Recovered { division, left_over, is_settled: false, has_given_up: false }
    }

    fn division(&self, start: usize, shift: Option<Shift>) -> Division<'a> {
        Division::new(self.layout, self.walk(start), shift)
    }

    fn walk(&self, start: usize) -> Walk<'a> {
        Walk::new(self.input, start, self.tests_after == 0)
    }

    /// Divides the test as if its header gave this `n`, if that is all that is wrong with it.
    fn supposing(&self, start: usize, n: usize) -> Option<Hypothesis<'a>> {
        let supposed = Division::new(self.layout, self.walk(start).supposing(n), None);
        if !supposed.is_complete() || supposed.soundness() == Soundness::No {
            return None;
        }
        // The faults must tell of the header as it is.
        let division = supposed.retraced(self.walk(start));
        if self.checked_next(&division) != Next::Right {
            return None;
        }
        let mut hypothesis = Hypothesis::new(supposed, Next::Right);
        hypothesis.cost += SMALL_MISCOUNT;
        hypothesis.division = division;
        Some(hypothesis)
    }

    fn below(&self, tests: usize) -> Self {
        Self { tests_after: self.tests_after - tests as i64, ..*self }
    }

    fn next(&self, division: &Division<'_>) -> Next {
        let start = division.walk.at;
        let Some(first_line) = self.input.shape(start) else { return Next::Right };
        if !self.layout.has_tests {
            return Next::NoTest;
        }
        let next = self.below(1).division(start, None);
        let is_telling = next.walk.n() >= SMALLEST_TELLING_TEST;
        if next.looks_valid() {
            let may_be_edge = first_line.edges > 0;
            return if is_telling || !may_be_edge { Next::Right } else { Next::DoubtfulTest };
        }
        if is_telling && next.sections[0].fits && self.below(1).is_one_edge_off(start) {
            return Next::OneEdgeOff;
        }
        // A header that is half typed still shows by the tree below it.
        let is_test =
            self.may_start_test(start) || (is_telling && next.soundness() == Soundness::Yes);
        if is_test { Next::BrokenTest } else { Next::NoTest }
    }

    /// The first edges of a tree often make a smaller tree. So an edge `9 5` that is typed above
    /// them passes for a header, as does a `1` anywhere. Only the lines after that false test give
    /// it away.
    fn checked_next(&self, division: &Division<'_>) -> Next {
        let next = self.next(division);
        let has_test_below = next == Next::Right && division.walk.at < self.input.len();
        if has_test_below && !division.looks_valid() && !self.is_borne_out(division) {
            return Next::DoubtfulTest;
        }
        next
    }

    /// Whether the test after a division is in its turn followed by valid ones, as far as it takes
    /// to be sure.
    fn is_borne_out(&self, division: &Division<'_>) -> bool {
        let mut start = division.walk.at;
        for tests in 1..TESTS_AHEAD {
            let below = self.below(tests);
            let test = below.division(start, None);
            match below.next(&test) {
                Next::Right => return true,
                Next::DoubtfulTest => start = test.walk.at,
                Next::OneEdgeOff | Next::BrokenTest | Next::NoTest => return false,
            }
        }
        true
    }

    fn is_one_edge_off(&self, start: usize) -> bool {
        let is_tree = |lines| {
            let division =
                self.division(start, Some(Shift { part: self.layout.tree_part(), lines }));
            division.misfits() == 0 && division.soundness() != Soundness::No
        };
        !self.layout.is_list() && (is_tree(1) || is_tree(-1))
    }

    fn may_start_test(&self, line: usize) -> bool {
        match (&self.layout.parts[0], self.input.shape(line)) {
            (Part::Header(numbers), Some(shape)) => shape.is_numbers(numbers.len()),
            _ => true,
        }
    }

    fn left_over(&self, start: usize) -> usize {
        let lines = start..self.input.len();
        if !self.layout.has_tests {
            return lines.len();
        }
        lines.take_while(|&line| !self.may_start_test(line)).count()
    }

    /// The shifts that are worth trying, the smallest first. Of equal ones, the tree's comes first.
    fn shifts(&self, counted: &Division<'_>) -> Vec<Shift> {
        let expected: usize = counted.sections.iter().map(|section| section.expected).sum();
        let to_end_of_file =
            (self.input.len() - counted.lines().start) as isize - expected as isize;
        let mut shifts = Vec::new();
        for (index, (part, section)) in counted.parts().enumerate() {
            if matches!(part, Part::Header(_) | Part::Rest) {
                continue;
            }
            let to_none = -(section.expected as isize);
            let to_end_of_run = to_none + self.input.run_length(section.lines.start) as isize;
            let mut amounts = vec![to_none, to_end_of_run, to_end_of_file];
            amounts.extend(-LARGEST_SHIFT..=LARGEST_SHIFT);
            amounts.retain(|&lines| lines != 0 && lines >= to_none);
            amounts.sort_unstable();
            amounts.dedup();
            shifts.extend(amounts.into_iter().map(|lines| Shift { part: index, lines }));
        }
        let tree_part = self.layout.tree_part();
        shifts.sort_by_key(|shift| (shift.lines.abs(), shift.part != tree_part));
        shifts
    }
}
