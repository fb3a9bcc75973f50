use std::time::Duration;

use proptest::prelude::*;

use super::{Fake, TIME_LIMIT, ended};
use crate::judge::contest::{Constraints, numbered, solve};
use crate::judge::generate::{Filling, Generator, Shape, fill};
use crate::judge::input::{Test, total_size, write};
use crate::judge::stress::run::{Job, Run};
use crate::judge::stress::search::LEAST_RUNS_IN_BUDGET;
use crate::judge::stress::shrink::{RootedTest, Strategy, Trimming, shrink};
use crate::judge::stress::suite::{leaf_game, tests_of};
use crate::judge::stress::tester::{TestResult, Tester};
use crate::judge::stress::*;
use crate::judge::validate::validate;
use crate::model::EdgeList;
use crate::testing::seeded;

fn problem(seed: u64) -> Problem {
    Problem { seed, ..Problem::leaf_game(vec!["solution".into()], TIME_LIMIT) }
}

fn search(program: impl FnMut(&[EdgeList]) -> Run) -> Finding {
    let runner = &mut Fake(on_trees(program));
    stress(&problem(0), Inputs::Suite, runner, &mut |_| {}).unwrap()
}

/// Stands in for a solution. It also checks that every input it is given is a valid one.
fn on_trees(mut program: impl FnMut(&[EdgeList]) -> Run) -> impl FnMut(&Job<'_>) -> Run {
    move |Job { input, .. }| {
        assert!(validate(input.as_bytes(), Constraints::CONTEST).is_ok(), "{input}");
        let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().unwrap());
        let mut next = || numbers.next().unwrap();
        let mut tests = Vec::new();
        for _ in 0..next() {
            tests.push(numbered((1..next()).map(|_| [next() - 1, next() - 1]).collect()));
        }
        program(&tests)
    }
}

fn test_of(tree: EdgeList) -> Test {
    fill(&mut Generator::new(0), &problem(0).schema, tree, Filling::Regular).unwrap()
}

/// Gets the first vertex wrong in each test whose index `is_wrong` picks.
fn answers(tests: &[EdgeList], is_wrong: impl Fn(usize) -> bool) -> Run {
    let mut output = String::new();
    for (test, tree) in tests.iter().enumerate() {
        let mut line = solve(tree).judge_line();
        if is_wrong(test) {
            line.replace_range(..1, "x");
        }
        output += &(line + "\n");
    }
    ended(Ending::Success, &output)
}

fn failure(program: impl FnMut(&[EdgeList]) -> Run) -> (Counterexample, Shrinking) {
    match search(program) {
        Finding::Failed(failed) => (failed.found, failed.shrinking),
        Finding::Accepted(_) => panic!("the program was accepted"),
    }
}

/// The sizes of the tests that are left of a failure, once it has been shrunk to the end.
fn least_sizes(is_wrong: impl Fn(&[EdgeList], usize) -> bool) -> Vec<usize> {
    let (found, shrinking) = failure(|tests| answers(tests, |test| is_wrong(tests, test)));
    assert_eq!(shrinking, Shrinking::Finished);
    found.tests.iter().map(Test::size).collect()
}

fn size(tree: &EdgeList) -> usize {
    tree.names.len()
}

/// Whether `n` is even, and some vertex's largest component is `excess` above `n/2`.
fn has_boundary(tree: &EdgeList, excess: usize) -> bool {
    let largest = size(tree) / 2 + excess;
    size(tree).is_multiple_of(2) && solve(tree).verdicts().any(|at| at.largest() == largest)
}

fn greatest_degree(tree: &EdgeList) -> usize {
    let mut degrees = vec![0; size(tree)];
    for &end in tree.edges.as_flattened() {
        degrees[end as usize] += 1;
    }
    degrees.into_iter().max().unwrap()
}

#[test]
fn a_right_program_is_accepted_in_fewer_runs_than_the_budget_holds() {
    let Finding::Accepted(Passed { judged, tests, .. }) = search(|tests| answers(tests, |_| false))
    else {
        panic!("the program was refused");
    };
    let inputs = judged.inputs;
    assert!(inputs < LEAST_RUNS_IN_BUDGET as usize && tests > 90_000, "{inputs}, {tests}");
}

#[test]
fn the_seed_fixes_the_inputs_and_all_are_within_the_limits() {
    let inputs = |seed| -> Vec<String> {
        let problem = problem(seed);
        let inputs = leaf_game(&problem).into_iter().flat_map(|stage| stage.inputs);
        inputs.map(|draft| write(&problem.schema, &tests_of(&problem, draft, 1).unwrap())).collect()
    };
    let seventh = inputs(7);
    assert!(seventh == inputs(7) && seventh != inputs(8));
    assert!(seventh.iter().all(|input| validate(input.as_bytes(), Constraints::CONTEST).is_ok()));
}

#[test]
fn outputs_are_compared_by_tokens() {
    let symptom = |output| Symptom::in_digits(output, "11\n0010\n");
    for output in ["11\n0010\n", "11 0010", "\r\n 11\t\r\n\r\n0010 \r\n"] {
        assert_eq!(symptom(output), None);
    }
    assert_eq!(symptom("11\n0001\n"), Some(Symptom::WrongVertex { test: 1, vertex: 2 }));
    assert_eq!(symptom("1é\n0010\n"), Some(Symptom::WrongVertex { test: 0, vertex: 1 }));
    assert_eq!(symptom("1 1\n0 0 1 0\n"), Some(Symptom::WrongLength { test: 0 }));
    assert_eq!(symptom("110010"), Some(Symptom::WrongLength { test: 0 }));
    assert_eq!(symptom("11\n"), Some(Symptom::NoAnswer { token: 1, test: Some(1) }));
    assert_eq!(symptom("11\n0010\n0\n"), Some(Symptom::ExtraOutput));
}

#[test]
fn a_failure_past_some_size_shrinks_to_that_size() {
    for least in [9, 65, 1025, 32_768] {
        assert_eq!(least_sizes(|tests, test| size(&tests[test]) >= least), [least]);
    }
}

#[test]
fn a_failure_that_needs_an_even_size_or_a_tie_shrinks_past_the_odd_sizes() {
    let least_size = |is_wrong: fn(&EdgeList) -> bool| least_sizes(|all, at| is_wrong(&all[at]));
    assert_eq!(least_size(|tree| size(tree) > 200 && size(tree).is_multiple_of(2)), [202]);
    assert_eq!(least_size(|tree| size(tree) > 3000 && has_boundary(tree, 0)), [3002]);
    assert_eq!(least_size(|tree| size(tree) > 300 && has_boundary(tree, 1)), [302]);
    assert_eq!(least_size(|tree| greatest_degree(tree) > 255), [257]);
}

#[test]
fn a_failure_that_needs_several_tests_keeps_just_those() {
    let after = |is_wrong: fn(usize, usize) -> bool| {
        least_sizes(|tests, test| test > 0 && is_wrong(size(&tests[test - 1]), size(&tests[test])))
    };
    assert_eq!(after(|before, n| before > n), [3, 2]);
    assert_eq!(after(|before, n| before == n && n > 20), [21, 21]);
    assert_eq!(after(|before, n| before > 2000 && n < before), [2001, 2]);
    assert_eq!(least_sizes(|_, test| test >= 100), [2; 101]);
}

#[test]
fn shrinking_keeps_the_verdict() {
    let (found, _) = failure(|tests| {
        if tests.len() == 1 && (3..9).contains(&size(&tests[0])) {
            return ended(Ending::Status(1), "");
        }
        answers(tests, |test| size(&tests[test]) >= 5)
    });
    assert_eq!(found.symptom.verdict(), JudgeVerdict::WrongAnswer);
    assert!((5..=7).contains(&total_size(&found.tests)), "{}", found.input);
}

#[test]
fn a_hang_is_shrunk_but_mere_slowness_is_not() {
    let taking = |seconds: fn(usize) -> f64| {
        let (found, shrinking) = failure(|tests| {
            let time = Duration::from_secs_f64(tests.iter().map(size).map(seconds).sum());
            let cost = Cost { time: time.min(TIME_LIMIT), memory: 0 };
            if time > TIME_LIMIT {
                return Run { cost, ..ended(Ending::TimeLimit(TIME_LIMIT), "") };
            }
            Run { cost, ..answers(tests, |_| false) }
        });
        assert_eq!(found.symptom.verdict(), JudgeVerdict::TimeLimit);
        (total_size(&found.tests), shrinking)
    };
    assert_eq!(taking(|n| if n >= 11 { 1e6 } else { 0.0 }), (11, Shrinking::Finished));
    assert_eq!(taking(|n| (n * n) as f64 / 2e9), (100_000, Shrinking::Undone));
}

#[test]
fn shrinking_stops_when_the_time_is_used_up() {
    let (problem, mut program) = (problem(0), Fake(on_trees(|tests| answers(tests, |_| true))));
    let mut tester = Tester::new(&problem, &mut program);
    let tree = Generator::new(1).tree(50, Shape::Random, true);
    let TestResult::Failed(found) = tester.test(&[test_of(tree)]).unwrap() else {
        panic!("it has passed")
    };
    let (best, shrinking) =
        shrink(*found, &Strategy::FROM_CENTROID, &mut tester, Duration::ZERO, &mut |_| {}).unwrap();
    assert_eq!((total_size(&best.tests), shrinking), (50, Shrinking::CutShort));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn trimming_keeps_a_tie(seed: u64, half in 1..60_u32) {
        let (problem, test) = (problem(0), test_of(Generator::new(seed).tree(2 * half, Shape::Tie, true)));
        let rooted = RootedTest::new(&problem.schema, &test, Trimming::KEEPING_BALANCE);
        for pairs in 1..=half as usize {
            let trimmed = rooted.with_pairs(pairs).unwrap().tree;
            prop_assert!(size(&trimmed) == 2 * pairs && has_boundary(&trimmed, 0));
        }
    }
}
