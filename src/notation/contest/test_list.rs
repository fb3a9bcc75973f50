//! An input's tests in order. After a change, only the tests that it can affect are divided again.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::input::Input;
use super::recover::{Divider, Recovered, TESTS_AHEAD};
use super::test::{Bounds, Test};
use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::layout::{Layout, List, Part};
use crate::text::Place;

/// Every keystroke divides the unsettled tests above it again. A file with this many is hardly
/// written in its layout, and the rest of it is not read. The tests use a number that they reach.
const MOST_UNSETTLED: usize = if cfg!(any(test, fuzzing)) { 6 } else { 200 };

#[derive(Default)]
pub struct TestList {
    /// A test that a change leaves alone stays the same allocation, which is how that shows.
    tests: Vec<Arc<Test>>,
    /// The starts of the tests whose bounds may depend on any line below them.
    unsettled: BTreeSet<Place>,
    /// How many tests the first line claims.
    claimed: i64,
}

/// Some tests in a row have given way to others.
pub struct Replaced {
    pub old: Vec<Arc<Test>>,
    /// The indices of the new tests.
    pub new: Range<usize>,
}

impl TestList {
    pub fn new(input: &Input, layout: &Layout) -> Result<Self, Limit> {
        let mut list = Self::default();
        list.update(input, layout, &(Place::START..Place::END))?;
        Ok(list)
    }

    pub fn all(&self) -> &[Arc<Test>] {
        &self.tests
    }

    /// Whether there may be more tests, below the last one that has been read.
    pub fn may_be_cut_short(&self) -> bool {
        self.unsettled.len() >= MOST_UNSETTLED
    }

    /// The index of the test that a place lies in. What is above the first test belongs to that.
    pub fn index_of(&self, place: Place) -> usize {
        self.tests.partition_point(|test| test.start() <= place).saturating_sub(1)
    }

    /// Follows a change to the lines within some places.
    pub fn update(
        &mut self,
        input: &Input,
        layout: &Layout,
        changed: &Range<Place>,
    ) -> Result<Replaced, Limit> {
        let old_claim = std::mem::replace(&mut self.claimed, claimed_tests(input, layout));
        if layout.has_tests && input.claims_too_many() {
            return Err(Limit::Vertices);
        }
        let first = self.first_affected(input, layout, changed);
        let unsettled_above = self.unsettled_above(first);
        let mut at = self.first_line_of(input, layout, first);
        // Only a line of parents is read differently in the last test: see `Walk`.
        let has_parents = matches!(layout.parts[layout.tree_part()], Part::List(List::Parents));

        let (mut new, mut unsettled, mut size) = (Vec::new(), Vec::new(), 0);
        let mut end = self.tests.len();
        while at < input.len() {
            let (place, index) = (input.place(at), first + new.len());
            let same_start = self.tests.binary_search_by_key(&place, |test| test.start()).ok();
            if let Some(old) = same_start
                && place >= changed.end
                && self.unsettled.len() + unsettled.len() < MOST_UNSETTLED
                && (!has_parents || (old == index && old_claim == self.claimed))
            {
                end = old;
                break;
            }
            let recovered =
                self.divide(input, layout, index, at, unsettled_above + unsettled.len());
            size += vertices_in(&recovered);
            if size > MAX_VERTICES {
                return Err(Limit::Vertices);
            }
            if !recovered.is_settled {
                unsettled.push(place);
            }
            let bounds = Bounds::of(&recovered);
            let is_untouched = bounds.places.end <= changed.start || changed.end <= place;
            // The same lines may be one too many for a test that is no longer the last.
            let may_be_same = is_untouched && recovered.division.is_complete();
            let old = same_start.map(|old| &self.tests[old]);
            new.push(match old {
                Some(old) if may_be_same && old.bounds == bounds && !old.has_fault() => old.clone(),
                _ => Arc::new(Test::new(&recovered, old.map(Arc::as_ref), changed)),
            });
            at = recovered.division.walk.at + recovered.left_over;
        }

        let indices = first..first + new.len();
        let old: Vec<Arc<Test>> = self.tests.splice(first..end, new).collect();
        for test in &old {
            self.unsettled.remove(&test.start());
        }
        self.unsettled.extend(unsettled);
        Ok(Replaced { old, new: indices })
    }

    fn first_affected(&self, input: &Input, layout: &Layout, changed: &Range<Place>) -> usize {
        // The end of each test was found by looking at the next few.
        let nearest = self.index_of(changed.start).saturating_sub(TESTS_AHEAD);
        for &start in &self.unsettled {
            let unsettled = self.index_of(start);
            for index in unsettled.saturating_sub(TESTS_AHEAD)..=unsettled {
                if index >= nearest {
                    return nearest;
                }
                let start = self.first_line_of(input, layout, index);
                let recovered =
                    self.divide(input, layout, index, start, self.unsettled_above(index));
                let test = &self.tests[index];
                let was_settled = !self.unsettled.contains(&test.start());
                if Bounds::of(&recovered) != test.bounds || recovered.is_settled != was_settled {
                    return index;
                }
            }
        }
        nearest
    }

    fn unsettled_above(&self, index: usize) -> usize {
        self.tests.get(index).map_or(0, |test| self.unsettled.range(..test.start()).count())
    }

    fn first_line_of(&self, input: &Input, layout: &Layout, index: usize) -> usize {
        match index {
            0 => usize::from(layout.has_tests),
            _ => input.shapes.index_of(self.tests[index].start()),
        }
    }

    fn divide<'a>(
        &self,
        input: &'a Input,
        layout: &'a Layout,
        index: usize,
        start: usize,
        unsettled_above: usize,
    ) -> Recovered<'a> {
        let tests_after = self.claimed - 1 - index as i64;
        let mut recovered = Divider { input, layout, tests_after }.divide(start);
        if !recovered.is_settled && unsettled_above + 1 >= MOST_UNSETTLED {
            recovered.give_up();
        }
        recovered
    }
}

/// How many tests the first line says that there are, or 0 if it does not say.
pub fn claimed_tests(input: &Input, layout: &Layout) -> i64 {
    if !layout.has_tests {
        return 1;
    }
    match (input.shape(0), &input.numbers(0)[..]) {
        (Some(shape), [count]) if shape.fields == 1 => count.value.max(0),
        _ => 0,
    }
}

/// About how many vertices a test's lines write, whatever its header claims.
fn vertices_in(Recovered { division, .. }: &Recovered<'_>) -> usize {
    let lines = division.tree_lines();
    let entries = match division.layout.parts[division.layout.tree_part()] {
        Part::List(List::Parents) if !lines.is_empty() => {
            division.input().shape(lines.start).map_or(0, |shape| shape.fields as usize)
        }
        Part::List(List::Children) => {
            lines.len().max(division.input().shapes.totals(&lines).widest as usize)
        }
        _ => lines.len(),
    };
    entries.max(1)
}
