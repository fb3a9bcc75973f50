//! Tools for those who set or solve contest problems.

mod contest;
mod coverage;
pub mod generate;
pub mod input;
pub mod stress;
pub mod validate;

pub use contest::Constraints;
pub use coverage::Coverage;
