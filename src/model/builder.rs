//! Gathers the facts of one tree after another, and builds each tree in linear time.

use super::graph::Graph;
use super::interner::Interner;
use super::marks::Marks;
use super::mentions::{ResolvedMention, resolve};
use super::tree::Tree;
use crate::notation::Facts;
use crate::text::Place;

pub struct TreeBuilder {
    interner: Interner,
    mentions: Vec<ResolvedMention>,
    marks: Marks,
}

impl TreeBuilder {
    /// `vertex_estimate` is about the most vertices that any of the trees can have.
    pub fn new(vertex_estimate: usize) -> Self {
        let interner = Interner::new(vertex_estimate);
        Self { interner, mentions: Vec::new(), marks: Marks::default() }
    }

    /// Adds facts to the current tree. Their places must follow those of all its earlier facts.
    pub fn add(&mut self, facts: &Facts) {
        resolve(facts, &self.interner.intern_mentions(facts), &mut self.mentions);
        for mark in &facts.marks {
            self.marks.insert(mark);
        }
    }

    /// How many vertices the current tree has so far.
    pub fn vertex_count(&self) -> usize {
        self.interner.len()
    }

    /// Builds the current tree, and starts the next.
    pub fn finish(&mut self, test_count_line: Option<Place>) -> Tree {
        let graph = Graph::build(self.interner.take(), std::mem::take(&mut self.mentions));
        Tree::new(graph, std::mem::take(&mut self.marks), test_count_line)
    }
}
