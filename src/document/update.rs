//! Hands what a change has done to a source to the trees that it concerns.
//!
//! Each new tree is either an old one in which some facts are swapped, or is built from its text.
//! A contest input says which of its tests are which. For a `.tree` file, that is worked out here.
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

use super::budget::{Budget, ReadAfresh, STEP_COST};
use super::load::Slot;
use super::tree_list::TreeList;
use crate::diagnostics::CheckedTree;
use crate::notation::contest::ChangedTests;
use crate::notation::tree::{FileChange, TreeFile};
use crate::notation::{Effect, Facts, Source, Swap};
use crate::text::{Place, PlacedLine};

/// Brings a document's trees up to date with one change that its source already has.
pub struct Update<'a> {
    pub trees: &'a mut TreeList,
    pub source: &'a Source,
    pub budget: &'a mut Budget,
}

/// The neighbouring trees of a `.tree` file that a change touches, before it and after it.
struct Region<'a> {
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
    pub fn apply(&mut self, effect: Effect) -> Result<(), ReadAfresh> {
        match effect {
            Effect::None => Ok(()),
            Effect::Lines(changed) => self.change_lines(&changed),
            Effect::Tests(changed) => self.change_tests(changed),
            Effect::Unknown => Err(ReadAfresh),
        }
    }

    /// Each test has the slot of the same index.
    fn change_tests(&mut self, ChangedTests { old, new }: ChangedTests) -> Result<(), ReadAfresh> {
        // A file with no test still has its first slot, so the indices do not match then.
        if old.start == 0 && (old.is_empty() || new.is_empty()) {
            return Err(ReadAfresh);
        }
        let (mut bounds, mut reused) = (Vec::new(), Vec::new());
        for (slot, (start, swaps)) in (old.start..).zip(new) {
            bounds.push(if slot == 0 { Place::START } else { start });
            reused.push(swaps.and_then(|swaps| self.swap_facts(slot, &swaps)));
        }
        bounds.push(self.trees.start_of(old.end));
        self.replace_slots(old, &bounds, reused)
    }

    fn change_lines(&mut self, change: &FileChange) -> Result<(), ReadAfresh> {
        let (lines, boundaries) = (&change.lines, self.file().boundaries());
        let last_old_line = lines.old.last().map_or(lines.above, |line| line.place);
        let slots = self.trees.index_of(lines.above)..self.trees.index_of(last_old_line) + 1;
        let [start, end] = [slots.start, slots.end].map(|slot| self.trees.start_of(slot));
        let mut bounds = vec![start];
        bounds.extend(boundaries.starts_within(lines.places()));
        bounds.push(end);

        let old_bounds =
            Vec::from_iter((slots.start..=slots.end).map(|it| self.trees.start_of(it)));
        let first_new_line = lines.new.first().map_or(lines.below, |line| line.place);
        self.change_region(&Region {
            slots,
            head: start..first_new_line,
            tail: lines.below..end,
            old: parts(&lines.old, &old_bounds),
            new: parts(&lines.new, &bounds),
            bounds,
        })?;
        for &line in &change.affected {
            self.mend_boundary(line)?;
        }
        Ok(())
    }

    /// Splits or merges at a line, unless the slots already agree with the file there.
    fn mend_boundary(&mut self, line: Place) -> Result<(), ReadAfresh> {
        let slot = self.trees.index_of(line);
        let started_tree = self.trees.start_of(slot) == line;
        if started_tree == self.file().boundaries().starts_tree(line) {
            return Ok(());
        }
        self.budget.spend(STEP_COST)?;
        let slots = if started_tree { slot - 1..slot + 1 } else { slot..slot + 1 };
        let [start, end] = [slots.start, slots.end].map(|slot| self.trees.start_of(slot));
        let bounds = if started_tree { vec![start, end] } else { vec![start, line, end] };
        self.change_region(&Region {
            head: start..line,
            tail: line..end,
            old: vec![&[]; slots.len()],
            new: vec![&[]; bounds.len() - 1],
            slots,
            bounds,
        })
    }

    fn change_region(&mut self, region: &Region<'_>) -> Result<(), ReadAfresh> {
        let mut reused = Vec::new();
        for new in 0..region.new.len() {
            let old = self.most_alike(region, new);
            reused.push(old.and_then(|old| self.reuse(region, old, new)));
        }
        self.replace_slots(region.slots.clone(), &region.bounds, reused)
    }

    /// The old tree that is most like a new one, if any is. Both are counted within the region.
    fn most_alike(&self, region: &Region<'_>, new: usize) -> Option<usize> {
        let (old_count, new_count) = (region.old.len(), region.new.len());
        if old_count == new_count {
            return Some(new);
        }
        // One tree that holds both the head and the tail goes with the longer of them.
        let is_contested = old_count == 1 || new_count == 1;
        let head_wins = self.bytes(&region.head) >= self.bytes(&region.tail);
        if new == 0 && (head_wins || !is_contested) {
            Some(0)
        } else if new == new_count - 1 && (!head_wins || !is_contested) {
            Some(old_count - 1)
        } else {
            None
        }
    }

    /// Makes a new tree of an old one. Gives `None` if it has to be built from its text.
    fn reuse(&mut self, region: &Region<'_>, old: usize, new: usize) -> Option<Box<CheckedTree>> {
        let ends = [
            (&region.head, old == 0, new == 0),
            (&region.tail, old == region.old.len() - 1, new == region.new.len() - 1),
        ];
        let (mut lost, mut gained) = (Vec::new(), Vec::new());
        for (places, had, has) in ends {
            if had && !has {
                lost.push(places);
            } else if has && !had {
                gained.push(places);
            }
        }
        let mut changed = [region.old[old], region.new[new]];
        if TreeFile::are_only_indented(changed[0], changed[1]) {
            changed = [&[], &[]];
        }
        let changed_lines = changed.into_iter().flatten();
        let mut bytes: usize = changed_lines.map(|line| line.text.len() + 1).sum();
        bytes += lost.iter().chain(&gained).map(|places| self.bytes(places)).sum::<usize>();
        if !self.budget.spend_on_links(bytes) {
            return None;
        }

        let (file, mut swaps) = (self.file(), Vec::new());
        swaps.extend(lost.iter().map(|places| [file.facts_within(places), Facts::default()]));
        swaps.push(changed.map(TreeFile::facts_of));
        swaps.extend(gained.iter().map(|places| [Facts::default(), file.facts_within(places)]));
        self.swap_facts(region.slots.start + old, &swaps)
    }

    /// Takes a slot's tree, and changes it. Gives `None` if it has to be built from its text.
    fn swap_facts(&mut self, slot: usize, swaps: &[Swap]) -> Option<Box<CheckedTree>> {
        let mut tree = self.trees.take(slot)?;
        for [removed, added] in swaps {
            tree.replace(removed, added, self.source).ok()?;
        }
        Some(tree)
    }

    /// Puts in the trees between some bounds, and builds those that `reused` does not have.
    fn replace_slots(
        &mut self,
        old: Range<usize>,
        bounds: &[Place],
        reused: Vec<Option<Box<CheckedTree>>>,
    ) -> Result<(), ReadAfresh> {
        // The old trees go first, so that a large one is not in memory twice.
        for slot in old.clone() {
            self.trees.take(slot);
        }
        let (mut slots, mut done_up_to) = (Vec::new(), bounds[0]);
        for (index, tree) in reused.into_iter().enumerate() {
            let Some(tree) = tree else { continue };
            slots.extend(self.build(done_up_to..bounds[index])?);
            slots.push(Slot::new(bounds[index], tree));
            done_up_to = bounds[index + 1];
        }
        slots.extend(self.build(done_up_to..bounds[bounds.len() - 1])?);
        self.trees.splice(old, slots);
        Ok(())
    }

    fn build(&mut self, places: Range<Place>) -> Result<Vec<Slot>, ReadAfresh> {
        if places.is_empty() {
            return Ok(Vec::new());
        }
        self.budget.spend_on_building(self.bytes(&places))?;
        self.trees.load_within(&places, self.source).or(Err(ReadAfresh))
    }

    fn file(&self) -> &TreeFile {
        self.source.tree_file().expect("only a `.tree` file reports changed lines")
    }

    fn bytes(&self, places: &Range<Place>) -> usize {
        self.source.text().bytes_between(places)
    }
}

/// Gives the lines that lie between each two neighbouring bounds.
fn parts<'a>(lines: &'a [PlacedLine], bounds: &[Place]) -> Vec<&'a [PlacedLine]> {
    let index = |bound: Place| lines.partition_point(|line| line.place < bound);
    bounds.windows(2).map(|pair| &lines[index(pair[0])..index(pair[1])]).collect()
}
