//! Recognises other formats by their first line.

use crate::notation::dot;
use crate::notation::reading::Reading;

/// The reading that a file needs, if `line` is its first that is not blank or a comment.
pub fn foreign_format(line: &str) -> Option<Reading> {
    let line = line.trim_start();
    match line.chars().next()? {
        '(' => Some(Reading::Newick),
        '[' if opens_newick_comment(line) => Some(Reading::Newick),
        '[' | '{' => Some(Reading::Json),
        _ if dot::has_header(line) => Some(Reading::Dot),
        _ => None,
    }
}

/// Whether the line starts with a Newick comment, as `[&R] (a,b);` does.
fn opens_newick_comment(line: &str) -> bool {
    line.starts_with("[&")
        || line.split_once(']').is_some_and(|(_, rest)| rest.trim_start().starts_with('('))
}
