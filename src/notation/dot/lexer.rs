//! The tokens of DOT.

use std::borrow::Cow;

use crate::notation::common::lexical::{bare, bracketed_length, quoted_length};
use crate::notation::error::ParseError;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A bare word or a number, which may be a keyword.
    Word,
    Quoted,
    Html,
    /// This is `--` or `->`.
    Link,
    Symbol(char),
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn is_id(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Html)
    }

    /// The id that the token spells.
    pub fn id(self, text: &str) -> Cow<'_, str> {
        let written = self.span.of(text);
        if self.kind == Kind::Word {
            return Cow::Borrowed(written);
        }
        let inside = &written[1..written.len() - 1];
        if self.kind == Kind::Html || !inside.contains('\\') {
            return Cow::Borrowed(inside);
        }
        // A backslash escapes only a quote or a line break. Any other stays.
        Cow::Owned(inside.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", ""))
    }
}

pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: bare(text) }
    }

    pub fn next_token(&mut self) -> Result<Token, ParseError> {
        self.skip_spaces_and_comments()?;
        let (kind, length) = match self.rest.chars().next() {
            None => (Kind::End, 0),
            Some('"') => (
                Kind::Quoted,
                quoted_length(self.rest).ok_or_else(|| self.unclosed("string", "\""))?,
            ),
            Some('<') => {
                let length = bracketed_length(self.rest, *b"<>");
                (Kind::Html, length.ok_or_else(|| self.unclosed("HTML string", ">"))?)
            }
            Some('-') if self.rest[1..].starts_with(['-', '>']) => (Kind::Link, 2),
            Some('-') if self.rest[1..].starts_with(is_word_char) => {
                (Kind::Word, 1 + word_length(&self.rest[1..]))
            }
            Some(c) if is_word_char(c) => (Kind::Word, word_length(self.rest)),
            Some(c) => (Kind::Symbol(c), c.len_utf8()),
        };
        let (written, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(Token { kind, span: Span::within(self.text, written) })
    }

    fn skip_spaces_and_comments(&mut self) -> Result<(), ParseError> {
        loop {
            self.rest = self.rest.trim_start();
            let length = if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())
            } else if let Some(inside) = self.rest.strip_prefix("/*") {
                inside.find("*/").ok_or_else(|| self.unclosed("comment", "*/"))? + "/**/".len()
            } else {
                return Ok(());
            };
            self.rest = &self.rest[length..];
        }
    }

    fn unclosed(&self, what: &str, closer: &str) -> ParseError {
        let opener = Span::within(self.text, &self.rest[..1]);
        ParseError::new(opener, format!("this {what} has no closing `{closer}`"))
    }
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.' || (!c.is_ascii() && !c.is_whitespace())
}

/// As in Graphviz, only an ASCII space parts two ids. Any other is still no part of an id's end.
fn word_length(text: &str) -> usize {
    let end = text.find(|c: char| c.is_ascii() && !is_word_char(c)).unwrap_or(text.len());
    text[..end].trim_end().len()
}
