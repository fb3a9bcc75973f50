//! Tells a table's titles and header from its data, and finds the two columns of the edges.

use hashbrown::HashSet;

use super::rows::Row;
use super::{cell_name, without_point};
use crate::convert::{Misfit, misfit};
use crate::wording::excerpt;

/// The header that the project writes.
pub const OWN: [&str; 3] = ["source", "target", "tree"];
/// How far down a header may stand.
const TITLE_ROWS: usize = 10;
const PAIRS: [[&str; 2]; 8] = [
    ["source", "target"],
    ["source", "destination"],
    ["src", "dst"],
    ["from", "to"],
    ["parent", "child"],
    ["node1", "node2"],
    ["vertex1", "vertex2"],
    ["u", "v"],
];
const PARENT_WORDS: [&str; 6] =
    ["parent", "manager", "boss", "supervisor", "reportsto", "ancestor"];

pub struct Table<'a> {
    pub rows: &'a [Row],
    pub columns: [usize; 2],
    /// Which of the two columns holds parents, if the header says.
    pub parent_side: Option<usize>,
    pub tree_column: Option<usize>,
}

fn words(row: &Row) -> Vec<String> {
    let word = |column| row.cell(column).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    (0..row.width()).map(word).collect()
}

fn parent_column(words: &[String]) -> Option<usize> {
    let names_parent = |word: &String| {
        PARENT_WORDS.iter().any(|parent| {
            word.strip_prefix(parent)
                .is_some_and(|rest| matches!(rest, "" | "id" | "name" | "node"))
        })
    };
    words.iter().position(names_parent)
}

/// The columns that a row names, if it is worded like a header.
fn named_columns(row: &Row, below: &[Row]) -> Option<[usize; 2]> {
    let words = words(row);
    let find = |wanted: &str| {
        words.iter().position(|word| word == wanted || word.strip_suffix("id") == Some(wanted))
    };
    let [a, b] = PAIRS.iter().find_map(|[a, b]| Some([find(a)?, find(b)?])).or_else(|| {
        // The children are in the column to which most parents refer.
        let parent = parent_column(&words)?;
        let parents: HashSet<&str> = below
            .iter()
            .map(|row| without_point(row.cell(parent)))
            .filter(|cell| !cell.is_empty())
            .collect();
        let referred = |&column: &usize| {
            below
                .iter()
                .map(|row| without_point(row.cell(column)))
                .filter(|cell| parents.contains(cell))
                .collect::<HashSet<_>>()
                .len()
        };
        let others: Vec<usize> = row.filled().filter(|&column| column != parent).take(32).collect();
        Some([others.into_iter().rev().max_by_key(referred)?, parent])
    })?;
    Some([a.min(b), a.max(b)])
}

fn is_used_in(cell: &str, rows: &[Row], columns: [usize; 2]) -> bool {
    let name = cell_name(cell);
    !cell.is_empty()
        && rows
            .iter()
            .any(|row| row.cells(columns).into_iter().any(|other| cell_name(other) == name))
}

impl<'a> Table<'a> {
    pub fn find(
        rows: &'a [Row],
        has_header: Option<bool>,
        notes: &mut Vec<String>,
    ) -> Result<Self, Misfit> {
        let mut table = Self { rows, columns: [0, 1], parent_side: None, tree_column: None };
        let Some(first_full) = rows.iter().position(|row| row.filled().count() > 1) else {
            return Ok(table);
        };
        let left =
            rows[first_full..].iter().filter_map(|row| row.filled().next()).min().unwrap_or(0);
        table.columns = [left, left + 1];

        let (top, named) = (first_full..rows.len().min(first_full + TITLE_ROWS))
            .filter(|_| has_header != Some(false))
            .find_map(|index| Some((index, Some(named_columns(&rows[index], &rows[index + 1..])?))))
            .filter(|&(index, _)| {
                rows[first_full..index].iter().all(|title| !table.is_data(title, &rows[index..]))
            })
            .unwrap_or((first_full, None));
        let (row, below) = (&rows[top], &rows[top + 1..]);
        let is_header = match has_header {
            Some(is_header) => is_header,
            None => table.is_header(row, below, named)?,
        };

        let is_title = |title: &&Row| {
            is_header || (title.width() <= left + 1 && !table.is_data(title, &rows[top..]))
        };
        let titles = rows[..top].iter().take(TITLE_ROWS + 1).take_while(is_title).count();
        for title in rows[..titles].iter().take(TITLE_ROWS) {
            notes.push(format!(
                "line {} is taken as a title: {}",
                title.line + 1,
                excerpt(&title.text())
            ));
        }
        if titles > TITLE_ROWS {
            return misfit(
                rows[TITLE_ROWS].line,
                "expected an edge, but this row and all above it have one cell",
            );
        }
        table.rows = &rows[titles..];
        if is_header {
            notes.push(format!(
                "line {} is taken as a header: {}",
                row.line + 1,
                excerpt(&row.text())
            ));
            let words = words(row);
            (table.rows, table.columns) = (below, named.unwrap_or(table.columns));
            table.parent_side =
                table.columns.iter().position(|&column| Some(column) == parent_column(&words));
            table.tree_column = (words == OWN).then_some(2);
        }
        Ok(table)
    }

    fn is_data(&self, row: &Row, below: &[Row]) -> bool {
        row.cells(self.columns).into_iter().any(|cell| is_used_in(cell, below, self.columns))
    }

    /// An edge of a tree shares a name with some other row, and a header is worded like one.
    fn is_header(
        &self,
        row: &Row,
        below: &[Row],
        named: Option<[usize; 2]>,
    ) -> Result<bool, Misfit> {
        let columns = named.unwrap_or(self.columns);
        let is_number = |cell: &str| cell_name(cell).is_number();
        let uses =
            row.cells(columns).into_iter().filter(|cell| is_used_in(cell, below, columns)).count();
        let has_number = row.cells(columns).into_iter().any(is_number);
        let heads_numbers = |column| {
            below.iter().all(|row| row.cell(column).is_empty() || is_number(row.cell(column)))
        };
        match (named.is_some(), uses) {
            _ if has_number => Ok(false),
            (true, 0) => Ok(true),
            (true, _) if row.text() == OWN[..row.width().min(3)].join(",") => Ok(true),
            (false, 1..) => Ok(false),
            (false, 0) if below.is_empty() => Ok(false),
            (false, 0) if columns.into_iter().any(heads_numbers) => Ok(true),
            _ => misfit(
                row.line,
                format!(
                    "cannot tell whether {} is a header or an edge: add `--header yes` or `--header no`",
                    excerpt(&row.text())
                ),
            ),
        }
    }
}
