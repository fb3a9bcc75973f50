//! `lastleaf stress`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use serde::Serialize;

use crate::cli::counterexample;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::output::{self, Steps, TextOrJson, conclude};
use crate::judge::stress::{Finding, JudgeVerdict, Program, StressProgress, stress};
use crate::wording::{counted, excerpt, printable};

const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How long the program may take on one input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    /// The program to test, and its arguments; no shell reads them
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) if !limit.is_zero() && limit <= LONGEST_TIME_LIMIT => Ok(limit),
        _ => Err(format!(
            "write a number of seconds above 0 and up to {}, such as 1.5",
            LONGEST_TIME_LIMIT.as_secs()
        )),
    }
}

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
    let finding = match search(args) {
        Ok(finding) => finding,
        Err(error) => return conclude(Err(cannot_run(&args.command[0], &error))),
    };
    let printed = conclude(match args.format {
        TextOrJson::Text => print_text(&finding, args.time_limit),
        TextOrJson::Json => print_json(&finding, args.time_limit),
    });
    let Finding::Failed(found, _) = &finding else { return printed };
    // Even if the pipe has been closed, the input is saved and the status tells of the failure.
    let saved = conclude(save(&found.input, args));
    Status::BadInput.max(printed).max(saved)
}

fn search(args: &Args) -> io::Result<Finding> {
    let (name, arguments) = (args.command[0].clone(), args.command[1..].to_vec());
    let mut program = Program::new(name, arguments, args.time_limit)?;
    let mut steps = Steps::new();
    stress(&mut program, args.seed, &mut |progress| match progress {
        StressProgress::Testing { stage, input, inputs } => {
            steps.show(&format!("Testing {stage}"), &format!("input {input} of {inputs}"));
        }
        StressProgress::Shrinking(best) => {
            steps.show("Shrinking a failing input", &counterexample::size(best));
        }
    })
}

fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let (path, name) = (Path::new(program), program.to_string_lossy());
    let mut message = format!("cannot run {}: {error}", excerpt(&name));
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
    Failure::Usage(message)
}

fn print_text(finding: &Finding, time_limit: Duration) -> Outcome {
    match finding {
        Finding::Accepted { inputs, tests } => output::print(&format!(
            "Accepted: the program passed {} in {}.\n",
            counted(*tests, "test"),
            counted(*inputs, "input")
        )),
        Finding::Failed(found, shrinking) => counterexample::print(found, *shrinking, time_limit),
    }
}

fn print_json(finding: &Finding, time_limit: Duration) -> Outcome {
    let Finding::Failed(found, shrinking) = finding else {
        return output::print_json(&Json { verdict: "accepted", ..Json::default() });
    };
    output::note(&counterexample::summary(found, *shrinking, time_limit));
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

fn save(input: &str, args: &Args) -> Outcome {
    let Some(path) = &args.save else {
        if args.format == TextOrJson::Text && !counterexample::is_short(input) {
            output::note("add --save FILE to get the input");
        }
        return Ok(());
    };
    let name = printable(&path.to_string_lossy()).into_owned();
    fs::write(path, input)
        .map_err(|error| Failure::Usage(format!("cannot write {name}: {error}")))?;
    output::note(&format!("the input is saved in {name}"));
    Ok(())
}
