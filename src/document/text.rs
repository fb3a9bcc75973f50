//! The text of a document: the rope, its lines' places, and positions in it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use ropey::{Rope, RopeSlice};

use super::keys::{Keys, Place};
use crate::syntax::{self, Name, RawLine, Span, Statement};

/// A longer line is parsed once between edits, however often it is asked for.
const LONG_LINE: usize = 512;

/// A line and a column in bytes, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub line: usize,
    pub column: usize,
}

/// A line and a column in the units of some [`Encoding`], both from 0. It may lie anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub units: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
}

impl Encoding {
    pub fn units_in(self, text: &str) -> usize {
        match self {
            Self::Utf8 => text.len(),
            Self::Utf16 => text.encode_utf16().count(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Range {
    pub start: Point,
    pub end: Point,
}

impl Range {
    pub fn at(point: Point) -> Self {
        Self { start: point, end: point }
    }
}

/// A parsed line.
pub struct Line {
    pub number: usize,
    pub place: Place,
    pub text: String,
    pub statement: Statement,
}

impl Line {
    pub fn name(&self, index: usize) -> Name {
        Name::from_token(self.statement.names[index].of(&self.text))
    }

    pub fn point(&self, column: usize) -> Point {
        Point { line: self.number, column }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.point(span.start), end: self.point(span.end) }
    }

    pub fn name_range(&self, index: usize) -> Range {
        self.range(self.statement.names[index])
    }

    pub fn code(&self) -> &str {
        self.statement.code.of(&self.text)
    }

    pub fn code_range(&self) -> Range {
        self.range(self.statement.code)
    }
}

pub struct Text {
    rope: Rope,
    pub(super) keys: Keys,
    long_lines: RefCell<HashMap<usize, Arc<Line>>>,
}

impl Text {
    pub(super) fn new(source: &str) -> Self {
        let rope = Rope::from_str(source);
        Self { keys: Keys::new(rope.len_lines()), rope, long_lines: RefCell::default() }
    }

    pub fn len_bytes(&self) -> usize {
        self.rope.len_bytes()
    }

    pub fn has_bom(&self) -> bool {
        self.rope.get_char(0).is_some_and(|first| syntax::BOM.starts_with(first))
    }

    pub fn line_count(&self) -> usize {
        self.rope.len_lines()
    }

    pub fn source(&self) -> String {
        String::from(&self.rope)
    }

    pub fn whole(&self) -> Range {
        let line = self.line_count() - 1;
        Range {
            start: Point::default(),
            end: Point { line, column: self.rope.line(line).len_bytes() },
        }
    }

    /// The lines from `first` on, parsed as they are asked for.
    pub fn lines(&self, first: usize) -> impl Iterator<Item = Arc<Line>> {
        let slices = self.rope.get_lines_at(first).into_iter().flatten();
        let lines = (first..).zip(self.keys.iter_from(first)).zip(slices);
        lines.map(|((number, place), slice)| self.parse(number, place, slice))
    }

    pub fn line(&self, number: usize) -> Option<Arc<Line>> {
        Some(self.parse(number, self.place_of(number)?, self.rope.get_line(number)?))
    }

    /// The line that holds a place.
    pub fn line_at(&self, place: Place) -> Arc<Line> {
        let number = self.line_number(place);
        self.parse(number, place.line(), self.rope.line(number))
    }

    /// The name that stands at a place.
    pub fn name_range(&self, place: Place) -> Range {
        self.line_at(place).name_range(place.index())
    }

    pub fn line_number(&self, place: Place) -> usize {
        self.keys.line_number(place)
    }

    pub fn place_of(&self, line: usize) -> Option<Place> {
        self.keys.get(line)
    }

    /// The line ending to use near a line: its own, or else the previous line's.
    pub fn newline(&self, line: usize) -> &'static str {
        let line = line.min(self.line_count().saturating_sub(2));
        Some(ending(self.rope.line(line))).filter(|ending| !ending.is_empty()).unwrap_or("\n")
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
        if encoding == Encoding::Utf8 || self.rope.len_bytes() == self.rope.len_chars() {
            return Position { line, units: column };
        }
        let slice = self.rope.line(line);
        Position { line, units: slice.char_to_utf16_cu(slice.byte_to_char(column)) }
    }

    pub fn offset(&self, point: Point) -> usize {
        self.rope.line_to_byte(point.line) + point.column
    }

    /// The source of some lines, with their endings.
    pub(super) fn excerpt(&self, lines: std::ops::Range<usize>) -> String {
        let [start, end] = [lines.start, lines.end].map(|line| self.rope.line_to_char(line));
        self.rope.slice(start..end).into()
    }

    /// Changes the rope alone; the caller brings the keys up to date.
    pub(super) fn replace(&mut self, range: Range, text: &str) {
        let [start, end] =
            [range.start, range.end].map(|point| self.rope.byte_to_char(self.offset(point)));
        self.rope.remove(start..end);
        self.rope.insert(start, text);
        self.long_lines.take();
    }

    fn parse(&self, number: usize, place: Place, slice: RopeSlice<'_>) -> Arc<Line> {
        let parse = || {
            let (source, ending) = (Cow::from(slice), ending(slice));
            let raw = RawLine { text: &source[..source.len() - ending.len()], ending };
            let text = syntax::content(raw, number == 0).into_owned();
            Arc::new(Line { number, place, statement: syntax::parse(&text), text })
        };
        if slice.len_bytes() < LONG_LINE {
            return parse();
        }
        self.long_lines.borrow_mut().entry(number).or_insert_with(parse).clone()
    }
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
