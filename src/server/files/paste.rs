//! Tells a sample that is pasted over a text from the typing in it.

use crate::text::{Change, Encoding, Text, split_lines};

/// An editor may send about this many keystrokes as one change.
const KEYS_TOGETHER: usize = 4;

/// Whether one paste has written most of the text that the changes leave. An editor may send it as
/// several changes: one that only deletes, and then a long text in chunks.
pub fn is_paste_over_most(text: &Text, changes: &[Change], encoding: Encoding) -> bool {
    let (mut pasted, mut longest_line) = (0, "");
    for change in changes {
        let written = match change.range {
            Some(_) => change.text.as_str(),
            // Some clients send the whole text at every keystroke.
            None => differing_part(&text.contents(), &change.text),
        };
        let mut lines = split_lines(written).filter(|line| !line.text.trim().is_empty());
        if lines.nth(1).is_some() {
            pasted += written.len();
        } else if written.trim().len() > longest_line.trim().len() {
            longest_line = written;
        }
    }
    // One keystroke is no new text, even in an empty file.
    let keys = longest_line.trim().len();
    if pasted == 0 && keys <= 1 {
        return false;
    }
    let (written, length) =
        (pasted + longest_line.len(), text.len_after_changes(changes, encoding));
    if pasted == 0 && keys <= KEYS_TOGETHER { written >= length } else { 2 * written > length }
}

/// What is left of `new` without the start and the end that it shares with `old`.
fn differing_part<'a>(old: &str, new: &'a str) -> &'a str {
    let same_length = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(same, _)| same.len_utf8()).sum()
    };
    let start = same_length(&mut old.chars().zip(new.chars()));
    let end = same_length(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    &new[start..new.len() - end]
}
