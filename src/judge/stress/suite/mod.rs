//! The inputs that a solution must pass. Small trees come first, so that the first to fail is
//! already about as small as any.

mod any_problem;
mod large;
mod leaf_game;
mod pace;
mod recipe;
mod stage;

pub use any_problem::{any_problem, any_tree};
pub use leaf_game::leaf_game;
pub use pace::Pace;
pub use stage::{Stage, tests_of};
