//! Tells the `NULL` that marks a root from a vertex that happens to be called `NA`.

use hashbrown::{HashMap, HashSet};

use super::cells::without_point;
use super::rows::Row;
use super::table::Table;
use crate::notation::common::column_names::means_child;
use crate::notation::common::missing::{is_surely_missing, may_be_missing};

/// The words in a table's edges that stand for an empty cell.
///
/// A word that stands in both columns is a vertex. Otherwise it is empty where it marks the root in
/// a column of parents, and where it recurs as no child can. A word that could well be a name must
/// be the table's one mark of a root.
pub fn words_for_empty<'a>(table: &Table<'a>) -> Vec<&'a str> {
    let mut words = Vec::from_iter(zero_for_root(table));
    for side in [0, 1] {
        let [column, other] = [table.columns[side], table.columns[1 - side]];
        let cells = |column| table.rows.iter().map(move |row| row.cell(column));
        let mut rows_by_word: HashMap<&str, Vec<&Row>> = HashMap::new();
        for row in table.rows.iter().filter(|row| may_be_missing(row.cell(column))) {
            rows_by_word.entry(row.cell(column)).or_default().push(row);
        }
        if rows_by_word.is_empty() {
            continue;
        }
        let holds_parents = match table.parent_side {
            Some(parent_side) => parent_side == side,
            None => are_all_different(cells(other)),
        };
        // Under `from,to` every row is an edge, and the root needs no row of its own.
        let lists_edges = table.names_edges && table.parent_side.is_none();
        let needs_root = holds_parents && !lists_edges && !cells(column).any(str::is_empty);
        for (word, rows) in rows_by_word {
            // R puts every name in quotes, and no missing value.
            let is_from_r = table.header.is_some_and(|header| header.is_quoted(column))
                && !rows[0].is_quoted(column);
            let is_empty = if is_surely_missing(word) || is_from_r {
                holds_parents || rows.len() > 1
            } else {
                needs_root && rows.len() == 1
            };
            if is_empty && cells(other).all(|cell| cell != word) {
                words.push(word);
            }
        }
    }
    words
}

/// A database often gives the root the parent 0. But under `parent,child` the rows are edges, and a
/// root that is numbered 0 has no row of its own.
fn zero_for_root<'a>(table: &Table<'a>) -> Option<&'a str> {
    let side = table.parent_side?;
    let [parents, children] = [table.columns[side], table.columns[1 - side]];
    let cells = |column| table.rows.iter().map(move |row| row.cell(column));
    let is_zero = |cell: &str| without_point(cell) == "0";
    let mut marks =
        cells(parents).filter(|it| is_zero(it) || it.is_empty() || is_surely_missing(it));
    let zero = marks.next().filter(|mark| is_zero(mark))?;
    let lists_edges = means_child(table.header?.cell(children));
    if lists_edges || marks.next().is_some() || cells(children).any(is_zero) {
        return None;
    }
    Some(zero)
}

fn are_all_different<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    cells.all(|cell| cell.is_empty() || seen.insert(cell))
}
