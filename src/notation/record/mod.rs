//! What a reader has found in a text that is read whole.

mod facts;
mod labels;

pub use facts::{Record, checked_name};
