//! The answers for all vertices of a tree.

use crate::diagnostics::{Report, weight_ignored};
use crate::document::Document;
use crate::forest::Peeling;
use crate::game::{Player, Verdict};
use crate::model::{EdgeList, VertexNames};
use crate::notation::Name;
use crate::text::{Place, Span, Text};

pub struct Solution {
    /// Which tree of its file this is, counted from 1.
    pub number: usize,
    pub title: Option<Name>,
    pub first: Player,
    pub names: VertexNames,
    /// The largest component at each vertex, in listing order.
    pub(super) largest: Vec<u32>,
    /// Where the fast path has met the tree's first weight.
    pub first_weight: Option<Span>,
}

impl Solution {
    /// Gives `None` unless the edges make one tree.
    pub fn new(
        number: usize,
        EdgeList { title, first, names, edges, .. }: EdgeList,
    ) -> Option<Self> {
        if edges.len() + 1 != names.len() {
            return None;
        }
        let largest = Peeling::new(names.len(), edges.into_iter())?.largest_components().collect();
        Some(Self { number, title, first, names, largest, first_weight: None })
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let size = self.largest.len() as u32;
        self.largest.iter().map(move |&largest| Verdict::new(size, largest, self.first))
    }

    /// The contest's answer, with a `1` for each vertex where Alice wins and a `0` for each other.
    pub fn judge_line(&self) -> String {
        let digit = |verdict: Verdict| if verdict.winner() == Player::Alice { '1' } else { '0' };
        self.verdicts().map(digit).collect()
    }
}

/// The diagnostics of a text that the fast path has solved.
pub fn report_weights(text: &Text, solutions: &[Solution]) -> Report {
    let mut weights = solutions.iter().filter_map(|solution| solution.first_weight);
    let shown = weights.by_ref().take(Report::MAX_SHOWN);
    let shown = shown.map(|span| weight_ignored(Place::START, text.range_of(span))).collect();
    Report { shown, omitted: weights.count() }
}

/// The answers for each tree that is in one piece.
pub fn solve_document(document: &Document) -> Vec<Solution> {
    let trees = (1..).zip(document.trees());
    trees.filter_map(|(number, tree)| Solution::new(number, tree.edge_list())).collect()
}
