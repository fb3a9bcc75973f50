//! What an overview shows of a tree. Editors ask for that of a thousand trees after every keystroke,
//! so it is kept until its tree changes, in a form that lines added above do not outdate.

use smallvec::SmallVec;

use crate::text::{Place, Point, Range, Text};

pub struct Digest {
    pub title: Option<String>,
    pub summary: String,
    /// The summary without the answer.
    pub blank_summary: String,
    pub first_statement: PinnedRange,
    pub extent: PinnedRange,
    /// The first mentions of the centroids.
    pub centroids: SmallVec<[PinnedRange; 2]>,
}

/// A range whose lines are known by their places, and not by their numbers.
pub struct PinnedRange {
    lines: [Place; 2],
    columns: [usize; 2],
}

impl PinnedRange {
    pub fn new(Range { start, end }: Range, text: &Text) -> Option<Self> {
        let lines = [text.place_of(start.line)?, text.place_of(end.line)?];
        Some(Self { lines, columns: [start.column, end.column] })
    }

    pub fn in_text(&self, text: &Text) -> Range {
        let [first, last] = self.lines;
        let start = Point { line: text.line_number(first), column: self.columns[0] };
        let line = if last == first { start.line } else { text.line_number(last) };
        Range { start, end: Point { line, column: self.columns[1] } }
    }
}
