//! Numbers a tree's names from 0, in order of first mention, when the tree is read in one go.

mod numbering;
mod table;

pub use numbering::{Interner, NameRef};
