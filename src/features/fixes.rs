//! Gathers the quick fixes for some lines.

use std::ops::RangeInclusive;

use crate::diagnostics::{Diagnostic, Problem};
use crate::document::Document;
use crate::text::{Action, Point, Range};

#[derive(Debug)]
pub struct Fix {
    pub action: Action,
    /// The diagnostic that the action clears, by its index in the document's report.
    pub clears: usize,
}

/// The fixes on the lines of a selection. Those of the diagnostic nearest to it come first, and
/// among one diagnostic's the likeliest does.
pub fn near(document: &Document, selection: Range) -> Vec<Fix> {
    let lines = selection.start.line..=selection.end.line;
    let mut found = Vec::from_iter(document.report().shown.iter().enumerate());
    found.retain(|(_, diagnostic)| lines.contains(&diagnostic.range.start.line));
    found.sort_by_key(|(_, diagnostic)| distance(diagnostic.range, selection));
    let mut fixes = Vec::new();
    for (index, diagnostic) in found {
        let actions = document.fixes(diagnostic).into_iter();
        fixes.extend(actions.map(|action| Fix { action, clears: index }));
    }
    if let Some((index, diagnostic)) = stray_piece_at(document, selection.start)
        && !lines.contains(&diagnostic.range.start.line)
    {
        let actions = document.fixes(&diagnostic).into_iter();
        fixes.extend(actions.map(|action| Fix { action, clears: index }));
    }
    fixes
}

/// A separate piece is reported only on its first line, but it can be joined at any vertex. This
/// gives its diagnostic with its index, placed at the vertex at a point, or else on that line.
fn stray_piece_at(document: &Document, point: Point) -> Option<(usize, Diagnostic)> {
    let (source, shown) = (document.source(), &document.report().shown);
    let line = Range {
        start: Point { line: point.line, column: 0 },
        end: Point { line: point.line + 1, column: 0 }.min(document.text().whole().end),
    };
    let mention = source.mention_at(point).or_else(|| source.mentions_in(line).next())?;
    let tree = document.tree_of(mention.place).filter(|tree| tree.pieces().len() > 1)?;
    let piece = tree.piece_of(tree.vertex_of(&mention)?);
    let index =
        shown.iter().position(|it| it.problem == Problem::Disconnected && it.place == piece)?;
    Some((index, Diagnostic { place: mention.place, ..shown[index].clone() }))
}

/// How many columns lie between two ranges. A cursor just past a range's end is one away from it.
fn distance(range: Range, selection: Range) -> usize {
    if range.end <= selection.start {
        selection.start.column.saturating_sub(range.end.column) + 1
    } else if selection.end < range.start {
        range.start.column.saturating_sub(selection.end.column)
    } else {
        0
    }
}

/// The indices of the diagnostics on some lines that another reading might not have.
pub fn misread_on_lines(document: &Document, lines: &RangeInclusive<usize>) -> Vec<usize> {
    let mut indices = Vec::new();
    for (index, diagnostic) in document.report().shown.iter().enumerate() {
        if lines.contains(&diagnostic.range.start.line) && diagnostic.problem.may_be_misreading() {
            indices.push(index);
        }
    }
    indices
}
