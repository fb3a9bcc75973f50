//! Diagnostics as plain data.

use super::problem::{Problem, Severity};
use crate::notation::{Help, join_help};
use crate::text::{Place, Range};
use crate::wording::counted;

/// A problem at one place, put into words.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub problem: Problem,
    /// The place at which the rule found the problem, and from which it works out the fixes.
    pub place: Place,
    pub range: Range,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub help: Vec<Help>,
    pub related: Vec<Related>,
}

/// Another place that is part of a problem.
#[derive(Clone, Debug)]
pub struct Related {
    pub range: Range,
    pub message: String,
}

impl Diagnostic {
    pub fn new(problem: Problem, place: Place, range: Range, message: impl Into<String>) -> Self {
        Self {
            problem,
            place,
            range,
            message: message.into(),
            help: Vec::new(),
            related: Vec::new(),
        }
    }

    pub fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.help.push(Help::Remedy(remedy.into()));
        self
    }

    /// The message with all its help.
    pub fn full_message(&self) -> String {
        join_help(&self.message, &self.help)
    }
}

/// The diagnostics that a file shows: errors first, and otherwise in file order.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub shown: Vec<Diagnostic>,
    /// How many more problems the file has.
    pub omitted: usize,
}

impl Report {
    pub const MAX_SHOWN: usize = 100;

    pub fn only(diagnostic: Diagnostic) -> Self {
        Self { shown: vec![diagnostic], omitted: 0 }
    }

    pub fn has_error(&self) -> bool {
        self.shown.first().is_some_and(|first| first.problem.severity() == Severity::Error)
    }

    /// The text to append to the diagnostic at this index. That of the last one says how many are
    /// omitted.
    pub fn suffix(&self, index: usize) -> String {
        if self.omitted == 0 || index + 1 < self.shown.len() {
            return String::new();
        }
        format!(" ({} not shown)", counted(self.omitted, "more problem"))
    }
}
