//! What to tell the writer of a malformed line, and what to offer in its place.

mod explain;
mod lookalike;
mod quoting;
mod repair;
mod splitting;
mod strays;
mod title;

pub use explain::explain;
pub use repair::repairs;
pub use title::{Resemblance, is_heading};
