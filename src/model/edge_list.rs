//! A finished tree as plain data, which is what gets solved in one pass and written out.

use crate::forest::Vertex;
use crate::game::Player;
use crate::notation::Name;

/// The names of a tree's vertices, in *listing order*: ascending if all are numbers, and otherwise
/// by first mention.
#[derive(Clone, Debug)]
pub enum VertexNames {
    /// The numbers `base..base + len`.
    Numbers {
        base: u64,
        len: usize,
    },
    Listed(Vec<Name>),
}

impl VertexNames {
    pub fn len(&self) -> usize {
        match self {
            Self::Numbers { len, .. } => *len,
            Self::Listed(names) => names.len(),
        }
    }

    pub fn get(&self, vertex: usize) -> Name {
        match self {
            Self::Numbers { base, .. } => Name::Number(base + vertex as u64),
            Self::Listed(names) => names[vertex].clone(),
        }
    }

    /// The text of a vertex's name, with no copy made. `digits` is room to write a number.
    pub fn text<'a>(&'a self, vertex: usize, digits: &'a mut itoa::Buffer) -> &'a str {
        match self {
            Self::Numbers { base, .. } => digits.format(base + vertex as u64),
            Self::Listed(names) => names[vertex].text_in(digits),
        }
    }

    /// The first number, if the names are consecutive numbers from 0 or from 1.
    pub fn base(&self) -> Option<u64> {
        if let Self::Numbers { base, .. } = self {
            return Some(*base);
        }
        let counts_from = |base| self.iter().eq((base..).take(self.len()).map(Name::Number));
        [0, 1].into_iter().find(|&base| counts_from(base))
    }

    pub fn iter(&self) -> impl Iterator<Item = Name> {
        (0..self.len()).map(|vertex| self.get(vertex))
    }
}

/// A tree's names and edges. A vertex here is its index in `names`.
#[derive(Clone, Debug)]
pub struct EdgeList {
    pub title: Option<Name>,
    pub first: Player,
    pub names: VertexNames,
    /// The edges in file order, without those that are left out.
    pub edges: Vec<[Vertex; 2]>,
    /// The root that the text gives, if it gives one and that has been asked for.
    pub root: Option<Vertex>,
}

impl EdgeList {
    /// A tree with no name, in which Alice moves first.
    pub fn new(names: VertexNames, edges: Vec<[Vertex; 2]>) -> Self {
        Self { title: None, first: Player::Alice, names, edges, root: None }
    }

    /// Turns each edge so that its end nearer to the root comes first.
    pub fn put_parents_first(&mut self, root: Vertex) {
        let parents = self.parents(root);
        for ends in &mut self.edges {
            if parents[ends[0] as usize] == Some(ends[1]) {
                ends.reverse();
            }
        }
    }

    /// Each vertex's parent under a root.
    pub fn parents(&self, root: Vertex) -> Vec<Option<Vertex>> {
        let mut parents = vec![None; self.names.len()];
        for (parent, child) in self.preorder_from(&[root]) {
            parents[child as usize] = parent;
        }
        parents
    }

    /// The vertices with their parents, depth first from each root, children in file order.
    pub fn preorder_from(&self, roots: &[Vertex]) -> Vec<(Option<Vertex>, Vertex)> {
        // Each edge is an arc both ways, and the arcs that leave `v` start at `starts[v]`.
        let mut arcs: Vec<[Vertex; 2]> =
            self.edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        arcs.sort_by_key(|&[from, _]| from);
        let mut starts = vec![0; self.names.len() + 1];
        for &[from, _] in &arcs {
            starts[from as usize + 1] += 1;
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }

        let mut order = Vec::with_capacity(self.names.len());
        let mut stack: Vec<_> = roots.iter().rev().map(|&root| (None, root)).collect();
        while let Some((parent, vertex)) = stack.pop() {
            order.push((parent, vertex));
            let leaving = &arcs[starts[vertex as usize]..starts[vertex as usize + 1]];
            for &[_, neighbour] in leaving.iter().rev() {
                if Some(neighbour) != parent {
                    stack.push((Some(vertex), neighbour));
                }
            }
        }
        order
    }
}
