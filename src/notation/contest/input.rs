//! The text of a contest input, with the shapes of its lines.

use std::ops::Range;

use smallvec::SmallVec;

use super::shape::{LineShape, LineTotals, WIDEST_HEADER, fields};
use crate::limits::{Limit, MAX_LAYOUT_LINES, MAX_VERTICES};
use crate::notation::common::shape_list::{ShapeList, ShapedLine};
use crate::notation::error::ParseError;
use crate::text::{
    Change, ChangedLines, Encoding, Place, PlacedLine, Span, Text, content, split_lines,
};

/// A longer word is no number, and may be a whole string of values.
const LONGEST_NUMBER: u32 = 1000;

/// A number in a line.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    pub line: Place,
    pub span: Span,
}

pub struct Input {
    pub text: Text,
    pub shapes: ShapeList<LineTotals>,
}

/// A change to an input.
pub struct InputChange {
    /// The old lines that have a shape, and the line above them.
    pub lines: ChangedLines,
    /// All the old and the new lines lie within these places, and no other line does.
    pub places: Range<Place>,
}

impl Input {
    pub fn new(contents: &str) -> Result<Self, ParseError> {
        if split_lines(contents).nth(MAX_LAYOUT_LINES).is_some() {
            return Err(ParseError::too_large(Limit::Lines));
        }
        let text = Text::new(contents);
        let lines = text.places_from(0).zip(split_lines(contents)).enumerate();
        let shapes = ShapeList::new(lines.filter_map(|(number, (place, raw))| {
            Some(ShapedLine { place, shape: LineShape::of(&content(raw, number == 0))? })
        }));
        Ok(Self { text, shapes })
    }

    /// Applies an editor's change to the text and to the shapes of its lines. Gives `None` if it
    /// touches only blank lines and comments.
    pub fn apply(&mut self, change: &Change, encoding: Encoding) -> Option<InputChange> {
        let mut lines = self.text.apply(change, encoding)?;
        let places = lines.places();
        let shaped = |line: &PlacedLine| {
            Some(ShapedLine { place: line.place, shape: LineShape::of(&line.text)? })
        };
        let new: Vec<ShapedLine<LineShape>> = lines.new.iter().filter_map(shaped).collect();
        let old = self.shapes.indices_of(&places);
        if old.is_empty() && new.is_empty() {
            return None;
        }
        self.shapes.splice(old, new);
        lines.old.retain(|line| fields(&line.text).next().is_some());
        Some(InputChange { lines, places })
    }

    pub fn len(&self) -> usize {
        self.shapes.len()
    }

    /// Whether the first line counts more tests or vertices than there can be, and the lines bear
    /// that out. Such an input is refused before its tests are read.
    pub fn claims_too_many(&self) -> bool {
        self.len() > MAX_VERTICES
            && matches!(self.numbers(0)[..], [count] if count.value > MAX_VERTICES as i64)
    }

    pub fn shape(&self, index: usize) -> Option<LineShape> {
        Some(self.shapes.get(index)?.shape)
    }

    /// How many lines from `start` on have as many fields as that one.
    pub fn run_length(&self, start: usize) -> usize {
        let Some(LineShape { fields, .. }) = self.shape(start) else { return 0 };
        let are_all = |totals: &LineTotals| totals.is_uniform() && totals.widest == fields;
        self.shapes.count_while(start, |shape| shape.fields == fields, are_all)
    }

    /// The line past the last is at [`Place::END`].
    pub fn place(&self, index: usize) -> Place {
        self.shapes.get(index).map_or(Place::END, |line| line.place)
    }

    /// The places from the first of some lines to just after the last.
    pub fn places(&self, lines: &Range<usize>) -> Range<Place> {
        if lines.is_empty() {
            return Place::START..Place::START;
        }
        self.place(lines.start)..self.place(lines.end - 1).with_index(1)
    }

    pub fn content(&self, index: usize) -> String {
        self.text.line_at(self.place(index)).content()
    }

    /// The numbers that a line starts with, unless it is far too long for a header.
    pub fn numbers(&self, index: usize) -> SmallVec<[Number; 4]> {
        let Some(ShapedLine { place, shape }) = self.shapes.get(index) else {
            return SmallVec::new();
        };
        if shape.numbers == 0 || shape.fields > WIDEST_HEADER || shape.word_length > LONGEST_NUMBER
        {
            return SmallVec::new();
        }
        let content = self.text.line_at(place).content();
        numbers_in(&content, place).collect()
    }

    /// Passes each of some lines to `visit`, with its place.
    pub fn for_each_line<E>(
        &self,
        places: &Range<Place>,
        mut visit: impl FnMut(Place, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        let lines = self.shapes.indices_of(places);
        if lines.is_empty() {
            return Ok(());
        }
        let [first, last] =
            [lines.start, lines.end - 1].map(|it| self.text.line_number(self.place(it)));
        self.text.for_each_line(first..last + 1, |place, line| {
            if fields(line).next().is_some() { visit(place, line) } else { Ok(()) }
        })
    }
}

/// The numbers that a line starts with.
pub fn numbers_in(content: &str, line: Place) -> impl Iterator<Item = Number> {
    fields(content).map_while(move |field| {
        Some(Number { value: field.parse().ok()?, line, span: Span::within(content, field) })
    })
}

/// A line that has not changed may still have crossed a boundary between two parts. This gives
/// those that are within `from`, and not within `to`.
pub fn crossed(
    from: &Range<Place>,
    to: &Range<Place>,
    changed: &Range<Place>,
) -> Vec<Range<Place>> {
    let left = without(from, to);
    left.iter().flat_map(|places| without(places, changed)).filter(|it| !it.is_empty()).collect()
}

/// What is left of some places above a gap and below it. Either range may be empty or reversed.
fn without(places: &Range<Place>, gap: &Range<Place>) -> [Range<Place>; 2] {
    [places.start..places.end.min(gap.start), places.start.max(gap.end)..places.end]
}
