//! The trees in which a vertex is told by the position of its entry: lists of parents, and lines
//! of children. Whether the vertices start at 0 or at 1 has to be told from the list itself.

mod entry;
mod numbered;
mod orphans;

pub use entry::{Entry, Form, Kind, NO_NUMBER, PlacedEntry};
pub use numbered::{NumberedList, is_tree};
