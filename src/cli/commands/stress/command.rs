//! Runs the search, and prints and saves what it finds.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::Args;
use super::{obstacle, report, summary};
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::file::InputFile;
use crate::cli::output::{self, Steps, TextOrJson, conclude};
use crate::document::Document;
use crate::judge::input::{self, Schema, Test};
use crate::judge::stress::{
    Failed, Finding, Inputs, JudgeVerdict, Method, Obstacle, Passed, Problem, Processes, Role,
    StressProgress, Usage, stress,
};
use crate::limits::Limit;
use crate::notation::Reading;
use crate::wording::{counted, grouped, printable};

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
    let (problem, method, inputs) = match prepare(args) {
        Ok(prepared) => prepared,
        Err(failure) => return conclude(Err(failure)),
    };
    match search(&problem, &method, inputs) {
        Ok((Finding::Accepted(passed), usage)) => {
            conclude(print_accepted(args, &problem, &passed, usage))
        }
        Ok((Finding::Failed(failed), usage)) => {
            // Even if the pipe is closed, the input is saved and the status tells of the failure.
            let (file, saved) = save(args, &failed.found.input);
            let printed = conclude(match args.format {
                TextOrJson::Text => report::print(&problem, &failed, usage, file.as_deref()),
                TextOrJson::Json => print_json(&problem, &failed, usage),
            });
            Status::BadInput.max(printed).max(saved)
        }
        Err(obstacle) => {
            let mut file = None;
            if let Obstacle::Jury(fault) = &obstacle {
                (file, _) = save(args, &fault.input);
            }
            let is_given = args.input.is_some();
            let message = obstacle::message(&problem, &obstacle, is_given, file.as_deref());
            conclude(Err(Failure::Usage(message)))
        }
    }
}

fn prepare(args: &Args) -> Outcome<(Problem, Method, Inputs)> {
    let (mut problem, method) = args.problem()?;
    let Some(path) = &args.input else { return Ok((problem, method, Inputs::Suite)) };
    let real_path = |path: &Path| fs::canonicalize(path).ok();
    if args.save.as_deref().and_then(real_path).is_some_and(|saved| Some(saved) == real_path(path))
    {
        return Err(Failure::Usage(
            "--save would overwrite the input, so name another file".into(),
        ));
    }
    let tests = read_tests(path, &mut problem.schema)?;
    Ok((problem, method, Inputs::Given(tests)))
}

/// An input that departs from its layout is bad usage, since the status 1 would blame the program.
fn read_tests(path: &Path, schema: &mut Schema) -> Outcome<Vec<Test>> {
    let file = InputFile::read(Some(path))?;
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
    problem: &Problem,
    method: &Method,
    inputs: Inputs,
) -> Result<(Finding, Usage), Obstacle> {
    let mut processes = Processes::new().map_err(|it| Obstacle::CannotRun(Role::Solution, it))?;
    let mut steps = Steps::new();
    stress(problem, method, inputs, &mut processes, &mut |progress| match progress {
        StressProgress::Testing { stage, largest, done } => {
            steps.show(&format!("Testing {stage}"), &format!("n = {largest}"), Some(done));
        }
        StressProgress::Shrinking(best) => {
            steps.show("Shrinking a failing input", &summary::size(problem, best), None);
        }
    })
}

fn print_accepted(args: &Args, problem: &Problem, passed: &Passed, usage: Usage) -> Outcome {
    if args.format == TextOrJson::Json {
        output::note(&summary::usage(usage));
        return output::print_json(&Json { verdict: "accepted", ..Json::default() });
    }
    let mut what = counted(passed.inputs, "input");
    if problem.schema.layout.has_tests {
        what = format!("{} in {what}", counted(passed.tests, "test"));
    }
    if let Some(path) = &args.input {
        what = printable(&path.to_string_lossy()).into_owned();
    } else if *problem.schema.sizes().end() > problem.max_n {
        what += &format!(", with n up to {}; --max-n allows more", grouped(passed.largest));
    }
    let text = format!("Accepted: the program passed {what}.\n{}", summary::usage(usage));
    output::print(&(output::wrapped(&text) + "\n"))
}

fn print_json(problem: &Problem, failed: &Failed, usage: Usage) -> Outcome {
    let found = &failed.found;
    output::note(&summary::summary(problem, failed));
    output::note(&summary::usage(usage));
    output::print_json(&Json {
        verdict: match found.symptom.verdict() {
            JudgeVerdict::WrongAnswer => "wrong-answer",
            JudgeVerdict::Crash => "crash",
            JudgeVerdict::TimeLimit => "time-limit",
        },
        input: Some(&found.input),
        expected: Some(&found.expected),
        output: Some(&found.run.output),
        test: found.symptom.test().map(|test| test + 1),
        vertex: found.symptom.vertex().map(|vertex| vertex + 1),
    })
}

/// Gives the file that now holds the input. One that no report shows gets a temporary file.
fn save(args: &Args, input: &str) -> (Option<PathBuf>, Status) {
    let written = match &args.save {
        Some(path) => fs::write(path, input).map(|()| path.clone()),
        None if args.format == TextOrJson::Json || report::is_short(input) => {
            return (None, Status::Success);
        }
        None => keep_in_temporary_file(input),
    };
    match written {
        Ok(path) => {
            output::note(&format!("the input is saved in {}", printable(&path.to_string_lossy())));
            (Some(path), Status::Success)
        }
        Err(error) => {
            let name =
                args.save.as_ref().map_or("a temporary file".into(), |it| it.to_string_lossy());
            let message = format!("cannot write {}: {error}", printable(&name));
            (None, conclude(Err(Failure::Usage(message))))
        }
    }
}

fn keep_in_temporary_file(input: &str) -> std::io::Result<PathBuf> {
    let file = tempfile::Builder::new().prefix("lastleaf-").suffix(".in").tempfile()?;
    fs::write(&file, input)?;
    Ok(file.keep()?.1)
}
