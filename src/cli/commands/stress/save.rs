//! Keeps a failing input in a file, but never in one that the command needs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::args::Args;
use super::report;
use crate::cli::failure::{Failure, Outcome, Status};
use crate::cli::file::is_same_file;
use crate::cli::output::{self, TextOrJson, conclude};
use crate::judge::stress::{Problem, Role};
use crate::wording::{excerpt, printable};

/// These stand around a file's name within one word, as in `--script=a.py` or `sh -c './a|./b'`.
const SEPARATORS: &str = " \t\n=;|&<>()'\"";

pub fn refuse_named_file(args: &Args, problem: &Problem) -> Outcome {
    let Some(target) = &args.save else { return Ok(()) };
    let is_target = |path: &Path| is_same_file(path, target);
    let refusal = |what: &str| {
        Err(Failure::Usage(format!("--save would overwrite {what}, so name another file")))
    };
    if args.input.as_deref().is_some_and(is_target) {
        return refusal("the input");
    }
    for role in Role::ALL {
        let Some(command) = problem.command(role) else { continue };
        let named = command.iter().flat_map(|word| paths_in(word));
        if named.chain(paths_of_program(&command[0])).any(|path| is_target(&path)) {
            let (file, whose) = (excerpt(&target.to_string_lossy()), role.name());
            return refusal(&format!("{file}, which the {whose}'s command names"));
        }
    }
    Ok(())
}

fn paths_in(word: &OsStr) -> Vec<PathBuf> {
    let text = word.to_string_lossy();
    let mut paths = vec![PathBuf::from(word)];
    for piece in text.split(|c| SEPARATORS.contains(c)) {
        // `java Main` names its file without the extension.
        paths.extend([piece.into(), format!("{piece}.class").into()]);
    }
    paths
}

/// The places where the system may look for a program.
fn paths_of_program(name: &OsStr) -> Vec<PathBuf> {
    let mut name = name.to_owned();
    if Path::new(&name).extension().is_none() {
        name.push(env::consts::EXE_SUFFIX);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain([PathBuf::new()]).map(|folder| folder.join(&name)).collect()
}

/// Gives the file that now holds the input. One that no report shows gets a temporary file.
pub fn save(args: &Args, input: &str) -> (Option<PathBuf>, Status) {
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

fn keep_in_temporary_file(input: &str) -> io::Result<PathBuf> {
    let file = tempfile::Builder::new().prefix("lastleaf-").suffix(".in").tempfile()?;
    fs::write(&file, input)?;
    Ok(file.keep()?.1)
}
