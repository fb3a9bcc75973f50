//! Tells the `NULL` that marks a root from a vertex that happens to be called `NA`.

use hashbrown::{HashMap, HashSet};

use super::table::Table;
use crate::notation::common::missing::{is_surely_missing, may_be_missing};

/// The words in a table's edges that stand for an empty cell.
///
/// Only a parent can be missing, and a word that is also some row's child is a vertex. A word that
/// could well be a name must be the table's one mark of a root.
pub fn words_for_empty<'a>(table: &Table<'a>) -> Vec<&'a str> {
    let mut words = Vec::new();
    for side in [0, 1] {
        let parents = || table.rows.iter().map(|row| row.cell(table.columns[side]));
        let children = || table.rows.iter().map(|row| row.cell(table.columns[1 - side]));
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for cell in parents().filter(|cell| may_be_missing(cell)) {
            *counts.entry(cell).or_default() += 1;
        }
        if counts.is_empty() {
            continue;
        }
        let holds_parents = match table.parent_side {
            Some(parent_side) => parent_side == side,
            None => are_all_different(children()),
        };
        // Under `from,to` every row is an edge, and the root needs no row of its own.
        let lists_edges = table.names_edges && table.parent_side.is_none();
        let needs_root = !lists_edges && !parents().any(str::is_empty);
        for (word, count) in counts {
            let marks_root = is_surely_missing(word) || (needs_root && count == 1);
            if holds_parents && marks_root && children().all(|child| child != word) {
                words.push(word);
            }
        }
    }
    words
}

fn are_all_different<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    cells.all(|cell| cell.is_empty() || seen.insert(cell))
}
