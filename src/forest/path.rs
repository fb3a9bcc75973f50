//! Reads a path off its splay tree, once `expose_path` has put one of its ends at the root.

use super::arena::{Arena, LEFT, NONE, RIGHT};
use super::parts::{Edge, Vertex};
use super::splay::splay;

/// The vertex that has `steps` vertices of the path after it. The path must be that long.
pub fn vertex_from_end(arena: &mut Arena, path: Vertex, mut steps: u32) -> Vertex {
    assert!(steps < arena.node(path).length, "the path is too short");
    let mut vertex = path;
    loop {
        arena.push_flip(vertex);
        let [before, after] = arena.node(vertex).children;
        let length_after = if after == NONE { 0 } else { arena.node(after).length };
        if steps < length_after {
            vertex = after;
        } else if steps == length_after {
            splay(arena, vertex);
            return vertex;
        } else {
            steps -= length_after + 1;
            vertex = before;
        }
    }
}

/// Up to `limit` edges of a path, going back from its last vertex, which must be the root.
pub fn edges_from_end(arena: &mut Arena, last: Vertex, limit: usize) -> Vec<Edge> {
    let mut edges = Vec::new();
    // Each waiting vertex has the key of the edge by which the walk will reach it.
    let mut waiting: Vec<(Vertex, u64)> = Vec::new();
    let mut reached = last;
    while edges.len() < limit {
        let mut vertex = arena.node(reached).children[LEFT];
        if vertex != NONE {
            let key_to_reached = arena.node(vertex).key;
            while vertex != NONE {
                arena.push_flip(vertex);
                let after = arena.node(vertex).children[RIGHT];
                let key = if after == NONE { key_to_reached } else { arena.node(after).key };
                waiting.push((vertex, key));
                vertex = after;
            }
        }
        let Some((next, key)) = waiting.pop() else { break };
        edges.push(Edge { ends: [reached, next], key });
        reached = next;
    }
    // The amortized bound holds only if the deepest descent is followed by a splay.
    splay(arena, reached);
    edges
}
