//! A tree's vertices, mentions, edges and pieces. A vertex lives as long as it is mentioned, and
//! its rank in the forest is the place of its first mention.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Place;
use super::edges::{LeftOut, TooMuchWork};
use super::facts::Facts;
use super::names::Names;
use crate::forest::{Forest, Piece, Vertex};
use crate::syntax::Name;

/// From this many vertices on, a second thread is worth starting.
const PARALLEL_FROM: usize = 20_000;

#[derive(Default)]
pub struct Graph {
    pub names: Names,
    /// In a cell because questions splay, though they change no answer.
    pub forest: RefCell<Forest>,
    pub left_out: LeftOut,
    pub edges_written: usize,
    mentions: BTreeSet<(Vertex, Place)>,
    /// The size of each piece, by its first mention.
    pieces: BTreeMap<Place, u32>,
    pieces_by_size: BTreeSet<(u32, Reverse<Place>)>,
    spare_vertices: Vec<Vertex>,
}

impl Graph {
    /// Linear time, but for sorting the names.
    pub fn build(names: Vec<Name>, Facts { mentions, edges, .. }: Facts) -> Self {
        let (vertices, edges_written) = (names.len(), edges.len());
        // Vertices are numbered in order of first mention.
        let mut ranks = Vec::with_capacity(vertices);
        for &(vertex, place) in &mentions {
            if vertex as usize == ranks.len() {
                ranks.push(place.0);
            }
        }
        let index = move || (index_mentions(mentions, vertices), Names::new(names));
        let solve = || LeftOut::build(&ranks, edges);
        let ((left_out, forest, pieces), (mentions, names)) = if vertices < PARALLEL_FROM {
            (solve(), index())
        } else {
            let indexing = std::thread::spawn(index);
            (solve(), indexing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        };
        let pieces = || pieces.iter().map(|piece| (Place(piece.least_rank), piece.size));
        Self {
            names,
            forest: RefCell::new(forest),
            left_out,
            edges_written,
            mentions,
            pieces: pieces().collect(),
            pieces_by_size: pieces().map(|(first, size)| (size, Reverse(first))).collect(),
            spare_vertices: Vec::new(),
        }
    }

    /// The vertex with a name. A new one must be mentioned in the next `replace`.
    pub fn intern(&mut self, name: Name) -> Vertex {
        self.names.vertex(&name).unwrap_or_else(|| {
            let forest = self.forest.get_mut();
            let vertex = self.spare_vertices.pop().unwrap_or_else(|| forest.push(Place::END.0));
            self.names.insert(name, vertex);
            vertex
        })
    }

    /// Replaces the facts of some lines by those of the lines that now stand there.
    pub fn replace(&mut self, old: &Facts, new: &Facts) -> Result<(), TooMuchWork> {
        let mut touched: Vec<Vertex> =
            old.mentions.iter().chain(&new.mentions).map(|&(vertex, _)| vertex).collect();
        touched.sort_unstable();
        touched.dedup();

        // Every piece that changes holds a touched vertex, before and after.
        for &vertex in &touched {
            let Piece { size, least_rank } = self.forest.get_mut().piece(vertex);
            self.pieces.remove(&Place(least_rank));
            self.pieces_by_size.remove(&(size, Reverse(Place(least_rank))));
        }
        for mention in &old.mentions {
            self.mentions.remove(mention);
        }
        self.mentions.extend(&new.mentions);
        let budget = 1000 + self.edges_written / 4;
        self.left_out.replace(self.forest.get_mut(), &old.edges, &new.edges, budget)?;
        self.edges_written = self.edges_written + new.edges.len() - old.edges.len();

        touched.retain(|&vertex| {
            let first = self.mentions(vertex, Place::START..Place::END).next();
            self.forest.get_mut().set_rank(vertex, first.unwrap_or(Place::END).0);
            if first.is_none() {
                self.names.remove(vertex);
                self.spare_vertices.push(vertex);
            }
            first.is_some()
        });
        for vertex in touched {
            let Piece { size, least_rank } = self.forest.get_mut().piece(vertex);
            self.pieces.insert(Place(least_rank), size);
            self.pieces_by_size.insert((size, Reverse(Place(least_rank))));
        }
        Ok(())
    }

    pub fn mentions(
        &self,
        vertex: Vertex,
        within: Range<Place>,
    ) -> impl DoubleEndedIterator<Item = Place> {
        self.mentions.range((vertex, within.start)..(vertex, within.end)).map(|&(_, place)| place)
    }

    pub fn mentions_in_file_order(&self) -> Vec<(Vertex, Place)> {
        let mut mentions: Vec<_> = self.mentions.iter().copied().collect();
        mentions.sort_unstable_by_key(|&(_, place)| place);
        mentions
    }

    /// Each piece's first mention and size, in file order.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Place, u32)> {
        self.pieces.iter().map(|(&first, &size)| (first, size))
    }

    /// The largest piece; of equals, the first.
    pub fn main_piece(&self) -> Option<(Place, u32)> {
        self.pieces_by_size.last().map(|&(size, Reverse(first))| (first, size))
    }
}

/// A counting sort, so that the set is built from sorted input.
fn index_mentions(mentions: Vec<(Vertex, Place)>, vertices: usize) -> BTreeSet<(Vertex, Place)> {
    let mut next = vec![0_u32; vertices];
    for &(vertex, _) in &mentions {
        next[vertex as usize] += 1;
    }
    next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let mut sorted = vec![(0, Place::START); mentions.len()];
    for mention in mentions {
        let slot = &mut next[mention.0 as usize];
        sorted[*slot as usize] = mention;
        *slot += 1;
    }
    sorted.into_iter().collect()
}
