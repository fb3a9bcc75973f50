//! Decides how a text is read.
//!
//! [`choose`] is the one function that does, by the `signs` in a name or a text, and else by a
//! guess. An open file's [`Choice`] remembers what must outlast an edit. The [`rivals`] are the
//! other readings that fit, and are advised unless the errors look like `slips`.

mod choice;
mod choose;
mod rivals;
mod signs;
mod slips;
#[cfg(test)]
mod tests;

pub use choice::{Choice, has_successor};
pub use choose::{Occasion, choose};
pub use rivals::{
    Rivals, SMALL_TEXT, is_worth_searching, may_be_misread, rivals, rivals_but_tables,
};
#[cfg(any(test, fuzzing))]
pub use signs::announced_reading;
pub use signs::is_tree_extension;
pub use slips::{has_mistyped_line, is_slip_likelier};
