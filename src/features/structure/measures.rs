//! The facts about a rooted tree that take a pass over all of it.

use super::rooted::Rooted;
use crate::forest::Vertex;

/// These are about the root's piece. Lengths count edges, and ties go to the order of the file.
pub struct Measures {
    /// The greatest depth.
    pub height: usize,
    pub deepest: Vertex,
    /// How many vertices have no children.
    pub leaves: usize,
    pub diameter: usize,
    pub diameter_ends: [Vertex; 2],
}

impl Measures {
    pub fn of(rooted: &Rooted<'_>) -> Self {
        let tree = rooted.tree;
        let (listing, edge_list) = (tree.listing(), tree.edge_list());
        let root = listing.iter().position(|&vertex| vertex == rooted.root);
        let root = root.expect("the root is listed") as Vertex;
        let order = edge_list.preorder_from(&[root]);

        let (mut depths, mut has_child) = (vec![0; listing.len()], vec![false; listing.len()]);
        let (mut height, mut deepest) = (0, root);
        for &(parent, vertex) in &order {
            let Some(parent) = parent else { continue };
            has_child[parent as usize] = true;
            depths[vertex as usize] = depths[parent as usize] + 1;
            if depths[vertex as usize] > height {
                (height, deepest) = (depths[vertex as usize], vertex);
            }
        }
        let leaves = order.iter().filter(|&&(_, vertex)| !has_child[vertex as usize]).count();

        // A deepest vertex is one end of a longest path. Its own ancestors are the only vertices
        // whose parents are farther from it than they are.
        let mut distances = vec![None; listing.len()];
        let mut ancestor = Some(deepest);
        for &(parent, vertex) in order.iter().rev() {
            if Some(vertex) == ancestor {
                distances[vertex as usize] = Some(height - depths[vertex as usize]);
                ancestor = parent;
            }
        }
        let (mut diameter, mut farthest) = (height, root);
        for &(parent, vertex) in &order {
            let above = parent.and_then(|parent| distances[parent as usize]).unwrap_or(0);
            let distance = *distances[vertex as usize].get_or_insert(above + 1);
            if distance > diameter {
                (diameter, farthest) = (distance, vertex);
            }
        }

        let [deepest, farthest] = [deepest, farthest].map(|position| listing[position as usize]);
        Self { height, deepest, leaves, diameter, diameter_ends: [deepest, farthest] }
    }
}
