//! Writes trees in each format that the notations read.

mod contest;
mod csv;
mod json;
mod newick;
mod target;
#[cfg(test)]
mod tests;
mod tree;

pub use contest::write_edges as contest_input;
pub use target::{Target, write};
