//! Refuses tables that hold a tree in some other way than with an edge in each row. Any two of
//! their columns would still give edges, and often a wrong tree without an error.

use hashbrown::{HashMap, HashSet};

use super::cells::without_point;
use super::rows::Row;
use crate::notation::common::distinct::distinct_count;
use crate::notation::common::missing::may_be_missing;
use crate::notation::common::paths::{are_paths, first_step};
use crate::notation::error::ParseError;
use crate::notation::facts::Edge;
use crate::notation::name::is_decimal;
use crate::notation::reading::Unsupported;
use crate::notation::record::Record;
use crate::wording::{counted, grouped};

/// A shape shows within this many rows and columns.
const ROWS_SAMPLED: usize = 1000;
const COLUMNS_SAMPLED: usize = 32;
/// One repeated row is a slip, however short the table is.
const FEWEST_REPEATS: usize = 2;

/// `columns` are those that would be read, which no header has named as the edges.
pub fn refuse_paths_and_levels(rows: &[Row], columns: [usize; 2]) -> Result<(), ParseError> {
    let sample = &rows[..rows.len().min(ROWS_SAMPLED)];
    let holds_paths = |column| are_paths(sample.iter().map(|row| row.cell(column)));
    let shape = if (0..COLUMNS_SAMPLED).any(holds_paths) {
        Unsupported::Paths
    } else if has_third_level(sample, columns) {
        Unsupported::Levels
    } else {
        return Ok(());
    };
    if have_vertex_in_common(rows, columns) {
        return Ok(());
    }
    Err(ParseError::unsupported(shape, rows[0].span()))
}

/// Whether the next column goes on with words, or tells apart rows that have the same edge.
fn has_third_level(rows: &[Row], columns: [usize; 2]) -> bool {
    let mut thirds = HashMap::new();
    for row in rows {
        let third = row.cell(columns[1] + 1);
        let is_word = third.starts_with(char::is_alphabetic) && !may_be_missing(third);
        if is_word && !is_decimal(row.cell(columns[1])) {
            return true;
        }
        let earlier = thirds.insert(row.cells(columns), third);
        if earlier.is_some_and(|earlier| earlier != third) {
            return true;
        }
    }
    false
}

/// In a list of edges, some vertex stands in both columns, unless the tree is a star. First steps
/// are compared, so that a star whose vertices are all paths passes too.
fn have_vertex_in_common(rows: &[Row], [left, right]: [usize; 2]) -> bool {
    let steps = |column| {
        let cells = rows.iter().map(move |row| without_point(row.cell(column)));
        cells.filter(|cell| !cell.is_empty()).map(first_step)
    };
    let on_left: HashSet<&str> = steps(left).collect();
    steps(right).any(|step| on_left.contains(step))
}

/// Where half of the edges or more are copies, the wrong columns have been read. The exception is
/// a table that has every edge once in each direction.
pub fn refuse_or_merge_repeats(record: &mut Record) -> Result<(), ParseError> {
    let facts = record.last_tree();
    let names = |edge: &Edge| edge.ends.map(|end| &facts.mentions[end].name);
    let undirected = facts.edges.iter().map(names).map(|[a, b]| [a.min(b), a.max(b)]);
    let repeats = facts.edges.len() - distinct_count(undirected);
    if repeats < FEWEST_REPEATS || 2 * repeats < facts.edges.len() {
        return Ok(());
    }
    let first_exact_copy = {
        let mut seen = HashSet::new();
        facts.edges.iter().find(|edge| !seen.insert(names(edge))).map(|edge| edge.span)
    };
    let Some(copy) = first_exact_copy else {
        record.merge_repeated_edges(false);
        record.notes.add("the edges are written in both directions, and each is read once");
        return Ok(());
    };
    let (repeats, edges) = (grouped(repeats), counted(facts.edges.len(), "edge"));
    let message = format!(
        "{repeats} of the {edges} repeat an earlier one, as this does, so the table is being read \
         wrongly"
    );
    let remedy = "head the two columns of the edges `from` and `to`, and give each edge one row";
    Err(ParseError::new(copy, message).with_remedy(remedy))
}
