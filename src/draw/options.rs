//! What the user wants of a tree's picture, and the vertices that its pieces then hang from.

use crate::diagnostics::CheckedTree;
use crate::features::answers::Answers;
use crate::features::overlay::TreeOverlay;
use crate::features::structure::Rooted;
use crate::features::view::View;
use crate::forest::Vertex;
use crate::model::GameState;
use crate::notation::{Name, Source};

/// A picture without answers hangs from the first mentioned of this many leaves.
const LEAVES_COMPARED: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// What the title calls the tree.
    pub heading: Option<&'a str>,
    pub view: View,
    pub answers: Answers,
    /// This vertex is on top, if the tree has it.
    pub root: Option<&'a Name>,
    /// The ends of the path to mark, which are the same to mark one vertex.
    pub chosen: Option<[Vertex; 2]>,
    /// Each time that a vertex is here, more of what hangs below it is shown.
    pub unfolded: &'a [Vertex],
    pub overlay: Option<&'a TreeOverlay<'a>>,
}

impl Options<'_> {
    pub(super) fn chosen_vertex(&self) -> Option<Vertex> {
        self.chosen.map(|[first, _]| first)
    }

    pub(super) fn is_chosen(&self, vertex: Vertex) -> bool {
        self.chosen.is_some_and(|ends| ends.contains(&vertex))
    }

    pub(super) fn pinned_root(&self, tree: &CheckedTree) -> Option<Vertex> {
        tree.vertex(self.root?)
    }

    /// The vertices that a folded picture must show.
    pub(super) fn revealed(&self) -> Vec<Vertex> {
        let difference = self.overlay.and_then(|overlay| overlay.differences.first().copied());
        self.chosen.into_iter().flatten().chain(difference).collect()
    }

    /// The vertex on top of each piece, for up to `limit` pieces. The game view hangs the tree from
    /// the chosen vertex, unless a root is pinned.
    pub(super) fn tops(&self, source: &Source, tree: &CheckedTree, limit: usize) -> Vec<Vertex> {
        let Some(rooted) = Rooted::new(source, tree, self.root) else { return Vec::new() };
        let top_of = |vertex| match self.view {
            View::Structure => rooted.root_of(vertex),
            View::Game => middle(tree.state(), vertex, self.answers),
        };
        let first = if self.view == View::Structure || rooted.is_pinned {
            Some(rooted.root)
        } else {
            self.chosen_vertex().or_else(|| tree.main_vertex(source).map(top_of))
        };
        let mut tops = Vec::from_iter(first);
        for vertex in self.revealed() {
            if !tops.iter().any(|&top| tree.paths().are_connected([top, vertex])) {
                tops.push(top_of(vertex));
            }
        }
        let taken = Vec::from_iter(tops.iter().map(|&top| tree.piece_of(top)));
        let others = tree.pieces().filter(|piece| !taken.contains(piece));
        let others = others.filter_map(|piece| tree.vertex_at(piece, source));
        tops.extend(others.take(limit - taken.len()).map(top_of));
        tops
    }
}

/// A centroid of a vertex's piece, or a leaf if the answers are hidden. A leaf gives nothing away,
/// because anyone can see that it is one.
fn middle(state: GameState<'_>, vertex: Vertex, answers: Answers) -> Vertex {
    if answers == Answers::Shown {
        return state.centroids(vertex)[0];
    }
    let leaves = state.moves(vertex, LEAVES_COMPARED).into_iter();
    leaves.min_by_key(|&leaf| state.first_mention(leaf)).unwrap_or(vertex)
}
