//! The tests whose tree is a list of parents, or lines of children.

mod read;
mod tree;

pub use read::ListLines;
pub use tree::ListedTree;
