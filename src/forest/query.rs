//! Questions about pieces, branches, paths and leaves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::node::{NO_RANK, NONE};
use super::{Branch, Edge, Forest, Piece, Vertex};
use crate::game::{Player, Region, Verdict};

/// A set of vertices that the search for leaves has yet to open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cluster {
    Vertex(Vertex),
    Path(u32),
    Rake(u32),
}

impl Forest {
    pub fn piece(&mut self, vertex: Vertex) -> Piece {
        self.access(vertex);
        let total = self.node(vertex).total;
        Piece { size: total.size, least_rank: total.least_rank }
    }

    pub fn connected(&mut self, [a, b]: [Vertex; 2]) -> bool {
        self.access(a);
        self.access(b);
        a == b || self.node(a).parent != NONE
    }

    /// The game for `target` on its own piece.
    pub fn verdict(&mut self, target: Vertex, mover: Player) -> Verdict {
        self.access(target);
        let above = self.size_of(self.node(target).children[0]);
        Verdict::new(self.size_of(target), above.max(self.heaviest_hanging(target)), mover)
    }

    /// The `limit` largest branches at a vertex, largest first, in logarithmic time each.
    pub fn branches(&mut self, vertex: Vertex, limit: usize) -> Vec<Branch> {
        self.hang_all_branches(vertex);
        let paths: Vec<Vertex> = (0..limit).map_while(|_| self.unhang_heaviest(vertex)).collect();
        let mut branches = Vec::with_capacity(paths.len());
        for path in paths {
            self.hang(vertex, path);
            let via = self.splay_end(path, 0);
            branches.push(Branch { via, size: self.size_of(via), key: self.node(via).key });
        }
        branches
    }

    /// Up to `limit` legal moves in the game for `target`, best first, in logarithmic time each.
    pub fn moves(&mut self, target: Vertex, mover: Player, limit: usize) -> Vec<Vertex> {
        let priorities = self.verdict(target, mover).priorities();
        self.hang_all_branches(target);
        let Some(largest) = self.unhang_heaviest(target) else { return Vec::new() };
        let mut moves = Vec::new();
        for region in priorities {
            let cluster = match region {
                Region::Target => Cluster::Vertex(target),
                Region::LargestBranch => Cluster::Path(largest),
                Region::OtherBranches => Cluster::Rake(self.node(target).rake),
            };
            self.collect_leaves(cluster, limit, &mut moves);
        }
        self.hang(target, largest);
        // Splaying pays for the descents.
        moves.iter().for_each(|&leaf| self.access(leaf));
        moves
    }

    /// The one or two centroids of a vertex's piece, in order of rank.
    pub fn centroids(&mut self, vertex: Vertex) -> Vec<Vertex> {
        self.access(vertex);
        let size = self.size_of(vertex);
        let mut centroid = self.deepest_above(vertex, size / 2);
        while self.heaviest_hanging(centroid) > size / 2 {
            let rake = self.splay_heaviest(centroid);
            centroid = self.deepest_above(self.rake(rake).path, size / 2);
        }
        let twin = self.branches(centroid, 1).into_iter().filter(|branch| 2 * branch.size == size);
        let mut centroids: Vec<Vertex> = twin.map(|branch| branch.via).chain([centroid]).collect();
        centroids.sort_by_key(|&centroid| self.rank(centroid));
        centroids
    }

    /// How many vertices the path between two connected vertices has, its ends included.
    pub fn path_length(&mut self, [from, to]: [Vertex; 2]) -> usize {
        self.make_root(from);
        self.access(to);
        self.node(to).length as usize
    }

    /// The first edge on the way between two different, connected vertices.
    pub fn first_step(&mut self, [from, to]: [Vertex; 2]) -> Edge {
        self.make_root(to);
        self.access(from);
        let above = self.node(from).children[0];
        let key = self.node(above).key;
        Edge { ends: [from, self.splay_end(above, 1)], key }
    }

    /// The key of the edge between two vertices, if there is one.
    pub fn key_between(&mut self, ends: [Vertex; 2]) -> Option<u64> {
        (self.connected(ends) && self.path_length(ends) == 2).then(|| self.node(ends[1]).max_key)
    }

    /// The edge with the greatest key on the path between two different, connected vertices.
    pub fn last_edge_between(&mut self, [from, to]: [Vertex; 2]) -> Edge {
        self.make_root(from);
        self.access(to);
        let key = self.node(to).max_key;
        let mut parent = to;
        loop {
            self.push_flip(parent);
            let children = self.node(parent).children;
            let left = self.nodes.get(children[0] as usize);
            let side = usize::from(left.is_none_or(|left| left.key.max(left.max_key) != key));
            if self.node(children[side]).key == key {
                return Edge { ends: [parent, self.splay_end(children[side], 1 - side)], key };
            }
            parent = children[side];
        }
    }

    fn hang_all_branches(&mut self, vertex: Vertex) {
        self.make_root(vertex);
        self.access(vertex);
    }

    fn unhang_heaviest(&mut self, owner: Vertex) -> Option<Vertex> {
        (self.node(owner).rake != NONE).then(|| {
            self.splay_heaviest(owner);
            self.unhang_root(owner)
        })
    }

    fn splay_heaviest(&mut self, owner: Vertex) -> u32 {
        let mut rake = self.node(owner).rake;
        let heaviest = self.rake(rake).heaviest;
        while let Some(child) = self.rake(rake).children.into_iter().find(|&child| {
            self.rakes.get(child as usize).is_some_and(|child| child.heaviest == heaviest)
        }) {
            rake = child;
        }
        self.splay_rake(rake);
        rake
    }

    /// The deepest vertex of a path with more than `size` vertices at or below it. The top of
    /// the path must be such a vertex.
    fn deepest_above(&mut self, mut vertex: Vertex, mut size: u32) -> Vertex {
        loop {
            self.push_flip(vertex);
            let [left, right] = self.node(vertex).children;
            let from_here = self.size_of(vertex) - self.size_of(left);
            if self.size_of(right) > size {
                vertex = right;
            } else if from_here > size {
                self.splay(vertex);
                return vertex;
            } else {
                size -= from_here;
                vertex = left;
            }
        }
    }

    /// Appends a cluster's leaves in order of rank, until there are `limit`.
    fn collect_leaves(&self, cluster: Cluster, limit: usize, leaves: &mut Vec<Vertex>) {
        let ranked = |cluster| {
            let rank = match cluster {
                Cluster::Vertex(vertex) => self.node(vertex).leaf_rank(),
                Cluster::Path(id) => self.nodes.get(id as usize)?.total.least_leaf_rank,
                Cluster::Rake(id) => self.rakes.get(id as usize)?.total.least_leaf_rank,
            };
            (rank != NO_RANK).then_some(Reverse((rank, cluster)))
        };
        let mut unopened: BinaryHeap<_> = ranked(cluster).into_iter().collect();
        while leaves.len() < limit
            && let Some(Reverse((_, cluster))) = unopened.pop()
        {
            match cluster {
                Cluster::Vertex(leaf) => leaves.push(leaf),
                Cluster::Path(id) => {
                    let node = self.node(id);
                    let parts = [
                        node.children.map(Cluster::Path),
                        [Cluster::Vertex(id), Cluster::Rake(node.rake)],
                    ];
                    unopened.extend(parts.into_iter().flatten().filter_map(ranked));
                }
                Cluster::Rake(id) => {
                    let rake = self.rake(id);
                    let parts = rake.children.map(Cluster::Rake).into_iter();
                    unopened.extend(parts.chain([Cluster::Path(rake.path)]).filter_map(ranked));
                }
            }
        }
    }
}
