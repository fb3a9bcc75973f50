//! Other formats, in and out.
//!
//! A reader rewrites its input as `.tree` text and remembers where each line came from. Whether
//! that text is a tree is for [`Document`](crate::document::Document) to say, as for any file.

pub mod contest;
pub mod csv;
pub mod generate;
pub mod guess;
pub mod json;
pub mod layout;
pub mod newick;
mod parents;
#[cfg(test)]
mod tests;
pub mod tree;

use std::fmt::{Display, Write};

use crate::document::{Labels, PlainTree};
use crate::game::Player;
use crate::syntax::{self, Name, lone_vertex};

/// An input, rewritten as a `.tree` file.
#[derive(Debug, Default)]
pub struct Converted {
    pub text: String,
    /// For each line of `text`, the input's line that it came from. Both count from 0.
    pub origins: Vec<usize>,
    /// What was assumed or dropped.
    pub notes: Vec<String>,
}

impl Converted {
    fn line(&mut self, origin: usize, code: impl Display) {
        _ = writeln!(self.text, "{code}");
        self.origins.push(origin);
    }

    /// With a connector, so that it cannot be taken for a header.
    fn edge(&mut self, origin: usize, a: &Name, b: &Name) {
        self.line(origin, format_args!("{} - {}", a.spelled(), b.spelled()));
    }

    fn vertex(&mut self, origin: usize, name: &Name) {
        self.line(origin, lone_vertex(&name.spelled()));
    }

    fn note_once(&mut self, note: &str) {
        if !self.notes.iter().any(|other| other == note) {
            self.notes.push(note.to_owned());
        }
    }
}

/// Why an input cannot be read as asked.
#[derive(Debug)]
pub struct Misfit {
    /// From 0.
    pub line: usize,
    pub message: String,
}

fn misfit<T>(line: usize, message: impl Into<String>) -> Result<T, Misfit> {
    Err(Misfit { line, message: message.into() })
}

/// Turns offsets into line numbers, in linear time overall while the offsets ascend.
struct LineCounter<'a> {
    source: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    fn new(source: &'a str) -> Self {
        Self { source, offset: 0, line: 0 }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        if offset < self.offset {
            *self = Self::new(self.source);
        }
        let (bytes, offset) = (self.source.as_bytes(), offset.min(self.source.len()));
        let ends_line = |at: usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.line += (self.offset..offset).filter(|&at| ends_line(at)).count();
        self.offset = offset;
        self.line
    }
}

/// The source without its byte-order mark and final Ctrl-Z.
fn bare(source: &str) -> &str {
    let source = source.strip_prefix(syntax::BOM).unwrap_or(source);
    source.strip_suffix(syntax::CTRL_Z).unwrap_or(source)
}

/// The lines that are neither blank nor comments, trimmed, with their numbers.
fn statements(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = syntax::split_lines(bare(source)).map(|line| line.text.trim());
    lines
        .enumerate()
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//"))
}

/// A name from another format, which may allow what a line of a `.tree` file cannot hold.
fn foreign_name(text: &str, line: usize) -> Result<Name, Misfit> {
    if text.is_empty() || text.contains(['\n', '\r']) {
        return misfit(
            line,
            format!(
                "a name cannot be empty or span lines, but found {}",
                crate::wording::excerpt(text)
            ),
        );
    }
    Ok(Name::new(text))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    #[default]
    Tree,
    Contest,
    Parents,
    Csv,
    Json,
    Newick,
}

/// Writes valid trees, numbered from `base` if that is given or the target needs numbers.
/// Returns the text, and notes on what the target cannot keep.
pub fn write(
    mut trees: Vec<PlainTree>,
    target: Target,
    base: Option<u64>,
) -> (String, Vec<String>) {
    let mut notes = Vec::new();
    let needs_numbers = matches!(target, Target::Contest | Target::Parents);
    let mut has_lost_names = false;
    for tree in trees.iter_mut().filter(|_| needs_numbers || base.is_some()) {
        let own_base = tree.labels.base();
        // A count of 1 alone always means the vertex 1.
        let base = if needs_numbers && tree.edges.is_empty() { Some(1) } else { base };
        has_lost_names |= own_base.is_none() || (tree.edges.is_empty() && own_base != base);
        tree.labels =
            Labels::Numbers { base: base.or(own_base).unwrap_or(1), len: tree.labels.len() };
    }
    if has_lost_names {
        notes.push(
            "vertex names are not kept: the vertices are numbered in listing order".to_owned(),
        );
    }
    if !matches!(target, Target::Tree | Target::Json) {
        if trees.iter().any(|tree| tree.title.is_some()) {
            notes.push("the trees' names are not kept".to_owned());
        }
        if trees.iter().any(|tree| tree.first == Player::Bob) {
            notes.push("`@first bob` is not kept, which changes who wins".to_owned());
        }
    }
    let text = match target {
        Target::Tree => tree::write(&trees),
        Target::Contest => contest::write(&trees, trees.len() != 1),
        Target::Parents => parents::write(&trees),
        Target::Csv => csv::write(&trees),
        Target::Json => json::write(&trees),
        Target::Newick => newick::write(&trees),
    };
    (text, notes)
}
