//! What one line of a `.tree` file says, with the spans of its names, and why it is malformed
//! if it is.

use smallvec::SmallVec;

use crate::game::Player;
use crate::text::Span;

/// A line's form. A malformed line has the form that it starts in, and may lack names of that form.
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
    /// The line is malformed, and nothing of it counts.
    Unknown,
}

/// What follows the two names of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    None,
    Weight(Span),
    /// The rest of the line, which is not looked into.
    Ignored(Span),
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
    pub error: Option<SyntaxError>,
}

impl Statement {
    pub fn is_malformed(&self) -> bool {
        self.error.is_some()
    }

    /// Whether the line's names are vertices that it puts into the tree.
    pub fn writes_vertices(&self) -> bool {
        matches!(self.kind, Kind::Vertex | Kind::Edge(_) | Kind::Chain | Kind::Fan)
    }

    pub fn edge_count(&self) -> usize {
        if self.writes_vertices() { self.names.len() - 1 } else { 0 }
    }

    /// Each name but the first ends one edge. This is the index of the name that starts it.
    pub fn edge_start(&self, end: usize) -> usize {
        if self.kind == Kind::Fan { 0 } else { end - 1 }
    }

    /// The text that stands for the edge that a name ends.
    pub fn edge_span(&self, end: usize) -> Span {
        let is_one_of_a_fan = self.kind == Kind::Fan && self.names.len() > 2;
        let first = if is_one_of_a_fan { end } else { end - 1 };
        Span::new(self.names[first].start, self.names[end].end)
    }

    /// The text that stands for the line's mark, which is the whole code unless it is a weight.
    pub fn mark_span(&self) -> Span {
        match self.kind {
            Kind::Edge(Extra::Weight(weight)) => weight,
            _ => self.code,
        }
    }

    /// The index of the name under a cursor, which may stand at either end of it.
    pub fn name_at(&self, column: usize) -> Option<usize> {
        let index = self.names.partition_point(|name| name.end < column);
        if self.names.get(index)?.start <= column { Some(index) } else { None }
    }
}

/// Why a line is malformed. A file may have millions of such lines, so this holds no message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub span: Span,
    pub reason: Reason,
}

impl SyntaxError {
    pub fn new(span: Span, reason: Reason) -> Self {
        Self { span, reason }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    ExpectedName,
    /// Something touches a name without being part of it.
    Glued,
    UnclosedQuote,
    BadEscape,
    EmptyName,
    EmptyField,
    ThirdName,
    FourthField,
    DanglingConnector,
    ExpectedConnector,
    Hyphen,
    MixedList,
    UnknownDirective,
    TreeName,
    ExpectedPlayer,
    GameForm,
}
