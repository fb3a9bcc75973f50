//! A tree's vertices, edges and pieces, which change together.
//!
//! A vertex lives as long as it is mentioned. Its rank in the forest is the place of its first
//! mention, so a piece's least rank is the piece's first mention.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::thread;

use super::left_out::{LeftOut, TooMuchWork};
use super::mentions::{Mentions, ResolvedMention, edges_of};
use super::names::Names;
use crate::forest::{Forest, Piece, Vertex};
use crate::notation::Name;
use crate::text::Place;

/// From this many vertices on, a second thread is worth starting.
const PARALLEL_FROM: usize = 20_000;
/// The edits of one message may always try this many left-out edges as replacements for edges that
/// they cut. Past its budget, the tree is built again instead.
const BASE_SEARCH_BUDGET: usize = 100;
/// The budget grows by one try for this many edges, which keeps it under half the cost of building.
const EDGES_PER_TRY: usize = 12;

#[derive(Default)]
pub struct Graph {
    pub names: Names,
    pub mentions: Mentions,
    /// The forest is in a `RefCell` because a query splays it, though that changes no answer.
    pub forest: RefCell<Forest>,
    pub left_out: LeftOut,
    pub pieces: Pieces,
    /// How many edges the text has, with those that are left out.
    pub edges_written: usize,
    /// These vertices of the forest have lost their last mention, and wait for a new name.
    spare_vertices: Vec<Vertex>,
    search_budget: usize,
}

impl Graph {
    /// Takes linear time, but for sorting the names. The mentions must be in order of place, and
    /// the vertices numbered in order of first mention.
    pub fn build(names: Vec<Name>, mentions: Vec<ResolvedMention>) -> Self {
        let vertex_count = names.len();
        let mut ranks = Vec::with_capacity(vertex_count);
        for mention in &mentions {
            let is_first = mention.vertex as usize == ranks.len();
            if is_first {
                ranks.push(mention.place.0);
            }
        }
        let edges = edges_of(&mentions);
        let edges_written = edges.len();

        let index = move || (Mentions::new(mentions, vertex_count), Names::new(names));
        let solve = || LeftOut::build(&ranks, edges);
        let (solved, indexed) = if vertex_count >= PARALLEL_FROM && has_second_core() {
            let indexing = thread::spawn(index);
            (solve(), indexing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        } else {
            (solve(), index())
        };
        let (left_out, forest, pieces) = solved;
        let (mentions, names) = indexed;
        let mut graph = Self {
            names,
            mentions,
            forest: RefCell::new(forest),
            left_out,
            pieces: Pieces::new(&pieces),
            edges_written,
            spare_vertices: Vec::new(),
            search_budget: 0,
        };
        graph.renew_search_budget();
        graph
    }

    /// All calls of [`Self::replace`] up to the next renewal share one search budget.
    pub fn renew_search_budget(&mut self) {
        self.search_budget = BASE_SEARCH_BUDGET + self.edges_written / EDGES_PER_TRY;
    }

    /// The vertex with a name. If it is new, the next `replace` must mention it.
    pub fn vertex_or_new(&mut self, name: &Name) -> Vertex {
        if let Some(vertex) = self.names.vertex(name) {
            return vertex;
        }
        let vertex = match self.spare_vertices.pop() {
            Some(spare) => spare,
            None => self.forest.get_mut().push(Place::END.0),
        };
        self.names.insert(name.clone(), vertex);
        vertex
    }

    /// Replaces the mentions of some lines by those of the lines that now stand there.
    pub fn replace(
        &mut self,
        old: &[ResolvedMention],
        new: &[ResolvedMention],
    ) -> Result<(), TooMuchWork> {
        let forest = self.forest.get_mut();
        let mut touched: Vec<Vertex> =
            old.iter().chain(new).map(|mention| mention.vertex).collect();
        touched.sort_unstable();
        touched.dedup();

        // Every piece that changes holds a touched vertex, both before and after.
        for &vertex in &touched {
            self.pieces.remove(forest.piece(vertex));
        }

        self.mentions.replace(old, new);
        let (old_edges, new_edges) = (edges_of(old), edges_of(new));
        self.left_out.replace(forest, &old_edges, &new_edges, &mut self.search_budget)?;
        self.edges_written = self.edges_written + new_edges.len() - old_edges.len();

        let mut alive = Vec::new();
        for vertex in touched {
            if let Some(first) = self.mentions.of(vertex, Place::START..Place::END).next() {
                forest.set_rank(vertex, first.0);
                alive.push(vertex);
            } else {
                forest.set_rank(vertex, Place::END.0);
                self.names.remove(vertex);
                self.spare_vertices.push(vertex);
            }
        }
        for vertex in alive {
            self.pieces.insert(forest.piece(vertex));
        }
        Ok(())
    }
}

/// Whether a second thread could run beside this one. It cannot on a platform without threads.
fn has_second_core() -> bool {
    thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

/// The pieces of a tree, each known by its first mention.
#[derive(Default)]
pub struct Pieces {
    in_file_order: BTreeSet<Place>,
    by_size: BTreeSet<(u32, Reverse<Place>)>,
}

impl Pieces {
    fn new(pieces: &[Piece]) -> Self {
        Self {
            in_file_order: pieces.iter().map(|piece| Place(piece.least_rank)).collect(),
            by_size: pieces.iter().map(|&piece| size_key(piece)).collect(),
        }
    }

    fn insert(&mut self, piece: Piece) {
        self.in_file_order.insert(Place(piece.least_rank));
        self.by_size.insert(size_key(piece));
    }

    fn remove(&mut self, piece: Piece) {
        self.in_file_order.remove(&Place(piece.least_rank));
        self.by_size.remove(&size_key(piece));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Place> {
        self.in_file_order.iter().copied()
    }

    /// The largest piece, or the first of several that are equally large.
    pub fn main(&self) -> Option<Place> {
        self.by_size.last().map(|&(_, Reverse(first))| first)
    }
}

fn size_key(piece: Piece) -> (u32, Reverse<Place>) {
    (piece.size, Reverse(Place(piece.least_rank)))
}
