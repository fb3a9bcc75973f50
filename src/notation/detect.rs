//! Tells a text's format from its name and its content.

use super::common::lines::{bare, is_count_line, significant_lines};
use super::common::matrix::is_matrix_text;
use super::csv::SEPARATORS;
use super::reading::{Reading, Unsupported};
use super::tree::{self, Foreign, Kind};
use super::{dot, json, outline};

/// A table shows a separator in at least two of this many lines, and a diagram shows an arrow.
const LINES_SAMPLED: usize = 12;
const MERMAID_DIRECTIONS: [&str; 5] = ["TB", "TD", "BT", "LR", "RL"];

/// The reading that a file's extension or its content settles, if one does.
pub fn evident_reading(extension: Option<&str>, text: &str) -> Option<Reading> {
    match extension.map(str::to_ascii_lowercase).as_deref() {
        Some("csv" | "tsv") => Some(Reading::CSV),
        _ => announced_reading(text),
    }
}

/// The reading that the content announces beyond doubt, if it announces one.
pub fn announced_reading(text: &str) -> Option<Reading> {
    if let Some(format) = unsupported_format(text) {
        return Some(Reading::Refused(format));
    }
    if dot::has_header(text) {
        return Some(Reading::Dot);
    }
    if outline::is_drawn(text) {
        return Some(Reading::Outline);
    }
    let mut lines = significant_lines(text);
    let first = lines.next()?;
    if is_count_line(first) {
        let is_newick = Foreign::announced_by(lines.next()?) == Some(Foreign::Newick);
        return if is_newick { Some(Reading::Newick) } else { None };
    }
    if tree::is_assigned_list(first) && json::is_level_order(text) {
        return Some(Reading::LevelOrder);
    }
    match Foreign::announced_by(first)? {
        Foreign::Newick => Some(Reading::Newick),
        // A comment on a line of its own may open a Newick file, and no JSON ends in `;`.
        Foreign::Json if bare(text).trim_end().ends_with(';') && text.contains('(') => {
            Some(Reading::Newick)
        }
        Foreign::Json if json::is_level_order(text) => Some(Reading::LevelOrder),
        Foreign::Json => Some(Reading::Json),
        Foreign::Dot => Some(Reading::Dot),
    }
}

fn unsupported_format(text: &str) -> Option<Unsupported> {
    if is_nexus(text) {
        Some(Unsupported::Nexus)
    } else if is_mermaid(text) {
        Some(Unsupported::Mermaid)
    } else if is_matrix_text(text) {
        Some(Unsupported::Matrix)
    } else {
        None
    }
}

/// The first word alone could be a comment in a `.tree` file.
fn is_nexus(text: &str) -> bool {
    let starts_with = |text: &str, word: &str| {
        text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    starts_with(bare(text).trim_start(), "#nexus")
        && significant_lines(text).any(|line| starts_with(line, "begin ") && line.contains(';'))
}

fn is_mermaid(text: &str) -> bool {
    let sampled = || significant_lines(text).take(LINES_SAMPLED);
    let opens_diagram = |line: &str| {
        let mut words = line.split([' ', '\t', ';']).filter(|word| !word.is_empty());
        match words.next() {
            Some("```mermaid") => true,
            Some("graph" | "flowchart") => {
                words.next().is_none_or(|word| MERMAID_DIRECTIONS.contains(&word))
            }
            _ => false,
        }
    };
    // `graph TD` is also an edge, so the text must have a line that no `.tree` file can have.
    let is_link = |line: &str| {
        ["-->", "---", "==>", "-.-", "["].iter().any(|link| line.contains(link))
            && matches!(tree::parse(line).kind, Kind::Malformed(_))
    };
    sampled().any(opens_diagram) && sampled().any(is_link) && !dot::has_header(text)
}

/// Whether the text is one line of several numbers, and nothing else.
pub fn is_lone_header(text: &str) -> bool {
    let mut lines = significant_lines(text);
    let is_header = |line: &str| is_count_line(line) && line.contains(char::is_whitespace);
    lines.next().is_some_and(is_header) && lines.next().is_none()
}

/// Whether the text is worth trying as CSV.
pub fn looks_like_table(text: &str) -> bool {
    let mut lines = significant_lines(text).take(LINES_SAMPLED).peekable();
    if lines.peek().is_some_and(|first| Foreign::announced_by(first).is_some()) {
        return false;
    }
    lines.filter(|line| line.contains(SEPARATORS.map(char::from))).count() >= 2
}
