//! What comes of a search: how far the solution has passed, or where it fails.

use std::ops::RangeInclusive;

use super::extent::{Extent, Measure};
use super::jury::Matcher;
use super::problem::Role;
use super::run::Ending;
use super::shrink::Shrinking;
use super::tester::Counterexample;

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

/// The inputs that the validator has kept from the programs.
#[derive(Default)]
pub struct Refusals {
    pub all: usize,
    /// How many of those were large, and how many large ones it was asked about.
    pub large: usize,
    pub large_asked: usize,
    /// Whether it has failed on some tree for the depth of its own recursion.
    pub was_too_deep: bool,
    /// Where it has first passed a limit. Inputs of that size are left out.
    pub retreat: Option<Retreat>,
}

pub struct Retreat {
    pub role: Role,
    pub ending: Ending,
    pub measure: Measure,
    pub amount: usize,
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
