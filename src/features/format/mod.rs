//! Formats a `.tree` file, and leaves alone whatever may be some other kind of file.

mod edits;
mod guard;

#[cfg(any(test, fuzzing))]
pub use edits::format;
pub use guard::{FileName, format_if_safe};
