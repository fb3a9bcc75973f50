//! Edits of a document, and the common ways to make them.

use crate::document::{Line, Point, Range, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range,
    pub text: String,
}

/// Something that the user may choose to do. Its edits do not overlap.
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

impl Edit {
    pub fn replace(range: Range, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(point: Point, text: impl Into<String>) -> Self {
        Self::replace(Range::at(point), text)
    }

    pub fn insert_line_above(text: &Text, line: &Line, code: &str) -> Self {
        Self::insert(line.code_range().start, format!("{code}{}", text.newline(line.number)))
    }

    pub fn insert_line_below(text: &Text, line: &Line, code: &str) -> Self {
        Self::insert(line.point(line.text.len()), format!("{}{code}", text.newline(line.number)))
    }

    /// Removes a line's statement, and the line with it unless it has a comment.
    pub fn remove_statement(text: &Text, line: &Line) -> Self {
        let (start, end) = (line.code_range().start, line.point(line.statement.comment));
        if line.statement.comment < line.text.len() || line.number + 1 == text.line_count() {
            return Self::replace(Range { start, end }, "");
        }
        // The first line's indentation may be the byte-order mark.
        let start = if line.number == 0 { start } else { line.point(0) };
        Self::replace(Range { start, end: Point { line: line.number + 1, column: 0 } }, "")
    }
}
