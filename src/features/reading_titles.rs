//! Says how a document is read.

use crate::document::Document;
use crate::notation::Reading;
use crate::wording::clipped;

/// A lens shows this many characters of a layout.
const LONGEST_LAYOUT: usize = 36;

pub fn describe(document: &Document) -> String {
    match document.reading() {
        Reading::Refused(format) => format!("Not read: this is {}", format.title()),
        Reading::AnyLayout if !document.is_readable() => "Not read: choose a layout".into(),
        _ => format!("Read as {}", reading_with_doubt(document)),
    }
}

/// Says so in few enough words to share a line with other lenses.
pub fn describe_briefly(document: &Document) -> String {
    match document.reading() {
        Reading::Refused(_) | Reading::AnyLayout => describe(document),
        Reading::Layout(layout) => clipped(&layout.to_string(), LONGEST_LAYOUT).into_owned(),
        _ => reading_with_doubt(document),
    }
}

fn reading_with_doubt(document: &Document) -> String {
    match document.source().record().and_then(|record| record.doubt.as_ref()) {
        Some((taken_for, _)) => format!("{} ({taken_for})", document.reading()),
        None => document.reading().to_string(),
    }
}
