//! Says why a solution could not be judged, and blames it for none of that.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::report::{self, WIDEST_LINE, abridged};
use super::summary::lone_vertex_advice;
use crate::judge::stress::{Ending, JuryFault, MOST_TESTS, Mishap, Obstacle, Problem, Role};
use crate::wording::{counted, excerpt};

/// `is_given` says that the input is the user's own, and `file` holds it if it has been saved.
pub fn message(
    problem: &Problem,
    obstacle: &Obstacle,
    is_given: bool,
    file: Option<&Path>,
) -> String {
    match obstacle {
        Obstacle::CannotRun(role, error) => {
            let command = problem.command(*role).expect("only a program that there is can fail");
            cannot_run(*role, &command[0], error)
        }
        Obstacle::Jury(fault) => jury_fault(problem, fault, is_given, file),
        Obstacle::NoInput => format!(
            "the layout's ranges allow no input of up to {MOST_TESTS} tests with up to {} each; \
             widen them, or raise --max-n",
            counted(problem.max_n as usize, "vertex")
        ),
    }
}

fn cannot_run(role: Role, program: &OsStr, error: &io::Error) -> String {
    let (path, name) = (Path::new(program), program.to_string_lossy());
    let whose = match role {
        Role::Solution => "",
        Role::Reference => "the reference ",
        Role::Checker => "the checker ",
    };
    let mut message = format!("cannot run {whose}{}: {error}", excerpt(&name));
    if error.kind() == io::ErrorKind::NotFound {
        if path.is_file() && path.parent() == Some(Path::new("")) {
            let local = excerpt(&format!("./{name}"));
            message += &format!("; for the file in this folder, write {local}");
        } else if name.contains(' ') {
            message +=
                "; no shell is used, so give the program and each argument as separate words";
        }
    } else if path.is_file() && error.raw_os_error().is_some() {
        message += "; if it is source code, compile it or name its interpreter first";
    }
    message
}

fn jury_fault(problem: &Problem, fault: &JuryFault, is_given: bool, file: Option<&Path>) -> String {
    let name = if fault.role == Role::Checker { "checker" } else { "reference" };
    let what = match &fault.mishap {
        Mishap::Ended(ending @ Ending::TimeLimit(_)) => {
            format!("is too slow: it {}", ending.in_words())
        }
        Mishap::Ended(ending) => format!("has failed: it {}", ending.in_words()),
        Mishap::RejectsAnswer => {
            "rejects the reference's own answer, so one of them is wrong".into()
        }
        Mishap::Varies => "varies from run to run: it has given two answers to one input".into(),
    };
    let size = counted(fault.largest, "vertex");
    let mut message = format!(
        "the {name} {what}. The input has a tree of {size}, and the solution is not to blame."
    );
    let advice = match fault.mishap {
        Mishap::Varies => Some("If several answers are right, add --checker.".into()),
        Mishap::Ended(Ending::TimeLimit(_)) if is_given => {
            Some("Raise --time-limit, or leave out --input to test small trees.".into())
        }
        Mishap::Ended(Ending::TimeLimit(_))
            if fault.largest > *problem.schema.sizes().start() as usize =>
        {
            Some(format!("Every input before it passed, so try a --max-n below {}.", fault.largest))
        }
        _ => lone_vertex_advice(problem, fault.largest),
    };
    if let Some(advice) = advice {
        message += &format!(" {advice}");
    }
    if report::is_short(&fault.input) {
        message += &format!("\n\nInput:\n{}", fault.input.trim_end());
    }
    if !fault.errors.trim().is_empty() {
        message +=
            &format!("\n\nThe {name} said:\n{}", abridged(&fault.errors, WIDEST_LINE).trim_end());
    }
    if let (Role::Reference, Some(command)) = (fault.role, problem.command(fault.role))
        && let Some(again) = report::command_to_repeat(command, &fault.input, file)
    {
        message += &format!("\n\n{again}");
    }
    message
}
