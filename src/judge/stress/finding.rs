//! What comes of a search: how far the solution has passed, or where it fails.

use std::ops::RangeInclusive;

use super::extent::Extent;
use super::jury::{Matcher, Reach};
use super::run::{Cost, Run};
use super::symptom::Symptom;
use super::validator::Refusals;
use crate::judge::input::Test;

pub enum Finding {
    Accepted(Passed),
    Failed(Failed),
}

#[derive(Default)]
pub struct Passed {
    pub tests: usize,
    /// The inputs on which the jury has looked at the output.
    pub judged: Covered,
    /// The inputs on which the solution has only run.
    pub unjudged: Covered,
    /// Where the jury has given out.
    pub reach: Reach,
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
    pub usage: Usage,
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

/// What the solution's runs have taken, apart from those that ran out of time.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub peak: Option<Cost>,
    /// How many runs passed the time limit, and did not when they were repeated.
    pub retimed: usize,
}

pub struct Failed {
    pub found: Counterexample,
    pub shrinking: Shrinking,
    pub repeats: Repeats,
    pub origin: Option<Origin>,
    pub usage: Usage,
}

/// An input on which the solution has been seen to fail.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub tests: Vec<Test>,
    pub input: String,
    /// The right answer, unless nobody has given one.
    pub expected: Option<String>,
    pub run: Run,
    pub symptom: Symptom,
    /// Whether `expected` has a token for each vertex, and not just by chance.
    pub is_per_vertex: bool,
}

/// How the shrinking has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// No smaller input that was tried fails in the same way.
    Finished,
    /// The time or the runs were used up, or the user has interrupted it.
    CutShort,
    /// The program's time or memory grows with its input. The least input that passes the limit
    /// would do so only by chance, so the input is left as it was found.
    Undone,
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
