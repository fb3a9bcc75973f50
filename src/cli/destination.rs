//! Where a command's result goes: to standard output, or all at once to the file of `--output`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome};
use super::file::is_same_file;
use super::output;
use super::rewrite::without_interruption;
use crate::draw::Scene;
use crate::draw::text::{self, DEFAULT_WIDTH};
use crate::wording::printable;

/// These stand for open streams or devices, even where a regular file lies behind them.
const STREAM_PREFIXES: [&str; 4] = ["/dev/std", "/dev/fd/", "/proc/self/fd/", r"\\.\"];

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write to this file, as UTF-8 with LF [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    /// The file's extension in lower case, or nothing.
    pub fn extension(&self) -> String {
        let extension = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }

    /// `inputs` are the files that the command reads, where `-` is standard input.
    pub fn destination(&self, inputs: &[&Path]) -> Outcome<Destination> {
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(Destination::Stdout);
        };
        let name = printable(&path.to_string_lossy()).into_owned();
        let path = std::path::absolute(path).map_err(|error| unwritable(&name, &error))?;
        if inputs.iter().any(|input| is_same_file(input, &path)) {
            return Err(Failure::Usage(format!(
                "--output would overwrite {name}, which is an input, so name another file"
            )));
        }
        Ok(Destination::File { name, path, bytes: Vec::new() })
    }
}

pub enum Destination {
    Stdout,
    /// The file stays as it is until the result is finished.
    File {
        name: String,
        path: PathBuf,
        bytes: Vec<u8>,
    },
}

impl Destination {
    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        match self {
            Self::Stdout => output::to_stdout(|out| write(out)),
            Self::File { bytes, .. } => Ok(write(bytes)?),
        }
    }

    pub fn print(&mut self, text: &str) -> Outcome {
        self.write(|out| out.write_all(text.as_bytes()))
    }

    /// A file gets what a pipe would, whatever the terminal's width.
    pub fn print_scene(&mut self, scene: &Scene) -> Outcome {
        match self {
            Self::Stdout => output::print_scene(scene),
            Self::File { .. } => self.print(&text::render(scene, DEFAULT_WIDTH).text),
        }
    }

    pub fn finish(self) -> Outcome {
        let Self::File { name, path, bytes } = self else { return Ok(()) };
        write_file(&path, &bytes).map_err(|error| unwritable(&name, &error))
    }
}

fn unwritable(name: &str, error: &io::Error) -> Failure {
    Failure::Usage(format!("cannot write {name}: {error}"))
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    // A stream, a device or a pipe must not be replaced.
    let is_stream = STREAM_PREFIXES.iter().any(|it| path.to_string_lossy().starts_with(it));
    if is_stream || (path.exists() && !path.is_file()) {
        return fs::OpenOptions::new().append(true).open(path)?.write_all(bytes);
    }
    // A symbolic link stays, and the file behind it is replaced.
    let path = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
    let permissions = path.metadata().ok().map(|old| old.permissions());
    // Renaming would get round the protection.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    let folder = path.parent().unwrap_or(&path);
    without_interruption(|| {
        // The library's own way of creating the file would keep it from other users.
        let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    })
}
