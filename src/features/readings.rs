//! Which reading a text gets in an editor, and which others it could have.

use super::slips::has_only_slips;
use crate::batch::solve_if_clean;
use crate::document::Document;
use crate::notation::contest::{Guess, guess};
use crate::notation::{
    Help, Parsed, Reading, announced_reading, evident_reading, is_lone_header, looks_like_outline,
    looks_like_table, parse,
};
use crate::wording::clipped;

/// A lens shows this many characters of a layout.
const LONGEST_LAYOUT: usize = 36;
/// A text of up to this many bytes may be gone through at every keystroke.
pub const SMALL_TEXT: usize = 64 << 10;

/// The reading of a file for which the user has chosen none.
pub fn automatic(extension: Option<&str>, text: &str) -> Reading {
    if let Some(reading) = evident_reading(extension, text) {
        return reading;
    }
    // In a `.tree` file, a guess would explain a mistake away: a cycle, say, as a line of values.
    if is_tree_extension(extension) {
        return Reading::Tree;
    }
    // A contest input such as `3 5` would pass for an edge. This reading says that it has no tree.
    if extension.is_some_and(|it| it.eq_ignore_ascii_case("in")) && is_lone_header(text) {
        return Reading::AnyLayout;
    }
    if is_flawless_tree_file(text) {
        return Reading::Tree;
    }
    let guess = guess(text);
    // Weights show that an input is some other problem's, though a `.tree` file could hold them.
    if guess.is_tree_file && !guess.has_extra_columns {
        Reading::Tree
    } else {
        sure_layout(guess, text)
    }
}

/// Such a text needs no guess, and the fast path finds that out in a fraction of a guess's time.
fn is_flawless_tree_file(text: &str) -> bool {
    let Some(solutions) = solve_if_clean(text, &Parsed::TreeFile) else { return false };
    solutions.iter().all(|solution| solution.first_weight.is_none())
}

/// The reading of a sample that is pasted into a `.tree` file, which it stays if it can.
pub fn pasted_into_tree_file(text: &str) -> Reading {
    if let Some(reading) = announced_reading(text) {
        return reading;
    }
    if is_flawless_tree_file(text) {
        return Reading::Tree;
    }
    let guess = guess(text);
    if guess.is_tree_file { Reading::Tree } else { sure_layout(guess, text) }
}

/// The layout that a guess is sure of, or else `tree`.
fn sure_layout(mut guess: Guess, text: &str) -> Reading {
    if !guess.is_sure {
        return Reading::Tree;
    }
    let layout = guess.fitting.remove(0);
    // A few edges with no count, such as `3 1`, `1 2` and `3 4`, fit some layout by chance.
    if guess.is_all_edges && !layout.starts_with_edges() && is_sound(&Document::new(text)) {
        return Reading::Tree;
    }
    Reading::Layout(layout)
}

pub fn is_tree_extension(extension: Option<&str>) -> bool {
    extension.is_some_and(|it| it.eq_ignore_ascii_case("tree"))
}

/// Whether a document has errors, while its text surely has some other reading.
pub fn is_surely_misread(document: &Document) -> bool {
    if !document.report().has_error() {
        return false;
    }
    let text = document.text().contents();
    announced_reading(&text).is_some() || guess(&text).is_sure
}

/// Whether the document has a problem that another reading might not have.
pub fn may_be_misread(document: &Document) -> bool {
    document.report().shown.iter().any(|found| found.problem.may_be_misreading())
}

/// Whether to look for other readings of a document's text unasked. In a large text that takes
/// longer than reading it did, so a few typing errors are no reason to.
pub fn is_worth_searching(document: &Document, text: &str) -> bool {
    may_be_misread(document) && (text.len() <= SMALL_TEXT || !has_only_slips(document, text))
}

/// Readings under which a text has a tree and no errors. Each list has the likeliest first.
#[derive(Default)]
pub struct Fitting {
    /// The readings that may be suggested unasked.
    pub advised: Vec<Reading>,
    /// A guess would not take these layouts, so they are only listed on request.
    pub doubted: Vec<Reading>,
    /// Whether some of `doubted` are there only because several layouts fit.
    pub is_ambiguous: bool,
}

impl Fitting {
    pub fn all(self) -> Vec<Reading> {
        [self.advised, self.doubted].concat()
    }
}

/// The readings that fit a text, other than `tree`. Takes several passes over the text.
pub fn fitting(text: &str) -> Fitting {
    let only = |advised| Fitting { advised, ..Fitting::default() };
    match announced_reading(text) {
        // Nothing but its values tells a list of parents from a level-order array.
        Some(Reading::Json) => {
            return only(keep_sound(text, vec![Reading::Json, Reading::LevelOrder]));
        }
        Some(announced) => return only(keep_sound(text, vec![announced])),
        None => {}
    }
    let guess = guess(text);
    let layouts = guess.fitting.into_iter().map(Reading::Layout).collect();
    if guess.is_sure {
        return only(layouts);
    }
    let mut advised = if looks_like_table(text) { table_readings(text) } else { Vec::new() };
    if looks_like_outline(text) {
        advised.extend(keep_sound(text, vec![Reading::OUTLINE]));
    }
    Fitting { advised, doubted: layouts, is_ambiguous: guess.is_ambiguous }
}

/// The ways to read a text as a table that give a tree and no errors.
pub fn table_readings(text: &str) -> Vec<Reading> {
    let parsed = parse(text, &Reading::CSV);
    match &parsed {
        // A table that does not show whether it has a header can be read both ways.
        Parsed::Failed(error) if error.help.contains(&Help::SettleHeader) => {
            keep_sound(text, Reading::SETTLED_TABLES.into())
        }
        Parsed::Failed(_) => Vec::new(),
        _ => {
            let document = Document::from_parsed(text, Reading::CSV, parsed);
            if is_sound(&document) { vec![Reading::CSV] } else { Vec::new() }
        }
    }
}

/// The readings that fit a document's text, other than its own.
pub fn others(document: &Document) -> Fitting {
    let (text, own) = (document.text().contents(), document.reading());
    let mut others = fitting(&text);
    // A table's name may be all that announces it, and then it is not tried above.
    if matches!(own, Reading::Csv { .. }) && others.advised.is_empty() {
        others.advised = table_readings(&text);
    }
    for readings in [&mut others.advised, &mut others.doubted] {
        readings.retain(|reading| reading.name() != own.name());
    }
    if *own != Reading::Tree {
        others.advised.extend(keep_sound(&text, vec![Reading::Tree]));
    }
    others
}

fn keep_sound(text: &str, mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.retain(|reading| is_sound(&Document::read(text, reading.clone())));
    readings
}

pub fn is_sound(document: &Document) -> bool {
    document.trees().any(|tree| tree.size() > 0) && !document.report().has_error()
}

/// Says in full how a document is read.
pub fn describe(document: &Document) -> String {
    match (document.reading(), document.source().doubt()) {
        (Reading::Refused(format), _) => format!("Not read: this is {}", format.title()),
        (reading, Some((taken_for, _))) => format!("Read as {reading} ({taken_for})"),
        (reading, None) => format!("Read as {reading}"),
    }
}

/// Says so in few enough words to share a line with other lenses.
pub fn describe_briefly(document: &Document) -> String {
    match (document.reading(), document.source().doubt()) {
        (Reading::Refused(_), _) => describe(document),
        (Reading::Layout(layout), _) => clipped(&layout.to_string(), LONGEST_LAYOUT).into_owned(),
        (reading, Some((taken_for, _))) => format!("{reading} ({taken_for})"),
        (reading, None) => reading.to_string(),
    }
}
