//! The forest's operations, with their preconditions and their costs.

use super::access::{access, expose_path, hang, hang_all_branches, make_root};
use super::arena::{Arena, LEFT, NONE, Node, RIGHT};
use super::build::build;
use super::parts::{Branch, Edge, Piece, Subtree, Vertex};
use super::path;
use super::search::{self, Cluster};
use super::splay::splay_end;
use crate::game::{Player, Region, Verdict};
use crate::work::{self, Step};

/// A forest that answers questions about the game while edges come and go.
///
/// Each vertex has a *rank* that its user chooses. All ties are broken by rank, so no answer
/// depends on the operations that led to the forest, as long as the ranks are distinct.
///
/// An operation takes amortized logarithmic time unless it says otherwise. Questions take
/// `&mut self` because they splay. A broken precondition panics.
#[derive(Clone, Debug, Default)]
pub struct Forest {
    arena: Arena,
    leaf_count: usize,
}

impl Forest {
    /// The forest with one vertex for each rank, and its pieces. Takes linear time. Gives the
    /// edges back if they hold a cycle, a repeated edge or a self-loop.
    pub fn build(ranks: &[u64], edges: Vec<Edge>) -> Result<(Self, Vec<Piece>), Vec<Edge>> {
        let built = build(ranks, edges)?;
        work::count(Step::BuildForest);
        Ok((Self { arena: built.arena, leaf_count: built.leaf_count }, built.pieces))
    }

    /// How many vertices there are. Takes constant time.
    pub fn len(&self) -> usize {
        self.arena.nodes.len()
    }

    /// Takes constant time.
    pub fn rank(&self, vertex: Vertex) -> u64 {
        self.arena.node(vertex).rank
    }

    /// Takes constant time.
    pub fn degree(&self, vertex: Vertex) -> u32 {
        self.arena.node(vertex).degree
    }

    /// How many vertices have degree 1. Takes constant time.
    pub fn leaf_count(&self) -> usize {
        self.leaf_count
    }

    /// Adds a vertex with no edges. Takes amortized constant time.
    pub fn push(&mut self, rank: u64) -> Vertex {
        let vertex = self.len() as Vertex;
        self.arena.nodes.push(Node::alone(rank));
        vertex
    }

    pub fn set_rank(&mut self, vertex: Vertex, rank: u64) {
        if self.rank(vertex) != rank {
            access(&mut self.arena, vertex);
            self.arena.node_mut(vertex).rank = rank;
            self.arena.recompute(vertex);
        }
    }

    /// Adds an edge. Its ends must lie in different pieces.
    pub fn link(&mut self, Edge { ends: [a, b], key }: Edge) {
        work::count(Step::Link);
        make_root(&mut self.arena, a);
        access(&mut self.arena, b);
        assert!(a != b && self.arena.node(a).parent == NONE, "{a} and {b} are already connected");
        self.arena.node_mut(a).key = key;
        self.arena.adopt(b, RIGHT, a);
        self.set_degree(a, self.degree(a) + 1);
        self.set_degree(b, self.degree(b) + 1);
    }

    /// Removes the edge between two vertices, which must be neighbours.
    pub fn cut(&mut self, [a, b]: [Vertex; 2]) {
        work::count(Step::Cut);
        self.expose_edge(a, b);
        self.arena.node_mut(b).children[LEFT] = NONE;
        self.arena.node_mut(a).parent = NONE;
        self.set_degree(a, self.degree(a) - 1);
        self.set_degree(b, self.degree(b) - 1);
    }

    /// Gives an edge a new key. Its ends must be neighbours.
    pub fn rekey(&mut self, Edge { ends: [a, b], key }: Edge) {
        self.expose_edge(a, b);
        self.arena.node_mut(a).key = key;
        self.arena.recompute(b);
    }

    pub fn piece(&mut self, vertex: Vertex) -> Piece {
        access(&mut self.arena, vertex);
        self.arena.node(vertex).total.piece()
    }

    pub fn connected(&mut self, [a, b]: [Vertex; 2]) -> bool {
        access(&mut self.arena, a);
        access(&mut self.arena, b);
        // The second access takes the top place from `a` only if both are in one piece.
        a == b || self.arena.node(a).parent != NONE
    }

    /// The game for `target` on its own piece.
    pub fn verdict(&mut self, target: Vertex, mover: Player) -> Verdict {
        let arena = &mut self.arena;
        access(arena, target);
        let above = arena.size_of(arena.node(target).children[LEFT]);
        let largest_below = arena.heaviest_hanging(target);
        Verdict::new(arena.size_of(target), above.max(largest_below), mover)
    }

    /// The `limit` largest branches at a vertex, largest first, in logarithmic time each.
    pub fn branches(&mut self, vertex: Vertex, limit: usize) -> Vec<Branch> {
        let arena = &mut self.arena;
        hang_all_branches(arena, vertex);
        // A rake tree knows only its heaviest path, so the paths come out one by one and go back.
        let mut paths = Vec::new();
        while paths.len() < limit
            && let Some(path) = search::unhang_heaviest(arena, vertex)
        {
            paths.push(path);
        }
        let mut branches = Vec::with_capacity(paths.len());
        for path in paths {
            hang(arena, vertex, path);
            let via = splay_end(arena, path, LEFT);
            branches.push(Branch { via, size: arena.size_of(via), key: arena.node(via).key });
        }
        branches
    }

    /// The size of the branch at a vertex that starts with `via`, which must be its neighbour.
    pub fn branch_size(&mut self, vertex: Vertex, via: Vertex) -> u32 {
        self.expose_edge(via, vertex);
        self.arena.size_of(via)
    }

    /// Up to `limit` legal moves in the game for `target`, best first, in logarithmic time each.
    pub fn moves(&mut self, target: Vertex, mover: Player, limit: usize) -> Vec<Vertex> {
        let priorities = self.verdict(target, mover).priorities();
        let arena = &mut self.arena;
        hang_all_branches(arena, target);
        let Some(largest) = search::unhang_heaviest(arena, target) else { return Vec::new() };
        let mut moves = Vec::new();
        for region in priorities {
            let cluster = match region {
                Region::Target => Cluster::Vertex(target),
                Region::LargestBranch => Cluster::Path(largest),
                Region::OtherBranches => Cluster::Rake(arena.node(target).rake),
            };
            search::collect_leaves(arena, cluster, limit, &mut moves);
        }
        hang(arena, target, largest);
        // The amortized bound holds only if every descent is followed by a splay.
        for &leaf in &moves {
            access(arena, leaf);
        }
        moves
    }

    /// The one or two centroids of a vertex's piece, in order of rank.
    pub fn centroids(&mut self, vertex: Vertex) -> Vec<Vertex> {
        let size = self.piece(vertex).size;
        let centroid = search::centroid(&mut self.arena, vertex);
        let mut centroids = vec![centroid];
        if let Some(largest) = self.branches(centroid, 1).first()
            && 2 * largest.size == size
        {
            centroids.push(largest.via);
        }
        centroids.sort_by_key(|&centroid| self.rank(centroid));
        centroids
    }

    /// How many vertices a path has, its ends included. The ends must be connected.
    pub fn path_length(&mut self, [from, to]: [Vertex; 2]) -> usize {
        expose_path(&mut self.arena, from, to);
        self.arena.node(to).length as usize
    }

    /// The first `limit` edges of a path, in constant time each after the first. The ends must be
    /// connected.
    pub fn path(&mut self, [from, to]: [Vertex; 2], limit: usize) -> Vec<Edge> {
        expose_path(&mut self.arena, to, from);
        path::edges_from_end(&mut self.arena, from, limit)
    }

    /// The vertex that is reached after some steps along a path, which must be that long.
    pub fn vertex_along(&mut self, [from, to]: [Vertex; 2], steps: u32) -> Vertex {
        expose_path(&mut self.arena, to, from);
        path::vertex_from_end(&mut self.arena, from, steps)
    }

    /// Gives `None` if the vertex is not in the root's piece.
    pub fn subtree(&mut self, root: Vertex, vertex: Vertex) -> Option<Subtree> {
        let arena = &mut self.arena;
        make_root(arena, root);
        access(arena, vertex);
        if root != vertex && arena.node(root).parent == NONE {
            return None;
        }
        let above = arena.size_of(arena.node(vertex).children[LEFT]);
        Some(Subtree { depth: arena.node(vertex).length - 1, size: arena.size_of(vertex) - above })
    }

    /// The edge of a path with the greatest key, with its ends in either order. The path's ends
    /// must be different and connected.
    pub fn last_edge_between(&mut self, [from, to]: [Vertex; 2]) -> Edge {
        assert_ne!(from, to, "the path has no edge");
        expose_path(&mut self.arena, from, to);
        search::edge_with_greatest_key(&mut self.arena, to)
    }

    /// The key of the edge between two vertices, if there is one.
    pub fn key_between(&mut self, [a, b]: [Vertex; 2]) -> Option<u64> {
        if self.connected([a, b]) && self.path_length([a, b]) == 2 {
            Some(self.arena.node(b).max_key)
        } else {
            None
        }
    }

    /// Leaves `b` at the root of a path of two, with `a` as its left child.
    fn expose_edge(&mut self, a: Vertex, b: Vertex) {
        expose_path(&mut self.arena, a, b);
        assert_eq!(self.arena.node(b).length, 2, "{a} and {b} are not neighbours");
    }

    /// The caller recomputes the vertex's splay ancestors, if it has any.
    fn set_degree(&mut self, vertex: Vertex, degree: u32) {
        if self.degree(vertex) == 1 {
            self.leaf_count -= 1;
        }
        if degree == 1 {
            self.leaf_count += 1;
        }
        self.arena.node_mut(vertex).degree = degree;
        self.arena.recompute(vertex);
    }
}
