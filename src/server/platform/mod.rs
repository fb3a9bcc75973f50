//! What the server needs from its surroundings: threads, a way out for its messages and its log,
//! and a look at the disk. A program has them from the operating system, and a WebAssembly module
//! from the worker that runs it. Both sides offer the same functions.

#[cfg(target_family = "wasm")]
mod allocator;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use native::*;
#[cfg(target_family = "wasm")]
pub use worker::*;
