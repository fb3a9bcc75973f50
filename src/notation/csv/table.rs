//! Tells a table's titles and header from its data, and finds the two columns of the edges.
//!
//! The edges are in the first two columns, unless the header names a pair or a column of parents.
//! Titles are the rows above the header. With no header, they are the top rows of one cell that
//! names no vertex below, since such a row could otherwise be a root.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::cells::{name_in, without_point};
use super::other_shapes::refuse_paths_and_levels;
use super::rows::Row;
use crate::notation::common::column_names::{has_parent_word, means_parent, squeezed, words};
use crate::notation::error::{Help, ParseError};
use crate::notation::name::is_digits;
use crate::wording::excerpt;

/// The header that the project writes.
pub const OWN_HEADER: [&str; 3] = ["source", "target", "tree"];
/// How far down a header may stand.
const TITLE_ROWS: usize = 10;
/// The search for the column of children looks at no more columns than this.
const COLUMNS_COMPARED: usize = 32;
/// The names of the two columns of the edges. These are of arrows, which lead from the first.
const ARROWS: [[&str; 2]; 4] =
    [["source", "target"], ["source", "destination"], ["src", "dst"], ["from", "to"]];
/// These name the two columns too, but give the edges no direction.
const OTHER_PAIRS: [[&str; 2]; 4] =
    [["parent", "child"], ["node1", "node2"], ["vertex1", "vertex2"], ["u", "v"]];
/// Words that end or start the name of a column of vertices, as in `PART_ID` or `node a`.
const NAME_WORDS: [&str; 9] =
    ["id", "code", "name", "key", "number", "no", "node", "vertex", "child"];
const CHILD_COLUMNS: [&str; 6] =
    ["child", "grandchild", "left", "right", "leftchild", "rightchild"];

#[derive(Default)]
pub struct Table<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    pub rows: &'a [Row],
    /// The two columns that hold the edges, from left to right.
    pub columns: [usize; 2],
    /// Which of those two holds parents, if the header says.
    pub parent_side: Option<usize>,
    /// The header names an edge's second end first, as `to,from` does.
    pub is_reversed: bool,
    /// The header says that the edges have a direction, as `from,to` does.
    pub has_arrows: bool,
    /// The header says that those two hold the edges, as `from,to` and `id,parent` do.
    pub names_edges: bool,
    /// The column that tells several trees apart, in a table that the project wrote.
    pub tree_column: Option<usize>,
    /// The first column numbers the rows, as data frames write it.
    pub has_index: bool,
}

impl<'a> Table<'a> {
    pub fn find(rows: &'a [Row], has_header: Option<bool>) -> Result<Self, ParseError> {
        let mut table = Self { rows, columns: [0, 1], ..Self::default() };
        let Some(first_full) = rows.iter().position(Row::is_full) else {
            refuse_paths_and_levels(rows, table.columns)?;
            return Ok(table);
        };
        // A spreadsheet may have empty columns on the left.
        let left =
            rows[first_full..].iter().filter_map(|row| row.filled().next()).min().unwrap_or(0);
        table.has_index = has_header != Some(false) && has_index(&rows[first_full..]);
        table.columns = if table.has_index { [1, 2] } else { [left, left + 1] };

        // The row `top` is the header if there is one, and otherwise the first full row.
        let (mut top, mut named) = (first_full, None);
        if has_header != Some(false)
            && let Some((index, columns)) = worded_header(rows, first_full, table.columns)
            && !rows[first_full..index]
                .iter()
                .any(|row| is_data(row, &rows[index..], table.columns))
        {
            (top, named) = (index, Some(columns));
        }
        let (row, below) = (&rows[top], &rows[top + 1..]);
        let has_header = match has_header {
            Some(given) => Ok(given),
            None if table.has_index => Ok(true),
            None => is_header(row, below, named.unwrap_or(table.columns), named.is_some()),
        };
        // A shape that cannot be read is refused before the user is asked about its header.
        if matches!(has_header, Ok(false)) {
            refuse_paths_and_levels(&rows[top..], table.columns)?;
        } else if names_edges(row) {
            table.names_edges = true;
        } else {
            refuse_paths_and_levels(below, named.unwrap_or(table.columns))?;
        }
        let has_header = has_header?;

        let is_title = |row: &&Row| {
            has_header || (row.width() <= left + 1 && !is_data(row, &rows[top..], table.columns))
        };
        let titles = rows[..top].iter().take(TITLE_ROWS + 1).take_while(is_title).count();
        if titles > TITLE_ROWS {
            let message = "expected an edge, but this row and all above it have one cell";
            return Err(ParseError::new(rows[TITLE_ROWS].span(), message));
        }
        (table.titles, table.rows) = rows.split_at(titles);

        if has_header {
            let parents = parent_column(row, has_parent_word);
            table.header = Some(row);
            table.rows = below;
            table.columns = named.unwrap_or(table.columns);
            table.parent_side = table.columns.iter().position(|&column| Some(column) == parents);
            if table.parent_side.is_none() {
                table.find_direction(row);
            }
            refuse_columns_of_children(row)?;
            let own = OWN_HEADER.map(|name| row.texts().position(|cell| squeezed(cell) == name));
            if let [Some(_), Some(_), tree_column] = own {
                table.tree_column = tree_column;
            }
        }
        Ok(table)
    }

    fn find_direction(&mut self, header: &Row) {
        let [left, right] = header.cells(self.columns);
        let names = |cell: &str, word: &str| is_word(cell, word) || has_word(cell, word);
        let are_named = |pairs: &[[&str; 2]], [first, second]: [&str; 2]| {
            pairs.iter().any(|[a, b]| names(first, a) && names(second, b))
        };
        self.has_arrows = are_named(&ARROWS, [left, right]) || are_named(&ARROWS, [right, left]);
        self.is_reversed = are_named(&[ARROWS, OTHER_PAIRS].concat(), [right, left]);
    }

    /// How many columns the rows below the header have.
    pub fn widest(&self) -> usize {
        self.rows.iter().map(Row::width).max().unwrap_or(0)
    }
}

/// Under `node,left,right` a row holds two edges, and taking the first alone would lose half the
/// tree.
fn refuse_columns_of_children(header: &Row) -> Result<(), ParseError> {
    let name = |column| squeezed(header.cell(column)).trim_end_matches("id").to_owned();
    let holds_children = |&column: &usize| {
        CHILD_COLUMNS.contains(&name(column).trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    let columns: Vec<usize> = header.filled().skip(1).filter(holds_children).collect();
    let [first, second, ..] = columns[..] else { return Ok(()) };
    // With `child` and `child id`, or with each row's own parent, two columns tell the whole tree.
    let has_own_parent = header.filled().skip(1).any(|column| means_parent(header.cell(column)));
    if name(first) == name(second) || has_own_parent {
        return Ok(());
    }
    let [a, b] = header.cells([first, second]).map(excerpt);
    let message =
        format!("{a} and {b} both hold children, but a row is one edge: give each child a row");
    Err(ParseError::new(header.cell_span(second), message))
}

/// Whether the top row names no first column, and that column numbers the rows below.
fn has_index(rows: &[Row]) -> bool {
    let [top, below @ ..] = rows else { return false };
    let is_unnamed = matches!(squeezed(top.cell(0)).as_str(), "" | "unnamed0" | "index");
    // A data frame numbers columns that have no names. Any other number here is a root's.
    let names = top.cells([1, 2]);
    let has_names = names == ["0", "1"] || (!names.contains(&"") && !is_digits(names[0]));
    let mut seen = HashSet::new();
    is_unnamed
        && has_names
        && !below.is_empty()
        && below.iter().all(|row| is_digits(row.cell(0)) && seen.insert(row.cell(0)))
}

/// The first row from `first` on that is worded like a header, and the columns that it names.
fn worded_header(rows: &[Row], first: usize, usual: [usize; 2]) -> Option<(usize, [usize; 2])> {
    for index in first..rows.len().min(first + TITLE_ROWS) {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let columns = named_exactly(row, below, usual).or_else(|| named_loosely(row, below, usual));
        if let Some([a, b]) = columns {
            return Some((index, [a.min(b), a.max(b)]));
        }
    }
    None
}

/// As in `source,target` or `id,name,parent id`.
fn named_exactly(row: &Row, below: &[Row], usual: [usize; 2]) -> Option<[usize; 2]> {
    named_pair(row, is_word).or_else(|| with_children(row, below, usual, means_parent))
}

fn is_word(cell: &str, word: &str) -> bool {
    let name = squeezed(cell);
    name == word || name.strip_suffix("id") == Some(word)
}

fn has_word(cell: &str, word: &str) -> bool {
    word.len() > 1 && words(cell).iter().any(|it| it == word)
}

fn names_edges(header: &Row) -> bool {
    named_pair(header, is_word).or_else(|| named_pair(header, has_word)).is_some()
        || header.texts().any(means_parent)
}

/// As in `from_station,to_station` or `PART_ID,ASSEMBLY_ID`. A vertex may have such words in its
/// name too, so the row must share no name with those below.
fn named_loosely(row: &Row, below: &[Row], usual: [usize; 2]) -> Option<[usize; 2]> {
    let names_vertices = |cell: &str| NAME_WORDS.iter().any(|word| has_word(cell, word));
    let columns =
        named_pair(row, has_word).or_else(|| with_children(row, below, usual, has_parent_word));
    let columns = match columns {
        Some(columns) => columns,
        None if row.cells(usual).into_iter().all(names_vertices) => usual,
        None => return None,
    };
    // Vertices are numbered, as in `node_1`, and columns seldom are.
    let has_number =
        row.cells(columns).iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    if below.is_empty() || has_number || is_data(row, below, columns) {
        None
    } else {
        Some(columns)
    }
}

fn named_pair(row: &Row, matches: impl Fn(&str, &str) -> bool) -> Option<[usize; 2]> {
    let find = |word: &str| row.texts().position(|cell| matches(cell, word));
    let mut pairs =
        ARROWS.iter().chain(&OTHER_PAIRS).filter_map(|[a, b]| Some([find(a)?, find(b)?]));
    pairs.find(|[a, b]| a != b)
}

/// A column that is named for nothing but parents comes before any that `is_named_so` takes.
fn parent_column(row: &Row, is_named_so: fn(&str) -> bool) -> Option<usize> {
    row.texts().position(means_parent).or_else(|| row.texts().position(is_named_so))
}

fn with_children(
    row: &Row,
    below: &[Row],
    usual: [usize; 2],
    is_named_so: fn(&str) -> bool,
) -> Option<[usize; 2]> {
    let parents = parent_column(row, is_named_so)?;
    Some([child_column(row, below, parents, usual[0])?, parents])
}

/// The children are in the column to which most parents refer, or in the first of several such.
fn child_column(
    header: &Row,
    below: &[Row],
    parent_column: usize,
    leftmost: usize,
) -> Option<usize> {
    let cells = |column| below.iter().map(move |row| without_point(row.cell(column)));
    let parents: HashSet<&str> = cells(parent_column).filter(|cell| !cell.is_empty()).collect();
    let parents_in = |column| {
        let found: HashSet<&str> = cells(column).filter(|cell| parents.contains(cell)).collect();
        found.len()
    };
    let others = header.filled().filter(|&column| column != parent_column && column >= leftmost);
    others.take(COLUMNS_COMPARED).min_by_key(|&column| Reverse(parents_in(column)))
}

/// Whether a row shares a name with some row below, as every edge of a larger tree does.
fn is_data(row: &Row, below: &[Row], columns: [usize; 2]) -> bool {
    let is_used_below = |cell: &str| {
        let name = name_in(cell);
        below.iter().flat_map(|row| row.cells(columns)).any(|other| name_in(other) == name)
    };
    row.cells(columns).into_iter().any(|cell| !cell.is_empty() && is_used_below(cell))
}

/// Decides whether a row is a header, and fails where it could as well be an edge. A header shares
/// no name with the rows below, and is either worded like one or stands above numbers.
fn is_header(
    row: &Row,
    below: &[Row],
    columns: [usize; 2],
    is_worded_as_header: bool,
) -> Result<bool, ParseError> {
    let is_number = |cell: &str| name_in(cell).is_number();
    if row.cells(columns).into_iter().any(is_number) {
        return Ok(false);
    }
    let is_data = is_data(row, below, columns);
    if is_worded_as_header {
        let own = &OWN_HEADER[..row.width().min(OWN_HEADER.len())];
        if !is_data || row.text() == own.join(",") {
            return Ok(true);
        }
    } else {
        if is_data || below.is_empty() {
            return Ok(false);
        }
        let holds_numbers = |column| {
            below.iter().all(|row| row.cell(column).is_empty() || is_number(row.cell(column)))
        };
        if columns.into_iter().any(holds_numbers) {
            return Ok(true);
        }
    }
    let message = format!("cannot tell whether {} is a header or an edge", excerpt(&row.text()));
    Err(ParseError::new(row.span(), message).with_help(Help::SettleHeader))
}
