//! Puts a vertex, a path and a whole rooted tree into words.

use super::measures::Measures;
use super::rooted::Rooted;
use crate::features::labels;
use crate::features::prose::Style;
use crate::features::short_names::short_name;
use crate::forest::Vertex;
use crate::text::Place;
use crate::wording::{counted, grouped, listed};

const CHILDREN_LISTED: usize = 8;
const LONGEST_LABEL: usize = 120;
/// A longer path is told by its ends, with this many vertices at each.
const LISTED_AT_EACH_END: usize = 5;
const LONGEST_IN_PATH: usize = 16;
const PROVISIONAL: &str = "The tree has errors, and mending them may change this.";

pub fn describe_vertex(rooted: &Rooted<'_>, vertex: Vertex, style: Style) -> String {
    let (tree, root, subtree) = (rooted.tree, rooted.root_of(vertex), rooted.subtree(vertex));
    let name = |vertex| style.name(tree.name(vertex));
    let labelled = |label: Option<String>| match label {
        Some(label) => {
            format!(" labelled {}", style.code(&labels::shortened(&label, LONGEST_LABEL)))
        }
        None => String::new(),
    };
    let mut lines = vec![format!(
        "{} {}{}",
        style.strong("Vertex"),
        name(vertex),
        labelled(rooted.label(vertex))
    )];

    lines.push(match rooted.edge_up(vertex) {
        None => "- parent: none, as it is the root".to_owned(),
        Some(edge) => {
            let label = labelled(rooted.source.edge_label(Place(edge.key)));
            let by_edge = if label.is_empty() { label } else { format!(", by an edge{label}") };
            format!("- parent: {}{by_edge}", name(edge.ends[1]))
        }
    });
    lines.push(match rooted.children(vertex, CHILDREN_LISTED) {
        (0, _) => "- children: none".to_owned(),
        (total, shown) => {
            format!("- children: {}", listed(shown.iter().map(|child| name(child.via)), total))
        }
    });
    let mut depth = format!("- depth: {}", grouped(subtree.depth as usize));
    if vertex != root {
        depth += &format!(" below the root {}", name(root));
        if let Some(weight) = rooted.path_weight([root, vertex]) {
            depth += &format!(", weighted depth {weight}");
        }
    }
    lines.push(depth);
    lines.push(format!("- subtree: {}", counted(subtree.size as usize, "vertex")));
    let largest = counted(tree.verdict(vertex).largest(), "vertex");
    lines.push(format!("- largest component without it: {largest}"));
    with_proviso(rooted, lines.join("\n"))
}

/// As in `2 - 1 - 3 - 5, 3 edges, weight 15, meeting at 1`. The weight is left out of a path of
/// more than `longest_weighed` edges.
pub fn describe_path(
    rooted: &Rooted<'_>,
    ends: [Vertex; 2],
    longest_weighed: usize,
    style: Style,
) -> String {
    let (tree, paths) = (rooted.tree, rooted.tree.paths());
    if !paths.are_connected(ends) {
        return "no path joins them, as they are in different pieces".to_owned();
    }
    let distance = paths.distance(ends);
    let mut names = Vec::new();
    let mut steps = 0;
    while steps <= distance {
        if steps == LISTED_AT_EACH_END && distance > 2 * LISTED_AT_EACH_END {
            names.push("…".to_owned());
            steps = distance + 1 - LISTED_AT_EACH_END;
        }
        names.push(short_name(tree.name(paths.vertex_along(ends, steps)), LONGEST_IN_PATH));
        steps += 1;
    }
    let mut parts = vec![style.code(&names.join(" - ")), counted(distance, "edge")];
    if (1..=longest_weighed).contains(&distance)
        && let Some(weight) = rooted.path_weight(ends)
    {
        parts.push(format!("weight {weight}"));
    }
    parts.push(format!("meeting at {}", style.name(tree.name(rooted.ancestor(ends)))));
    parts.join(", ")
}

/// Takes a pass over the tree. `title` starts a sentence.
pub fn describe_tree(rooted: &Rooted<'_>, title: &str, style: Style) -> String {
    let tree = rooted.tree;
    let name = |vertex| style.name(tree.name(vertex));
    let Measures { height, deepest, leaves, diameter, diameter_ends: [a, b] } =
        Measures::of(rooted);
    let size = style.strong(&counted(tree.size(), "vertex"));
    let centroids = tree.state().centroids(rooted.root);
    let plural = if centroids.len() > 1 { "s" } else { "" };
    let lines = [
        format!("{title} has {size}, and hangs from {}.", name(rooted.root)),
        format!("- height: {}, down to {}", counted(height, "edge"), name(deepest)),
        format!("- leaves: {}", grouped(leaves)),
        format!("- diameter: {}, between {} and {}", counted(diameter, "edge"), name(a), name(b)),
        format!("- centroid{plural}: {}", style.names(centroids.iter().map(|&it| tree.name(it)))),
    ];
    lines.join("\n")
}

pub fn with_proviso(rooted: &Rooted<'_>, text: String) -> String {
    if rooted.tree.is_broken() { format!("{text}\n\n{PROVISIONAL}") } else { text }
}
