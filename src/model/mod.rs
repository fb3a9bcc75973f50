//! One tree, built from facts and kept current as some facts are replaced by others.
//!
//! A [`Tree`] holds the forest privately. Questions about the game go to a [`GameState`]: either
//! the tree's own, or that of a [`Board`], which borrows the tree mutably while moves are made.

mod builder;
mod edge_list;
mod graph;
mod interner;
mod left_out;
mod marks;
mod mentions;
mod names;
mod paths;
mod play;
mod sets;
mod sorted_list;
mod tree;

pub use builder::TreeBuilder;
pub use edge_list::{EdgeList, VertexNames};
pub use interner::{Interner, NameRef};
pub use left_out::{LeftOutReason, TooMuchWork};
pub use paths::Paths;
pub use play::{Board, GameState, IllegalMove, IllegalReason};
pub use sets::Sets;
pub use tree::Tree;
