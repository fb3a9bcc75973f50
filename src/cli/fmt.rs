//! `lastleaf fmt`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::Draft;
use super::reading::Reading;
use super::source::{self, Source};
use super::{Failure, Outcome, output};
use crate::features::format;
use crate::wording::printable;

#[derive(clap::Args)]
pub struct Args {
    /// The files to format [default: standard input]
    files: Vec<PathBuf>,
    /// Change nothing; list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

/// Formats every file, and gives the worst exit status.
pub fn run(args: &Args) -> Outcome<u8> {
    let outcomes = source::each(&args.files).map(|source| format_one(&source?, args.check));
    Ok(outcomes.map(|outcome| outcome.map_or_else(Failure::report, |()| 0)).max().unwrap_or(0))
}

fn format_one(source: &Source, check: bool) -> Outcome {
    let name = printable(&source.name()).into_owned();
    if source.path.is_some() && Reading::is_foreign(source) {
        return Err(Failure::Unsolvable(format!(
            "{name} is in another format, and was left alone; see `lastleaf convert`"
        )));
    }
    let input = Draft::new(source, &Reading::tree_only()).load();
    let Some(document) = input.document.filter(|document| document.is_readable()) else {
        input.remarks.to_stderr();
        return Err(Failure::Reported);
    };
    let edits = output::with_progress("Formatting", document.text().len_bytes(), || {
        format::format(&document)
    });
    match (&source.path, check, edits.is_empty()) {
        (_, true, true) | (Some(_), false, true) => Ok(()),
        (_, true, false) => {
            _ = output::print(&format!("{name}\n"));
            Err(Failure::Reported)
        }
        (None, false, _) => output::to_stdout(|out| {
            out.write_all(&source.encode(&format::edited(&document, edits)))
        }),
        (Some(path), false, false) => {
            replace(path, &source.encode(&format::edited(&document, edits)))
                .map_err(|error| Failure::Usage(format!("cannot replace {name}: {error}")))
        }
    }
}

/// Atomically, keeping the permissions, and through a symbolic link rather than over it.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
