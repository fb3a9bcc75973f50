//! `lastleaf explain`.

mod args;
mod game;
mod structure;

pub use args::{Args, run};
