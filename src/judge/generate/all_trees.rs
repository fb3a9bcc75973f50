//! Lists each unlabelled tree of a size once.
//!
//! A rooted tree is written as the depths of its vertices in preorder, with each vertex's subtrees
//! in descending order. T. Beyer and S. Hedetniemi, "Constant Time Generation of Rooted Trees"
//! (SIAM Journal on Computing, 1980), step from one such list to the next. Of all the ways to root
//! one tree, only the one at its centroid is kept here.

use std::iter::successors;

use crate::forest::Vertex;
use crate::judge::contest::numbered;
use crate::model::EdgeList;

/// The trees of all sizes up to this one just fit in a file. Those of the next size alone do not.
pub const LARGEST_ENUMERATED: u32 = 19;

/// Each tree is numbered in preorder from a centroid.
pub fn all_trees(n: u32) -> impl Iterator<Item = EdgeList> {
    let path: Vec<usize> = (0..n as usize).collect();
    let rooted_trees = successors(Some(path), |depths| next_rooted_tree(depths));
    rooted_trees.filter(|depths| hangs_from_centroid(depths)).map(|depths| tree_of(&depths))
}

/// Moves the last vertex below the root's children up by one level, and fills the rest of the list
/// with copies of the subtree that it has left. The star has no such vertex, and comes last.
fn next_rooted_tree(depths: &[usize]) -> Option<Vec<usize>> {
    let moved = depths.iter().rposition(|&depth| depth > 1)?;
    let parent = depths[..moved].iter().rposition(|&depth| depth + 1 == depths[moved])?;
    let mut next = depths.to_vec();
    for index in moved..next.len() {
        next[index] = next[index - (moved - parent)];
    }
    Some(next)
}

/// Of two centroids, only the one with the greater half counts.
fn hangs_from_centroid(depths: &[usize]) -> bool {
    let mut start = 1;
    for branch in depths[1..].chunk_by(|_, &next| next > 1) {
        let end = start + branch.len();
        if 2 * branch.len() > depths.len() {
            return false;
        }
        if 2 * branch.len() == depths.len() {
            let own_half = [&depths[..start], &depths[end..]].concat();
            let other_half: Vec<usize> = branch.iter().map(|depth| depth - 1).collect();
            return own_half >= other_half;
        }
        start = end;
    }
    true
}

fn tree_of(depths: &[usize]) -> EdgeList {
    let mut edges = Vec::with_capacity(depths.len() - 1);
    let mut ancestors: Vec<Vertex> = Vec::new();
    for (vertex, &depth) in (0..).zip(depths) {
        ancestors.truncate(depth);
        if let Some(&parent) = ancestors.last() {
            edges.push([parent, vertex]);
        }
        ancestors.push(vertex);
    }
    numbered(edges)
}
