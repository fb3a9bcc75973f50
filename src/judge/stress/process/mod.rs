//! Runs a program under a time limit, and leaves none of its processes behind. Only a `kill -9` of
//! this process itself leaves them running.

mod interrupts;
mod program;
#[cfg(target_os = "linux")]
mod strays;
mod streams;

pub use program::Program;
