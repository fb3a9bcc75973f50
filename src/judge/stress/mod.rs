//! Finds a small input on which a contestant's program fails.
//!
//! Read the files in this order: `problem` says what is tested, `search` runs the inputs of
//! `suite/` that the `validator/` allows, `tester` judges one of them by the rules of `jury/` and
//! names its `symptom`, `shrink/` makes a failing one smaller, and `process/` does the running that
//! `run` describes.

mod extent;
mod finding;
mod jobs;
mod jury;
mod numbering;
mod obstacle;
mod problem;
mod process;
mod programs;
mod run;
mod search;
mod shrink;
mod suite;
mod symptom;
mod tester;
#[cfg(test)]
mod tests;
mod validator;
mod windows_status;

pub use extent::{Extent, Measure};
pub use finding::{Counterexample, Failed, Finding, Origin, Passed, Repeats, Shrinking, Usage};
pub use jury::checker::Rejection;
pub use jury::{Matcher, Retreat, tokens};
pub use obstacle::{GeneratorFault, JuryFault, Mishap, Obstacle, Refusal};
pub use problem::{Jury, Problem, Role, USUAL_TOLERANCE};
#[cfg(windows)]
pub use process::Interrupts;
#[cfg(unix)]
pub use process::stack_command;
pub use process::{Processes, launch_if_asked};
pub use run::{Cost, Ending};
pub use search::{Inputs, StressProgress, stress};
pub use suite::{follow_generator, generator_command};
pub use symptom::{JudgeVerdict, Symptom};
pub use validator::Refusals;
