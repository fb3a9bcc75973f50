//! Decides which edges the forest holds.
//!
//! Edges are taken in file order, which is the order of their keys. One is left out if it is a
//! self-loop, repeats an earlier edge, or closes a cycle. So the forest is the minimum spanning
//! forest by key, and the edge to leave out of a cycle is the one with the greatest key.
//!
//! The forest does not keep the order of an edge's two ends, so neither does anything here.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::HashMap;

use super::sets::Sets;
use crate::forest::{Edge, Forest, Piece, Vertex};
use crate::work::{self, Step};

/// The search for replacement edges has used up its budget, so building the tree again is quicker
/// than going on.
#[derive(Debug)]
pub struct TooMuchWork;

/// Why an edge is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOutReason {
    SelfLoop,
    Cycle,
    Duplicate,
}

impl LeftOutReason {
    pub const ALL: [Self; 3] = [Self::SelfLoop, Self::Cycle, Self::Duplicate];

    /// The reason as a predicate, to follow the edge in a sentence.
    pub fn description(self) -> &'static str {
        match self {
            Self::SelfLoop => "is a self-loop",
            Self::Cycle => "closes a cycle",
            Self::Duplicate => "is a repeat",
        }
    }
}

#[derive(Default)]
pub struct LeftOut {
    /// For each reason, the ends of the edges that are left out for it, by key.
    by_reason: [BTreeMap<u64, [Vertex; 2]>; 3],
    /// The sorted ends and the key of each edge, by which its copies are found.
    by_ends: BTreeSet<([Vertex; 2], u64)>,
}

fn sorted([a, b]: [Vertex; 2]) -> [Vertex; 2] {
    [a.min(b), a.max(b)]
}

impl LeftOut {
    /// Sorts out all of a tree's edges at once, and builds the forest of those that are kept.
    pub fn build(ranks: &[u64], edges: Vec<Edge>) -> (Self, Forest, Vec<Piece>) {
        // Most trees leave nothing out, which building the forest shows at no extra cost.
        let mut edges = match Forest::build(ranks, edges) {
            Ok((forest, pieces)) => return (Self::default(), forest, pieces),
            Err(edges) => edges,
        };
        let left_out = Self::kruskal(ranks.len(), &mut edges);
        let (forest, pieces) = Forest::build(ranks, edges).expect("the kept edges are a forest");
        (left_out, forest, pieces)
    }

    /// Keeps in `edges` only those that join two pieces, as Kruskal's algorithm does.
    fn kruskal(vertex_count: usize, edges: &mut Vec<Edge>) -> Self {
        let mut pieces = Sets::new(vertex_count);
        let mut dropped = Vec::new();
        edges.retain(|&edge| {
            let has_joined = pieces.join(edge.ends);
            if !has_joined {
                dropped.push(edge);
            }
            has_joined
        });

        // Only the dropped edges can be copies, so only their ends need to be looked for.
        let mut has_copy: HashMap<[Vertex; 2], bool> =
            dropped.iter().map(|edge| (sorted(edge.ends), false)).collect();
        for kept in edges {
            if let Some(has_copy) = has_copy.get_mut(&sorted(kept.ends)) {
                *has_copy = true;
            }
        }
        let by_ends = dropped.iter().map(|edge| (sorted(edge.ends), edge.key)).collect();
        let mut left_out = Self { by_reason: Default::default(), by_ends };
        for Edge { ends, key } in dropped {
            let had_copy = has_copy.insert(sorted(ends), true) == Some(true);
            let reason = if ends[0] == ends[1] {
                LeftOutReason::SelfLoop
            } else if had_copy {
                LeftOutReason::Duplicate
            } else {
                LeftOutReason::Cycle
            };
            left_out.by_reason[reason as usize].insert(key, ends);
        }
        left_out
    }

    /// The edges that are left out for a reason, in file order.
    pub fn with(&self, reason: LeftOutReason) -> impl ExactSizeIterator<Item = Edge> {
        self.by_reason[reason as usize].iter().map(|(&key, &ends)| Edge { ends, key })
    }

    pub fn get(&self, key: u64) -> Option<Edge> {
        let ends = *self.by_reason.iter().find_map(|edges| edges.get(&key))?;
        Some(Edge { ends, key })
    }

    /// The key of the first edge between two vertices, left out or not.
    pub fn first_copy(&self, forest: &mut Forest, ends: [Vertex; 2]) -> Option<u64> {
        forest.key_between(ends).or_else(|| self.first_left_out_copy(ends))
    }

    /// Replaces one run of the file's edges by another. `budget` bounds the search for left-out
    /// edges to let in. Past it, the forest is unusable.
    pub fn replace(
        &mut self,
        forest: &mut Forest,
        old: &[Edge],
        new: &[Edge],
        budget: &mut usize,
    ) -> Result<(), TooMuchWork> {
        // The edges that both runs start or end with stay, though their keys may change.
        let is_same = |(a, b): &(&Edge, &Edge)| a.ends == b.ends;
        let front = old.iter().zip(new).take_while(is_same).count();
        let from_back = old[front..].iter().rev().zip(new[front..].iter().rev());
        let back = from_back.take_while(is_same).count();
        let (old_end, new_end) = (old.len() - back, new.len() - back);

        // The last goes first, so that no edge is let in just before it goes too.
        for &edge in old[front..old_end].iter().rev() {
            self.remove(forest, edge, budget)?;
        }
        let kept = old[..front].iter().zip(new).chain(old[old_end..].iter().zip(&new[new_end..]));
        // In this order, no edge takes a key that another still has.
        for (&old, new) in kept.clone().filter(|(old, new)| new.key < old.key) {
            self.rekey(forest, old, new.key);
        }
        for (&old, new) in kept.rev().filter(|(old, new)| new.key > old.key) {
            self.rekey(forest, old, new.key);
        }
        for &edge in &new[front..new_end] {
            self.add(forest, edge);
        }
        Ok(())
    }

    /// Gives an edge a new key. The edge must keep its order among the others, so nothing is cut or
    /// linked.
    fn rekey(&mut self, forest: &mut Forest, edge: Edge, key: u64) {
        let moved = Edge { key, ..edge };
        match self.take(edge) {
            Some(reason) => self.leave_out(moved, reason),
            None => forest.rekey(moved),
        }
    }

    fn add(&mut self, forest: &mut Forest, edge: Edge) {
        if edge.ends[0] == edge.ends[1] {
            return self.leave_out(edge, LeftOutReason::SelfLoop);
        }
        let Some(key) = self.first_copy(forest, edge.ends) else { return self.offer(forest, edge) };
        if key < edge.key {
            return self.leave_out(edge, LeftOutReason::Duplicate);
        }
        // The new edge is the first copy now, and the one that was becomes its duplicate.
        let former_first = Edge { key, ..edge };
        match self.take(former_first) {
            Some(_) => self.offer(forest, edge),
            None => forest.rekey(edge),
        }
        self.leave_out(former_first, LeftOutReason::Duplicate);
    }

    /// Puts a first copy into the forest, unless it is the last edge of a cycle.
    fn offer(&mut self, forest: &mut Forest, edge: Edge) {
        if forest.connected(edge.ends) {
            let last = forest.last_edge_between(edge.ends);
            if last.key < edge.key {
                return self.leave_out(edge, LeftOutReason::Cycle);
            }
            forest.cut(last.ends);
            self.leave_out(last, LeftOutReason::Cycle);
        }
        forest.link(edge);
    }

    fn remove(
        &mut self,
        forest: &mut Forest,
        edge: Edge,
        budget: &mut usize,
    ) -> Result<(), TooMuchWork> {
        let reason = self.take(edge);
        if matches!(reason, Some(LeftOutReason::SelfLoop | LeftOutReason::Duplicate)) {
            return Ok(());
        }
        // The edge was a first copy, so the next copy is no duplicate any more.
        if let Some(key) = self.first_left_out_copy(edge.ends) {
            let next_copy = Edge { key, ..edge };
            self.take(next_copy);
            self.leave_out(next_copy, LeftOutReason::Cycle);
        }
        if reason == Some(LeftOutReason::Cycle) {
            return Ok(());
        }
        forest.cut(edge.ends);
        if let Some(replacement) = self.find_replacement(forest, edge.key, budget)? {
            self.take(replacement);
            forest.link(replacement);
        }
        Ok(())
    }

    /// The first left-out edge that joins the two pieces that a cut has left. It closed a cycle
    /// through the edge that was cut, so it comes later in the file.
    fn find_replacement(
        &self,
        forest: &mut Forest,
        cut_key: u64,
        budget: &mut usize,
    ) -> Result<Option<Edge>, TooMuchWork> {
        for (&key, &ends) in self.by_reason[LeftOutReason::Cycle as usize].range(cut_key..) {
            work::count(Step::TryReplacement);
            *budget = budget.checked_sub(1).ok_or(TooMuchWork)?;
            if !forest.connected(ends) {
                return Ok(Some(Edge { ends, key }));
            }
        }
        Ok(None)
    }

    fn leave_out(&mut self, Edge { ends, key }: Edge, reason: LeftOutReason) {
        self.by_ends.insert((sorted(ends), key));
        self.by_reason[reason as usize].insert(key, ends);
    }

    /// Forgets an edge, and tells why it was left out. Gives `None` for an edge of the forest.
    fn take(&mut self, Edge { ends, key }: Edge) -> Option<LeftOutReason> {
        self.by_ends.remove(&(sorted(ends), key));
        LeftOutReason::ALL
            .into_iter()
            .find(|&reason| self.by_reason[reason as usize].remove(&key).is_some())
    }

    fn first_left_out_copy(&self, ends: [Vertex; 2]) -> Option<u64> {
        self.copies(ends).next()
    }

    /// The keys of the left-out edges between two vertices, in file order.
    pub fn copies(&self, ends: [Vertex; 2]) -> impl Iterator<Item = u64> {
        self.by_ends.range((sorted(ends), 0)..=(sorted(ends), u64::MAX)).map(|&(_, key)| key)
    }
}
