//! Finds a small input on which a contestant's program fails.
//!
//! Read the files in this order: `search` runs the inputs of `suite`, `tester` judges one run,
//! `shrink` makes a failing input smaller with the trees of `smaller`, and `process/` does the
//! running.

mod numbering;
mod process;
mod search;
mod shrink;
mod smaller;
mod suite;
mod tester;
#[cfg(test)]
mod tests;

pub use process::Program;
pub use search::{Finding, StressProgress, stress};
pub use shrink::Shrinking;
pub use tester::{Counterexample, JudgeVerdict, MAX_OUTPUT, Symptom};
