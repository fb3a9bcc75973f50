//! What is wrong with a tree or a file, in the user's own names, and how to mend it.
//!
//! Each file in `rules/` holds one family of rules with their checks, messages, fixes and tests.
//! A rule sees only the model and the [`Source`](crate::notation::Source), so it serves every
//! notation. `file` has the few problems that belong to no tree.

mod checked_tree;
mod diagnostic;
pub mod file;
mod fixes;
mod problem;
mod rule;
mod rules;

pub use checked_tree::{CheckedTree, Tally};
pub use diagnostic::{Diagnostic, Report};
pub use fixes::fixes;
pub use problem::{Group, Problem, Severity};
pub use rules::{ContestHeader, weight_ignored};
