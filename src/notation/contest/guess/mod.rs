//! Finds the layout of an input. Each of many `candidates` is tried for an exact `fit`. The
//! `search` ranks those that fit by their `oddity`, hears the `doubts` about them, and keeps only
//! the `sure_labels`. The `outcome` is what all that comes to.

mod candidates;
mod doubts;
mod fit;
mod oddity;
mod outcome;
mod search;
mod sure_labels;

pub use outcome::{Guess, SureGuess, guess, read_by_any_layout};
