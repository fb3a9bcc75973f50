//! The hints of the structure view. None stands between the columns of an edge.
//!
//! - A value, or an entry of a list of parents, has its vertex before it: `2: 7`.
//! - A line with one edge or one vertex ends in `vertex 2 · depth 1 · size 3`.
//! - In a line with more, each vertex's first mention is followed by `d1 s3`.

use super::query::owner_of;
use super::rooted::Rooted;
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::features::hints::{Hint, doubt};
use crate::forest::{Subtree, Vertex};
use crate::notation::contest::Labels;
use crate::notation::{List, LocatedMention, Name, Role, Source};
use crate::text::{Place, Point, Range};

/// In a crowded line, a hint stands before its entry or after its edge, within this many bytes.
const REACH: usize = 256;

pub struct HintedVertex<'a> {
    pub hint: Hint,
    pub tree: &'a CheckedTree,
    pub vertex: Vertex,
}

/// The first `limit` hints in a range.
pub fn hints(document: &Document, range: Range, pinned: Option<&Name>, limit: usize) -> Vec<Hint> {
    hinted_vertices(document, range, pinned, limit).into_iter().map(|found| found.hint).collect()
}

pub fn hinted_vertices<'a>(
    document: &'a Document,
    range: Range,
    pinned: Option<&'a Name>,
    limit: usize,
) -> Vec<HintedVertex<'a>> {
    if !document.is_readable() {
        return Vec::new();
    }
    let list = document.source().layout_file().and_then(|file| file.layout().list());
    let mut hinter = Hinter { document, list, pinned, range, rooted: None, found: Vec::new() };
    hinter.add_values(limit);
    hinter.add_lines(hinter.found.len().saturating_add(limit));
    let mut found = hinter.found;
    found.sort_by_key(|found| found.hint.at);
    found.truncate(limit);
    found
}

struct Hinter<'a> {
    document: &'a Document,
    /// How a contest input writes its trees, unless it is as edges.
    list: Option<List>,
    pinned: Option<&'a Name>,
    range: Range,
    /// The tree of the last mention or value.
    rooted: Option<Rooted<'a>>,
    found: Vec<HintedVertex<'a>>,
}

impl<'a> Hinter<'a> {
    fn add_values(&mut self, limit: usize) {
        let Some(file) = self.document.source().layout_file() else { return };
        for value in Labels::new(file).values_in(self.range) {
            if self.found.len() >= limit {
                break;
            }
            let vertex = self.enter(value.place).and_then(|rooted| owner_of(rooted, &value.owner));
            if let Some(vertex) = vertex {
                self.add_name_before(value.range.start, vertex);
            }
        }
    }

    fn add_lines(&mut self, limit: usize) {
        let source = self.document.source();
        // A hint at the end of a line depends on all of it, even if the range takes in only a
        // part. A line with many mentions may be too long to go through, and has no such hint.
        let [first, last] =
            [self.range.start, self.range.end].map(|end| source.text().line_range(end.line));
        let [is_first_crowded, is_last_crowded] =
            [first, last].map(|line| source.mentions_in(line).nth(2).is_some());
        let (mut start, mut end) = (first.start, last.end);
        if is_first_crowded {
            start.column = self.range.start.column.saturating_sub(REACH);
        }
        if is_last_crowded {
            end.column = end.column.min(self.range.end.column + REACH);
        }

        let mut mentions = source.mentions_in(Range { start, end }).peekable();
        let mut few = Vec::new();
        while self.found.len() < limit
            && let Some(line) = mentions.peek().map(|next| next.range.end.line)
        {
            let mut on_line =
                std::iter::from_fn(|| mentions.next_if(|it| it.range.end.line == line));
            few.extend(on_line.by_ref().take(3));
            let is_crowded = few.len() > 2
                || (line == first.start.line && is_first_crowded)
                || (line == last.start.line && is_last_crowded);
            let has_end_hint = !is_crowded && self.add_at_end(&few).is_some();
            for mention in few.drain(..).chain(on_line) {
                if self.found.len() >= limit {
                    break;
                }
                self.add_at_mention(&mention, has_end_hint);
            }
        }
    }

    /// Hints a line of one vertex or one edge. Gives `None` if the mentions are no such line.
    fn add_at_end(&mut self, mentions: &[LocatedMention]) -> Option<()> {
        if matches!(self.list, Some(List::Parents | List::Children | List::LeftRight)) {
            return None;
        }
        let rooted = self.enter(mentions[0].place)?;
        let (vertex, subtree, is_named) = match mentions {
            [only] if !matches!(only.role, Role::Reference | Role::InGame) => {
                let vertex = rooted.tree.vertex_of(only)?;
                // A record may have its id and its parent on lines of their own.
                let is_in_record = row_end(rooted.source, only.place).is_some();
                (vertex, rooted.subtree(vertex), only.role != Role::Written || is_in_record)
            }
            [a, b] => {
                let (vertex, subtree) = rooted.lower_end(rooted.tree.edge_between(a, b)?);
                (vertex, subtree, true)
            }
            _ => return None,
        };
        self.add_full(&mentions[mentions.len() - 1], vertex, subtree, is_named)
    }

    fn add_at_mention(&mut self, mention: &LocatedMention, has_end_hint: bool) -> Option<()> {
        let is_entry = mention.role == Role::Implied && mention.name.is_number();
        if !is_entry && (has_end_hint || matches!(mention.role, Role::Reference | Role::InGame)) {
            return None;
        }
        let source = self.document.source();
        let has_own_line = matches!(self.list, Some(List::Children | List::LeftRight));
        let rooted = self.enter(mention.place)?;
        let (tree, vertex) = (rooted.tree, rooted.tree.vertex_of(mention)?);
        if is_entry {
            // A root that has no entry is mentioned at the count, which is no value of its own.
            if tree.count().is_some_and(|(count, _)| count.line() == mention.place.line()) {
                return None;
            }
            if has_own_line {
                let subtree = rooted.subtree(vertex);
                self.add_full(mention, vertex, subtree, false);
            }
            return self.add_name_before(mention.range.start, vertex);
        }
        if has_own_line || tree.first_mention(vertex) != mention.place {
            return None;
        }
        let Subtree { depth, size } = rooted.subtree(vertex);
        let row_end = row_end(source, mention.place);
        let mut label = format!("d{depth} s{size}{}", doubt(tree.is_broken()));
        let at = row_end.unwrap_or(mention.range.end);
        if mention.role.hides_name() || row_end.is_some() {
            let ends_line = at == source.text().line_range(at.line).end;
            let name =
                if ends_line { after_last_column(&mention.name) } else { mention.name.shown() };
            label = format!("{name}: {label}");
        }
        self.add(Hint::after(at, label), vertex)
    }

    /// Adds the hint at the end of a mention's line.
    fn add_full(
        &mut self,
        mention: &LocatedMention,
        vertex: Vertex,
        Subtree { depth, size }: Subtree,
        is_named: bool,
    ) -> Option<()> {
        let tree = self.rooted.as_ref()?.tree;
        let doubt = doubt(tree.is_broken());
        let label = if is_named {
            format!("{} · depth {depth} · size {size}{doubt}", after_last_column(tree.name(vertex)))
        } else {
            format!("depth {depth} · size {size}{doubt}")
        };
        let end = self.document.text().line_range(mention.range.end.line).end;
        self.add(Hint::after(end, label), vertex)
    }

    fn add_name_before(&mut self, at: Point, vertex: Vertex) -> Option<()> {
        let label = format!("{}:", self.rooted.as_ref()?.tree.name(vertex).shown());
        self.add(Hint { leads: true, ..Hint::after(at, label) }, vertex)
    }

    fn add(&mut self, hint: Hint, vertex: Vertex) -> Option<()> {
        let tree = self.rooted.as_ref()?.tree;
        if (self.range.start..=self.range.end).contains(&hint.at) {
            self.found.push(HintedVertex { hint, tree, vertex });
        }
        Some(())
    }

    /// Makes the tree around a place the current one.
    fn enter(&mut self, place: Place) -> Option<&Rooted<'a>> {
        let tree = self.document.tree_of(place)?;
        if !self.rooted.as_ref().is_some_and(|rooted| std::ptr::eq(rooted.tree, tree)) {
            self.rooted = Rooted::new(self.document.source(), tree, self.pinned);
        }
        self.rooted.as_ref()
    }
}

/// If a mention is a column of an edge such as `[1, 2, 5]`, where that edge ends.
fn row_end(source: &Source, mention: Place) -> Option<Point> {
    Some(source.text().range_of(source.record()?.row_around(mention)?).end)
}

/// A name that is fit to start a hint at the end of a line, where a number would pass for one more
/// column.
fn after_last_column(name: &Name) -> String {
    let name = name.shown();
    if name.starts_with(char::is_numeric) { format!("vertex {name}") } else { name }
}
