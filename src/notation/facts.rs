//! What every notation gives: mentions, edges and marks.
//!
//! Each has a span in the string that its reader was given. That is one line of a `.tree` file
//! or of a contest input, and the whole text of any other.

use std::sync::Arc;

use super::error::ParseError;
use super::name::Name;
use crate::game::Player;
use crate::limits::Limit;
use crate::text::{Place, Range, Span};

/// Some facts of one tree. Each list is in the order of its places.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub mentions: Vec<Mention>,
    pub edges: Vec<Edge>,
    pub marks: Vec<Mark>,
}

impl Facts {
    /// The facts of a large tree are handed on a batch at a time, so that few are in memory at
    /// once.
    pub fn is_full_batch(&self) -> bool {
        const BATCH: usize = 1024;
        self.mentions.len() + self.marks.len() >= BATCH
    }

    pub fn clear(&mut self) {
        self.mentions.clear();
        self.edges.clear();
        self.marks.clear();
    }
}

/// The facts of a run of lines, and those that take their place.
pub type Swap = [Facts; 2];

/// Takes the facts of one tree after another, and may refuse to take more.
pub trait FactSink {
    /// Adds facts to the current tree.
    fn add(&mut self, facts: &Facts) -> Result<(), Limit>;

    /// Ends the current tree. The next one starts at `place`.
    fn start_tree(&mut self, place: Place) -> Result<(), Limit>;
}

/// Says that the tree has a vertex.
#[derive(Clone, Debug)]
pub struct Mention {
    pub place: Place,
    pub name: Name,
    pub role: Role,
    pub span: Span,
}

/// How the text of a mention stands for its vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The text is the vertex's name.
    Written,
    /// The text stands for the vertex without naming it, as an entry of a parent list stands for
    /// its child. Its hint says the name.
    Implied,
    /// The text is a label that another node has too, so the vertex has a made-up name.
    Repeated,
    /// The text names a vertex whose hint stands elsewhere, as that entry names the parent.
    Reference,
    /// A number on a line of its own. It is a vertex only as a count of 1 with nothing below it.
    Count,
    /// The target or a move of a game, which puts no vertex into the tree.
    InGame,
}

impl Role {
    /// Whether the text does not show the vertex's name, so that the hint has to.
    pub fn hides_name(self) -> bool {
        matches!(self, Self::Implied | Self::Repeated)
    }
}

/// A mention with its range in the text as that now stands.
#[derive(Debug)]
pub struct LocatedMention {
    pub place: Place,
    pub name: Name,
    pub role: Role,
    pub range: Range,
}

/// Joins two mentions. An edge has the place of its second end, which ends no other edge.
#[derive(Clone, Debug)]
pub struct Edge {
    /// These are indices into the mentions of the same [`Facts`].
    pub ends: [usize; 2],
    pub span: Span,
}

/// Anything that a text says about its tree besides vertices and edges.
#[derive(Clone, Debug)]
pub struct Mark {
    pub place: Place,
    pub kind: MarkKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum MarkKind {
    /// The tree starts here, and may have a name.
    Title(Option<Name>),
    /// A number alone, which is the tree's count if it comes first.
    Number(Name),
    First(Player),
    /// The target, then the moves.
    Game(Arc<[Name]>),
    Weight,
    Malformed,
    MalformedGame,
    Fault(Arc<LayoutFault>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A line is not what its part needs.
    Misfit,
    /// A number in a header disagrees with how many lines or entries there are.
    Miscount,
    /// A value is outside its range, which does the tree no harm.
    Stray,
}

/// A way in which a contest input departs from its layout.
#[derive(Clone, Debug)]
pub struct LayoutFault {
    /// The span lies in the line of the fault's mark.
    pub error: ParseError,
    pub kind: FaultKind,
    /// The letter of a miscounted number, which the span holds, and the value that would be right.
    pub correction: Option<(char, usize)>,
    /// The last of the lines that were counted.
    pub last_counted: Option<Place>,
}
