//! Hands the changed lines of a `.tree` file to the trees that they belong to.
//!
//! # A worked example
//!
//! The user selects lines 3 to 5 of this file, and pastes over them:
//!
//! ```text
//!      before        after
//! 1    @tree oak     @tree oak     the head
//! 2    a b           a b
//! 3    b c           b d           the changed lines
//! 4    @tree elm     @tree fir
//! 5    x y           x z
//! 6    y z           y z           the tail
//! ```
//!
//! 1. Both versions of the changed lines are cut into *parts*, in front of each line that starts a
//!    tree. The old parts are `[b c]` and `[@tree elm, x y]`. The new ones are `[b d]` and
//!    `[@tree fir, x z]`. The first part continues the head, and the last runs on into the tail.
//! 2. There are as many parts as before, so each tree swaps its old part's facts for its new
//!    part's. The first tree cuts `b - c` and links `b - d`. Lines 1, 2 and 6 are not read.
//! 3. Had the paste left out `@tree fir`, the two trees would have become one. The first would have
//!    gained the tail, since that is shorter than the head. Likewise, a tree that is split keeps
//!    the longer of the two, and the other is built from its text.
//!
//! In a test file, a change can also move a boundary outside its own lines. That is a split or a
//! merge like any other, with no changed line between the head and the tail.

use std::ops::Range;

use super::budget::{Budget, ReadAfresh};
use super::load::Slot;
use super::tree_list::TreeList;
use crate::diagnostics::CheckedTree;
use crate::notation::tree::{FileChange, TreeFile};
use crate::notation::{Facts, Source};
use crate::text::{Place, PlacedLine};

/// Moving a boundary costs about as much as this many bytes, besides the lines that cross it.
const BYTES_PER_BOUNDARY: usize = 200;

/// Brings a file's trees up to date with one change that has already been made to its text.
pub struct Update<'a> {
    pub trees: &'a mut TreeList,
    pub source: &'a Source,
    pub file: &'a TreeFile,
    pub budget: &'a mut Budget,
}

/// Some neighbouring trees, and what is to become of them.
struct Stretch<'a> {
    slots: Range<usize>,
    /// The unchanged lines of the first tree and of the last.
    head: Range<Place>,
    tail: Range<Place>,
    /// Where each new tree starts, and then where the last one ends.
    bounds: Vec<Place>,
    /// The changed lines of each old tree and of each new one.
    old: Vec<&'a [PlacedLine]>,
    new: Vec<&'a [PlacedLine]>,
}

impl Update<'_> {
    pub fn apply(&mut self, FileChange { lines, affected }: &FileChange) -> Result<(), ReadAfresh> {
        self.budget.spend(affected.len() * BYTES_PER_BOUNDARY)?;
        let last_old_line = lines.old.last().map_or(lines.above, |line| line.place);
        let slots = self.trees.index_of(lines.above)..self.trees.index_of(last_old_line) + 1;
        let [start, end] = [slots.start, slots.end].map(|slot| self.trees.start_of(slot));
        let mut bounds = vec![start];
        bounds.extend(self.file.boundaries().starts_within(lines.places()));
        bounds.push(end);

        let old_bounds =
            Vec::from_iter((slots.start..=slots.end).map(|it| self.trees.start_of(it)));
        let first_new_line = lines.new.first().map_or(lines.below, |line| line.place);
        self.divide(&Stretch {
            slots,
            head: start..first_new_line,
            tail: lines.below..end,
            old: parts(&lines.old, &old_bounds),
            new: parts(&lines.new, &bounds),
            bounds,
        })?;
        for &line in affected {
            self.mend_boundary(line)?;
        }
        Ok(())
    }

    /// Splits or merges at a line, unless the slots already agree with the file there.
    fn mend_boundary(&mut self, line: Place) -> Result<(), ReadAfresh> {
        let slot = self.trees.index_of(line);
        let started_tree = self.trees.start_of(slot) == line;
        if started_tree == self.file.boundaries().starts_tree(line) {
            return Ok(());
        }
        let slots = if started_tree { slot - 1..slot + 1 } else { slot..slot + 1 };
        let [start, end] = [slots.start, slots.end].map(|slot| self.trees.start_of(slot));
        let bounds = if started_tree { vec![start, end] } else { vec![start, line, end] };
        // A row of merges would otherwise build one growing tree again and again.
        let is_last_change = std::mem::take(&mut self.budget.is_last_change);
        let outcome = self.divide(&Stretch {
            head: start..line,
            tail: line..end,
            old: vec![&[]; slots.len()],
            new: vec![&[]; bounds.len() - 1],
            slots,
            bounds,
        });
        self.budget.is_last_change = is_last_change;
        outcome
    }

    fn divide(&mut self, stretch: &Stretch<'_>) -> Result<(), ReadAfresh> {
        let mut reused = Vec::new();
        for new in 0..stretch.new.len() {
            if let Some(old) = self.forerunner(stretch, new)
                && let Some(tree) = self.change_tree(stretch, old, new)?
            {
                reused.push((new, tree));
            }
        }
        // The old trees go first, so that a large one is not in memory twice.
        for slot in stretch.slots.clone() {
            self.trees.take(slot);
        }

        let (mut slots, mut next) = (Vec::new(), 0);
        for (new, tree) in reused {
            slots.extend(self.build(stretch.bounds[next]..stretch.bounds[new])?);
            slots.push(Slot::new(stretch.bounds[new], tree));
            next = new + 1;
        }
        slots.extend(self.build(stretch.bounds[next]..stretch.bounds[stretch.new.len()])?);
        self.trees.splice(stretch.slots.clone(), slots);
        Ok(())
    }

    /// The old tree that is most like a new one, if any is. Both are counted within the stretch.
    fn forerunner(&self, stretch: &Stretch<'_>, new: usize) -> Option<usize> {
        let (old_count, new_count) = (stretch.old.len(), stretch.new.len());
        if old_count == new_count {
            return Some(new);
        }
        // One tree that holds both the head and the tail goes with the longer of them.
        let is_contested = old_count == 1 || new_count == 1;
        let head_wins = self.bytes(&stretch.head) >= self.bytes(&stretch.tail);
        if new == 0 && (head_wins || !is_contested) {
            Some(0)
        } else if new == new_count - 1 && (!head_wins || !is_contested) {
            Some(old_count - 1)
        } else {
            None
        }
    }

    /// Makes a new tree of an old one. Gives `None` if it is better built from its text.
    fn change_tree(
        &mut self,
        stretch: &Stretch<'_>,
        old: usize,
        new: usize,
    ) -> Result<Option<Box<CheckedTree>>, ReadAfresh> {
        let ends = [
            (&stretch.head, old == 0, new == 0),
            (&stretch.tail, old == stretch.old.len() - 1, new == stretch.new.len() - 1),
        ];
        let (mut lost, mut gained) = (Vec::new(), Vec::new());
        for (places, had, has) in ends {
            if had && !has {
                lost.push(places);
            } else if has && !had {
                gained.push(places);
            }
        }
        let mut changed = [stretch.old[old], stretch.new[new]];
        if TreeFile::are_only_indented(changed[0], changed[1]) {
            changed = [&[], &[]];
        }
        let changed_lines = changed.into_iter().flatten();
        let mut bytes: usize = changed_lines.map(|line| line.text.len() + 1).sum();
        bytes += lost.iter().chain(&gained).map(|places| self.bytes(places)).sum::<usize>();
        let tree_bytes = self.bytes(&(stretch.bounds[new]..stretch.bounds[new + 1]));
        if !self.budget.favours_change(bytes, tree_bytes) {
            return Ok(None);
        }
        let Some(mut tree) = self.trees.take(stretch.slots.start + old) else { return Ok(None) };
        self.budget.spend_on_change(bytes)?;

        let mut swaps = Vec::new();
        swaps.extend(lost.iter().map(|places| [self.file.facts_within(places), Facts::default()]));
        swaps.push(changed.map(TreeFile::facts_of));
        swaps
            .extend(gained.iter().map(|places| [Facts::default(), self.file.facts_within(places)]));
        for [removed, added] in &swaps {
            if tree.replace(removed, added, self.source).is_err() {
                return Ok(None);
            }
        }
        Ok(Some(tree))
    }

    fn build(&mut self, places: Range<Place>) -> Result<Vec<Slot>, ReadAfresh> {
        if places.is_empty() {
            return Ok(Vec::new());
        }
        self.budget.spend_on_rebuild(self.bytes(&places))?;
        Ok(self.trees.load_within(&places, self.source)?)
    }

    fn bytes(&self, places: &Range<Place>) -> usize {
        self.file.text().bytes_between(places)
    }
}

/// Gives the lines that lie between each two neighbouring bounds.
fn parts<'a>(lines: &'a [PlacedLine], bounds: &[Place]) -> Vec<&'a [PlacedLine]> {
    let index = |bound: Place| lines.partition_point(|line| line.place < bound);
    bounds.windows(2).map(|pair| &lines[index(pair[0])..index(pair[1])]).collect()
}
