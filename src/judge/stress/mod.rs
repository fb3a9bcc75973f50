//! Finds a small input on which a contestant's program fails.
//!
//! Read the files in this order: `problem` says what is tested and `method` how, `search` runs the
//! inputs of `suite/`, `tester` judges one of them and names its `symptom`, `shrink/` makes a
//! failing one smaller, and `process/` does the running that `run` describes.

mod method;
mod numbering;
mod problem;
mod process;
mod run;
mod search;
mod shrink;
mod suite;
mod symptom;
mod tester;
#[cfg(test)]
mod tests;

pub use method::Method;
pub use problem::{Jury, MOST_TESTS, Problem, Role};
pub use process::Processes;
pub use run::Ending;
pub use search::{Failed, Finding, Inputs, Passed, Repeats, StressProgress, stress};
pub use shrink::Shrinking;
pub use symptom::{JudgeVerdict, Symptom, tokens};
pub use tester::{Counterexample, JuryFault, Mishap, Obstacle, Usage};
