//! Small pieces of English, and the care that users' text needs before it is shown.

use std::borrow::Cow;

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 leaf`, `2 leaves`.
pub fn counted(number: usize, noun: &str) -> String {
    let plural = match noun {
        _ if number == 1 => noun.to_owned(),
        "vertex" => "vertices".to_owned(),
        "leaf" => "leaves".to_owned(),
        "entry" => "entries".to_owned(),
        "query" => "queries".to_owned(),
        _ if noun.ends_with("branch") => format!("{noun}es"),
        _ => format!("{noun}s"),
    };
    format!("{} {plural}", grouped(number))
}

/// `a, b and c`, where `shown` are the first of `total` items.
pub fn listed(shown: impl IntoIterator<Item = String>, total: usize) -> String {
    let mut items: Vec<String> = shown.into_iter().collect();
    if total > items.len() {
        items.push(format!("{} more", grouped(total - items.len())));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Whether a character would steer a terminal, break a line or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with its unprintable characters written as `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::new();
    for c in text.chars() {
        if is_unprintable(c) {
            safe.extend(c.escape_unicode());
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}

/// The first `limit` characters, with `…` if there were more.
pub fn clipped(text: &str, limit: usize) -> Cow<'_, str> {
    match text.char_indices().nth(limit) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// A piece of the user's file, fit to stand in a message.
pub fn excerpt(text: &str) -> String {
    format!("`{}`", printable(&clipped(text, 60)))
}

/// Whether a cell needs an apostrophe in front to stay text in a spreadsheet. A cell that
/// already looks guarded needs one more, so that the guard can always be taken off again.
pub fn needs_formula_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(counted(1, "vertex"), "1 vertex");
        assert_eq!(counted(1_234_567, "vertex"), "1,234,567 vertices");
        let items = || ["a", "b"].map(String::from);
        assert_eq!(listed(items(), 2), "a and b");
        assert_eq!(listed(items(), 1002), "a, b and 1,000 more");
    }

    #[test]
    fn excerpts_are_short_and_inert() {
        assert_eq!(excerpt("\u{1b}[2J\u{202e}"), r"`\u{1b}[2J\u{202e}`");
        assert_eq!(excerpt(&"é".repeat(1000)).chars().count(), 63);
    }
}
