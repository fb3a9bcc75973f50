//! What a reader has found in a text that is read whole.

mod facts;
mod label_spans;
pub mod labels;
mod notes;
mod root;

pub use facts::{Record, checked_name};
pub use label_spans::{LabelSpan, Labelled};
pub use root::Root;
