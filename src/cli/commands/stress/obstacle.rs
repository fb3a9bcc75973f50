//! Says why a solution could not be judged, and blames it for none of that.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use super::summary::{lone_vertex_advice, stack_advice};
use super::{report, shell};
use crate::judge::stress::{
    GeneratorFault, JuryFault, Measure, Mishap, Obstacle, Problem, Refusal, Role, generator_command,
};
use crate::wording::{counted, excerpt, printable};

const FREOPEN_ADVICE: &str = "The likely cause is a template that sends its output to a file, as \
                              with `freopen`; it must print to standard output.";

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
            cannot_run(*role, command, error)
        }
        Obstacle::Jury(fault) => jury_fault(problem, fault, is_given, file),
        Obstacle::AllRefused(inputs, refusal) => all_refused(problem, *inputs, refusal, is_given),
        Obstacle::Generator(fault) => generator_fault(problem, fault),
        Obstacle::SilentReference(inputs) => format!(
            "the reference printed nothing on {}, so there is nothing to compare with. \
             {FREOPEN_ADVICE} To test without a reference, leave out --reference.",
            if *inputs == 1 {
                "the input".into()
            } else {
                format!("any of {}", counted(*inputs, "input"))
            }
        ),
        Obstacle::NoInput => format!(
            "the layout's ranges allow no input with up to {} in a tree; widen them, or raise \
             --max-n",
            counted(problem.top(Measure::Vertices), "vertex")
        ),
        Obstacle::Interrupted => "interrupted before any verdict".into(),
    }
}

fn cannot_run(role: Role, command: &[OsString], error: &io::Error) -> String {
    let (path, name) = (Path::new(&command[0]), command[0].to_string_lossy());
    let whose =
        if role == Role::Solution { String::new() } else { format!("the {} ", role.name()) };
    let mut message = format!("cannot run {whose}{}: {error}", excerpt(&name));
    if error.kind() == io::ErrorKind::NotFound {
        if is_program(&command[0]) && path.parent() == Some(Path::new("")) {
            let local = excerpt(&format!(".{MAIN_SEPARATOR}{name}"));
            message += &format!("; for the file in this folder, write {local}");
        } else if (2..=command.len()).any(|end| is_program(&command[..end].join(OsStr::new(" ")))) {
            message += "; put a path that has a space in double quotes";
        } else if name.contains(' ') {
            message +=
                "; no shell is used, so give the program and each argument as separate words";
        }
    } else if path.is_file() && error.raw_os_error().is_some() {
        message += "; if it is source code, compile it or name its interpreter first";
    }
    message
}

/// On Windows, a program's name may leave out its `.exe`.
fn is_program(name: &OsStr) -> bool {
    let with_suffix = OsString::from_iter([name, OsStr::new(EXE_SUFFIX)]);
    Path::new(name).is_file() || Path::new(&with_suffix).is_file()
}

fn all_refused(problem: &Problem, inputs: usize, refusal: &Refusal, is_given: bool) -> String {
    let Refusal { input, run, .. } = refusal;
    let (ending, said) = (run.ending.in_words(), section("The validator said", &run.message()));
    let mut message = if is_given {
        format!("the validator refuses the input: it {ending}. The solution gets no verdict.")
    } else {
        format!(
            "the validator refuses every input, so the solution gets no verdict. It was given {}, \
             and on this one it {ending}.",
            counted(inputs, "input")
        )
    };
    if let Some(advice) = stack_advice(&run.ending, &run.errors) {
        message += &format!(" {advice}");
    } else if cfg!(windows) && run.errors.contains("Expected EOLN") {
        message += " Lines end in LF here, and on Windows testlib takes that only if it is compiled \
                    with `-DFOR_LINUX`.";
    } else if !is_given && problem.generator.is_none() {
        message += " If it is right, narrow the layout or add a --generator.";
    }
    if !is_given {
        message += &section("Input", input);
    }
    message + &said
}

fn generator_fault(
    problem: &Problem,
    GeneratorFault { seed, run, misfit }: &GeneratorFault,
) -> String {
    let mut message = match misfit {
        Some(_) if run.output.trim().is_empty() => {
            format!("the generator printed nothing for the seed {seed}. {FREOPEN_ADVICE}")
        }
        Some(misfit) => format!(
            "the generator's input for the seed {seed} does not fit the layout; {}",
            printable(misfit)
        ),
        None => {
            format!("the generator has failed on the seed {seed}: it {}.", run.ending.in_words())
        }
    };
    if let Some(advice) = stack_advice(&run.ending, &run.errors) {
        message += &format!(" {advice}");
    }
    if misfit.is_some() {
        message += &section("Input", &run.output);
    }
    message += &section("The generator said", &run.errors);
    let again = shell::call(&generator_command(problem, *seed));
    message + "\n\n" + &shell::titled("To run it again", &again)
}

/// A program's text below a heading, unless it is blank.
fn section(heading: &str, text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    format!("\n\n{heading}:\n{}", report::abridged(text).trim_end())
}

fn jury_fault(problem: &Problem, fault: &JuryFault, is_given: bool, file: Option<&Path>) -> String {
    let (name, size) = (fault.role.name(), counted(fault.largest, "vertex"));
    let mut message = format!(
        "the {name} {}. The input has a tree of {size}, and the solution gets no verdict.",
        in_words(&fault.mishap)
    );
    if let Some(advice) = advice(problem, fault, is_given) {
        message += &format!(" {advice}");
    }
    if report::is_short(&fault.input) {
        message += &format!("\n\nInput:\n{}", fault.input.trim_end());
    }
    if let Mishap::FailsOnOutput(_, output) | Mishap::RejectsAnswer(output, _) = &fault.mishap {
        message += &format!("\n\nOutput:\n{}", report::abridged(output).trim_end());
    }
    if !fault.message.trim().is_empty() {
        let shown = if fault.role == Role::Checker { report::whole } else { report::abridged };
        message += &format!("\n\nThe {name} said:\n{}", shown(&fault.message).trim_end());
    }
    if let (Role::Reference, Some(command)) = (fault.role, problem.command(fault.role))
        && let Some(again) = report::command_to_repeat(command, &fault.input, file)
    {
        message += &format!("\n\n{again}");
    }
    message
}

/// Completes "the reference …", or the same for another program.
fn in_words(mishap: &Mishap) -> String {
    match mishap {
        Mishap::Ended(ending) if ending.is_too_slow() => {
            format!("is too slow: it {}", ending.in_words())
        }
        Mishap::Ended(ending) => format!("has failed: it {}", ending.in_words()),
        Mishap::Varies => "varies from run to run: it has given two answers to one input".into(),
        Mishap::FailsOnOutput(ending, _) => {
            format!("has failed when it was given the solution's output: it {}", ending.in_words())
        }
        Mishap::RejectsAnswer(_, None) => {
            "rejects the reference's own answer, so one of them is wrong".into()
        }
        Mishap::RejectsAnswer(_, Some(ending)) => format!(
            "{} even for the reference's output. Its message should show whether that is its \
             crash or a verdict",
            ending.in_words()
        ),
        Mishap::Outscored => {
            "gives the solution a higher score than the reference, so either the reference is not \
             the best, or a lower score is better"
                .into()
        }
        Mishap::NeedsReference => {
            "reads the answer's file or gives a score, so it needs a --reference".into()
        }
    }
}

fn advice(problem: &Problem, fault: &JuryFault, is_given: bool) -> Option<String> {
    match &fault.mishap {
        Mishap::Varies => Some("If several answers are right, add --checker.".into()),
        Mishap::Ended(ending) if is_given && ending.is_too_slow() => {
            Some("Raise --time-limit, or leave out --input to test small trees.".into())
        }
        Mishap::Ended(ending) if problem.generator.is_some() && ending.is_too_slow() => {
            Some("Raise --time-limit, or have the generator make smaller inputs.".into())
        }
        Mishap::RejectsAnswer(answer, _) if answer.trim().is_empty() => {
            Some(format!("The reference printed nothing. {FREOPEN_ADVICE}"))
        }
        Mishap::Ended(ending) if fault.role == Role::Reference => {
            stack_advice(ending, &fault.message)
                .or_else(|| lone_vertex_advice(problem, fault.largest))
        }
        Mishap::Ended(ending)
        | Mishap::FailsOnOutput(ending, _)
        | Mishap::RejectsAnswer(_, Some(ending)) => stack_advice(ending, &fault.message),
        Mishap::RejectsAnswer(_, None) => lone_vertex_advice(problem, fault.largest),
        _ => None,
    }
}
