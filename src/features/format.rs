//! Formatting. It changes lines one by one, and never their order or their endings.

use super::Edit;
use crate::document::{Document, Line};
use crate::syntax::{BOM, Kind, Span, format_line};

pub fn format(document: &Document) -> Vec<Edit> {
    if !document.is_readable() {
        return Vec::new();
    }
    let text = document.text();
    let edit = |line: &Line| {
        let is_late = || {
            document
                .tree_of(line.place)
                .and_then(|tree| tree.opening_line())
                .is_some_and(|opening| opening < line.place)
        };
        if matches!(line.statement.kind, Kind::First(_)) && is_late() {
            return None;
        }
        let mut formatted = format_line(&line.text, &line.statement)?;
        // An empty line between a `\r` and a `\n` would fuse the two endings into one.
        if formatted.is_empty() && !line.text.is_empty() && line.number > 0 {
            let endings = [line.number - 1, line.number].map(|number| text.newline(number));
            formatted += if endings == ["\r", "\n"] { " " } else { "" };
        }
        let start = if line.number == 0 && text.has_bom() { BOM.len() } else { 0 };
        let span = Span::new(start, line.text.len());
        (span.of(&line.text) != formatted).then(|| Edit::replace(line.range(span), formatted))
    };
    text.lines(0).filter_map(|line| edit(&line)).collect()
}

/// The document's text after some edits.
pub fn edited(document: &Document, mut edits: Vec<Edit>) -> String {
    let (text, source) = (document.text(), document.text().source());
    edits.sort_by_key(|edit| edit.range);
    let (mut result, mut copied) = (String::with_capacity(source.len()), 0);
    for edit in edits {
        result += &source[copied..text.offset(edit.range.start)];
        result += &edit.text;
        copied = text.offset(edit.range.end);
    }
    result + &source[copied..]
}
