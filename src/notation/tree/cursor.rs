//! The tokens of a line: names, connectors and the gaps between them.

use super::statement::{Reason, SyntaxError};
use crate::notation::common::lexical::is_gap_char;
use crate::notation::name::{is_name_char, quoted_extent};
use crate::text::Span;

/// The longest come first, so that `--` is not read as two connectors.
pub const CONNECTORS: [&str; 6] = ["--", "->", "-", "–", "—", "→"];

pub struct Cursor<'a> {
    pub line: &'a str,
    pub at: usize,
}

/// A run of spaces, commas and semicolons.
#[derive(Clone, Copy)]
pub struct Gap {
    pub span: Span,
    /// How many commas and semicolons it holds.
    pub separators: usize,
    /// Only a comment, if anything, follows.
    pub ends_line: bool,
}

impl Gap {
    pub fn is_empty(self) -> bool {
        self.span.start == self.span.end
    }
}

fn starts_comment(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    (rest.starts_with('#') || rest.starts_with("//"))
        && before.chars().next_back().is_none_or(char::is_whitespace)
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, at: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.at += token.len();
        }
        found
    }

    pub fn eat_while(&mut self, mut accept: impl FnMut(char) -> bool) -> Span {
        let start = self.at;
        self.at += self.rest().find(|c| !accept(c)).unwrap_or(self.rest().len());
        Span::new(start, self.at)
    }

    pub fn gap(&mut self) -> Gap {
        let mut separators = 0;
        let span = self.eat_while(|c| {
            if matches!(c, ',' | ';') {
                separators += 1;
            }
            is_gap_char(c)
        });
        let ends_line = self.rest().is_empty() || starts_comment(self.line, self.at);
        Gap { span, separators, ends_line }
    }

    pub fn connector(&mut self) -> Option<&'static str> {
        CONNECTORS.into_iter().find(|connector| self.eat(connector))
    }

    pub fn name(&mut self) -> Result<Span, SyntaxError> {
        match self.rest().chars().next() {
            Some('"') => self.quoted_name(),
            Some(c) if is_name_char(c) && c != '.' && c != '\'' => Ok(self.eat_while(is_name_char)),
            _ => Err(self.error(Reason::ExpectedName)),
        }
    }

    fn quoted_name(&mut self) -> Result<Span, SyntaxError> {
        let start = self.at;
        self.at += quoted_extent(self.rest());
        if self.eat("\"") {
            let span = Span::new(start, self.at);
            if span.of(self.line) == "\"\"" {
                return Err(SyntaxError::new(span, Reason::EmptyName));
            }
            return Ok(span);
        }
        // The name stops at a backslash, or at the end of the line.
        let Some(escaped) = self.rest().chars().nth(1) else {
            return Err(SyntaxError::new(Span::new(start, self.line.len()), Reason::UnclosedQuote));
        };
        let escape = Span::new(self.at, self.at + 1 + escaped.len_utf8());
        Err(SyntaxError::new(escape, Reason::BadEscape))
    }

    /// An error at the next token: a name, a word, or else one character.
    pub fn error(&self, reason: Reason) -> SyntaxError {
        let mut ahead = Cursor { line: self.line, at: self.at };
        let span = match self.rest().chars().next() {
            Some('"') => ahead.quoted_name().unwrap_or(Span::new(self.at, self.at + 1)),
            Some(c) if !is_name_char(c) => Span::new(self.at, self.at + c.len_utf8()),
            _ => ahead.eat_while(is_name_char),
        };
        SyntaxError::new(span, reason)
    }

    /// Where the comment starts, in a line that may be malformed.
    pub fn find_comment(line: &str) -> usize {
        let mut cursor = Cursor::new(line);
        while let Some(c) = cursor.rest().chars().next()
            && !starts_comment(line, cursor.at)
        {
            if c == '"' {
                cursor.at += quoted_extent(cursor.rest());
                cursor.eat("\"");
            } else {
                cursor.at += c.len_utf8();
            }
        }
        cursor.at
    }
}
