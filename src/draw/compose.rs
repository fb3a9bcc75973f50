//! Makes the scene of a tree.

use super::fold::{ROOM_ALONE, ROOM_AMONG_OTHERS, fold};
use super::hidden::mark_hidden_differences;
use super::options::Options;
use super::scene::{Face, Scene, titled};
use crate::diagnostics::CheckedTree;
use crate::features::answers::Answers;
use crate::features::prose::Style;
use crate::features::short_names::ShortNames;
use crate::features::structure::{Rooted, describe_path};
use crate::features::view::View;
use crate::features::{hints, overview};
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{LeftOutReason, Tree};
use crate::notation::Source;
use crate::wording::counted;

/// A broken tree is drawn with at most this many of its pieces.
const MAX_PIECES: usize = 8;
const MAX_LEFT_OUT_MARKED: usize = 50;
const MAX_LEFT_OUT_LISTED: usize = 3;
/// A preview is drawn at every move of the cursor, so it does not add up a longer path.
const LONGEST_WEIGHED: usize = 1000;

pub fn scene_of_tree(source: &Source, tree: &CheckedTree, options: Options<'_>) -> Scene {
    let (state, revealed) = (tree.state(), options.revealed());
    let tops = options.tops(source, tree, MAX_PIECES);
    let room = if tops.len() == 1 { ROOM_ALONE } else { ROOM_AMONG_OTHERS };
    let pieces = tops.iter().map(|&top| fold(state, top, room, options.unfolded, &revealed));
    let (mut scene, short_names) = Scene::of_pieces(source, state, pieces.collect());
    scene.view = options.view;
    for node in scene.nodes.iter_mut().filter(|node| !node.is_stub()) {
        node.face = face_in_tree(tree, node.vertex, options);
        node.is_chosen = options.is_chosen(node.vertex);
        node.output = options.overlay.map(|overlay| overlay.at(node.vertex)).unwrap_or_default();
    }
    if let Some(overlay) = options.overlay {
        mark_hidden_differences(&mut scene, tree, &overlay.differences);
    }
    if let Some(ends) = options.chosen {
        mark_path(&mut scene, tree, ends);
    }

    let summary = match (options.view, options.chosen_vertex()) {
        (View::Structure, _) => overview::structure(source, tree, options.root, options.answers),
        (View::Game, Some(vertex)) if options.answers == Answers::Shown => {
            // The bars measure the branches of the vertex on top.
            if options.pinned_root(tree).is_none() {
                scene.add_bars(state);
            }
            outcome_at(tree, vertex, &short_names)
        }
        (View::Game, _) => overview::summary(source, tree, options.answers),
    };
    scene.title = titled(options.heading, &summary);
    if let Some(ends @ [a, b]) = options.chosen
        && a != b
        && let Some(rooted) = Rooted::new(source, tree, options.root)
    {
        scene.notes.push(describe_path(&rooted, ends, LONGEST_WEIGHED, Style::Plain));
    }
    if let Some(root) = options.root.filter(|root| tree.vertex(root).is_none()) {
        scene.notes.push(format!("This tree has no vertex {} to be its root.", root.shown()));
    }
    scene.notes.extend(options.overlay.map(|overlay| overlay.note.clone()));
    add_problems(&mut scene, tree, tops.len(), &short_names);
    scene
}

pub(super) fn face_in_tree(tree: &CheckedTree, vertex: Vertex, options: Options<'_>) -> Face {
    if options.answers == Answers::Hidden || options.view == View::Structure {
        return Face::default();
    }
    let verdict = tree.verdict(vertex);
    let caption = hints::label(verdict, tree.is_broken());
    Face { winner: Some(verdict.winner()), caption, ..Face::default() }
}

fn mark_path(scene: &mut Scene, tree: &Tree, ends: [Vertex; 2]) {
    let paths = tree.paths();
    let has_edges = ends[0] != ends[1] && paths.are_connected(ends);
    for node in scene.nodes.iter_mut().filter(|node| !node.is_stub()) {
        node.is_marked = node.is_chosen || (has_edges && paths.is_on(ends, node.vertex));
    }
    // A stub with a vertex below it stands for the middle of a long way.
    for index in 0..scene.nodes.len() {
        if let Some(stub) = scene.nodes[index].parent.filter(|&above| scene.nodes[above].is_stub())
            && let Some(top) = scene.nodes[stub].parent
        {
            scene.nodes[stub].is_marked =
                scene.nodes[index].is_marked && scene.nodes[top].is_marked;
        }
    }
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
