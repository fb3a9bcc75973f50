//! The other readings that fit a text, for the lens, the advice and the formatter.

use super::signs::{announced_reading, lines_with_separators, looks_like_table};
use super::slips::has_only_slips;
use crate::document::Document;
use crate::notation::contest::{Guess, guess};
use crate::notation::layout::Layout;
use crate::notation::outline::looks_like_outline;
use crate::notation::{Help, Parsed, Reading, parse};

/// A text of up to this many bytes may be gone through at every keystroke.
pub const SMALL_TEXT: usize = 64 << 10;

/// Readings under which a text has a tree and no errors. Each list has the likeliest first.
#[derive(Default)]
pub struct Rivals {
    /// These may be suggested unasked.
    pub advised: Vec<Reading>,
    /// Several layouts fit, and none is advised over the others.
    pub candidates: Vec<Reading>,
    /// These probably fit by chance, so they are only listed on request.
    pub doubted: Vec<Reading>,
}

impl Rivals {
    pub fn all(self) -> Vec<Reading> {
        [self.advised, self.candidates, self.doubted].concat()
    }
}

/// Whether the document has a problem that another reading might not have.
pub fn may_be_misread(document: &Document) -> bool {
    document.report().shown.iter().any(|found| found.problem.may_be_misreading())
}

/// Whether to look for the rivals of a document with this text unasked. In a large text that takes
/// longer than reading it did, so a few typing errors are no reason to.
pub fn is_worth_searching(document: &Document, text: &str) -> bool {
    may_be_misread(document) && (text.len() <= SMALL_TEXT || !has_only_slips(document, text))
}

/// The readings that fit a document's text, other than its own. Takes several passes over the text.
pub fn rivals(document: &Document) -> Rivals {
    search(document, table_readings)
}

/// Reading a table takes several times the memory of a `.tree` file, so whoever would pass tables
/// over anyway asks for this.
pub fn rivals_but_tables(document: &Document) -> Rivals {
    search(document, |_| Vec::new())
}

fn search(document: &Document, tables: fn(&str) -> Vec<Reading>) -> Rivals {
    let (text, own) = (document.text().contents(), document.reading());
    let only = |readings| Rivals { advised: keep_sound(&text, readings), ..Rivals::default() };
    let mut rivals = match announced_reading(&text) {
        // Nothing but its values tells a list of parents from a level-order array.
        Some(Reading::Json) => only(vec![Reading::Json, Reading::LevelOrder]),
        Some(announced) => only(vec![announced]),
        None => unannounced(&text, own, tables),
    };
    for readings in [&mut rivals.advised, &mut rivals.candidates, &mut rivals.doubted] {
        readings.retain(|reading| reading.name() != own.name());
    }
    if *own != Reading::Tree {
        rivals.advised.extend(keep_sound(&text, vec![Reading::Tree]));
    }
    rivals
}

fn unannounced(text: &str, own: &Reading, tables: fn(&str) -> Vec<Reading>) -> Rivals {
    let readings = |layouts: Vec<Layout>| layouts.into_iter().map(Reading::Layout).collect();
    let mut rivals = Rivals::default();
    match guess(text) {
        Guess::Sure(sure) => rivals.advised.push(Reading::Layout(sure.offer)),
        Guess::Several(layouts) => rivals.candidates = readings(layouts),
        Guess::None { doubted } => rivals.doubted = readings(doubted),
    }
    let has_sure_layout = !rivals.advised.is_empty();
    let mut add = |readings: Vec<Reading>, is_likely: bool| {
        if is_likely && !has_sure_layout {
            rivals.advised.extend(readings);
        } else {
            rivals.doubted.extend(readings);
        }
    };
    // A table's name may be all that announces it.
    let is_table = matches!(own, Reading::Csv { .. });
    if is_table || lines_with_separators(text) > 0 {
        add(tables(text), is_table || looks_like_table(text));
    }
    if looks_like_outline(text) {
        add(keep_sound(text, vec![Reading::OUTLINE]), true);
    }
    rivals
}

/// The ways to read a text as a table that give a tree and no errors.
fn table_readings(text: &str) -> Vec<Reading> {
    let parsed = parse(text, &Reading::CSV);
    match &parsed {
        // A table that does not show whether it has a header can be read both ways.
        Parsed::Failed(error) if error.help.contains(&Help::SettleHeader) => {
            keep_sound(text, Reading::SETTLED_TABLES.into())
        }
        Parsed::Failed(_) => Vec::new(),
        _ => {
            let document = Document::from_parsed(text, Reading::CSV, parsed);
            if document.is_sound() { vec![Reading::CSV] } else { Vec::new() }
        }
    }
}

fn keep_sound(text: &str, mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.retain(|reading| Document::read(text, reading.clone()).is_sound());
    readings
}
