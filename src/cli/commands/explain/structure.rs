//! Explains where a vertex hangs, and its path to another.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::cli::failure::Outcome;
use crate::cli::output::{self, TextOrJson};
use crate::features::prose::Style;
use crate::features::structure::{Rooted, describe_path, describe_vertex};
use crate::forest::{Subtree, Vertex};

#[derive(Serialize)]
struct Explanation {
    vertex: String,
    label: Option<String>,
    root: String,
    parent: Option<String>,
    depth: u32,
    subtree: u32,
    #[serde(flatten)]
    to: Option<Path>,
}

#[derive(Serialize)]
struct Path {
    path: Vec<String>,
    ancestor: String,
    /// The digits are written as they are, because a float would round a large sum.
    path_weight: Option<Box<RawValue>>,
}

pub fn explain(
    rooted: &Rooted<'_>,
    vertex: Vertex,
    to: Option<Vertex>,
    format: TextOrJson,
) -> Outcome {
    if format == TextOrJson::Json {
        return output::print_json(&explanation(rooted, vertex, to));
    }
    let mut text = describe_vertex(rooted, vertex, Style::Plain) + "\n";
    if let Some(to) = to {
        let path = describe_path(rooted, [vertex, to], usize::MAX, Style::Plain);
        text += &format!("- path to {}: {path}\n", rooted.tree.name(to).shown());
    }
    output::print(&text)
}

fn explanation(rooted: &Rooted<'_>, vertex: Vertex, to: Option<Vertex>) -> Explanation {
    let name = |vertex| rooted.tree.name(vertex).to_string();
    let Subtree { depth, size } = rooted.subtree(vertex);
    let path_to = |to| {
        let edges = rooted.tree.paths().edges([vertex, to], usize::MAX);
        let vertices = [vertex].into_iter().chain(edges.iter().map(|edge| edge.ends[1]));
        let weight = rooted.path_weight([vertex, to]).map(|weight| weight.to_string());
        Path {
            path: vertices.map(name).collect(),
            ancestor: name(rooted.ancestor([vertex, to])),
            path_weight: weight
                .map(|it| RawValue::from_string(it).expect("a weight is valid JSON")),
        }
    };
    Explanation {
        vertex: name(vertex),
        label: rooted.label(vertex),
        root: name(rooted.root),
        parent: rooted.edge_up(vertex).map(|edge| name(edge.ends[1])),
        depth,
        subtree: size,
        to: to.map(path_to),
    }
}
