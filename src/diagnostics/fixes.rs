//! Finds the fixes for a diagnostic.

use super::diagnostic::Diagnostic;
use super::problem::Problem;
use super::rule::Subject;
use super::rules::{FOR_ANY_TREE, FOR_SOUND_TREES};
use crate::model::Tree;
use crate::notation::tree::{TreeFile, edits};
use crate::notation::{Name, Source};
use crate::text::{Action, Edit};

/// The fixes for a diagnostic, the likeliest first. `tree` is the one that holds the diagnostic, if
/// any does, and `tree_count` is how many the file has.
pub fn fixes(
    diagnostic: &Diagnostic,
    source: &Source,
    tree: Option<&Tree>,
    tree_count: usize,
) -> Vec<Action> {
    if diagnostic.problem == Problem::TestCount {
        let edit = Edit::replace(diagnostic.range, tree_count.to_string());
        return vec![Action::new(format!("Change the test count to {tree_count}"), edit)];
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
        && let Some(file) = source.tree_file()
        && let Some(action) = add_test_count(file, tree)
    {
        let index = if could_all_be_counts(file, tree) { 0 } else { actions.len() };
        actions.insert(index, action);
    }
    actions
}

/// Makes a file of one tree that starts with its count into a test file, in which each of the
/// tree's stray numbers is a count.
fn add_test_count(file: &TreeFile, tree: &Tree) -> Option<Action> {
    let (count, _) = tree.count()?;
    if tree.first_statement() != Some(count) {
        return None;
    }
    let (strays, _) = tree.stray_numbers();
    let tests = (strays + 1).to_string();
    let edit = match file.test_count_line() {
        Some(place) => Edit::replace(file.line_at(place).code_range(), tests.as_str()),
        None => edits::insert_line_above(file.text(), &file.line_at(count), &tests),
    };
    Some(Action::new(format!("Read the file as {tests} tests"), edit))
}

/// Whether a tree has as many edges as its lone numbers would need as the counts of several tests.
/// If not, a stray one is likelier half an edge.
fn could_all_be_counts(file: &TreeFile, tree: &Tree) -> bool {
    let mut needed: u64 = 0;
    for (&place, number) in &tree.marks().numbers {
        let Name::Number(count) = *number else { return false };
        if Some(place) != file.test_count_line() {
            needed = needed.saturating_add(count.saturating_sub(1));
        }
    }
    needed == tree.edges_written() as u64
}
