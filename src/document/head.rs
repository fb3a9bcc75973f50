//! What a file's first two statements decide, and where trees begin.

use super::{Place, Text};
use crate::syntax::{Foreign, Kind, Name, Statement};

#[derive(Default)]
pub struct Head {
    pub foreign: Option<(Place, Foreign)>,
    pub test_count: Option<(Place, Name)>,
    /// The second statement. No edit below it changes the head.
    pub end: Option<Place>,
}

impl Head {
    pub fn read(text: &Text) -> Self {
        let mut statements = text.lines(0).filter(|line| line.statement.kind != Kind::Blank);
        let Some(first) = statements.next() else { return Self::default() };
        let second = statements.next();
        let has_tests = first.statement.kind == Kind::Number
            && second.as_ref().is_some_and(|line| line.statement.kind == Kind::Number);
        Self {
            foreign: Foreign::announced_by(&first.text).map(|format| (first.place, format)),
            test_count: has_tests.then(|| (first.place, first.name(0))),
            end: second.map(|line| line.place),
        }
    }

    pub fn is_test_count(&self, line: Place) -> bool {
        self.test_count.as_ref().is_some_and(|(place, _)| *place == line)
    }

    /// Whether a number that is not a count starts a new tree.
    pub fn numbers_start_trees(&self) -> bool {
        self.test_count.as_ref().is_some_and(|(_, count)| *count != Name::Number(1))
    }
}

/// Follows the statements in order, and tells which ones start a tree.
pub struct Splitter<'a> {
    pub head: &'a Head,
    /// The current tree has had a number or a vertex, so no later number is its count.
    pub has_content: bool,
}

impl Splitter<'_> {
    pub fn starts_tree(&mut self, line: Place, statement: &Statement) -> bool {
        match statement.kind {
            Kind::Tree => {
                self.has_content = false;
                true
            }
            Kind::Number if !self.head.is_test_count(line) => {
                std::mem::replace(&mut self.has_content, true) && self.head.numbers_start_trees()
            }
            _ => {
                self.has_content |= statement.writes_vertices();
                false
            }
        }
    }
}
