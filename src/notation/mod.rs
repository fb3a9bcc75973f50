//! Text in, facts out. A notation only reads: whether its facts make a tree is for the
//! diagnostics to say.
//!
//! A [`Source`] is a text under one [`Reading`]. It gives the text's [`Facts`], and it finds each
//! of them in the text again.
//!
//! To add a notation, write a function from a text to a [`Record`], add it to [`Reading`], call it
//! in `parse.rs`, and list it in `invariants/readings.rs`.

pub mod common;
pub mod contest;
pub mod csv;
pub mod dot;
mod error;
mod facts;
pub mod json;
mod labels;
pub mod layout;
pub mod list;
mod name;
pub mod newick;
pub mod outline;
mod parse;
mod reading;
mod record;
mod source;
mod spelling;
#[cfg(test)]
mod tests;
pub mod tree;

pub use error::{Candidate, ErrorKind, Help, ParseError, join_help};
pub use facts::{
    FactSink, Facts, FaultKind, LayoutFault, LocatedMention, Mark, MarkKind, Role, Swap,
};
pub use labels::{LabelUse, Owner, Side, UnreadLine};
pub use layout::List;
pub use name::{LONGEST_SHOWN, Name, is_digits, is_name_char, repeated_label, spell};
pub use parse::{Parsed, parse};
pub use reading::{Reading, Unsupported};
pub use record::Record;
pub use source::{Effect, Source};
pub use spelling::spell_in;
