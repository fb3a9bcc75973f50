//! The forest against a twin that walks adjacency lists.

use std::cmp::Reverse;

use proptest::prelude::*;

use super::*;
use crate::game::Player;
use crate::testing::seeded;

struct Twin {
    ranks: Vec<u64>,
    edges: Vec<Edge>,
}

impl Twin {
    fn neighbours(&self, vertex: Vertex) -> Vec<(Vertex, u64)> {
        let touching = self.edges.iter().filter(|edge| edge.ends.contains(&vertex));
        touching.map(|edge| (edge.ends[0] ^ edge.ends[1] ^ vertex, edge.key)).collect()
    }

    /// Each vertex that `start` reaches without passing `wall`, with the keys on the way.
    fn reach(&self, start: Vertex, wall: Option<Vertex>) -> Vec<(Vertex, Vec<u64>)> {
        let mut found = vec![(start, Vec::new())];
        let mut next = 0;
        while let Some((vertex, keys)) = found.get(next).cloned() {
            for (other, key) in self.neighbours(vertex) {
                if Some(other) != wall && found.iter().all(|(seen, _)| *seen != other) {
                    found.push((other, [keys.as_slice(), &[key]].concat()));
                }
            }
            next += 1;
        }
        found
    }

    fn piece(&self, start: Vertex, wall: Option<Vertex>) -> Piece {
        let found = self.reach(start, wall);
        let least_rank = found.iter().map(|(v, _)| self.ranks[*v as usize]).min().unwrap();
        Piece { size: found.len() as u32, least_rank }
    }

    fn branches(&self, vertex: Vertex) -> Vec<Branch> {
        let mut neighbours = self.neighbours(vertex);
        neighbours.sort_by_key(|&(via, _)| {
            let piece = self.piece(via, Some(vertex));
            (Reverse(piece.size), piece.least_rank)
        });
        let size = |via| self.piece(via, Some(vertex)).size;
        neighbours.into_iter().map(|(via, key)| Branch { via, size: size(via), key }).collect()
    }

    fn largest(&self, vertex: Vertex) -> u32 {
        self.branches(vertex).first().map_or(0, |branch| branch.size)
    }

    fn way(&self, [from, to]: [Vertex; 2]) -> Option<Vec<u64>> {
        self.reach(from, None).into_iter().find(|(vertex, _)| *vertex == to).map(|(_, keys)| keys)
    }

    fn by_rank(&self, start: Vertex, keep: impl Fn(Vertex) -> bool) -> Vec<Vertex> {
        let reached = self.reach(start, None).into_iter();
        let mut found: Vec<_> = reached.map(|(v, _)| v).filter(|&v| keep(v)).collect();
        found.sort_by_key(|&v| self.ranks[v as usize]);
        found
    }
}

fn assert_agree(forest: &mut Forest, twin: &Twin, a: Vertex, b: Vertex) {
    let piece = twin.piece(a, None);
    assert_eq!(forest.verdict(a, Player::Alice).largest(), twin.largest(a) as usize);
    assert_eq!(forest.piece(a), piece);
    assert_eq!(forest.centroids(a), twin.by_rank(a, |v| 2 * twin.largest(v) <= piece.size));
    assert_eq!(forest.branches(b, 99), twin.branches(b));

    let mut moves = forest.moves(a, Player::Bob, 99);
    moves.sort_by_key(|&v| twin.ranks[v as usize]);
    assert_eq!(moves, twin.by_rank(a, |v| twin.neighbours(v).len() == 1));

    let way = twin.way([a, b]);
    assert_eq!(forest.connected([a, b]), way.is_some());
    assert_eq!(forest.key_between([a, b]), way.as_ref().filter(|w| w.len() == 1).map(|w| w[0]));
    let subtree = way.as_ref().map(|keys| {
        let parent = twin.neighbours(b).into_iter().find(|(_, key)| keys.last() == Some(key));
        Subtree { depth: keys.len() as u32, size: twin.piece(b, parent.map(|it| it.0)).size }
    });
    assert_eq!(forest.subtree(a, b), subtree);
    if let Some(keys) = way.filter(|keys| !keys.is_empty()) {
        assert_eq!(forest.path_length([a, b]), keys.len() + 1);
        let (first, last) = (forest.path([a, b], 1)[0], forest.last_edge_between([a, b]));
        assert_eq!((first.key, last.key), (keys[0], *keys.iter().max().unwrap()));
        let path = forest.path([a, b], usize::MAX);
        assert_eq!(Vec::from_iter(path.iter().map(|edge| edge.key)), keys);
        let steps = (a + b) % path.len() as u32;
        assert_eq!(forest.vertex_along([a, b], steps), path[steps as usize].ends[0]);
        assert_eq!(forest.vertex_along([a, b], steps + 1), path[steps as usize].ends[1]);
        for edge in path.into_iter().chain([first, last]) {
            assert_eq!(twin.way(edge.ends), Some(vec![edge.key]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn agrees_with_a_naive_twin(
        parents in prop::collection::vec(any::<u32>(), 1..24),
        steps in prop::collection::vec(any::<(u32, u32, u16)>(), 60),
    ) {
        let size = parents.len() as u32 + 1;
        let edge = |(child, parent): (u32, &u32)| Edge { ends: [child, parent % child], key: child.into() };
        let mut twin = Twin {
            ranks: (0..size.into()).collect(),
            edges: (1..).zip(&parents).map(edge).collect(),
        };
        let (mut forest, pieces) = Forest::build(&twin.ranks, twin.edges.clone()).unwrap();
        assert_eq!(pieces, [Piece { size, least_rank: 0 }]);
        let peeling = Peeling::new(size as usize, twin.edges.iter().map(|edge| edge.ends)).unwrap();
        assert!(peeling.largest_components().eq((0..size).map(|v| twin.largest(v))));

        for (serial, (a, b, salt)) in (100..).zip(steps) {
            let (a, b, fresh) = (a % size, b % size, u64::from(salt) * 1000 + serial);
            assert_agree(&mut forest, &twin, a, b);
            if twin.way([a, b]).is_none() {
                twin.edges.push(Edge { ends: [a, b], key: fresh });
                forest.link(Edge { ends: [a, b], key: fresh });
            } else if salt % 3 == 0 || twin.edges.is_empty() {
                twin.ranks[a as usize] = fresh;
                forest.set_rank(a, fresh);
            } else {
                let index = usize::from(salt) % twin.edges.len();
                if salt % 3 == 1 {
                    forest.cut(twin.edges.swap_remove(index).ends);
                } else {
                    twin.edges[index].key = fresh;
                    forest.rekey(twin.edges[index]);
                }
            }
            let leaves = (0..size).filter(|&v| twin.neighbours(v).len() == 1).count();
            assert_eq!(forest.leaf_count(), leaves);
        }
    }
}

#[test]
fn peeling_refuses_what_is_no_forest() {
    for edges in [&[[0, 0]][..], &[[0, 1], [1, 0]], &[[0, 1], [1, 2], [2, 0]]] {
        assert!(Peeling::new(3, edges.iter().copied()).is_none(), "{edges:?}");
    }
}

fn path_and_a_stranger() -> Forest {
    let edges = [Edge { ends: [0, 1], key: 1 }, Edge { ends: [1, 2], key: 2 }];
    Forest::build(&[0, 1, 2, 3], edges.into()).unwrap().0
}

#[test]
#[should_panic(expected = "0 and 2 are already connected")]
fn linking_within_a_piece_is_refused() {
    path_and_a_stranger().link(Edge { ends: [0, 2], key: 3 });
}

#[test]
#[should_panic(expected = "0 and 2 are not neighbours")]
fn cutting_what_is_no_edge_is_refused() {
    path_and_a_stranger().cut([0, 2]);
}

#[test]
#[should_panic(expected = "0 and 3 are not connected")]
fn a_path_between_pieces_is_refused() {
    path_and_a_stranger().path_length([0, 3]);
}
