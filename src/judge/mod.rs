//! Tools for those who set or solve contest problems.

mod contest;
mod coverage;
pub mod generate;
pub mod stress;
pub mod validate;

pub use contest::{Constraints, total_size};
pub use coverage::Coverage;
