//! Takes out the rows that a header counts, such as queries or the steps of a walk, by the vertices
//! that they name.

use smallvec::SmallVec;

use crate::judge::input::{Purpose, Schema, Test};
use crate::notation::layout::{Count, Field};

/// The vertices that one row names, in all the tables that share its count.
type Named = SmallVec<[i64; 2]>;

/// Keeps the rows that name only vertices that stay. The test has yet to be mended.
pub fn of_vertices_that_stay(schema: &Schema, test: Test, stays: &[bool]) -> Option<Test> {
    without(schema, test, |rows, index| rows[index].iter().any(|&vertex| !stays[vertex as usize]))
}

/// Where two vertices have been merged, or a part of a walk is gone, a step may no longer lead
/// anywhere: it names one vertex twice, or the same as the step before. This takes those out.
pub fn without_idle_steps(schema: &Schema, test: &Test) -> Option<Test> {
    let is_idle = |rows: &[Named], index: usize| match rows[index][..] {
        [] => false,
        [from, to] if from == to => true,
        _ => index > 0 && rows[index - 1] == rows[index],
    };
    without(schema, test.clone(), is_idle)?.mended(schema)
}

/// Gives `None` if too few rows would be left.
fn without(
    schema: &Schema,
    mut test: Test,
    goes: impl Fn(&[Named], usize) -> bool,
) -> Option<Test> {
    for (index, number) in schema.numbers.iter().enumerate() {
        let Purpose::Count { fewest } = number.purpose else { continue };
        let rows = named_by_rows(schema, &test, index);
        let kept = Vec::from_iter((0..rows.len()).filter(|&row| !goes(&rows, row)));
        if (kept.len() as i64) < fewest {
            return None;
        }
        test.header[index] = kept.len() as i64;
        for rows in test.tables_of(schema, Count::Letter(number.letter)) {
            *rows = kept.iter().map(|&row| rows[row].clone()).collect();
        }
    }
    Some(test)
}

/// `number` is the index of the header's number that counts the rows.
fn named_by_rows(schema: &Schema, test: &Test, number: usize) -> Vec<Named> {
    let mut named = vec![Named::new(); test.header[number] as usize];
    for (table, rows) in schema.tables.iter().zip(&test.tables) {
        if table.count != Count::Letter(schema.numbers[number].letter) {
            continue;
        }
        for (row, named) in rows.iter().zip(&mut named) {
            for (field, &value) in table.forms[row.form].iter().zip(&row.values) {
                if matches!(field, Field::Vertex(..)) {
                    named.push(value);
                }
            }
        }
    }
    named
}
