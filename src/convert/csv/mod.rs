//! Tables as spreadsheets save them: a row for each edge.

mod header;
mod rows;

use hashbrown::HashMap;

use super::{Converted, Misfit, foreign_name, misfit};
use crate::document::PlainTree;
use crate::syntax::{Name, is_digits, quoted};
use crate::wording::{counted, excerpt, needs_formula_guard};
use header::Table;
use rows::Row;
pub use rows::SEPARATORS;

/// What databases and data frames write for a missing value.
const NULLS: [&str; 10] = ["null", "none", "nil", "na", "n/a", "#n/a", "nan", "\\n", "-", "-1"];

fn is_null(cell: &str) -> bool {
    NULLS.iter().any(|null| cell.eq_ignore_ascii_case(null))
}

/// `7` for `7.0`: a data frame writes all of a column's numbers so, if one is missing.
fn without_point(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|whole| is_digits(whole)).unwrap_or(cell)
}

/// `has_header` settles whether the first full row is a header.
pub fn read(source: &str, has_header: Option<bool>) -> Result<Converted, Misfit> {
    let rows = rows::read(source)?;
    let mut converted = Converted::default();
    let Table { rows, columns, parent_side, tree_column } =
        Table::find(&rows, has_header, &mut converted.notes)?;

    let mut nulls = HashMap::<&str, usize>::new();
    for cell in rows.iter().flat_map(|row| row.cells(columns)).filter(|cell| is_null(cell)) {
        *nulls.entry(cell).or_default() += 1;
    }
    let drops_points = parent_side.is_some_and(|side| {
        survey_parents(rows, [columns[side], columns[1 - side]], &mut converted.notes)
    });

    let mut tree = None;
    for row in rows {
        if let Some(column) = tree_column
            && tree.replace(row.cell(column)) != Some(row.cell(column))
        {
            converted.line(row.line, "@tree");
        }
        let mut names = Vec::new();
        for cell in row.cells(columns).into_iter().filter(|cell| !cell.is_empty()) {
            if nulls.get(cell) == Some(&1) {
                converted.notes.push(format!(
                    "{} on line {} is taken as an empty cell",
                    excerpt(cell),
                    row.line + 1
                ));
            } else {
                let cell = if drops_points { without_point(cell) } else { cell };
                names.push(foreign_name(&cell_name(cell).text(), row.line)?);
            }
        }
        match &names[..] {
            [a, b] if a != b || parent_side.is_none() => converted.edge(row.line, a, b),
            [root, ..] => converted.vertex(row.line, root),
            [] => {
                return misfit(
                    row.line,
                    format!("expected a name in column {} or {}", columns[0] + 1, columns[1] + 1),
                );
            }
        }
    }
    let extra = rows
        .iter()
        .map(|row| row.width())
        .max()
        .unwrap_or(0)
        .saturating_sub(2 + usize::from(tree_column.is_some()));
    if extra > 0 {
        let [a, b] = columns.map(|column| column + 1);
        converted.notes.push(format!(
            "the edges are in columns {a} and {b}; ignored {}",
            counted(extra, "other column")
        ));
    }
    Ok(converted)
}

/// Notes what is odd about the column of parents. Returns whether its `7.0` means `7`.
fn survey_parents(rows: &[Row], columns: [usize; 2], notes: &mut Vec<String>) -> bool {
    let [parents, children] = columns.map(|column| rows.iter().map(move |row| row.cell(column)));
    let is_zero = |cell| without_point(cell) == "0";
    if parents.clone().any(is_zero) && !children.clone().any(is_zero) {
        notes.push(
            "the parent `0` is read as a vertex; if it marks the root, empty its cell".into(),
        );
    }
    let example = parents.clone().find(|&cell| without_point(cell) != cell);
    let example = example.filter(|_| !children.clone().any(|cell| cell.contains('.')));
    notes.extend(example.map(|cell| {
        format!("a parent such as {} is read as {}", excerpt(cell), excerpt(without_point(cell)))
    }));
    example.is_some()
}

fn cell_name(cell: &str) -> Name {
    Name::from_input(
        cell.strip_prefix('\'').filter(|rest| needs_formula_guard(rest)).unwrap_or(cell),
    )
}

/// A cell that a spreadsheet shows as text, and that reads back as the name.
fn name_cell(name: &Name) -> String {
    let text = name.text();
    let cell = if needs_formula_guard(&text) { format!("'{text}") } else { text.to_string() };
    if cell_name(cell.trim()) == *name && !is_null(&cell) { cell } else { quoted(&text) }
}

/// Several trees get a third column with the tree's number.
pub fn write(trees: &[PlainTree]) -> String {
    let width = if trees.len() > 1 { 3 } else { 2 };
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    _ = writer.write_record(&header::OWN[..width]);
    for (number, tree) in (1..).zip(trees) {
        let cell = |vertex| name_cell(&tree.labels.get(vertex as usize));
        let lone = tree.edges.is_empty().then(|| [cell(0), String::new()]);
        for [a, b] in tree.edges.iter().map(|ends| ends.map(cell)).chain(lone) {
            _ = writer.write_record(&[a, b, format!("{number}")][..width]);
        }
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
