//! Reads a checker's run as testlib means it, and makes sure that the output is to blame.

use crate::judge::stress::obstacle::{Mishap, Obstacle};
use crate::judge::stress::run::{Ending, Run};

/// With these statuses, testlib's checkers say that the output is wrong or cannot be read.
const REJECTIONS: [i32; 5] = [1, 2, 4, POINTS, 8];
/// testlib's `quitp` exits with this at any score.
const POINTS: i32 = 7;
/// testlib begins a rejection with one of these.
const VERDICT_WORDS: [&str; 3] = ["wrong ", "unexpected eof", "partially correct"];
/// Interpreters exit with the status of a rejection when a script crashes.
const CRASH_SIGNS: [&str; 2] = ["Traceback (most recent call last)", "\nNode.js v"];

#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub message: String,
    /// It has written to standard error, as a crash would, and not in testlib's words.
    pub may_be_crash: bool,
    /// What the reference's own answer gets, if the checker gives points.
    pub full_score: Option<f64>,
}

pub enum Outcome {
    Accepted,
    Rejected(Rejection),
    /// The checker is of no use on this input, and has said this.
    Fault(Mishap, String),
}

#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    Accepts,
    Scores(f64),
    Rejects,
    Fails,
}

/// `ask` runs the checker on an output and an answer.
pub fn check(
    output: &str,
    expected: Option<&str>,
    mut ask: impl FnMut(&str, &str) -> Result<Run, Obstacle>,
) -> Result<Outcome, Obstacle> {
    let run = ask(output, expected.unwrap_or_default())?;
    if ruling(&run) == Ruling::Accepts {
        return Ok(Outcome::Accepted);
    }
    Ok(match expected {
        Some(expected) => against_reference(&run, output, &ask(expected, expected)?, expected),
        None if run.ending.is_limit() || run.has_recursed_too_deep() => {
            fault(Mishap::Ended(run.ending.clone()), &run)
        }
        None => on_its_own(&run, output, &ask(output, output)?),
    })
}

/// `own` is the checker's run on the reference's own answer.
fn against_reference(run: &Run, output: &str, own: &Run, expected: &str) -> Outcome {
    match (ruling(run), ruling(own)) {
        (_, Ruling::Fails) => fault(Mishap::Ended(own.ending.clone()), own),
        (_, Ruling::Rejects) => {
            let crash = may_be_crash(own).then(|| own.ending.clone());
            fault(Mishap::RejectsAnswer(expected.to_owned(), crash), own)
        }
        (Ruling::Fails, _) => fault(Mishap::FailsOnOutput(run.ending.clone(), output.into()), run),
        (Ruling::Scores(score), Ruling::Scores(full)) if score == full => Outcome::Accepted,
        (Ruling::Scores(score), Ruling::Scores(full)) if score > full => {
            fault(Mishap::Outscored, run)
        }
        (_, Ruling::Scores(full)) => rejected(run, Some(full)),
        (_, Ruling::Accepts) => rejected(run, None),
    }
}

/// With no reference, the answer's file was empty. `mirrored` had the output there instead, which
/// makes a difference only to a checker that reads that file.
fn on_its_own(run: &Run, output: &str, mirrored: &Run) -> Outcome {
    match (ruling(run), ruling(mirrored)) {
        (Ruling::Scores(_), _) | (_, Ruling::Accepts | Ruling::Scores(_)) => {
            fault(Mishap::NeedsReference, run)
        }
        (Ruling::Fails, _) => fault(Mishap::FailsOnOutput(run.ending.clone(), output.into()), run),
        _ => rejected(run, None),
    }
}

fn ruling(run: &Run) -> Ruling {
    let status = match run.ending {
        Ending::Success => 0,
        Ending::Status(status) => status,
        _ => return Ruling::Fails,
    };
    let message = run.message();
    // testlib's `_pc(k)` exits with `k`, so only its words tell it from any other verdict.
    if let Some(score) = number_after("partially correct (", &message) {
        return if score > 0.0 { Ruling::Scores(score) } else { Ruling::Rejects };
    }
    let has_crashed = run.has_lost_thread()
        || run.has_no_script()
        || CRASH_SIGNS.iter().any(|sign| run.errors.contains(sign));
    match (status, number_after("points ", &message)) {
        (0, _) => Ruling::Accepts,
        (POINTS, Some(score)) => Ruling::Scores(score),
        _ if REJECTIONS.contains(&status) && !has_crashed => Ruling::Rejects,
        _ => Ruling::Fails,
    }
}

/// The number in the last line that starts with these words.
fn number_after(words: &str, message: &str) -> Option<f64> {
    let rest = message.lines().rev().find_map(|line| line.strip_prefix(words))?;
    rest.split([' ', ')']).next()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn may_be_crash(run: &Run) -> bool {
    let errors = run.errors.trim().to_lowercase();
    let is_verdict = VERDICT_WORDS.iter().any(|words| errors.starts_with(words));
    matches!(run.ending, Ending::Status(1 | 2)) && !errors.is_empty() && !is_verdict
}

fn rejected(run: &Run, full_score: Option<f64>) -> Outcome {
    Outcome::Rejected(Rejection {
        message: run.message(),
        may_be_crash: may_be_crash(run),
        full_score,
    })
}

fn fault(mishap: Mishap, run: &Run) -> Outcome {
    Outcome::Fault(mishap, run.message())
}
