//! Runs programs under a time limit, and leaves none of their processes behind. Only a `kill -9` of
//! this process itself leaves them running.

mod interrupts;
#[cfg(target_os = "linux")]
mod orphans;
mod processes;
mod program;
mod streams;

pub use processes::Processes;
