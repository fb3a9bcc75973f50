//! How a client sees and chooses a file's reading, and converts the file.

pub mod convert;
mod requests;

pub use requests::{Choice, ReadingParams, Status, ask, choices, lenses, read_as_command, status};
