//! Strings in quotes, in which a backslash escapes the next character.

/// The length of the string that the text starts with, if the quote that opens it also closes it.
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
