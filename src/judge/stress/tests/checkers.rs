//! What a checker's status and words mean, with a reference and without one.

use super::*;

/// Takes the output and the answer.
type Checker = fn(&str, &str) -> Run;

fn said(status: i32, errors: &str) -> Run {
    let ending = if status == 0 { Ending::Success } else { Ending::Status(status) };
    Run { errors: errors.into(), ..ended(ending, "") }
}

/// The solution prints `bad` on three vertices, and otherwise `good`. The reference prints `best`.
fn outcome(has_reference: bool, checker: Checker) -> String {
    let reference = has_reference.then(|| vec!["reference".into()]);
    let jury = Jury::Programs { reference, checker: Some(vec!["checker".into()]) };
    let programs = |job: &Job<'_>| match job.command[0].to_str().unwrap() {
        "checker" => checker(job.files[1], job.files[2]),
        "reference" => printed("best"),
        _ => printed(if first_number(job) == 3 { "bad" } else { "good" }),
    };
    match search(&Problem { jury, ..problem("n(1..4), edges") }, Inputs::Suite, programs) {
        Ok(Finding::Accepted(passed)) => {
            format!("accepted, {} unjudged", passed.unjudged.inputs)
        }
        Ok(Finding::Failed(failed)) => {
            let Symptom::Rejected(Rejection { may_be_crash, full_score, .. }) =
                failed.found.symptom
            else {
                panic!("{:?}", failed.found.symptom)
            };
            let doubt = if may_be_crash { " or crashed" } else { "" };
            format!(
                "rejected{doubt} at {}, full score {full_score:?}",
                failed.found.tests[0].size()
            )
        }
        Err(Obstacle::Jury(fault)) => format!("{:?}: {:?}", fault.role, fault.mishap),
        Err(obstacle) => panic!("{obstacle:?}"),
    }
}

fn on_bad(output: &str, status: i32, errors: &str) -> Run {
    if output == "bad" { said(status, errors) } else { said(0, "ok") }
}

#[test]
fn a_rejection_counts_unless_it_is_a_crash() {
    for has_reference in [true, false] {
        let outcome = |checker| outcome(has_reference, checker);
        assert_eq!(outcome(|_, _| said(0, "ok")), "accepted, 0 unjudged");
        assert_eq!(
            outcome(|it, _| on_bad(it, 1, "wrong answer 3")),
            "rejected at 3, full score None"
        );
        assert_eq!(
            outcome(|it, _| on_bad(it, 2, "panic: oops")),
            "rejected or crashed at 3, full score None"
        );
        let crashes: [Checker; 3] = [
            |it, _| on_bad(it, 1, "Traceback (most recent call last):"),
            |it, _| on_bad(it, 1, "TypeError: oops\n\nNode.js v20.0.0"),
            |it, _| on_bad(it, 3, "FAIL"),
        ];
        for crash in crashes {
            assert!(outcome(crash).starts_with("Checker: FailsOnOutput"));
        }
    }
}

#[test]
fn a_checker_that_accepts_nothing_blames_nobody() {
    let missing: Checker =
        |_, _| said(2, "python3: can't open file 'x.py': No such file or directory");
    assert_eq!(outcome(true, missing), "Checker: Ended(Status(2))");
    assert!(outcome(false, missing).starts_with("Checker: FailsOnOutput"));
    assert_eq!(outcome(true, |_, _| said(1, "")), r#"Checker: RejectsAnswer("best", None)"#);
    assert_eq!(
        outcome(true, |_, _| said(1, "lua: cannot open x.lua")),
        r#"Checker: RejectsAnswer("best", Some(Status(1)))"#
    );
}

#[test]
fn a_score_is_judged_against_the_references() {
    let outcome = |checker| outcome(true, checker);
    assert_eq!(outcome(|_, _| said(7, "points 100.0 fine")), "accepted, 0 unjudged");
    assert_eq!(
        outcome(|it, _| on_bad(it, 0, "partially correct (0) no")),
        "rejected at 3, full score None"
    );
    assert_eq!(
        outcome(|it, _| on_bad(it, 3, "partially correct (3) no")),
        "rejected at 3, full score None"
    );
    assert_eq!(
        outcome(|it, _| said(7, if it == "bad" { "points 99.5" } else { "points 100" })),
        "rejected at 3, full score Some(100.0)"
    );
    assert_eq!(
        outcome(|it, _| said(7, if it == "bad" { "points 2" } else { "points 1" })),
        "Checker: Outscored"
    );
    assert!(outcome(|_, _| said(0, "partially correct (0)")).starts_with("Checker: RejectsAnswer"));
}

#[test]
fn a_checker_that_needs_an_answer_says_so_when_there_is_none() {
    let checkers: [Checker; 3] = [
        |output, answer| said(i32::from(output != answer), ""),
        |_, answer| said(if answer.is_empty() { 3 } else { 0 }, ""),
        |_, _| said(7, "points 100"),
    ];
    for checker in checkers {
        assert_eq!(outcome(false, checker), "Checker: NeedsReference");
    }
}

#[test]
fn a_checker_may_give_out_on_large_inputs_but_not_on_a_wrong_output() {
    let search_with = |reference, gives_out: fn(&str) -> bool| {
        let jury = Jury::Programs { reference, checker: Some(vec!["checker".into()]) };
        let programs = |job: &Job<'_>| match job.command[0].to_str().unwrap() {
            "checker" if gives_out(job.files[1]) => ended(Ending::TimeLimit(TIME_LIMIT), ""),
            name if name != "checker" && first_number(job) > 20 => printed(&format!("long {name}")),
            _ => printed("ok"),
        };
        search(&Problem { jury, ..problem("n, edges") }, Inputs::Suite, programs)
    };
    let reference = Some(vec!["reference".into()]);
    for reference in [reference.clone(), None] {
        let Ok(Finding::Accepted(passed)) = search_with(reference, |it| it != "ok") else {
            panic!("the solution was not accepted");
        };
        assert_eq!(passed.judged.extent.get(Measure::Vertices), 20);
    }
    let outcome = search_with(reference, |output| output == "long solution");
    assert!(
        matches!(outcome, Err(Obstacle::Jury(it)) if matches!(it.mishap, Mishap::FailsOnOutput(..)))
    );
}
