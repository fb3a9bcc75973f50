//! The picture of a tree: one scene, one arrangement, and a renderer for each format.

mod arrangement;
mod compose;
mod detour;
pub mod dot;
mod fold;
mod game;
mod hidden;
mod options;
mod preview;
mod scene;
mod sheet;
pub mod svg;
#[cfg(test)]
mod tests;
pub mod text;

pub use compose::scene_of_tree;
pub use game::{GameFaces, GamePicture};
pub use options::Options;
pub use preview::{Preview, Wishes, preview_at};
pub use scene::{Kind, Scene, tree_heading};
pub use sheet::Exercise;
