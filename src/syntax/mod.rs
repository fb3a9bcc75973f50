//! One line to one statement with spans, and back to text. There is no state here.

mod cursor;
mod fault;
mod foreign;
mod lines;
mod name;
mod parse;
mod print;
mod repair;
#[cfg(test)]
mod tests;

use smallvec::SmallVec;

use crate::game::Player;
pub use fault::{Fault, Reason};
pub use foreign::Foreign;
pub use lines::{BOM, CTRL_Z, RawLine, content, split_lines};
pub use name::{Name, is_digits, is_name_char, quoted, spell};
pub use parse::{is_decimal, parse};
pub use print::{format_line, lone_vertex, without_edge};
pub use repair::repairs;

/// A range of bytes in a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn of(self, line: &str) -> &str {
        &line[self.start..self.end]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Number,
    Vertex,
    Edge(Extra),
    Chain,
    Fan,
    Tree,
    First(Player),
    Play,
    Invalid(Fault),
}

/// What follows the two names of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    None,
    Weight(Span),
    Attributes(Span),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub kind: Kind,
    /// The vertices, the number, the tree's name, or the target and the moves.
    pub names: SmallVec<[Span; 2]>,
    /// From the first token to the last: no indentation, final commas or comment.
    pub code: Span,
    /// Where the comment starts, or else the end of the line.
    pub comment: usize,
}

impl Statement {
    /// Whether the line's names are vertices that it puts into the tree.
    pub fn writes_vertices(&self) -> bool {
        matches!(self.kind, Kind::Vertex | Kind::Edge(_) | Kind::Chain | Kind::Fan)
    }

    /// Each name but the first ends one edge. This is the index of the name that starts it.
    pub fn edge_start(&self, end: usize) -> usize {
        if self.kind == Kind::Fan { 0 } else { end - 1 }
    }

    /// The text that stands for the edge that a name ends.
    pub fn edge_span(&self, end: usize) -> Span {
        let first = if self.kind == Kind::Fan && self.names.len() > 2 { end } else { end - 1 };
        Span::new(self.names[first].start, self.names[end].end)
    }

    /// The index of the name under a cursor, which may stand at either end of it.
    pub fn name_at(&self, column: usize) -> Option<usize> {
        let index = self.names.partition_point(|name| name.end < column);
        self.names.get(index).is_some_and(|name| name.start <= column).then_some(index)
    }
}
