//! How messages come in, and where each is handled.

pub(crate) mod framing;
pub(crate) mod message;
mod parent;
mod router;
mod serve;

pub use serve::serve;
