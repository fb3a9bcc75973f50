//! What a file's name or its first lines announce.

use crate::notation::common::lexical::{bare, is_count_line, is_gap_char, significant_lines};
use crate::notation::common::matrix::is_matrix_text;
use crate::notation::common::paths::are_paths;
use crate::notation::csv::{OWN_HEADER, SEPARATORS};
use crate::notation::tree::{self, foreign_format};
use crate::notation::{Reading, Unsupported, dot, json, newick, outline};

/// A table shows a separator in at least two of this many lines, and a diagram shows an arrow.
const LINES_SAMPLED: usize = 12;
const MERMAID_DIRECTIONS: [&str; 5] = ["TB", "TD", "BT", "LR", "RL"];

pub fn is_tree_extension(extension: Option<&str>) -> bool {
    extension.is_some_and(|it| it.eq_ignore_ascii_case("tree"))
}

/// Only a `.tree` file has games, though a layout could skip their lines.
pub fn has_game(text: &str) -> bool {
    text.contains("@play") && significant_lines(text).any(|line| line.starts_with("@play"))
}

/// The reading that a file's extension or its content settles, if one does.
pub fn evident_reading(extension: Option<&str>, text: &str) -> Option<Reading> {
    if matches!(extension.map(str::to_ascii_lowercase).as_deref(), Some("csv" | "tsv")) {
        return Some(Reading::CSV);
    }
    if let Some(announced) = announced_reading(text) {
        return Some(announced.in_file(extension));
    }
    // A Markdown file may also hold the lines of a `.tree` file, under a title.
    let outline = Reading::OUTLINE.in_file(extension);
    if outline != Reading::OUTLINE && outline::has_markup(text) { Some(outline) } else { None }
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
        return Some(Reading::OUTLINE);
    }
    if is_newick(text) {
        return Some(Reading::Newick);
    }
    let first = significant_lines(text).next()?;
    if first == OWN_HEADER.join(",") {
        return Some(Reading::CSV);
    }
    let foreign = foreign_format(first);
    if foreign == Some(Reading::Json) || json::has_list_argument(text) {
        return Some(if json::is_level_order(text) { Reading::LevelOrder } else { Reading::Json });
    }
    foreign
}

/// A line of counts, or trees of one vertex, may come before the first parenthesis.
fn is_newick(text: &str) -> bool {
    let mut lines = significant_lines(text).peekable();
    let has_counts = lines.next_if(|line| is_count_line(line)).is_some();
    match lines.find(|line| !newick::is_lone_vertex(line)).and_then(foreign_format) {
        Some(Reading::Newick) => true,
        // A comment on a line of its own may open a Newick file, and no JSON ends in `;`.
        Some(Reading::Json) => {
            !has_counts && bare(text).trim_end().ends_with(';') && text.contains('(')
        }
        _ => false,
    }
}

fn unsupported_format(text: &str) -> Option<Unsupported> {
    if is_nexus(text) {
        Some(Unsupported::Nexus)
    } else if is_mermaid(text) {
        Some(Unsupported::Mermaid)
    } else if is_matrix_text(text) {
        Some(Unsupported::Matrix)
    } else if is_list_of_paths(text) {
        Some(Unsupported::Paths)
    } else {
        None
    }
}

/// Only a slash counts here, because `shop.tools` is a vertex in a `.tree` file.
fn is_list_of_paths(text: &str) -> bool {
    let sampled = || significant_lines(text).take(LINES_SAMPLED);
    let is_one_word = |line: &str| !line.contains(|c| is_gap_char(c) || "\"([{|".contains(c));
    sampled().all(is_one_word)
        && sampled().any(|line| line.contains(['/', '\\']))
        && are_paths(sampled())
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
            && tree::parse(line).is_malformed()
    };
    sampled().any(opens_diagram) && sampled().any(is_link) && !dot::has_header(text)
}

/// Whether the text is one line of several numbers, and nothing else.
pub fn is_lone_header(text: &str) -> bool {
    let mut lines = significant_lines(text);
    let is_header = |line: &str| is_count_line(line) && line.contains(char::is_whitespace);
    lines.next().is_some_and(is_header) && lines.next().is_none()
}

pub fn looks_like_table(text: &str) -> bool {
    lines_with_separators(text) > 1
}

/// How many of the first lines could be rows. With one, the text is worth trying as CSV.
pub fn lines_with_separators(text: &str) -> usize {
    let mut lines = significant_lines(text).take(LINES_SAMPLED).peekable();
    if lines.peek().is_some_and(|first| foreign_format(first).is_some()) {
        return 0;
    }
    lines.filter(|line| line.contains(SEPARATORS.map(char::from))).count()
}
