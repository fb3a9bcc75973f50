//! What an open file remembers about its reading, as its text is opened, pasted and edited.

use super::choose::{Occasion, choose};
use super::signs::{announced_reading, is_lone_header, is_tree_extension};
use crate::document::Document;
use crate::notation::Reading;
use crate::notation::contest::{Guess, guess};

pub struct Choice {
    extension: Option<String>,
    /// The user's own choice, which outranks the setting.
    pub chosen: Option<Reading>,
    /// The reading that a setting gives to the file's name. It outranks whatever the text suggests.
    pub setting: Option<Reading>,
    /// What was guessed when the text was new, or the reading that a client has resumed.
    kept: Option<Reading>,
}

impl Choice {
    pub fn new(extension: Option<String>, setting: Option<Reading>) -> Self {
        Self { extension, chosen: None, setting, kept: None }
    }

    pub fn named(&self) -> Option<&Reading> {
        self.chosen.as_ref().or(self.setting.as_ref())
    }

    /// The reading of a text that has just been opened or pasted.
    pub fn of_new(&mut self, text: &str) -> Reading {
        let reading = self.choose(text, Occasion::New);
        let is_guess = match reading {
            Reading::Layout(_) => true,
            // Whoever has written only a header is about to type the rest.
            Reading::AnyLayout => !is_lone_header(text),
            _ => false,
        };
        self.kept = if is_guess && self.named().is_none() { Some(reading.clone()) } else { None };
        reading
    }

    pub fn of_edited(&mut self, text: &str) -> Reading {
        let is_undecided = self.kept == Some(Reading::AnyLayout);
        // An emptied `sample.in` keeps its layout for the next test, and an untitled buffer does not.
        let starts_afresh = is_undecided || self.extension.is_none() || self.is_tree_file();
        if starts_afresh && text.trim().len() <= 1 {
            self.kept = None;
        }
        let reading = self.choose(text, Occasion::Edited(self.kept.as_ref()));
        if is_undecided && reading == Reading::Tree {
            self.kept = None;
        }
        reading
    }

    /// Keeps the reading that a text had before it was opened again, which a half-made edit or a
    /// new name may have hidden. Returns whether it does, since something else may outrank that.
    pub fn resume(&mut self, earlier: Reading, text: &str) -> bool {
        let may_be_kept = match earlier {
            // Only the content can have chosen one of these, and then it still does.
            Reading::Newick | Reading::Json | Reading::LevelOrder | Reading::Dot => false,
            Reading::Layout(_) => !self.is_tree_file(),
            _ => true,
        };
        if !may_be_kept || self.named().is_some() || announced_reading(text).is_some() {
            return false;
        }
        self.kept = Some(earlier);
        true
    }

    /// A layout is chosen for one problem, and the next sample may be another problem's. So it is
    /// dropped if a pasted text has errors under it and surely has another reading. Returns whether
    /// it has been.
    pub fn drop_if_outdated(&mut self, pasted: &Document, text: &str) -> bool {
        let is_outdated = matches!(self.chosen, Some(Reading::Layout(_)))
            && pasted.report().has_error()
            && (announced_reading(text).is_some() || matches!(guess(text), Guess::Sure(_)));
        if is_outdated {
            self.chosen = None;
        }
        is_outdated
    }

    fn is_tree_file(&self) -> bool {
        is_tree_extension(self.extension.as_deref())
    }

    fn choose(&self, text: &str, occasion: Occasion<'_>) -> Reading {
        choose(text, self.extension.as_deref(), self.named().map_or(occasion, Occasion::Named))
    }
}

/// Whether a reading other than the earlier one fits a text without errors. `fresh` is that text
/// as it is read when it is new.
pub fn has_successor(earlier: &Reading, fresh: &Document, text: &str) -> bool {
    if *fresh.reading() != Reading::AnyLayout {
        return !fresh.report().has_error();
    }
    // Where several layouts fit, the earlier one settles the question only if it is among them.
    matches!(guess(text), Guess::Several(_))
        && Document::read(text, earlier.clone()).report().has_error()
}
