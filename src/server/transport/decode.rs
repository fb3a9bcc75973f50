//! Makes a message's bytes into text that JSON's parser accepts.

/// Replaces bad bytes and lone surrogates by U+FFFD, which keeps UTF-16 columns true.
pub fn decode(body: Vec<u8>) -> String {
    let text = String::from_utf8(body)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if text.contains("\\u") { replace_lone_surrogates(&text) } else { text }
}

fn replace_lone_surrogates(text: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut repaired, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find('\\') {
        repaired += &rest[..at];
        rest = &rest[at..];
        let (length, is_lone) = match unit(rest) {
            Some(0xd800..0xdc00) if matches!(unit(&rest[6..]), Some(0xdc00..0xe000)) => (12, false),
            Some(0xd800..0xe000) => (6, true),
            _ => (if rest.starts_with("\\\\") { 2 } else { 1 }, false),
        };
        repaired += if is_lone { "\u{fffd}" } else { &rest[..length] };
        rest = &rest[length..];
    }
    repaired + rest
}
