//! Inputs as data. A `schema` is a layout that says enough to make inputs from, a `test` is one
//! tree with its values, and `read` and `write` go between a list of tests and its text.

mod read;
mod schema;
mod test;
mod write;

pub use read::{read, settle_numbering};
pub use schema::{Purpose, Schema};
pub use test::{Test, depths, indices_in, largest_size, total_rows, total_size};
pub use write::{hash_of, write, write_count, write_test};
