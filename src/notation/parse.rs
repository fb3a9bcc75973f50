//! Chooses the reader for a reading.

use super::common::lexical::first_line_span;
use super::contest::{self, LayoutFile};
use super::error::ParseError;
use super::reading::Reading;
use super::record::Record;
use super::{csv, dot, json, newick, outline};
use crate::text::Span;

/// What is known of a text before it is made a document.
pub enum Parsed {
    /// A `.tree` file is parsed line by line, as its lines are needed.
    TreeFile,
    Layout(Box<LayoutFile>),
    Whole(Box<Record>),
    Failed(ParseError),
}

pub fn parse(text: &str, reading: &Reading) -> Parsed {
    // Only a `.tree` file quotes its odd names, so only there is a NUL surely meant.
    if *reading != Reading::Tree
        && let Some(at) = text.find('\0')
    {
        return Parsed::Failed(ParseError::nul_character(Span::new(at, at + 1)));
    }
    let by_lines = |file| Parsed::Layout(Box::new(file));
    let whole = |record| Parsed::Whole(Box::new(record));
    let result = match reading {
        Reading::Tree => Ok(Parsed::TreeFile),
        Reading::Csv { has_header } => csv::read(text, *has_header).map(whole),
        Reading::Newick => newick::read(text).map(whole),
        Reading::Json => json::read(text).map(whole),
        Reading::LevelOrder => json::read_level_order(text).map(whole),
        Reading::Outline { is_markdown } => outline::read(text, *is_markdown).map(whole),
        Reading::Dot => dot::read(text).map(whole),
        Reading::Layout(layout) => contest::read(text, layout).map(by_lines),
        Reading::AnyLayout => contest::read_by_any_layout(text).map(by_lines),
        Reading::Refused(format) => Err(ParseError::unsupported(*format, first_line_span(text))),
    };
    result.unwrap_or_else(Parsed::Failed)
}
