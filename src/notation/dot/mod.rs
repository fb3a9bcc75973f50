//! Graphviz's DOT language. The vertices are the nodes' ids. Attributes give only labels.
//!
//! The published parsers give no spans and recurse on nested subgraphs, so this one is our own.

mod label_text;
mod labels;
mod lexer;
mod parser;

pub use parser::{has_header, id_for, read};
