//! Reads the edges out of a table's rows.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::cells::{is_null, name_in, without_point};
use super::rows::{self, Row};
use super::separator;
use super::table::Table;
use crate::notation::common::lines::bare;
use crate::notation::common::matrix::is_matrix;
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::{MarkKind, Role};
use crate::notation::name::{Name, is_digits};
use crate::notation::reading::Unsupported;
use crate::notation::record::{Record, checked_name};
use crate::text::{Span, line_of_offset, split_lines};
use crate::wording::{counted, excerpt};

/// `has_header` settles whether the first full row is a header.
pub fn read(text: &str, has_header: Option<bool>) -> Result<Record, ParseError> {
    let mut record = Record::default();
    let mut rows = split(text, &mut record)?;
    if has_header != Some(false) && lacks_corner(text, &rows) {
        rows[0].add_corner();
    }
    if is_matrix(rows.iter().map(|row| row.texts().collect())) {
        return Err(ParseError::unsupported(Unsupported::Matrix, rows[0].span()));
    }
    let table = Table::find(&rows, has_header)?;
    let mut reader =
        Reader { text, table: &table, null_counts: HashMap::new(), drops_points: false, record };
    for title in table.titles {
        reader.note_row(title, "a title");
        reader.record.ignored.push(title.span());
    }
    if let Some(header) = table.header {
        reader.note_row(header, "a header");
    }
    if table.has_index {
        reader.record.notes.push("column 1 is taken as the rows' numbers".into());
    }
    reader.count_nulls();
    reader.survey_parents();
    reader.read_rows()?;
    reader.note_other_columns();
    reader.record.refuse_mixed_padding(text)?;
    Ok(reader.record)
}

/// R writes no cell above the rows' numbers. It shows by quoting those, as it does no other number.
fn lacks_corner(text: &str, rows: &[Row]) -> bool {
    let [top, below @ ..] = rows else { return false };
    let is_numbered = |row: &Row| {
        row.width() == top.width() + 1
            && is_digits(row.cell(0))
            && row.cell_span(0).of(text).starts_with('"')
    };
    top.is_full()
        && !top.texts().any(is_digits)
        && !below.is_empty()
        && below.iter().all(is_numbered)
}

fn split(text: &str, record: &mut Record) -> Result<Vec<Row>, ParseError> {
    let declared = separator::declared(text);
    let (separator, rival) = declared.map_or_else(|| separator::likeliest(text), |it| (it, None));
    if let Some(rival) = rival {
        let [taken, rival] = [separator, rival].map(|byte| match byte {
            b'\t' => "a tab".to_owned(),
            _ => format!("`{}`", char::from(byte)),
        });
        record.notes.push(format!(
            "{taken} is taken as the separator, though {rival} would do too; a first line such as \
             `sep=;` settles it"
        ));
    }
    let mut rows = rows::read(text, separator)?;
    if declared.is_some()
        && let Some(declaration) = split_lines(bare(text)).next()
    {
        let end = Span::within(text, declaration.text).end;
        rows.retain(|row| row.span().start > end);
    }
    if rows.len() > 1 && !text.as_bytes().contains(&separator) {
        let message = "expected two columns, separated by a comma, a semicolon, a tab or `|`";
        return Err(ParseError::new(rows[0].span(), message).with_help(Help::ReadAsTree));
    }
    Ok(rows)
}

struct Reader<'a> {
    text: &'a str,
    table: &'a Table<'a>,
    /// How often each spelling of a missing value occurs. One that recurs is a name after all.
    null_counts: HashMap<&'a str, usize>,
    /// The cell `7.0` means the vertex `7`.
    drops_points: bool,
    record: Record,
}

impl Reader<'_> {
    fn line_of(&self, row: &Row) -> usize {
        line_of_offset(self.text, row.span().start)
    }

    fn note_row(&mut self, row: &Row, what: &str) {
        let (line, cells) = (self.line_of(row), excerpt(&row.text()));
        self.record.notes.push(format!("line {line} is taken as {what}: {cells}"));
    }

    fn count_nulls(&mut self) {
        for cell in self.table.rows.iter().flat_map(|row| row.cells(self.table.columns)) {
            if is_null(cell) {
                *self.null_counts.entry(cell).or_default() += 1;
            }
        }
    }

    /// Notes what is odd about the column of parents, and finds whether its `7.0` means `7`.
    fn survey_parents(&mut self) {
        let Some(side) = self.table.parent_side else { return };
        let Table { rows, columns, .. } = self.table;
        let parents = || rows.iter().map(|row| row.cell(columns[side]));
        let children = || rows.iter().map(|row| row.cell(columns[1 - side]));

        let is_zero = |cell| without_point(cell) == "0";
        if parents().any(is_zero) && !children().any(is_zero) {
            let note = "the parent `0` is read as a vertex; if it marks the root, empty its cell";
            self.record.notes.push(note.into());
        }
        if let Some(example) = parents().find(|&cell| without_point(cell) != cell)
            && !children().any(|cell| cell.contains('.'))
        {
            self.drops_points = true;
            let [written, read] = [example, without_point(example)].map(excerpt);
            self.record.notes.push(format!("a parent such as {written} is read as {read}"));
        }
    }

    fn read_rows(&mut self) -> Result<(), ParseError> {
        let mut current_tree = None;
        for row in self.table.rows {
            if let Some(column) = self.table.tree_column
                && current_tree != Some(row.cell(column))
            {
                current_tree = Some(row.cell(column));
                self.record.start_tree();
                self.record.add_mark(MarkKind::Title(None), row.span());
            }
            self.read_row(row)?;
        }
        Ok(())
    }

    fn read_row(&mut self, row: &Row) -> Result<(), ParseError> {
        self.record.check_size()?;
        let mut names = self.names_in(row)?.into_iter();
        let Some((first, first_span)) = names.next() else {
            let [a, b] = self.table.columns.map(|column| column + 1);
            return Err(ParseError::new(
                row.span(),
                format!("expected a name in column {a} or {b}"),
            ));
        };
        let start = self.record.add_mention(first.clone(), Role::Written, first_span);
        let Some((second, second_span)) = names.next() else { return Ok(()) };
        // In a column of parents, the root may be marked as its own.
        if second == first && self.table.parent_side.is_some() {
            self.record.add_mention(second, Role::Reference, second_span);
        } else {
            let end = self.record.add_mention(second, Role::Written, second_span);
            self.record.add_edge([start, end], first_span.cover(second_span));
            self.record.set_removal(with_line_break_before(self.text, row.span()));
        }
        Ok(())
    }

    fn names_in(&mut self, row: &Row) -> Result<SmallVec<[(Name, Span); 2]>, ParseError> {
        let mut names = SmallVec::new();
        for column in self.table.columns {
            let cell = row.cell(column);
            if self.null_counts.get(cell) == Some(&1) {
                let (cell, line) = (excerpt(cell), self.line_of(row));
                self.record.notes.push(format!("{cell} on line {line} is taken as an empty cell"));
            } else if !cell.is_empty() {
                let cell = if self.drops_points { without_point(cell) } else { cell };
                let span = row.cell_span(column);
                names.push((checked_name(name_in(cell), span)?, span));
            }
        }
        Ok(names)
    }

    fn note_other_columns(&mut self) {
        let used = if self.table.tree_column.is_some() { 3 } else { 2 };
        let widest = self.table.rows.iter().map(Row::width).max().unwrap_or(0);
        if widest > used {
            let [a, b] = self.table.columns.map(|column| column + 1);
            let others = counted(widest - used, "other column");
            self.record
                .notes
                .push(format!("the edges are in columns {a} and {b}; ignored {others}"));
        }
    }
}

/// A row's whole lines, from the end of the line above. Its span lacks its empty last cells.
fn with_line_break_before(text: &str, row: Span) -> Span {
    let line_start = text[..row.start].trim_end_matches(|c| c != '\n' && c != '\r');
    let above = line_start.trim_end_matches(['\n', '\r']);
    let end = text[row.end..].find(['\n', '\r']).map_or(text.len(), |length| row.end + length);
    Span::new(above.len(), end)
}
