//! Makes trees at random. A seed gives the same trees on every platform and in every release:
//! ChaCha8's output is fixed, and all that is built on it is here.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::shape::{Shape, Sizes};
use crate::judge::contest::numbered;
use crate::model::EdgeList;

/// A spider with fewer legs would be a path.
const FEWEST_LEGS: u32 = 3;

/// How many trees to make. Whichever limit is reached first counts.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub tests: Option<u32>,
    /// The limit on the sum of their sizes.
    pub total: Option<u32>,
}

impl Quota {
    /// Whether this many trees, with this many vertices in all, are within the limits.
    pub fn allows(self, tests: usize, total: usize) -> bool {
        self.tests.is_none_or(|most| tests <= most as usize)
            && self.total.is_none_or(|most| total <= most as usize)
    }
}

pub struct Generator(ChaCha8Rng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of the many independent generators that a seed gives. That of [`Self::new`] is the 0th.
    pub fn numbered(seed: u64, number: u64) -> Self {
        let mut generator = Self::new(seed);
        generator.0.set_stream(number);
        generator
    }

    /// Trees of random sizes. The quota must have a limit.
    pub fn trees(
        &mut self,
        shape: Shape,
        sizes: Sizes,
        quota: Quota,
        shuffle: bool,
    ) -> Vec<EdgeList> {
        let mut trees = Vec::new();
        let mut room = quota.total.map(|total| sizes.greatest_sum(total));
        while room != Some(0) && quota.tests != Some(trees.len() as u32) {
            let n = match &mut room {
                Some(room) => self.size_out_of(sizes, room),
                None => self.size(sizes),
            };
            trees.push(self.tree(n, shape, shuffle));
        }
        trees
    }

    /// A tree on `1..=n`. The shape must allow that size.
    pub fn tree(&mut self, n: u32, shape: Shape, shuffle: bool) -> EdgeList {
        let tree = numbered(self.edges(n, shape));
        if shuffle { self.shuffled(tree) } else { tree }
    }

    /// Renumbers a tree, reorders its edges and turns them at random.
    pub fn shuffled(&mut self, tree: EdgeList) -> EdgeList {
        self.shuffled_after(0, tree)
    }

    /// The same, but the first `kept` vertices keep their numbers.
    pub fn shuffled_after(&mut self, kept: usize, mut tree: EdgeList) -> EdgeList {
        let mut numbers: Vec<u32> = (0..tree.names.len() as u32).collect();
        self.shuffle(&mut numbers[kept..]);
        self.shuffle(&mut tree.edges);
        for ends in &mut tree.edges {
            *ends = ends.map(|end| numbers[end as usize]);
            self.shuffle(ends);
        }
        tree
    }

    /// Takes a size out of the room, so that other sizes can still fill what is left exactly.
    fn size_out_of(&mut self, sizes: Sizes, room: &mut u32) -> u32 {
        loop {
            let n = self.size(Sizes { most: sizes.most.min(*room), ..sizes });
            let left = *room - n;
            if sizes.greatest_sum(left) == left {
                *room = left;
                return n;
            }
        }
    }

    fn size(&mut self, Sizes { least, most, step }: Sizes) -> u32 {
        // A fixed size uses up no draw, so that it gives the same trees as a call to `tree`.
        if least == most {
            return least;
        }
        least + step * self.below((most - least) / step + 1)
    }

    fn edges(&mut self, n: u32, shape: Shape) -> Vec<[u32; 2]> {
        match shape {
            Shape::Random => self.uniform(n),
            Shape::Path => (1..n).map(|vertex| [vertex - 1, vertex]).collect(),
            Shape::Star => (1..n).map(|vertex| [0, vertex]).collect(),
            Shape::Binary => (1..n).map(|vertex| [(vertex - 1) / 2, vertex]).collect(),
            Shape::Caterpillar => self.caterpillar(n),
            Shape::Tie => self.two_sides(n / 2, n / 2),
            Shape::NearTie => self.two_sides(n / 2 + 1, n / 2 - 1),
            Shape::Broom => (1..n).map(|vertex| [vertex.min(n.div_ceil(2)) - 1, vertex]).collect(),
            Shape::Spider => {
                let legs = n.isqrt().max(FEWEST_LEGS);
                (1..n).map(|vertex| [vertex.saturating_sub(legs), vertex]).collect()
            }
            Shape::Mixed => {
                let drawn = self.pick(&Shape::all_of_size(n));
                self.edges(n, drawn)
            }
        }
    }

    /// Two random trees of these sizes, and a random edge between them. At either end of that edge,
    /// the whole other side is one branch.
    fn two_sides(&mut self, first: u32, second: u32) -> Vec<[u32; 2]> {
        let mut edges = self.uniform(first);
        edges.extend(self.uniform(second).into_iter().map(|ends| ends.map(|end| first + end)));
        edges.push([self.below(first), first + self.below(second)]);
        edges
    }

    fn caterpillar(&mut self, n: u32) -> Vec<[u32; 2]> {
        let spine = n.div_ceil(2);
        let mut edges = Vec::new();
        for vertex in 1..n {
            let parent = if vertex < spine { vertex - 1 } else { self.below(spine) };
            edges.push([parent, vertex]);
        }
        edges
    }

    /// Decodes a random Prüfer sequence in linear time. Each of its entries is the parent of the
    /// least leaf that is left.
    fn uniform(&mut self, n: u32) -> Vec<[u32; 2]> {
        let mut parents: Vec<u32> = (2..n).map(|_| self.below(n)).collect();
        if n > 1 {
            parents.push(n - 1);
        }
        let mut children = vec![0_u32; n as usize];
        for &parent in &parents {
            children[parent as usize] += 1;
        }

        let mut edges = Vec::with_capacity(parents.len());
        // The search for leaves only moves up. A leaf that appears behind it is the least one.
        let mut searched = 0;
        let mut leaf_behind = None;
        for parent in parents {
            let leaf = leaf_behind.take().unwrap_or_else(|| {
                while children[searched as usize] > 0 {
                    searched += 1;
                }
                searched += 1;
                searched - 1
            });
            edges.push([parent, leaf]);
            children[parent as usize] -= 1;
            if children[parent as usize] == 0 && parent < searched {
                leaf_behind = Some(parent);
            }
        }
        edges
    }

    /// Uniform in `0..bound`: draws from the uneven end of the range are rejected.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let draw = self.0.next_u32();
            if draw < u32::MAX - u32::MAX % bound {
                return draw % bound;
            }
        }
    }

    /// Uniform in a range, which must not be empty.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        let span = range.end().abs_diff(*range.start());
        let mask = u64::MAX.checked_shr(span.leading_zeros()).unwrap_or(0);
        loop {
            let draw = self.0.next_u64() & mask;
            if draw <= span {
                return range.start().wrapping_add_unsigned(draw);
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
