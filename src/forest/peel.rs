//! The one-pass solver: removes leaves until none is left, and adds up sizes on the way.
//!
//! In a large tree, nearly every visit to a vertex misses the processor's cache. So the work is
//! done in batches, and a batch's cells are read before they are needed. The misses then overlap,
//! which makes a random tree more than twice as quick.

use std::hint::black_box;
use std::ops::Range;

use super::parts::Vertex;

const BATCH: usize = 64;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// How many neighbours are still there.
    degree: u32,
    /// The XOR of those neighbours: with one left, the neighbour itself.
    neighbours: u32,
    descendants: u32,
    largest_child: u32,
}

impl Cell {
    fn largest_component(&self, piece_size: u32) -> u32 {
        self.largest_child.max(piece_size - 1 - self.descendants)
    }
}

/// A forest with a root chosen in each piece.
pub struct Peeling {
    cells: Vec<Cell>,
    /// Every vertex, children before their parents.
    order: Vec<Vertex>,
}

/// An order in which each subtree is one run, which ends with the tallest child and then its parent.
pub(super) struct Postorder {
    /// Each vertex's position.
    pub positions: Vec<u32>,
    /// The positions of each piece, ascending.
    pub pieces: Vec<Range<usize>>,
}

impl Peeling {
    /// Takes linear time. Gives `None` if the edges hold a cycle, a repeated edge or a self-loop.
    pub fn new(vertices: usize, edges: impl Iterator<Item = [Vertex; 2]>) -> Option<Self> {
        let mut cells = join(vertices, edges);
        let order = peel(&mut cells);
        // A vertex on a cycle never becomes a leaf.
        if order.len() == vertices { Some(Self { cells, order }) } else { None }
    }

    /// Each vertex's largest component. The forest must be one piece.
    pub fn largest_components(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().map(|cell| cell.largest_component(self.cells.len() as u32))
    }

    /// The size of each vertex's piece, and its largest component within that piece.
    pub fn sizes_and_largest_components(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut sizes = vec![0; self.cells.len()];
        for &vertex in self.order.iter().rev() {
            sizes[vertex as usize] = match self.parent(vertex) {
                Some(parent) => sizes[parent as usize],
                None => self.cells[vertex as usize].descendants + 1,
            };
        }
        sizes.into_iter().zip(&self.cells).map(|(size, cell)| (size, cell.largest_component(size)))
    }

    pub(super) fn postorder(self) -> Postorder {
        let (mut positions, mut pieces) = (vec![0; self.cells.len()], Vec::new());
        // A vertex takes the last position that is still free below its parent. The tallest child
        // has been peeled last, so here it chooses first.
        let mut free_ends = vec![0; self.cells.len()];
        let mut listed = 0;
        for &vertex in self.order.iter().rev() {
            let size = self.cells[vertex as usize].descendants + 1;
            let end = if let Some(parent) = self.parent(vertex) {
                free_ends[parent as usize] -= size;
                free_ends[parent as usize] + size
            } else {
                pieces.push(listed as usize..(listed + size) as usize);
                listed += size;
                listed
            };
            positions[vertex as usize] = end - 1;
            free_ends[vertex as usize] = end - 1;
        }
        Postorder { positions, pieces }
    }

    pub fn parent(&self, vertex: Vertex) -> Option<Vertex> {
        let cell = self.cells[vertex as usize];
        if cell.degree == 1 { Some(cell.neighbours) } else { None }
    }
}

fn join(vertices: usize, mut edges: impl Iterator<Item = [Vertex; 2]>) -> Vec<Cell> {
    let mut cells = vec![Cell::default(); vertices];
    let mut batch = Vec::new();
    loop {
        batch.extend(edges.by_ref().take(BATCH));
        if batch.is_empty() {
            return cells;
        }
        warm_up(&cells, batch.as_flattened().iter().copied());
        for [a, b] in batch.drain(..) {
            for (end, other) in [(a, b), (b, a)] {
                let cell = &mut cells[end as usize];
                cell.degree += 1;
                cell.neighbours ^= other;
            }
        }
    }
}

/// Removes leaves for as long as there are any, and returns them in that order.
fn peel(cells: &mut [Cell]) -> Vec<Vertex> {
    // The queue is written unconditionally and grown by 0 or 1, because a branch here would be
    // unpredictable. That is why it needs one spare entry.
    let mut queue = vec![0; cells.len() + 1];
    let mut queued = 0;
    for (vertex, cell) in (0..).zip(cells.iter()) {
        queue[queued] = vertex;
        queued += usize::from(cell.degree <= 1);
    }
    let mut done = 0;
    while done < queued {
        let batch = done..queued.min(done + BATCH);
        let leaves = queue[batch.clone()].iter().copied();
        warm_up(cells, leaves.clone());
        warm_up(cells, leaves.map(|leaf| cells[leaf as usize].neighbours));
        done = batch.end;
        for index in batch {
            let leaf = cells[queue[index] as usize];
            // The last vertex of a piece has no neighbour left, and is the piece's root.
            if leaf.degree == 0 {
                continue;
            }
            let parent = &mut cells[leaf.neighbours as usize];
            parent.degree -= 1;
            parent.neighbours ^= queue[index];
            parent.descendants += leaf.descendants + 1;
            parent.largest_child = parent.largest_child.max(leaf.descendants + 1);
            queue[queued] = leaf.neighbours;
            queued += usize::from(parent.degree == 1);
        }
    }
    queue.truncate(queued);
    queue
}

fn warm_up(cells: &[Cell], vertices: impl Iterator<Item = Vertex>) {
    for vertex in vertices {
        black_box(cells[vertex as usize].degree);
    }
}
