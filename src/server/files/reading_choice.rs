//! Chooses the reading of an open file, as its text is opened and edited.

use crate::features::readings;
use crate::notation::{Reading, announced_reading, evident_reading};

/// How a text that is all new, or mostly new, has come into its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Opened,
    /// Several lines have come at once.
    Pasted,
    /// One line has come at once. It may be the keystrokes that an editor has sent together.
    OneLine,
}

pub struct ReadingChoice {
    extension: Option<String>,
    /// The reading that the user or a setting has given. It outranks whatever the text suggests.
    pub given: Option<Reading>,
    /// The layout that was found when the text was new, or the reading that a client has resumed.
    /// It stays while the user types, so that a mistake is reported and not explained away.
    guessed: Option<Reading>,
}

impl ReadingChoice {
    pub fn new(extension: Option<String>, given: Option<Reading>) -> Self {
        Self { extension, given, guessed: None }
    }

    /// The reading of a text that has just been opened or pasted.
    pub fn for_new_text(&mut self, text: &str, origin: Origin) -> Reading {
        self.guessed = None;
        if let Some(given) = self.given.clone() {
            return given.in_file(self.extension.as_deref());
        }
        let extension = self.extension.as_deref();
        let reading = match origin {
            Origin::Pasted if readings::is_tree_extension(extension) => {
                readings::pasted_into_tree_file(text)
            }
            Origin::OneLine if extension.is_none() => {
                evident_reading(None, text).unwrap_or(Reading::Tree)
            }
            _ => readings::automatic(extension, text),
        };
        if matches!(reading, Reading::Layout(_)) {
            self.guessed = Some(reading.clone());
        }
        reading
    }

    /// The reading of a text that has been typed in. No layout is guessed for it.
    pub fn for_edited_text(&mut self, text: &str) -> Reading {
        let extension = self.extension.as_deref();
        // Whoever empties a contest input may type its next test, but here they start a new tree.
        if text.trim().len() <= 1 && (extension.is_none() || readings::is_tree_extension(extension))
        {
            self.guessed = None;
        }
        match (self.given.clone(), self.guessed.clone()) {
            (Some(given), _) => given.in_file(extension),
            (None, Some(guessed)) => announced_reading(text).unwrap_or(guessed).in_file(extension),
            (None, None) => evident_reading(extension, text).unwrap_or(Reading::Tree),
        }
    }

    /// Takes up the reading that a text had before it was opened again, which a half-made edit or
    /// a new name may have hidden. Gives `None` if something else outranks it.
    pub fn resume(&mut self, earlier: Reading, text: &str) -> Option<Reading> {
        // Only the content can have chosen one of these, and then it still does.
        let needs_announcing =
            matches!(earlier, Reading::Newick | Reading::Json | Reading::LevelOrder | Reading::Dot);
        if self.given.is_some() || needs_announcing || announced_reading(text).is_some() {
            return None;
        }
        self.guessed = Some(earlier.clone());
        Some(earlier.in_file(self.extension.as_deref()))
    }
}
