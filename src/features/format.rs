//! Formats a `.tree` file, and leaves alone whatever may be some other kind of file.
//!
//! Formatting would take the indentation from an outline and the commas from a table, and both are
//! made of lines that a `.tree` file may have.

use std::cell::LazyCell;

use crate::document::Document;
use crate::notation::outline::looks_like_outline;
use crate::notation::tree::{Kind, Line, format_line};
use crate::notation::{Name, Reading};
use crate::reading::{rivals, rivals_but_tables};
use crate::text::{BOM, CTRL_Z, Edit, Span};

/// What a file's name says about its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileName {
    /// The name ends in `.tree`, or the text has no file.
    Tree,
    Other,
}

/// Formats a text that is surely a `.tree` file. Otherwise the error is a clause that says why the
/// text must be left alone.
pub fn format_if_safe(document: &Document, name: FileName) -> Result<Vec<Edit>, String> {
    if *document.reading() != Reading::Tree {
        return Err(format!("it is {}, not a .tree file", kind_of(document.reading())));
    }
    if !document.is_readable() {
        return Err(document.report().shown[0].message.clone());
    }
    if document.report().has_error() || document.has_warning() {
        refuse_likely_misreading(document, name)?;
        return Ok(format(document));
    }
    let edits = format(document);
    if !edits.is_empty() {
        refuse_loss(document, &edits, name)?;
    }
    Ok(edits)
}

/// No particular layout is named, since the one that fits may do so by chance.
fn kind_of(reading: &Reading) -> &Reading {
    match reading {
        Reading::Layout(_) => &Reading::AnyLayout,
        Reading::Csv { .. } => &Reading::CSV,
        other => other,
    }
}

fn refuse_likely_misreading(document: &Document, name: FileName) -> Result<(), String> {
    let mut rivals = rivals(document).all();
    // An outline with several roots does not fit, but would lose its shape all the same.
    if looks_like_outline(&document.text().contents()) {
        rivals.push(Reading::OUTLINE);
    }
    if let Some(rival) = rivals.first() {
        return Err(format!("it may be {}, and has problems as a .tree file", kind_of(rival)));
    }
    if name == FileName::Other {
        return Err("its name does not end in .tree, and it has problems as a .tree file".into());
    }
    Ok(())
}

/// A text with no problems may still be meant in another way, which must then give the same trees.
fn refuse_loss(document: &Document, edits: &[Edit], name: FileName) -> Result<(), String> {
    // The format itself allows `a,b`, so in a `.tree` file that is no sign of a table.
    let mut rivals = match name {
        FileName::Tree => rivals_but_tables(document).all(),
        FileName::Other => rivals(document).all(),
    };
    // A plain layout reads the same lines in the same way as a `.tree` file does.
    rivals.retain(|rival| !matches!(rival, Reading::Layout(layout) if layout.is_plain()));
    let text = document.text().contents();
    let formatted = LazyCell::new(|| document.text().after_sorted_edits(edits.iter().cloned()));
    for rival in rivals {
        let Some(before) = edges_under(&text, &rival) else { continue };
        if edges_under(&formatted, &rival) != Some(before) {
            return Err(format!("it may be {}, which formatting would spoil", kind_of(&rival)));
        }
    }
    // Whatever else reads the file may take `scikit-learn` or `2026-01-05` for one word.
    if name == FileName::Other && !text.split_whitespace().eq(formatted.split_whitespace()) {
        return Err("its name does not end in .tree, and more than its spaces would change".into());
    }
    Ok(())
}

/// The edges of each tree, if the reading fits.
fn edges_under(text: &str, reading: &Reading) -> Option<Vec<Vec<[Name; 2]>>> {
    let document = Document::read(text, reading.clone());
    if !document.is_sound() {
        return None;
    }
    let mut trees = Vec::new();
    for list in document.trees().map(|tree| tree.edge_list()) {
        let names = |ends: &[u32; 2]| ends.map(|end| list.names.get(end as usize));
        trees.push(list.edges.iter().map(names).collect());
    }
    Some(trees)
}

/// The edits that format a `.tree` file. They change lines one by one, and never their order or
/// their endings. Only [`format_if_safe`] checks that the text is such a file.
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
    // A Ctrl-Z that loses the spaces after it may come to end the file, and so be ignored.
    if formatted.ends_with(CTRL_Z) {
        return None;
    }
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
