//! Newick, the parenthesised format of phylogenetics. Nothing here recurses on the depth.
//!
//! Programs write it in many ways, so a line of counts may come first, a label may be in either
//! kind of quotes, and the last `;` may be missing. An underscore in a label stays an underscore.

use hashbrown::HashSet;

use super::common::lexical::{bare, bracketed_length, is_count_line, significant_lines};
use super::common::missing::may_be_missing;
use super::common::nodes::{Node, Nodes};
use super::error::ParseError;
use super::labels::LabelUse;
use super::name::{Name, is_decimal};
use super::record::{LabelSpan, Record, checked_name};
use crate::text::Span;
use crate::wording::excerpt;

const PUNCTUATION: [char; 7] = ['(', ')', '[', ']', ':', ';', ','];

pub fn read(text: &str) -> Result<Record, ParseError> {
    let end = Span::within(text, bare(text)).end;
    let mut parser = Parser { text: &text[..end], at: end, record: Record::default() };
    parser.record.unquote = |length, _| unwrapped(length);
    let mut lines = significant_lines(text).peekable();
    if let Some(counts) = lines.next_if(|line| is_count_line(line) && text.contains('(')) {
        parser.record.ignore(text, counts, "a count line");
    }
    if let Some(first) = lines.next() {
        parser.at = Span::within(text, first).start;
    }

    let mut nodes = Nodes::default();
    while parser.peek()?.is_some() {
        let is_spare_semicolon = !nodes.is_empty() && parser.eat(';')?;
        if !is_spare_semicolon {
            nodes.start_tree(Span::new(parser.at, parser.at));
            parser.tree(&mut nodes)?;
        }
    }
    nodes.record(&mut parser.record);
    Ok(parser.record)
}

/// Whether a line is a whole tree of one vertex, such as `a;` or `'old oak';`.
pub fn is_lone_vertex(line: &str) -> bool {
    let Some(label) = line.strip_suffix(';') else { return false };
    label.starts_with('\'')
        || !label.contains(|c: char| c.is_whitespace() || PUNCTUATION.contains(&c))
}

/// The label that reads back as a name.
pub fn label_for(name: &Name) -> String {
    let text = name.text();
    // Other programs read an unquoted `_` as a space.
    if text.chars().all(|c| c.is_alphanumeric() || c == '.' || c == '-') {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    record: Record,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// An error at the next character, or at the end of the text.
    fn error(&self, message: impl Into<String>) -> ParseError {
        let length = self.rest().chars().next().map_or(0, char::len_utf8);
        ParseError::new(Span::new(self.at, self.at + length), message)
    }

    /// Moves past spaces and comments, and gives the next character.
    fn peek(&mut self) -> Result<Option<char>, ParseError> {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            if !self.rest().starts_with('[') {
                return Ok(self.rest().chars().next());
            }
            let length = bracketed_length(self.rest(), *b"[]");
            self.at += length.ok_or_else(|| self.error("this comment has no closing `]`"))?;
            self.record.notes.add("comments are ignored");
        }
    }

    fn eat(&mut self, token: char) -> Result<bool, ParseError> {
        let found = self.peek()? == Some(token);
        if found {
            self.at += token.len_utf8();
        }
        Ok(found)
    }

    fn tree(&mut self, nodes: &mut Nodes) -> Result<(), ParseError> {
        // This is the innermost node whose `)` has yet to come.
        let mut open = None;
        loop {
            let has_children = self.eat('(')?;
            let node = nodes.add(open, Span::new(self.at, self.at))?;
            if has_children {
                open = Some(node);
                continue;
            }
            self.label_and_length(nodes.get_mut(node))?;

            while let Some(parent) = open
                && self.eat(')')?
            {
                let closed = nodes.get_mut(parent);
                closed.span = Span::new(self.at - 1, self.at);
                self.label_and_length(closed)?;
                // A number after a `)` is usually a support value.
                closed.has_weak_name =
                    closed.name.as_ref().is_some_and(|it| is_decimal(&it.text()));
                open = closed.parent;
            }
            if open.is_none() {
                if self.eat(';')? {
                    return Ok(());
                }
                if self.rest().is_empty() {
                    return refuse_tuple_of_edges(nodes.current());
                }
                return Err(self.unexpected("`;` after the tree"));
            }
            if !self.eat(',')? {
                return Err(self.unexpected("`,` or `)`"));
            }
        }
    }

    fn unexpected(&self, expected: &str) -> ParseError {
        let found = match self.rest().lines().next() {
            Some(rest_of_line) => excerpt(rest_of_line),
            None => "the end of the file".into(),
        };
        self.error(format!("expected {expected}, found {found}"))
    }

    fn label_and_length(&mut self, node: &mut Node) -> Result<(), ParseError> {
        let (label, span) = match self.peek()? {
            Some(quote @ ('\'' | '"')) => self.quoted(quote)?,
            _ => self.unquoted(),
        };
        if !label.is_empty() {
            node.name = Some(checked_name(Name::new(&label), span)?);
            node.span = span;
        }
        if self.eat(':')? {
            node.edge_label = self.length()?;
        }
        // Some programs write a support before the length, and others write it after.
        while self.eat(':')? {
            self.length()?;
            node.edge_label = None;
            let note = "a branch with several numbers gets no weight, since any may be its length";
            self.record.notes.add_if(LabelUse::Shown, note);
        }
        Ok(())
    }

    fn unquoted(&mut self) -> (String, Span) {
        let rest = self.rest();
        let length = unquoted_length(rest);
        let words = rest[..length].trim_end();
        self.at += length;
        if words.contains(char::is_whitespace) {
            let note = "words with only a space or a line break between them are read as one";
            self.record.notes.add(note);
        }
        (unwrapped(words), Span::within(self.text, words))
    }

    /// A quote inside the label is written twice.
    fn quoted(&mut self, quote: char) -> Result<(String, Span), ParseError> {
        let start = self.at;
        let mut parts = Vec::new();
        while let Some(inside) = self.rest().strip_prefix(quote) {
            let Some((part, after)) = inside.split_once(quote) else {
                let message = format!("this label has no closing `{quote}`");
                return Err(ParseError::new(Span::new(start, start + 1), message));
            };
            parts.push(part);
            self.at = self.text.len() - after.len();
        }
        Ok((parts.join(&quote.to_string()), Span::new(start, self.at)))
    }

    /// Gives the branch length, unless it is missing.
    fn length(&mut self) -> Result<Option<LabelSpan>, ParseError> {
        self.peek()?;
        let (length, span) = self.unquoted();
        let number = without_mark(&length);
        // A program that could not work a length out writes `NaN`, `inf` or `NA`.
        let value = number.parse::<f64>();
        if !number.is_empty() && value.is_err() && !may_be_missing(number) {
            let message = format!("expected a branch length, found {}", excerpt(&length));
            return Err(ParseError::new(span, message));
        }
        self.record.notes.add_if(LabelUse::Dropped, "branch lengths are ignored");
        let written = Span::within(self.text, without_mark(span.of(self.text)));
        Ok(if value.is_ok_and(|value| !value.is_nan()) { Some(written.into()) } else { None })
    }
}

/// PAML writes a mark, such as `#1`, after a length.
fn without_mark(length: &str) -> &str {
    length.split(['#', '$']).next().unwrap_or_default().trim_end()
}

/// Python prints edges as `((0, 1), (1, 2))`, which is also a Newick tree that lacks its `;`. Edges
/// have names only at the second level, and they share those names.
fn refuse_tuple_of_edges(nodes: &[Node]) -> Result<(), ParseError> {
    let mut names = HashSet::new();
    let mut first_repeat = None;
    for node in nodes {
        let Some(name) = &node.name else { continue };
        let grandparent = node.parent.and_then(|parent| nodes[parent as usize].parent);
        if grandparent != Some(0) {
            return Ok(());
        }
        if !names.insert(name) {
            first_repeat.get_or_insert(node.span);
        }
    }
    let Some(span) = first_repeat else { return Ok(()) };
    let message = "this name repeats, so the text may be a tuple of edges and not a Newick tree";
    let remedy = "change the outer parentheses to `[` and `]` for edges, or add a `;` for Newick";
    Err(ParseError::new(span, message).with_remedy(remedy))
}

/// Some programs wrap long lines anywhere, even inside a label or a number.
fn unwrapped(words: &str) -> String {
    words.replace(['\n', '\r'], "")
}

/// A quote is part of a label, as in `Ann's`, unless it starts a word.
fn unquoted_length(text: &str) -> usize {
    let mut follows_space = false;
    for (at, c) in text.char_indices() {
        if PUNCTUATION.contains(&c) || (follows_space && matches!(c, '\'' | '"')) {
            return at;
        }
        follows_space = c == ' ' || c == '\t';
    }
    text.len()
}
