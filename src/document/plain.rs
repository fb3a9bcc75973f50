//! A finished tree as plain data, with its vertices in listing order.

use super::words::Words;
use super::{Document, Solution, Tree};
use crate::forest::Vertex;
use crate::game::Player;
use crate::syntax::Name;

/// The names of a tree's vertices.
#[derive(Clone, Debug)]
pub enum Labels {
    /// The numbers `base..base + len`.
    Numbers {
        base: u64,
        len: usize,
    },
    Listed(Vec<Name>),
    /// None of which is a number.
    Words(Words),
}

impl Labels {
    pub fn len(&self) -> usize {
        match self {
            Self::Numbers { len, .. } => *len,
            Self::Listed(names) => names.len(),
            Self::Words(words) => words.len(),
        }
    }

    pub fn get(&self, vertex: usize) -> Name {
        match self {
            Self::Numbers { base, .. } => Name::Number(base + vertex as u64),
            Self::Listed(names) => names[vertex].clone(),
            Self::Words(words) => Name::Word(words.get(vertex).into()),
        }
    }

    /// The text of a vertex's name, with no copy made. `digits` is room to write a number.
    pub fn text<'a>(&'a self, vertex: usize, digits: &'a mut itoa::Buffer) -> &'a str {
        match self {
            Self::Numbers { base, .. } => digits.format(base + vertex as u64),
            Self::Listed(names) => names[vertex].text_in(digits),
            Self::Words(words) => words.get(vertex),
        }
    }

    /// 0 or 1, if the names are just the numbers from there on.
    pub fn base(&self) -> Option<u64> {
        match self {
            Self::Numbers { base, .. } => Some(*base),
            Self::Listed(names) => (0..=1).find(|&base| {
                (base..).zip(names).all(|(number, name)| *name == Name::Number(number))
            }),
            Self::Words(_) => None,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Name> {
        (0..self.len()).map(|vertex| self.get(vertex))
    }
}

#[derive(Clone, Debug)]
pub struct PlainTree {
    pub title: Option<Name>,
    pub first: Player,
    pub labels: Labels,
    /// In file order, without repeats.
    pub edges: Vec<[Vertex; 2]>,
}

impl PlainTree {
    /// The vertices with their parents, depth first from each root, children in file order.
    pub fn hang_from(&self, roots: impl Iterator<Item = Vertex>) -> Vec<(Option<Vertex>, Vertex)> {
        let mut arcs: Vec<[Vertex; 2]> =
            self.edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        arcs.sort_by_key(|&[from, _]| from);
        let mut starts = vec![0; self.labels.len() + 1];
        arcs.iter().for_each(|&[from, _]| starts[from as usize + 1] += 1);
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);

        let (mut order, mut stack) = (Vec::with_capacity(self.labels.len()), Vec::new());
        for root in roots {
            stack.push((None, root));
            while let Some((parent, vertex)) = stack.pop() {
                order.push((parent, vertex));
                let neighbours =
                    arcs[starts[vertex as usize]..starts[vertex as usize + 1]].iter().rev();
                stack.extend(
                    neighbours
                        .filter(|arc| Some(arc[1]) != parent)
                        .map(|arc| (Some(vertex), arc[1])),
                );
            }
        }
        order
    }
}

impl Tree {
    /// The vertices: ascending if all are numbers, else in order of first mention.
    pub fn listing(&self) -> Vec<Vertex> {
        let mut vertices: Vec<Vertex> =
            self.names_from(&Name::Number(0)).map(|(_, vertex)| vertex).collect();
        if !self.is_numbered() {
            vertices.sort_by_cached_key(|&vertex| self.first_mention(vertex));
        }
        vertices
    }
}

impl Document {
    /// The answers for each valid tree with vertices, with the tree's number from 1.
    pub fn solutions(&self) -> Vec<(usize, Solution)> {
        (1..)
            .zip(self.trees())
            .filter_map(|(number, tree)| Some((number, Solution::new(self.plain(tree))?)))
            .collect()
    }

    /// A tree's vertices and the edges of its forest. Linear time, but for sorting.
    pub fn plain(&self, tree: &Tree) -> PlainTree {
        let listing = tree.listing();
        let mut index_of = vec![0; tree.graph.forest.borrow().len()];
        (0..).zip(&listing).for_each(|(index, &vertex)| index_of[vertex as usize] = index);

        let left_out = tree.left_out().into_iter().flat_map(|(_, edges)| edges);
        let left_out: hashbrown::HashSet<u64> = left_out.map(|edge| edge.key).collect();
        let mut edges = Vec::with_capacity(listing.len());
        let mentions = tree.graph.mentions_in_file_order();
        for on_line in mentions.chunk_by(|(_, a), (_, b)| a.line() == b.line()) {
            // Two names make the same edge on any kind of line, so that line need not be read.
            let line = on_line.get(2).map(|&(_, place)| self.text.line_at(place));
            for (index, &(end, place)) in on_line.iter().enumerate().skip(1) {
                let start = line.as_ref().map_or(0, |line| line.statement.edge_start(index));
                if !left_out.contains(&place.0) {
                    edges.push([on_line[start].0, end].map(|vertex| index_of[vertex as usize]));
                }
            }
        }
        PlainTree {
            title: tree.title().cloned(),
            first: tree.first_player(),
            labels: Labels::Listed(
                listing.iter().map(|&vertex| tree.name(vertex).clone()).collect(),
            ),
            edges,
        }
    }
}
