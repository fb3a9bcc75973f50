//! Changes that come from an editor, and edits that are offered to it.

use super::position::{Point, Position, Range};

/// What the user did to the text.
#[derive(Debug)]
pub struct Change {
    /// `None` replaces the whole text.
    pub range: Option<[Position; 2]>,
    pub text: String,
}

/// What the user may do to the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range,
    pub text: String,
}

impl Edit {
    pub fn replace(range: Range, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(point: Point, text: impl Into<String>) -> Self {
        Self::replace(Range::at(point), text)
    }
}

/// Some edits that do not overlap, under the title by which the user chooses them.
#[derive(Clone, Debug)]
pub struct Action {
    pub title: String,
    pub edits: Vec<Edit>,
}

impl Action {
    pub fn new(title: impl Into<String>, edit: Edit) -> Self {
        Self { title: title.into(), edits: vec![edit] }
    }
}
