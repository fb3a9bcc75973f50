//! The edits that format a `.tree` file. They change lines one by one, and never their order or
//! their endings.

use crate::document::Document;
use crate::notation::tree::{Kind, Line, format_line};
use crate::text::{BOM, Edit, Span};

pub fn format(document: &Document) -> Vec<Edit> {
    let lines = document.tree_file().into_iter().flat_map(|file| file.lines_from(0));
    document.text().merge_if_many(lines.filter_map(|line| edit_for(document, &line)))
}

fn edit_for(document: &Document, line: &Line) -> Option<Edit> {
    if is_late_first(document, line) {
        return None;
    }
    let text = document.text();
    let mut formatted = format_line(&line.text, &line.statement)?;
    // An empty line between a `\r` and a `\n` would fuse the two endings into one.
    let is_emptied = formatted.is_empty() && !line.text.is_empty() && line.number > 0;
    if is_emptied && text.newline(line.number - 1) == "\r" && text.newline(line.number) == "\n" {
        formatted.push(' ');
    }
    let start = if line.number == 0 && text.has_bom() { BOM.len() } else { 0 };
    let span = Span::new(start, line.text.len());
    if span.of(&line.text) == formatted {
        return None;
    }
    Some(Edit::replace(line.range(span), formatted))
}

/// An `@first` below its tree's vertices is a syntax error, and is left alone like any other.
fn is_late_first(document: &Document, line: &Line) -> bool {
    if !matches!(line.statement.kind, Kind::First(_)) {
        return false;
    }
    let tree = document.tree_index(line.place).and_then(|index| document.peek_tree(index));
    let opening = tree.and_then(|tree| tree.opening_line());
    opening.is_some_and(|opening| opening < line.place)
}
