//! Between the text of a cell and the name of a vertex.

use crate::notation::common::lexical::is_fence;
use crate::notation::common::missing::may_be_missing;
use crate::notation::name::{Name, is_digits, quoted};
use crate::wording::needs_formula_guard;

/// Gives `7` for `7.0`. A data frame writes all of a column's numbers so, if one is missing.
pub fn without_point(cell: &str) -> &str {
    match cell.strip_suffix(".0") {
        Some(whole) if is_digits(whole) => whole,
        _ => cell,
    }
}

/// The cell without the `'` that keeps a spreadsheet from taking it for a formula.
pub fn without_guard(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(guarded) if needs_formula_guard(guarded) => guarded,
        _ => cell,
    }
}

pub fn name_in(cell: &str) -> Name {
    Name::from_input(without_guard(cell))
}

/// A cell that a spreadsheet shows as text, and that reads back as the name. One that starts like
/// a formula gets a leading `'`, which the reader removes.
pub fn cell_for(name: &Name) -> String {
    let text = name.text();
    let cell = if needs_formula_guard(&text) { format!("'{text}") } else { text.to_string() };
    let has_other_meaning = may_be_missing(&cell) || is_fence(&cell);
    if name_in(cell.trim()) == *name && !has_other_meaning { cell } else { quoted(&text) }
}
