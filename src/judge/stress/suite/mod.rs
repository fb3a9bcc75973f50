//! The inputs that a solution must pass. Small trees come first, so that the first to fail is
//! already about as small as any.

mod any_problem;
mod leaf_game;
mod pace;
mod stage;

use super::problem::Problem;
use crate::judge::generate::{Filling, Generator, fill};
use crate::judge::input::Test;
use crate::model::EdgeList;
pub use any_problem::{any_problem, any_tree};
pub use leaf_game::leaf_game;
pub use pace::Pace;
pub use stage::Stage;

/// Gives the trees of the input with this number their values, which do not depend on the inputs
/// before it. Gives `None` if the ranges leave too few of the trees.
pub fn tests_of(problem: &Problem, trees: Vec<EdgeList>, number: usize) -> Option<Vec<Test>> {
    let generator = &mut Generator::numbered(problem.seed, number as u64);
    let filled = |tree| fill(generator, &problem.schema, tree, Filling::Varied);
    let tests = Vec::from_iter(trees.into_iter().filter_map(filled));
    if problem.schema.layout.allows_tests(tests.len()) { Some(tests) } else { None }
}
