//! How a record keeps what its vertices and edges have. A label is kept as its span alone.

use std::cell::OnceCell;
use std::hash::{BuildHasher, Hash};

use hashbrown::{DefaultHashBuilder, HashTable};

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

/// One list serves all trees, since a file may have very many small ones.
#[derive(Debug, Default)]
pub(super) struct VertexLabels {
    /// Each entry starts with the id of the place of a mention of its vertex.
    entries: Vec<(u32, VertexLabel)>,
    /// The index of each labelled vertex's last entry. This is made once a label is asked for, and
    /// takes less memory than a map of names would.
    last_entries: OnceCell<HashTable<u32>>,
    hasher: DefaultHashBuilder,
}

impl VertexLabels {
    pub fn add(&mut self, mention: Place, label: VertexLabel) {
        self.entries.push((mention.id() as u32, label));
    }

    /// The last label of a mention's vertex. `vertex_at` tells which vertex any mention is of.
    pub fn get<V: Eq + Hash>(
        &self,
        mention: Place,
        vertex_at: impl Fn(Place) -> V,
    ) -> Option<VertexLabel> {
        let vertex_of = |&at: &u32| vertex_at(Place::from_id(self.entries[at as usize].0.into()));
        let hash = |vertex: &V| self.hasher.hash_one(vertex);
        let last_entries = self.last_entries.get_or_init(|| {
            let mut table = HashTable::with_capacity(self.entries.len());
            for index in 0..self.entries.len() as u32 {
                let vertex = vertex_of(&index);
                let is_same = |other: &u32| vertex_of(other) == vertex;
                table.entry(hash(&vertex), is_same, |other| hash(&vertex_of(other))).insert(index);
            }
            table
        });
        let vertex = vertex_at(mention);
        let &index = last_entries.find(hash(&vertex), |index| vertex_of(index) == vertex)?;
        Some(self.entries[index as usize].1)
    }
}

/// What some of a record's edges have, after the ids of their places and in that order.
#[derive(Debug)]
pub(super) struct ByEdge<T>(Vec<(u32, T)>);

impl<T: Copy> ByEdge<T> {
    pub const EMPTY: Self = Self(Vec::new());

    pub fn add(&mut self, edge: Place, value: T) {
        let id = edge.id() as u32;
        debug_assert!(self.0.last().is_none_or(|&(last, _)| last < id));
        self.0.push((id, value));
    }

    pub fn get(&self, edge: Place) -> Option<T> {
        let index = self.0.binary_search_by_key(&edge.id(), |&(id, _)| id.into()).ok()?;
        Some(self.0[index].1)
    }
}
