//! Outlines: indented lists, Markdown, and the drawings of programs such as `tree`.

mod items;
mod margins;
mod read;
mod signs;

pub use read::read;
pub use signs::{has_markup, is_drawn, looks_like_outline};
