//! The whole tree for Graphviz, which does its own layout.

use std::io::{self, Write};

use hashbrown::HashSet;

use super::compose::face_in_tree;
use super::game::GameFaces;
use super::options::Options;
use super::scene::Face;
use crate::diagnostics::CheckedTree;
use crate::features::labels;
use crate::features::short_names::ShortNames;
use crate::features::view::View;
use crate::forest::Vertex;
use crate::model::{LeftOutReason, Tree};
use crate::notation::{Side, Source};
use crate::text::Place;
use crate::wording::{clipped, printable};

/// Graphviz refuses a string of more than 16 KiB.
const LONGEST_IN_DOT: usize = 200;
const LONGEST_LABEL: usize = 40;

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

pub fn write(
    out: &mut dyn Write,
    source: &Source,
    tree: &CheckedTree,
    options: Options<'_>,
) -> io::Result<()> {
    let tops = options.tops(source, tree, usize::MAX);
    let graph = Graph { source, tree, options, listing: tree.listing() };
    graph.write(out, &tops, |vertex| face_in_tree(tree, vertex, options))
}

pub fn write_game(
    out: &mut dyn Write,
    source: &Source,
    tree: &Tree,
    faces: &GameFaces,
) -> io::Result<()> {
    let options = Options { chosen: Some([faces.target(); 2]), ..Options::default() };
    let graph = Graph { source, tree, options, listing: tree.listing() };
    graph.write(out, &[faces.target()], |vertex| faces.of(vertex))
}

struct Graph<'a> {
    source: &'a Source,
    tree: &'a Tree,
    options: Options<'a>,
    listing: Vec<Vertex>,
}

impl Graph<'_> {
    fn write(
        &self,
        out: &mut dyn Write,
        tops: &[Vertex],
        face_of: impl Fn(Vertex) -> Face,
    ) -> io::Result<()> {
        let tree = self.tree;
        writeln!(out, "graph tree {{")?;
        let mut title = Vec::new();
        title.extend(tree.title().map(|title| escape(&clipped(&title.text(), LONGEST_IN_DOT))));
        title.extend(self.options.overlay.map(|overlay| escape(&overlay.note)));
        if !title.is_empty() {
            writeln!(out, "  label=\"{}\"; labelloc=t;", title.join("\\n"))?;
        }
        if self.options.view == View::Structure {
            writeln!(out, "  ordering=out;")?;
        }
        writeln!(out, "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f5f7fa\"];")?;
        let names = self.listing.iter().map(|&vertex| tree.name(vertex));
        let short_names = ShortNames::new(names, LONGEST_IN_DOT);
        for &vertex in &self.listing {
            self.write_vertex(out, vertex, &face_of(vertex), &short_names)?;
        }
        self.write_edges(out, tops)?;
        for edge in LeftOutReason::ALL.into_iter().flat_map(|reason| tree.left_out(reason)) {
            let [a, b] = edge.ends;
            writeln!(out, "  v{a} -- v{b} [style=dashed, color=\"#cf1124\", constraint=false];")?;
        }
        writeln!(out, "}}")
    }

    fn write_vertex(
        &self,
        out: &mut dyn Write,
        vertex: Vertex,
        face: &Face,
        short_names: &ShortNames,
    ) -> io::Result<()> {
        let name = self.tree.name(vertex);
        let mut words = match labels::repeated_name(self.source, self.tree.state(), vertex) {
            Some(written) => escape(&clipped(&written.text(), LONGEST_IN_DOT)),
            None => escape(short_names.shortened(name).unwrap_or(&name.text())),
        };
        let label = labels::of_vertex(self.source, self.tree.state(), vertex);
        let label = label.map(|label| labels::shortened(&label, LONGEST_LABEL)).unwrap_or_default();
        let output = self.options.overlay.map(|overlay| overlay.at(vertex)).unwrap_or_default();
        for row in [&label, &output.words, &face.caption] {
            if !row.is_empty() {
                words += &format!("\\n{}", escape(row));
            }
        }
        let paint = if output.differs {
            ", fillcolor=\"#ffe3e3\", color=\"#cf1124\""
        } else if face.is_removed() {
            ", style=\"rounded,dashed\", color=\"#9aa5b1\", fontcolor=\"#9aa5b1\""
        } else if face.is_alices() {
            ", fillcolor=\"#0b7a4b\", fontcolor=white"
        } else {
            ""
        };
        let ring = if self.options.is_chosen(vertex) { ", peripheries=2" } else { "" };
        writeln!(out, "  v{vertex} [label=\"{words}\"{paint}{ring}];")
    }

    /// `dot` ranks the first end of an edge above the second, so edges lead away from the top.
    fn write_edges(&self, out: &mut dyn Write, tops: &[Vertex]) -> io::Result<()> {
        let tops: HashSet<Vertex> = tops.iter().copied().collect();
        let positions = (0..).zip(&self.listing).filter(|(_, vertex)| tops.contains(*vertex));
        let positions = Vec::from_iter(positions.map(|(position, _)| position));
        let mut parents =
            vec![None; self.listing.iter().max().map_or(0, |&last| last as usize + 1)];
        for (parent, child) in self.tree.edge_list().preorder_from(&positions) {
            parents[self.listing[child as usize] as usize] =
                parent.map(|parent| self.listing[parent as usize]);
        }

        for edge in self.tree.edges() {
            let ([a, b], place) = (edge.ends, Place(edge.key));
            let is_as_written = parents[b as usize] == Some(a);
            let [parent, child] = if is_as_written { [a, b] } else { [b, a] };
            let label = match self.source.edge_label(place) {
                Some(label) => {
                    format!(" [label=\"{}\"]", escape(&labels::shortened(&label, LONGEST_LABEL)))
                }
                None => String::new(),
            };
            let mut lines = vec![format!("v{parent} -- v{child}{label};")];
            // An unseen sibling pushes a lone child to its side.
            if let Some(side) = self.source.side(place)
                && is_as_written
                && self.tree.state().degree(parent) == 1 + usize::from(!tops.contains(&parent))
            {
                let sibling =
                    format!("s{child} [style=invis]; v{parent} -- s{child} [style=invis];");
                lines.insert(if side == Side::Left { 1 } else { 0 }, sibling);
            }
            writeln!(out, "  {}", lines.join(" "))?;
        }
        Ok(())
    }
}
