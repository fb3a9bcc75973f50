//! What comes of a search: how far the solution has passed, or where it fails.

use std::ops::RangeInclusive;

use super::extent::Extent;
use super::jury::{Matcher, Retreat};
use super::shrink::Shrinking;
use super::tester::Counterexample;
use super::validator::Refusals;

pub enum Finding {
    Accepted(Passed),
    Failed(Box<Failed>),
}

#[derive(Default)]
pub struct Passed {
    pub tests: usize,
    /// The inputs on which the jury has looked at the output.
    pub judged: Covered,
    /// The inputs on which the solution has only run.
    pub unjudged: Covered,
    /// Where the jury has given out, for each measure in which it has.
    pub retreats: Vec<Retreat>,
    /// Whether some tree has been too deep for the reference's recursion.
    pub was_too_deep: bool,
    /// Whether a program of the jury has overflowed a stack that its linker has fixed.
    pub has_seen_overflow: bool,
    /// It says which rules the outputs have needed.
    pub matcher: Matcher,
    pub has_seen_output: bool,
    pub refusals: Refusals,
    /// The seeds that the generator has been given.
    pub seeds: Option<RangeInclusive<u32>>,
}

impl Passed {
    pub fn inputs(&self) -> usize {
        self.judged.inputs + self.unjudged.inputs
    }
}

#[derive(Default)]
pub struct Covered {
    pub inputs: usize,
    pub extent: Extent,
}

pub struct Failed {
    pub found: Counterexample,
    pub shrinking: Shrinking,
    pub repeats: Repeats,
    pub origin: Option<Origin>,
}

/// Where a failure has come from, if that is the user's generator.
pub struct Origin {
    pub seed: u32,
    pub is_shrunk: bool,
    /// Whether the seed has given the same input a second time.
    pub is_repeatable: bool,
}

/// How the solution did when it was given the failing input again.
#[derive(Clone, Copy, Default)]
pub struct Repeats {
    pub runs: usize,
    /// How many of the runs got the same verdict.
    pub alike: usize,
}
