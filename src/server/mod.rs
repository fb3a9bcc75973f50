//! The language server. This is the only module that knows LSP types.
//!
//! `transport/` reads each message, and routes one that is about a file to that file's queue in
//! `files/`, where a handler from `requests/` answers it. tower-lsp takes all other messages to
//! the `backend`. `wire/` has what the server knows of its client, and the ways to write to it.
//! `platform/` has all that differs between a program and a WebAssembly module.

mod backend;
mod files;
mod globs;
mod log;
mod platform;
pub(crate) mod requests;
mod settings;
pub(crate) mod transport;
mod wire;

#[cfg(not(target_family = "wasm"))]
pub use transport::serve;
