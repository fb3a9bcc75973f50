//! The tokens of a line: names, connectors and the gaps between them.

use super::name::is_name_char;
use super::{Fault, Reason, Span};

/// Longest first, so that `--` is not read as two connectors.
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

pub fn starts_comment(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    (rest.starts_with('#') || rest.starts_with("//"))
        && before.chars().next_back().is_none_or(char::is_whitespace)
}

pub fn is_one_name(text: &str) -> bool {
    Cursor::new(text).name().is_ok_and(|span| span.end == text.len())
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
        self.at += if found { token.len() } else { 0 };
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
            let separates = matches!(c, ',' | ';');
            separators += usize::from(separates);
            separates || c.is_whitespace()
        });
        let ends_line = self.rest().is_empty() || starts_comment(self.line, self.at);
        Gap { span, separators, ends_line }
    }

    pub fn connector(&mut self) -> Option<&'static str> {
        CONNECTORS.into_iter().find(|connector| self.eat(connector))
    }

    pub fn name(&mut self) -> Result<Span, Fault> {
        match self.rest().chars().next() {
            Some('"') => self.quoted_name(),
            Some(c) if is_name_char(c) && c != '.' && c != '\'' => Ok(self.eat_while(is_name_char)),
            _ => Err(self.fault(Reason::ExpectedName)),
        }
    }

    fn quoted_name(&mut self) -> Result<Span, Fault> {
        let start = self.at;
        self.eat("\"");
        loop {
            self.eat_while(|c| c != '"' && c != '\\');
            if self.eat("\"") {
                let span = Span::new(start, self.at);
                let is_empty = self.at == start + 2;
                return if is_empty { Err(Fault::new(span, Reason::EmptyName)) } else { Ok(span) };
            }
            if !self.eat("\\\"") && !self.eat("\\\\") {
                return Err(match self.rest().chars().nth(1) {
                    Some(c) => Fault::new(
                        Span::new(self.at, self.at + 1 + c.len_utf8()),
                        Reason::BadEscape,
                    ),
                    None => Fault::new(Span::new(start, self.line.len()), Reason::UnclosedQuote),
                });
            }
        }
    }

    /// A fault at the next token: a name, a word, or else one character.
    pub fn fault(&self, reason: Reason) -> Fault {
        let mut ahead = Cursor { line: self.line, at: self.at };
        let span = match self.rest().chars().next() {
            Some('"') => ahead.quoted_name().unwrap_or(Span::new(self.at, self.at + 1)),
            Some(c) if !is_name_char(c) => Span::new(self.at, self.at + c.len_utf8()),
            _ => ahead.eat_while(is_name_char),
        };
        Fault::new(span, reason)
    }

    /// Where the comment starts, in a line that may be malformed.
    pub fn find_comment(line: &str) -> usize {
        let mut cursor = Cursor::new(line);
        while let Some(c) = cursor.rest().chars().next()
            && !starts_comment(line, cursor.at)
        {
            let start = cursor.at;
            if c != '"' || cursor.quoted_name().is_err() {
                cursor.at = cursor.at.max(start + c.len_utf8());
            }
        }
        cursor.at
    }
}
