//! The lines of an outline, each with what it says about its depth.

use crate::notation::common::lexical::{is_comment, is_fence};
use crate::notation::common::list_items::{drawing_length, has_branch, marker_length};
use crate::text::split_lines;

/// `cargo tree` writes these between the children of a package.
const CARGO_HEADINGS: [&str; 2] = ["[build-dependencies]", "[dev-dependencies]"];
/// Markdown draws a line across the page for these.
const RULES: [&str; 5] = ["* * *", "- - -", "***", "---", "___"];
const DEEPEST_HEADING: usize = 6;
const WIDE_TAB: usize = 8;

/// A line that may stand for a vertex.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub line: &'a str,
    pub kind: Kind,
    pub indent: Indent,
    /// The bullet or the list number, if there is one.
    pub marker: &'a str,
    /// This is empty after a bullet that has no words.
    pub name: &'a str,
    /// The line is in a block of code or in a table, where Markdown has no headings and no lists.
    pub is_verbatim: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The level counts from 1.
    Heading(usize),
    Listed,
    Branch,
    Plain,
}

/// The width of an indentation, with tabs of one column and of [`WIDE_TAB`]. Where the two
/// disagree about which of two lines is deeper, the answer depends on the reader's editor.
#[derive(Clone, Copy, Default)]
pub struct Indent {
    pub narrow: usize,
    pub wide: usize,
}

impl Indent {
    fn of(prefix: &str) -> Self {
        let mut indent = Self::default();
        for c in prefix.chars() {
            indent.narrow += 1;
            indent.wide += if c == '\t' { WIDE_TAB - indent.wide % WIDE_TAB } else { 1 };
        }
        indent
    }
}

impl<'a> Item<'a> {
    pub fn is_heading(&self) -> bool {
        matches!(self.kind, Kind::Heading(_))
    }

    fn on(line: &'a str, is_in_code: bool) -> Option<Self> {
        let (prefix, rest) = line.split_at(drawing_length(line));
        let is_ornament =
            rest.is_empty() || CARGO_HEADINGS.contains(&rest) || RULES.contains(&line);
        if is_ornament || is_comment(line.trim_start()) {
            return None;
        }
        // A drawing has no bullets, so its `*` or `1.` belongs to the name.
        let is_drawn = !prefix.trim().is_empty();
        let is_branch = is_drawn && has_branch(line);
        // A comment beside a branch may go on in the next line.
        if is_drawn && !is_branch && rest.starts_with("# ") {
            return None;
        }
        let (marker, name) = rest.split_at(if is_drawn { 0 } else { marker_length(rest) });
        let kind = if is_branch {
            Kind::Branch
        } else if marker.is_empty() {
            Kind::Plain
        } else {
            Kind::Listed
        };
        let is_verbatim = is_in_code || (line.starts_with('|') && line.ends_with('|'));
        let (indent, name) = (Indent::of(prefix), name.trim_start());
        Some(Self { line, kind, indent, marker, name, is_verbatim })
    }

    fn heading(line: &'a str, level: usize, name: &'a str) -> Self {
        let (kind, indent) = (Kind::Heading(level), Indent::default());
        Self { line, kind, indent, marker: "", name, is_verbatim: false }
    }
}

/// Every line that is neither blank nor a comment. A line that could be a heading is given as one.
pub fn items(text: &str, is_markdown: bool) -> impl Iterator<Item = Item<'_>> {
    let mut lines = split_lines(text).map(|line| line.text.trim_end()).peekable();
    let (mut is_in_comment, mut is_in_code) = (false, false);
    std::iter::from_fn(move || {
        loop {
            let line = lines.next()?;
            if is_in_comment || line.trim_start().starts_with("<!--") {
                is_in_comment = !line.contains("-->");
                continue;
            }
            if is_fence(line) {
                is_in_code = !is_in_code;
                continue;
            }
            let start = if is_markdown { line.trim_start() } else { line };
            if !is_in_code && let Some((level, name)) = after_hashes(start) {
                return Some(Item::heading(line, level, name));
            }
            let Some(item) = Item::on(line, is_in_code) else { continue };
            if is_markdown
                && item.kind == Kind::Plain
                && !item.is_verbatim
                && let Some(level) = lines.peek().and_then(|next| underline_level(next))
            {
                lines.next();
                return Some(Item::heading(line, level, item.name));
            }
            return Some(item);
        }
    })
}

/// The level and the name of a heading such as `## Tools` or `## Tools ##`.
fn after_hashes(line: &str) -> Option<(usize, &str)> {
    let rest = line.trim_start_matches('#');
    let level = line.len() - rest.len();
    let unclosed = rest.trim_end_matches('#');
    let name = if unclosed.ends_with(char::is_whitespace) { unclosed } else { rest }.trim();
    let is_heading = (1..=DEEPEST_HEADING).contains(&level)
        && rest.starts_with(char::is_whitespace)
        && !name.is_empty();
    if is_heading { Some((level, name)) } else { None }
}

/// Markdown also makes a heading of a line that has `===` or `---` below it.
fn underline_level(line: &str) -> Option<usize> {
    let is_made_of = |mark| line.len() > 1 && line.chars().all(|c| c == mark);
    if is_made_of('=') {
        Some(1)
    } else if is_made_of('-') {
        Some(2)
    } else {
        None
    }
}
