//! The inputs that a solution must pass. Small trees come first, so that the first to fail is
//! already about as small as any. The inputs that the user has `generated` replace all the others.

mod any_problem;
mod generated;
mod large;
mod leaf_game;
mod pace;
mod recipe;
mod stage;

pub use any_problem::{any_problem, any_tree};
pub use generated::{follow_generator, generated, generator_command, is_repeatable, seeds};
pub use leaf_game::leaf_game;
pub use pace::Pace;
pub use stage::{Stage, tests_of};
