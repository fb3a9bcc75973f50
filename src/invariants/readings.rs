//! The readings that the invariants are checked under.

use crate::notation::Reading;

/// Between them, these have every part of a layout, with and without tests.
pub const LAYOUTS: [&str; 17] = [
    "n, edges, rest",
    "tests, n, edges",
    "tests, n k, edges",
    "n q, values, edges, skip q",
    "tests, n, skip n, edges, q, skip q",
    "tests, skip, _ n, edges, values",
    "tests, n q, values, parents, skip q",
    "tests, n, parent-lines",
    "n, parent-lines n, values",
    "tests, n, children",
    "n, left-right",
    "n q, values(7..9), edges(1..n), queries q(1 v | 2 1..2)",
    "tests(1..5), n k, edges(1..n), lines n(3 1..k)",
    "tests, n q, parents, values n-1(1..q), queries q(1 v | 2 1..2)",
    "n q, edges(1..n) ends=downward, queries q(1 u<=v | 2 u!=v)",
    "tests, n, values(7..9), edges ends=ascending numbering=top-down",
    "n, values(7..9), parents numbering=top-down",
];

pub fn every_reading() -> Vec<Reading> {
    let mut readings = Reading::FORMATS.to_vec();
    readings.extend(Reading::SETTLED_TABLES);
    readings.push(Reading::Outline { is_markdown: true });
    readings.push(Reading::AnyLayout);
    readings.extend(LAYOUTS.map(|layout| layout.parse().expect("the layout is well formed")));
    readings
}
