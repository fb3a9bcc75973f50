//! The `.tree` format, which `docs/format.md` specifies. Each line parses on its own, so this is
//! the notation that is read again line by line as the user types.

mod advice;
mod boundaries;
mod cursor;
pub mod edits;
mod file;
mod foreign;
mod format;
mod line;
mod line_cache;
mod parse;
mod prologue;
mod recovery;
mod statement;
#[cfg(test)]
mod tests;

pub use advice::{Resemblance, is_heading, repairs};
pub use file::{FileChange, TreeFile};
pub use foreign::foreign_format;
pub use format::{format_line, lone_vertex};
pub use line::{Line, add_vertices};
pub use line_cache::LineCache;
pub use parse::{parse, parse_ignoring_columns};
pub use statement::{Extra, Kind, Statement};
