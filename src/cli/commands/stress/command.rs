//! Runs the search, and prints and saves what it finds.

use std::path::Path;

use serde::Serialize;

use super::args::Args;
use super::save::{refuse_named_file, save};
use super::{accepted, obstacle, report, summary};
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::file::InputFile;
use crate::cli::output::{self, Steps, TextOrJson, conclude};
use crate::document::Document;
use crate::judge::input::{self, Schema, Test};
use crate::judge::stress::{
    Failed, Finding, Inputs, JudgeVerdict, Obstacle, Passed, Problem, Processes, StressProgress,
    follow_generator, stress,
};
use crate::limits::Limit;
use crate::notation::Reading;

/// Tests and vertices count from 1 here.
#[derive(Default, Serialize)]
struct Json<'a> {
    verdict: &'static str,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    output: Option<&'a str>,
    test: Option<usize>,
    vertex: Option<usize>,
}

pub fn run(args: &Args) -> Status {
    test(args).unwrap_or_else(|failure| conclude(Err(failure)))
}

/// This fails only before any program has been run.
fn test(args: &Args) -> Outcome<Status> {
    let problem = &mut args.problem()?;
    refuse_named_file(args, problem)?;
    let inputs = match &args.input {
        Some(path) => Inputs::Given(read_tests(path, &mut problem.schema)?),
        None => Inputs::Suite,
    };
    let mut processes = Processes::new()
        .map_err(|error| Failure::Usage(format!("cannot run programs: {error}")))?;
    let outcome = search(problem, inputs, &mut processes);
    // The input is saved first, since a closed pipe or a second Ctrl-C may cut the report short.
    let (file, saved) = match &outcome {
        Ok(Finding::Failed(failed)) => save(args, &failed.found.input),
        Err(Obstacle::Jury(fault)) => save(args, &fault.input),
        _ => (None, Status::Success),
    };
    processes.interrupts.release();
    let status = match outcome {
        Ok(Finding::Accepted(passed)) => conclude(print_accepted(args, problem, &passed)),
        Ok(Finding::Failed(failed)) => Status::BadInput.max(conclude(match args.format {
            TextOrJson::Text => report::print(problem, &failed, file.as_deref()),
            TextOrJson::Json => print_json(problem, &failed),
        })),
        Err(obstacle) => {
            let message =
                obstacle::message(problem, &obstacle, args.input.is_some(), file.as_deref());
            conclude(Err(Failure::Usage(message)))
        }
    };
    processes.interrupts.deliver();
    Ok(status.max(saved))
}

/// An input that departs from its layout is bad usage, since the status 1 would blame the program.
fn read_tests(path: &Path, schema: &mut Schema) -> Outcome<Vec<Test>> {
    let file = InputFile::read(path)?;
    let name = file.shown_name();
    let Some(text) = file.decode()? else {
        return Err(Failure::Usage(format!("{name}: {}", Limit::Bytes.message())));
    };
    let document = Document::read(&text, Reading::Layout(schema.layout.clone()));
    crate::cli::report::to_stderr(&file, document.text(), document.report());
    let lines = document.source().layout_file().filter(|_| document.report().shown.is_empty());
    let Some(lines) = lines else {
        return Err(Failure::Usage(format!("{name} does not fit the layout `{}`", schema.layout)));
    };
    input::settle_numbering(&mut schema.layout, lines);
    let tests =
        input::read(schema, lines).map_err(|why| Failure::Usage(format!("{name}, {why}")))?;
    if input::write(schema, &tests).trim_end() != text.trim_end() {
        output::note(&format!(
            "{name} is passed on as a judge would write it: with LF, single spaces and no comments"
        ));
    }
    Ok(tests)
}

fn search(
    problem: &mut Problem,
    inputs: Inputs,
    processes: &mut Processes,
) -> Result<Finding, Obstacle> {
    follow_generator(problem, processes)?;
    let mut steps = Steps::new();
    stress(problem, inputs, processes, &mut |progress| match progress {
        StressProgress::Testing { stage, largest, done } => {
            steps.show(&format!("Testing {stage}"), &format!("n = {largest}"), Some(done));
        }
        StressProgress::Shrinking(best) => {
            steps.show("Shrinking a failing input", &summary::size(problem, best), None);
        }
    })
}

fn print_accepted(args: &Args, problem: &Problem, passed: &Passed) -> Outcome {
    let paragraph = accepted::paragraph(problem, passed, args.input.as_deref());
    if args.format == TextOrJson::Json {
        output::note(&paragraph);
        return output::print_json(&Json { verdict: "accepted", ..Json::default() });
    }
    output::print(&(output::wrapped(&paragraph) + "\n"))
}

fn print_json(problem: &Problem, failed: &Failed) -> Outcome {
    let found = &failed.found;
    output::note(&summary::summary(problem, failed));
    if let Some(said) = report::what_the_checker_said(&found.symptom) {
        output::note(said.trim_end());
    }
    if let Some(original) = report::command_for_original(problem, failed) {
        output::note(&original);
    }
    output::note(&summary::usage(failed.usage));
    output::print_json(&Json {
        verdict: match found.symptom.verdict() {
            JudgeVerdict::WrongAnswer => "wrong-answer",
            JudgeVerdict::Crash => "crash",
            JudgeVerdict::TimeLimit => "time-limit",
            JudgeVerdict::MemoryLimit => "memory-limit",
        },
        input: Some(&found.input),
        expected: found.expected.as_deref(),
        output: Some(&found.run.output),
        test: found.symptom.test().map(|test| test + 1),
        vertex: found.symptom.vertex().map(|vertex| vertex + 1),
    })
}
