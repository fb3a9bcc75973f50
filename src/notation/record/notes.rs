//! What a reader assumed or dropped, in words for the user.

use crate::notation::labels::LabelUse;

#[derive(Debug)]
struct Note {
    text: String,
    /// A note on labels is true for only one use of them.
    only_if: Option<LabelUse>,
}

#[derive(Debug, Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    /// Adds a note, unless it is there already.
    pub fn add(&mut self, text: impl AsRef<str>) {
        self.add_unless_present(text.as_ref(), None);
    }

    /// Puts a note before all others.
    pub fn add_first(&mut self, text: String) {
        self.0.insert(0, Note { text, only_if: None });
    }

    /// Adds a note, once, that is given for only one use of the labels.
    pub fn add_if(&mut self, labels: LabelUse, text: &str) {
        self.add_unless_present(text, Some(labels));
    }

    pub fn for_use(&self, labels: LabelUse) -> Vec<String> {
        let notes = self.0.iter().filter(|note| note.only_if.is_none_or(|it| it == labels));
        notes.map(|note| note.text.clone()).collect()
    }

    fn add_unless_present(&mut self, text: &str, only_if: Option<LabelUse>) {
        if !self.0.iter().any(|note| note.only_if == only_if && note.text == text) {
            self.0.push(Note { text: text.to_owned(), only_if });
        }
    }
}
