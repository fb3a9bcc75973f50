//! What the server knows of its client, and the ways to write to it.

mod capabilities;
pub mod commands;
mod outbox;
mod peer;
mod progress;
pub mod types;
mod uri;

pub use capabilities::Abilities;
pub use peer::{Peer, refusal};
pub use progress::Progress;
pub use uri::Uri;
