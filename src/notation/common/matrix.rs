//! Recognises an adjacency matrix, whose rows would otherwise pass for edges with weights.

use super::lexical::{significant_lines, split_at_gaps};
use crate::notation::name::{is_decimal, is_digits};

/// With fewer rows, a matrix cannot be told from a list of edges.
const SMALLEST: usize = 3;
/// A text with longer rows than this is too large to hold a whole matrix.
pub const WIDEST: usize = 1 << 14;

/// Whether the lines of a text are an adjacency matrix, perhaps below a line with its size.
pub fn is_matrix_text(text: &str) -> bool {
    let mut lines = significant_lines(text).peekable();
    let size = lines.next_if(|line| is_digits(line));
    let cells = |line| split_at_gaps(line).take(WIDEST);
    if let (Some(size), Some(top)) = (size, lines.peek())
        && size.parse() != Ok(cells(top).count())
    {
        return false;
    }
    is_matrix(lines.map(|line| cells(line).collect()))
}

/// Whether some rows of cells are an adjacency matrix, which may have labels along its top and
/// its left side. Stops at the first row that shows that they are not.
pub fn is_matrix<'a>(mut rows: impl Iterator<Item = Vec<&'a str>>) -> bool {
    let (Some(top), Some(second)) = (rows.next(), rows.next()) else { return false };
    if second.len() == top.len() && top.first().is_some_and(|cell| is_zero(cell)) {
        return is_bare(&top, std::iter::once(second).chain(rows));
    }
    // The top row of a labelled matrix may or may not have a cell in the corner.
    match top.iter().take(2).position(|cell| second.first() == Some(cell)) {
        Some(first_label) => is_labelled(&top[first_label..], std::iter::once(second).chain(rows)),
        None => false,
    }
}

fn is_zero(cell: &str) -> bool {
    cell.parse() == Ok(0.0)
}

fn is_labelled<'a>(labels: &[&str], mut rows: impl Iterator<Item = Vec<&'a str>>) -> bool {
    // A row that ends in blank cells is short, so only the widest shows the matrix's size.
    let mut widest = 0;
    for label in labels {
        let Some(row) = rows.next() else { return false };
        let holds_numbers = row.iter().skip(1).all(|cell| cell.is_empty() || is_decimal(cell));
        if row.first() != Some(label) || !holds_numbers {
            return false;
        }
        widest = widest.max(row.len());
    }
    labels.len() >= SMALLEST && widest == labels.len() + 1 && rows.next().is_none()
}

/// It must be square with zeros on its diagonal, and either symmetric or all zeros and ones.
fn is_bare<'a>(top: &[&'a str], rows: impl Iterator<Item = Vec<&'a str>>) -> bool {
    let (mut is_binary, mut mirrors_top, mut height) = (true, true, 0);
    for (index, row) in std::iter::once(top.to_vec()).chain(rows).enumerate() {
        let has_zero_diagonal = row.get(index).is_some_and(|cell| is_zero(cell));
        if row.len() != top.len() || !has_zero_diagonal || !row.iter().all(|cell| is_decimal(cell))
        {
            return false;
        }
        is_binary &= row.iter().all(|&cell| cell == "0" || cell == "1");
        mirrors_top &= row[0] == top[index];
        height += 1;
    }
    height >= SMALLEST && height == top.len() && (is_binary || mirrors_top)
}
