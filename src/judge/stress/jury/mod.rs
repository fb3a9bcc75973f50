//! The rules by which an output is judged: how its `tokens` are matched, what a `checker`'s run
//! means, and which inputs are within the `reach` of a brute force.

pub mod checker;
mod reach;
mod tokens;

pub use reach::{Reach, Retreat};
pub use tokens::{Matcher, tokens};
