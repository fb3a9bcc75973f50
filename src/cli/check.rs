//! `lastleaf check`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::input::Draft;
use super::output::{self, TextOrJson};
use super::reading::Reading;
use super::remarks::Remarks;
use super::{Failure, Outcome, source};

#[derive(clap::Args)]
pub struct Args {
    /// The inputs [default: standard input]
    files: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print the diagnostics
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    reading: Reading,
}

/// Checks every file, and gives the worst exit status.
pub fn run(args: &Args) -> Outcome<u8> {
    let (mut all, mut status) = (Remarks::default(), 0);
    // A closed pipe must not turn a failed check into a success.
    let printed = |result: Outcome| result.map_or_else(Failure::report, |()| 0);
    for source in source::each(&args.files) {
        let source = match source {
            Ok(source) => source,
            Err(failure) => {
                status = status.max(failure.report());
                continue;
            }
        };
        let draft = Draft::new(&source, &args.reading);
        if draft.solve_if_clean().is_some() {
            continue;
        }
        let remarks = draft.load().remarks;
        status = status.max(u8::from(remarks.has_error() || (args.strict && remarks.has_warning)));
        if args.format == TextOrJson::Text {
            status = status.max(printed(
                anstream::stdout().write_all(remarks.render().as_bytes()).map_err(Failure::from),
            ));
        }
        all.shown.extend(remarks.shown);
        all.omitted += remarks.omitted;
    }
    if args.format == TextOrJson::Json {
        status = status.max(printed(output::print_json(&all.json())));
    } else if status == 0 && all.shown.is_empty() && io::stdout().is_terminal() {
        output::print("No problems found.\n")?;
    }
    Ok(status)
}
