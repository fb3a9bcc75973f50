//! Makes test trees. A seed gives the same trees on every platform and in every release:
//! ChaCha8's output is fixed, and all that is built on it is here.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::document::{Labels, PlainTree};
use crate::game::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Shape {
    /// Uniform over all labelled trees
    #[default]
    Random,
    Path,
    Star,
    /// A path of half the vertices, with the others as leaves on it
    Caterpillar,
    /// A complete binary tree
    Binary,
}

pub struct Generator(ChaCha8Rng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A tree on `1..=n`. Shuffling renumbers it, reorders its edges and turns them at random.
    pub fn tree(&mut self, n: u32, shape: Shape, shuffle: bool) -> PlainTree {
        let spine = n.div_ceil(2);
        let mut edges: Vec<[u32; 2]> = match shape {
            Shape::Random => self.uniform(n),
            Shape::Path => (1..n).map(|vertex| [vertex - 1, vertex]).collect(),
            Shape::Star => (1..n).map(|vertex| [0, vertex]).collect(),
            Shape::Binary => (1..n).map(|vertex| [(vertex - 1) / 2, vertex]).collect(),
            Shape::Caterpillar => (1..n)
                .map(|vertex| [if vertex < spine { vertex - 1 } else { self.below(spine) }, vertex])
                .collect(),
        };
        if shuffle {
            let mut numbers: Vec<u32> = (0..n).collect();
            self.shuffle(&mut numbers);
            self.shuffle(&mut edges);
            for ends in &mut edges {
                *ends = ends.map(|end| numbers[end as usize]);
                self.shuffle(ends);
            }
        }
        PlainTree {
            title: None,
            first: Player::Alice,
            labels: Labels::Numbers { base: 1, len: n as usize },
            edges,
        }
    }

    /// Decodes a random Prüfer sequence in linear time.
    fn uniform(&mut self, n: u32) -> Vec<[u32; 2]> {
        let mut parents: Vec<u32> = (2..n).map(|_| self.below(n)).collect();
        parents.extend((n > 1).then(|| n - 1));
        let mut children = vec![0_u32; n as usize];
        parents.iter().for_each(|&parent| children[parent as usize] += 1);

        let (mut scanned, mut freed) = (0, None);
        let edge = |parent: u32| {
            let leaf = freed.unwrap_or_else(|| {
                scanned +=
                    children[scanned as usize..].iter().take_while(|&&count| count > 0).count()
                        as u32
                        + 1;
                scanned - 1
            });
            children[parent as usize] -= 1;
            freed =
                Some(parent).filter(|&parent| children[parent as usize] == 0 && parent < scanned);
            [parent, leaf]
        };
        parents.into_iter().map(edge).collect()
    }

    /// Uniform in `0..bound`: draws from the uneven end of the range are rejected.
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let draw = self.0.next_u32();
            if draw < u32::MAX - u32::MAX % bound {
                return draw % bound;
            }
        }
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
