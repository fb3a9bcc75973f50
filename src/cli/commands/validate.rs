//! `lastleaf validate`.

use std::path::{Path, PathBuf};

use clap::builder::RangedI64ValueParser;
use encoding_rs::{Encoding, UTF_16LE};

use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::file::InputFile;
use crate::cli::output::{self, conclude};
use crate::cli::wildcards::expanded;
use crate::judge::validate::{Constraint, Refusal, validate};
use crate::judge::{Constraints, Coverage};
use crate::limits::{Limit, MAX_VERTICES};

#[derive(clap::Args)]
pub struct Args {
    /// The inputs; - is standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    /// The most tests in a file
    #[arg(long, value_name = "T", value_parser = limit(), default_value_t = Constraints::CONTEST.max_tests)]
    max_tests: u32,
    /// The fewest vertices in a test
    #[arg(long, value_name = "N", value_parser = limit(), default_value_t = Constraints::CONTEST.min_n)]
    min_n: u32,
    /// The most vertices in a test
    #[arg(long, value_name = "N", value_parser = limit(), default_value_t = Constraints::CONTEST.max_n)]
    max_n: u32,
    /// The most vertices in all tests of a file
    #[arg(long, value_name = "S", value_parser = limit(), default_value_t = Constraints::CONTEST.max_total)]
    max_total: u32,
}

fn limit() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=MAX_VERTICES as i64)
}

/// Validates every file, and gives the worst exit status.
pub fn run(args: &Args) -> Status {
    let &Args { max_tests, min_n, max_n, max_total, .. } = args;
    for (most, constraint) in [(max_n, Constraint::MaxN), (max_total, Constraint::MaxTotal)] {
        if min_n > most {
            let cause = format!("--min-n is {min_n}, but {} is only {most}", flag(constraint));
            return conclude(Err(Failure::Usage(cause)));
        }
    }
    let constraints = Constraints { max_tests, min_n, max_n, max_total };
    let (mut status, mut all) = (Status::Success, Coverage::default());
    let paths = expanded(&args.files);
    for path in &paths {
        status = status.max(conclude(validate_file(path, constraints, &mut all)));
    }
    if status == Status::Success && paths.len() > 1 {
        return conclude(output::print(&format!("In total: {all}\n")));
    }
    status
}

/// Adds what a valid file covers to `all`.
fn validate_file(path: &Path, constraints: Constraints, all: &mut Coverage) -> Outcome {
    let file = InputFile::read(path)?;
    let name = file.shown_name();
    if file.is_too_large() {
        return Err(Failure::Invalid(format!("{name}: {}", Limit::Bytes.message())));
    }
    let doing = format!("Validating {name}");
    let coverage =
        output::with_progress(&doing, file.size(), || validate(file.bytes(), constraints))
            .map_err(|refusal| {
                Failure::Invalid(format!("{name}, {}", with_advice(&refusal, &file)))
            })?;
    all.add(coverage);
    output::print(&format!("{name} is valid: {coverage}\n"))
}

fn with_advice(refusal: &Refusal, file: &InputFile) -> String {
    let is_utf16 = matches!(Encoding::for_bom(file.bytes()), Some((it, _)) if it == UTF_16LE);
    match refusal.constraint {
        Some(constraint) => format!("{refusal} ({} sets this limit)", flag(constraint)),
        None if is_utf16 => {
            format!(
                "{refusal} (Windows PowerShell's `>` writes UTF-16, so give `generate` an --output)"
            )
        }
        None => refusal.to_string(),
    }
}

fn flag(constraint: Constraint) -> &'static str {
    match constraint {
        Constraint::MaxTests => "--max-tests",
        Constraint::MinN => "--min-n",
        Constraint::MaxN => "--max-n",
        Constraint::MaxTotal => "--max-total",
    }
}
