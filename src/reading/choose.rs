//! The order in which a choice, a name, the content and a guess decide a text's reading.

use super::signs::{
    announced_reading, evident_reading, has_game, is_lone_header, is_tree_extension,
};
use crate::batch::solve_if_clean;
use crate::diagnostics::Problem;
use crate::document::Document;
use crate::notation::contest::{Guess, SureGuess, guess};
use crate::notation::{Parsed, Reading};

#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    /// The user has named the reading, in a flag, a setting or a command.
    Named(&'a Reading),
    /// A script may rely on the result, so no layout is guessed.
    Script,
    /// The text has been opened or pasted, and a person will see how it is read.
    New,
    /// The text has been typed in. It keeps any reading that it has come with, so that a mistake is
    /// reported and not explained away.
    Edited(Option<&'a Reading>),
}

/// Gives [`Reading::AnyLayout`] for a contest input whose layout the user has to name. Under that
/// reading a text has no tree, and one error that says why.
pub fn choose(text: &str, extension: Option<&str>, occasion: Occasion<'_>) -> Reading {
    match occasion {
        Occasion::Named(named) => named.clone().in_file(extension),
        Occasion::Script | Occasion::Edited(None) => {
            evident_reading(extension, text).unwrap_or(Reading::Tree)
        }
        Occasion::New => evident_reading(extension, text)
            .or_else(|| guessed_reading(text, extension))
            .unwrap_or(Reading::Tree),
        // With no layout to keep, each edit may be the one that settles it.
        Occasion::Edited(Some(Reading::AnyLayout)) => evident_reading(extension, text)
            .or_else(|| guessed_reading(text, extension))
            .unwrap_or(Reading::AnyLayout),
        Occasion::Edited(Some(kept)) => {
            announced_reading(text).unwrap_or_else(|| kept.clone()).in_file(extension)
        }
    }
}

/// Gives `None` if the text may be anything, even a `.tree` file with mistakes.
fn guessed_reading(text: &str, extension: Option<&str>) -> Option<Reading> {
    // In a `.tree` file, a guess would explain a mistake away: a cycle, say, as a line of values.
    if is_tree_extension(extension) || has_game(text) {
        return Some(Reading::Tree);
    }
    // A contest input such as `3 5` would pass for an edge.
    if extension.is_some_and(|it| it.eq_ignore_ascii_case("in")) && is_lone_header(text) {
        return Some(Reading::AnyLayout);
    }
    if is_flawless_tree_file(text) {
        return Some(Reading::Tree);
    }
    match guess(text) {
        Guess::Sure(sure) if is_likelier_tree_file(text, &sure) => Some(Reading::Tree),
        Guess::Sure(sure) => Some(Reading::Layout(sure.layout)),
        Guess::Several(_) if is_clean_tree_file(text) => Some(Reading::Tree),
        Guess::Several(_) => Some(Reading::AnyLayout),
        Guess::None { .. } => None,
    }
}

/// Such a text needs no guess, and the fast path finds that out in a fraction of a guess's time.
fn is_flawless_tree_file(text: &str) -> bool {
    let Some(solutions) = solve_if_clean(text, &Parsed::TreeFile) else { return false };
    solutions.iter().all(|solution| solution.first_weight.is_none())
}

fn is_clean_tree_file(text: &str) -> bool {
    let document = Document::new(text);
    document.is_sound() && !document.has_warning()
}

fn is_likelier_tree_file(text: &str, sure: &SureGuess) -> bool {
    // Weights show that an input is some other problem's, though a `.tree` file could hold them.
    if sure.offer.is_plain() {
        return !sure.has_extra_columns;
    }
    // A few edges with no count, such as `3 1`, `1 2` and `3 4`, fit some layout by chance.
    sure.is_all_edges && !sure.offer.starts_with_edges() && is_list_of_edges(text)
}

/// Whether every line may be an edge of one tree. Nobody would write one of those twice.
fn is_list_of_edges(text: &str) -> bool {
    let document = Document::new(text);
    let mut problems = document.report().shown.iter().map(|found| found.problem);
    document.is_sound() && !problems.any(|problem| problem == Problem::DuplicateEdge)
}
