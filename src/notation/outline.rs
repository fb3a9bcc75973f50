//! Outlines: indented lists, and the drawings of programs such as `tree`.

use super::common::lines::{bare, is_comment, is_count_line, is_fence, significant_lines};
use super::common::list_items::{drawing_length, has_branch, marker_length};
use super::common::nodes::Nodes;
use super::error::{Help, ParseError};
use super::name::{Name, is_digits};
use super::record::Record;
use super::tree::{self, Kind};
use crate::text::{Span, line_of_offset, split_lines};

/// An outline shows its nature within this many lines.
const LINES_SAMPLED: usize = 12;
/// A drawing that is pasted further down in a `.tree` file is a mistake in that file.
const LINES_TO_FIRST_BRANCH: usize = 4;
/// `cargo tree` writes these between the children of a package.
const HEADINGS: [&str; 2] = ["[build-dependencies]", "[dev-dependencies]"];
/// These join names within a line, as `pstree` draws them.
const FORKS: [&str; 2] = ["─┬─", "───"];
const WIDE_TAB: usize = 8;

/// Whether a branch is drawn near the top of the text, as no other format does.
pub fn is_drawn(text: &str) -> bool {
    significant_lines(text).take(LINES_TO_FIRST_BRANCH).any(has_branch)
}

/// Whether the text is worth trying as an outline. Edges that happen to be indented are not.
pub fn looks_like_outline(text: &str) -> bool {
    let items: Vec<Item<'_>> = items(text).take(LINES_SAMPLED).collect();
    let [first, second, ..] = &items[..] else { return false };
    let is_statement = |item: &Item<'_>| match tree::parse(item.line).kind {
        Kind::Chain | Kind::Tree | Kind::First(_) | Kind::Play => true,
        Kind::Edge(_) => is_count_line(item.line),
        _ => false,
    };
    first.indent.wide < second.indent.wide && !items.iter().any(is_statement)
}

pub fn read(text: &str) -> Result<Record, ParseError> {
    let mut record = Record::default();
    let summary = closing_count(text);
    if let Some(span) = summary {
        let line = line_of_offset(text, span.start);
        record.notes.push(format!("line {line} is taken as a closing count, and ignored"));
        record.ignored.push(span);
    }

    let mut nodes = Nodes::default();
    // These are the last item and its ancestors.
    let mut open: Vec<(Indent, u32)> = Vec::new();
    for item in items(text) {
        let span = Span::within(text, item.name);
        if summary.is_some_and(|summary| span.start >= summary.start) {
            break;
        }
        if FORKS.iter().any(|fork| item.name.contains(fork)) {
            let message = "this line draws several vertices, but an outline has one on each line";
            return Err(ParseError::new(span, message));
        }
        while let Some(&(above, _)) = open.last() {
            let is_deeper = item.indent.wide > above.wide;
            if is_deeper != (item.indent.narrow > above.narrow) {
                let message = "tabs and spaces are mixed, so this line's depth is unclear";
                let remedy = Help::Remedy("indent every line in the same way".into());
                return Err(ParseError::new(span, message).with_help(remedy));
            }
            if is_deeper {
                break;
            }
            open.pop();
        }
        let node = nodes.add(open.last().map(|&(_, parent)| parent), span)?;
        if !item.name.is_empty() {
            nodes.get_mut(node).label = Some(Name::new(item.name));
        }
        open.push((item.indent, node));
    }
    nodes.record(&mut record);
    Ok(record)
}

/// The comments of Markdown, which may span lines, hold no items.
fn items(text: &str) -> impl Iterator<Item = Item<'_>> {
    let mut is_in_comment = false;
    split_lines(bare(text)).filter_map(move |line| {
        let line = line.text.trim_end();
        if is_in_comment || line.trim_start().starts_with("<!--") {
            is_in_comment = !line.contains("-->");
            return None;
        }
        Item::on(line)
    })
}

/// The last line, if it is like `2 directories, 5 files` or `12K used in 2 directories`.
fn closing_count(text: &str) -> Option<Span> {
    let last = items(text).last()?.line;
    let is_count = |part: &str| {
        part.split_once(' ').is_some_and(|(number, noun)| {
            is_digits(number) && matches!(noun, "directory" | "directories" | "file" | "files")
        })
    };
    let counts = last.split_once(" used in ").map_or(last, |(_size, counts)| counts);
    if counts.split(", ").all(is_count) { Some(Span::within(text, last)) } else { None }
}

/// The width of an indentation, with tabs of one column and of [`WIDE_TAB`]. Where the two
/// disagree about which of two lines is deeper, the answer depends on the reader's editor.
#[derive(Clone, Copy)]
struct Indent {
    narrow: usize,
    wide: usize,
}

impl Indent {
    fn of(prefix: &str) -> Self {
        let mut indent = Self { narrow: 0, wide: 0 };
        for c in prefix.chars() {
            indent.narrow += 1;
            indent.wide += if c == '\t' { WIDE_TAB - indent.wide % WIDE_TAB } else { 1 };
        }
        indent
    }
}

/// A line that stands for a vertex.
struct Item<'a> {
    line: &'a str,
    indent: Indent,
    /// This is empty after a bullet that has no words yet.
    name: &'a str,
}

impl<'a> Item<'a> {
    fn on(line: &'a str) -> Option<Self> {
        let (prefix, rest) = line.split_at(drawing_length(line));
        if rest.is_empty()
            || HEADINGS.contains(&rest)
            || is_fence(line)
            || is_comment(line.trim_start())
        {
            return None;
        }
        let name = rest[marker_length(rest)..].trim_start();
        Some(Self { line, indent: Indent::of(prefix), name })
    }
}
