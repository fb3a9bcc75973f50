//! The tests whose tree is a list of parents, or lines of children.

mod facts;
mod read;

pub use read::{ListLines, ListedTree};
