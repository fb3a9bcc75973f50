//! The ways to number one tree. Many wrong programs are right as long as vertex 1 is in the middle,
//! or as long as each parent has a lower number than its children.

use std::collections::BTreeSet;

use crate::forest::Vertex;
use crate::judge::contest::numbered;
use crate::model::EdgeList;

/// Numbers a tree from each of its vertices in turn, both upwards and downwards.
pub fn numberings(tree: &EdgeList) -> Vec<EdgeList> {
    let with_reverse = |upwards: EdgeList| {
        let downwards = reversed(&upwards);
        [upwards, downwards]
    };
    rootings(tree).into_iter().flat_map(with_reverse).collect()
}

/// Numbers a tree in preorder from each of its vertices in turn.
pub fn rootings(tree: &EdgeList) -> Vec<EdgeList> {
    let mut seen = BTreeSet::new();
    let trees = (0..tree.names.len() as Vertex).map(|root| in_preorder(tree, root));
    trees.filter(|tree| seen.insert(tree.edges.clone())).collect()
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
