//! Finds the fixes for a diagnostic.

use super::diagnostic::Diagnostic;
use super::file;
use super::problem::Problem;
use super::rule::Subject;
use super::rules::{FOR_ANY_TREE, FOR_SOUND_TREES};
use crate::model::Tree;
use crate::notation::Source;
use crate::text::Action;

/// The fixes for a diagnostic, the likeliest first. `tree` is the one that holds the diagnostic, if
/// any does, and `tree_count` is how many the file has.
pub fn fixes(
    diagnostic: &Diagnostic,
    source: &Source,
    tree: Option<&Tree>,
    tree_count: usize,
) -> Vec<Action> {
    if diagnostic.problem == Problem::TestCount {
        return vec![file::correct_test_count(diagnostic, tree_count)];
    }
    let Some(tree) = tree else { return Vec::new() };
    let mut actions = Vec::new();
    for rule in FOR_ANY_TREE.iter().chain(FOR_SOUND_TREES) {
        if rule.problem() == diagnostic.problem {
            actions
                .extend(rule.fixes(Subject { source, tree }, diagnostic.place).unwrap_or_default());
        }
    }
    if diagnostic.problem == Problem::StrayNumber
        && tree_count == 1
        && let Some(lines) = source.tree_file()
        && let Some(action) = file::add_test_count(lines, tree)
    {
        let index = if file::could_all_be_counts(lines, tree) { 0 } else { actions.len() };
        actions.insert(index, action);
    }
    actions
}
