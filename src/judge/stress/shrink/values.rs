//! Lowers the values of a test, which means to bring them nearer to 0.

use std::collections::{BTreeMap, BTreeSet};

use crate::judge::input::{Schema, Test};
use crate::notation::layout::Field;

/// A test with more values than this has them lowered only a column at a time.
const MOST_LOWERED_SINGLY: usize = 256;
/// Values of up to this size are lowered one by one, and larger ones to round numbers.
const LARGEST_EXACT: i64 = 100;

/// The indices of some values, ascending, in the order in which a test visits them.
pub type Group = Vec<usize>;

/// Replaces the numbers by their ranks, which keeps their signs, their order and their ties.
pub fn ranked(schema: &Schema, test: &Test) -> Option<Test> {
    let (mut test, mut sizes) = (test.clone(), BTreeSet::from([0]));
    let is_number = |field: &Field| matches!(field, Field::Number(..));
    test.for_each_value(schema, |field, value| {
        if is_number(field) {
            sizes.insert(value.unsigned_abs());
        }
    });
    let ranks: BTreeMap<u64, i64> = sizes.into_iter().zip(0..).collect();
    test.for_each_value(schema, |field, value| {
        if is_number(field) {
            *value = value.signum() * ranks[&value.unsigned_abs()];
        }
    });
    test.mended(schema)
}

/// The values to lower together: those of each field, then equal numbers, and then each alone.
pub fn groups(schema: &Schema, test: &Test) -> Vec<Group> {
    let mut columns: Vec<(&Field, Group)> = Vec::new();
    let mut equals: BTreeMap<u64, Group> = BTreeMap::new();
    let mut index = 0;
    test.clone().for_each_value(schema, |field, value| {
        match columns.iter_mut().find(|(other, _)| std::ptr::eq(*other, field)) {
            Some((_, column)) => column.push(index),
            None => columns.push((field, vec![index])),
        }
        if matches!(field, Field::Number(..)) {
            equals.entry(value.unsigned_abs()).or_default().push(index);
        }
        index += 1;
    });
    let mut groups = Vec::from_iter(columns.into_iter().map(|(_, column)| column));
    if index <= MOST_LOWERED_SINGLY {
        groups.extend(equals.into_values());
        groups.extend((0..index).map(|single| vec![single]));
    }
    groups
}

/// Brings a group's values within some reach of 0, or as near as they may go. Step 1 is 0 itself.
pub fn lowered(schema: &Schema, test: &Test, group: &Group, step: usize) -> Option<Test> {
    let (mut test, reach) = (test.clone(), reaches().nth(step - 1)?);
    for_each_in_group(schema, &mut test, group, |value| *value = (*value).clamp(-reach, reach));
    test.mended(schema)
}

/// The first step at which [`lowered`] changes nothing.
pub fn present_step(schema: &Schema, test: &Test, group: &Group) -> usize {
    let mut farthest = 0;
    let measure = |value: &mut i64| farthest = value.unsigned_abs().max(farthest);
    for_each_in_group(schema, &mut test.clone(), group, measure);
    1 + reaches().take_while(|reach| reach.unsigned_abs() < farthest).count()
}

fn for_each_in_group(
    schema: &Schema,
    test: &mut Test,
    group: &Group,
    mut visit: impl FnMut(&mut i64),
) {
    let mut index = 0;
    test.for_each_value(schema, |_, value| {
        if group.binary_search(&index).is_ok() {
            visit(value);
        }
        index += 1;
    });
}

/// 0, 1, 2, …, 100, 200, …, 1000, 2000, …
fn reaches() -> impl Iterator<Item = i64> {
    std::iter::successors(Some(0_i64), |&reach| {
        reach.checked_add(if reach < LARGEST_EXACT { 1 } else { 10_i64.pow(reach.ilog10()) })
    })
}
