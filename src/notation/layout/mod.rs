//! Layouts, such as `n q, values(1..9), edges, queries q(u v)`, which list a contest input's lines
//! in order. The `parts` say which lines there are, and the `fields` in their parentheses say what
//! those lines may hold. Some `promises` tie vertices to each other.

mod fields;
mod mistake;
mod parse;
mod parse_fields;
mod parse_options;
mod parts;
mod promises;
mod table;
#[cfg(test)]
mod tests;

pub use fields::{Bound, Field, Scope};
pub use mistake::LayoutMistake;
pub use parts::{HeaderNumber, Layout, List, Marker, Part, Values};
pub use promises::{Ends, Numbering};
pub use table::{Count, Misread, Row, Table, needs_two_vertices};
