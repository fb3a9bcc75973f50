//! What an editor or the command line can ask. A document in, plain data out.

pub mod completion;
mod conversion;
pub mod explain;
pub mod fixes;
pub mod format;
pub mod hints;
pub mod hover;
pub mod navigation;
pub mod overview;
pub mod play;
pub mod prose;
pub mod rename;
mod rewrite;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::document::{Document, Line, Point, Range, Tree};
use crate::forest::Vertex;
use crate::syntax::Kind;
pub use rewrite::{Action, Edit};

/// The most items in a reply that an editor asks for unprompted.
pub const UNPROMPTED_LIMIT: usize = 1000;

/// A vertex's name under the cursor.
pub struct Mention<'a> {
    pub tree: &'a Tree,
    pub line: Arc<Line>,
    pub index: usize,
    pub vertex: Vertex,
}

impl<'a> Mention<'a> {
    pub fn at(document: &'a Document, point: Point) -> Option<Self> {
        let (tree, line) = (document.tree_at(point.line)?, document.text().line(point.line)?);
        if !tree.is_written_on(&line) && line.statement.kind != Kind::Play {
            return None;
        }
        let index = line.statement.name_at(point.column)?;
        Some(Self { tree, vertex: tree.vertex(&line.name(index))?, line, index })
    }

    pub fn range(&self) -> Range {
        self.line.name_range(self.index)
    }
}
