//! The contest: the limits on its input, its trees and its answers.

use crate::batch::Solution;
use crate::forest::Vertex;
use crate::model::{EdgeList, VertexNames};

/// The limits on one input.
#[derive(Clone, Copy, Debug)]
pub struct Constraints {
    pub max_tests: u32,
    pub min_n: u32,
    pub max_n: u32,
    /// The limit on the sum of `n` over all tests.
    pub max_total: u32,
}

impl Constraints {
    pub const CONTEST: Self =
        Self { max_tests: 100_000, min_n: 2, max_n: 100_000, max_total: 100_000 };
}

/// A tree whose vertices are `0..n` here, and `1..=n` once it is written.
pub fn numbered(edges: Vec<[Vertex; 2]>) -> EdgeList {
    EdgeList::new(VertexNames::Numbers { base: 1, len: edges.len() + 1 }, edges)
}

/// The edges must make a tree.
pub fn solve(tree: &EdgeList) -> Solution {
    Solution::new(1, tree.clone()).expect("a test is a tree")
}
