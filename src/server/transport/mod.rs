//! How messages come in. `stdio` and `worker` feed the same main loop.
//!
//! tower-lsp's own transport is not used, because it interleaves the handlers, which reorders
//! edits, and because it quits at the first message that it cannot read.

mod clean;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod framing;
mod main_loop;
pub(crate) mod message;
#[cfg(not(target_family = "wasm"))]
mod stdio;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use stdio::serve;
