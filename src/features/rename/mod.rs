//! Renames a vertex throughout its tree, or says why that would do harm.

mod edits;
mod harm;

pub use edits::{prepare, rename};
