//! An open file's document, with the choice of its reading.

use std::cell::OnceCell;

use crate::document::{Document, Thresholds};
use crate::features::overview::overview;
use crate::features::readings::{self, Fitting};
use crate::notation::{Reading, announced_reading, evident_reading};
use crate::server::wire::Abilities;
use crate::text::{Change, EditorLines, Encoding, Text};

/// A text of up to this many bytes may be gone through at every keystroke.
const SMALL_TEXT: usize = 64 << 10;

pub struct Buffer {
    pub document: Document,
    /// The other readings that fit, once they have been asked for.
    pub others: OnceCell<Fitting>,
    extension: Option<String>,
    /// The reading that the user or a setting has given.
    given: Option<Reading>,
    /// The layout that was found when the text was new, or the reading that a client has resumed.
    /// It stays while the user types, so that a mistake is reported and not explained away.
    guessed: Option<Reading>,
    /// These changes have yet to be made.
    pending: Vec<Change>,
    /// This is kept once the text has had a `\r`, for an editor that ends no line there.
    pub editor_lines: Option<EditorLines>,
}

impl Buffer {
    pub fn open(text: &str, extension: Option<String>, given: Option<Reading>) -> Self {
        let reading = match given.clone() {
            Some(given) => given.in_file(extension.as_deref()),
            None => readings::automatic(extension.as_deref(), text),
        };
        let is_guess = given.is_none() && matches!(reading, Reading::Layout(_));
        let guessed = if is_guess { Some(reading.clone()) } else { None };
        let document = Document::for_editing(text, reading, Thresholds::PRODUCTION);
        // The first overview is the slow one, and it goes unnoticed beside the opening.
        overview(&document);
        // Otherwise the first slip in a large file would start a search for other readings.
        let is_settled = text.len() > SMALL_TEXT && !readings::may_be_misread(&document);
        let others = if is_settled { OnceCell::from(Fitting::default()) } else { OnceCell::new() };
        Self {
            document,
            others,
            extension,
            given,
            guessed,
            pending: Vec::new(),
            editor_lines: None,
        }
    }

    pub fn given(&self) -> Option<&Reading> {
        self.given.as_ref()
    }

    /// With `None`, the reading is worked out from the text as it now stands.
    pub fn read_as(&mut self, given: Option<Reading>, encoding: Encoding) {
        let text = self.document.text().after_changes(&self.pending, encoding);
        self.given = given;
        self.reopen(&text);
    }

    /// Goes back to the reading that the text had before it was opened again, which a half-made
    /// edit or a new name may have hidden. Returns whether that changes anything.
    pub fn resume(&mut self, earlier: Reading, encoding: Encoding) -> bool {
        // Only the content can have chosen one of these, and then it still does.
        let needs_announcing =
            matches!(earlier, Reading::Newick | Reading::Json | Reading::LevelOrder | Reading::Dot);
        let is_current = earlier.name() == self.document.reading().name();
        if self.given.is_some() || needs_announcing || is_current {
            return false;
        }
        let text = self.document.text().after_changes(&self.pending, encoding);
        if announced_reading(&text).is_some() {
            return false;
        }
        self.given = Some(earlier);
        self.reopen(&text);
        self.guessed = self.given.take();
        true
    }

    fn reopen(&mut self, text: &str) {
        // The old trees go first, so that a large one is not in memory twice.
        self.document = Document::new("");
        let editor_lines = self.editor_lines.take();
        *self = Self { editor_lines, ..Self::open(text, self.extension.take(), self.given.take()) };
    }

    /// The changes take effect at the next [`Self::catch_up`].
    pub fn queue(&mut self, changes: Vec<Change>, abilities: &Abilities) {
        let encoding = abilities.encoding;
        if abilities.ends_lines_at_lf_only
            && self.editor_lines.is_none()
            && changes.iter().any(|change| change.text.contains('\r'))
        {
            let text = self.document.text().after_changes(&self.pending, encoding);
            self.editor_lines = Some(EditorLines::new(&text));
        }
        for mut change in changes {
            if let Some(lines) = &mut self.editor_lines {
                change = lines.translate(change, encoding);
            }
            if change.range.is_none() {
                self.pending.clear();
            }
            self.pending.push(change);
        }
    }

    /// About how many bytes catching up has to read.
    pub fn backlog(&self) -> usize {
        let typed: usize = self.pending.iter().map(|change| change.text.len()).sum();
        let is_read_whole = !self.pending.is_empty() && !self.document.follows_edits();
        if is_read_whole { typed + self.document.text().len_bytes() } else { typed }
    }

    pub fn catch_up(&mut self, encoding: Encoding) {
        let changes = std::mem::take(&mut self.pending);
        if changes.is_empty() {
            return;
        }
        let text = self.document.text();
        if changes.iter().any(|change| replaces_most(text, change, encoding)) {
            return self.reopen(&text.after_changes(&changes, encoding));
        }
        if text.len_bytes() <= SMALL_TEXT {
            self.others.take();
            if self.given.is_none() {
                let edited = text.after_changes(&changes, encoding);
                let extension = self.extension.as_deref();
                let reading = match self.guessed.clone() {
                    Some(guessed) => {
                        announced_reading(&edited).unwrap_or(guessed).in_file(extension)
                    }
                    None => evident_reading(extension, &edited).unwrap_or(Reading::Tree),
                };
                if reading != *self.document.reading() {
                    self.document = Document::read(&edited, reading);
                    return;
                }
            }
        }
        self.document.edit(&changes, encoding);
    }
}

/// Whether most of the text after a change is what the change wrote, as when a sample is pasted.
fn replaces_most(text: &Text, change: &Change, encoding: Encoding) -> bool {
    let (written, kept) = match change.range {
        // A "replace all" has a million changes like this one, which are told without a look-up.
        Some([start, end])
            if start.line == end.line && change.text.len() + 1 < text.line_count() =>
        {
            return false;
        }
        Some(ends) => {
            let removed = text.bytes_in(text.range(ends, encoding));
            (change.text.as_str(), text.len_bytes() - removed)
        }
        // Some clients send the whole text at every keystroke.
        None => {
            let written = differing_part(&text.contents(), &change.text);
            (written, change.text.len() - written.len())
        }
    };
    // The first keystroke in an empty file is no new sample.
    written.len() > kept && written.trim().len() > 1
}

/// What is left of `new` without the start and the end that it shares with `old`.
fn differing_part<'a>(old: &str, new: &'a str) -> &'a str {
    let same_length = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(same, _)| same.len_utf8()).sum()
    };
    let start = same_length(&mut old.chars().zip(new.chars()));
    let end = same_length(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    &new[start..new.len() - end]
}
