//! Hover in the structure view: on a tree's count, a vertex, a value, a query and a hint.

use super::describe::{describe_path, describe_tree, describe_vertex, with_proviso};
use super::hints::hinted_vertices;
use super::query::{Subject, subject_at};
use super::rooted::Rooted;
use crate::document::Document;
use crate::features::hover::{Hover, heading_at, title_of};
use crate::features::prose::Style;
use crate::notation::Name;
use crate::text::{Point, Range};

pub fn hover(
    document: &Document,
    point: Point,
    pinned: Option<&Name>,
    style: Style,
) -> Option<Hover> {
    let tree = document.tree_at(point)?;
    let rooted = Rooted::new(document.source(), tree, pinned)?;
    let whole_tree = || describe_tree(&rooted, &title_of(document, tree, style), style);
    // The count comes first, because the root of a list of parents is mentioned there.
    if let Some(range) = heading_at(document, tree, point) {
        return Some(Hover { range, text: with_proviso(&rooted, whole_tree()) });
    }
    let Subject { vertex, other_end, is_sure, range } = subject_at(document, &rooted, point)?;
    let text = if let Some(other) = other_end {
        let lead = if is_sure { "Vertices" } else { "As vertices" };
        let [a, b] = [vertex, other].map(|end| style.name(tree.name(end)));
        let path = describe_path(&rooted, [vertex, other], usize::MAX, style);
        with_proviso(&rooted, format!("{lead} {a} and {b}: {path}"))
    } else if !is_sure {
        format!("As a vertex:\n\n{}", describe_vertex(&rooted, vertex, style))
    } else if vertex == rooted.root && tree.count().is_none() {
        // Most notations have no count, so the root takes its place.
        format!("{}\n\n{}", describe_vertex(&rooted, vertex, style), whole_tree())
    } else {
        describe_vertex(&rooted, vertex, style)
    };
    Some(Hover { range, text })
}

/// Explains the hint with this label. Several hints may stand at one point.
pub fn on_hint(
    document: &Document,
    at: Point,
    label: &str,
    pinned: Option<&Name>,
    style: Style,
) -> Option<String> {
    let hints = hinted_vertices(document, Range::at(at), pinned, usize::MAX);
    let found = hints.into_iter().find(|found| found.hint.label == label)?;
    let rooted = Rooted::new(document.source(), found.tree, pinned)?;
    Some(describe_vertex(&rooted, found.vertex, style))
}
