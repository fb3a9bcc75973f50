//! What a text says of its trees besides their edges: labels, roots and sides.
//!
//! A *label* is a span of the text that belongs to a vertex or an edge. No answer or diagnostic
//! depends on one, so the model holds none, and each is found in the text when it is asked for.

use super::name::Name;
use crate::text::{Place, Range};

/// Which child of a binary tree's vertex this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// Whether labels reach the user. If they do not, the notes count them among what is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelUse {
    Shown,
    Dropped,
}

/// A label in a contest input, where only its position tells whose it is.
#[derive(Debug)]
pub struct Value {
    /// The place of its line.
    pub place: Place,
    pub range: Range,
    pub owner: Owner,
}

#[derive(Debug)]
pub enum Owner {
    /// The vertex whose number is this much past the first.
    Vertex(usize),
    Edge([Name; 2]),
}

/// A word in a line of a contest input whose meaning the layout does not give.
#[derive(Debug)]
pub struct Field {
    pub range: Range,
    pub name: Name,
}

/// The fields around a cursor in such a line.
#[derive(Debug)]
pub struct UnreadLine {
    pub fields: Vec<Field>,
    /// The line is skipped, as queries are, and is no list of values.
    pub is_query: bool,
    /// The layout says that these fields are vertices, and that the line has no others.
    pub are_vertices: bool,
}
