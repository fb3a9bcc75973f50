//! What a name is, and how it is spelled.

use std::borrow::Cow;
use std::fmt;

use compact_str::CompactString;

use crate::wording::{clipped, printable};

/// A message shows this many characters of a name.
pub const LONGEST_SHOWN: usize = 40;

/// The identity of a vertex. Numbers sort by value, and before all words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Number(u64),
    /// A number past `u64`: how many digits it has, and the digits.
    Huge(Box<(usize, String)>),
    Word(CompactString),
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '.' | '\'') || unicode_ident::is_xid_continue(c)
}

fn is_bare(text: &str) -> bool {
    !text.is_empty() && !text.starts_with(['.', '\'']) && text.chars().all(is_name_char)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is a number such as `7`, `-0.5` or `1e3`.
pub fn is_decimal(text: &str) -> bool {
    let is_spelled_out = text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    !is_spelled_out && text.parse::<f64>().is_ok()
}

/// How far a quoted name reads: past the opening quote of `text`, and up to the closing quote, an
/// unknown escape or the end.
pub fn quoted_extent(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    loop {
        match bytes[at..] {
            [b'\\', b'"' | b'\\', ..] => at += 2,
            [] | [b'"' | b'\\', ..] => return at,
            _ => at += 1,
        }
    }
}

/// Whether the text spells exactly one name, bare or in quotes.
pub fn is_one_name(text: &str) -> bool {
    if text.starts_with('"') {
        let extent = quoted_extent(text);
        extent > 1 && &text[extent..] == "\""
    } else {
        is_bare(text)
    }
}

/// The text as a file would write it: bare if it can be, else in quotes.
pub fn spell(text: &str) -> Cow<'_, str> {
    if is_bare(text) { Cow::Borrowed(text) } else { Cow::Owned(quoted(text)) }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The label that a name was made up for because it repeats, which is `a` for the name `a_2`.
pub fn repeated_label(made_up: &Name) -> Name {
    let text = made_up.text();
    Name::new(text.rsplit_once('_').map_or(&text, |(label, _serial)| label))
}

impl Name {
    /// The name with exactly this text.
    pub fn new(text: &str) -> Self {
        if !is_digits(text) {
            return Self::Word(text.into());
        }
        if let Ok(value) = text.parse() {
            return Self::Number(value);
        }
        let digits = text.trim_start_matches('0');
        Self::Huge(Box::new((digits.len(), digits.to_owned())))
    }

    /// The name that a token of the parser spells.
    pub fn from_token(token: &str) -> Self {
        let Some(quoted) = token.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
            return Self::new(token);
        };
        let mut text = CompactString::default();
        let mut chars = quoted.chars();
        while let Some(c) = chars.next() {
            let unescaped = if c == '\\' { chars.next().unwrap_or(c) } else { c };
            text.push(unescaped);
        }
        Self::new(&text)
    }

    /// The name that a person typed into a prompt or an argument, with or without its quotes.
    pub fn from_input(input: &str) -> Self {
        if is_one_name(input) { Self::from_token(input) } else { Self::new(input) }
    }

    pub fn is_number(&self) -> bool {
        !matches!(self, Self::Word(_))
    }

    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Number(value) => Cow::Owned(value.to_string()),
            Self::Huge(huge) => Cow::Borrowed(&huge.1),
            Self::Word(word) => Cow::Borrowed(word),
        }
    }

    /// Gives [`Self::text`] with no allocation. `digits` is room to write a number.
    pub fn text_in<'a>(&'a self, digits: &'a mut itoa::Buffer) -> &'a str {
        match self {
            Self::Number(value) => digits.format(*value),
            Self::Huge(huge) => &huge.1,
            Self::Word(word) => word,
        }
    }

    /// The name as a file writes it.
    pub fn spelled(&self) -> String {
        spell(&self.text()).into_owned()
    }

    /// The spelling made short and printable, for people to read.
    pub fn shown(&self) -> String {
        // The first clipping keeps a huge name from being spelled out whole.
        let text = self.text();
        let start = clipped(&text, LONGEST_SHOWN + 1);
        printable(&clipped(&spell(&start), LONGEST_SHOWN)).into_owned()
    }

    /// [`Self::shown`] in backticks, for a message.
    pub fn cited(&self) -> String {
        format!("`{}`", self.shown())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}
