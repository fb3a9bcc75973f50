//! The language server. This is the only module that knows LSP types.
//!
//! `transport/` reads each message and hands it to tower-lsp, which calls its method in `backend`.
//! That puts a job on a file's queue in `files/`, where a function of `handlers/` answers it.
//! `client/` has what the server knows of the editor, and the way to write to it. `platform/` has
//! all that differs between a program and a WebAssembly module.
//!
//! To add a request, give it a method in `backend.rs` and a handler that calls one feature.

mod backend;
mod client;
mod files;
mod globs;
mod handlers;
mod log;
mod platform;
mod settings;
pub(crate) mod transport;

#[cfg(not(target_family = "wasm"))]
pub use transport::serve;
