//! What programs write above and below an outline.

use crate::notation::common::lexical::{bare, is_comment, is_fence};
use crate::notation::name::is_digits;
use crate::text::{Span, split_lines};

/// The banner of Windows has two lines, and the command that printed it may stand above them.
const BANNER_LINES: std::ops::RangeInclusive<usize> = 2..=4;
const NO_SUBFOLDERS: &str = "No subfolders exist";

/// A text cut into its parts, each of which is a slice of it.
pub struct Margins<'a> {
    pub front_matter: Option<&'a str>,
    pub banner: Option<&'a str>,
    pub body: &'a str,
    pub closing_count: Option<&'a str>,
}

impl<'a> Margins<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut body = bare(text);
        let (front_matter, banner) = (front_matter(body), banner(body));
        if let Some(top) = front_matter.or(banner) {
            body = &body[top.len()..];
        }
        let closing_count = closing_count(body);
        if let Some(count) = closing_count {
            body = &body[..Span::within(body, count).start];
        }
        Self { front_matter, banner, body, closing_count }
    }
}

/// The settings between two lines of `---`, at the top of a Markdown file.
fn front_matter(text: &str) -> Option<&str> {
    let mut lines = split_lines(text).map(|line| line.text.trim_end());
    if lines.next()? != "---" {
        return None;
    }
    let last = lines.find(|&line| line == "---" || line == "...")?;
    Some(&text[..Span::within(text, last).end])
}

/// The `tree` command of Windows names the volume, in the user's language, above a root like `C:.`.
fn banner(text: &str) -> Option<&str> {
    let is_root = |line: &str| match line.as_bytes() {
        [b'A'..=b'Z', b':', b'.'] => true,
        [b'A'..=b'Z', b':', b'\\', ..] => !line.contains('>'),
        _ => false,
    };
    let lines = split_lines(text).map(|line| line.text.trim_end()).filter(|line| !line.is_empty());
    let unindented = lines.take_while(|line| line.starts_with(char::is_alphanumeric));
    let (index, root) =
        unindented.take(BANNER_LINES.end() + 1).enumerate().find(|(_, line)| is_root(line))?;
    let banner = text[..Span::within(text, root).start].trim_end();
    if BANNER_LINES.contains(&index) { Some(banner) } else { None }
}

/// The last line, if it is like `2 directories, 5 files` or `12K used in 2 directories`.
fn closing_count(text: &str) -> Option<&str> {
    let is_skipped = |line: &str| line.trim().is_empty() || is_fence(line) || is_comment(line);
    let last = text.rsplit(['\n', '\r']).find(|line| !is_skipped(line))?.trim_end();
    let is_count = |part: &str| {
        part.split_once(' ').is_some_and(|(number, noun)| {
            is_digits(number) && matches!(noun, "directory" | "directories" | "file" | "files")
        })
    };
    let counts = last.split_once(" used in ").map_or(last, |(_size, counts)| counts);
    if last == NO_SUBFOLDERS || counts.split(", ").all(is_count) { Some(last) } else { None }
}
