//! The parts of a forest, as its users see them.

/// Vertices are numbered from 0.
pub type Vertex = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [Vertex; 2],
    /// A number by which the forest's user orders the edges.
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

/// A vertex with all that hangs below it, once its piece is hung from a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    /// How many edges lie between the vertex and the root.
    pub depth: u32,
    pub size: u32,
}
