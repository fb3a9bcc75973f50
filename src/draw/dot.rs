//! The whole tree for Graphviz, which does its own layout.

use std::io::{self, Write};

use crate::document::{Document, Tree};
use crate::features::hints;
use crate::forest::Vertex;
use crate::game::Player;
use crate::wording::{clipped, printable};

/// Graphviz refuses a string of more than 16 KiB.
const LONGEST_LABEL: usize = 200;

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> String {
    printable(&clipped(text, LONGEST_LABEL))
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

pub fn write(
    out: &mut impl Write,
    document: &Document,
    tree: &Tree,
    chosen: Option<Vertex>,
) -> io::Result<()> {
    writeln!(out, "graph tree {{")?;
    if let Some(title) = tree.title() {
        writeln!(out, "  label=\"{}\"; labelloc=t;", escape(&title.text()))?;
    }
    writeln!(out, "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f5f7fa\"];")?;
    let listing = tree.listing();
    for &vertex in &listing {
        let verdict = tree.verdict(vertex);
        let (name, answer) =
            (escape(&tree.name(vertex).text()), hints::label(verdict, tree.is_broken()));
        let paint = if verdict.winner() == Player::Alice {
            ", fillcolor=\"#0b7a4b\", fontcolor=white"
        } else {
            ""
        };
        let ring = if Some(vertex) == chosen { ", peripheries=2" } else { "" };
        writeln!(out, "  v{vertex} [label=\"{name}\\n{answer}\"{paint}{ring}];")?;
    }

    // `dot` ranks the first end of an edge above the second, so edges lead away from the root.
    let plain = document.plain(tree);
    let pieces = tree.pieces().filter_map(|piece| tree.vertex_at(piece, document.text()));
    let roots: hashbrown::HashSet<Vertex> = pieces
        .map(|vertex| {
            chosen
                .filter(|&chosen| tree.piece_of(chosen) == tree.piece_of(vertex))
                .unwrap_or_else(|| tree.centroids(vertex)[0])
        })
        .collect();
    let roots =
        (0..).zip(&listing).filter(|(_, vertex)| roots.contains(*vertex)).map(|(index, _)| index);
    for (parent, child) in plain.hang_from(roots) {
        if let Some(parent) = parent {
            writeln!(out, "  v{} -- v{};", listing[parent as usize], listing[child as usize])?;
        }
    }
    for edge in tree.left_out().into_iter().flat_map(|(_, edges)| edges) {
        let [a, b] = edge.ends;
        writeln!(out, "  v{a} -- v{b} [style=dashed, color=\"#cf1124\", constraint=false];")?;
    }
    writeln!(out, "}}")
}
