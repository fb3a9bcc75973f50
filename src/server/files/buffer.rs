//! An open file's document, and the changes that it has yet to take in.

use std::cell::OnceCell;

use super::paste::origin_of_new_text;
use super::reading_choice::{Origin, ReadingChoice};
use crate::document::Document;
use crate::features::overview::overview;
use crate::features::readings::{self, Fitting, SMALL_TEXT};
use crate::notation::Reading;
use crate::text::{Change, Encoding};

pub struct Buffer {
    pub document: Document,
    /// The other readings that fit, once they have been asked for.
    pub others: OnceCell<Fitting>,
    choice: ReadingChoice,
    /// The changes that take effect at the next [`Self::catch_up`].
    pending: Vec<Change>,
    encoding: Encoding,
}

impl Buffer {
    pub fn open(text: &str, mut choice: ReadingChoice, encoding: Encoding) -> Self {
        let (document, reading) = (Document::new(""), choice.for_new_text(text, Origin::Opened));
        let mut buffer =
            Self { document, others: OnceCell::new(), choice, pending: Vec::new(), encoding };
        buffer.load(text, reading);
        buffer
    }

    fn load(&mut self, text: &str, reading: Reading) {
        self.pending.clear();
        self.others.take();
        self.document.reopen(text, reading);
        // This fills the trees' digests now, so that the first request for lenses is quick too.
        overview(&self.document);
        // Otherwise a large file's first typing error would start a search for other readings.
        if text.len() > SMALL_TEXT && !readings::is_worth_searching(&self.document, text) {
            self.others = Fitting::default().into();
        }
    }

    fn load_as_new(&mut self, origin: Origin) {
        let text = self.contents();
        let reading = self.choice.for_new_text(&text, origin);
        self.load(&text, reading);
    }

    /// The text as the editor has it, with the pending changes.
    pub fn contents(&self) -> String {
        self.document.text().after_changes(&self.pending, self.encoding)
    }

    pub fn given(&self) -> Option<&Reading> {
        self.choice.given.as_ref()
    }

    /// With `None`, the reading is worked out from the text as it now stands.
    pub fn read_as(&mut self, given: Option<Reading>, origin: Origin) {
        self.choice.given = given;
        self.load_as_new(origin);
    }

    /// See [`ReadingChoice::resume`]. Returns whether the reading has changed.
    pub fn resume(&mut self, earlier: Reading) -> bool {
        if earlier.name() == self.document.reading().name() {
            return false;
        }
        let text = self.contents();
        let Some(reading) = self.choice.resume(earlier, &text) else { return false };
        self.load(&text, reading);
        true
    }

    pub fn push(&mut self, change: Change) {
        if change.range.is_none() {
            self.pending.clear();
        }
        self.pending.push(change);
    }

    /// About how many bytes catching up has to read.
    pub fn backlog(&self) -> usize {
        let typed: usize = self.pending.iter().map(|change| change.text.len()).sum();
        let is_read_whole = !self.pending.is_empty() && !self.document.follows_edits();
        if is_read_whole { typed + self.document.text().len_bytes() } else { typed }
    }

    /// Hands the pending changes to the document, unless they give the text another reading. If
    /// they have written most of the text, this tells how.
    pub fn catch_up(&mut self) -> Option<Origin> {
        if self.pending.is_empty() {
            return None;
        }
        let text = self.document.text();
        if let Some(origin) = origin_of_new_text(text, &self.pending, self.encoding) {
            self.load_as_new(origin);
            return Some(origin);
        }
        if text.len_bytes() <= SMALL_TEXT {
            self.others.take();
            let edited = self.contents();
            let reading = self.choice.for_edited_text(&edited);
            if reading != *self.document.reading() {
                self.load(&edited, reading);
                return None;
            }
        }
        self.document.edit(&std::mem::take(&mut self.pending), self.encoding);
        None
    }
}
