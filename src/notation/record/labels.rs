//! The labels, the roots and the sides of a record's trees. A label is kept as its span alone.

use std::cell::OnceCell;

use super::facts::Record;
use crate::notation::labels::Side;
use crate::notation::name::Name;
use crate::text::{Place, Span, Text};

/// No file is too long for these 32 bits.
#[derive(Clone, Copy, Debug)]
struct Label {
    /// A mention of the vertex, or the second end of the edge.
    mention: u32,
    start: u32,
    end: u32,
}

#[derive(Debug, Default)]
pub struct TreeLabels {
    of_vertices: Vec<Label>,
    /// The indices of `of_vertices`, sorted by the vertices' names once a label is asked for.
    by_name: OnceCell<Vec<u32>>,
    /// These two are in the order of their mentions.
    of_edges: Vec<Label>,
    sides: Vec<(u32, Side)>,
    root: Option<usize>,
}

impl Label {
    fn new(mention: usize, span: Span) -> Self {
        Self { mention: mention as u32, start: span.start as u32, end: span.end as u32 }
    }
}

impl Record {
    /// Labels the vertex of a mention of the current tree. Of several labels, the last counts.
    pub(in crate::notation) fn label_vertex(&mut self, mention: usize, label: Span) {
        self.current_labels().of_vertices.push(Label::new(mention, label));
    }

    /// Labels the edge that a mention of the current tree ends. Edges are labelled in order.
    pub(in crate::notation) fn label_edge(&mut self, second_end: usize, label: Span) {
        self.current_labels().of_edges.push(Label::new(second_end, label));
    }

    /// Puts the edge that a mention of the current tree ends on a side. Edges come in order.
    pub(in crate::notation) fn set_side(&mut self, second_end: usize, side: Side) {
        self.current_labels().sides.push((second_end as u32, side));
    }

    /// Makes the vertex of a mention the current tree's root.
    pub(in crate::notation) fn set_root(&mut self, mention: usize) {
        self.current_labels().root = Some(mention);
    }

    pub(in crate::notation) fn vertex_label(&self, text: &Text, mention: Place) -> Option<String> {
        let (tree, name) = (self.tree_around(mention), &self.mention(mention).name);
        let labels = &tree.labels.of_vertices;
        let name_of =
            |index: u32| &tree.facts.mentions[labels[index as usize].mention as usize].name;
        let by_name = tree.labels.by_name.get_or_init(|| {
            let mut indices = Vec::from_iter(0..labels.len() as u32);
            indices.sort_by_key(|&index| name_of(index));
            indices
        });
        let &last = by_name[..by_name.partition_point(|&index| name_of(index) <= name)].last()?;
        if name_of(last) == name { self.read_label(text, labels[last as usize]) } else { None }
    }

    pub(in crate::notation) fn edge_label(&self, text: &Text, edge: Place) -> Option<String> {
        let (labels, end) = (&self.tree_around(edge).labels.of_edges, self.mention_index(edge));
        let index = labels.binary_search_by_key(&(end as u32), |label| label.mention).ok()?;
        self.read_label(text, labels[index])
    }

    pub(in crate::notation) fn side(&self, edge: Place) -> Option<Side> {
        let (sides, end) = (&self.tree_around(edge).labels.sides, self.mention_index(edge));
        Some(sides[sides.binary_search_by_key(&(end as u32), |&(mention, _)| mention).ok()?].1)
    }

    pub(in crate::notation) fn root(&self, place: Place) -> Option<&Name> {
        let tree = self.tree_around(place);
        Some(&tree.facts.mentions[tree.labels.root?].name)
    }

    fn read_label(&self, text: &Text, Label { start, end, .. }: Label) -> Option<String> {
        let written = text.slice(text.range_of(Span::new(start as usize, end as usize)));
        let label = (self.unquote)(&written);
        if label.is_empty() { None } else { Some(label) }
    }
}
