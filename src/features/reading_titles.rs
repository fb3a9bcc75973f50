//! Says how a document is read.

use crate::document::Document;
use crate::notation::Reading;
use crate::wording::clipped;

/// A lens shows this many characters of a layout.
const LONGEST_LAYOUT: usize = 36;

pub fn describe(document: &Document) -> String {
    match (document.reading(), document.source().doubt()) {
        (Reading::Refused(format), _) => format!("Not read: this is {}", format.title()),
        (Reading::AnyLayout, _) if !document.is_readable() => "Not read: choose a layout".into(),
        (reading, Some((taken_for, _))) => format!("Read as {reading} ({taken_for})"),
        (reading, None) => format!("Read as {reading}"),
    }
}

/// Says so in few enough words to share a line with other lenses.
pub fn describe_briefly(document: &Document) -> String {
    match (document.reading(), document.source().doubt()) {
        (Reading::Refused(_) | Reading::AnyLayout, _) => describe(document),
        (Reading::Layout(layout), _) => clipped(&layout.to_string(), LONGEST_LAYOUT).into_owned(),
        (reading, Some((taken_for, _))) => format!("{reading} ({taken_for})"),
        (reading, None) => reading.to_string(),
    }
}
