//! A validator keeps illegal inputs from the programs, and the shrinking gets past it.

use super::words::Words;
use super::*;
use crate::judge::contest::numbered;
use crate::judge::generate::{Filling, Generator, Shape, fill};
use crate::judge::input::total_size;
use crate::model::EdgeList;
use crate::notation::layout::Row;

fn size(input: &str) -> usize {
    Words::of(input).next() as usize
}

/// The number of children of each vertex, under `n, edges`.
fn child_counts(input: &str) -> Vec<usize> {
    let mut words = Words::of(input);
    let mut counts = vec![0; words.next() as usize];
    words.edges(counts.len(), false).into_iter().for_each(|(_, parent, _)| counts[parent] += 1);
    counts
}

/// The size of each test, under `tests, n, edges`.
fn sizes(input: &str) -> Vec<usize> {
    input.lines().skip(1).filter_map(|line| line.parse().ok()).collect()
}

fn given(problem: &Problem, tree: EdgeList) -> Inputs {
    let test = fill(&mut Generator::new(1), &problem.schema, tree, Filling::Regular);
    Inputs::Given(vec![test.unwrap()])
}

fn random_tree(n: u32) -> EdgeList {
    Generator::new(1).tree(n, Shape::Random, true)
}

#[test]
fn an_even_size_is_shrunk_to_four() {
    let problem = validated("n, values(1..9), edges");
    for inputs in
        [Inputs::Suite, given(&problem, random_tree(30)), given(&problem, random_tree(2000))]
    {
        let programs =
            |job: &Job<'_>| ruled(job, |it| size(it).is_multiple_of(2), |it| size(it) >= 4);
        assert_eq!(total_size(&failure(&problem, inputs, programs).found.tests), 4);
    }
}

#[test]
fn a_size_that_is_a_multiple_is_shrunk_to_the_least() {
    let problem = validated("n, edges");
    let has_three_children = |input: &str| child_counts(input).iter().any(|&it| it >= 3);
    for (factor, n, least) in [(3, 30, 6), (3, 300, 6), (5, 100, 5), (5, 1000, 5)] {
        let programs =
            |job: &Job<'_>| ruled(job, |it| size(it).is_multiple_of(factor), has_three_children);
        let failed = failure(&problem, given(&problem, random_tree(n)), programs);
        assert_eq!(total_size(&failed.found.tests), least, "{factor}, {n}");
    }
}

#[test]
fn a_full_binary_tree_stays_one() {
    let (problem, generator) = (validated("n, edges"), &mut Generator::new(1));
    let (mut leaves, mut edges) = (vec![0], Vec::new());
    while edges.len() < 600 {
        let parent = leaves.swap_remove(generator.below(leaves.len() as u32) as usize);
        for _ in 0..2 {
            leaves.push(edges.len() as u32 + 1);
            edges.push([parent, edges.len() as u32 + 1]);
        }
    }
    let is_full = |input: &str| child_counts(input).iter().all(|&it| it == 0 || it == 2);
    let programs = |job: &Job<'_>| ruled(job, is_full, |it| size(it) >= 7);
    let failed = failure(&problem, given(&problem, numbered(edges)), programs);
    assert_eq!(total_size(&failed.found.tests), 7);
}

#[test]
fn a_sum_of_values_is_kept() {
    let problem = validated("n, values(0..1e9), edges");
    let Inputs::Given(mut tests) = given(&problem, random_tree(1000)) else { unreachable!() };
    tests[0].tables[0].iter_mut().for_each(|row| row.values[0] = 1);
    let is_legal =
        |input: &str| Words::of(input).values(size(input) + 1)[1..].iter().sum::<i64>() == 1000;
    let programs = |job: &Job<'_>| ruled(job, is_legal, |it| size(it) >= 5);
    let failed = failure(&problem, Inputs::Given(tests), programs);
    assert_eq!(total_size(&failed.found.tests), 5);
}

#[test]
fn vertices_of_one_colour_go_together() {
    let problem = validated("n, values(1..n), edges");
    let is_each_twice = |input: &str| {
        let colours = &Words::of(input).values(size(input) + 1)[1..];
        let count = |colour| colours.iter().filter(|&&it| it == colour).count();
        size(input).is_multiple_of(2) && (1..=size(input) as i64 / 2).all(|it| count(it) == 2)
    };
    for n in [50, 400] {
        let Inputs::Given(mut tests) = given(&problem, random_tree(n)) else { unreachable!() };
        for (row, index) in tests[0].tables[0].iter_mut().zip(0..) {
            row.values[0] = i64::from(n) / 2 - index / 2;
        }
        let programs = |job: &Job<'_>| ruled(job, is_each_twice, |it| size(it) >= 4);
        let failed = failure(&problem, Inputs::Given(tests), programs);
        assert_eq!(total_size(&failed.found.tests), 4, "{n}");
    }
}

#[test]
fn queries_go_in_pairs() {
    // Each query switches a vertex on or off, and all must be off at the end.
    let problem = validated("n(1..1) q, edges, queries q(1..9)");
    let queries = |input: &str| Vec::from_iter(input.lines().skip(1).map(String::from));
    let is_legal = |input: &str| {
        let all = queries(input);
        all.iter().all(|one| all.iter().filter(|&it| it == one).count().is_multiple_of(2))
    };
    let Inputs::Given(mut tests) = given(&problem, numbered(Vec::new())) else { unreachable!() };
    let row = |value| Row { form: 0, values: [value][..].into() };
    tests[0].tables[0] = [1, 2, 3, 4, 5, 6, 7, 3, 1, 6, 4, 7, 2, 5].map(row).into();
    tests[0].header[1] = 14;
    let programs = |job: &Job<'_>| ruled(job, is_legal, |it| queries(it).contains(&"5".into()));
    assert_eq!(failure(&problem, Inputs::Given(tests), programs).found.input, "1 2\n5\n5\n");
}

#[test]
fn the_refusals_are_counted_and_kattis_is_understood() {
    let mut refused = 0;
    let programs = |job: &Job<'_>| {
        let is_even = size(job.input).is_multiple_of(2);
        if job.command[0] != "validator" {
            assert!(is_even);
            return printed("ok");
        }
        refused += usize::from(!is_even);
        ended(if is_even { Ending::Status(42) } else { Ending::Signal("SIGABRT".into()) }, "")
    };
    let passed = acceptance(&validated("n, edges"), programs);
    assert!(passed.refusals.all == refused && refused > 1000 && passed.judged.inputs > 1000);
}

#[test]
fn one_illegal_test_does_not_waste_the_others() {
    let are_even = |input: &str| sizes(input).iter().all(|n| n.is_multiple_of(2));
    let problem = validated("tests(1..1000), n(1..4000), edges");
    let passed = acceptance(&problem, |job| ruled(job, are_even, |_| false));
    assert!(passed.judged.inputs > 1000 && passed.tests > 5 * passed.judged.inputs);

    let has_smaller_after_larger = |input: &str| {
        sizes(input).windows(2).any(|pair| pair[0] >= 8 && (4..pair[0]).contains(&pair[1]))
    };
    for layout in ["tests(1..1000), n(1..4000), edges", "tests(10..10), n, edges"] {
        let programs = |job: &Job<'_>| ruled(job, are_even, has_smaller_after_larger);
        let mut sizes = sizes(&failure(&validated(layout), Inputs::Suite, programs).found.input);
        sizes.retain(|&n| n > 2);
        assert_eq!(sizes, [8, 4], "{layout}");
    }
}

#[test]
fn what_stands_in_for_a_refused_input_keeps_to_the_sum_of_n() {
    for layout in ["tests(10..10), n(2..2000), edges", "tests(2..10), n(2..2000), edges"] {
        let programs = |job: &Job<'_>| {
            assert!(sizes(job.input).iter().sum::<usize>() <= 2000, "{layout}");
            ruled(job, |input| sizes(input).iter().all(|n| n % 2 == 1), |_| false)
        };
        assert!(acceptance(&validated(layout), programs).inputs() > 500, "{layout}");
    }
}

#[test]
fn one_illegal_query_does_not_waste_a_large_tree() {
    let queries = |input: &str| {
        Vec::from_iter(input.lines().skip(size(input)).map(|line| Words::of(line).values(2)))
    };
    let is_legal = |input: &str| queries(input).iter().all(|it| it[0] <= it[1]);
    let shows = |input: &str| size(input) > 100 && queries(input).iter().any(|it| it[0] < it[1]);
    let problem = validated("n(2..2000) q(1..2000), edges, queries q(1..1e9 1..1e9)");
    let failed = failure(&problem, Inputs::Suite, |job| ruled(job, is_legal, shows));
    assert_eq!(total_size(&failed.found.tests), 101);
    let Refusals { large, large_asked, .. } =
        acceptance(&problem, |job| ruled(job, is_legal, |_| false)).refusals;
    assert!(2 * large > large_asked, "{large} of {large_asked}");
}

#[test]
fn a_validator_that_refuses_everything_is_quoted_on_a_tree_with_edges() {
    let problem = validated("n, edges");
    let programs = |job: &Job<'_>| ruled(job, |_| false, |_| true);
    let Err(Obstacle::AllRefused(inputs, refusal)) = search(&problem, Inputs::Suite, programs)
    else {
        panic!("the validator was not blamed")
    };
    assert!(inputs > 1000 && refusal.largest == 4 && refusal.run.message() == "illegal");
    let outcome = search(&problem, given(&problem, random_tree(3)), programs);
    assert!(matches!(outcome, Err(Obstacle::AllRefused(1, _))));
}

#[test]
fn a_slow_validator_costs_only_the_large_inputs() {
    let (mut waits, problem) = (0, validated("n(1..20000), edges"));
    let programs = |job: &Job<'_>| {
        if size(job.input) <= 2000 {
            return printed("ok");
        }
        assert_eq!(job.command[0], "validator");
        waits += 1;
        taking(Duration::MAX, job, printed(""))
    };
    let passed = acceptance(&problem, programs);
    assert_eq!(
        (waits, passed.refusals.all, passed.judged.extent.get(Measure::Vertices)),
        (1, 0, 1250)
    );
    assert_eq!(passed.refusals.reach.retreats[0].amount, 5000);

    let fault = jury_fault(&problem, |job| taking(Duration::MAX, job, printed("")));
    assert_eq!((fault.role, fault.largest), (Role::Validator, 1));
}
