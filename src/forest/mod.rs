//! The dynamic forest and the one-pass solver. They know vertex ids, and no text.
//!
//! [`Forest`] is a link-cut tree, from D. Sleator and R. Tarjan, "Self-Adjusting Binary Search
//! Trees" (Journal of the ACM, 1985). Each piece is split into paths, and each path is a splay
//! tree. The paths that hang off one vertex form a second splay tree, the *rake tree* of R. Tarjan
//! and R. Werneck, "Self-Adjusting Top Trees" (SODA, 2005). That is how a vertex knows its largest
//! branch, however many branches it has.
//!
//! Read the files in this order: `dynamic` has the operations, `arena` the nodes, `splay` and
//! `access` the restructuring, `search` the descents, `path` the walks along a path, and `build`
//! the construction.

mod access;
mod arena;
mod build;
mod dynamic;
mod parts;
mod path;
mod peel;
mod search;
mod splay;
#[cfg(all(test, feature = "app"))]
mod tests;

pub use dynamic::Forest;
pub use parts::{Branch, Edge, Piece, Subtree, Vertex};
pub use peel::Peeling;
