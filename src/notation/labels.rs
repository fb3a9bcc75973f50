//! What a text says of its trees besides their edges: labels, roots and sides.
//!
//! A *label* is a span of the text that belongs to a vertex or an edge. No answer or diagnostic
//! depends on one, so the model holds none, and each is found in the text when it is asked for.

use super::common::nodes::repeated_label;
use super::facts::Role;
use super::name::Name;
use super::source::Source;
use crate::text::{Place, Point, Range};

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
}

impl Source {
    /// The label of the vertex with a first mention. If the vertex is a number, `position` says
    /// how far that is past the first of its tree.
    pub fn vertex_label(&self, first_mention: Place, position: Option<usize>) -> Option<String> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => file.vertex_label(first_mention, position?),
            Self::Whole { text, record } => record.vertex_label(text, first_mention),
        }
    }

    /// The text as written, if the vertex with a first mention has a made-up name such as `a_2`.
    pub fn repeated_name(&self, first_mention: Place) -> Option<Name> {
        let Self::Whole { record, .. } = self else { return None };
        let mention = record.mention(first_mention);
        if mention.role == Role::Repeated { Some(repeated_label(&mention.name)) } else { None }
    }

    /// The label of the edge at a place, which must be that of an edge.
    pub fn edge_label(&self, edge: Place) -> Option<String> {
        match self {
            Self::Lines(file) => file.line_at(edge).edge_label(),
            Self::Layout(file) => file.edge_label(edge),
            Self::Whole { text, record } => record.edge_label(text, edge),
        }
    }

    /// The root that the notation gives the tree around a place, if it gives one.
    pub fn root(&self, place: Place) -> Option<&Name> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => file.root(place),
            Self::Whole { record, .. } => record.root(place),
        }
    }

    /// The side on which the second end of the edge at a place hangs from its first.
    pub fn side(&self, edge: Place) -> Option<Side> {
        match self {
            Self::Lines(_) => None,
            Self::Layout(file) => file.side(edge),
            Self::Whole { record, .. } => record.side(edge),
        }
    }

    /// If the mention at a place is a column of an edge such as `[1, 2, 5]`, where that edge ends.
    pub fn row_end(&self, mention: Place) -> Option<Point> {
        let Self::Whole { text, record } = self else { return None };
        Some(text.range_of(record.row_around(mention)?).end)
    }

    /// The values that touch a range, in the order of the text.
    pub fn values_in(&self, range: Range) -> impl Iterator<Item = Value> {
        self.layout_file().into_iter().flat_map(move |file| file.values_in(range))
    }

    /// The line at a cursor, if it is one that a layout passes over.
    pub fn unread_line(&self, point: Point) -> Option<UnreadLine> {
        self.layout_file()?.unread_line(point)
    }
}
