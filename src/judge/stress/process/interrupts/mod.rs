//! Holds back an interrupt such as Ctrl-C until the program under test has been stopped, and what
//! has been found is saved. That program has a process group of its own, which the interrupt misses.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::Interrupts;
#[cfg(windows)]
pub use windows::Interrupts;
