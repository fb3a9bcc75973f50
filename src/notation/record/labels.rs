//! The labels and the sides of a record's trees. A label is kept as its span alone.

use std::cell::OnceCell;

use super::facts::Record;
use crate::notation::labels::Side;
use crate::notation::name::Name;
use crate::text::{Place, Span, Text};

/// A span in half the usual room. No file is too long for 32 bits.
#[derive(Clone, Copy, Debug)]
pub struct LabelSpan {
    start: u32,
    end: u32,
}

impl From<Span> for LabelSpan {
    fn from(span: Span) -> Self {
        Self { start: span.start as u32, end: span.end as u32 }
    }
}

/// What a label belongs to. In DOT a label can quote these names.
#[derive(Clone, Copy)]
pub enum Labelled<'a> {
    Vertex(&'a Name),
    Edge([&'a Name; 2]),
}

/// One set of lists serves all trees, since a file may have very many small ones. Each entry starts
/// with the id of a place: that of a mention of the vertex, or that of the edge.
#[derive(Debug, Default)]
pub(super) struct Labels {
    of_vertices: Vec<(u32, LabelSpan)>,
    /// The indices of `of_vertices`, sorted by tree and by name once a label is asked for.
    by_name: OnceCell<Vec<u32>>,
    /// These two are in the order of their places.
    of_edges: Vec<(u32, LabelSpan)>,
    sides: Vec<(u32, Side)>,
}

impl Record {
    /// Labels the vertex of a mention of the current tree. Of several labels, the last counts.
    pub(in crate::notation) fn label_vertex(&mut self, mention: usize, label: LabelSpan) {
        let id = self.id_in_current(mention);
        self.labels.of_vertices.push((id, label));
    }

    /// Labels the edge that a mention of the current tree ends. Edges are labelled in order.
    pub(in crate::notation) fn label_edge(&mut self, second_end: usize, label: LabelSpan) {
        let id = self.id_in_current(second_end);
        push_in_order(&mut self.labels.of_edges, id, label);
    }

    /// Puts the edge that a mention of the current tree ends on a side. Edges come in order.
    pub(in crate::notation) fn set_side(&mut self, second_end: usize, side: Side) {
        let id = self.id_in_current(second_end);
        push_in_order(&mut self.labels.sides, id, side);
    }

    /// A label that only repeats the vertex's name is none.
    pub(in crate::notation) fn vertex_label(&self, text: &Text, mention: Place) -> Option<String> {
        let (labels, vertex) = (&self.labels.of_vertices, self.vertex_at(mention));
        let vertex_of =
            |index: u32| self.vertex_at(Place::from_id(labels[index as usize].0.into()));
        let by_name = self.labels.by_name.get_or_init(|| {
            let mut indices = Vec::from_iter(0..labels.len() as u32);
            indices.sort_by_cached_key(|&index| vertex_of(index));
            indices
        });
        let &last =
            by_name[..by_name.partition_point(|&index| vertex_of(index) <= vertex)].last()?;
        if vertex_of(last) != vertex {
            return None;
        }
        let (_, name) = vertex;
        let label = self.read_label(text, labels[last as usize].1, Labelled::Vertex(name))?;
        if label == name.text() { None } else { Some(label) }
    }

    pub(in crate::notation) fn edge_label(&self, text: &Text, edge: Place) -> Option<String> {
        let label = entry_at(&self.labels.of_edges, edge)?;
        let mentions = &self.tree_around(edge).facts.mentions;
        let ends = self.edge(edge).ends.map(|end| &mentions[end].name);
        self.read_label(text, label, Labelled::Edge(ends))
    }

    pub(in crate::notation) fn side(&self, edge: Place) -> Option<Side> {
        entry_at(&self.labels.sides, edge)
    }

    fn id_in_current(&self, mention: usize) -> u32 {
        self.mention_in_current(mention).place.id() as u32
    }

    /// The start of a mention's tree, and its name.
    fn vertex_at(&self, mention: Place) -> (Place, &Name) {
        (self.tree_around(mention).start, &self.mention(mention).name)
    }

    /// The label on one line, with no spaces around it. An empty one is none.
    fn read_label(&self, text: &Text, label: LabelSpan, owner: Labelled<'_>) -> Option<String> {
        let span = Span::new(label.start as usize, label.end as usize);
        let label = (self.unquote)(&text.slice(text.range_of(span)), owner);
        let lines = label.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let label = Vec::from_iter(lines).join(" ");
        if label.is_empty() { None } else { Some(label) }
    }
}

fn push_in_order<T>(entries: &mut Vec<(u32, T)>, id: u32, value: T) {
    debug_assert!(entries.last().is_none_or(|&(last, _)| last < id));
    entries.push((id, value));
}

fn entry_at<T: Copy>(entries: &[(u32, T)], place: Place) -> Option<T> {
    let index = entries.binary_search_by_key(&place.id(), |&(id, _)| id.into()).ok()?;
    Some(entries[index].1)
}
