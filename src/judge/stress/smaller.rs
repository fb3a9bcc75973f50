//! The smaller trees that may fail as a given tree does.
//!
//! A vertex is taken out by merging it into its parent, which removes a leaf or shortens a path.
//! The other vertices keep the order of their numbers, and the edges keep their order and
//! direction.

use std::ops::Range;

use super::numbering::numberings;
use crate::forest::Vertex;
use crate::judge::contest::{Constraints, numbered, solve};
use crate::judge::generate::all_trees;
use crate::model::EdgeList;

const LEAST_SIZE: usize = Constraints::CONTEST.min_n as usize;
/// Every tree of up to this size is a candidate, whether or not it is a part of the given one.
const LARGEST_UNRELATED: u32 = 6;
/// A tree of up to this size is tried without each two of its vertices.
const LARGEST_WITHOUT_EACH_PAIR: usize = 32;
/// A list of up to this length is tried without each one of its items.
const LONGEST_WITHOUT_EACH_ITEM: usize = 256;
/// A longer list is only tried without each of this many parts, or fewer.
const MOST_PARTS: usize = 16;

/// The stretches of a list to try it without, longest first. Their lengths are powers of two, so
/// that all but the shortest keep the parity of the list's length.
pub fn stretches(items: Range<usize>) -> Vec<Range<usize>> {
    let count = items.len();
    let shortest = if count <= LONGEST_WITHOUT_EACH_ITEM { 1 } else { count / MOST_PARTS };
    let mut stretches = Vec::new();
    let mut length = count.next_power_of_two();
    while length >= shortest {
        let starts = items.clone().step_by(length).filter(|start| start + length <= items.end);
        stretches.extend(starts.map(|start| start..start + length));
        length /= 2;
    }
    stretches
}

/// A tree that hangs from a centroid. A *position* is a vertex's index in preorder.
pub struct RootedTree {
    tree: EdgeList,
    /// Each vertex, after its parent.
    preorder: Vec<(Option<Vertex>, Vertex)>,
}

impl RootedTree {
    pub fn new(tree: EdgeList) -> Self {
        let centroid = solve(&tree).verdicts().position(|verdict| verdict.is_balanced());
        let preorder =
            tree.preorder_from(&[centroid.expect("every tree has a centroid") as Vertex]);
        Self { tree, preorder }
    }

    pub fn size(&self) -> usize {
        self.preorder.len()
    }

    /// Trims the tree to at most `2 * pairs` vertices, or to one more if its size is odd, so that
    /// it keeps its parity.
    pub fn with_pairs(&self, pairs: usize) -> EdgeList {
        self.trimmed(self.size().min(2 * pairs + self.size() % 2))
    }

    /// Smaller trees, roughly from the smallest to the largest.
    pub fn candidates(&self) -> impl Iterator<Item = EdgeList> {
        let n = self.size();
        let mut removals: Vec<Vec<usize>> = Vec::new();
        removals.extend(stretches(1..n).into_iter().map(Vec::from_iter));
        // A tie stays one only if each of its sides loses a vertex.
        if n <= LARGEST_WITHOUT_EACH_PAIR {
            removals
                .extend((1..n).flat_map(|first| (1..first).map(move |other| vec![first, other])));
        }
        // However large the tree is, it is also tried with the other parity.
        removals.push(vec![n - 1]);
        removals.retain(|positions| n - positions.len() >= LEAST_SIZE);

        let unrelated_sizes = LEAST_SIZE as u32..=LARGEST_UNRELATED.min(n as u32 - 1);
        let unrelated = unrelated_sizes.flat_map(all_trees).flat_map(|tree| numberings(&tree));
        unrelated.chain(removals.into_iter().map(|positions| self.without(positions)))
    }

    /// Takes equally many vertices from the largest branch and from the rest, for as long as the
    /// branch lasts. So a tie stays a tie, and a near tie stays a near tie.
    fn trimmed(&self, size: usize) -> EdgeList {
        let branch = self.largest_branch();
        let excess = self.size() - size;
        let from_branch = (excess / 2).min(branch.len() - 1);
        let rest = (1..branch.start).chain(branch.end..self.size());
        let from_rest = rest.rev().take(excess - from_branch);
        self.without(branch.rev().take(from_branch).chain(from_rest))
    }

    /// The positions in the centroid's largest branch.
    fn largest_branch(&self) -> Range<usize> {
        let (_, root) = self.preorder[0];
        let mut largest = 0..0;
        let mut start = 1;
        for branch in self.preorder[1..].chunk_by(|_, &(parent, _)| parent != Some(root)) {
            if branch.len() > largest.len() {
                largest = start..start + branch.len();
            }
            start += branch.len();
        }
        largest
    }

    /// The root, at position 0, must stay.
    fn without(&self, positions: impl IntoIterator<Item = usize>) -> EdgeList {
        let mut stays = vec![true; self.size()];
        for position in positions {
            stays[self.preorder[position].1 as usize] = false;
        }
        let mut numbers = vec![0; self.size()];
        for (number, vertex) in (0..).zip((0..self.size()).filter(|&vertex| stays[vertex])) {
            numbers[vertex] = number;
        }
        for &(parent, vertex) in &self.preorder {
            if let Some(parent) = parent
                && !stays[vertex as usize]
            {
                numbers[vertex as usize] = numbers[parent as usize];
            }
        }
        let edges = self.tree.edges.iter().map(|ends| ends.map(|end| numbers[end as usize]));
        numbered(edges.filter(|[a, b]| a != b).collect())
    }
}
