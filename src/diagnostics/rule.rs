//! What a rule has to provide.

use std::sync::Arc;

use super::diagnostic::Diagnostic;
use super::problem::Problem;
use crate::model::Tree;
use crate::notation::Source;
use crate::notation::tree::Line;
use crate::text::{Action, Place};

/// The tree that a rule looks at, and the text that it came from.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub source: &'a Source,
    pub tree: &'a Tree,
}

impl Subject<'_> {
    /// The line that holds a place, for a rule that fires in no other notation than `.tree`.
    pub fn line(self, place: Place) -> Arc<Line> {
        self.source.tree_file().expect("only a .tree file has this problem").line_at(place)
    }

    /// How many vertices the piece around a mention has.
    pub fn piece_size(self, mention: Place) -> usize {
        let vertex = self.tree.vertex_at(mention, self.source);
        vertex.map_or(0, |vertex| self.tree.verdict(vertex).vertices())
    }
}

/// Finds, describes and fixes one kind of problem that a tree can have.
pub trait Rule {
    fn problem(&self) -> Problem;

    /// Counts the problem's occurrences, and lists the first `limit`. This follows every
    /// keystroke, so the count must come from the model's totals and not from a walk.
    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences;

    /// Puts into words the occurrence at a place that [`Self::check`] has given.
    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic;

    /// Edits that clear the problem, the likeliest first. Gives `None` where the problem has no
    /// fix, or none that the notation can write.
    fn fixes(&self, _subject: Subject<'_>, _place: Place) -> Option<Vec<Action>> {
        None
    }
}

#[derive(Default)]
pub struct Occurrences {
    pub total: usize,
    /// The first few, in file order.
    pub places: Vec<Place>,
}

impl Occurrences {
    pub fn new(total: usize, places: impl Iterator<Item = Place>, limit: usize) -> Self {
        Self { total, places: places.take(limit).collect() }
    }

    pub fn all(places: impl ExactSizeIterator<Item = Place>, limit: usize) -> Self {
        Self::new(places.len(), places, limit)
    }

    pub fn at_most_one(place: Option<Place>, limit: usize) -> Self {
        Self::all(place.into_iter(), limit)
    }
}
