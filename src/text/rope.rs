//! The text of a document: a rope, and the place of each of its lines.

use std::borrow::Cow;
use std::ops;

use ropey::{Rope, RopeSlice};

use super::changed_lines::{ChangedLines, excerpt};
use super::edit::{Change, Edit};
use super::line_ids::LineIds;
use super::lines::{BOM, CTRL_Z, RawLine, content, split_lines};
use super::place::Place;
use super::position::{Encoding, Point, Position, Range, Span};

/// An edit takes about a hundred bytes in a reply, so more than this many are sent as one.
const MOST_EDITS: usize = 10_000;
/// A pass over a text copies this many lines out of the rope at a time. The tests use a small
/// number, so that a few lines take the paths of many.
const LINES_COPIED: usize = if cfg!(any(test, fuzzing)) { 5 } else { 4096 };

/// A line whose text has not been copied out of the rope yet.
pub struct LineSlice<'a> {
    pub number: usize,
    pub place: Place,
    slice: RopeSlice<'a>,
}

impl LineSlice<'_> {
    /// The length in bytes of [`Self::content`], without the cost of copying it.
    pub fn len(&self) -> usize {
        let has_ctrl_z = self.slice.chars_at(self.slice.len_chars()).prev() == Some(CTRL_Z);
        let unread = if has_ctrl_z { CTRL_Z.len_utf8() } else { ending(self.slice).len() };
        self.slice.len_bytes() - unread
    }

    /// What a parser reads of the line.
    pub fn content(&self) -> String {
        let (whole, ending) = (Cow::from(self.slice), ending(self.slice));
        let raw = RawLine { text: &whole[..whole.len() - ending.len()], ending };
        content(raw, self.number == 0).into_owned()
    }
}

pub struct Text {
    rope: Rope,
    ids: LineIds,
}

impl Text {
    pub fn new(contents: &str) -> Self {
        let rope = Rope::from_str(contents);
        Self { ids: LineIds::new(rope.len_lines()), rope }
    }

    pub fn contents(&self) -> String {
        String::from(&self.rope)
    }

    pub fn len_bytes(&self) -> usize {
        self.rope.len_bytes()
    }

    pub fn has_bom(&self) -> bool {
        self.rope.get_char(0).is_some_and(|first| BOM.starts_with(first))
    }

    pub fn line_count(&self) -> usize {
        self.rope.len_lines()
    }

    pub fn whole(&self) -> Range {
        let line = self.line_count() - 1;
        let end = Point { line, column: self.rope.line(line).len_bytes() };
        Range { start: Point::default(), end }
    }

    pub fn line(&self, number: usize) -> Option<LineSlice<'_>> {
        Some(LineSlice {
            number,
            place: self.place_of(number)?,
            slice: self.rope.get_line(number)?,
        })
    }

    /// The range of a line that there is, without its ending.
    pub fn line_range(&self, line: usize) -> Range {
        let column = self.line(line).map_or(0, |slice| slice.len());
        Range { start: Point { line, column: 0 }, end: Point { line, column } }
    }

    /// The line that holds a place.
    pub fn line_at(&self, place: Place) -> LineSlice<'_> {
        let number = self.line_number(place);
        LineSlice { number, place: place.line(), slice: self.rope.line(number) }
    }

    pub fn lines_from(&self, first: usize) -> impl Iterator<Item = LineSlice<'_>> {
        let slices = self.rope.get_lines_at(first).into_iter().flatten();
        let lines = (first..).zip(self.places_from(first)).zip(slices);
        lines.map(|((number, place), slice)| LineSlice { number, place, slice })
    }

    pub fn slice(&self, range: Range) -> String {
        self.rope.byte_slice(self.offset(range.start)..self.offset(range.end)).into()
    }

    /// The line ending to use near a line: its own, or else the previous line's.
    pub fn newline(&self, line: usize) -> &'static str {
        let last_with_ending = self.line_count().saturating_sub(2);
        match ending(self.rope.line(line.min(last_with_ending))) {
            "" => "\n",
            ending => ending,
        }
    }

    pub fn place_of(&self, line: usize) -> Option<Place> {
        self.ids.get(line)
    }

    pub fn places_from(&self, line: usize) -> impl Iterator<Item = Place> {
        self.ids.iter_from(line)
    }

    pub fn line_number(&self, place: Place) -> usize {
        self.ids.line_number(place)
    }

    pub fn lines_between(&self, places: &ops::Range<Place>) -> ops::Range<usize> {
        self.line_number(places.start)..self.line_number(places.end)
    }

    pub fn bytes_between(&self, places: &ops::Range<Place>) -> usize {
        self.bytes_of_lines(self.lines_between(places))
    }

    fn bytes_of_lines(&self, lines: ops::Range<usize>) -> usize {
        self.rope.line_to_byte(lines.end) - self.rope.line_to_byte(lines.start)
    }

    pub fn offset(&self, point: Point) -> usize {
        self.rope.line_to_byte(point.line) + point.column
    }

    /// How many characters stand before a point on its line.
    pub fn chars_before(&self, point: Point) -> usize {
        self.rope.line(point.line).byte_to_char(point.column)
    }

    /// The range of a span of the whole text.
    pub fn range_of(&self, span: Span) -> Range {
        let point = |offset| {
            let line = self.rope.byte_to_line(offset);
            Point { line, column: offset - self.rope.line_to_byte(line) }
        };
        Range { start: point(span.start), end: point(span.end) }
    }

    /// The range of a span of the line that holds a place.
    pub fn range_in_line(&self, place: Place, span: Span) -> Range {
        let line = self.line_number(place);
        Range { start: Point { line, column: span.start }, end: Point { line, column: span.end } }
    }

    /// The nearest point at or before a position.
    pub fn point(&self, Position { line, units }: Position, encoding: Encoding) -> Point {
        let Some(slice) = self.rope.get_line(line) else { return self.whole().end };
        let slice = slice.slice(..slice.len_chars() - ending(slice).len());
        let chars = match encoding {
            Encoding::Utf8 => slice.byte_to_char(units.min(slice.len_bytes())),
            Encoding::Utf16 => slice.utf16_cu_to_char(units.min(slice.len_utf16_cu())),
        };
        Point { line, column: slice.char_to_byte(chars) }
    }

    /// The range between two positions, in either order.
    pub fn range(&self, ends: [Position; 2], encoding: Encoding) -> Range {
        let [a, b] = ends.map(|position| self.point(position, encoding));
        Range { start: a.min(b), end: a.max(b) }
    }

    pub fn position(&self, Point { line, column }: Point, encoding: Encoding) -> Position {
        let is_ascii = self.rope.len_bytes() == self.rope.len_chars();
        if encoding == Encoding::Utf8 || is_ascii {
            return Position { line, units: column };
        }
        let slice = self.rope.line(line);
        Position { line, units: slice.char_to_utf16_cu(slice.byte_to_char(column)) }
    }

    /// About how many bytes [`Self::apply`] goes through to find the lines that a change changes.
    pub fn bytes_compared(&self, change: &Change, encoding: Encoding) -> usize {
        let Range { start, end } = self.range_of_change(change, encoding);
        self.bytes_of_lines(start.line..end.line + 1).max(change.text.len())
    }

    /// Makes a change, and tells which lines now say something else, if any do.
    pub fn apply(&mut self, change: &Change, encoding: Encoding) -> Option<ChangedLines> {
        // Ropes share their chunks, so this copies next to nothing.
        let before = self.rope.clone();
        let range = self.change_rope(change, encoding);
        let mut suspects = range.start.line..range.end.line + 1;
        if suspects.start > 0 {
            if ending(before.line(suspects.start - 1)) == "\r" {
                // That `\r` may have met a new `\n`.
                suspects.start -= 1;
            } else if swaps_whole_lines(range, &change.text) {
                // The line below says what it did, and may be too long to compare.
                suspects.end -= 1;
            }
        }
        ChangedLines::find(&before, &self.rope, suspects, &mut self.ids)
    }

    /// The contents as they would be after some changes, each to what the one before it left.
    pub fn after_changes(&self, changes: &[Change], encoding: Encoding) -> String {
        String::from(&self.rope_after(changes, encoding))
    }

    /// The length in bytes of [`Self::after_changes`], without the cost of copying it.
    pub fn len_after_changes(&self, changes: &[Change], encoding: Encoding) -> usize {
        self.rope_after(changes, encoding).len_bytes()
    }

    fn rope_after(&self, changes: &[Change], encoding: Encoding) -> Rope {
        let mut copy = Self { rope: self.rope.clone(), ids: LineIds::new(1) };
        for change in changes {
            copy.change_rope(change, encoding);
        }
        copy.rope
    }

    /// Passes each of some lines to `visit`, with its place and what a parser reads of it.
    pub fn for_each_line<E>(
        &self,
        lines: ops::Range<usize>,
        mut visit: impl FnMut(Place, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        // Splitting a string is much quicker than walking the rope line by line.
        for first in lines.clone().step_by(LINES_COPIED) {
            let block = first..lines.end.min(first + LINES_COPIED);
            let (excerpt, places) = (excerpt(&self.rope, &block), self.places_from(first));
            for ((number, place), raw) in block.zip(places).zip(split_lines(&excerpt)) {
                visit(place, &content(raw, number == 0))?;
            }
        }
        Ok(())
    }

    /// The contents as they would be after some edits, which must not overlap.
    pub fn after_edits(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| edit.range);
        self.after_sorted_edits(edits)
    }

    /// Does the same for edits that come in the order of the text, and holds one at a time.
    pub fn after_sorted_edits(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        let contents = self.contents();
        let mut result = String::with_capacity(contents.len());
        let mut copied = 0;
        for edit in edits {
            result += &contents[copied..self.offset(edit.range.start)];
            result += &edit.text;
            copied = self.offset(edit.range.end);
        }
        result + &contents[copied..]
    }

    /// Some edits that come in the order of the text, or one with their effect if they are many.
    pub fn merge_if_many(&self, edits: impl IntoIterator<Item = Edit>) -> Vec<Edit> {
        let mut edits = edits.into_iter();
        let first: Vec<Edit> = edits.by_ref().take(MOST_EDITS + 1).collect();
        if first.len() <= MOST_EDITS {
            return first;
        }
        vec![Edit::replace(self.whole(), self.after_sorted_edits(first.into_iter().chain(edits)))]
    }

    fn range_of_change(&self, change: &Change, encoding: Encoding) -> Range {
        change.range.map_or_else(|| self.whole(), |ends| self.range(ends, encoding))
    }

    /// Leaves the line ids as they were, and returns the range that was replaced.
    fn change_rope(&mut self, change: &Change, encoding: Encoding) -> Range {
        let range = self.range_of_change(change, encoding);
        let start = self.rope.byte_to_char(self.offset(range.start));
        let end = self.rope.byte_to_char(self.offset(range.end));
        self.rope.remove(start..end);
        self.rope.insert(start, &change.text);
        range
    }
}

fn swaps_whole_lines(range: Range, new_text: &str) -> bool {
    let ends_line = new_text.is_empty() || new_text.ends_with('\n');
    range.start.column == 0 && range.end.column == 0 && ends_line
}

fn ending(line: RopeSlice<'_>) -> &'static str {
    let from_end = |back| line.get_byte(line.len_bytes().checked_sub(back)?);
    match from_end(1) {
        Some(b'\n') if from_end(2) == Some(b'\r') => "\r\n",
        Some(b'\n') => "\n",
        Some(b'\r') => "\r",
        _ => "",
    }
}
