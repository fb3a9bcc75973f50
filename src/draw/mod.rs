//! The picture of a tree: one scene, one layout, and a renderer for each format.

pub mod dot;
mod fold;
mod layout;
mod scene;
pub mod svg;
#[cfg(test)]
mod tests;
pub mod text;

pub use scene::{Content, Focus, Scene};
