//! The rope, its trees and their checks, kept current by edits. The only mutable state.
//!
//! Everything here is a function of the text alone: after any edits, a document answers as a
//! fresh one would.

mod board;
mod checks;
mod diagnostic;
mod edges;
mod edit;
mod facts;
mod graph;
mod head;
mod interner;
mod keys;
mod marks;
mod messages;
mod names;
mod opening;
mod outline;
mod plain;
mod quick;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod words;

use std::cell::OnceCell;
use std::sync::Arc;

pub use board::{Board, GameFault};
pub use checks::Problem;
pub use diagnostic::{Code, Diagnostic, Report, Severity};
pub use edit::Change;
use head::Head;
pub use keys::Place;
use outline::Outline;
pub use plain::{Labels, PlainTree};
pub use quick::{Solution, solve_if_clean};
pub use text::{Encoding, Line, Point, Position, Range, Text};
pub use tree::Tree;

use crate::forest::Vertex;
use crate::syntax::Kind;

pub const MAX_BYTES: usize = 256 << 20;
pub const MAX_VERTICES: usize = 10_000_000;

/// The limit that a file passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Vertices,
}

pub struct Document {
    text: Text,
    head: Head,
    outline: Result<Outline, Limit>,
    report: OnceCell<Report>,
}

impl Document {
    pub fn new(source: &str) -> Self {
        let text = Text::new(source);
        let head = Head::read(&text);
        let outline = if source.len() > MAX_BYTES {
            Err(Limit::Bytes)
        } else {
            Outline::read(source, &text, &head)
        };
        Self { text, head, outline, report: OnceCell::new() }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn diagnostics(&self) -> &Report {
        self.report.get_or_init(|| Report::new(self))
    }

    /// Whether the file is in this format and within its limits. If not, it has no trees.
    pub fn is_readable(&self) -> bool {
        self.outline().is_some()
    }

    pub fn tree_count(&self) -> usize {
        self.outline().map_or(0, |outline| outline.len() - self.preamble())
    }

    pub fn trees(&self) -> impl Iterator<Item = &Tree> {
        (0..self.tree_count()).filter_map(|index| self.tree(index))
    }

    pub fn tree(&self, index: usize) -> Option<&Tree> {
        self.outline()?.tree(index.checked_add(self.preamble())?, &self.text, &self.head)
    }

    /// The tree that a line belongs to.
    pub fn tree_at(&self, line: usize) -> Option<&Tree> {
        self.tree_of(self.text.place_of(line)?)
    }

    pub fn tree_of(&self, place: Place) -> Option<&Tree> {
        let outline = self.outline()?;
        let index = outline.index_of(place);
        outline
            .tree(index, &self.text, &self.head)
            .filter(|tree| index > 0 || tree.size() > 0 || tree.heading().is_some())
    }

    pub fn test_count_line(&self) -> Option<Place> {
        self.head.test_count.as_ref().map(|(line, _)| *line)
    }

    /// The first vertex of a tree's largest piece.
    pub fn main_vertex(&self, tree: &Tree) -> Option<Vertex> {
        tree.vertex_at(tree.main_piece()?, &self.text)
    }

    /// The lines of a tree, from its heading up to the next tree.
    pub fn lines_of(&self, tree: &Tree) -> std::ops::Range<usize> {
        let lines = |(outline, heading): (&Outline, Place)| {
            outline.lines(heading, outline.index_of(heading) + 1, &self.text)
        };
        self.outline().zip(tree.heading()).map(lines).unwrap_or_default()
    }

    /// A tree's last statement.
    pub fn last_line_of(&self, tree: &Tree) -> Option<Arc<Line>> {
        let mut lines = self.lines_of(tree).rev().filter_map(|number| self.text.line(number));
        lines.find(|line| line.statement.kind != Kind::Blank)
    }

    fn outline(&self) -> Option<&Outline> {
        self.outline.as_ref().ok().filter(|_| self.head.foreign.is_none())
    }

    /// 1 if only comments and blank lines stand where the unnamed tree would, else 0.
    fn preamble(&self) -> usize {
        let first = self.outline().and_then(|outline| outline.tree(0, &self.text, &self.head));
        usize::from(first.is_some_and(|tree| tree.heading().is_none()))
    }
}
