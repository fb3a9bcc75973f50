//! Queries about a position of the game: who wins, the branches at a vertex, and the best moves.

use crate::forest::{Branch, Vertex};
use crate::game::{Player, Verdict};
use crate::model::graph::Graph;
use crate::model::paths::Paths;
use crate::notation::Name;
use crate::text::Place;

/// The vertices that still stand, and who is to move. It borrows the tree or the board that it
/// comes from, so no move can be made while it is in use.
#[derive(Clone, Copy)]
pub struct GameState<'a> {
    graph: &'a Graph,
    mover: Player,
}

impl<'a> GameState<'a> {
    pub(in crate::model) fn new(graph: &'a Graph, mover: Player) -> Self {
        Self { graph, mover }
    }

    pub fn name(self, vertex: Vertex) -> &'a Name {
        self.graph.names.name(vertex)
    }

    pub fn first_mention(self, vertex: Vertex) -> Place {
        Place(self.graph.forest.borrow().rank(vertex))
    }

    /// The number that the first vertex has if the vertices are numbered, which is 0 or 1.
    pub fn first_number(self) -> u64 {
        self.graph.names.base()
    }

    pub fn paths(self) -> Paths<'a> {
        Paths::new(self.graph)
    }

    pub fn verdict(self, target: Vertex) -> Verdict {
        self.graph.forest.borrow_mut().verdict(target, self.mover)
    }

    pub fn degree(self, vertex: Vertex) -> usize {
        self.graph.forest.borrow().degree(vertex) as usize
    }

    pub fn leaf_count(self) -> usize {
        self.graph.forest.borrow().leaf_count()
    }

    /// The largest branches at a vertex, largest first.
    pub fn branches(self, vertex: Vertex, limit: usize) -> Vec<Branch> {
        self.graph.forest.borrow_mut().branches(vertex, limit)
    }

    /// As [`Self::branches`], without the one that leads back to the vertex's parent.
    pub fn branches_below(
        self,
        vertex: Vertex,
        parent: Option<Vertex>,
        limit: usize,
    ) -> Vec<Branch> {
        let mut branches = self.branches(vertex, limit + 1);
        branches.retain(|branch| Some(branch.via) != parent);
        branches.truncate(limit);
        branches
    }

    /// The size of the branch at a vertex that starts with its neighbour `via`.
    pub fn branch_size(self, vertex: Vertex, via: Vertex) -> usize {
        self.graph.forest.borrow_mut().branch_size(vertex, via) as usize
    }

    /// Up to `limit` legal moves in the game for a target, best first.
    pub fn moves(self, target: Vertex, limit: usize) -> Vec<Vertex> {
        self.graph.forest.borrow_mut().moves(target, self.mover, limit)
    }

    /// The best move in the game for a target, or `None` if the target stands alone.
    pub fn best_move(self, target: Vertex) -> Option<Vertex> {
        self.moves(target, 1).pop()
    }

    /// The centroids of a vertex's piece, in listing order.
    pub fn centroids(self, vertex: Vertex) -> Vec<Vertex> {
        let mut centroids = self.graph.forest.borrow_mut().centroids(vertex);
        if self.graph.names.word_count() == 0 {
            centroids.sort_by_key(|&centroid| self.name(centroid));
        }
        centroids
    }

    /// The vertices of a vertex's piece at which Alice wins.
    pub fn alices_vertices(self, vertex: Vertex) -> Vec<Vertex> {
        let mut centroids = self.centroids(vertex);
        centroids.retain(|&centroid| self.verdict(centroid).winner() == Player::Alice);
        centroids
    }
}
