//! Reads the edges out of a table's rows.

use hashbrown::{HashMap, HashSet};

use super::cells::{name_in, without_point};
use super::empty_cells::words_for_empty;
use super::labels::{self, LabelColumns, has_decimal_comma, label_at};
use super::other_shapes::refuse_or_merge_repeats;
use super::rows::{self, Row};
use super::separator;
use super::table::Table;
use crate::notation::common::lexical::{bare, is_fence};
use crate::notation::common::matrix::is_matrix;
use crate::notation::common::missing::may_be_missing;
use crate::notation::common::parent_rows::{self, ParentRow};
use crate::notation::error::{Help, ParseError};
use crate::notation::facts::{MarkKind, Role};
use crate::notation::labels::LabelUse;
use crate::notation::name::{Name, is_digits};
use crate::notation::reading::Unsupported;
use crate::notation::record::{Record, Root, checked_name};
use crate::text::{Span, line_of_offset, split_lines};
use crate::wording::{counted, excerpt};

/// `has_header` settles whether the first full row is a header.
pub fn read(text: &str, has_header: Option<bool>) -> Result<Record, ParseError> {
    let mut record = Record::default();
    record.unquote = labels::unquote;
    let (mut rows, separator) = split(text, &mut record)?;
    if has_header != Some(false) && lacks_corner(&rows) {
        rows[0].add_corner();
    }
    if is_matrix(rows.iter().map(|row| row.texts().collect())) {
        return Err(ParseError::unsupported(Unsupported::Matrix, rows[0].span()));
    }
    let table = Table::find(&rows, has_header)?;
    if rows.len() > 1 && !text.as_bytes().contains(&separator) {
        let message = "expected two columns, separated by a comma, a semicolon, a tab or `|`";
        return Err(ParseError::new(rows[0].span(), message).with_help(Help::ReadAsTree));
    }
    let words_for_empty = words_for_empty(&table);
    let mut reader = Reader {
        text,
        table: &table,
        labels: LabelColumns::find(&table, &words_for_empty),
        words_for_empty,
        words_noted: HashSet::new(),
        drops_points: false,
        parent_rows: Vec::new(),
        record,
    };
    for title in table.titles {
        reader.note_row(title, "a title");
        reader.record.ignored.push(title.span());
    }
    if let Some(header) = table.header {
        reader.note_row(header, "a header");
    }
    if table.has_index {
        reader.record.notes.add("column 1 is taken as the rows' numbers");
    }
    reader.survey_parents();
    reader.read_rows()?;
    reader.note_other_columns();
    reader.note_row_like_comment();
    let Reader { mut record, parent_rows, .. } = reader;
    record.refuse_mixed_padding(text)?;
    refuse_or_merge_repeats(&mut record)?;
    record.problem = parent_rows::find_problem(&record, &parent_rows);
    Ok(record)
}

/// R writes no cell above the rows' numbers. It shows by quoting those, as it does no other number.
fn lacks_corner(rows: &[Row]) -> bool {
    let [top, below @ ..] = rows else { return false };
    let is_numbered =
        |row: &Row| row.width() == top.width() + 1 && is_digits(row.cell(0)) && row.is_quoted(0);
    top.is_full()
        && !top.texts().any(is_digits)
        && !below.is_empty()
        && below.iter().all(is_numbered)
}

/// Gives the rows, and their separator.
fn split(text: &str, record: &mut Record) -> Result<(Vec<Row>, u8), ParseError> {
    let declared = separator::declared(text);
    let (separator, rival) = declared.map_or_else(|| separator::likeliest(text), |it| (it, None));
    if let Some(rival) = rival {
        let [taken, rival] = [separator, rival].map(|byte| match byte {
            b'\t' => "a tab".to_owned(),
            _ => format!("`{}`", char::from(byte)),
        });
        record.notes.add(format!(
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
    rows.retain(|row| row.width() > 1 || !is_fence(row.cell(0)));
    Ok((rows, separator))
}

struct Reader<'a> {
    text: &'a str,
    table: &'a Table<'a>,
    labels: LabelColumns,
    words_for_empty: Vec<&'a str>,
    /// The words like `NULL` whose meaning a note has told.
    words_noted: HashSet<&'a str>,
    /// The cell `7.0` means the vertex `7`.
    drops_points: bool,
    /// This stays empty unless the header names a column of parents.
    parent_rows: Vec<ParentRow>,
    record: Record,
}

impl<'a> Reader<'a> {
    fn line_of(&self, row: &Row) -> usize {
        line_of_offset(self.text, row.span().start)
    }

    fn note_row(&mut self, row: &Row, what: &str) {
        let (line, cells) = (self.line_of(row), excerpt(&row.text()));
        self.record.notes.add(format!("line {line} is taken as {what}: {cells}"));
    }

    /// Notes what is odd about the column of parents, and finds whether its `7.0` means `7`.
    fn survey_parents(&mut self) {
        let Some(side) = self.table.parent_side else { return };
        let Table { rows, columns, .. } = self.table;
        let parents = || rows.iter().map(|row| row.cell(columns[side]));
        let children = || rows.iter().map(|row| row.cell(columns[1 - side]));

        let is_zero = |cell| without_point(cell) == "0";
        let is_zero_vertex = |cell| is_zero(cell) && !self.words_for_empty.contains(&cell);
        if parents().any(is_zero_vertex) && !children().any(is_zero) {
            let note = "the parent `0` is read as a vertex; if it marks the root, empty its cell";
            self.record.notes.add(note);
        }
        if let Some(example) = parents().find(|&cell| without_point(cell) != cell)
            && !children().any(|cell| cell.contains('.'))
        {
            self.drops_points = true;
            let [written, read] = [example, without_point(example)].map(excerpt);
            self.record.notes.add(format!("a parent such as {written} is read as {read}"));
        }
    }

    fn read_rows(&mut self) -> Result<(), ParseError> {
        let Some(column) = self.table.tree_column else {
            self.set_root();
            return self.table.rows.iter().try_for_each(|row| self.read_row(row));
        };
        for rows in grouped_by(self.table.rows, column) {
            self.record.start_tree();
            self.record.add_mark(MarkKind::Title(None), rows[0].span());
            self.set_root();
            rows.into_iter().try_for_each(|row| self.read_row(row))?;
        }
        Ok(())
    }

    fn set_root(&mut self) {
        if self.table.has_arrows {
            self.record.set_root(Root::OfArrows);
        } else if let Some(side) = self.labels.parent_side {
            self.record.set_root(Root::AboveParents(side as u8));
        }
    }

    fn read_row(&mut self, row: &'a Row) -> Result<(), ParseError> {
        self.record.check_size()?;
        let [left, right] = self.table.columns;
        let (first, second) = (self.name_at(row, left)?, self.name_at(row, right)?);
        if first.is_none() && second.is_none() {
            let message = format!("expected a name in column {} or {}", left + 1, right + 1);
            return Err(ParseError::new(row.span(), message));
        }
        // In a column of parents, the root may be marked as its own.
        if self.table.parent_side.is_some()
            && let (Some((name, span)), Some((other, other_span))) = (&first, &second)
            && name == other
        {
            let child = self.record.add_mention(name.clone(), Role::Written, *span);
            self.record.add_mention(name.clone(), Role::Reference, *other_span);
            self.parent_rows.push(ParentRow { child, parent: None });
            self.label_vertex(row, child);
            return Ok(());
        }

        let mut mention = |(name, span)| self.record.add_mention(name, Role::Written, span);
        let ends = if self.table.is_reversed { [second, first] } else { [first, second] };
        let mentions = ends.map(|end| end.map(&mut mention));
        if let [Some(start), Some(end)] = mentions {
            self.record.add_edge([start, end], row.cell_span(left).cover(row.cell_span(right)));
            self.record.set_removal(with_line_break_before(self.text, row.span()));
            if let Some(column) = self.labels.of_edges
                && let Some(label) = label_at(row, column)
            {
                self.record.label_edge(end, label);
                self.record.has_decimal_commas |= has_decimal_comma(row.cell(column));
            }
        }
        if let Some(child) = self.labels.parent_side.and_then(|side| mentions[1 - side]) {
            self.label_vertex(row, child);
        }
        if let Some(side) = self.table.parent_side
            && let Some(child) = mentions[1 - side]
        {
            self.parent_rows.push(ParentRow { child, parent: mentions[side] });
        }
        Ok(())
    }

    fn label_vertex(&mut self, row: &Row, mention: usize) {
        if let Some(label) = self.labels.of_vertices.and_then(|column| label_at(row, column)) {
            self.record.label_vertex(mention, label);
        }
    }

    fn name_at(&mut self, row: &'a Row, column: usize) -> Result<Option<(Name, Span)>, ParseError> {
        let cell = row.cell(column);
        let is_empty = self.words_for_empty.contains(&cell);
        if (is_empty || may_be_missing(cell)) && self.words_noted.insert(cell) {
            let (word, line) = (excerpt(cell), self.line_of(row));
            let meaning = if is_empty { "an empty cell" } else { "a name, not as an empty cell" };
            self.record.notes.add(format!("{word} on line {line} is taken as {meaning}"));
        }
        if is_empty || cell.is_empty() {
            return Ok(None);
        }
        let cell = if self.drops_points { without_point(cell) } else { cell };
        let span = row.cell_span(column);
        Ok(Some((checked_name(name_in(cell), span)?, span)))
    }

    /// A name may start with `#`, as `#1` does, so such a row cannot be skipped.
    fn note_row_like_comment(&mut self) {
        let is_like_comment = |row: &&Row| row.cell(0).starts_with("# ") && !row.is_quoted(0);
        if let Some(row) = self.table.rows.iter().find(is_like_comment) {
            self.note_row(row, "a row, since CSV has no comments");
        }
    }

    fn note_other_columns(&mut self) {
        let used = if self.table.tree_column.is_some() { 3 } else { 2 };
        let widest = self.table.widest();
        if widest <= used {
            return;
        }
        let [a, b] = self.table.columns.map(|column| column + 1);
        let edges = format!("the edges are in columns {a} and {b}");
        let others = counted(widest - used, "other column");
        self.record.notes.add_if(LabelUse::Dropped, &format!("{edges}; ignored {others}"));
        let clauses = [vec![edges], self.labels.uses(self.table)].concat();
        self.record.notes.add_if(LabelUse::Shown, &clauses.join("; "));
    }
}

/// The rows with each value in a column, wherever a spreadsheet has sorted them to.
fn grouped_by(rows: &[Row], column: usize) -> Vec<Vec<&Row>> {
    let mut groups: Vec<Vec<&Row>> = Vec::new();
    let mut indices = HashMap::new();
    for row in rows {
        let index = *indices.entry(row.cell(column)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(row);
    }
    groups
}

/// A row's whole lines, from the end of the line above. Its span lacks its empty last cells.
fn with_line_break_before(text: &str, row: Span) -> Span {
    let line_start = text[..row.start].trim_end_matches(|c| c != '\n' && c != '\r');
    let above = line_start.trim_end_matches(['\n', '\r']);
    let end = text[row.end..].find(['\n', '\r']).map_or(text.len(), |length| row.end + length);
    Span::new(above.len(), end)
}
