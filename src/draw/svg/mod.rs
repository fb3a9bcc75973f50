//! The picture as SVG. Attributes carry a light theme, so the file looks right anywhere; classes
//! let an editor's style sheet replace it.

mod card;
mod edges;
mod legend;
mod markup;
mod packing;
mod page;
mod sheet;

#[cfg(test)]
pub(super) use page::arrangement;
pub use page::render;
pub use sheet::{MAX_ON_SHEET, Sheet};
