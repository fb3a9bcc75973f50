//! A right solution is never blamed, whatever the clock, the reference or the checker does.

use super::*;
use crate::judge::generate::{Filling, Generator, fill};

fn jury_fault(problem: &Problem, programs: impl FnMut(&Job<'_>) -> Run) -> JuryFault {
    match search(problem, Inputs::Suite, programs) {
        Err(Obstacle::Jury(fault)) => *fault,
        _ => panic!("the jury was not blamed"),
    }
}

fn with_checker(layout: &str) -> Problem {
    let (reference, checker) = (vec!["reference".into()], Some(vec!["checker".into()]));
    Problem { jury: Jury::Programs { reference, checker }, max_n: 4, ..problem(layout) }
}

#[test]
fn a_slow_launch_and_a_rare_slow_run_are_timed_again() {
    let mut launches = 0;
    let programs = |job: &Job<'_>| {
        launches += usize::from(is_solution(job));
        let time = if launches == 1 || launches == 9 { 3 * TIME_LIMIT } else { TIME_LIMIT / 100 };
        match time > job.time_limit {
            true => Run { time: job.time_limit, ..ended(Ending::TimeLimit(job.time_limit), "") },
            false => Run { time, ..printed("") },
        }
    };
    let (finding, usage) = search(&problem("n, edges"), Inputs::Suite, programs).unwrap();
    assert!(matches!(finding, Finding::Accepted(_)));
    assert_eq!((usage.retimed, usage.slowest), (2, TIME_LIMIT / 100));
}

#[test]
fn a_program_that_varies_is_found_out() {
    let wrong_now_and_then = |is_at_fault: fn(&Job<'_>) -> bool| {
        let mut runs = 0;
        move |job: &Job<'_>| {
            runs += usize::from(is_at_fault(job));
            printed(if is_at_fault(job) && runs % 10 == 0 { "wrong" } else { "" })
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
fn a_reference_that_fails_is_blamed_even_if_the_solution_fails_too() {
    for ending in [Ending::Status(1), Ending::TimeLimit(TIME_LIMIT), Ending::OutputLimit(1)] {
        let programs = |job: &Job<'_>| match first_number(job) {
            7 => ended(ending.clone(), ""),
            _ => printed(""),
        };
        let fault = jury_fault(&problem("n, edges"), programs);
        assert!(matches!(fault.mishap, Mishap::Ended(found) if found == ending));
        assert_eq!((fault.role, fault.largest), (Role::Reference, 7));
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
        _ => printed(""),
    };
    let failed = failure(&problem, Inputs::Given(vec![test.unwrap()]), programs);
    assert_eq!(failed.found.tests[0].size(), 5);
}

#[test]
fn a_checker_judges_unless_it_is_broken() {
    let checked_by = |checker: fn(&[&str]) -> Run| {
        move |job: &Job<'_>| match job.command[0].to_str().unwrap() {
            "checker" => checker(job.files),
            name => printed(&format!("{name} {}", first_number(job))),
        }
    };
    let problem = with_checker("n, edges");
    let accepting = checked_by(|files| {
        let n = files[0].lines().next().unwrap();
        assert_eq!(files[1..], [format!("solution {n}"), format!("reference {n}")]);
        printed("")
    });
    assert!(matches!(search(&problem, Inputs::Suite, accepting), Ok((Finding::Accepted(_), _))));

    let rejecting = checked_by(|files| match files[1] {
        "solution 3" => ended(Ending::Status(1), "too far"),
        _ => printed(""),
    });
    let found = failure(&problem, Inputs::Suite, rejecting).found;
    assert_eq!((found.symptom, found.tests[0].size()), (Symptom::Rejected("too far".into()), 3));

    let broken: [fn(&[&str]) -> Run; 4] = [
        |_| ended(Ending::Status(1), "it rejects everything"),
        |_| ended(Ending::Status(3), "testlib's status for a fault of the jury"),
        |_| ended(Ending::Signal("signal 11".into()), ""),
        |files| match files[1].starts_with("solution") {
            true => Run {
                errors: "Traceback (most recent call last):".into(),
                ..ended(Ending::Status(1), "")
            },
            false => printed(""),
        },
    ];
    for checker in broken {
        assert_eq!(jury_fault(&problem, checked_by(checker)).role, Role::Checker);
    }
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
    for layout in ["n(60..70), edges", "n k(n+1..0), edges", "tests(99..100), n, edges"] {
        assert!(matches!(
            search(&problem(layout), Inputs::Suite, |_| printed("")),
            Err(Obstacle::NoInput)
        ));
    }
}
