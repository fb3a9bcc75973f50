//! What to tell the writer of a malformed line, and what to offer in its place.

mod explain;
mod lookalike;
mod repair;

pub use explain::explain;
pub use repair::repairs;
