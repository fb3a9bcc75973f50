//! Makes test trees.

mod all_trees;
mod generator;
mod shape;
#[cfg(test)]
mod tests;

pub use all_trees::{LARGEST_ENUMERATED, all_trees};
pub use generator::{Generator, Quota};
pub use shape::Shape;
