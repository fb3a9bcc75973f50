//! The language server. This is the only module that knows LSP types.

mod actions;
mod backend;
mod buffer;
mod capabilities;
mod commands;
mod convert;
mod execute;
mod files;
pub(crate) mod framing;
mod globs;
mod guard;
mod memory;
mod outbox;
mod preview;
mod readings;
mod serve;
mod settings;
mod translate;

pub use serve::serve;
