//! A text, its reading and its trees, kept current by edits. This is the only mutable state.
//!
//! Everything here follows from the text and the reading alone: after any edits, a document
//! answers as a fresh one would.

mod budget;
mod digest;
mod load;
mod state;
#[cfg(test)]
mod tests;
mod tree_list;
mod update;

pub use digest::{Digest, PinnedRange};
#[cfg(any(test, fuzzing))]
pub use load::Thresholds;
pub use state::Document;
