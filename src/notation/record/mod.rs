//! What a reader has found in a text that is read whole.

mod facts;
mod labels;
mod notes;
mod root;

pub use facts::{Record, checked_name};
pub use labels::{LabelSpan, Labelled};
pub use root::Root;
