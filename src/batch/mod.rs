//! Solves every vertex at once, for `solve` and `check`, and to spare a clean file a guess.
//!
//! Its fast path skips the document. That path only decides that a file is clean, but for
//! weights: at any doubt it gives up, and leaves all explaining to the diagnostics.

mod fast_path;
mod scanner;
mod solution;
#[cfg(test)]
mod tests;

pub use fast_path::solve_if_clean;
pub use solution::{Solution, report_weights, solve_document};
