//! The arguments of `lastleaf stress`, and the problem that they describe.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::words::{Words, parse_command};
use crate::cli::failure::Outcome;
use crate::cli::output::TextOrJson;
use crate::cli::reading::{parse_layout, schema_of};
use crate::judge::stress::{Jury, Problem, USUAL_TOLERANCE};
use crate::limits::MAX_VERTICES;
use crate::notation::layout::Layout;

const LONGEST_TIME_LIMIT: Duration = Duration::from_secs(3600);

#[derive(clap::Args)]
pub struct Args {
    /// Start from this input, and shrink it if it fails
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How much CPU time the program may take on one input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// How much memory the program may take, in mebibytes
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
    /// The program to test, and its arguments; no shell reads them
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Testing another problem than the leaf game")]
struct ProblemArgs {
    /// The input's lines and ranges, such as 'n(1..1e5) q(1..1e5), edges, queries q(u v)'
    ///
    /// The parts: tests, a header such as 'n(2..50) k(1..n) q', edges or edges(1..9), parents,
    /// parent-lines, children, left-right, values(1..9), 'values n-1(1..9)', string([RB]),
    /// 'lines n(1..9 1..9)' and 'queries q(u v)'. In parentheses, 1..n is a number, u and v are
    /// vertices, [a-z] is a letter, a word stands for itself, and | separates kinds of line. Write
    /// edges0 or parents0 to number the vertices from 0. The inputs grow to the top of each range;
    /// an n or a count with no range stops at 50.
    ///
    /// The promises: 'edges ends=ascending' has u < v in each edge, and 'edges ends=downward' the
    /// parent first. After edges or a list, numbering=top-down puts each parent before its
    /// children, as lists do unless they have numbering=any. In parentheses, u!=v, u<v and u<=v are
    /// two vertices that differ or are in order.
    #[arg(long, value_parser = parse_layout)]
    layout: Option<Layout>,
    /// A right solution, such as a brute force; it is split into words, but no shell runs it
    #[arg(long, value_name = "COMMAND", value_parser = parse_command, requires = "layout")]
    reference: Option<Words>,
    /// Judges an output if several are right; like testlib's, it gets the files of the input, the
    /// output and the answer, and exits with 0 to accept or 1 to reject
    #[arg(long, value_name = "COMMAND", value_parser = parse_command, requires = "layout")]
    checker: Option<Words>,
    /// The absolute or relative error allowed where the reference prints a decimal point; 0 means
    /// the same text
    #[arg(long, value_name = "E", default_value_t = USUAL_TOLERANCE, value_parser = parse_tolerance, requires = "reference", conflicts_with = "checker")]
    tolerance: f64,
    /// Let n grow only this far, and the counts and the tests no further than that or 50
    #[arg(long, value_name = "N", requires = "layout", value_parser = clap::value_parser!(u32).range(1..=MAX_VERTICES as i64))]
    max_n: Option<u32>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Keeping to rules that a layout cannot state")]
struct RuleArgs {
    /// Gets each input on standard input, and exits with 0 or 42 if it is legal; no program is run
    /// on any other
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    validator: Option<Words>,
    /// Gets a seed as its last argument, and prints one input that fits the layout; its inputs
    /// replace the usual ones
    #[arg(long, value_name = "COMMAND", value_parser = parse_command, conflicts_with_all = ["input", "max_n"])]
    generator: Option<Words>,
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

fn parse_tolerance(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(tolerance @ 0.0..=1.0) => Ok(tolerance),
        _ => Err("write a number from 0 to 1, such as 1e-9"),
    }
}

impl Args {
    pub fn problem(&self) -> Outcome<Problem> {
        let ProblemArgs { layout, reference, checker, tolerance, max_n } = &self.problem;
        let (solution, time_limit) = (self.command.clone(), self.time_limit);
        let problem = match layout {
            None => Problem::leaf_game(solution, time_limit),
            Some(layout) => {
                let jury =
                    Jury::Programs { reference: reference.clone(), checker: checker.clone() };
                Problem::new(schema_of(layout)?, jury, solution, time_limit)
            }
        };
        let memory_limit = self.memory_limit.map(|mebibytes| u64::from(mebibytes) << 20);
        Ok(Problem {
            validator: self.rules.validator.clone(),
            generator: self.rules.generator.clone(),
            memory_limit,
            tolerance: *tolerance,
            max_n: max_n.map(|n| n as usize),
            seed: self.seed,
            ..problem
        })
    }
}
