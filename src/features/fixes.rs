//! Gathers the quick fixes for some lines.

use std::ops::RangeInclusive;

use crate::document::Document;
use crate::text::Action;

#[derive(Debug)]
pub struct Fix {
    pub action: Action,
    /// The diagnostic that the action clears, by its index in the document's report.
    pub clears: usize,
}

/// The likeliest fix comes first.
pub fn on_lines(document: &Document, lines: &RangeInclusive<usize>) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for (index, diagnostic) in document.report().shown.iter().enumerate() {
        if lines.contains(&diagnostic.range.start.line) {
            let actions = document.fixes(diagnostic).into_iter();
            fixes.extend(actions.map(|action| Fix { action, clears: index }));
        }
    }
    fixes
}

/// The indices of the diagnostics on some lines that another reading might not have.
pub fn misread_on_lines(document: &Document, lines: &RangeInclusive<usize>) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, diagnostic) in document.report().shown.iter().enumerate() {
        if lines.contains(&diagnostic.range.start.line) && diagnostic.problem.may_be_misreading() {
            indices.push(index);
        }
    }
    indices
}
