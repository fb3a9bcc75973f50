//! Makes test trees, and the values that go with them.

mod all_trees;
mod arrange;
mod fill;
mod generator;
mod shape;
#[cfg(test)]
mod tests;
mod values;

pub use all_trees::{LARGEST_ENUMERATED, all_trees};
pub use fill::{Filling, QUERIES_ON_ANY_TREE, fill};
pub use generator::{Generator, Quota};
pub use shape::Shape;
