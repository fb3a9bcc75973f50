//! A text, its reading and its trees, kept current by edits. This is the only mutable state.
//!
//! Everything here follows from the text and the reading alone: after any edits, a document
//! answers as a fresh one would.

mod budget;
mod census;
mod contents;
mod digest;
mod edit;
mod load;
mod retest;
mod state;
#[cfg(test)]
mod tests;
mod thresholds;
mod tree_list;

pub use digest::{Digest, PinnedRange};
pub use state::Document;
pub use thresholds::Thresholds;
