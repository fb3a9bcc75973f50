//! The dynamic forest and the one-pass solver. They know vertex ids, and no text.
//!
//! The forest is a link-cut tree. Each piece is split into paths, each path is a splay tree of
//! [`Node`]s, and the paths that hang off one vertex form a second splay tree of [`Rake`]s, so
//! that a hub's largest branch is an aggregate too. Unless it says otherwise, an operation takes
//! amortized logarithmic time; queries take `&mut self` because they splay.
//!
//! Every edge has a distinct *key* and every vertex a distinct *rank*. Ties are broken by rank,
//! so no answer depends on the operations that led to the forest.

mod build;
mod node;
mod peel;
mod query;
mod splay;
#[cfg(test)]
mod tests;

use crate::work::{self, Step};
use node::{NONE, Node, Rake};
pub use peel::Peeling;

pub type Vertex = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [Vertex; 2],
    pub key: u64,
}

/// A connected component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub size: u32,
    pub least_rank: u64,
}

/// One of the components that removing a vertex leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The neighbour through which the branch hangs.
    pub via: Vertex,
    pub size: u32,
    /// The key of the edge to `via`.
    pub key: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Forest {
    nodes: Vec<Node>,
    rakes: Vec<Rake>,
    spare_rakes: Vec<u32>,
    leaf_count: usize,
}

impl Forest {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a vertex with no edges.
    pub fn push(&mut self, rank: u64) -> Vertex {
        self.nodes.push(Node::alone(rank));
        self.nodes.len() as Vertex - 1
    }

    /// Constant time.
    pub fn rank(&self, vertex: Vertex) -> u64 {
        self.node(vertex).rank
    }

    /// Constant time.
    pub fn degree(&self, vertex: Vertex) -> u32 {
        self.node(vertex).degree
    }

    /// How many vertices have degree 1. Constant time.
    pub fn leaf_count(&self) -> usize {
        self.leaf_count
    }

    pub fn set_rank(&mut self, vertex: Vertex, rank: u64) {
        if self.rank(vertex) != rank {
            self.access(vertex);
            self.node_mut(vertex).rank = rank;
            self.pull(vertex);
        }
    }

    /// Adds an edge. Its ends must lie in different pieces.
    pub fn link(&mut self, Edge { ends: [a, b], key }: Edge) {
        work::count(Step::Link);
        self.make_root(a);
        self.access(b);
        self.node_mut(a).key = key;
        self.adopt(b, 1, a);
        self.change_degrees(a, b, 1);
    }

    /// Removes the edge between two vertices, which must be neighbours.
    pub fn cut(&mut self, [a, b]: [Vertex; 2]) {
        work::count(Step::Cut);
        self.expose_edge(a, b);
        self.node_mut(b).children[0] = NONE;
        self.node_mut(a).parent = NONE;
        self.change_degrees(a, b, -1);
    }

    /// Gives an edge of the forest a new key.
    pub fn rekey(&mut self, Edge { ends: [a, b], key }: Edge) {
        self.expose_edge(a, b);
        self.node_mut(a).key = key;
        self.pull(b);
    }

    /// Leaves `b` at the root of a path of two, with `a` as its left child.
    fn expose_edge(&mut self, a: Vertex, b: Vertex) {
        self.make_root(a);
        self.access(b);
        debug_assert!(self.node(b).children[0] == a && self.node(b).length == 2);
    }

    fn change_degrees(&mut self, lower: Vertex, upper: Vertex, change: i32) {
        for vertex in [lower, upper] {
            let before = self.degree(vertex);
            let after = before.wrapping_add_signed(change);
            self.leaf_count = self.leaf_count + usize::from(after == 1) - usize::from(before == 1);
            self.node_mut(vertex).degree = after;
            self.pull(vertex);
        }
    }
}
