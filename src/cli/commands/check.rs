//! `lastleaf check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Outcome, Status};
use crate::cli::file::InputFile;
use crate::cli::input::{ParsedFile, Purpose};
use crate::cli::output::{self, TextOrJson, conclude};
use crate::cli::reading::ReadingArgs;
use crate::cli::report::{self, JsonReport};
use crate::cli::wildcards::expanded;
use crate::diagnostics::Report;
use crate::text::Text;

#[derive(clap::Args)]
pub struct Args {
    /// The inputs; - is standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print the diagnostics
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// Checks every file, and gives the worst exit status.
pub fn run(args: &Args) -> Status {
    let mut checker = Checker {
        args,
        json: JsonReport::default(),
        status: Status::Success,
        has_diagnostics: false,
    };
    for path in expanded(&args.files) {
        let outcome = checker.check(&path);
        checker.status = checker.status.max(conclude(outcome));
    }
    checker.status.max(conclude(checker.finish()))
}

struct Checker<'a> {
    args: &'a Args,
    json: JsonReport,
    /// This is kept apart from the outcome of printing, so that a closed pipe cannot turn a failed
    /// check into a success.
    status: Status,
    has_diagnostics: bool,
}

impl Checker<'_> {
    fn check(&mut self, path: &Path) -> Outcome {
        let file = InputFile::read(path)?;
        let input = ParsedFile::new(&file, &self.args.reading, Purpose::Answer)?;
        if let Some(solved) = input.solve_if_clean() {
            return self.print(&file, &solved.text, &solved.report);
        }
        let loaded = input.load();
        let document = &loaded.document;
        if document.report().has_error() || (self.args.strict && document.has_warning()) {
            self.status = self.status.max(Status::BadInput);
        }
        match self.args.format {
            TextOrJson::Json => self.print(&file, document.text(), document.report()),
            TextOrJson::Text => self.print(&file, document.text(), &loaded.report_to_read()),
        }
    }

    fn print(&mut self, file: &InputFile, text: &Text, report: &Report) -> Outcome {
        self.has_diagnostics |= !report.shown.is_empty();
        match self.args.format {
            TextOrJson::Json => self.json.add(file, text, report),
            TextOrJson::Text => {
                anstream::stdout().write_all(report::render(file, text, report).as_bytes())?;
            }
        }
        Ok(())
    }

    fn finish(&self) -> Outcome {
        if self.args.format == TextOrJson::Json {
            return output::print_json(&self.json);
        }
        if self.status == Status::Success && !self.has_diagnostics && io::stdout().is_terminal() {
            output::print("No problems found.\n")?;
        }
        Ok(())
    }
}
