//! Every input that is generated or shrunk fits its layout.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::document::Document;
use crate::judge::generate::{Filling, Generator, fill};
use crate::judge::input::{Test, largest_size, read, settle_numbering, total_size, write};
use crate::judge::stress::suite::any_tree;
use crate::notation::Reading;
use crate::testing::seeded;

/// Between them, these have every part and every kind of field.
const LAYOUTS: [&str; 27] = [
    "n k(1..n), values(distinct 1..n), edges, values k(distinct v), values n-1(distinct -9..40)",
    "tests, n, parent-lines n root=self",
    "n q, values(1..9), edges, queries q(1 v 1..9 | 2 v)",
    "tests(2..3), n(2..40) k(1..n), edges(-5..5)",
    "tests, n m(n-1), edges0(R 1..1e18 | B), string([RB])",
    "k(0..5) n(k..40) r(v), values k(1..k), edges([a-z] u), q(0..n), queries q(add u v | ? 2..n)",
    "tests, n, parents, values(-1..1)",
    "tests, k(0..1) n, parents0, values n-1(0..n), lines n(0..1 \"x\")",
    "tests, n, parents root=-1, string n-1([01])",
    "n q, parents0 root=self, values q(v), queries q(-9223372036854775808..9223372036854775807)",
    "tests, n, parent-lines(1..9 1..9), lines n-1(v)",
    "tests, n, parent-lines n(0..3)",
    "n, values(-1 | 1), parent-lines0 n root=-1",
    "tests, n, children, values n-1(1..9)",
    "n _(7), children0",
    "tests, n, string([()]), left-right",
    "n q(n..n), left-right0(1..n), values n-1(1..3), queries q(u v)",
    "n(3..30) k(2..n-1), values(k..n), edges(1..k)",
    "n q, edges(1..9) ends=ascending, queries q(u!=v)",
    "tests, n r(v), edges0 ends=downward, lines n(u<=v)",
    "n q(0..9), edges numbering=top-down, queries q(1 u<v 1..9 | 2 v)",
    "tests, n, edges ends=downward numbering=top-down, lines n-1(u<v v!=u)",
    "n, values(distinct v), edges ends=ascending numbering=top-down",
    "tests, n, parents numbering=any, values(1..9)",
    "n, parent-lines n(u!=v) numbering=any",
    "n q, left-right numbering=any, queries q(u<v)",
    "n, children0 numbering=top-down",
];

/// The editors' reader knows nothing of the generator, so it is the judge. Gives the input's tests.
fn assert_fits(layout: &str, input: &str) -> Vec<Test> {
    let document = Document::read(input, Reading::Layout(layout.parse().unwrap()));
    assert!(document.report().shown.is_empty(), "{layout}: {input:?}: {:?}", document.report());
    let mut schema = problem(layout).schema;
    let file = document.source().layout_file().unwrap();
    settle_numbering(&mut schema.layout, file);
    let tests = read(&schema, file).unwrap();
    assert_eq!(write(&schema, &tests), input, "{layout}");
    if schema.layout.is_list() {
        let mut edges = tests.iter().flat_map(|test| &test.tree.edges);
        let is_any = layout.contains("numbering=any");
        let fits = |&[parent, child]: &[u32; 2]| if is_any { child > 0 } else { parent < child };
        assert!(edges.all(fits), "{layout}: {input:?}");
    }
    tests
}

#[test]
fn every_input_of_the_suite_fits_its_layout() {
    for layout in LAYOUTS {
        let programs = |job: &Job<'_>| {
            if is_solution(job) {
                assert_fits(layout, job.input);
            }
            printed("ok")
        };
        let problem = Problem { max_n: Some(5), ..problem(layout) };
        assert!(acceptance(&problem, programs).judged.inputs >= 100, "{layout}");
    }
}

#[test]
fn every_large_input_fits_its_layout() {
    for layout in LAYOUTS {
        let problem = Problem { max_n: Some(210), ..problem(layout) };
        let mut largest = 0;
        for tests in large_inputs(&problem) {
            assert_fits(layout, &write(&problem.schema, &tests));
            largest = largest_size(&tests).max(largest);
        }
        // The first layout has distinct values for 50 edges, and a second test takes 2 vertices.
        let top = if layout == LAYOUTS[0] { 51 } else { problem.top(Measure::Vertices) };
        assert!((top - 2..=top).contains(&largest), "{layout}: {largest}");
    }
}

#[test]
fn the_suite_has_every_small_tree_and_then_grows() {
    let mut inputs = Vec::new();
    let programs = |job: &Job<'_>| {
        inputs.push((first_number(job), job.input.to_owned()));
        printed("ok")
    };
    search(&problem("n, parents"), Inputs::Suite, programs).unwrap();
    // Each input goes to both programs, and 37 rooted trees have up to 6 vertices.
    let (first, later) = inputs.split_at(2 * 37);
    let later = &later[..=later.iter().position(|&(n, _)| n == 50).unwrap()];
    assert!(first.is_sorted_by_key(|(n, _)| n) && later.is_sorted_by_key(|(n, _)| n));
    assert_eq!(BTreeSet::from_iter(first).len(), 37);
    assert!(BTreeSet::from_iter(later.iter().map(|(n, _)| *n)).into_iter().eq(1..=50));
}

#[test]
fn values_favour_their_bounds_and_repeats() {
    let (mut values, mut lines_with_repeat, mut lines) = (Vec::new(), 0, 0);
    let programs = |job: &Job<'_>| {
        let line = Vec::from_iter(job.input.lines().nth(1).unwrap().split(' ').map(String::from));
        lines += 1;
        lines_with_repeat += usize::from(BTreeSet::from_iter(&line).len() < line.len());
        values.extend(line);
        printed("ok")
    };
    search(&problem("n, values(-7..1e9), edges"), Inputs::Suite, programs).unwrap();
    for bound in ["-7", "1000000000"] {
        assert!(10 * values.iter().filter(|value| *value == bound).count() > values.len());
    }
    assert!(2 * lines_with_repeat > lines && BTreeSet::from_iter(&values).len() > 1000);
}

proptest! {
    #![proptest_config(seeded(6))]

    /// The solution fails on one input in four, and the validator refuses one in four, which sends
    /// the shrinking along every pass.
    #[test]
    fn every_generated_and_every_shrunk_input_fits_its_layout(seed: u64) {
        for layout in LAYOUTS {
            let (problem, generator) = (Problem { max_n: Some(5), ..validated(layout) }, &mut Generator::new(seed));
            let count = if problem.schema.layout.has_tests { 3 } else { 1 };
            let tests = Vec::from_iter((0..count).map(|_| {
                let tree = any_tree(generator, 10..=30);
                fill(generator, &problem.schema, tree, Filling::Varied).unwrap()
            }));
            let first = write(&problem.schema, &tests);
            let programs = |job: &Job<'_>| {
                let size = total_size(&assert_fits(layout, job.input));
                let is_legal = |input: &str| input == first || hash((seed, input)) % 4 != 1;
                let shows = |input: &str| input == first || (size > 5 && hash((seed, input)).is_multiple_of(4));
                ruled(job, is_legal, shows)
            };
            let failed = failure(&problem, Inputs::Given(assert_fits(layout, &first)), programs);
            prop_assert!(failed.found.input.len() < first.len(), "{layout}: {first:?}");
        }
    }
}
