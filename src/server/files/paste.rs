//! Tells a sample that is pasted over a text from the typing in it.

use super::reading_choice::Origin;
use crate::text::{Change, Encoding, Text, split_lines};

/// Gives `None` unless one paste has written most of the text that the changes leave. An editor may
/// send it as several changes: one that only deletes, and then a long text in chunks.
pub fn origin_of_new_text(text: &Text, changes: &[Change], encoding: Encoding) -> Option<Origin> {
    let (mut pasted, mut longest_line) = (0, 0);
    for change in changes {
        let written = match change.range {
            Some(_) => change.text.as_str(),
            // Some clients send the whole text at every keystroke.
            None => differing_part(&text.contents(), &change.text),
        };
        let mut lines = split_lines(written).filter(|line| !line.text.trim().is_empty());
        if lines.nth(1).is_some() {
            pasted += written.len();
        } else if written.trim().len() > 1 {
            // The first keystroke in an empty file is no new text.
            longest_line = longest_line.max(written.len());
        }
    }
    let written = pasted + longest_line;
    if written == 0 || 2 * written <= text.len_after_changes(changes, encoding) {
        return None;
    }
    Some(if pasted > 0 { Origin::Pasted } else { Origin::OneLine })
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
