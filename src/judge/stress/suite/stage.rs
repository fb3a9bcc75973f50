//! A group of inputs with one purpose.

use std::time::Duration;

use crate::judge::generate::{Filling, Generator, fill};
use crate::judge::input::Test;
use crate::judge::stress::problem::Problem;
use crate::model::EdgeList;

/// An input is made only when its turn comes, since many are skipped and some are large.
pub type Draft = Box<dyn FnOnce(&Problem, &mut Generator) -> Vec<Test>>;

pub struct Stage {
    pub name: &'static str,
    pub inputs: Vec<Draft>,
    /// How long the stage may take. Without a length, all its inputs are run.
    pub length: Option<Duration>,
}

impl Stage {
    pub fn required(name: &'static str, inputs: Vec<Draft>) -> Self {
        Self { name, inputs, length: None }
    }

    pub fn paced(name: &'static str, seconds: u64, inputs: Vec<Draft>) -> Self {
        Self { name, inputs, length: Some(Duration::from_secs(seconds)) }
    }
}

/// Makes the input with this number, which does not depend on the inputs before it. Gives `None` if
/// the ranges leave too few of its trees.
pub fn tests_of(problem: &Problem, draft: Draft, number: usize) -> Option<Vec<Test>> {
    let tests = draft(problem, &mut Generator::numbered(problem.seed, number as u64));
    if !tests.is_empty() && problem.schema.layout.allows_tests(tests.len()) {
        Some(tests)
    } else {
        None
    }
}

/// Gives the trees their values, and leaves out those that the ranges do not allow.
pub fn filled(
    problem: &Problem,
    generator: &mut Generator,
    trees: Vec<EdgeList>,
    filling: Filling<'_>,
) -> Vec<Test> {
    trees.into_iter().filter_map(|tree| fill(generator, &problem.schema, tree, filling)).collect()
}
