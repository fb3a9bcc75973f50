//! Walks through JSON. A value is a slice of the text, which is how it knows its span.
//!
//! The library checks the syntax and finds where each value ends, and does neither by recursion.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::common::lexical::{bare, quoted_length, significant_lines};
use crate::notation::error::{Help, ParseError};
use crate::notation::name::{Name, is_digits};
use crate::notation::record::checked_name;
use crate::text::Span;
use crate::wording::{clipped, excerpt, printable};

/// The library's message may quote the input, so it is cut to this many characters.
const LONGEST_CAUSE: usize = 120;
const SHAPES: &str = "JSON input is a list of edges, of parents or of records with an id and a \
                      parent, or an object with `children` or `trees`";

/// The text from its first value on. Comment lines may stand above that.
pub fn body(text: &str) -> &str {
    let whole = Span::within(text, bare(text));
    let first_line = significant_lines(text).next();
    let start = first_line.map_or(whole.start, |line| Span::within(text, line).start);
    &text[start..whole.end]
}

/// The whole text of a file, of which every value is a slice.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub text: &'a str,
}

impl<'a> Json<'a> {
    pub fn span(self, value: &str) -> Span {
        Span::within(self.text, value)
    }

    pub fn unexpected(self, expected: &str, value: &str) -> ParseError {
        ParseError::new(self.span(value), format!("expected {expected}, found {}", excerpt(value)))
    }

    /// An error at a value that is well formed, but has none of the shapes of a tree.
    pub fn unknown_shape(self, complaint: &str, value: &str) -> ParseError {
        let first_char = value.chars().next().map_or(0, char::len_utf8);
        ParseError::new(self.span(&value[..first_char]), complaint)
            .with_help(Help::Aside(SHAPES.into()))
    }

    /// Checks the syntax of a part of the text, and gives the one value that it holds.
    pub fn checked(self, part: &'a str) -> Result<&'a str, ParseError> {
        Ok(self.parse::<&RawValue>(part)?.get())
    }

    pub fn parse<T: Deserialize<'a>>(self, part: &'a str) -> Result<T, ParseError> {
        serde_json::from_str(part).map_err(|error| {
            let culprit = culprit(part, &error);
            let before = &part[..Span::within(part, culprit).start];
            if matches!(culprit, "]" | "}") && before.trim_end().ends_with(',') {
                let message = format!("JSON allows no comma before `{culprit}`: remove it");
                return ParseError::new(self.span(culprit), message);
            }
            let worded = error.to_string();
            let cause = worded.rsplit_once(" at line ").map_or(worded.as_str(), |(cause, _)| cause);
            let message = format!("{}; {SHAPES}", printable(&clipped(cause, LONGEST_CAUSE)));
            ParseError::new(self.span(culprit), message)
        })
    }

    pub fn name(self, value: &'a str) -> Result<Name, ParseError> {
        if value.starts_with('"') {
            checked_name(Name::new(&self.parse::<String>(value)?), self.span(value))
        } else if is_digits(without_point(value)) {
            Ok(Name::new(without_point(value)))
        } else {
            Err(self.unexpected("a name, as a string or a whole number from 0", value))
        }
    }

    /// Where a node is a vertex whatever it is called, any string or number will do for its
    /// name. A name cannot span lines, so a line break becomes a space.
    pub fn node_name(self, value: &'a str) -> Result<Option<Name>, ParseError> {
        match value {
            "null" | "\"\"" => Ok(None),
            _ if value.starts_with('"') => {
                let name: String = self.parse(value)?;
                Ok(Some(Name::new(&name.replace("\r\n", " ").replace(['\n', '\r'], " "))))
            }
            _ if is_scalar(value) => Ok(Some(Name::new(without_point(value)))),
            _ => Err(self.unexpected("a string or a number", value)),
        }
    }
}

/// A data frame writes `1` as `1.0` in any column that has a `null`.
pub fn without_point(value: &str) -> &str {
    value.strip_suffix(".0").unwrap_or(value)
}

pub fn is_scalar(value: &str) -> bool {
    !value.starts_with(['[', '{'])
}

/// The value that a text starts with, if it is well formed.
pub fn first_value(text: &str) -> Option<&str> {
    Some(<&RawValue>::deserialize(&mut Deserializer::from_str(text)).ok()?.get())
}

/// The length of the string that the text starts with, in either kind of quotes. One that is never
/// closed takes the whole text.
pub fn string_length(text: &str) -> usize {
    quoted_length(text).unwrap_or(text.len())
}

/// Where each list and each object of a well-formed value ends. A reader that goes down a deep tree
/// would otherwise pass over the same text again at every level.
pub struct Brackets<'a> {
    root: &'a str,
    /// These are in the order of their starts.
    spans: Vec<Span>,
}

impl<'a> Brackets<'a> {
    pub fn new(root: &'a str) -> Self {
        let (mut spans, mut open, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(&byte) = root.as_bytes().get(at) {
            if byte == b'[' || byte == b'{' {
                open.push(spans.len());
                spans.push(Span::new(at, at));
            } else if byte == b']' || byte == b'}' {
                spans[open.pop().expect("the syntax has been checked")].end = at + 1;
            }
            at += if byte == b'"' { string_length(&root[at..]) } else { 1 };
        }
        Self { root, spans }
    }

    /// What a list or an object within the root holds.
    pub fn contents(&'a self, value: &'a str) -> Contents<'a> {
        Contents { rest: &value[1..], brackets: Some(self) }
    }

    fn value_at(&self, rest: &str) -> &'a str {
        let start = Span::within(self.root, rest).start;
        self.spans[self.spans.partition_point(|span| span.start < start)].of(self.root)
    }
}

/// The items of a list, or the keys and the values of an object in turn.
pub struct Contents<'a> {
    rest: &'a str,
    brackets: Option<&'a Brackets<'a>>,
}

impl<'a> Contents<'a> {
    fn after(bracket: char, value: &'a str) -> Self {
        Self { rest: value.strip_prefix(bracket).unwrap_or_default(), brackets: None }
    }

    /// Each key, without its quotes, and its value.
    pub fn fields(mut self) -> impl Iterator<Item = (&'a str, &'a str)> {
        std::iter::from_fn(move || Some((self.next_key()?, self.next()?)))
    }

    /// The syntax has been checked, so a key needs no slow call to the library.
    fn next_key(&mut self) -> Option<&'a str> {
        self.skip_separators();
        if !self.rest.starts_with('"') {
            return None;
        }
        let (key, rest) = self.rest.split_at(string_length(self.rest));
        self.rest = rest;
        Some(key.trim_matches('"'))
    }

    fn skip_separators(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
    }
}

impl<'a> Iterator for Contents<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.skip_separators();
        let value = match self.brackets {
            Some(brackets) if !is_scalar(self.rest) => brackets.value_at(self.rest),
            // The library would make up an error for the closing bracket, which is slow.
            _ if self.rest.starts_with([']', '}']) => return None,
            _ => first_value(self.rest)?,
        };
        self.rest = &self.rest[value.len()..];
        Some(value)
    }
}

/// The items of a list. Any other value has none.
pub fn items(value: &str) -> impl Iterator<Item = &str> {
    Contents::after('[', value)
}

/// The items of a list that has one for each vertex or each edge.
pub fn items_within_limit(value: &str) -> Result<Vec<&str>, ParseError> {
    let items: Vec<&str> = items(value).take(MAX_VERTICES + 1).collect();
    if items.len() > MAX_VERTICES { Err(ParseError::too_large(Limit::Vertices)) } else { Ok(items) }
}

/// The keys and the values of an object. Any other value has none.
pub fn fields(value: &str) -> impl Iterator<Item = (&str, &str)> {
    Contents::after('{', value).fields()
}

pub fn field<'a>(object: &'a str, wanted: &str) -> Option<&'a str> {
    fields(object).find(|&(key, _)| key == wanted).map(|(_, value)| value)
}

/// The character at which the library gave up, or the empty end of the text.
fn culprit<'a>(json: &'a str, error: &serde_json::Error) -> &'a str {
    if error.is_eof() {
        return &json[json.len()..];
    }
    // The library counts lines by `\n` alone, and columns in bytes. Both count from 1.
    let lines_above = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let mut start = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    while !json.is_char_boundary(start) {
        start -= 1;
    }
    let length = json[start..].chars().next().map_or(0, char::len_utf8);
    &json[start..start + length]
}
