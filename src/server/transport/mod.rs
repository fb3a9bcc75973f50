//! How messages come in, and where each is handled. `stdio` and `worker` feed the same main loop.

mod decode;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod framing;
mod main_loop;
pub(crate) mod message;
mod router;
#[cfg(not(target_family = "wasm"))]
mod stdio;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use stdio::serve;
