//! What the server knows of its client, and the way to write to it.

mod capabilities;
pub mod commands;
mod connection;
mod progress;
pub mod uri;

pub use capabilities::Capabilities;
pub use connection::{Connection, Reply, request_failed};
pub use progress::Progress;
pub use uri::Uri;
