//! The edits from which the rules make their fixes.

use crate::diagnostics::rule::Subject;
use crate::notation::tree::{Line, edits};
use crate::notation::{Name, Record};
use crate::text::{Action, Edit, Place};

/// Replaces a line's statement, and keeps its indentation and its comment.
pub fn set_code(line: &Line, title: String, code: String) -> Action {
    Action::new(title, Edit::replace(line.code_range(), code))
}

pub fn comment_out(line: &Line) -> Action {
    Action::new("Comment out this line", Edit::insert(line.code_range().start, "# "))
}

/// The action that removes some left-out edges, in whichever notation they are written. They must
/// all have the same two ends.
pub fn removal(title: String, subject: Subject<'_>, edges: &[Place]) -> Option<Vec<Action>> {
    // Rewriting a malformed line would lose what follows its fault.
    if edges.iter().any(|&edge| subject.tree.is_on_malformed_line(edge)) {
        return None;
    }
    let edits = match subject.source.record() {
        Some(record) => cut_spans(subject, record, edges)?,
        None => rewrite_lines(subject, edges)?,
    };
    Some(vec![Action { title, edits }])
}

fn cut_spans(subject: Subject<'_>, record: &Record, edges: &[Place]) -> Option<Vec<Edit>> {
    let Subject { source, tree } = subject;
    let [first, second] = tree.left_out_ends(edges[0]);
    // A self-loop may be all that the file says of its vertex, and the vertex must not go with it.
    if first == second && tree.mentions(first).nth(2).is_none() {
        return None;
    }
    let mut edits: Vec<Edit> = Vec::new();
    for &edge in edges {
        let range = source.text().range_of(record.removal(edge)?);
        match edits.last_mut() {
            // Two neighbours may both claim the separator between them.
            Some(last) if range.start < last.range.end => last.range.end = range.end,
            _ => edits.push(Edit::replace(range, "")),
        }
    }
    Some(edits)
}

fn rewrite_lines(Subject { source, tree }: Subject<'_>, edges: &[Place]) -> Option<Vec<Edit>> {
    // A contest input needs its `n - 1` edges, so only those beyond that can go.
    let is_layout = source.layout_file().is_some();
    let vertices_spanned = Name::Number((tree.edges_written() - edges.len()) as u64 + 1);
    if is_layout && tree.count().is_some_and(|(_, n)| vertices_spanned < *n) {
        return None;
    }
    let mut edits = Vec::new();
    for on_one_line in edges.chunk_by(|a, b| a.line() == b.line()) {
        let line = source.edge_line(on_one_line[0])?;
        let first = tree.vertex(&line.name(0))?;
        let is_only_here =
            tree.mentions(first).all(|mention| mention.line() == line.place) && !is_layout;
        let ends: Vec<usize> = on_one_line.iter().map(|edge| edge.index()).collect();
        edits.push(edits::remove_edges(source.text(), &line, &ends, is_only_here));
    }
    Some(edits)
}
