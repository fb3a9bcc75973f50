//! What a file's first statements decide.

use std::sync::Arc;

use super::foreign::foreign_format;
use super::line::Line;
use super::statement::Kind;
use crate::notation::name::Name;
use crate::notation::reading::Reading;
use crate::text::Place;

/// These are the two that decide, and a few malformed lines among them.
const STATEMENTS_READ: usize = 5;

/// A file's first statements, which tell whether it is in another format or has a test count.
#[derive(Clone, Default)]
pub struct Prologue {
    pub foreign: Option<(Place, Reading)>,
    pub test_count: Option<(Place, Name)>,
    /// The line of the last statement that matters, if the file has that many.
    last_line: Option<Place>,
}

impl Prologue {
    pub fn read(statements: impl Iterator<Item = Arc<Line>>) -> Self {
        let (mut prologue, mut statements) = (Self::default(), statements.peekable());
        if let Some(first) = statements.peek()
            && let Some(format) = foreign_format(&first.text)
        {
            prologue.foreign = Some((first.place, format));
        }
        // A title above the tests is one mistake, and must not make one of every count.
        let mut counted = statements
            .take(STATEMENTS_READ)
            .filter(|line| !line.statement.is_malformed() || line.statement.kind == Kind::Number);
        let (Some(first), Some(second)) = (counted.next(), counted.next()) else { return prologue };
        prologue.last_line = Some(second.place);
        if first.statement.kind == Kind::Number && second.statement.kind == Kind::Number {
            prologue.test_count = Some((first.place, first.name(0)));
        }
        prologue
    }

    /// Whether a change to the lines below `line` can change the prologue.
    pub fn reaches_below(&self, line: Place) -> bool {
        self.last_line.is_none_or(|last| line < last)
    }

    pub fn test_count_line(&self) -> Option<Place> {
        self.test_count.as_ref().map(|(line, _)| *line)
    }

    /// Whether a number that is not a count starts a new tree.
    pub fn numbers_start_trees(&self) -> bool {
        self.test_count.as_ref().is_some_and(|(_, count)| *count != Name::Number(1))
    }
}
