//! The shapes of test trees, and the sizes that each can have.

use std::ops::RangeInclusive;

/// Here `m` is the largest component at a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Uniform over all labelled trees.
    Random,
    Path,
    Star,
    /// A path of half the vertices, with the others as leaves on it.
    Caterpillar,
    /// A complete binary tree.
    Binary,
    /// Two vertices have `m = n/2`, so Alice only just wins there.
    Tie,
    /// A vertex has `m = n/2 + 1`, so Alice only just loses there.
    NearTie,
    /// A path of half the vertices, with the others as leaves at its far end.
    Broom,
    /// About `√n` paths of equal length that meet at one vertex.
    Spider,
    /// One of the shapes up to [`Self::NearTie`], drawn anew for each tree.
    Mixed,
}

impl Shape {
    /// A change to this list would change what a seed gives for [`Self::Mixed`].
    const UNMIXED: [Self; 7] = [
        Self::Random,
        Self::Path,
        Self::Star,
        Self::Caterpillar,
        Self::Binary,
        Self::Tie,
        Self::NearTie,
    ];

    /// The shapes that a mixed tree of `n` vertices can have.
    pub fn all_of_size(n: u32) -> Vec<Self> {
        Self::UNMIXED.into_iter().filter(|shape| shape.sizes(n..=n).is_some()).collect()
    }

    pub fn least_size(self) -> u32 {
        match self {
            Self::Tie => 2,
            Self::NearTie => 4,
            _ => 1,
        }
    }

    /// The sizes in a range that a tree of this shape can have, if there are any.
    pub fn sizes(self, range: RangeInclusive<u32>) -> Option<Sizes> {
        let step = if matches!(self, Self::Tie | Self::NearTie) { 2 } else { 1 };
        let least = self.least_size().max(*range.start()).next_multiple_of(step);
        let most = range.end() - range.end() % step;
        if least <= most { Some(Sizes { least, most, step }) } else { None }
    }
}

/// The multiples of `step` from `least` to `most`.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub least: u32,
    pub most: u32,
    pub step: u32,
}

impl Sizes {
    /// The greatest sum of such sizes that is at most `total`. For example, sizes from 10 to 12
    /// can add up to 20, 21, 22, 23, 24 or 30, so a total of 29 gives 24.
    pub fn greatest_sum(self, total: u32) -> u32 {
        let most_trees = total / self.least;
        most_trees.saturating_mul(self.most).min(total - total % self.step)
    }
}
