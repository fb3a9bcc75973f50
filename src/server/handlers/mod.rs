//! The handlers of the requests that are about one file. Each converts from LSP's types, calls one
//! feature, and converts back.

pub mod actions;
mod convert;
pub mod execute_command;
mod preferences;
pub mod preview;
pub mod readings;
pub mod requests;
