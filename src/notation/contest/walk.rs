//! Follows a layout through the lines of one test, part by part.

use std::ops::Range;

use smallvec::SmallVec;

use super::input::{Input, Number};
use super::shape::LineShape;
use crate::limits::{MAX_LAYOUT_LINES, MAX_VERTICES};
use crate::notation::layout::{Count, Layout, List, Part, Values};

#[derive(Clone)]
pub struct Walk<'a> {
    pub input: &'a Input,
    /// The index of the next line.
    pub at: usize,
    /// The numbers that the test's headers have given so far, each with its letter.
    header: SmallVec<[(char, Number); 4]>,
    is_last_test: bool,
    /// This stands in for the header's `n`.
    supposed_n: Option<usize>,
    /// Whether a list of parents has an entry for the root, if the layout says.
    has_root_entry: Option<bool>,
}

/// The lines that one part of a layout has taken.
#[derive(Clone)]
pub struct Section {
    pub lines: Range<usize>,
    /// How many lines the headers say that it has.
    pub expected: usize,
    /// This is false if the part is a single line, and that line is not what it should be.
    pub fits: bool,
}

impl<'a> Walk<'a> {
    pub fn new(input: &'a Input, start: usize, is_last_test: bool) -> Self {
        let header = SmallVec::new();
        Self { input, at: start, header, is_last_test, supposed_n: None, has_root_entry: None }
    }

    /// A layout that describes its values must read back what is generated from it. There, a 0
    /// below a lone vertex may be a value, so it marks the root only if the layout says so.
    pub fn under(self, layout: &Layout) -> Self {
        let is_said = layout.marker.is_some() || layout.describes_values();
        Self { has_root_entry: if is_said { Some(layout.marker.is_some()) } else { None }, ..self }
    }

    pub fn supposing(self, n: usize) -> Self {
        Self { supposed_n: Some(n), ..self }
    }

    pub fn number(&self, letter: char) -> Option<Number> {
        self.header.iter().find(|(other, _)| *other == letter).map(|&(_, number)| number)
    }

    /// Whether a count gives the number of some values: the fields of a line, or the characters of
    /// its one word. No line at all has none.
    pub fn counts_values(&self, count: Count, lines: &Range<usize>) -> bool {
        let Some(shape) = self.input.shape(lines.start).filter(|_| !lines.is_empty()) else {
            return self.rows(count) == 0;
        };
        let rows = self.rows(count);
        shape.fields as usize == rows || (shape.fields == 1 && shape.word_length as usize == rows)
    }

    /// The number of vertices, if the header has given one that can be right.
    pub fn given_n(&self) -> Option<usize> {
        let n = usize::try_from(self.number('n')?.value).ok()?;
        if (1..=MAX_VERTICES).contains(&n) { Some(n) } else { None }
    }

    pub fn n(&self) -> usize {
        self.supposed_n.or_else(|| self.given_n()).unwrap_or(1)
    }

    /// Takes the lines of a part: as many as the headers say and `shift` more, if there are.
    pub fn take(&mut self, part: &Part, shift: isize) -> Section {
        let expected = self.expected_lines(part);
        self.take_lines(part, expected.saturating_add_signed(shift), expected)
    }

    pub fn take_exactly(&mut self, part: &Part, count: usize) -> Section {
        self.take_lines(part, count, self.expected_lines(part))
    }

    fn take_lines(&mut self, part: &Part, count: usize, expected: usize) -> Section {
        let start = self.at;
        self.at = (start + count).min(self.input.len());
        let lines = start..self.at;
        let Some(shape) = self.input.shape(start).filter(|_| !lines.is_empty()) else {
            return Section { lines, expected, fits: true };
        };
        let fits = match part {
            Part::Header(numbers) => {
                let mut letters = numbers.iter().map(|number| number.letter);
                let is_n_erased = self.supposed_n.is_some() && shape.is_numbers(numbers.len() - 1);
                let written = letters.clone().filter(|&it| it != 'n' || !is_n_erased);
                self.header.extend(written.zip(self.input.numbers(start)));
                let lacks_n = letters.any(|it| it == 'n') && self.given_n().is_none();
                shape.is_numbers(numbers.len()) && !lacks_n
            }
            Part::List(List::Parents) => {
                shape.is_numbers(self.n() - 1) || shape.is_numbers(self.n())
            }
            Part::Values(Some(values @ Values { has_count: true, .. })) => {
                let found = if values.is_string { shape.word_length } else { shape.fields };
                found as usize == self.rows(values.table.count)
            }
            Part::Values(values) => self.holds_values(shape, values.as_ref()),
            _ => true,
        };
        Section { lines, expected, fits }
    }

    fn expected_lines(&self, part: &Part) -> usize {
        match part {
            Part::Header(_) | Part::Skip(None) => 1,
            Part::Edges => self.lines_for_edges(self.n() - 1),
            Part::List(List::Parents) => usize::from(self.n() > 1 || self.marks_lone_root()),
            Part::List(List::ParentLines) => self.n() - 1,
            Part::List(_) => self.n(),
            Part::Values(Some(Values { table, has_count: true, .. })) => {
                usize::from(self.rows(table.count) > 0)
            }
            Part::Values(values) => {
                let next = self.input.shape(self.at);
                let is_next = next.is_some_and(|next| self.holds_values(next, values.as_ref()));
                // No values at all make a blank line, which has no shape.
                usize::from(is_next || !self.is_count_of_values(0))
            }
            Part::Skip(Some(_)) | Part::Lines(_) => {
                part.line_count().map_or(0, |count| self.rows(count))
            }
            Part::Rest => self.input.len() - self.at,
        }
    }

    /// How many lines or values the headers call for.
    pub fn rows(&self, count: Count) -> usize {
        let number = match (count.letter(), self.supposed_n) {
            ('n', Some(n)) => n as i64,
            (letter, _) => self.number(letter).map_or(0, |number| number.value),
        };
        // No file has more lines, and a sum of such counts fits into 32 bits.
        count.rows(number).clamp(0, MAX_LAYOUT_LINES as i64 + 1) as usize
    }

    /// A chain or a fan gives several edges. A line that gives none is taken for one half typed.
    fn lines_for_edges(&self, edges: usize) -> usize {
        let lines = self.at..(self.at + edges).min(self.input.len());
        let totals = self.input.shapes.totals(&lines);
        if totals.edges + totals.lines_without_edge == lines.len() {
            return edges;
        }
        let (mut taken, mut missing) = (0, edges);
        for line in self.input.shapes.lines(lines) {
            if missing == 0 {
                break;
            }
            missing = missing.saturating_sub(line.shape.edges.max(1) as usize);
            taken += 1;
        }
        taken + missing
    }

    /// A single vertex has a blank line of parents, or a line that marks it as the root.
    fn marks_lone_root(&self) -> bool {
        if let Some(has_root_entry) = self.has_root_entry {
            return has_root_entry;
        }
        match self.input.numbers(self.at)[..] {
            [Number { value: 0 | -1, .. }] => self.is_next_one_field(),
            // Before another test, a `1` may be that test's `n`.
            [Number { value: 1, .. }] => self.is_next_one_field() && self.is_last_test,
            _ => false,
        }
    }

    fn is_next_one_field(&self) -> bool {
        self.input.shape(self.at).is_some_and(|shape| shape.fields == 1)
    }

    fn holds_values(&self, shape: LineShape, values: Option<&Values>) -> bool {
        let are_words = self.is_count_of_values(shape.fields);
        // A single word such as `RBBR` may hold a value in each character.
        let is_string = shape.fields == 1 && self.is_count_of_values(shape.word_length);
        match values {
            Some(Values { is_string: true, .. }) => is_string,
            Some(_) => are_words,
            None => are_words || is_string,
        }
    }

    fn is_count_of_values(&self, count: u32) -> bool {
        (self.n() - 1..=self.n()).contains(&(count as usize))
            || self.header.iter().any(|(_, number)| number.value == i64::from(count))
    }
}
