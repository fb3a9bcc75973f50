//! The labels and the sides of a record's trees. A label is kept as its span alone.

use std::cell::OnceCell;
use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

use crate::notation::labels::Side;
use crate::notation::name::Name;
use crate::text::{Place, Span};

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

impl From<LabelSpan> for Span {
    fn from(span: LabelSpan) -> Self {
        Self::new(span.start as usize, span.end as usize)
    }
}

/// What a label belongs to. In DOT a label can quote these names.
#[derive(Clone, Copy)]
pub enum Labelled<'a> {
    Vertex(&'a Name),
    /// A vertex that DOT draws as a record, whose label has markup of its own.
    Record(&'a Name),
    Edge([&'a Name; 2]),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct VertexLabel {
    pub span: LabelSpan,
    pub is_record: bool,
}

/// One set of lists serves all trees, since a file may have very many small ones. Each entry starts
/// with the id of a place: that of a mention of the vertex, or that of the edge.
#[derive(Debug, Default)]
pub(super) struct LabelSpans {
    of_vertices: Vec<(u32, VertexLabel)>,
    /// The hash of each labelled vertex with its index in `of_vertices`, sorted. It is made once a
    /// label is asked for, and takes less memory than a map would.
    by_hash: OnceCell<Vec<(u32, u32)>>,
    hasher: DefaultHashBuilder,
    /// These two are in the order of their places.
    of_edges: Vec<(u32, LabelSpan)>,
    sides: Vec<(u32, Side)>,
}

impl LabelSpans {
    pub fn add_to_vertex(&mut self, mention: Place, label: VertexLabel) {
        self.of_vertices.push((mention.id() as u32, label));
    }

    pub fn add_to_edge(&mut self, edge: Place, label: LabelSpan) {
        push_in_order(&mut self.of_edges, edge, label);
    }

    pub fn add_side(&mut self, edge: Place, side: Side) {
        push_in_order(&mut self.sides, edge, side);
    }

    /// The last label of a mention's vertex. `vertex_at` tells which vertex any mention is of.
    pub fn of_vertex<V: Eq + Hash>(
        &self,
        mention: Place,
        vertex_at: impl Fn(Place) -> V,
    ) -> Option<VertexLabel> {
        let (labels, vertex) = (&self.of_vertices, vertex_at(mention));
        let vertex_of = |index: u32| vertex_at(Place::from_id(labels[index as usize].0.into()));
        let hash = |vertex: &V| self.hasher.hash_one(vertex) as u32;
        let by_hash = self.by_hash.get_or_init(|| {
            let mut entries =
                Vec::from_iter((0..labels.len() as u32).map(|it| (hash(&vertex_of(it)), it)));
            entries.sort_unstable();
            entries
        });
        let wanted = hash(&vertex);
        let up_to = &by_hash[..by_hash.partition_point(|&(other, _)| other <= wanted)];
        let mut candidates = up_to.iter().rev().take_while(|&&(other, _)| other == wanted);
        let &(_, index) = candidates.find(|&&(_, index)| vertex_of(index) == vertex)?;
        Some(labels[index as usize].1)
    }

    pub fn of_edge(&self, edge: Place) -> Option<LabelSpan> {
        entry_at(&self.of_edges, edge)
    }

    pub fn side(&self, edge: Place) -> Option<Side> {
        entry_at(&self.sides, edge)
    }
}

fn push_in_order<T>(entries: &mut Vec<(u32, T)>, place: Place, value: T) {
    let id = place.id() as u32;
    debug_assert!(entries.last().is_none_or(|&(last, _)| last < id));
    entries.push((id, value));
}

fn entry_at<T: Copy>(entries: &[(u32, T)], place: Place) -> Option<T> {
    let index = entries.binary_search_by_key(&place.id(), |&(id, _)| id.into()).ok()?;
    Some(entries[index].1)
}
