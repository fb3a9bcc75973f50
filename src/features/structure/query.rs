//! Finds what a cursor is on: a vertex, its value, the rest of its line, or a query.

use super::rooted::Rooted;
use crate::document::Document;
use crate::features::cursor::VertexAtCursor;
use crate::forest::Vertex;
use crate::notation::contest::Labels;
use crate::notation::{Name, Owner, Role, UnreadLine};
use crate::text::{Point, Range};

/// What a cursor is on, and the text that stands for it.
pub struct Subject {
    pub vertex: Vertex,
    /// A query names the path from the vertex to this one.
    pub other_end: Option<Vertex>,
    /// A line that the layout passes over may have the names of vertices, and mean something else.
    pub is_sure: bool,
    pub range: Range,
}

impl Subject {
    fn vertex(vertex: Vertex, range: Range) -> Self {
        Self { vertex, other_end: None, is_sure: true, range }
    }
}

pub fn subject_at(document: &Document, rooted: &Rooted<'_>, point: Point) -> Option<Subject> {
    if let Some(found) = VertexAtCursor::find(document, point) {
        return Some(Subject::vertex(found.vertex, found.mention.range));
    }
    if let Some(labels) = rooted.source.layout_file().map(Labels::new) {
        if let Some(value) = labels.values_in(Range::at(point)).last() {
            return Some(Subject::vertex(owner_of(rooted, &value.owner)?, value.range));
        }
        if let Some(line) = labels.unread_line(point) {
            return in_unread_line(rooted, &line, point);
        }
    }
    beside_mentions(rooted, point)
}

/// The name of the one vertex that a cursor points at. Of a query's two, that is the nearer.
pub fn vertex_at<'a>(
    document: &'a Document,
    point: Point,
    pinned: Option<&Name>,
) -> Option<&'a Name> {
    let tree = document.tree_at(point)?;
    let rooted = Rooted::new(document.source(), tree, pinned)?;
    let Subject { vertex, other_end, range, .. } = subject_at(document, &rooted, point)?;
    let is_nearer_start = 2 * point.column < range.start.column + range.end.column;
    Some(tree.name(if is_nearer_start { vertex } else { other_end.unwrap_or(vertex) }))
}

/// The vertex that a value belongs to, or the lower end of its edge.
pub fn owner_of(rooted: &Rooted<'_>, owner: &Owner) -> Option<Vertex> {
    let tree = rooted.tree;
    match owner {
        &Owner::Vertex(position) => {
            tree.vertex(&Name::Number(tree.state().first_number() + position as u64))
        }
        Owner::Edge([a, b]) => Some(rooted.lower_end([tree.vertex(a)?, tree.vertex(b)?]).0),
    }
}

/// A query's path runs from the vertex at the cursor to the next one in the line, or else from the
/// one before it. So the cursor chooses among three or more numbers.
fn in_unread_line(rooted: &Rooted<'_>, line: &UnreadLine, point: Point) -> Option<Subject> {
    let mut vertices = Vec::new();
    for field in &line.fields {
        vertices.extend(rooted.tree.vertex(&field.name).map(|vertex| (vertex, field.range)));
    }
    let at_cursor = vertices.partition_point(|(_, range)| range.end < point);
    if !line.is_query {
        let &(vertex, range) = vertices.get(at_cursor).filter(|(_, range)| range.start <= point)?;
        return Some(Subject { vertex, other_end: None, is_sure: false, range });
    }
    let first = at_cursor.min(vertices.len().saturating_sub(2));
    let (&(vertex, mut range), next) = (vertices.get(first)?, vertices.get(first + 1));
    if let Some((_, second)) = next {
        range.end = second.end;
    }
    let other_end = next.map(|&(other, _)| other);
    Some(Subject { vertex, other_end, is_sure: line.are_vertices, range })
}

/// The rest of a line, such as a label, stands for its one vertex or the lower end of its one edge.
fn beside_mentions(rooted: &Rooted<'_>, point: Point) -> Option<Subject> {
    let (tree, line) = (rooted.tree, rooted.source.text().line_range(point.line));
    let vertex = match &Vec::from_iter(rooted.source.mentions_in(line).take(3))[..] {
        [only] if only.role == Role::Written => tree.vertex_of(only)?,
        [a, b] => rooted.lower_end(tree.edge_between(a, b)?).0,
        _ => return None,
    };
    Some(Subject::vertex(vertex, line))
}
