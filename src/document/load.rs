//! Builds and checks whole trees from a source's facts.

use std::cell::OnceCell;
use std::ops::Range;

use super::digest::Digest;
use crate::diagnostics::{CheckedTree, Tally};
use crate::limits::{Limit, MAX_VERTICES};
use crate::model::TreeBuilder;
use crate::notation::{FactSink, Facts, Source};
use crate::text::Place;

/// The sizes that tests lower, so that a few lines take the paths of a large file.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// The budget that a message has, however short the text is.
    pub least_budget: usize,
    /// Past this many trees, a tree is checked, dropped, and built again if it is asked about. A
    /// tree takes over a kilobyte however small it is, and a file may hold millions.
    pub trees_kept: usize,
    pub max_vertices: usize,
}

impl Thresholds {
    pub const PRODUCTION: Self =
        Self { least_budget: 256 << 10, trees_kept: 100_000, max_vertices: MAX_VERTICES };

    #[cfg(any(test, fuzzing))]
    pub const TINY: Self = Self { least_budget: 4500, trees_kept: 3, ..Self::PRODUCTION };
}

/// Where a tree starts in its document, and what is still known of the tree if it is dropped.
pub struct Slot {
    /// The place that starts the tree. A document's first slot has [`Place::START`].
    pub start: Place,
    pub tree: OnceCell<Box<CheckedTree>>,
    pub tally: Tally,
    pub vertex_count: usize,
    /// Every change to a tree gives it a new slot, so this is never out of date.
    pub digest: OnceCell<Option<Box<Digest>>>,
}

impl Slot {
    pub fn new(start: Place, tree: Box<CheckedTree>) -> Self {
        let (tally, vertex_count) = (tree.tally(), tree.size());
        Self { start, tree: tree.into(), tally, vertex_count, digest: OnceCell::new() }
    }
}

/// Gives a slot for each tree within `places`, whose start must be that of a tree. Only the first
/// slots hold on to their trees.
pub fn load(
    source: &Source,
    places: &Range<Place>,
    thresholds: Thresholds,
) -> Result<Vec<Slot>, Limit> {
    let mut loader = Loader {
        source,
        trees_kept: thresholds.trees_kept,
        builder: TreeBuilder::new(source.vertex_estimate(places)),
        start: places.start,
        slots: Vec::new(),
        vertices_left: thresholds.max_vertices,
    };
    source.read_facts(places, &mut loader)?;
    loader.finish_tree()?;
    Ok(loader.slots)
}

struct Loader<'a> {
    source: &'a Source,
    trees_kept: usize,
    builder: TreeBuilder,
    /// Where the tree in the builder starts.
    start: Place,
    slots: Vec<Slot>,
    /// How many vertices that tree and those after it may have.
    vertices_left: usize,
}

impl Loader<'_> {
    fn finish_tree(&mut self) -> Result<(), Limit> {
        let test_count_line = self.source.tree_file().and_then(|file| file.test_count_line());
        let tree = self.builder.finish(test_count_line);
        let mut slot = Slot::new(self.start, Box::new(CheckedTree::new(tree, self.source)));
        self.vertices_left =
            self.vertices_left.checked_sub(slot.vertex_count).ok_or(Limit::Vertices)?;
        if self.slots.len() >= self.trees_kept {
            slot.tree.take();
        }
        self.slots.push(slot);
        Ok(())
    }
}

impl FactSink for Loader<'_> {
    fn add(&mut self, facts: &Facts) -> Result<(), Limit> {
        self.builder.add(facts);
        if self.builder.vertex_count() > self.vertices_left { Err(Limit::Vertices) } else { Ok(()) }
    }

    fn start_tree(&mut self, place: Place) -> Result<(), Limit> {
        self.finish_tree()?;
        self.start = place;
        Ok(())
    }
}
