//! Chooses the vertices that a picture shows. It asks only about those, so its cost follows the
//! size of the picture.

use std::collections::VecDeque;

use crate::forest::{Branch, Vertex};
use crate::model::{GameState, Paths};
use crate::text::Place;

/// A piece of up to this many vertices is shown whole.
pub const SHOWN_WHOLE: usize = 100;
const MAX_DEPTH: usize = 4;
const MAX_CHILDREN: usize = 6;
/// How many more children each unfolding of a vertex shows.
const UNFOLD_STEP: usize = 6;
/// Of a long way down to a revealed vertex, this many steps are shown at each end.
const STEPS_SHOWN: usize = 2;

/// How many columns a folded piece may take if it is alone in the picture.
pub const ROOM_ALONE: usize = 10;
pub const ROOM_AMONG_OTHERS: usize = 5;

/// A revealed vertex has at least this many columns for its children.
const ROOM_OF_REVEALED: usize = 4;

pub enum Shown {
    /// A vertex, and the place of the edge above it.
    Vertex(Vertex, Option<Place>),
    /// This many vertices below one are not shown.
    Stub { below: Vertex, hidden: usize },
}

impl Shown {
    /// The vertex itself, or the one that the stub hangs from.
    pub fn vertex(&self) -> Vertex {
        match *self {
            Self::Vertex(vertex, _) | Self::Stub { below: vertex, .. } => vertex,
        }
    }
}

struct Pending {
    /// The vertex, the size of all at and below it, and the edge to its parent.
    branch: Branch,
    parent: Option<Vertex>,
    /// The entry that it hangs from in the picture, and that entry's vertex.
    above: Option<(usize, Vertex)>,
    /// How many vertices a stub between the two stands for, if there is one.
    skipped: usize,
    /// How many columns of the picture the branch may take.
    room: usize,
    depth: usize,
    /// The revealed vertices that the branch holds.
    revealed: Vec<Vertex>,
    /// How many steps of the way to those have been shown since it last forked or was cut short.
    steps: usize,
}

/// The piece of `root`, hung from it: each entry with its parent's index. Parents come first, and
/// so do all vertices before the stubs that end a branch. Those of `revealed` that lie in the piece
/// are shown, however deep they are.
pub fn fold(
    state: GameState<'_>,
    root: Vertex,
    room: usize,
    unfolded: &[Vertex],
    revealed: &[Vertex],
) -> Vec<(Option<usize>, Shown)> {
    let (paths, size) = (state.paths(), state.verdict(root).vertices());
    let is_whole = size <= SHOWN_WHOLE;
    let mut revealed = revealed.to_vec();
    revealed.retain(|&vertex| !is_whole && paths.are_connected([root, vertex]));
    let branch = Branch { via: root, size: size as u32, key: 0 };
    let top = Pending {
        branch,
        parent: None,
        above: None,
        skipped: 0,
        room,
        depth: 0,
        revealed,
        steps: 0,
    };

    let (mut shown, mut stubs, mut queue) = (Vec::new(), Vec::new(), VecDeque::from([top]));
    while let Some(mut next) = queue.pop_front() {
        let (vertex, size) = (next.branch.via, next.branch.size as usize);
        let mut above = next.above.map(|(index, _)| index);
        if let Some((_, below)) = next.above.filter(|_| next.skipped > 0) {
            shown.push((above, Shown::Stub { below, hidden: next.skipped }));
            above = Some(shown.len() - 1);
        }
        let index = shown.len();
        shown.push((above, Shown::Vertex(vertex, next.parent.map(|_| Place(next.branch.key)))));

        let unfoldings = unfolded.iter().filter(|&&other| other == vertex).count();
        let children = children_of(state, &mut next, is_whole, unfoldings);
        let hidden = size - 1 - children.iter().map(|branch| branch.size as usize).sum::<usize>();
        if hidden > 0 {
            stubs.push((Some(index), Shown::Stub { below: vertex, hidden }));
            next.room -= 1;
        }
        let room = (next.room / children.len().max(1)).max(1);
        for branch in children {
            let mut revealed = next.revealed.clone();
            revealed.retain(|&end| paths.is_on([vertex, end], branch.via));
            let has_forked = revealed.len() < next.revealed.len();
            let steps = if has_forked { 0 } else { next.steps };
            let (parent, above, depth) = (Some(vertex), Some((index, vertex)), next.depth + 1);
            let mut child = Pending {
                branch,
                parent,
                above,
                skipped: 0,
                room,
                depth,
                revealed,
                steps: steps + 1,
            };
            if steps >= STEPS_SHOWN {
                cut_short(paths, vertex, &mut child);
            }
            queue.push_back(child);
        }
    }
    shown.extend(stubs);
    shown
}

/// The children to show, in the order of the file. This gives a vertex that is revealed or unfolded
/// more room below it.
fn children_of(
    state: GameState<'_>,
    pending: &mut Pending,
    is_whole: bool,
    unfoldings: usize,
) -> Vec<Branch> {
    let vertex = pending.branch.via;
    if pending.revealed.contains(&vertex) {
        pending.room = pending.room.max(ROOM_OF_REVEALED);
        pending.depth = pending.depth.min(MAX_DEPTH - 1);
    }
    let child_count = state.degree(vertex) - usize::from(pending.parent.is_some());
    // A stub for a single vertex would take as much room as that vertex.
    let mut wanted = if is_whole || pending.branch.size == 2 {
        child_count
    } else {
        children_shown(child_count, pending.room, pending.depth)
    };
    if unfoldings > 0 {
        wanted += unfoldings * UNFOLD_STEP;
        pending.room = pending.room.max(UNFOLD_STEP);
        (pending.depth, pending.steps) = (0, 0);
    }

    let mut children = state.branches_below(vertex, pending.parent, wanted);
    for &end in &pending.revealed {
        if let Some(edge) = state.paths().first_edge([vertex, end])
            && children.iter().all(|child| child.key != edge.key)
        {
            let via = edge.ends[1];
            children.push(Branch {
                via,
                size: state.branch_size(vertex, via) as u32,
                key: edge.key,
            });
        }
    }
    children.sort_by_key(|branch| branch.key);
    children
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

/// If it is a long way from `parent` to where the way to the revealed vertices forks or ends, puts
/// a vertex shortly before that in the child's place.
fn cut_short(paths: Paths<'_>, parent: Vertex, child: &mut Pending) {
    let Some(fork) = child.revealed.iter().copied().reduce(|a, b| paths.ancestor(parent, [a, b]))
    else {
        return;
    };
    if paths.distance([parent, fork]) <= 2 * STEPS_SHOWN + 1 {
        return;
    }
    let via = paths.vertex_along([fork, parent], STEPS_SHOWN);
    if let Some(edge) = paths.first_edge([via, parent])
        && let Some(subtree) = paths.subtree(parent, via)
    {
        child.skipped = (child.branch.size - subtree.size) as usize;
        child.branch = Branch { via, size: subtree.size, key: edge.key };
        (child.parent, child.steps) = (Some(edge.ends[1]), 0);
    }
}
