//! Finds a table's separator, and splits it into rows.

use compact_str::CompactString;
use smallvec::SmallVec;

use crate::convert::{LineCounter, Misfit, bare, misfit};

/// Of equally good ones the first wins: a comma may be a decimal mark, and the others cannot.
pub const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
const ROWS_SAMPLED: usize = 100;

/// A row that is not empty, without its empty cells at the end.
pub struct Row {
    pub line: usize,
    cells: SmallVec<[CompactString; 2]>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", CompactString::as_str)
    }

    pub fn cells(&self, columns: [usize; 2]) -> [&str; 2] {
        columns.map(|column| self.cell(column))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The columns that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| !self.cell(column).is_empty())
    }

    pub fn text(&self) -> String {
        self.cells.join(",")
    }
}

pub fn read(source: &str) -> Result<Vec<Row>, Misfit> {
    let source = bare(source);
    // Excel's way to name the separator.
    let declared =
        source.strip_prefix("sep=").and_then(|rest| rest.bytes().next()).filter(u8::is_ascii);
    let own = source.starts_with("source,target").then_some(b',');
    let evidence = |&separator: &u8| {
        let rows = split(source, separator).take(ROWS_SAMPLED);
        (
            rows.filter(|row| row.filled().count() > 1).count(),
            source.as_bytes().contains(&separator),
        )
    };
    let separator = declared
        .or(own)
        .or_else(|| SEPARATORS.into_iter().rev().max_by_key(evidence))
        .unwrap_or(b',');
    let rows: Vec<Row> =
        split(source, separator).filter(|row| declared.is_none() || row.line > 0).collect();
    match &rows[..] {
        [first, _, ..]
            if rows.iter().all(|row| row.width() < 2)
                && !source.as_bytes().contains(&separator) =>
        {
            misfit(
                first.line,
                "expected two columns, separated by a comma, a semicolon, a tab or `|`; `--from tree` reads names separated by spaces",
            )
        }
        _ => Ok(rows),
    }
}

fn split(source: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut lines = LineCounter::new(source);
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.as_bytes());
    // The source is UTF-8 in memory and rows may have any length, so no record is an error.
    reader.into_records().flatten().filter_map(move |record| {
        // A record's position is that of the line ends before it.
        let start = record.position()?.byte() as usize;
        let skipped = source.as_bytes()[start..]
            .iter()
            .take_while(|byte| matches!(byte, b'\r' | b'\n'))
            .count();
        let mut cells: SmallVec<[CompactString; 2]> =
            record.iter().map(|cell| cell.trim().into()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { line: lines.line_at(start + skipped), cells })
    })
}
