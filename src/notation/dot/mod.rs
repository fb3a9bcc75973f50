//! Graphviz's DOT language. The vertices are the nodes' ids. Attributes give labels, and hide
//! what only arranges the picture.
//!
//! The published parsers give no spans and recurse on nested subgraphs, so this one is our own.

mod attributes;
mod header;
mod invisible;
mod label_text;
mod lexer;
mod parser;
mod subgraphs;
mod tokens;

pub use header::has_header;
pub use parser::{id_for, read};
