//! Chooses the vertices that a picture shows. It asks only about those, so its cost follows the
//! size of the picture.

use std::collections::VecDeque;

use crate::document::Tree;
use crate::forest::{Branch, Vertex};

/// A piece of up to this many vertices is shown whole.
const SHOWN_WHOLE: usize = 100;
const MAX_DEPTH: usize = 4;
const MAX_CHILDREN: usize = 6;
/// How many more children each unfolding of a vertex shows.
const UNFOLD_STEP: usize = 6;

pub enum Shown {
    Vertex(Vertex),
    /// How many vertices below the parent are not shown.
    Stub(usize),
}

struct Pending {
    vertex: Vertex,
    parent: Option<(usize, Vertex)>,
    /// The vertex and all below it.
    size: usize,
    /// How many columns of the picture those may take.
    room: usize,
    depth: usize,
}

/// The piece of `root`, hung from it: each entry with its parent's index, parents first.
pub fn fold(
    tree: &Tree,
    root: Vertex,
    room: usize,
    unfolded: &[Vertex],
) -> Vec<(Option<usize>, Shown)> {
    let size = tree.verdict(root).vertices();
    let is_whole = size <= SHOWN_WHOLE;
    let mut shown = Vec::new();
    let mut stubs = Vec::new();
    let mut queue = VecDeque::from([Pending { vertex: root, parent: None, size, room, depth: 0 }]);
    while let Some(Pending { vertex, parent, size, mut room, mut depth }) = queue.pop_front() {
        let index = shown.len();
        shown.push((parent.map(|(index, _)| index), Shown::Vertex(vertex)));

        let child_count = tree.degree(vertex) - usize::from(parent.is_some());
        let unfoldings = unfolded.iter().filter(|&&other| other == vertex).count();
        let mut wanted = match () {
            () if is_whole || size == 2 => child_count,
            () if depth >= MAX_DEPTH => 0,
            () if child_count <= room.min(MAX_CHILDREN) => child_count,
            () => (room - 1).min(MAX_CHILDREN - 1),
        };
        if unfoldings > 0 {
            (wanted, room, depth) = (wanted + unfoldings * UNFOLD_STEP, room.max(UNFOLD_STEP), 0);
        }
        let mut children: Vec<Branch> = tree.branches(vertex, wanted + 1);
        children.retain(|branch| Some(branch.via) != parent.map(|(_, vertex)| vertex));
        children.truncate(wanted);
        children.sort_by_key(|branch| branch.key);

        let hidden = size - 1 - children.iter().map(|branch| branch.size as usize).sum::<usize>();
        stubs.extend((hidden > 0).then_some((Some(index), Shown::Stub(hidden))));
        let room = ((room - usize::from(hidden > 0)) / children.len().max(1)).max(1);
        queue.extend(children.iter().map(|branch| Pending {
            vertex: branch.via,
            parent: Some((index, vertex)),
            size: branch.size as usize,
            room,
            depth: depth + 1,
        }));
    }
    shown.extend(stubs);
    shown
}
