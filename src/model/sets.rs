//! Disjoint sets of vertices: a union-find structure, with path halving.

use crate::forest::Vertex;

pub struct Sets {
    parents: Vec<Vertex>,
}

impl Sets {
    /// Each vertex starts in a set of its own.
    pub fn new(vertex_count: usize) -> Self {
        Self { parents: (0..vertex_count as Vertex).collect() }
    }

    /// The vertex that represents this one's set.
    pub fn find(&mut self, mut vertex: Vertex) -> Vertex {
        let parents = &mut self.parents;
        while parents[vertex as usize] != vertex {
            parents[vertex as usize] = parents[parents[vertex as usize] as usize];
            vertex = parents[vertex as usize];
        }
        vertex
    }

    /// Returns whether the two were in different sets.
    pub fn join(&mut self, ends: [Vertex; 2]) -> bool {
        let [a, b] = ends.map(|end| self.find(end));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }
}
