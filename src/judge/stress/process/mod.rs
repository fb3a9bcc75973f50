//! Runs a program under a time limit, and leaves none of its processes behind. Only a `kill -9` of
//! this process itself leaves them running.

mod interrupts;
#[cfg(target_os = "linux")]
mod orphans;
mod program;
mod streams;

pub use program::Program;
