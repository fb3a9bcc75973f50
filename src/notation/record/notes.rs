//! What a reader assumed or dropped, in words for the user.

use super::facts::Record;
use crate::notation::labels::LabelUse;
use crate::text::{Span, line_of_offset};

#[derive(Debug)]
pub(super) struct Note {
    text: String,
    /// A note on labels is true for only one use of them.
    only_if: Option<LabelUse>,
}

impl Record {
    pub(in crate::notation) fn note(&mut self, text: impl Into<String>) {
        self.notes.push(Note { text: text.into(), only_if: None });
    }

    /// Puts a note before all others.
    pub(in crate::notation) fn note_first(&mut self, text: String) {
        self.notes.insert(0, Note { text, only_if: None });
    }

    pub(in crate::notation) fn note_once(&mut self, text: &str) {
        self.note_unless_present(text, None);
    }

    /// Adds a note, once, that is given for only one use of the labels.
    pub(in crate::notation) fn note_if(&mut self, labels: LabelUse, text: &str) {
        self.note_unless_present(text, Some(labels));
    }

    /// Dims some lines, and says in a note what they are taken for.
    pub(in crate::notation) fn ignore(&mut self, text: &str, lines: &str, taken_for: &str) {
        let span = Span::within(text, lines);
        let [first, last] = [span.start, span.end].map(|offset| line_of_offset(text, offset));
        let subject = if first == last {
            format!("line {first} is")
        } else {
            format!("lines {first} to {last} are")
        };
        self.note(format!("{subject} taken as {taken_for}, and ignored"));
        self.ignored.push(span);
    }

    /// What the reader assumed or dropped.
    pub fn notes(&self, labels: LabelUse) -> Vec<String> {
        let notes = self.notes.iter().filter(|note| note.only_if.is_none_or(|it| it == labels));
        notes.map(|note| note.text.clone()).collect()
    }

    fn note_unless_present(&mut self, text: &str, only_if: Option<LabelUse>) {
        if !self.notes.iter().any(|note| note.only_if == only_if && note.text == text) {
            self.notes.push(Note { text: text.to_owned(), only_if });
        }
    }
}
