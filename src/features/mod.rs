//! What an editor or the command line can ask. A document goes in, and plain data comes out.
//!
//! A feature that plays a game takes its document mutably, and leaves it as it was.

pub mod add_leaves;
pub mod answers;
pub mod bars;
pub mod completion;
pub mod convert;
pub mod cursor;
pub mod explain;
pub mod fixes;
pub mod format;
pub mod game_edits;
mod glance;
pub mod hints;
pub mod hover;
pub mod labels;
pub mod navigation;
mod omissions;
pub mod overlay;
pub mod overview;
pub mod play;
pub mod prose;
pub mod reading_titles;
pub mod rename;
pub mod short_names;
pub mod structure;
#[cfg(test)]
mod tests;
pub mod view;
