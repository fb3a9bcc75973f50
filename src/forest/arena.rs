//! The two kinds of node, and the totals that each keeps of the nodes below it.

use std::cmp::Reverse;
use std::hint::black_box;

use super::parts::{Piece, Vertex};

/// No node. It is out of range in both arenas, so `get` turns it into `None`.
pub const NONE: u32 = u32::MAX;
/// Marks the `parent` of a splay tree's root, which points into the other arena.
pub const ACROSS: u32 = 1 << 31;
pub const NO_RANK: u64 = u64::MAX;
/// The sides of `children`. On a path, what is left of a vertex is nearer to the piece's root.
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// Whether a `parent` is in its child's own splay tree. Both `NONE` and a mark rule that out.
pub fn is_in_same_tree(parent: u32) -> bool {
    parent & ACROSS == 0
}

/// What a set of vertices adds up to.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub struct Summary {
    pub size: u32,
    pub least_rank: u64,
    pub least_leaf_rank: u64,
}

impl Summary {
    fn absorb(&mut self, other: Self) {
        self.size += other.size;
        self.least_rank = self.least_rank.min(other.least_rank);
        self.least_leaf_rank = self.least_leaf_rank.min(other.least_leaf_rank);
    }

    pub fn piece(self) -> Piece {
        Piece { size: self.size, least_rank: self.least_rank }
    }

    pub fn priority(self) -> BranchPriority {
        BranchPriority { size: self.size, rank: Reverse(self.least_rank) }
    }
}

/// Orders branches: the larger wins, and of equals the one with the least rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct BranchPriority {
    pub size: u32,
    rank: Reverse<u64>,
}

/// A vertex, as a member of its path's splay tree.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Node {
    pub parent: u32,
    pub children: [u32; 2],
    /// The root of the rake tree of the paths that hang off this vertex.
    pub rake: u32,
    pub degree: u32,
    /// How many vertices of the path this splay subtree holds.
    pub length: u32,
    /// The subtree is yet to be mirrored.
    pub flipped: bool,
    /// The subtree and everything that hangs off it.
    pub total: Summary,
    pub rank: u64,
    /// The edge between this subtree's stretch of the path and its splay parent; at a root,
    /// the edge that the path hangs by. Mirroring keeps that true, so edges need no nodes.
    pub key: u64,
    /// The greatest key inside the stretch.
    pub max_key: u64,
}

impl Node {
    pub fn alone(rank: u64) -> Self {
        Self {
            parent: NONE,
            children: [NONE; 2],
            rake: NONE,
            degree: 0,
            length: 1,
            flipped: false,
            total: Summary { size: 1, least_rank: rank, least_leaf_rank: NO_RANK },
            rank,
            key: 0,
            max_key: 0,
        }
    }

    pub fn leaf_rank(&self) -> u64 {
        if self.degree == 1 { self.rank } else { NO_RANK }
    }
}

/// A path that hangs off a vertex, as a member of that vertex's rake tree, which has no order.
#[derive(Clone, Debug)]
pub struct Rake {
    pub parent: u32,
    pub children: [u32; 2],
    /// The root of the path's splay tree.
    pub path: Vertex,
    pub total: Summary,
    pub heaviest: BranchPriority,
}

/// The nodes of all splay trees. A vertex is the index of its own node.
#[derive(Clone, Debug, Default)]
pub struct Arena {
    pub nodes: Vec<Node>,
    pub rakes: Vec<Rake>,
    /// Indices of rakes that are out of use.
    pub spare_rakes: Vec<u32>,
}

impl Arena {
    pub fn node(&self, vertex: Vertex) -> &Node {
        &self.nodes[vertex as usize]
    }

    pub fn node_mut(&mut self, vertex: Vertex) -> &mut Node {
        &mut self.nodes[vertex as usize]
    }

    pub fn rake(&self, rake: u32) -> &Rake {
        &self.rakes[rake as usize]
    }

    pub fn rake_mut(&mut self, rake: u32) -> &mut Rake {
        &mut self.rakes[rake as usize]
    }

    /// Brings a node into the cache. Its fields at either end may lie on different cache lines.
    pub fn warm_up(&self, vertex: Vertex) {
        let node = self.node(vertex);
        black_box((node.parent, node.max_key));
    }

    /// How many vertices a splay subtree and all that hangs off it hold; 0 for `NONE`.
    pub fn size_of(&self, subtree: u32) -> u32 {
        self.nodes.get(subtree as usize).map_or(0, |node| node.total.size)
    }

    /// The size of the largest path that hangs off a vertex.
    pub fn heaviest_hanging(&self, vertex: Vertex) -> u32 {
        self.rakes.get(self.node(vertex).rake as usize).map_or(0, |rake| rake.heaviest.size)
    }

    pub fn adopt(&mut self, parent: Vertex, side: usize, child: u32) {
        self.node_mut(parent).children[side] = child;
        if let Some(child) = self.nodes.get_mut(child as usize) {
            child.parent = parent;
        }
    }

    pub fn adopt_rake(&mut self, parent: u32, side: usize, child: u32) {
        self.rake_mut(parent).children[side] = child;
        if let Some(child) = self.rakes.get_mut(child as usize) {
            child.parent = parent;
        }
    }

    pub fn set_rake_root(&mut self, owner: Vertex, root: u32) {
        self.node_mut(owner).rake = root;
        if let Some(root) = self.rakes.get_mut(root as usize) {
            root.parent = owner | ACROSS;
        }
    }

    /// A rake tree of one path.
    pub fn new_rake(&mut self, path: Vertex) -> u32 {
        let total = self.node(path).total;
        let heaviest = total.priority();
        let rake = Rake { parent: NONE, children: [NONE; 2], path, total, heaviest };
        let id = if let Some(id) = self.spare_rakes.pop() {
            *self.rake_mut(id) = rake;
            id
        } else {
            self.rakes.push(rake);
            self.rakes.len() as u32 - 1
        };
        self.node_mut(path).parent = id | ACROSS;
        id
    }

    /// Recomputes a node's totals from its children's.
    pub fn recompute(&mut self, vertex: Vertex) {
        let node = self.node(vertex);
        let mut total =
            Summary { size: 1, least_rank: node.rank, least_leaf_rank: node.leaf_rank() };
        let (mut length, mut max_key) = (1, 0);
        for child in node.children {
            if let Some(child) = self.nodes.get(child as usize) {
                total.absorb(child.total);
                length += child.length;
                max_key = max_key.max(child.key).max(child.max_key);
            }
        }
        if let Some(rake) = self.rakes.get(node.rake as usize) {
            total.absorb(rake.total);
        }
        let node = self.node_mut(vertex);
        node.total = total;
        node.length = length;
        node.max_key = max_key;
    }

    pub fn recompute_rake(&mut self, id: u32) {
        let rake = self.rake(id);
        let mut total = self.node(rake.path).total;
        let mut heaviest = total.priority();
        for child in rake.children {
            if let Some(child) = self.rakes.get(child as usize) {
                total.absorb(child.total);
                heaviest = heaviest.max(child.heaviest);
            }
        }
        let rake = self.rake_mut(id);
        rake.total = total;
        rake.heaviest = heaviest;
    }

    /// Carries out a pending mirroring, one level down.
    pub fn push_flip(&mut self, vertex: Vertex) {
        let node = self.node_mut(vertex);
        if node.flipped {
            node.flipped = false;
            node.children.swap(LEFT, RIGHT);
            for child in node.children {
                if let Some(child) = self.nodes.get_mut(child as usize) {
                    child.flipped ^= true;
                }
            }
        }
    }
}
