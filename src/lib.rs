//! A solver and a language server for the leaf game.
//!
//! Alice and Bob take turns removing leaves from a tree, and Alice wins if her target is the last
//! vertex left. A [`Forest`] answers who wins, and keeps answering while it is edited:
//!
//! ```
//! use lastleaf::{Forest, Player};
//!
//! // The path 0 - 1 - 2 - 3.
//! let mut forest = Forest::from_edges(4, &[(0, 1), (1, 2), (2, 3)])?;
//! let verdict = forest.verdict(1, Player::Alice)?;
//! assert_eq!((verdict.winner(), verdict.largest()), (Player::Alice, 2));
//! assert_eq!(forest.best_move(1, Player::Alice)?, Some(3));
//!
//! // One more leaf gives Bob the final move.
//! let leaf = forest.add_vertex()?;
//! forest.link(leaf, 0)?;
//! assert_eq!(forest.verdict(1, Player::Alice)?.winner(), Player::Bob);
//! # Ok::<(), lastleaf::Error>(())
//! ```

// A WebAssembly module is only the server, and leaves the commands' share of each room unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod batch;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod diagnostics;
mod document;
mod draw;
mod export;
mod features;
mod forest;
mod game;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
#[cfg(not(target_family = "wasm"))]
mod judge;
mod limits;
mod model;
mod notation;
mod server;
mod solver;
#[cfg(test)]
mod testing;
mod text;
mod wording;
mod work;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use game::{Player, Verdict};
pub use solver::{Error, Forest};
