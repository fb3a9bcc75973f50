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
//!
//! [`verdicts`] answers for every vertex at once. The default feature, `app`, adds the language
//! server, the command line and the file readers. Without it, the crate is only this solver.

// The solver alone, or the server alone in a WebAssembly module, leaves a share of each room unused.
#![cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod forest;
mod game;
mod solver;
mod work;

#[cfg(feature = "app")]
mod batch;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod cli;
#[cfg(feature = "app")]
mod diagnostics;
#[cfg(feature = "app")]
mod document;
#[cfg(feature = "app")]
mod draw;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod features;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
mod judge;
#[cfg(feature = "app")]
mod limits;
#[cfg(feature = "app")]
mod model;
#[cfg(feature = "app")]
mod notation;
#[cfg(feature = "app")]
mod reading;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod wording;

#[cfg(all(feature = "app", any(test, fuzzing)))]
#[doc(hidden)]
pub mod invariants;
#[cfg(all(feature = "app", test))]
mod testing;

#[cfg(all(feature = "app", not(target_family = "wasm")))]
pub use cli::run;
pub use game::{Player, Verdict};
pub use solver::{Error, Forest, verdicts};
