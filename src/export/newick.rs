//! Writes Newick, without recursing on the depth.

use crate::forest::Vertex;
use crate::model::EdgeList;
use crate::notation::newick;

/// A node whose label has yet to be written.
struct OpenNode {
    vertex: Vertex,
    has_children: bool,
}

/// Writes a line for each tree, rooted at its first vertex.
pub fn write(trees: &[EdgeList]) -> String {
    let mut text = String::new();
    // With no parenthesis, only the usual mark of a rooted tree shows that the text is Newick.
    if trees.iter().all(|tree| tree.edges.is_empty()) {
        text += "[&R] ";
    }
    for tree in trees {
        // This is the way from the root to the last vertex that was reached.
        let mut open: Vec<OpenNode> = Vec::new();
        for (parent, vertex) in tree.preorder_from(&[0]) {
            while let Some(finished) = open.pop_if(|node| Some(node.vertex) != parent) {
                close(&finished, tree, &mut text);
            }
            if let Some(parent) = open.last_mut() {
                text.push(if parent.has_children { ',' } else { '(' });
                parent.has_children = true;
            }
            open.push(OpenNode { vertex, has_children: false });
        }
        for finished in open.iter().rev() {
            close(finished, tree, &mut text);
        }
        text += ";\n";
    }
    text
}

fn close(node: &OpenNode, tree: &EdgeList, text: &mut String) {
    if node.has_children {
        text.push(')');
    }
    *text += &newick::label_for(&tree.names.get(node.vertex as usize));
}
