//! Recognises other formats by their first line.

use crate::notation::name::is_one_name;
use crate::notation::reading::Reading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Newick,
    Json,
    Dot,
}

impl Foreign {
    /// The format that a file is in, if `line` is its first that is not blank or a comment.
    pub fn announced_by(line: &str) -> Option<Self> {
        let line = line.trim_start();
        match line.chars().next()? {
            '(' => Some(Self::Newick),
            '[' if opens_newick_comment(line) => Some(Self::Newick),
            '[' | '{' => Some(Self::Json),
            _ if is_dot_header(line) => Some(Self::Dot),
            _ => None,
        }
    }

    pub fn reading(self) -> Reading {
        match self {
            Self::Newick => Reading::Newick,
            Self::Json => Reading::Json,
            Self::Dot => Reading::Dot,
        }
    }
}

/// Whether the line starts with a Newick comment, as `[&R] (a,b);` does.
fn opens_newick_comment(line: &str) -> bool {
    line.starts_with("[&")
        || line.split_once(']').is_some_and(|(_, rest)| rest.trim_start().starts_with('('))
}

fn is_dot_header(line: &str) -> bool {
    let Some((header, body)) = line.split_once('{') else { return false };
    let header = after_keyword(header, "strict").unwrap_or(header);
    let Some(id) = after_keyword(header, "digraph").or(after_keyword(header, "graph")) else {
        return false;
    };
    // `graph a {}` and `graph a {'w': 3}` are edges with attributes.
    let has_attributes = body.trim_start().starts_with(['}', '\'']);
    id.is_empty() || (is_one_name(id) && !has_attributes)
}

fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    if word.eq_ignore_ascii_case(keyword) { Some(rest.trim()) } else { None }
}
