//! The lexical rules that several readers share: separators, comments, quoted strings, and which
//! lines count. Every `&str` that is returned is a slice of the text that was given.

use crate::notation::name::is_digits;
use crate::text::{BOM, CTRL_Z, Span, split_lines};

/// The text without its byte-order mark and final Ctrl-Z.
pub fn bare(text: &str) -> &str {
    let text = text.strip_prefix(BOM).unwrap_or(text);
    text.strip_suffix(CTRL_Z).unwrap_or(text)
}

/// Whether a character can stand between two fields.
pub fn is_gap_char(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// The fields of a line, with those of any comment.
pub fn split_at_gaps(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap_char).filter(|field| !field.is_empty())
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// The lines that are neither blank nor comments, trimmed.
pub fn significant_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = split_lines(bare(text)).map(|line| line.text.trim());
    lines.filter(|line| !line.is_empty() && !is_comment(line))
}

/// Whether a line holds only whole numbers, like the counts above some Newick files.
pub fn is_count_line(line: &str) -> bool {
    line.split_whitespace().all(is_digits)
}

/// Where to report a problem of the text as a whole.
pub fn first_line_span(text: &str) -> Span {
    Span::within(text, significant_lines(text).next().unwrap_or(&text[..0]))
}

/// The length of the string that the text starts with, if the quote that opens it also closes it.
/// A backslash escapes the next character.
pub fn quoted_length(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while let Some(&byte) = bytes.get(at) {
        if byte == bytes[0] {
            return Some(at + 1);
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    None
}

/// The length of the bracketed part that the text starts with, if it is closed. Brackets may nest.
pub fn bracketed_length(text: &str, [open, close]: [u8; 2]) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, byte) in text.bytes().enumerate() {
        if byte == open {
            depth += 1;
        } else if byte == close && depth == 1 {
            return Some(at + 1);
        } else if byte == close {
            depth -= 1;
        }
    }
    None
}
