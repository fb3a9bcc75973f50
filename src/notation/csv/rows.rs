//! Splits a table into rows of cells with their spans.

use compact_str::CompactString;
use csv_core::ReadFieldResult;
use smallvec::SmallVec;

use crate::limits::{Limit, MAX_VERTICES};
use crate::notation::common::lexical::bare;
use crate::notation::error::ParseError;
use crate::text::Span;
use crate::wording::counted;

/// A table within the limit on vertices has at most this many rows more, for its titles.
const SPARE_ROWS: usize = 100;
/// No spreadsheet has more columns than this.
const MAX_COLUMNS: usize = 1 << 14;

struct Cell {
    /// This is trimmed, and has no quotes.
    text: CompactString,
    /// This takes in the quotes.
    span: Span,
}

/// A row that is not empty, without its empty cells at the end.
pub struct Row {
    cells: SmallVec<[Cell; 2]>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn cells(&self, columns: [usize; 2]) -> [&str; 2] {
        columns.map(|column| self.cell(column))
    }

    /// The cell must not be empty.
    pub fn cell_span(&self, column: usize) -> Span {
        self.cells[column].span
    }

    pub fn is_quoted(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(|cell| cell.span.end - cell.span.start > cell.text.len())
    }

    pub fn span(&self) -> Span {
        self.cell_span(0).cover(self.cell_span(self.width() - 1))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Moves the cells one column to the right.
    pub fn add_corner(&mut self) {
        let start = self.span().start;
        self.cells
            .insert(0, Cell { text: CompactString::default(), span: Span::new(start, start) });
    }

    /// The columns that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| !self.cell(column).is_empty())
    }

    /// Whether the row has enough cells for an edge.
    pub fn is_full(&self) -> bool {
        self.filled().count() > 1
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn text(&self) -> String {
        self.texts().collect::<Vec<_>>().join(",")
    }
}

/// All the rows, unless they are more than a forest within the limit can have.
pub fn read(text: &str, separator: u8) -> Result<Vec<Row>, ParseError> {
    let mut rows = Vec::new();
    for row in Rows::new(text, separator) {
        if rows.len() > MAX_VERTICES + SPARE_ROWS {
            return Err(ParseError::too_large(Limit::Edges));
        }
        rows.push(row?);
    }
    Ok(rows)
}

pub struct Rows<'a> {
    text: &'a str,
    /// This part of the text has yet to be read.
    rest: Span,
    reader: csv_core::Reader,
    separator: char,
    /// The reader writes a cell here, without its quotes.
    buffer: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let rest = Span::within(text, bare(text));
        Self { text, rest, reader, separator: separator.into(), buffer: vec![0] }
    }

    /// The library takes a quote for an opening one only if nothing stands before it in its cell.
    fn skip_spaces(&mut self, starts_row: bool) {
        let is_skipped = |c: char| {
            c.is_whitespace() && c != self.separator && (starts_row || !matches!(c, '\n' | '\r'))
        };
        let cell = self.rest.of(self.text).trim_start_matches(is_skipped);
        self.rest.start = self.rest.end - cell.len();
    }

    /// The next cell, and whether it ends its row.
    fn next_cell(&mut self) -> Option<(Cell, bool)> {
        let start = self.rest.start;
        let mut length = 0;
        let ends_row = loop {
            let input = &self.text.as_bytes()[self.rest.start..self.rest.end];
            let (result, read, written) = self.reader.read_field(input, &mut self.buffer[length..]);
            self.rest.start += read;
            length += written;
            match result {
                // The next round passes no input, which tells the reader that the text has ended.
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => self.buffer.resize(2 * self.buffer.len(), 0),
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::End => return None,
            }
        };
        // What was read ends in a separator or a line ending, and may start with blank lines.
        let end = if ends_row { self.rest.start } else { self.rest.start - 1 };
        let written = self.text[start..end].trim_start();
        // Trimmed in this order, an empty cell stays on its own line.
        let written = written.trim_end();
        let text = String::from_utf8_lossy(&self.buffer[..length]).trim().into();
        Some((Cell { text, span: Span::within(self.text, written) }, ends_row))
    }
}

/// The library lets a quote that is never closed swallow the rest of the file, or all up to the
/// opening quote of some later cell.
fn has_unclosed_quote(written: &str) -> bool {
    let Some(inside) = written.strip_prefix('"') else { return false };
    match inside.replace("\"\"", "").split_once('"') {
        Some((quoted, after)) => !after.is_empty() && quoted.contains(['\n', '\r']),
        None => true,
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut cells: SmallVec<[Cell; 2]> = SmallVec::new();
        loop {
            self.skip_spaces(cells.is_empty());
            let (cell, ends_row) = self.next_cell()?;
            if has_unclosed_quote(cell.span.of(self.text)) {
                let quote = Span::new(cell.span.start, cell.span.start + 1);
                let error = ParseError::new(quote, "this cell has no closing quote");
                return Some(Err(error.with_remedy("close it, or remove it")));
            }
            if cells.len() == MAX_COLUMNS {
                let most = counted(MAX_COLUMNS, "column");
                let message = format!("this row has more than the limit of {most}");
                return Some(Err(ParseError::new(cell.span, message)));
            }
            cells.push(cell);
            if !ends_row {
                continue;
            }
            while cells.last().is_some_and(|cell| cell.text.is_empty()) {
                cells.pop();
            }
            if !cells.is_empty() {
                return Some(Ok(Row { cells }));
            }
        }
    }
}
