//! Finds the columns that label a table's vertices and edges, and the side of its parents.

use super::cells::without_guard;
use super::rows::Row;
use super::table::Table;
use crate::notation::common::column_names::{is_about_parent, squeezed};
use crate::notation::common::label_names::{
    edge_list_rank, edge_rank, vertex_rank, what_labels_what,
};
use crate::notation::common::missing::is_missing_label;
use crate::notation::name::is_digits;
use crate::notation::record::{LabelSpan, Labelled};
use crate::wording::{counted, excerpt};

#[derive(Default)]
pub struct LabelColumns {
    /// Which of the two columns of the edges holds parents, if anything shows it.
    pub parent_side: Option<usize>,
    /// This labels the child of each row.
    pub of_vertices: Option<usize>,
    pub of_edges: Option<usize>,
    /// How many other columns hold anything.
    unused: usize,
}

impl LabelColumns {
    /// `words_for_empty` are the words, such as `NULL`, that stand for no vertex.
    pub fn find(table: &Table<'_>, words_for_empty: &[&str]) -> Self {
        let is_empty = |cell: &str| cell.is_empty() || words_for_empty.contains(&cell);
        let parent_side = table.parent_side.or_else(|| side_without_header(table, is_empty));
        let others = other_columns(table);
        let mut found = Self { parent_side, ..Self::default() };
        if others.is_empty() {
            return found;
        }

        let heading = |column| table.header.map_or("", |header| header.cell(column));
        // The one other column labels the edges, unless the table has a row for each vertex.
        let mut lists_vertices = false;
        if let Some(side) = parent_side {
            let [parent, child] = [table.columns[side], table.columns[1 - side]];
            let is_root =
                |row: &&Row| is_empty(row.cell(parent)) || row.cell(parent) == row.cell(child);
            let root = table.rows.iter().find(is_root);
            let has_ids = squeezed(heading(child)) == "id";
            lists_vertices = root.map_or(has_ids, |root| label_at(root, others[0]).is_some());

            found.of_edges = best(&others, |column| edge_rank(heading(column)));
            let may_have_values = has_ids || root.is_some() || others.len() > 1;
            found.of_vertices = best(&others, |column| {
                let rank = vertex_rank(heading(column), heading(child))?;
                let is_taken = found.of_edges == Some(column);
                (!is_taken && (may_have_values || !rank.is_value())).then_some(rank)
            });
        } else {
            found.of_edges = best(&others, |column| edge_list_rank(heading(column)));
        }
        if let [only] = others[..]
            && found.count() == 0
            && !is_about_parent(heading(only))
        {
            if lists_vertices {
                found.of_vertices = Some(only);
            } else {
                found.of_edges = Some(only);
            }
        }
        found.unused = others.len() - found.count();
        found
    }

    /// What becomes of the columns besides those of the edges, if the labels are shown.
    pub fn uses(&self, table: &Table<'_>) -> Vec<String> {
        let cited = |column: usize| match table.header.map(|header| header.cell(column)) {
            None | Some("") => format!("column {}", column + 1),
            Some(heading) => excerpt(heading),
        };
        let [of_vertices, of_edges] = [self.of_vertices, self.of_edges].map(|it| it.map(cited));
        let mut uses = what_labels_what(of_vertices.as_slice(), of_edges.as_slice());
        if self.unused > 0 {
            uses.push(format!("ignored {}", counted(self.unused, "other column")));
        }
        uses
    }

    fn count(&self) -> usize {
        self.of_vertices.iter().chain(&self.of_edges).count()
    }
}

pub fn label_at(row: &Row, column: usize) -> Option<LabelSpan> {
    let cell = row.cell(column);
    if cell.is_empty() || is_missing_label(cell) {
        None
    } else {
        Some(row.cell_span(column).into())
    }
}

/// Whether a cell starts with a number such as `1,5` or `1.200,50`.
pub fn has_decimal_comma(cell: &str) -> bool {
    let is_in_number = |c: char| c.is_ascii_digit() || "+-.,".contains(c);
    let number = cell.split(|c| !is_in_number(c)).next().unwrap_or_default();
    number.split_once(',').is_some_and(|(_, fraction)| is_digits(fraction))
}

/// The text of a cell. What follows a closing quote belongs to it, as in `"big" dog`.
pub fn unquote(written: &str, _: Labelled<'_>) -> String {
    let text = match written.strip_prefix('"').and_then(|rest| rest.rsplit_once('"')) {
        Some((inside, after)) => inside.replace("\"\"", "\"") + after,
        None => written.to_owned(),
    };
    without_guard(text.trim()).to_owned()
}

/// The leftmost of the columns with the best rank.
fn best<Rank: Ord>(columns: &[usize], rank: impl Fn(usize) -> Option<Rank>) -> Option<usize> {
    let ranked = columns.iter().filter_map(|&column| Some((rank(column)?, column)));
    ranked.min().map(|(_, column)| column)
}

/// The columns that hold something, and that the reader has no other use for.
fn other_columns(table: &Table<'_>) -> Vec<usize> {
    let mut is_filled = vec![false; table.widest()];
    for column in table.rows.iter().flat_map(Row::filled) {
        is_filled[column] = true;
    }
    let is_used = |column: usize| {
        table.columns.contains(&column)
            || table.tree_column == Some(column)
            || (table.has_index && column == 0)
    };
    (0..is_filled.len()).filter(|&column| is_filled[column] && !is_used(column)).collect()
}

/// Where no header tells, the parents are on the side that just one row leaves empty, provided
/// that no other row gives that row's vertex a parent.
fn side_without_header(table: &Table<'_>, is_empty: impl Fn(&str) -> bool) -> Option<usize> {
    if table.names_edges {
        return None;
    }
    let rows = || table.rows.iter().map(|row| row.cells(table.columns));
    let mut halves = rows().filter(|cells| cells.iter().any(|cell| is_empty(cell)));
    let (Some(root), None) = (halves.next(), halves.next()) else { return None };
    let side = root.iter().position(|cell| is_empty(cell))?;
    let rows_of_root = rows().filter(|cells| cells[1 - side] == root[1 - side]).count();
    if rows_of_root == 1 { Some(side) } else { None }
}
