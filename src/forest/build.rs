//! Builds a forest in linear time, with balanced splay trees, so that the first query is quick too.
//!
//! Each piece is cut into long paths, on which every vertex is followed by its tallest child. The
//! vertices are first listed so that each path is one run, after all that hangs off it. Then one
//! pass builds them, and knows which nodes it will need next, as a walk through the tree would not.

use std::ops::Range;

use super::arena::{Arena, LEFT, NONE, Node, RIGHT};
use super::parts::{Edge, Piece, Vertex};
use super::peel::{Peeling, Postorder};

/// The arenas reserve one part in this many as spare capacity, so that the first new vertex
/// reallocates neither.
const SPARE_SHARE: usize = 16;
/// This many nodes are read at once before they are built, so that their cache misses overlap.
const BATCH: usize = 64;

pub struct Built {
    pub arena: Arena,
    pub pieces: Vec<Piece>,
    pub leaf_count: usize,
}

/// A vertex at its position in the postorder.
#[derive(Clone, Copy, Default)]
struct Entry {
    vertex: Vertex,
    children: u32,
    /// The key of the edge to the parent.
    key: u64,
}

/// Gives the edges back if they hold a cycle, a repeated edge or a self-loop. Otherwise they are
/// freed before the nodes take their memory.
pub fn build(ranks: &[u64], edges: Vec<Edge>) -> Result<Built, Vec<Edge>> {
    let Some(peeling) = Peeling::new(ranks.len(), edges.iter().map(|edge| edge.ends)) else {
        return Err(edges);
    };
    let Postorder { positions, pieces } = peeling.postorder();
    let entries = entries(positions, edges);

    let mut arena = Arena::default();
    let paths = entries.iter().filter(|entry| entry.children == 0).count();
    arena.nodes.reserve_exact(ranks.len() + ranks.len() / SPARE_SHARE);
    arena.rakes.reserve_exact(paths + paths / SPARE_SHARE);
    arena.nodes.extend(ranks.iter().map(|&rank| Node::alone(rank)));

    let mut builder = Builder { arena, entries, root: 0, hanging: Vec::new(), leaf_count: 0 };
    let pieces = pieces.into_iter().map(|piece| builder.piece(piece)).collect();
    Ok(Built { arena: builder.arena, pieces, leaf_count: builder.leaf_count })
}

fn entries(positions: Vec<u32>, edges: Vec<Edge>) -> Vec<Entry> {
    let mut entries = vec![Entry::default(); positions.len()];
    for (vertex, &position) in (0..).zip(&positions) {
        entries[position as usize].vertex = vertex;
    }
    for edge in edges {
        let [a, b] = edge.ends.map(|end| positions[end as usize] as usize);
        let (child, parent) = (a.min(b), a.max(b));
        entries[child].key = edge.key;
        entries[parent].children += 1;
    }
    entries
}

struct Builder {
    arena: Arena,
    entries: Vec<Entry>,
    /// The position of the root of the piece that is being built.
    root: usize,
    /// The rakes of the finished paths whose owners are yet to be built. The next owner's are last.
    hanging: Vec<u32>,
    leaf_count: usize,
}

impl Builder {
    fn piece(&mut self, positions: Range<usize>) -> Piece {
        self.root = positions.end - 1;
        let mut bottom = positions.start;
        for top in positions.start..self.root {
            // A vertex with children follows the tallest of them, and so goes on with its path.
            if self.entries[top + 1].children == 0 {
                let path = self.path(bottom..top + 1, self.entries[top].key);
                self.hanging.push(self.arena.new_rake(path));
                bottom = top + 1;
            }
        }
        let path = self.path(bottom..positions.end, 0);
        self.arena.node(path).total.piece()
    }

    /// Makes a splay tree of a stretch of a path, from the bottom up, and returns its root, which
    /// gets `key`. Like `balance_rakes`, this halves its input, so it recurses at most 32 deep.
    fn path(&mut self, positions: Range<usize>, key: u64) -> Vertex {
        let middle = positions.start.midpoint(positions.end);
        let (below, above) = (positions.start..middle, middle + 1..positions.end);
        let Entry { vertex, key: key_above, .. } = self.entries[middle];
        if !below.is_empty() {
            let right = self.path(below, self.entries[middle - 1].key);
            self.arena.adopt(vertex, RIGHT, right);
        }
        self.hang_branches(middle);
        if !above.is_empty() {
            let left = self.path(above, key_above);
            self.arena.adopt(vertex, LEFT, left);
        }
        self.arena.node_mut(vertex).key = key;
        self.arena.recompute(vertex);
        vertex
    }

    /// Gives a vertex its degree and its rake tree. The positions come in ascending order.
    fn hang_branches(&mut self, position: usize) {
        if position.is_multiple_of(BATCH) {
            for entry in self.entries[position..].iter().take(BATCH) {
                self.arena.warm_up(entry.vertex);
            }
        }
        let Entry { vertex, children, .. } = self.entries[position];
        let degree = children + u32::from(position != self.root);
        self.arena.node_mut(vertex).degree = degree;
        self.leaf_count += usize::from(degree == 1);

        let first = self.hanging.len() - children.saturating_sub(1) as usize;
        let rake = balance_rakes(&mut self.arena, &self.hanging[first..]);
        self.arena.set_rake_root(vertex, rake);
        self.hanging.truncate(first);
    }
}

fn balance_rakes(arena: &mut Arena, rakes: &[u32]) -> u32 {
    if rakes.is_empty() {
        return NONE;
    }
    let middle = rakes.len() / 2;
    let root = rakes[middle];
    let left = balance_rakes(arena, &rakes[..middle]);
    let right = balance_rakes(arena, &rakes[middle + 1..]);
    arena.adopt_rake(root, LEFT, left);
    arena.adopt_rake(root, RIGHT, right);
    arena.recompute_rake(root);
    root
}
