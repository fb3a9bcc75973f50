//! Builds a forest in linear time, balanced, so that the first query is as quick as any.
//!
//! Each piece is cut into heavy paths, on which every vertex is followed by its largest child.

use super::arena::{Arena, LEFT, NONE, Node, RIGHT};
use super::parts::{Edge, Piece, Vertex};
use super::peel::Peeling;

/// The arenas reserve one part in this many as spare capacity, so that the first new vertex
/// reallocates neither.
const SPARE_SHARE: usize = 16;

pub struct Built {
    pub arena: Arena,
    pub pieces: Vec<Piece>,
    pub leaf_count: usize,
}

/// What the edges say about one vertex.
#[derive(Clone, Copy)]
struct Links {
    heavy_child: Vertex,
    degree: u32,
    /// The key of the edge to the parent.
    key: u64,
}

/// Gives `None` if the edges hold a cycle, a repeated edge or a self-loop.
pub fn build(ranks: &[u64], edges: &[Edge]) -> Option<Built> {
    let peeling = Peeling::new(ranks.len(), edges.iter().map(|edge| edge.ends))?;
    let links = links(&peeling, edges);
    let leaf_count = links.iter().filter(|links| links.degree == 1).count();

    let mut arena = Arena::default();
    arena.nodes.reserve(ranks.len() + ranks.len() / SPARE_SHARE);
    arena.rakes.reserve(leaf_count + leaf_count / SPARE_SHARE);
    for (&rank, links) in ranks.iter().zip(&links) {
        arena.nodes.push(Node { degree: links.degree, ..Node::alone(rank) });
    }

    // Children come before their parents, so all that hangs off a path is built before the path.
    let (mut pieces, mut path, mut hanging) = (Vec::new(), Vec::new(), Vec::new());
    for &top in peeling.order() {
        let parent = peeling.parent(top);
        let is_inside_path = parent.is_some_and(|parent| links[parent as usize].heavy_child == top);
        if is_inside_path {
            continue;
        }
        path.clear();
        let mut vertex = top;
        while vertex != NONE {
            path.push((vertex, links[vertex as usize].key));
            vertex = links[vertex as usize].heavy_child;
        }
        let root = balance_path(&mut arena, &path, links[top as usize].key, &mut hanging);
        if let Some(parent) = parent {
            // Until its owner is built, a rake tree is a list through the left children.
            let rake = arena.new_rake(root);
            arena.rake_mut(rake).children[LEFT] = arena.node(parent).rake;
            arena.node_mut(parent).rake = rake;
        } else {
            pieces.push(arena.node(root).total.piece());
        }
    }
    Some(Built { arena, pieces, leaf_count })
}

fn links(peeling: &Peeling, edges: &[Edge]) -> Vec<Links> {
    let mut links = vec![Links { heavy_child: NONE, degree: 0, key: 0 }; peeling.order().len()];
    for &Edge { ends: [a, b], key } in edges {
        let (child, parent) = if peeling.parent(a) == Some(b) { (a, b) } else { (b, a) };
        links[child as usize].key = key;
        links[child as usize].degree += 1;
        links[parent as usize].degree += 1;
        if peeling.is_largest_child(child, parent) {
            links[parent as usize].heavy_child = child;
        }
    }
    links
}

/// Makes a splay tree whose root has `key`, and returns that root. `path` holds each vertex with
/// the key of the edge above it, and `hanging` is room to work in.
///
/// Like `balance_rakes`, this halves its input, so it recurses at most 32 deep.
fn balance_path(
    arena: &mut Arena,
    path: &[(Vertex, u64)],
    key: u64,
    hanging: &mut Vec<u32>,
) -> Vertex {
    let middle = path.len() / 2;
    let (vertex, key_above) = path[middle];
    let (above, below) = (&path[..middle], &path[middle + 1..]);
    if !above.is_empty() {
        let left = balance_path(arena, above, key_above, hanging);
        arena.adopt(vertex, LEFT, left);
    }
    if let Some(&(_, key_below)) = below.first() {
        let right = balance_path(arena, below, key_below, hanging);
        arena.adopt(vertex, RIGHT, right);
    }

    hanging.clear();
    let mut rake = arena.node(vertex).rake;
    while rake != NONE {
        hanging.push(rake);
        rake = arena.rake(rake).children[LEFT];
    }
    let rake = balance_rakes(arena, hanging);
    arena.set_rake_root(vertex, rake);
    arena.node_mut(vertex).key = key;
    arena.recompute(vertex);
    vertex
}

fn balance_rakes(arena: &mut Arena, rakes: &[u32]) -> u32 {
    if rakes.is_empty() {
        return NONE;
    }
    let middle = rakes.len() / 2;
    let root = rakes[middle];
    let left = balance_rakes(arena, &rakes[..middle]);
    let right = balance_rakes(arena, &rakes[middle + 1..]);
    arena.adopt_rake(root, LEFT, left);
    arena.adopt_rake(root, RIGHT, right);
    arena.recompute_rake(root);
    root
}
