//! The ways to number one tree. Many wrong programs are right as long as vertex 1 is in the middle,
//! or as long as each parent has a lower number than its children.

use std::collections::BTreeSet;

use crate::forest::Vertex;
use crate::judge::contest::numbered;
use crate::judge::input::Schema;
use crate::model::EdgeList;

/// Numbers a tree from each of its vertices in turn, both upwards and downwards.
pub fn numberings(tree: &EdgeList) -> Vec<EdgeList> {
    both_ways(tree, reversed)
}

/// Those of a tree's usual numberings that the schema allows. A list has its root first.
pub fn numberings_for(schema: &Schema, tree: &EdgeList) -> Vec<EdgeList> {
    if schema.is_top_down() {
        rootings(tree)
    } else if schema.layout.is_list() {
        both_ways(tree, reversed_below_root)
    } else {
        numberings(tree)
    }
}

fn both_ways(tree: &EdgeList, reverse: fn(&EdgeList) -> EdgeList) -> Vec<EdgeList> {
    let with_reverse = |upwards: EdgeList| {
        let downwards = reverse(&upwards);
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

/// Does the same to all the numbers but the first, so that the root stays what it is.
fn reversed_below_root(tree: &EdgeList) -> EdgeList {
    let n = tree.names.len() as Vertex;
    numbered(tree.edges.iter().map(|ends| ends.map(|end| (n - end) % n)).collect())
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
