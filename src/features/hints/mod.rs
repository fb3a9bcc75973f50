//! Each vertex's answer beside its name: for the lines in view, or written into a whole text.

mod annotate;
mod inlay;

pub use annotate::{annotated, annotated_tree};
pub use inlay::{Hint, MAX_HINTS, STATUS_MARK, Show, doubt, hints, label};
