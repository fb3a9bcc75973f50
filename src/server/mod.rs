//! The language server. This is the only module that knows LSP types.

mod actions;
mod backend;
mod buffer;
mod capabilities;
mod commands;
mod execute;
mod files;
mod globs;
mod memory;
mod outbox;
mod preview;
mod readings;
mod settings;
mod translate;
pub(crate) mod transport;

pub use transport::serve;
