//! Builds a forest in linear time, balanced, so that the first query is as quick as any.

use super::node::{NONE, Node};
use super::{Edge, Forest, Peeling, Piece, Vertex};
use crate::work::{self, Step};

/// Where a vertex stands among the heavy paths.
#[derive(Clone, Copy)]
struct Stand {
    heavy_child: Vertex,
    degree: u32,
    /// The key of the edge to the parent.
    key: u64,
}

impl Forest {
    /// The forest with one vertex for each rank, and its pieces. `None` if the edges hold a
    /// cycle, a repeated edge or a self-loop.
    pub fn build(ranks: &[u64], edges: &[Edge]) -> Option<(Self, Vec<Piece>)> {
        let peeling = Peeling::new(ranks.len(), edges.iter().map(|edge| edge.ends))?;
        work::count(Step::BuildForest);

        let mut stands = vec![Stand { heavy_child: NONE, degree: 0, key: 0 }; ranks.len()];
        for &Edge { ends: [a, b], key } in edges {
            let (child, parent) = if peeling.parent(a) == Some(b) { (a, b) } else { (b, a) };
            stands[child as usize].key = key;
            stands[child as usize].degree += 1;
            let stand = &mut stands[parent as usize];
            stand.degree += 1;
            if peeling.is_largest_child(child, parent) {
                stand.heavy_child = child;
            }
        }

        // Spare room, so that the first new vertex does not copy an arena.
        let room = ranks.len() + ranks.len() / 16;
        let leaf_count = stands.iter().filter(|stand| stand.degree == 1).count();
        let mut forest = Self {
            nodes: Vec::with_capacity(room),
            rakes: Vec::with_capacity(leaf_count + leaf_count / 16),
            spare_rakes: Vec::new(),
            leaf_count,
        };
        let nodes = ranks.iter().zip(&stands);
        forest
            .nodes
            .extend(nodes.map(|(&rank, stand)| Node { degree: stand.degree, ..Node::alone(rank) }));

        let (mut pieces, mut path, mut hanging) = (Vec::new(), Vec::new(), Vec::new());
        for &top in peeling.order() {
            let parent = peeling.parent(top);
            if parent.is_some_and(|parent| stands[parent as usize].heavy_child == top) {
                continue;
            }
            path.clear();
            let mut vertex = top;
            while let Some(stand) = stands.get(vertex as usize) {
                path.push((vertex, stand.key));
                vertex = stand.heavy_child;
            }
            let root = forest.balance_path(&path, path[0].1, &mut hanging);
            if let Some(parent) = parent {
                // Until its owner is built, a rake tree is a list through the left children.
                let rake = forest.new_rake(root);
                forest.rake_mut(rake).children[0] =
                    std::mem::replace(&mut forest.node_mut(parent).rake, rake);
            } else {
                let total = forest.node(root).total;
                pieces.push(Piece { size: total.size, least_rank: total.least_rank });
            }
        }
        Some((forest, pieces))
    }

    /// `path` holds each vertex with the key of the edge above it. Like `balance_rakes`, this
    /// halves its input, so it recurses at most 32 deep.
    fn balance_path(&mut self, path: &[(Vertex, u64)], key: u64, hanging: &mut Vec<u32>) -> u32 {
        let (above, rest) = path.split_at(path.len() / 2);
        let ((vertex, key_above), below) = (rest[0], &rest[1..]);
        if !above.is_empty() {
            let left = self.balance_path(above, key_above, hanging);
            self.adopt(vertex, 0, left);
        }
        if let Some(&(_, key_below)) = below.first() {
            let right = self.balance_path(below, key_below, hanging);
            self.adopt(vertex, 1, right);
        }

        hanging.clear();
        let mut rake = self.node(vertex).rake;
        while rake != NONE {
            hanging.push(rake);
            rake = self.rake(rake).children[0];
        }
        let rake = self.balance_rakes(hanging);
        self.set_rake_root(vertex, rake);
        self.node_mut(vertex).key = key;
        self.pull(vertex);
        vertex
    }

    fn balance_rakes(&mut self, rakes: &[u32]) -> u32 {
        let (left, rest) = rakes.split_at(rakes.len() / 2);
        let Some((&root, right)) = rest.split_first() else { return NONE };
        for (side, half) in [left, right].into_iter().enumerate() {
            let child = self.balance_rakes(half);
            self.adopt_rake(root, side, child);
        }
        self.pull_rake(root);
        root
    }
}
