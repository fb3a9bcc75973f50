//! `lastleaf fmt`.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::file::InputFile;
use crate::cli::output::{self, conclude};
use crate::cli::report;
use crate::cli::rewrite::rewrite;
use crate::cli::wildcards::expanded;
use crate::document::Document;
use crate::features::format::{FileName, format_if_safe};
use crate::reading::{Occasion, choose, is_tree_extension};

#[derive(clap::Args)]
pub struct Args {
    /// The files to format; - is standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
    /// Change nothing; list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

/// Formats every file, and gives the worst exit status.
pub fn run(args: &Args) -> Status {
    let mut status = Status::Success;
    for path in expanded(&args.files) {
        status = status.max(conclude(format_one(&path, args.check)));
    }
    status
}

fn format_one(path: &Path, only_checks: bool) -> Outcome {
    let file = InputFile::read(path)?;
    let name = file.shown_name();
    let is_filter = file.path.is_none() && !only_checks;
    let Some(text) = file.decode()? else {
        let document = Document::too_large();
        report::to_stderr(&file, document.text(), document.report());
        return Err(Failure::Reported);
    };
    let (document, edits) = output::with_progress("Formatting", file.size(), || {
        let document = Document::read(&text, choose(&text, file.extension(), Occasion::Script));
        let edits = format_if_safe(&document, file_name(&file));
        (document, edits)
    });
    drop(text);
    let edits = match edits {
        Ok(edits) => edits,
        Err(reason) => {
            // An editor that pipes its text through this command takes the output in its place.
            if is_filter {
                _ = output::to_stdout(|out| out.write_all(file.bytes()));
            }
            return Err(Failure::Invalid(format!("{name} was left alone: {reason}")));
        }
    };
    if edits.is_empty() && !is_filter {
        return Ok(());
    }
    if only_checks {
        // The check has failed, whether or not anybody reads the list.
        _ = output::print(&format!("{name}\n"));
        return Err(Failure::Reported);
    }
    let bytes = file.encode(&document.text().after_edits(edits));
    match &file.path {
        None => output::to_stdout(|out| out.write_all(&bytes)),
        Some(path) => rewrite(path, file.bytes(), &bytes)
            .map_err(|error| Failure::Usage(format!("cannot format {name}: {error}"))),
    }
}

fn file_name(file: &InputFile) -> FileName {
    if file.path.is_none() || is_tree_extension(file.extension()) {
        FileName::Tree
    } else {
        FileName::Other
    }
}
