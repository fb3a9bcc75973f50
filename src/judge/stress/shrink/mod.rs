//! Makes a failing input smaller for as long as it gets the same verdict. The `passes` say what to
//! try and in which order, with the `gaps` in a list, the smaller `trees`, the fewer `rows` and the
//! lower `values` of a test, and the ways to `relabel` it. The `trials` run those attempts, and keep
//! the best input.

mod gaps;
mod passes;
mod relabel;
mod rows;
mod trees;
mod trials;
mod values;

pub use passes::{Strategy, shrink};
#[cfg(test)]
pub use trees::{RootedTest, Trimming};
