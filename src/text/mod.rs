//! A document's text, the ways to point into it, and its edits. Nothing here knows what a tree is.

mod changed_lines;
mod edit;
mod editor_lines;
mod line_ids;
mod lines;
mod place;
mod position;
mod rope;

pub use changed_lines::{ChangedLines, PlacedLine};
pub use edit::{Action, Change, Edit};
pub use editor_lines::EditorLines;
pub use lines::{BOM, CTRL_Z, content, line_of_offset, split_lines};
pub use place::Place;
pub use position::{Encoding, Point, Position, Range, Span};
pub use rope::{LineSlice, Text};
