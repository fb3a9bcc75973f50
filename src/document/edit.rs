//! Hands the changed lines of a `.tree` file to the trees that they belong to.
//!
//! # A worked example
//!
//! The user selects lines 3 to 5 of this file, and pastes over them:
//!
//! ```text
//!      before        after
//! 1    @tree oak     @tree oak
//! 2    a b           a b
//! 3    b c           b d
//! 4    @tree elm     @tree fir
//! 5    x y           x z
//! 6    y z           y z
//! ```
//!
//! 1. Both versions of the changed lines are cut into *parts*, in front of each line that starts a
//!    tree. The old parts are `[b c]` and `[@tree elm, x y]`. The new ones are `[b d]` and
//!    `[@tree fir, x z]`. The first part continues the tree of line 2, and may be empty.
//! 2. There are as many parts as before, so each tree swaps its old part's facts for its new
//!    part's. The first tree cuts `b - c` and links `b - d`. Lines 1, 2 and 6 are not read.
//! 3. Had the paste left out `@tree fir`, there would be one part where there were two. The two
//!    trees would have become one, and that one would be built from its text.
//!
//! In a test file, a number starts a tree unless it is the first thing in one. So a change can
//! also move the boundary just below its own lines, which [`Update::mend_boundary`] sees to.

use std::ops::Range;

use super::load::Slot;
use super::tree_list::TreeList;
use crate::limits::Limit;
use crate::notation::tree::{Kind, Line, Prologue, Splitter};
use crate::notation::{Facts, Source};
use crate::text::{ChangedLines, Place, PlacedLine};

/// Changing a byte costs about this many times as much as building a tree from it.
pub const CHANGE_COST: usize = 16;

/// Brings a file's trees up to date with one change that has already been made to its text.
pub struct Update<'a> {
    pub trees: &'a mut TreeList,
    pub source: &'a Source,
    pub prologue: &'a Prologue,
    pub small_change: usize,
    /// How many bytes have had to be read for the change.
    pub bytes_read: usize,
}

impl Update<'_> {
    /// `numbers_started_trees` is what the prologue said before the change.
    pub fn apply(
        &mut self,
        changed: ChangedLines,
        numbers_started_trees: bool,
    ) -> Result<(), Limit> {
        // A test count that comes or goes can move every boundary in the file.
        if numbers_started_trees != self.prologue.numbers_start_trees() && self.trees.len() > 1 {
            return self.rebuild(0..self.trees.len(), Place::START);
        }

        // These slots are the one above the change, and all that the old lines start.
        let above = changed.above;
        let last_old_line = changed.old.last().map_or(above, |line| line.place);
        let slots = self.trees.index_of(above)..self.trees.index_of(last_old_line) + 1;
        let start = self.trees.start_of(slots.start);

        if self.is_large(changed.bytes(), slots.clone()) {
            return self.rebuild_and_mend(slots, start);
        }
        let Some(first_tree) = self.trees.get_if_kept(slots.start) else {
            return self.rebuild_and_mend(slots, start);
        };
        let first_content = first_tree.first_content(self.prologue.test_count_line());
        let has_content = first_content.is_some_and(|content| content <= above);
        self.bytes_read += changed.bytes();

        let old_lines = parse(changed.first_line, changed.old);
        let new_lines = parse(changed.first_line, changed.new);
        let mut splitter = Splitter { prologue: self.prologue, has_content };
        let old = parts(&old_lines, |line| self.starts_slot(line.place));
        let new = parts(&new_lines, |line| splitter.starts_tree(line.place, &line.statement));

        if old.len() == new.len()
            && let Some(updated) = self.swap_parts(slots.start, &old, &new)
        {
            self.trees.splice(slots.clone(), updated)?;
            return self.mend_boundary(slots.end - 1);
        }
        // Both runs may start with a boundary, as when one `@tree` line becomes two. The tree
        // above then ends where it did, and need not be built again.
        if slots.start > 0 && starts_with_boundary(&old) && starts_with_boundary(&new) {
            return self.rebuild_and_mend(slots.start + 1..slots.end, new_lines[0].place);
        }
        self.rebuild_and_mend(slots, start)
    }

    /// Whether building some trees again is quicker than making a change of this size to them.
    fn is_large(&self, bytes: usize, slots: Range<usize>) -> bool {
        bytes > self.small_change
            && bytes > self.bytes_until(self.trees.start_of(slots.start), slots.end) / CHANGE_COST
    }

    fn starts_slot(&self, place: Place) -> bool {
        self.trees.start_of(self.trees.index_of(place)) == place
    }

    /// Gives each tree from the slot `first` on its part of the change, and returns their new
    /// slots. With `None`, the trees must be rebuilt instead.
    fn swap_parts(&mut self, first: usize, old: &[&[Line]], new: &[&[Line]]) -> Option<Vec<Slot>> {
        let mut updated = Vec::new();
        for (index, (old, new)) in (first..).zip(old.iter().zip(new)) {
            let mut tree = self.trees.take(index)?;
            tree.replace(&facts_of(old), &facts_of(new), self.source).ok()?;
            let start = if index == first { self.trees.start_of(first) } else { new[0].place };
            updated.push(Slot::new(start, tree));
        }
        Some(updated)
    }

    /// Checks the lower end of the last tree that a change has touched.
    fn mend_boundary(&mut self, index: usize) -> Result<(), Limit> {
        if !self.prologue.numbers_start_trees() {
            return Ok(());
        }
        let Some(tree) = self.trees.get(index, self.source) else { return Ok(()) };
        let start = self.trees.start_of(index);
        // The change has put something above the tree's count, which now starts a tree instead.
        let (stray_numbers, _) = tree.stray_numbers();
        if stray_numbers > 0 {
            return self.rebuild(index..index + 1, start);
        }
        // The change has emptied the tree, so the number that started the next is now its count.
        let is_empty = tree.first_content(self.prologue.test_count_line()).is_none();
        if is_empty && self.starts_with_number(index + 1) {
            // That number may have become the test count, which leaves the tree empty once more.
            return self.rebuild_and_mend(index..index + 2, start);
        }
        Ok(())
    }

    fn starts_with_number(&self, index: usize) -> bool {
        if index >= self.trees.len() {
            return false;
        }
        let line = self.source.tree_line(self.trees.start_of(index));
        line.is_some_and(|line| line.statement.kind == Kind::Number)
    }

    fn rebuild_and_mend(&mut self, slots: Range<usize>, start: Place) -> Result<(), Limit> {
        let slots_below = self.trees.len() - slots.end;
        self.rebuild(slots, start)?;
        self.mend_boundary(self.trees.len() - slots_below - 1)
    }

    fn rebuild(&mut self, slots: Range<usize>, start: Place) -> Result<(), Limit> {
        self.bytes_read += self.bytes_until(start, slots.end);
        self.trees.rebuild(slots, start, self.source)
    }

    /// The size of the text from a place up to the start of a slot.
    fn bytes_until(&self, start: Place, slot: usize) -> usize {
        self.source.text().bytes_between(&(start..self.trees.start_of(slot)))
    }
}

fn parse(first_line: usize, lines: Vec<PlacedLine>) -> Vec<Line> {
    (first_line..).zip(lines).map(|(number, line)| Line::parse(number, line)).collect()
}

/// Cuts lines in front of each one that starts a tree. The first part may be empty.
fn parts(lines: &[Line], mut starts_tree: impl FnMut(&Line) -> bool) -> Vec<&[Line]> {
    let mut parts = Vec::new();
    let mut part_start = 0;
    for (index, line) in lines.iter().enumerate() {
        if starts_tree(line) {
            parts.push(&lines[part_start..index]);
            part_start = index;
        }
    }
    parts.push(&lines[part_start..]);
    parts
}

fn starts_with_boundary(parts: &[&[Line]]) -> bool {
    parts.len() > 1 && parts[0].is_empty()
}

fn facts_of(lines: &[Line]) -> Facts {
    let mut facts = Facts::default();
    for line in lines {
        line.add_facts(&mut facts);
    }
    facts
}
