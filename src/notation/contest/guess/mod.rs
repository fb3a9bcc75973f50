//! Finds the layout of an input. Each of many `candidates` is tried for an exact `fit`, and
//! `choose` decides whether one of them is sure.

mod candidates;
mod choose;
mod fit;

pub use choose::{Guess, guess, read_by_any_layout};
