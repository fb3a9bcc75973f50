//! Where each vertex of a tree is mentioned, and which edge each mention ends.

use std::ops::Range;

use super::sorted_list::SortedList;
use crate::forest::{Edge, Vertex};
use crate::notation::Facts;
use crate::text::Place;

/// The `edge_start` of a mention that ends no edge. An `Option` would make every mention half as
/// large again.
const NO_EDGE: Vertex = Vertex::MAX;

/// A mention whose name has been replaced by its vertex. Mentions sort by vertex, then by place.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ResolvedMention {
    pub vertex: Vertex,
    pub place: Place,
    /// If this mention is the second end of an edge, the vertex at its first end, and else
    /// [`NO_EDGE`].
    edge_start: Vertex,
}

impl ResolvedMention {
    pub fn alone(vertex: Vertex, place: Place) -> Self {
        Self { vertex, place, edge_start: NO_EDGE }
    }

    /// The edge that this mention ends, as it is written. Its key is the mention's place.
    pub fn edge(&self) -> Option<Edge> {
        if self.edge_start == NO_EDGE {
            return None;
        }
        Some(Edge { ends: [self.edge_start, self.vertex], key: self.place.0 })
    }
}

/// Appends the mentions of some facts, given the vertex of each.
pub fn resolve(facts: &Facts, vertices: &[Vertex], mentions: &mut Vec<ResolvedMention>) {
    let first = mentions.len();
    for (mention, &vertex) in facts.mentions.iter().zip(vertices) {
        mentions.push(ResolvedMention::alone(vertex, mention.place));
    }
    for edge in &facts.edges {
        let [start, end] = edge.ends;
        mentions[first + end].edge_start = vertices[start];
    }
}

/// Whether two runs of mentions write the same vertices and edges, in the same order.
pub fn write_the_same(old: &[ResolvedMention], new: &[ResolvedMention]) -> bool {
    let unplaced = |mention: &ResolvedMention| (mention.vertex, mention.edge_start);
    old.iter().map(unplaced).eq(new.iter().map(unplaced))
}

pub fn edges_of(mentions: &[ResolvedMention]) -> Vec<Edge> {
    mentions.iter().filter_map(ResolvedMention::edge).collect()
}

#[derive(Default)]
pub struct Mentions(SortedList<ResolvedMention>);

impl Mentions {
    /// Takes the mentions in order of place. A counting sort by vertex makes this linear.
    pub fn new(mentions: Vec<ResolvedMention>, vertex_count: usize) -> Self {
        let mut next_slots = vec![0_u32; vertex_count + 1];
        for mention in &mentions {
            next_slots[mention.vertex as usize + 1] += 1;
        }
        for vertex in 1..next_slots.len() {
            next_slots[vertex] += next_slots[vertex - 1];
        }
        let mut sorted = vec![ResolvedMention::default(); mentions.len()];
        for mention in mentions {
            let slot = &mut next_slots[mention.vertex as usize];
            sorted[*slot as usize] = mention;
            *slot += 1;
        }
        Self(SortedList::new(&sorted))
    }

    pub fn replace(&mut self, old: &[ResolvedMention], new: &[ResolvedMention]) {
        for mention in old {
            let removed = self.0.remove(|other| other < mention);
            assert!(removed == *mention, "an old mention is one of the tree's");
        }
        for mention in new {
            self.0.insert(*mention, |other| other < mention);
        }
    }

    pub fn of(
        &self,
        vertex: Vertex,
        within: Range<Place>,
    ) -> impl DoubleEndedIterator<Item = Place> {
        let is_before = |place| move |it: &ResolvedMention| (it.vertex, it.place) < (vertex, place);
        self.0.between(is_before(within.start), is_before(within.end)).map(|it| it.place)
    }

    pub fn all(&self) -> impl Iterator<Item = (Place, Vertex)> {
        self.0.iter().map(|mention| (mention.place, mention.vertex))
    }

    /// Whether the text has this edge, with its ends in this order.
    pub fn has(&self, Edge { ends: [a, b], key }: Edge) -> bool {
        let mention = ResolvedMention { vertex: b, place: Place(key), edge_start: a };
        self.0.starting_at(&|other| *other < mention).next() == Some(mention)
    }

    /// The edge with its ends in the order in which the text has them.
    pub fn as_written(&self, edge: Edge) -> Edge {
        let [a, b] = edge.ends;
        if self.has(edge) { edge } else { Edge { ends: [b, a], ..edge } }
    }

    /// All edges as they are written, in file order, and left-out ones too.
    pub fn edges(&self) -> Vec<Edge> {
        let mut edges: Vec<Edge> = self.0.iter().filter_map(|it| it.edge()).collect();
        edges.sort_unstable_by_key(|edge| edge.key);
        edges
    }
}
