//! The structure view: a tree as it hangs from its root, with no word of the game.

mod describe;
mod hints;
mod hover;
mod measures;
mod query;
mod rooted;
#[cfg(test)]
mod tests;
mod weight;

pub use describe::{describe_path, describe_vertex};
pub use hints::hints;
pub use hover::{hover, on_hint};
pub use query::{Subject, subject_at, vertex_at};
pub use rooted::Rooted;
pub use weight::Weight;
