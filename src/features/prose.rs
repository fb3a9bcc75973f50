//! Writes the same words as Markdown or as plain text.

use super::short_names::ShortNames;
use crate::notation::{LONGEST_SHOWN, Name};
use crate::wording::listed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    Markdown,
    #[default]
    Plain,
}

impl Style {
    pub fn name(self, name: &Name) -> String {
        self.code(&name.shown())
    }

    /// Sets a text as code, which in Markdown is a span inside which nothing is markup. The text
    /// must be printable.
    pub fn code(self, text: &str) -> String {
        if self == Self::Plain {
            return text.to_owned();
        }
        let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run + 1);
        // Without the spaces, which Markdown drops, a backtick at an end would join the fence.
        let space = if text.starts_with('`') || text.ends_with('`') { " " } else { "" };
        format!("{fence}{space}{text}{space}{fence}")
    }

    /// Lines whose columns must stay aligned. None may start with a backtick.
    pub fn block(self, lines: &[String]) -> String {
        match self {
            Self::Markdown => format!("```text\n{}\n```", lines.join("\n")),
            Self::Plain => lines.join("\n"),
        }
    }

    pub fn names<'a>(self, names: impl Iterator<Item = &'a Name> + Clone) -> String {
        let short_names = ShortNames::new(names.clone(), LONGEST_SHOWN);
        let shown: Vec<String> = names.map(|name| self.code(&short_names.of(name))).collect();
        let total = shown.len();
        listed(shown, total)
    }

    pub fn strong(self, text: &str) -> String {
        match self {
            Self::Markdown => format!("**{text}**"),
            Self::Plain => text.to_owned(),
        }
    }
}
