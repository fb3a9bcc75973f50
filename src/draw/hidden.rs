//! Tells each stub how many of an overlay's differences it hides.

use std::collections::HashMap;

use super::scene::{Node, Scene};
use crate::features::overlay::Output;
use crate::forest::Vertex;
use crate::model::{Sets, Tree};
use crate::wording::grouped;

/// Takes a pass over the tree's edges, since any number of its vertices may differ.
pub fn mark_hidden_differences(scene: &mut Scene, tree: &Tree, differences: &[Vertex]) {
    let shown_differences = scene.nodes.iter().filter(|node| node.output.differs).count();
    if shown_differences == differences.len() {
        return;
    }
    let (mut parts, stubs) = hidden_parts(&scene.nodes, tree);
    let mut counts = vec![0; scene.nodes.len()];
    for &vertex in differences {
        // No stub hides a vertex that is shown, or one whose whole piece is not.
        if let Some(&stub) = stubs.get(&parts.find(vertex)) {
            counts[stub] += 1;
        }
    }
    for (node, count) in scene.nodes.iter_mut().zip(counts).filter(|&(_, count)| count > 0) {
        let verb = if count == 1 { "differs" } else { "differ" };
        node.output = Output { words: format!("{} {verb}", grouped(count)), differs: true };
    }
}

/// Without the vertices that are shown, a tree falls into parts, and each lies behind one stub.
/// This gives the parts, and the index of each one's stub by the vertex that represents the part.
fn hidden_parts(nodes: &[Node], tree: &Tree) -> (Sets, HashMap<Vertex, usize>) {
    let mut is_shown = vec![false; tree.vertex_bound()];
    for node in nodes {
        is_shown[node.vertex as usize] = true;
    }
    let (mut parts, mut borders) = (Sets::new(is_shown.len()), Vec::new());
    for edge in tree.edges() {
        let [a, b] = edge.ends;
        match edge.ends.map(|end| is_shown[end as usize]) {
            [false, false] => _ = parts.join([a, b]),
            [true, false] => borders.push((a, b)),
            [false, true] => borders.push((b, a)),
            [true, true] => {}
        }
    }

    // A stub with a vertex below it stands for the part between that vertex and its own.
    let mut by_part = HashMap::new();
    let mut last_stub_below = HashMap::new();
    for (index, stub) in nodes.iter().enumerate().filter(|(_, node)| node.is_stub()) {
        let Some(below) = nodes.iter().find(|node| node.parent == Some(index)) else {
            last_stub_below.insert(stub.vertex, index);
            continue;
        };
        if let Some(edge) = tree.paths().first_edge([stub.vertex, below.vertex]) {
            by_part.insert(parts.find(edge.ends[1]), index);
        }
    }
    // Any other part touches just one vertex that is shown, and ends a branch there.
    for (shown, hidden) in borders {
        if let Some(&stub) = last_stub_below.get(&shown) {
            by_part.entry(parts.find(hidden)).or_insert(stub);
        }
    }
    (parts, by_part)
}
