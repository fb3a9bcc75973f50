//! The inputs grow to the layout's limits, and go on when the reference cannot.

use std::collections::BTreeSet;

use super::*;
use crate::judge::input::{depths, total_size};

const TESTS: &str = "tests(1..500), n(2..4000) q(1..3000), values(-9..1e6), edges, queries q(v)";
const QUERIES: &str = "n(2..4000) q(1..3000), edges, queries q(v)";
const MEASURES: [Measure; 3] = [Measure::Vertices, Measure::Count('q'), Measure::Tests];

fn amounts(extent: &Extent) -> [usize; 3] {
    MEASURES.map(|measure| extent.get(measure))
}

fn second_number(job: &Job<'_>) -> usize {
    job.input.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn each_range_is_reached_by_itself_and_with_the_others() {
    let problem = problem(TESTS);
    let inputs = large_inputs(&problem);
    let met =
        BTreeSet::from_iter(inputs.iter().map(|it| amounts(&Extent::of(&problem.schema, it))));
    for wanted in
        [[4000, 1, 1], [4, 3000, 1], [4, 1, 500], [4000, 3000, 1], [8, 6, 500], [1000, 750, 1]]
    {
        assert!(met.contains(&wanted), "{wanted:?} is not among {met:?}");
    }
    for tests in &inputs {
        let queries: usize = tests.iter().map(|it| it.counted_rows(&problem.schema)).sum();
        assert!(total_size(tests) <= 4000 && queries <= 3000);
    }
}

#[test]
fn the_tops_follow_the_layout_and_the_cap() {
    let reached = |layout, max_n| {
        let (problem, mut extent) = (Problem { max_n, ..problem(layout) }, Extent::default());
        large_inputs(&problem)
            .iter()
            .for_each(|it| extent.include(&Extent::of(&problem.schema, it)));
        amounts(&extent)
    };
    assert_eq!(reached("tests, n q, edges, queries q(v)", None), [50, 50, 10]);
    assert_eq!(reached("tests, n q, edges, queries q(v)", Some(700)), [700, 700, 10]);
    assert_eq!(reached(TESTS, Some(200)), [200, 200, 200]);
    assert_eq!(reached("n(1..900) q(1..n), edges, values q(distinct v)", None), [900, 900, 0]);
    assert_eq!(reached("n(1..900) q(1..1e5), edges, values q(distinct v)", None), [900, 900, 0]);
    assert_eq!(reached("m(1..900) n(1..m), edges", None), [900, 0, 0]);
    assert_eq!(reached("tests(1..900), n(2..900), edges", None), [900, 0, 450]);
    assert_eq!(reached("tests(1..900), n(2..20), edges", None), [20, 0, 900]);
    assert_eq!(reached("tests(1..9000), n(1..600), edges", None), [600, 0, 600]);
    assert_eq!(reached("tests(100), n(2..900), edges", None), [702, 0, 100]);
}

#[test]
fn the_largest_inputs_are_the_hard_ones() {
    let problem = problem(TESTS);
    let inputs = large_inputs(&problem);
    // For each large test: its depth, its greatest degree, its sum, and the least depth and the
    // greatest degree of the vertices that it names.
    let mut traits = Vec::new();
    for test in inputs.iter().flatten().filter(|it| it.size() >= 3999 && it.header[1] == 3000) {
        let (depths, mut degrees) = (depths(&test.tree, 0), vec![0; test.size()]);
        test.tree.edges.as_flattened().iter().for_each(|&end| degrees[end as usize] += 1);
        let named = || test.tables[1].iter().map(|row| row.values[0] as usize);
        traits.push((
            *depths.iter().max().unwrap(),
            *degrees.iter().max().unwrap(),
            test.tables[0].iter().map(|row| row.values[0]).sum::<i64>(),
            named().map(|it| depths[it]).min().unwrap(),
            named().map(|it| degrees[it]).max().unwrap(),
        ));
    }
    let count = |is_it: fn(&(usize, i32, i64, usize, i32)) -> bool| {
        traits.iter().filter(|it| is_it(it)).count()
    };
    assert_eq!(count(|it| matches!(it, (3999, 2, 4_000_000_000, 3900.., _))), 1, "a heavy path");
    assert_eq!(count(|it| matches!(it, (3998.., 2, ..0, _, _))), 1, "a light path");
    assert_eq!(count(|it| matches!(it, (1, 3999, _, 0, 3999))), 1, "a star's centre");
    assert_eq!(count(|it| matches!(it, (2000, 2000.., _, 2000, 1))), 2, "a broom's leaves");
    assert_eq!(count(|it| matches!(it, (11, 3, _, 10.., 1))), 1, "a binary tree's leaves");
}

#[test]
fn a_small_array_is_found_though_the_reference_has_given_out() {
    type Size = fn(&Job<'_>) -> usize;
    let sizes: [(Size, _); 2] = [(first_number, [3001, 1, 0]), (second_number, [2, 2001, 0])];
    for (size_of, least) in sizes {
        let programs = |job: &Job<'_>| {
            if !is_solution(job) && first_number(job) > 20 {
                taking(Duration::MAX, job, printed("ok"))
            } else if is_solution(job) && size_of(job) >= least[0].max(least[1]) {
                ended(Ending::Signal("signal 11".into()), "")
            } else {
                printed("ok")
            }
        };
        let problem = problem(QUERIES);
        let found = failure(&problem, Inputs::Suite, programs).found;
        assert_eq!(amounts(&Extent::of(&problem.schema, &found.tests)), least);
    }
}

#[test]
fn a_reference_is_spared_only_what_is_too_much_for_it() {
    let thread_crash = Run { errors: "Exception in thread \"main\"".into(), ..printed("") };
    let failures = [
        ended(Ending::TimeLimit(TIME_LIMIT), ""),
        ended(Ending::MemoryLimit(1 << 30), ""),
        ended(Ending::Status(1), ""),
        thread_crash,
    ];
    for failure in failures {
        let mut failed = 0;
        let programs = |job: &Job<'_>| {
            let fails = !is_solution(job) && (first_number(job) > 20 || second_number(job) > 1000);
            failed += usize::from(fails);
            if fails { failure.clone() } else { printed("ok") }
        };
        let Passed { judged, unjudged, reach, .. } = acceptance(&problem(QUERIES), programs);
        assert_eq!(
            [amounts(&judged.extent), amounts(&unjudged.extent)],
            [[20, 750, 0], [4000, 3000, 0]]
        );
        let retreats = Vec::from_iter(reach.retreats.iter().map(|it| (it.measure, it.amount)));
        assert_eq!((retreats, failed), (vec![(MEASURES[0], 21), (MEASURES[1], 3000)], 2));
    }
}

#[test]
fn queries_that_are_too_many_for_a_large_tree_may_still_do_on_a_tiny_one() {
    let problem = problem(QUERIES);
    let extents =
        Vec::from_iter(large_inputs(&problem).iter().map(|it| Extent::of(&problem.schema, it)));
    let extent = |n, q| extents.iter().find(|it| amounts(it) == [n, q, 0]).unwrap();
    let mut reach = jury::Reach::default();
    let (failed, answered) = (extent(1000, 750), extent(1000, 1));
    assert!(reach.draw_back(&problem.schema, failed, answered, Role::Reference, Ending::Status(1)));
    assert_eq!(reach.retreats[0].measure, Measure::Vertices);
    assert!(reach.covers(extent(4, 3000)) && !reach.covers(extent(1000, 1)));
}

#[test]
fn a_reference_that_grows_slow_is_let_go_but_one_that_starts_slowly_is_not() {
    let judged_up_to = |seconds: fn(usize) -> f64| {
        let programs = |job: &Job<'_>| {
            let seconds = if is_solution(job) { 0.0 } else { seconds(first_number(job)) };
            taking(Duration::from_secs_f64(seconds), job, printed("ok"))
        };
        acceptance(&problem("n(1..4000), edges"), programs).judged.extent.get(Measure::Vertices)
    };
    assert_eq!(judged_up_to(|n| 1.5_f64.powi(n.min(60) as i32 - 20)), 22);
    assert_eq!(judged_up_to(|_| 3.0), 4000);
}

#[test]
fn a_reference_that_cannot_recurse_deeply_still_judges_shallow_trees() {
    let wrong_from = |size: usize| {
        move |job: &Job<'_>| {
            let is_deep = job.input.contains("\n199 200\n");
            if is_solution(job) {
                printed(if first_number(job) >= size { "wrong" } else { "ok" })
            } else if is_deep {
                Run { errors: "RecursionError".into(), ..ended(Ending::Status(1), "") }
            } else {
                printed("ok")
            }
        }
    };
    let problem = problem("n(1..4000), edges");
    let passed = acceptance(&problem, wrong_from(4001));
    assert!(passed.was_too_deep && passed.unjudged.inputs > 0 && passed.reach.retreats.is_empty());
    assert_eq!(failure(&problem, Inputs::Suite, wrong_from(4000)).found.tests[0].size(), 4000);
}

#[test]
fn a_thread_that_dies_is_a_crash_where_nobody_compares() {
    let programs = |job: &Job<'_>| match first_number(job) {
        21.. if !is_solution(job) => ended(Ending::Status(1), ""),
        3000.. => Run { errors: "Exception in thread".into(), ..printed("") },
        _ => printed("ok"),
    };
    let found = failure(&problem("n(1..4000), edges"), Inputs::Suite, programs).found;
    assert_eq!((found.run.ending, found.tests[0].size()), (Ending::ThreadCrash, 3000));
}

#[test]
fn a_stage_begins_just_before_a_mask_overflows() {
    let problem = problem("n, edges");
    let firsts =
        suite::any_problem(&problem).into_iter().filter_map(|it| it.inputs.into_iter().next());
    let mut sizes = firsts.map(|draft| suite::tests_of(&problem, draft, 0).unwrap()[0].size());
    assert_eq!(sizes.find(|&n| n > 9), Some(30));
}

#[test]
fn memory_that_grows_with_the_input_is_not_shrunk_to_the_brink() {
    let problem = Problem { memory_limit: Some(3000), ..problem("n(1..4000), edges") };
    let programs = |job: &Job<'_>| {
        let cost = Cost { time: Duration::ZERO, memory: first_number(job) as u64 };
        Run { cost, ..ended(job.limits.passed_by(cost).unwrap_or(Ending::Success), "ok") }
    };
    let Failed { found, shrinking, .. } = failure(&problem, Inputs::Suite, programs);
    assert_eq!(
        (found.symptom.verdict(), found.tests[0].size(), shrinking),
        (JudgeVerdict::MemoryLimit, 4000, Shrinking::Undone)
    );
}
