//! The root that a notation gives a tree. Where that takes a search, it waits until someone asks.

use hashbrown::HashSet;

use crate::notation::facts::{Edge, Facts};

#[derive(Clone, Copy, Debug)]
pub enum Root {
    /// The vertex of this mention of the tree.
    Mention(u32),
    /// The edges are arrows. The root is their one source, or else their one sink.
    OfArrows,
    /// The vertex that has no parent. Each edge has its parent at this one of its two ends.
    AboveParents(u8),
}

impl Root {
    pub(super) fn find(self, facts: &Facts) -> Option<u32> {
        let mention = match self {
            Self::Mention(mention) => return Some(mention),
            Self::OfArrows => {
                only_without_parent(facts, 0).or_else(|| only_without_parent(facts, 1))?
            }
            Self::AboveParents(parent_end) => {
                // A misspelt parent has no parent either, but it has no row of its own.
                let tops = Vec::from_iter(without_parent(facts, parent_end.into()));
                let own_row = tops.iter().find(|&&mention| row_with(facts, mention).is_none());
                *own_row.or(tops.first())?
            }
        };
        Some(mention as u32)
    }
}

/// A mention of the vertex that is no other's child, if there is just one.
fn only_without_parent(facts: &Facts, parent_end: usize) -> Option<usize> {
    let name = |mention: usize| &facts.mentions[mention].name;
    let mut tops = without_parent(facts, parent_end);
    let first = tops.next()?;
    if tops.all(|other| name(other) == name(first)) { Some(first) } else { None }
}

/// The mentions of the vertices that are no other's child.
fn without_parent(facts: &Facts, parent_end: usize) -> impl Iterator<Item = usize> {
    let name = |mention: usize| &facts.mentions[mention].name;
    let mut children = HashSet::with_capacity(facts.edges.len());
    for Edge { ends, .. } in &facts.edges {
        if name(ends[0]) != name(ends[1]) {
            children.insert(name(ends[1 - parent_end]));
        }
    }
    (0..facts.mentions.len()).filter(move |&mention| !children.contains(name(mention)))
}

/// The edge that a mention is an end of, where each edge has mentions of its own, as a row has.
pub(super) fn row_with(facts: &Facts, mention: usize) -> Option<&Edge> {
    let edge = facts.edges.get(facts.edges.partition_point(|edge| edge.ends[1] < mention))?;
    if edge.ends.contains(&mention) { Some(edge) } else { None }
}
