//! How messages come in and go out, and in which order they are handled.

pub(crate) mod framing;
mod guard;
mod serve;

pub use serve::serve;
