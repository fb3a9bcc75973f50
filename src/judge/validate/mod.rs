//! Accepts only the contest's exact bytes.
//!
//! The notations forgive whatever has one meaning. A contestant's program may not, so this reader
//! shares nothing with them.

mod input;
mod lines;
mod refusal;
#[cfg(test)]
mod tests;

pub use input::validate;
pub use refusal::{Constraint, Refusal};
