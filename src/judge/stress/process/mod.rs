//! Runs programs under their limits, and leaves none of their processes behind. Only on Unix does
//! a `kill -9` of this process itself leave them running.

mod interrupts;
mod launcher;
mod meter;
#[cfg(target_os = "linux")]
mod orphans;
mod processes;
mod program;
#[cfg(unix)]
mod stack;
mod streams;

#[cfg(windows)]
pub use interrupts::Interrupts;
pub use launcher::launch_if_asked;
pub use processes::Processes;
#[cfg(unix)]
pub use stack::stack_command;
