//! Python prints lists and dictionaries almost as JSON.

use std::borrow::Cow;

use super::values::{body, string_length};
use crate::text::Span;

const WORDS: [(&str, &str); 4] =
    [("None", "null"), ("NULL", "null"), ("True", "true"), ("False", "false")];

/// The text with `None`, tuples and single quotes as JSON writes them. Each replacement is as long
/// as what it replaces, so a span in one text is right in the other.
pub fn as_json(text: &str) -> Cow<'_, str> {
    let mut json = Cow::Borrowed(text);
    let mut replace = |at: usize, new: &str| json.to_mut().replace_range(at..at + new.len(), new);
    let mut at = Span::within(text, body(text)).start;
    while let Some(&byte) = text.as_bytes().get(at) {
        let mut length = 1;
        match byte {
            b'(' => replace(at, "["),
            b')' => replace(at, "]"),
            b'"' => length = string_length(&text[at..]),
            b'\'' => {
                length = string_length(&text[at..]);
                let inside = text[at + 1..at + length].strip_suffix('\'');
                if inside.is_some_and(|inside| !inside.contains(['"', '\''])) {
                    replace(at, "\"");
                    replace(at + length - 1, "\"");
                }
            }
            b'A'..=b'Z' | b'a'..=b'z' => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
                if let Some((_, word)) = WORDS.iter().find(|(it, _)| *it == &text[at..at + length])
                {
                    replace(at, word);
                }
            }
            _ => {}
        }
        at += length;
    }
    json
}
