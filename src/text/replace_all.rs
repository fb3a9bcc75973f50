//! Makes the changes of a "replace all" in one pass, which is many times quicker than a rope is.

use super::edit::Change;
use super::lines::split_lines;
use super::position::Encoding;

/// Each change copies its line, so very many to one long line are left to the rope.
const LONGEST_LINE: usize = 4096;

/// The text after some changes, if each stays within one short line and so renumbers none.
pub fn after_changes_within_lines(
    text: &str,
    changes: &[Change],
    encoding: Encoding,
) -> Option<String> {
    let mut by_line = Vec::with_capacity(changes.len());
    for change in changes {
        let [start, end] = change.range?;
        if start.line != end.line || change.text.contains(['\n', '\r']) {
            return None;
        }
        by_line.push((start.line, [start.units, end.units], &change.text));
    }
    // The sort is stable, so the changes to one line keep their order.
    by_line.sort_by_key(|&(line, ..)| line);
    let mut by_line = by_line.into_iter().peekable();

    let (mut result, mut line) = (String::with_capacity(text.len()), String::new());
    for (number, raw) in split_lines(text).enumerate() {
        line.replace_range(.., raw.text);
        while let Some((_, ends, new)) = by_line.next_if(|&(changed, ..)| changed == number) {
            // An emptied line would fuse a `\r` above it with its own `\n`.
            if line.len() > LONGEST_LINE || result.ends_with('\r') {
                return None;
            }
            let [a, b] = ends.map(|units| column(&line, units, encoding));
            line.replace_range(a.min(b)..a.max(b), new);
        }
        result += &line;
        result += raw.ending;
    }
    if by_line.peek().is_none() { Some(result) } else { None }
}

/// The nearest boundary of a character at or before some units of a line.
fn column(line: &str, units: usize, encoding: Encoding) -> usize {
    let mut passed = 0;
    for (column, character) in line.char_indices() {
        passed += encoding.units_in(character.encode_utf8(&mut [0; 4]));
        if passed > units {
            return column;
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::{Position, Text};

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn one_pass_gives_what_the_rope_does(
            text in "([aé𝔸]{0,3}(\n|\n|\r\n|\r)){3}a?",
            edits in prop::collection::vec((0..4_usize, 0..7_usize, 0..7_usize, "[b𝔸]{0,2}"), 1..6),
            encoding in prop::sample::select(vec![Encoding::Utf8, Encoding::Utf16]),
        ) {
            let change = |(line, a, b, text)| Change { range: Some([a, b].map(|units| Position { line, units })), text };
            let changes = Vec::from_iter(edits.into_iter().map(change));
            let expected = Text::new(&text).after_changes(&changes, encoding);
            match after_changes_within_lines(&text, &changes, encoding) {
                Some(result) => assert_eq!(result, expected),
                None => assert!(text.contains('\r')),
            }
        }
    }
}
