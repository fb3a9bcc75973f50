//! Runs programs under their limits, and leaves none of their processes behind. Only a `kill -9` of
//! this process itself leaves them running.

mod interrupts;
mod launcher;
mod meter;
#[cfg(target_os = "linux")]
mod orphans;
mod processes;
mod program;
mod stack;
mod streams;

pub use launcher::launch_if_asked;
pub use processes::Processes;
pub use stack::stack_command;
