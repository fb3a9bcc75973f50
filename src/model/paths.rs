//! Queries about paths, and about a tree that is hung from a root. The forest needs no root of its
//! own for these, so each takes logarithmic time under any root.

use super::graph::Graph;
use crate::forest::{Edge, Subtree, Vertex};

/// The vertices that are given to one method must be connected, unless it says otherwise.
#[derive(Clone, Copy)]
pub struct Paths<'a> {
    graph: &'a Graph,
}

impl<'a> Paths<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self { graph }
    }

    pub fn are_connected(self, ends: [Vertex; 2]) -> bool {
        self.graph.forest.borrow_mut().connected(ends)
    }

    /// Gives `None` if the vertex is not in the root's piece.
    pub fn subtree(self, root: Vertex, vertex: Vertex) -> Option<Subtree> {
        self.graph.forest.borrow_mut().subtree(root, vertex)
    }

    /// How many edges the path between two vertices has.
    pub fn distance(self, ends: [Vertex; 2]) -> usize {
        self.graph.forest.borrow_mut().path_length(ends) - 1
    }

    /// The first `limit` edges of a path, each with the end that comes first as its first.
    pub fn edges(self, ends: [Vertex; 2], limit: usize) -> Vec<Edge> {
        self.graph.forest.borrow_mut().path(ends, limit)
    }

    /// The first edge of a path, unless its ends are one vertex.
    pub fn first_edge(self, ends: [Vertex; 2]) -> Option<Edge> {
        self.edges(ends, 1).pop()
    }

    /// The vertex that is reached after some steps along a path, which must be that long.
    pub fn vertex_along(self, ends: [Vertex; 2], steps: usize) -> Vertex {
        self.graph.forest.borrow_mut().vertex_along(ends, steps as u32)
    }

    /// The lowest common ancestor of two vertices.
    pub fn ancestor(self, root: Vertex, [a, b]: [Vertex; 2]) -> Vertex {
        let twice_depth =
            self.distance([root, a]) + self.distance([root, b]) - self.distance([a, b]);
        self.vertex_along([root, a], twice_depth / 2)
    }

    /// Whether a vertex of any piece lies on a path.
    pub fn is_on(self, [a, b]: [Vertex; 2], vertex: Vertex) -> bool {
        self.are_connected([a, vertex]) && self.ancestor(vertex, [a, b]) == vertex
    }
}
