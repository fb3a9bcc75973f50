//! An open file's document, and the changes that it has yet to take in.

use std::cell::OnceCell;

use super::paste::is_paste_over_most;
use crate::document::Document;
use crate::features::overview::overview;
use crate::notation::Reading;
use crate::reading::{self, Choice, Rivals, SMALL_TEXT};
use crate::text::{Change, Encoding};

pub struct Buffer {
    pub document: Document,
    /// The other readings that fit, once they have been asked for.
    pub rivals: OnceCell<Rivals>,
    /// The changes that take effect at the next [`Self::catch_up`].
    pending: Vec<Change>,
    encoding: Encoding,
}

impl Buffer {
    pub fn open(text: &str, reading: Reading, encoding: Encoding) -> Self {
        let document = Document::new("");
        let mut buffer = Self { document, rivals: OnceCell::new(), pending: Vec::new(), encoding };
        buffer.load(text, reading);
        buffer
    }

    /// The text must be the buffer's own [`Self::contents`].
    pub fn load(&mut self, text: &str, reading: Reading) {
        self.pending.clear();
        self.rivals.take();
        self.document.reopen(text, reading);
        // This fills the trees' digests now, so that the first request for lenses is quick too.
        overview(&self.document);
        // Otherwise a large file's first typing error would start a search for other readings.
        if text.len() > SMALL_TEXT && !reading::is_worth_searching(&self.document, text) {
            self.rivals = Rivals::default().into();
        }
    }

    /// The text as the editor has it, with the pending changes.
    pub fn contents(&self) -> String {
        self.document.text().after_changes(&self.pending, self.encoding)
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

    /// Hands the pending changes to the document, unless they give the text another reading.
    pub fn catch_up(&mut self, choice: &mut Choice) {
        if self.pending.is_empty() {
            return;
        }
        let text = self.document.text();
        if is_paste_over_most(text, &self.pending, self.encoding) {
            let pasted = self.contents();
            self.load(&pasted, choice.of_new(&pasted));
            if choice.drop_if_outdated(&self.document, &pasted) {
                self.load(&pasted, choice.of_new(&pasted));
            }
            return;
        }
        if text.len_bytes() <= SMALL_TEXT {
            self.rivals.take();
            let edited = self.contents();
            let reading = choice.of_edited(&edited);
            if reading != *self.document.reading() {
                return self.load(&edited, reading);
            }
        }
        self.document.edit(&std::mem::take(&mut self.pending), self.encoding);
    }
}
