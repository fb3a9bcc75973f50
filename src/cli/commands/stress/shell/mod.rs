//! Writes the command for the platform's usual shell that runs a program as `stress` has run it.

#[cfg(unix)]
mod posix;
#[cfg(windows)]
mod powershell;

#[cfg(unix)]
pub use posix::{call, call_with_input, titled};
#[cfg(windows)]
pub use powershell::{call, call_with_input, titled};
