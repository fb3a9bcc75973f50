//! Definition, references and highlights, within a vertex's own tree.

use super::cursor::VertexAtCursor;
use crate::document::Document;
use crate::limits::MAX_UNPROMPTED;
use crate::text::{Place, Point, Range};

pub fn definition(document: &Document, point: Point) -> Option<Range> {
    let VertexAtCursor { tree, vertex, .. } = VertexAtCursor::find(document, point)?;
    Some(document.source().mention(tree.first_mention(vertex)).range)
}

/// Every mention, games included, in file order.
pub fn references(document: &Document, point: Point, with_definition: bool) -> Option<Vec<Range>> {
    let found = VertexAtCursor::find(document, point)?;
    let mut places = places(&found, usize::MAX);
    if !with_definition {
        let definition = found.tree.first_mention(found.vertex);
        places.retain(|&place| place != definition);
    }
    Some(ranges(document, places))
}

/// The mentions nearest to the cursor.
pub fn highlights(document: &Document, point: Point) -> Option<Vec<Range>> {
    let found = VertexAtCursor::find(document, point)?;
    Some(ranges(document, places(&found, MAX_UNPROMPTED)))
}

fn ranges(document: &Document, places: Vec<Place>) -> Vec<Range> {
    let source = document.source();
    let mut ranges: Vec<Range> = places.into_iter().map(|at| source.mention(at).range).collect();
    // One name may be mentioned for each of several edges, as in DOT's `a -> {b c} -> d`.
    ranges.sort_unstable();
    ranges.dedup();
    ranges
}

/// The `limit` mentions around the one at the cursor, in file order.
pub fn places(found: &VertexAtCursor<'_>, limit: usize) -> Vec<Place> {
    let (tree, here) = (found.tree, found.mention.place);
    let mut places = Vec::new();
    places.extend(tree.mentions_within(found.vertex, Place::START..here).rev().take(limit));
    places.extend(tree.mentions_within(found.vertex, here..Place::END).take(limit));
    places.extend(tree.mentions_in_games(found.vertex));
    places.sort_unstable();

    // The cursor is in the middle of those that are kept, unless it is near an end of the list.
    let centre = places.partition_point(|&place| place < here);
    let first = centre.saturating_sub(limit / 2).min(places.len().saturating_sub(limit));
    places.drain(..first);
    places.truncate(limit);
    places
}
