//! Finds where a test ends, even while its lines disagree with the counts in its header.
//!
//! Counting alone would let one new edge push every later line into the wrong part, and every
//! later test with it. So where counting gives no valid test with another after it, each part is
//! tried with a few lines more and fewer. Each such division is charged for the mistakes that it
//! supposes the user to have made, and the cheapest wins. A valid file is only ever counted.
//!
//! Under `tests, n k, edges`, say, the user adds `2 4` to the first test:
//!
//! ```text
//! 2
//! 3 9
//! 1 2
//! 2 4
//! 2 3     counting takes this for the next header, and `3 7` for its one edge
//! 3 7
//! 1 2
//! 1 3
//! ```
//!
//! Counting supposes two broken trees. One more line of `edges` supposes only a stale `n`.

use super::division::{Division, Shift, Soundness};
use super::input::Input;
use super::walk::{Section, Walk};
use crate::notation::layout::{Layout, List, Part};

// These are the charges. What matters is how their sums compare, which the tests pin down.
const MISFIT_LINE: usize = 2;
const DOUBTFUL_TREE: usize = 2;
const RAGGED_EDGES: usize = 2;
/// A count is off by one, or the tree has grown or shrunk into another tree.
const SMALL_SLIP: usize = 2;
/// A part that is one line is less often lost or doubled than an edge or a query is.
const SINGLE_LINE_SLIP: usize = 3;
/// This is dear, or a broken test would be swallowed by the test above it.
const LARGE_SLIP: usize = 6;
const NEXT_IS_ONE_EDGE_OFF: usize = SMALL_SLIP;
const NEXT_IS_DOUBTFUL: usize = 3;
const NEXT_IS_BROKEN: usize = 5;
const LINES_LEFT_OVER: usize = 7;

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

/// What the lines after a division look like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// The file ends, or a test follows that hardly looks valid by chance.
    Right,
    /// A test follows whose header may as well be an edge. Almost any edge passes for the header
    /// of a test with one or two vertices.
    DoubtfulTest,
    /// A test follows that would be a tree with one edge more or fewer than it claims.
    OneEdgeOff,
    BrokenTest,
    NoTest,
}

struct Trial<'a> {
    division: Division<'a>,
    next: Next,
    charge: usize,
    soundness: Soundness,
}

impl<'a> Trial<'a> {
    fn new(division: Division<'a>, next: Next) -> Self {
        let soundness = division.soundness();
        Self { charge: charge(&division, soundness, next), division, next, soundness }
    }

    /// In a tie the earlier trial stays. But if that has a wrong count too, and no sure tree to
    /// show for it, then an edge is the likeliest thing to have been typed or deleted. And a tree
    /// that is whole has lost no edge, though it would be a tree without its last one too.
    fn beats(&self, earlier: &Self) -> bool {
        if self.charge != earlier.charge {
            return self.charge < earlier.charge;
        }
        if self.soundness == Soundness::Yes && !self.blames_tree() && earlier.has_lost_edges() {
            return true;
        }
        let is_open = earlier.soundness != Soundness::Yes && !earlier.division.is_complete();
        is_open && self.blames_tree() && !earlier.blames_tree()
    }

    fn has_lost_edges(&self) -> bool {
        slips(&self.division).any(|(part, it)| part.holds_tree() && it.lines.len() < it.expected)
    }

    fn blames_tree(&self) -> bool {
        slips(&self.division).any(|(part, _)| part.holds_tree())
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
        let mut best = Trial::new(counted, next);
        for equally_far in shifts.chunk_by(|a, b| a.lines.abs() == b.lines.abs()) {
            let mut has_arrived = false;
            for &shift in equally_far {
                let division = self.division(start, Some(shift));
                let next = self.checked_next(&division);
                if charge_for(next) + SMALL_SLIP > best.charge {
                    continue;
                }
                let trial = Trial::new(division, next);
                has_arrived |= next == Next::Right && trial.charge <= LARGE_SLIP;
                if trial.beats(&best) {
                    best = trial;
                }
            }
            // Once a cheap shift has led to the right place, a larger one will not do better.
            if has_arrived {
                break;
            }
        }
        let Trial { division, next, .. } = best;
        let left_over = if next == Next::NoTest { self.left_over(division.walk.at) } else { 0 };
        Recovered { division, left_over, is_settled: false, has_given_up: false }
    }

    fn division(&self, start: usize, shift: Option<Shift>) -> Division<'a> {
        Division::new(self.layout, Walk::new(self.input, start, self.tests_after == 0), shift)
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
    /// them passes for a header, and only the lines after that false test give it away.
    fn checked_next(&self, division: &Division<'_>) -> Next {
        let (next, start) = (self.next(division), division.walk.at);
        let may_be_edge = self.input.shape(start).is_some_and(|line| line.edges > 0);
        let needs_check = next == Next::Right && may_be_edge && !division.looks_valid();
        if needs_check && !self.is_borne_out(division) {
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
            (Part::Header(letters), Some(shape)) => shape.is_numbers(letters.len()),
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
            let to_end_of_run =
                to_none + self.input.shapes.run_length(section.lines.start) as isize;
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

fn charge_for(next: Next) -> usize {
    match next {
        Next::Right => 0,
        Next::OneEdgeOff => NEXT_IS_ONE_EDGE_OFF,
        Next::DoubtfulTest => NEXT_IS_DOUBTFUL,
        Next::BrokenTest => NEXT_IS_BROKEN,
        Next::NoTest => LINES_LEFT_OVER,
    }
}

/// The parts whose number of lines is wrong.
fn slips<'a, 'd>(division: &'d Division<'a>) -> impl Iterator<Item = (&'a Part, &'d Section)> {
    division.parts().filter(|(_, section)| section.lines.len() != section.expected)
}

fn charge(division: &Division<'_>, soundness: Soundness, next: Next) -> usize {
    let mut charge = charge_for(next) + MISFIT_LINE * division.misfits();
    if soundness != Soundness::Yes {
        charge += DOUBTFUL_TREE;
    }
    for (part, section) in slips(division) {
        charge += charge_for_slip(part, section, soundness);
    }
    if ends_raggedly(division) {
        charge += RAGGED_EDGES;
    }
    charge
}

fn charge_for_slip(part: &Part, section: &Section, soundness: Soundness) -> usize {
    let is_single_line = matches!(part, Part::Values | Part::List(List::Parents, _));
    let is_another_tree = *part == Part::Edges && soundness != Soundness::No;
    if section.lines.len().abs_diff(section.expected) > 1 && !is_another_tree {
        LARGE_SLIP
    } else if is_single_line && section.lines.len() != 1 {
        SINGLE_LINE_SLIP
    } else {
        SMALL_SLIP
    }
}

/// Whether the last edge has other columns than the first, as a line of values would.
fn ends_raggedly(division: &Division<'_>) -> bool {
    let (input, lines) = (division.input(), division.tree_lines());
    if lines.is_empty() || division.layout.is_list() {
        return false;
    }
    let (Some(first), Some(last)) = (input.shape(lines.start), input.shape(lines.end - 1)) else {
        return false;
    };
    first.edges > 0 && last.edges > 0 && first.fields != last.fields
}
