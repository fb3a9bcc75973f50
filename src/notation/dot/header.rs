//! The words that open a graph, by which a text is known to be DOT.

use super::lexer::Kind;
use super::tokens::{Parsed, Tokens};
use crate::notation::name::Name;
use crate::notation::record::checked_name;

pub struct Header {
    pub name: Option<Name>,
    /// A strict graph has each edge once, however often it is written.
    pub is_strict: bool,
    pub is_directed: bool,
}

impl Header {
    /// Reads up to the graph's `{`.
    pub fn read(tokens: &mut Tokens<'_>) -> Parsed<Self> {
        let is_strict = tokens.eat_keyword(&["strict"])?;
        let is_directed = tokens.is_at_keyword(&["digraph"]);
        if !tokens.eat_keyword(&["graph", "digraph"])? {
            return Err(tokens.unexpected("`graph` or `digraph`"));
        }
        let mut name = None;
        if tokens.next.is_id() {
            let (id, span) = tokens.id("a name")?;
            name = checked_name(id, span).ok();
        }
        tokens.expect('{')?;
        Ok(Self { name, is_strict, is_directed })
    }
}

/// Whether the text starts as a graph does, up to its `{` and one token more.
pub fn has_header(text: &str) -> bool {
    let Ok(mut tokens) = Tokens::new(text) else { return false };
    let start = tokens.next.span;
    // The formatter asks about every line, and this spares each an error message.
    if !tokens.is_at_keyword(&["strict", "graph", "digraph"]) {
        return false;
    }
    let Ok(Header { name, .. }) = Header::read(&mut tokens) else { return false };
    // `graph a {}` and `graph a {'w': 3}` are edges with attributes in a `.tree` file.
    let is_one_line = !start.cover(tokens.last).of(text).contains(['\n', '\r']);
    let may_be_edge = is_one_line && name.is_some() && !text[..start.start].contains("/*");
    !(may_be_edge && matches!(tokens.next.kind, Kind::Symbol('}' | '\'')))
}
