//! Tells how much a line looks like a title, which only lacks its `#`.

use super::quoting::find_spaced_connector;
use crate::notation::common::column_names::means_parent;
use crate::notation::common::words::{sentence_length, words};
use crate::notation::name::Name;
use crate::notation::tree::recovery::is_prose;
use crate::notation::tree::statement::{Kind, Statement};

/// A line longer than this is no title.
const LONGEST_TITLE: usize = 1000;

/// Whether a line that is well formed reads as a heading, such as `My tree` or `parent child`.
pub fn is_heading(code: &str) -> bool {
    let is_columns = |word: &str| word.eq_ignore_ascii_case("from") || means_parent(word);
    sentence_length(code) > 0 || words(code).any(is_columns)
}

/// What a line that could be a title has for that and against it.
pub struct Resemblance {
    /// It has a capital and then several words in lower case, as no list of names does.
    pub is_sentence: bool,
    /// It has a connector or a colon between two of its words.
    pub has_connector: bool,
    /// These may turn out to be vertices.
    pub words: Vec<Name>,
}

impl Resemblance {
    /// Gives `None` if the line could not be a title.
    pub fn to_title(line: &str, statement: &Statement) -> Option<Self> {
        let code = statement.code.of(line);
        if code.len() > LONGEST_TITLE || code.starts_with('@') || code.contains('"') {
            return None;
        }
        let has_connector = find_spaced_connector(code).is_some() || code.contains(": ");
        let is_capitalised =
            words(code).next().is_some_and(|it| it.starts_with(char::is_uppercase));
        let has_form = matches!(statement.kind, Kind::Chain | Kind::Fan);
        let is_phrase = is_prose(code, statement.kind) || (is_capitalised && !has_connector);
        if has_form || !is_phrase {
            return None;
        }
        let words = words(code).map(Name::new).collect();
        Some(Self { is_sentence: sentence_length(code) > 1, has_connector, words })
    }
}
