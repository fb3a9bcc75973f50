//! The whole tree for Graphviz, which does its own layout.

use std::io::{self, Write};

use hashbrown::HashSet;

use super::compose::{face_in_tree, root};
use super::game::GameFaces;
use super::scene::Face;
use crate::diagnostics::CheckedTree;
use crate::features::answers::Answers;
use crate::features::short_names::ShortNames;
use crate::forest::Vertex;
use crate::model::{LeftOutReason, Tree};
use crate::notation::Source;
use crate::wording::{clipped, printable};

/// Graphviz refuses a string of more than 16 KiB.
const LONGEST_IN_DOT: usize = 200;

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

pub fn write(
    out: &mut impl Write,
    source: &Source,
    tree: &CheckedTree,
    chosen: Option<Vertex>,
    answers: Answers,
) -> io::Result<()> {
    // The chosen vertex is the root of its own piece.
    let mut roots = HashSet::from_iter(chosen);
    let chosen_piece = chosen.map(|vertex| tree.piece_of(vertex));
    for piece in tree.pieces().filter(|&piece| Some(piece) != chosen_piece) {
        if let Some(vertex) = tree.vertex_at(piece, source) {
            roots.insert(root(tree.state(), vertex, answers));
        }
    }
    write_graph(out, tree, chosen, &roots, |vertex| face_in_tree(tree, vertex, answers))
}

pub fn write_game(out: &mut impl Write, tree: &Tree, faces: &GameFaces) -> io::Result<()> {
    let roots = HashSet::from([faces.target()]);
    write_graph(out, tree, Some(faces.target()), &roots, |vertex| faces.of(vertex))
}

fn write_graph(
    out: &mut impl Write,
    tree: &Tree,
    chosen: Option<Vertex>,
    roots: &HashSet<Vertex>,
    face_of: impl Fn(Vertex) -> Face,
) -> io::Result<()> {
    writeln!(out, "graph tree {{")?;
    if let Some(title) = tree.title() {
        let title = escape(&clipped(&title.text(), LONGEST_IN_DOT));
        writeln!(out, "  label=\"{title}\"; labelloc=t;")?;
    }
    writeln!(out, "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f5f7fa\"];")?;
    let listing = tree.listing();
    let short_names =
        ShortNames::new(listing.iter().map(|&vertex| tree.name(vertex)), LONGEST_IN_DOT);
    for &vertex in &listing {
        let (name, face) = (tree.name(vertex), face_of(vertex));
        let mut label = escape(short_names.shortened(name).unwrap_or(&name.text()));
        if !face.caption.is_empty() {
            label += &format!("\\n{}", face.caption);
        }
        let paint = if face.is_removed() {
            ", style=\"rounded,dashed\", color=\"#9aa5b1\", fontcolor=\"#9aa5b1\""
        } else if face.is_alices() {
            ", fillcolor=\"#0b7a4b\", fontcolor=white"
        } else {
            ""
        };
        let ring = if Some(vertex) == chosen { ", peripheries=2" } else { "" };
        writeln!(out, "  v{vertex} [label=\"{label}\"{paint}{ring}];")?;
    }

    // `dot` ranks the first end of an edge above the second, so edges lead away from the root.
    let mut root_positions = Vec::new();
    for (position, vertex) in (0..).zip(&listing) {
        if roots.contains(vertex) {
            root_positions.push(position);
        }
    }
    for (parent, child) in tree.edge_list().preorder_from(&root_positions) {
        if let Some(parent) = parent {
            writeln!(out, "  v{} -- v{};", listing[parent as usize], listing[child as usize])?;
        }
    }
    for edge in LeftOutReason::ALL.into_iter().flat_map(|reason| tree.left_out(reason)) {
        let [a, b] = edge.ends;
        writeln!(out, "  v{a} -- v{b} [style=dashed, color=\"#cf1124\", constraint=false];")?;
    }
    writeln!(out, "}}")
}
