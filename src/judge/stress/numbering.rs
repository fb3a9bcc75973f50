//! The ways to number one tree. Many wrong programs are right as long as vertex 1 is in the middle,
//! or as long as each parent has a lower number than its children.

use std::collections::BTreeSet;

use crate::forest::Vertex;
use crate::judge::contest::numbered;
use crate::model::EdgeList;

/// Numbers a tree from each of its vertices in turn, both upwards and downwards.
pub fn numberings(tree: &EdgeList) -> Vec<EdgeList> {
    let mut seen = BTreeSet::new();
    let mut trees = Vec::new();
    for root in 0..tree.names.len() as Vertex {
        let upwards = in_preorder(tree, root);
        if seen.insert(upwards.edges.clone()) {
            let downwards = reversed(&upwards);
            trees.extend([upwards, downwards]);
        }
    }
    trees
}

/// Exchanges the first number with the last, the second with the last but one, and so on.
pub fn reversed(tree: &EdgeList) -> EdgeList {
    let last = tree.edges.len() as Vertex;
    numbered(tree.edges.iter().map(|ends| ends.map(|end| last - end)).collect())
}

fn in_preorder(tree: &EdgeList, root: Vertex) -> EdgeList {
    let mut numbers = vec![0; tree.names.len()];
    let mut edges = Vec::new();
    for (number, (parent, vertex)) in (0..).zip(tree.preorder_from(&[root])) {
        numbers[vertex as usize] = number;
        if let Some(parent) = parent {
            edges.push([numbers[parent as usize], number]);
        }
    }
    numbered(edges)
}
