//! A tree hung from its root.

use std::cell::Cell;

use super::weight::{Weight, may_group_thousands};
use crate::diagnostics::CheckedTree;
use crate::features::labels;
use crate::forest::{Branch, Edge, Subtree, Vertex};
use crate::notation::{Name, Source};
use crate::text::Place;

/// In a broken tree, each piece that lacks the root hangs from the vertex that is written first.
pub struct Rooted<'a> {
    pub source: &'a Source,
    pub tree: &'a CheckedTree,
    pub root: Vertex,
    pub is_pinned: bool,
    /// The last other piece that was asked about, and its root. Finding that means parsing a line.
    other_root: Cell<Option<(Place, Vertex)>>,
}

impl<'a> Rooted<'a> {
    /// The user's choice comes first, then the notation's own root, and then the first vertex in
    /// the listing. Gives `None` if the tree has no vertex.
    pub fn new(source: &'a Source, tree: &'a CheckedTree, pinned: Option<&Name>) -> Option<Self> {
        let pinned = pinned.and_then(|name| tree.vertex(name));
        let root =
            pinned.or_else(|| tree.own_root(source)).or_else(|| tree.first_listed(source))?;
        Some(Self { source, tree, root, is_pinned: pinned.is_some(), other_root: Cell::default() })
    }

    /// The root of a vertex's piece.
    pub fn root_of(&self, vertex: Vertex) -> Vertex {
        if self.tree.paths().are_connected([self.root, vertex]) {
            self.root
        } else {
            self.root_of_other_piece(vertex)
        }
    }

    fn root_of_other_piece(&self, vertex: Vertex) -> Vertex {
        let piece = self.tree.piece_of(vertex);
        if let Some((known, root)) = self.other_root.get()
            && known == piece
        {
            return root;
        }
        let root = self.tree.vertex_at(piece, self.source).unwrap_or(vertex);
        self.other_root.set(Some((piece, root)));
        root
    }

    pub fn subtree(&self, vertex: Vertex) -> Subtree {
        let paths = self.tree.paths();
        let subtree = paths.subtree(self.root, vertex);
        subtree
            .or_else(|| paths.subtree(self.root_of_other_piece(vertex), vertex))
            .expect("a piece holds its own root")
    }

    /// The deeper end of an edge, or else the second.
    pub fn lower_end(&self, ends: [Vertex; 2]) -> (Vertex, Subtree) {
        let [first, second] = ends.map(|end| (end, self.subtree(end)));
        if first.1.depth > second.1.depth { first } else { second }
    }

    /// The edge from a vertex to its parent.
    pub fn edge_up(&self, vertex: Vertex) -> Option<Edge> {
        self.tree.paths().first_edge([vertex, self.root_of(vertex)])
    }

    /// How many children a vertex has, and the `limit` largest of them in the order of the file.
    pub fn children(&self, vertex: Vertex, limit: usize) -> (usize, Vec<Branch>) {
        let (state, parent) = (self.tree.state(), self.edge_up(vertex).map(|edge| edge.ends[1]));
        let mut children = state.branches_below(vertex, parent, limit);
        children.sort_by_key(|branch| branch.key);
        (state.degree(vertex) - usize::from(parent.is_some()), children)
    }

    /// The lowest common ancestor of two connected vertices.
    pub fn ancestor(&self, ends: [Vertex; 2]) -> Vertex {
        self.tree.paths().ancestor(self.root_of(ends[0]), ends)
    }

    /// The vertex's own label, or the text for which its name was made up.
    pub fn label(&self, vertex: Vertex) -> Option<String> {
        let (source, state) = (self.source, self.tree.state());
        let own = labels::of_vertex(source, state, vertex);
        own.or_else(|| Some(labels::repeated_name(source, state, vertex)?.to_string()))
    }

    fn weight(&self, edge: Place) -> Option<Weight> {
        let label = self.source.edge_label(edge)?;
        // In a line, `10 200` is two columns. In a cell or a string, it may be one number.
        match self.source.record() {
            None => Weight::of_label(label.split(' ').next()?),
            Some(record) if record.has_decimal_commas && may_group_thousands(&label) => None,
            Some(_) => Weight::of_label(&label),
        }
    }

    /// The sum of the weights between two connected vertices, if every edge has one. This reads
    /// each edge's label, unless the first shows that there is no need.
    pub fn path_weight(&self, ends: [Vertex; 2]) -> Option<Weight> {
        let weight_at = |key| self.weight(Place(key));
        if let Some(first) = self.tree.paths().first_edge(ends) {
            weight_at(first.key)?;
        }
        let edges = self.tree.paths().edges(ends, usize::MAX);
        let mut keys = Vec::from_iter(edges.into_iter().map(|edge| edge.key));
        // The text is much quicker to read in its own order.
        keys.sort_unstable();
        let mut sum = Weight::default();
        for key in keys {
            sum += weight_at(key)?;
        }
        Some(sum)
    }
}
