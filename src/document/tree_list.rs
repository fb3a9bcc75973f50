//! A document's trees in order, and the running totals of their problems.

use std::collections::BTreeSet;
use std::ops::{Deref, Range};

use super::digest::Digest;
use super::load::{Slot, Thresholds, load};
use crate::diagnostics::{CheckedTree, Group, Tally};
use crate::limits::Limit;
use crate::notation::Source;
use crate::text::Place;

/// A tree that its document keeps, or one that has been built for a single look.
pub enum TreeRef<'a> {
    Kept(&'a CheckedTree),
    Built(Box<CheckedTree>),
}

impl Deref for TreeRef<'_> {
    type Target = CheckedTree;

    fn deref(&self) -> &CheckedTree {
        match self {
            Self::Kept(tree) => tree,
            Self::Built(tree) => tree,
        }
    }
}

/// The first slot holds whatever stands above the first line that starts a tree. That may be an
/// unnamed tree, or nothing but comments.
pub struct TreeList {
    slots: Vec<Slot>,
    thresholds: Thresholds,
    tally: Tally,
    vertex_count: usize,
    /// For each group of problems, the starts of the slots that have any.
    with_problems: [BTreeSet<Place>; 2],
    /// The starts of the slots whose trees have changed since they were checked.
    unchecked: BTreeSet<Place>,
}

impl TreeList {
    pub fn load(source: &Source, thresholds: Thresholds) -> Result<Self, Limit> {
        let mut list = Self {
            slots: load(source, &(Place::START..Place::END), thresholds)?,
            thresholds,
            tally: Tally::default(),
            vertex_count: 0,
            with_problems: Default::default(),
            unchecked: BTreeSet::new(),
        };
        list.add_to_totals(0..list.len());
        Ok(list)
    }

    /// Slots for the trees within some places, which are yet to be put into the list.
    pub fn load_within(&self, places: &Range<Place>, source: &Source) -> Result<Vec<Slot>, Limit> {
        load(source, places, self.thresholds)
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| slot.vertex_count)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The slot that a place lies in.
    pub fn index_of(&self, place: Place) -> usize {
        self.slots.partition_point(|slot| slot.start <= place) - 1
    }

    /// Where a slot starts. The one after the last starts at [`Place::END`].
    pub fn start_of(&self, index: usize) -> Place {
        self.slots.get(index).map_or(Place::END, |slot| slot.start)
    }

    /// The slots that have problems of a group, in order.
    pub fn with_problems(&self, group: Group) -> impl Iterator<Item = usize> {
        self.with_problems[group as usize].iter().map(|&start| self.index_of(start))
    }

    /// A slot's tree. One that has been dropped is built again, and is not kept.
    pub fn peek(&self, index: usize, source: &Source) -> Option<TreeRef<'_>> {
        let slot = self.slots.get(index)?;
        if let Some(tree) = slot.tree.get() {
            return Some(TreeRef::Kept(tree));
        }
        let mut loaded = self.load_within(&(slot.start..self.start_of(index + 1)), source).ok()?;
        Some(TreeRef::Built(loaded.first_mut()?.tree.take()?))
    }

    /// A slot's tree. One that has been dropped is built again, and is kept from then on.
    pub fn get(&self, index: usize, source: &Source) -> Option<&CheckedTree> {
        match self.peek(index, source)? {
            TreeRef::Kept(tree) => Some(tree),
            TreeRef::Built(tree) => Some(self.slots[index].tree.get_or_init(|| tree)),
        }
    }

    pub fn get_mut(&mut self, index: usize, source: &Source) -> Option<&mut CheckedTree> {
        self.get(index, source)?;
        Some(self.slots[index].tree.get_mut()?)
    }

    /// A slot's digest, which `make` gives if the slot has none yet.
    pub fn digest(
        &self,
        index: usize,
        source: &Source,
        make: impl FnOnce(&CheckedTree) -> Option<Digest>,
    ) -> Option<&Digest> {
        let digest = self.slots[index]
            .digest
            .get_or_init(|| make(&*self.peek(index, source)?).map(Box::new));
        digest.as_deref()
    }

    /// Takes a slot's tree out, unless it has been dropped. The slot must then be replaced.
    pub fn take(&mut self, index: usize) -> Option<Box<CheckedTree>> {
        self.slots[index].tree.take()
    }

    pub fn splice(&mut self, old: Range<usize>, new: Vec<Slot>) {
        for slot in &self.slots[old.clone()] {
            self.tally -= slot.tally;
            self.vertex_count -= slot.vertex_count;
            self.unchecked.remove(&slot.start);
            for with_problems in &mut self.with_problems {
                with_problems.remove(&slot.start);
            }
        }
        let added = old.start..old.start + new.len();
        self.slots.splice(old, new);
        self.add_to_totals(added);
    }

    fn add_to_totals(&mut self, slots: Range<usize>) {
        for slot in &self.slots[slots] {
            self.tally += slot.tally;
            self.vertex_count += slot.vertex_count;
            if slot.tree.get().is_some_and(|tree| tree.has_changed()) {
                self.unchecked.insert(slot.start);
            }
            for group in [Group::Errors, Group::Lesser] {
                if slot.tally.of(group) > 0 {
                    self.with_problems[group as usize].insert(slot.start);
                }
            }
        }
    }

    /// Checks each tree that has changed. No tally is right until this has been done.
    pub fn check(&mut self, source: &Source) {
        while let Some(start) = self.unchecked.pop_first() {
            let index = self.index_of(start);
            let mut tree = self.take(index).expect("a tree that has changed is kept");
            tree.check(source);
            self.splice(index..index + 1, vec![Slot::new(start, tree)]);
        }
    }
}
