//! Makes the scene of a tree.
//!
//! Each time that a vertex is in `unfolded`, more of what hangs below it is shown.

use super::fold::{ROOM_ALONE, ROOM_AMONG_OTHERS, fold};
use super::scene::{Face, Scene, titled};
use crate::diagnostics::CheckedTree;
use crate::features::answers::Answers;
use crate::features::short_names::ShortNames;
use crate::features::{hints, overview};
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{GameState, LeftOutReason, Tree};
use crate::notation::Source;
use crate::wording::counted;

/// A broken tree is drawn with at most this many of its pieces.
const MAX_PIECES: usize = 8;
const MAX_LEFT_OUT_MARKED: usize = 50;
const MAX_LEFT_OUT_LISTED: usize = 3;
/// A picture without answers hangs from the first mentioned of this many leaves.
const LEAVES_COMPARED: usize = 100;

/// Hangs a tree from the chosen vertex, and each other piece from its [`root`].
pub fn scene_of_tree(
    source: &Source,
    tree: &CheckedTree,
    chosen: Option<Vertex>,
    unfolded: &[Vertex],
    answers: Answers,
) -> Scene {
    let state = tree.state();
    let mut roots = Vec::new();
    if let Some(first) = chosen.or_else(|| tree.main_vertex(source)) {
        roots.push(chosen.unwrap_or_else(|| root(state, first, answers)));
        let others = tree.pieces().filter(|&piece| piece != tree.piece_of(first));
        let others = others.filter_map(|piece| tree.vertex_at(piece, source)).take(MAX_PIECES - 1);
        roots.extend(others.map(|vertex| root(state, vertex, answers)));
    }
    let room = if roots.len() == 1 { ROOM_ALONE } else { ROOM_AMONG_OTHERS };
    let pieces = roots.iter().map(|&root| fold(state, root, room, unfolded)).collect();
    let (mut scene, short_names) = Scene::of_pieces(state, pieces);

    for node in scene.nodes.iter_mut().filter(|node| !node.is_stub()) {
        node.face = face_in_tree(tree, node.vertex, answers);
        node.is_chosen = Some(node.vertex) == chosen;
    }
    let summary = match chosen {
        Some(vertex) if answers == Answers::Shown => {
            scene.add_bars(state);
            outcome_at(tree, vertex, &short_names)
        }
        _ => overview::summary(source, tree, answers),
    };
    scene.title = titled(tree.title(), &summary);
    add_problems(&mut scene, tree, roots.len(), &short_names);
    scene
}

/// What the piece of a vertex hangs from: a centroid, or a leaf if the answers are hidden. A leaf
/// gives nothing away, because anyone can see that it is one.
pub(super) fn root(state: GameState<'_>, vertex: Vertex, answers: Answers) -> Vertex {
    if answers == Answers::Shown {
        return state.centroids(vertex)[0];
    }
    let leaves = state.moves(vertex, LEAVES_COMPARED).into_iter();
    leaves.min_by_key(|&leaf| state.first_mention(leaf)).unwrap_or(vertex)
}

pub(super) fn face_in_tree(tree: &CheckedTree, vertex: Vertex, answers: Answers) -> Face {
    if answers == Answers::Hidden {
        return Face::default();
    }
    let verdict = tree.verdict(vertex);
    let caption = hints::label(verdict, tree.is_broken());
    Face { winner: Some(verdict.winner()), caption, ..Face::default() }
}

/// "Alice wins at b" would read as the list of all her vertices.
fn outcome_at(tree: &CheckedTree, vertex: Vertex, short_names: &ShortNames) -> String {
    let (size, name) = (counted(tree.size(), "vertex"), short_names.of(tree.name(vertex)));
    let winner = if tree.verdict(vertex).winner() == Player::Alice { "she" } else { "Bob" };
    let errors = if tree.is_broken() { " · has errors" } else { "" };
    format!("{size} · If Alice picks {name}, {winner} wins{errors}")
}

/// Marks the left-out edges, and adds notes on them and on the pieces. SVG and DOT dash such an
/// edge, and text puts a `!` at its ends.
fn add_problems(scene: &mut Scene, tree: &Tree, pieces_shown: usize, short_names: &ShortNames) {
    let pieces = tree.pieces().len();
    if pieces > 1 {
        let shown =
            if pieces > pieces_shown { format!(", {pieces_shown} shown") } else { String::new() };
        scene.notes.push(format!("The tree is in {}{shown}.", counted(pieces, "piece")));
    }
    for reason in LeftOutReason::ALL {
        for edge in tree.left_out(reason).take(MAX_LEFT_OUT_MARKED) {
            let nodes = edge.ends.map(|end| scene.nodes.iter().position(|node| node.vertex == end));
            if let [Some(a), Some(b)] = nodes {
                scene.left_out.push([a, b]);
            }
        }
        for edge in tree.left_out(reason).take(MAX_LEFT_OUT_LISTED) {
            let [a, b] = edge.ends.map(|end| short_names.of(tree.name(end)));
            scene.notes.push(format!("Left out: {a} - {b} {}.", reason.description()));
        }
        let unlisted = tree.left_out(reason).len().saturating_sub(MAX_LEFT_OUT_LISTED);
        if unlisted > 0 {
            scene.notes.push(format!("Left out: {} like that.", counted(unlisted, "more edge")));
        }
    }
}
