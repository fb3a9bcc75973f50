//! Takes the tests out of an input that the user has.

use super::schema::Schema;
use super::test::Test;
use super::write::write_test;
use crate::judge::contest::numbered;
use crate::notation::contest::{LayoutFile, NumberedLine, fields, for_each_row};
use crate::notation::layout::{Count, Layout, List, Marker, Part, Scope};
use crate::wording::{counted, excerpt};

/// Settles what a layout leaves open, the number of the first vertex and the root's marker, as a
/// file has it. The file must have been read by that layout.
pub fn settle_numbering(layout: &mut Layout, file: &LayoutFile) {
    let Some(trees) = file.numbered_edges() else { return };
    let has_zero = trees.iter().any(|edges| edges.as_flattened().contains(&0));
    layout.base.get_or_insert(if has_zero { 0 } else { 1 });
    if layout.marker.is_none() {
        let lines = &file.lines_of_parts(0)[layout.tree_part()];
        layout.marker = marker_in(layout, trees[0].len() + 1, lines);
    }
}

/// The file must have been read by the schema's layout, with no diagnostic.
pub fn read(schema: &Schema, file: &LayoutFile) -> Result<Vec<Test>, String> {
    let trees = file.numbered_edges().ok_or("each edge must be two numbers on its own line")?;
    let mut tests = Vec::new();
    for (index, edges) in trees.into_iter().enumerate() {
        let parts = &file.lines_of_parts(index);
        let test = read_test(schema, edges, parts)?;
        check_lines(schema, &test, parts)?;
        tests.push(test);
    }
    Ok(tests)
}

/// The marker that a list of `n` vertices uses, if it has one.
fn marker_in(layout: &Layout, n: usize, lines: &[NumberedLine]) -> Option<Marker> {
    let list = layout.list()?;
    let per_line = match list {
        List::Parents => usize::MAX,
        List::AllParentLines => 1,
        List::LeftRight => 2,
        List::ParentLines | List::Children => return None,
    };
    let entries = Vec::from_iter(lines.iter().flat_map(|(_, line)| fields(line).take(per_line)));
    if entries.len() < n {
        None
    } else if entries.contains(&"-1") {
        Some(Marker::MinusOne)
    } else if entries.contains(&"0") && layout.base != Some(0) {
        Some(Marker::Zero)
    } else {
        Some(Marker::Itself)
    }
}

fn read_test(
    schema: &Schema,
    mut edges: Vec<[u32; 2]>,
    parts: &[Vec<NumberedLine>],
) -> Result<Test, String> {
    let (layout, base, n) = (&schema.layout, schema.base(), edges.len() + 1);
    let at_start = |message: &str| format!("line {}: {message}", parts[0][0].0 + 1);
    for end in edges.as_flattened_mut() {
        *end = end.wrapping_sub(base);
        if *end as usize >= n {
            return Err(at_start(&format!("this test's vertices do not start at {base}")));
        }
    }
    let (header, tables) = (Default::default(), Vec::new());
    let mut test = Test { tree: numbered(edges), is_right: Vec::new(), header, tables };

    let (mut scope, mut numbers) = (Scope::new(base), schema.numbers.iter());
    for (part, lines) in layout.parts.iter().zip(parts) {
        if let (Part::Header(_), [(line, text)]) = (part, &lines[..]) {
            for (word, number) in fields(text).zip(numbers.by_ref()) {
                let value = number.field.read(word, &scope).ok_or_else(|| {
                    format!("line {}: expected {}", line + 1, number.field.in_words(&scope))
                })?;
                scope.add(number.letter, number.field.as_written(value, base));
                test.header.push(value);
            }
        }
        let Some(table) = layout.table(part) else { continue };
        let mut rows = Vec::new();
        for (_, text) in lines {
            for_each_row(part, text, |words| rows.extend(table.read(words, &scope).ok()));
        }
        let expected = table.count.rows(scope.number(table.count.letter()));
        if rows.len() as i64 != expected {
            let found = counted(rows.len(), "entry");
            let advice = if part.is_values() && table.count == Count::Vertices {
                "; give their count, as in `values n-1(1..9)`"
            } else {
                ""
            };
            return Err(at_start(&format!(
                "in this test, `{part}` has {found}, not {expected}{advice}"
            )));
        }
        test.tables.push(rows);
    }
    if layout.list() == Some(List::LeftRight) {
        test.is_right = right_children(&parts[layout.tree_part()], base);
    }
    Ok(test)
}

fn right_children(lines: &[NumberedLine], base: u32) -> Vec<bool> {
    let mut is_right = vec![false; lines.len()];
    for (_, text) in lines {
        let child =
            fields(text).nth(1).and_then(|word| word.parse::<u32>().ok()?.checked_sub(base));
        if let Some(side) = child.and_then(|child| is_right.get_mut(child as usize)) {
            *side = true;
        }
    }
    is_right
}

/// The programs get the tests as they are written again, so nothing may have been lost in reading.
fn check_lines(schema: &Schema, test: &Test, parts: &[Vec<NumberedLine>]) -> Result<(), String> {
    let mut written = String::new();
    write_test(schema, test, &mut written);
    for ((line, own), written) in
        parts.iter().flatten().zip(written.lines().filter(|it| !it.is_empty()))
    {
        if !fields(own).eq(fields(written)) {
            let advice = if fields(own).count() > fields(written).count() {
                "; give any further columns their ranges, as in `edges(1..9)`"
            } else {
                ""
            };
            let [own, written] = [own.trim(), written].map(excerpt);
            let line = line + 1;
            return Err(format!("line {line}: found {own}, but the layout has {written}{advice}"));
        }
    }
    Ok(())
}
