//! Writes contest inputs. The trees must be numbered from 0 or 1.

use crate::model::EdgeList;

pub fn write_edges(trees: &[EdgeList], with_test_count: bool) -> String {
    let mut text = if with_test_count { format!("{}\n", trees.len()) } else { String::new() };
    let mut digits = itoa::Buffer::new();
    for tree in trees {
        text += &format!("{}\n", tree.names.len());
        for &[a, b] in &tree.edges {
            text += tree.names.text(a as usize, &mut digits);
            text += " ";
            text += tree.names.text(b as usize, &mut digits);
            text += "\n";
        }
    }
    text
}

/// Writes each tree as its size and the parents of all vertices but the first, which is the root.
pub fn write_parents(trees: &[EdgeList]) -> String {
    let mut text = if trees.len() == 1 { String::new() } else { format!("{}\n", trees.len()) };
    for tree in trees {
        let mut parents = vec![String::new(); tree.names.len()];
        for (parent, child) in tree.preorder_from(&[0]) {
            if let Some(parent) = parent {
                parents[child as usize] = tree.names.get(parent as usize).to_string();
            }
        }
        text += &format!("{}\n{}\n", parents.len(), parents[1..].join(" "));
    }
    text
}
