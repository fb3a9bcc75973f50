//! Chooses the vertices that a picture shows. It asks only about those, so its cost follows the
//! size of the picture.

use std::collections::VecDeque;

use crate::forest::{Branch, Vertex};
use crate::model::GameState;

/// A piece of up to this many vertices is shown whole.
const SHOWN_WHOLE: usize = 100;
const MAX_DEPTH: usize = 4;
const MAX_CHILDREN: usize = 6;
/// How many more children each unfolding of a vertex shows.
const UNFOLD_STEP: usize = 6;
/// How many columns a folded piece may take if it is alone in the picture.
pub const ROOM_ALONE: usize = 10;
pub const ROOM_AMONG_OTHERS: usize = 5;

pub enum Shown {
    Vertex(Vertex),
    /// This many vertices below one are not shown.
    Stub {
        below: Vertex,
        hidden: usize,
    },
}

impl Shown {
    /// The vertex itself, or the one that the stub hangs from.
    pub fn vertex(&self) -> Vertex {
        match *self {
            Self::Vertex(vertex) | Self::Stub { below: vertex, .. } => vertex,
        }
    }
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

/// The piece of `root`, hung from it: each entry with its parent's index. Parents come first, and
/// stubs last.
pub fn fold(
    state: GameState<'_>,
    root: Vertex,
    room: usize,
    unfolded: &[Vertex],
) -> Vec<(Option<usize>, Shown)> {
    let size = state.verdict(root).vertices();
    let is_whole = size <= SHOWN_WHOLE;
    let mut shown = Vec::new();
    let mut stubs = Vec::new();
    let mut queue = VecDeque::from([Pending { vertex: root, parent: None, size, room, depth: 0 }]);
    while let Some(Pending { vertex, parent, size, mut room, mut depth }) = queue.pop_front() {
        let index = shown.len();
        shown.push((parent.map(|(index, _)| index), Shown::Vertex(vertex)));

        let child_count = state.degree(vertex) - usize::from(parent.is_some());
        let unfoldings = unfolded.iter().filter(|&&other| other == vertex).count();
        // A stub for a single vertex would take as much room as that vertex.
        let mut wanted = if is_whole || size == 2 {
            child_count
        } else {
            children_shown(child_count, room, depth)
        };
        if unfoldings > 0 {
            wanted += unfoldings * UNFOLD_STEP;
            room = room.max(UNFOLD_STEP);
            depth = 0;
        }
        // One of the branches may be the way back to the parent.
        let mut children: Vec<Branch> = state.branches(vertex, wanted + 1);
        children.retain(|branch| Some(branch.via) != parent.map(|(_, vertex)| vertex));
        children.truncate(wanted);
        children.sort_by_key(|branch| branch.key);

        let hidden = size - 1 - children.iter().map(|branch| branch.size as usize).sum::<usize>();
        if hidden > 0 {
            stubs.push((Some(index), Shown::Stub { below: vertex, hidden }));
            room -= 1;
        }
        let room = (room / children.len().max(1)).max(1);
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

/// How many children of a vertex a folded picture shows.
fn children_shown(child_count: usize, room: usize, depth: usize) -> usize {
    let columns = room.min(MAX_CHILDREN);
    if depth >= MAX_DEPTH {
        0
    } else if child_count <= columns {
        child_count
    } else {
        // The stub for the others takes the last column.
        columns - 1
    }
}
