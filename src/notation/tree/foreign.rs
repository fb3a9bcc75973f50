//! Recognises other formats by their first line.

use crate::notation::dot;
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
            _ if dot::has_header(line) => Some(Self::Dot),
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
