//! The picture as SVG. Attributes carry a light theme, so the file looks right anywhere; classes
//! let an editor's style sheet replace it.

mod card;
mod edges;
mod legend;
mod markup;
mod page;

#[cfg(test)]
pub(super) use page::arrangement;
pub use page::render;
