//! A right solution is never blamed, whatever the clock or the reference does.

use super::*;
use crate::judge::generate::{Filling, Generator, fill};

#[test]
fn a_slow_launch_and_a_rare_slow_run_are_timed_again() {
    let mut launches = 0;
    let programs = |job: &Job<'_>| {
        launches += usize::from(is_solution(job));
        let time = if launches == 1 || launches == 9 { 3 * TIME_LIMIT } else { TIME_LIMIT / 100 };
        assert!(launches > 1 || time <= job.limits.time, "the first launch must get through");
        taking(time, job, printed("ok"))
    };
    let usage = acceptance(&problem("n, edges"), programs).usage;
    assert_eq!((usage.retimed, usage.peak.unwrap().time), (2, TIME_LIMIT / 100));
}

#[test]
fn a_program_that_varies_is_found_out() {
    let wrong_now_and_then = |is_at_fault: fn(&Job<'_>) -> bool| {
        let mut runs = 0;
        move |job: &Job<'_>| {
            runs += usize::from(is_at_fault(job));
            printed(if is_at_fault(job) && runs % 10 == 0 { "wrong" } else { "ok" })
        }
    };
    let problem = problem("n, edges");
    let Repeats { runs, alike } =
        failure(&problem, Inputs::Suite, wrong_now_and_then(is_solution)).repeats;
    assert_eq!((runs, alike), (20, 2));
    let fault = jury_fault(&problem, wrong_now_and_then(|job| !is_solution(job)));
    assert!(matches!(fault, JuryFault { role: Role::Reference, mishap: Mishap::Varies, .. }));
}

#[test]
fn a_crash_is_the_solutions_own_even_if_the_reference_varies() {
    let mut runs = 0;
    let programs = |job: &Job<'_>| {
        runs += 1;
        if is_solution(job) { ended(Ending::Status(1), "") } else { printed(&runs.to_string()) }
    };
    let found =
        failure(&problem("tests(9), n(2..9) q, edges, queries q(v)"), Inputs::Suite, programs)
            .found;
    assert_eq!(found.input, format!("9\n{}", "2 1\n1 2\n1\n".repeat(9)));
}

#[test]
fn a_reference_that_fails_on_a_tiny_input_is_blamed_even_if_the_solution_fails_too() {
    for ending in [Ending::Status(1), Ending::TimeLimit(TIME_LIMIT), Ending::OutputLimit(1)] {
        let programs = |job: &Job<'_>| match first_number(job) {
            5 => ended(ending.clone(), ""),
            _ => printed("ok"),
        };
        let fault = jury_fault(&problem("n, edges"), programs);
        assert!(matches!(fault.mishap, Mishap::Ended(found) if found == ending));
        assert_eq!((fault.role, fault.largest), (Role::Reference, 5));
    }
}

#[test]
fn shrinking_passes_over_an_input_that_the_reference_refuses() {
    let (problem, generator) = (problem("n, edges"), &mut Generator::new(1));
    let tree = suite::any_tree(generator, 30..=30);
    let test = fill(generator, &problem.schema, tree, Filling::Regular);
    let programs = |job: &Job<'_>| match first_number(job) {
        _ if is_solution(job) => printed("wrong"),
        0..5 => ended(Ending::Status(1), ""),
        _ => printed("ok"),
    };
    let failed = failure(&problem, Inputs::Given(vec![test.unwrap()]), programs);
    assert_eq!(failed.found.tests[0].size(), 5);
}

#[test]
fn a_reference_that_never_prints_is_no_evidence() {
    for output in ["", "42"] {
        let programs = |job: &Job<'_>| printed(if is_solution(job) { output } else { "\n" });
        let outcome = search(&problem("n(1..4), edges"), Inputs::Suite, programs);
        assert!(matches!(outcome, Err(Obstacle::SilentReference(100..))), "{output}");
    }
}

#[test]
fn an_empty_answer_counts_if_the_reference_prints_others() {
    let programs =
        |job: &Job<'_>| printed(if is_solution(job) || first_number(job) > 3 { "ok" } else { "" });
    let found = failure(&problem("n, edges"), Inputs::Suite, programs).found;
    assert_eq!((&found.input[..], found.symptom), ("1\n", Symptom::ExtraOutput));
}

#[test]
fn a_given_input_that_is_too_much_for_the_reference_can_only_show_a_crash() {
    let (problem, generator) = (problem("n, edges"), &mut Generator::new(1));
    let tree = suite::any_tree(generator, 300..=300);
    let test = fill(generator, &problem.schema, tree, Filling::Regular).unwrap();
    let crashing_from = |size: usize| {
        move |job: &Job<'_>| match first_number(job) {
            21.. if !is_solution(job) => taking(Duration::MAX, job, printed("ok")),
            n if n >= size => ended(Ending::Status(1), ""),
            _ => printed("ok"),
        }
    };
    let found = failure(&problem, Inputs::Given(vec![test.clone()]), crashing_from(100)).found;
    assert_eq!((found.tests[0].size(), found.expected), (100, None));
    let outcome = search(&problem, Inputs::Given(vec![test]), crashing_from(1000));
    assert!(matches!(outcome, Err(Obstacle::Jury(fault)) if fault.role == Role::Reference));
}

#[test]
fn answers_to_queries_are_not_taken_for_the_vertices_own() {
    let programs = |job: &Job<'_>| {
        let queries = job.input.lines().count() - first_number(job);
        printed(
            &if is_solution(job) && first_number(job) > 1 && queries > 1 {
                "wrong "
            } else {
                "right "
            }
            .repeat(queries),
        )
    };
    let found = failure(&problem("n q, edges, queries q(v)"), Inputs::Suite, programs).found;
    assert_eq!((&found.input[..], found.is_per_vertex), ("2 2\n1 2\n1\n1\n", false));
}

#[test]
fn ranges_that_allow_no_input_accept_nothing() {
    for layout in ["n(2e6..3e6), edges", "n k(n+1..0), edges", "tests(1e9), n, edges"] {
        assert!(matches!(
            search(&problem(layout), Inputs::Suite, |_| printed("ok")),
            Err(Obstacle::NoInput)
        ));
    }
}
