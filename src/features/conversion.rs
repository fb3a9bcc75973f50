//! Rewrites a buffer that is in another format as a `.tree` file.

use super::{Action, Edit};
use crate::convert::guess::{self, Suggestion};
use crate::document::Document;

/// An action for each reading under which the text has no errors. Each is a single edit, so one
/// undo brings the original back. Takes a pass over the whole text.
pub fn conversions(document: &Document) -> Vec<Action> {
    let text = document.text();
    let action = |Suggestion { reading, converted, .. }| {
        let notes: String = converted.notes.iter().map(|note| format!("# {note}\n")).collect();
        let tree = format!("# Converted from {reading}.\n{notes}{}", converted.text);
        let edit = Edit::replace(text.whole(), tree.replace('\n', text.newline(0)));
        Action::new(format!("Convert to a .tree file, reading it as {reading}"), edit)
    };
    guess::suggestions(&text.source()).into_iter().map(action).collect()
}
