//! Diagnostics as plain data, and which of them a file shows.

use super::checks::Finding;
use super::messages;
use super::{Document, Place, Problem, Range};
use crate::syntax::Name;
use crate::wording::counted;

const MAX_SHOWN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Information,
}

impl Severity {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
        }
    }
}

macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code {
            $($variant,)*
        }

        impl Code {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Syntax "syntax" Error,
    StrayNumber "stray-number" Error,
    SelfLoop "self-loop" Error,
    Cycle "cycle" Error,
    Disconnected "disconnected" Error,
    CountMismatch "count-mismatch" Error,
    OutOfRange "out-of-range" Error,
    Header "header" Error,
    TestCount "test-count" Error,
    UnknownVertex "unknown-vertex" Error,
    IllegalMove "illegal-move" Error,
    ForeignFormat "foreign-format" Error,
    TooLarge "too-large" Error,
    DuplicateEdge "duplicate-edge" Warning,
    MaybeHeader "maybe-header" Warning,
    EmptyTree "empty-tree" Warning,
    Weight "weight" Information,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub problem: Problem,
    pub place: Place,
    pub range: Range,
    pub message: String,
    pub related: Vec<(Range, String)>,
}

/// The diagnostics that a file shows: errors first, and otherwise in file order.
#[derive(Default)]
pub struct Report {
    pub shown: Vec<Diagnostic>,
    pub omitted: usize,
}

impl Report {
    pub(super) fn new(document: &Document) -> Self {
        let (text, head) = (&document.text, &document.head);
        let only =
            |finding| Self { shown: vec![messages::describe_file(document, finding)], omitted: 0 };
        let outline = match (&document.outline, head.foreign) {
            (Err(limit), _) => return only((Place::START, Problem::TooLarge(*limit))),
            (_, Some((line, format))) => return only((line, Problem::Foreign(format))),
            (Ok(outline), None) => outline,
        };

        let mut shown = Vec::from_iter(
            test_count(document).map(|finding| messages::describe_file(document, finding)),
        );
        let total = shown.len() + outline.tally.errors + outline.tally.others;
        for errors in [true, false] {
            let mut trees =
                outline.troubled(errors).filter_map(|index| outline.tree(index, text, head));
            while shown.len() < MAX_SHOWN
                && let Some(tree) = trees.next()
            {
                let findings = tree.findings(errors, MAX_SHOWN - shown.len());
                shown.extend(
                    findings.into_iter().map(|finding| messages::describe(text, tree, finding)),
                );
            }
        }
        let omitted = total - shown.len();
        if let Some(last) = shown.last_mut().filter(|_| omitted > 0) {
            last.message += &format!(" ({} not shown)", counted(omitted, "more problem"));
        }
        Self { shown, omitted }
    }

    pub fn has_error(&self) -> bool {
        self.shown.first().is_some_and(|diagnostic| diagnostic.problem.is_error())
    }
}

impl Document {
    /// Whether there is a warning, even one that the cap on diagnostics hides.
    pub fn has_warning(&self) -> bool {
        let Some(outline) = self.outline() else { return false };
        let trees =
            outline.troubled(false).filter_map(|index| outline.tree(index, &self.text, &self.head));
        // A tree has at most one lesser problem that is no warning.
        trees
            .flat_map(|tree| tree.findings(false, 2))
            .any(|(_, problem)| problem.code().severity() == Severity::Warning)
    }
}

fn test_count(document: &Document) -> Option<Finding> {
    let (line, count) = document.head.test_count.as_ref()?;
    (*count != Name::Number(document.tree_count() as u64)).then_some((*line, Problem::TestCount))
}
