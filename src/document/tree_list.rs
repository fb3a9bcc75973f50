//! A document's trees in order, and the running totals of their problems.

use std::collections::BTreeSet;
use std::ops::Range;

use super::load::{Slot, load};
use crate::diagnostics::{CheckedTree, Group, Tally};
use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::Source;
use crate::text::Place;

/// The first slot holds whatever stands above the first line that starts a tree. That may be an
/// unnamed tree, or nothing but comments.
pub struct TreeList {
    slots: Vec<Slot>,
    trees_kept: usize,
    tally: Tally,
    vertex_count: usize,
    /// For each group of problems, the starts of the slots that have any.
    troubled: [BTreeSet<Place>; 2],
}

impl TreeList {
    pub fn load(source: &Source, trees_kept: usize) -> Result<Self, Limit> {
        let mut list = Self {
            slots: Vec::new(),
            trees_kept,
            tally: Tally::default(),
            vertex_count: 0,
            troubled: Default::default(),
        };
        list.rebuild(0..0, Place::START, source)?;
        Ok(list)
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn trees_kept(&self) -> usize {
        self.trees_kept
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
    pub fn troubled(&self, group: Group) -> impl Iterator<Item = usize> {
        self.troubled[group as usize].iter().map(|&start| self.index_of(start))
    }

    /// A slot's tree, which is built again if it has been dropped.
    pub fn get(&self, index: usize, source: &Source) -> Option<&CheckedTree> {
        let slot = self.slots.get(index)?;
        if let Some(tree) = slot.tree.get() {
            return Some(tree);
        }
        let mut loaded = load(source, &(slot.start..self.start_of(index + 1)), 1).ok()?;
        let tree = loaded.first_mut()?.tree.take()?;
        Some(slot.tree.get_or_init(|| tree))
    }

    pub fn get_mut(&mut self, index: usize, source: &Source) -> Option<&mut CheckedTree> {
        self.get(index, source)?;
        Some(self.slots[index].tree.get_mut()?)
    }

    /// A slot's tree, unless it has been dropped.
    pub fn get_if_kept(&self, index: usize) -> Option<&CheckedTree> {
        Some(self.slots[index].tree.get()?)
    }

    /// Takes a slot's tree out, unless it has been dropped. The slot must then be replaced.
    pub fn take(&mut self, index: usize) -> Option<Box<CheckedTree>> {
        self.slots[index].tree.take()
    }

    /// Replaces some slots by the trees that the source has from `start` up to the next slot.
    pub fn rebuild(
        &mut self,
        slots: Range<usize>,
        start: Place,
        source: &Source,
    ) -> Result<(), Limit> {
        // The old trees go first, so that a large one is not in memory twice.
        for index in slots.clone() {
            self.take(index);
        }
        let new = load(source, &(start..self.start_of(slots.end)), self.trees_kept)?;
        self.splice(slots, new)
    }

    pub fn splice(&mut self, old: Range<usize>, new: Vec<Slot>) -> Result<(), Limit> {
        for slot in &self.slots[old.clone()] {
            self.tally -= slot.tally;
            self.vertex_count -= slot.vertex_count;
            for troubled in &mut self.troubled {
                troubled.remove(&slot.start);
            }
        }
        for slot in &new {
            self.tally += slot.tally;
            self.vertex_count += slot.vertex_count;
            for group in [Group::Errors, Group::Lesser] {
                if slot.tally.of(group) > 0 {
                    self.troubled[group as usize].insert(slot.start);
                }
            }
        }
        self.slots.splice(old, new);
        if self.vertex_count > MAX_VERTICES { Err(Limit::Vertices) } else { Ok(()) }
    }
}
