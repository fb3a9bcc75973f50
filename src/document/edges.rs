//! Decides which edges the forest holds. Taken in file order, an edge is left out if it is a
//! self-loop, a repeat, or closes a cycle; so the forest is the minimum one by key.

use std::collections::{BTreeMap, BTreeSet};

use crate::forest::{Edge, Forest, Piece, Vertex};

type EdgeMap = BTreeMap<u64, [Vertex; 2]>;

/// Rebuilding the tree would be quicker than going on.
pub struct TooMuchWork;

#[derive(Default)]
pub struct LeftOut {
    pub self_loops: EdgeMap,
    pub cycles: EdgeMap,
    pub duplicates: EdgeMap,
    /// The cycles and duplicates, by their sorted ends.
    by_ends: BTreeSet<([Vertex; 2], u64)>,
}

pub fn edges_of(map: &EdgeMap) -> impl Iterator<Item = Edge> {
    map.iter().map(|(&key, &ends)| Edge { ends, key })
}

fn sorted([a, b]: [Vertex; 2]) -> [Vertex; 2] {
    [a.min(b), a.max(b)]
}

impl LeftOut {
    /// Sorts out all of a tree's edges at once.
    pub fn build(ranks: &[u64], mut edges: Vec<Edge>) -> (Self, Forest, Vec<Piece>) {
        let mut left_out = Self::default();
        loop {
            // Most trees leave nothing out, and the second attempt cannot fail.
            if let Some((forest, pieces)) = Forest::build(ranks, &edges) {
                return (left_out, forest, pieces);
            }
            left_out = Self::sift(ranks.len(), &mut edges);
        }
    }

    fn sift(vertices: usize, edges: &mut Vec<Edge>) -> Self {
        let mut leaders: Vec<Vertex> = (0..vertices as Vertex).collect();
        let mut left_out = Self::default();
        let mut closing = Vec::new();
        edges.retain(|&Edge { ends, key }| {
            let [a, b] = ends.map(|end| leader(&mut leaders, end));
            if ends[0] == ends[1] {
                left_out.self_loops.insert(key, ends);
            } else if a == b {
                closing.push(Edge { ends, key });
            }
            leaders[a.max(b) as usize] = a.min(b);
            a != b
        });

        left_out.by_ends = closing.iter().map(|edge| (sorted(edge.ends), edge.key)).collect();
        let mut written: hashbrown::HashMap<_, _> =
            closing.iter().map(|edge| (sorted(edge.ends), false)).collect();
        for edge in edges {
            written.entry(sorted(edge.ends)).and_modify(|written| *written = true);
        }
        for Edge { ends, key } in closing {
            let is_repeat = written.insert(sorted(ends), true) == Some(true);
            if is_repeat { &mut left_out.duplicates } else { &mut left_out.cycles }
                .insert(key, ends);
        }
        left_out
    }

    /// The key of the first edge between two vertices, left out or not.
    pub fn first_copy(&self, forest: &mut Forest, ends: [Vertex; 2]) -> Option<u64> {
        forest.key_between(ends).or_else(|| self.first_left_out_copy(ends))
    }

    /// Replaces one run of the file's edges by another. `budget` bounds the search for left-out
    /// edges to let in; past it, the forest is unusable.
    pub fn replace(
        &mut self,
        forest: &mut Forest,
        old: &[Edge],
        new: &[Edge],
        mut budget: usize,
    ) -> Result<(), TooMuchWork> {
        let same = |(a, b): &(&Edge, &Edge)| a.ends == b.ends;
        let front = old.iter().zip(new).take_while(same).count();
        let back =
            old[front..].iter().rev().zip(new[front..].iter().rev()).take_while(same).count();
        let (old_end, new_end) = (old.len() - back, new.len() - back);

        // From the last, so that no edge is let in just before it goes too.
        for &edge in old[front..old_end].iter().rev() {
            self.remove(forest, edge, &mut budget)?;
        }
        let kept = old[..front].iter().zip(new).chain(old[old_end..].iter().zip(&new[new_end..]));
        let (later, earlier): (Vec<_>, Vec<_>) = kept.partition(|(old, new)| old.key < new.key);
        // In this order no edge takes a key that another still has.
        for (&old, new) in earlier.into_iter().chain(later.into_iter().rev()) {
            self.rekey(forest, old, new.key);
        }
        for &edge in &new[front..new_end] {
            self.add(forest, edge);
        }
        Ok(())
    }

    /// Moves an edge without passing another, so nothing is cut or linked.
    fn rekey(&mut self, forest: &mut Forest, Edge { ends, key: old }: Edge, key: u64) {
        if old == key {
            return;
        }
        if self.by_ends.remove(&(sorted(ends), old)) {
            self.by_ends.insert((sorted(ends), key));
        }
        for map in [&mut self.self_loops, &mut self.cycles, &mut self.duplicates] {
            if map.remove(&old).is_some() {
                map.insert(key, ends);
                return;
            }
        }
        forest.rekey(Edge { ends, key });
    }

    fn add(&mut self, forest: &mut Forest, edge: Edge) {
        let Edge { ends, key } = edge;
        if ends[0] == ends[1] {
            self.self_loops.insert(key, ends);
            return;
        }
        match self.first_copy(forest, ends) {
            None => self.offer(forest, edge),
            Some(first) if first < key => self.leave_out(edge, true),
            Some(first) => {
                if self.cycles.remove(&first).is_some() {
                    self.offer(forest, edge);
                } else {
                    forest.rekey(edge);
                }
                self.leave_out(Edge { ends, key: first }, true);
            }
        }
    }

    /// Puts a first copy into the forest, unless it is the last edge of a cycle.
    fn offer(&mut self, forest: &mut Forest, edge: Edge) {
        if forest.connected(edge.ends) {
            let last = forest.last_edge_between(edge.ends);
            if last.key < edge.key {
                return self.leave_out(edge, false);
            }
            forest.cut(last.ends);
            self.leave_out(last, false);
        }
        forest.link(edge);
    }

    fn leave_out(&mut self, Edge { ends, key }: Edge, is_repeat: bool) {
        self.by_ends.insert((sorted(ends), key));
        if is_repeat { &mut self.duplicates } else { &mut self.cycles }.insert(key, ends);
    }

    fn remove(
        &mut self,
        forest: &mut Forest,
        Edge { ends, key }: Edge,
        budget: &mut usize,
    ) -> Result<(), TooMuchWork> {
        self.by_ends.remove(&(sorted(ends), key));
        if self.self_loops.remove(&key).or_else(|| self.duplicates.remove(&key)).is_some() {
            return Ok(());
        }
        if let Some(next_copy) = self.first_left_out_copy(ends) {
            self.duplicates.remove(&next_copy);
            self.cycles.insert(next_copy, ends);
        }
        if self.cycles.remove(&key).is_some() {
            return Ok(());
        }
        forest.cut(ends);
        // An edge that closed a cycle through this one comes later in the file.
        for (&key, &ends) in self.cycles.range(key..) {
            *budget = budget.checked_sub(1).ok_or(TooMuchWork)?;
            if !forest.connected(ends) {
                self.cycles.remove(&key);
                self.by_ends.remove(&(sorted(ends), key));
                forest.link(Edge { ends, key });
                break;
            }
        }
        Ok(())
    }

    fn first_left_out_copy(&self, ends: [Vertex; 2]) -> Option<u64> {
        let mut copies = self.by_ends.range((sorted(ends), 0)..=(sorted(ends), u64::MAX));
        copies.next().map(|&(_, key)| key)
    }
}

fn leader(leaders: &mut [Vertex], mut vertex: Vertex) -> Vertex {
    while leaders[vertex as usize] != vertex {
        leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
        vertex = leaders[vertex as usize];
    }
    vertex
}
