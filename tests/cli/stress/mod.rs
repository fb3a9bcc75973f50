//! `stress`, on real programs that `rustc` builds from this project's sources.

mod any_problem;
mod leaf_game;
mod processes;
#[cfg(unix)]
mod rules;
#[cfg(unix)]
mod verdicts;
#[cfg(windows)]
mod windows;
mod words;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sysinfo::{Pid, Process, ProcessStatus, ProcessesToUpdate, System};
use tempfile::TempDir;

use crate::{Run, finish, lastleaf};

/// No run that is meant to end can reach this limit, however busy the machine is.
const PATIENT: &str = "--time-limit=100";

/// The text without the figures that depend on the machine.
fn steady(text: &str) -> String {
    let mut text = text.to_owned();
    for (start, end, mark) in
        [("The slowest run took", " MiB.", "USAGE"), ("ulimit -s", ";", "STACK;")]
    {
        while let Some(from) = text.find(start) {
            let to = from + text[from..].find(end).unwrap() + end.len();
            text.replace_range(from..to, mark);
        }
    }
    text
}

/// How many inputs are run depends on the machine.
#[cfg(unix)]
fn without_counts(text: &str) -> String {
    let words = Vec::from_iter(text.split(' '));
    let is_count =
        |index: usize| words.get(index + 1).is_some_and(|next| next.starts_with("inputs"));
    Vec::from_iter((0..words.len()).map(|it| if is_count(it) { "N" } else { words[it] })).join(" ")
}

struct Program {
    path: PathBuf,
    /// Every run starts in this folder, which is empty at first.
    folder: TempDir,
    _build: TempDir,
}

impl Program {
    fn contestant() -> Self {
        Self::build("examples/contestant.rs")
    }

    fn subtrees() -> Self {
        Self::build("examples/subtrees.rs")
    }

    fn unruly() -> Self {
        Self::build("tests/programs/unruly.rs")
    }

    fn build(source: &str) -> Self {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "-O", source]);
        Self::compile(Path::new(source).file_stem().unwrap().to_str().unwrap(), rustc)
    }

    /// No compiler runs under Wine, so a variable names a folder of programs that are built.
    fn compile(name: &str, mut compiler: Command) -> Self {
        let build = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        // A shell would split this name, and expand a part of it.
        let path = build.path().join(format!("my $solution{EXE_SUFFIX}"));
        if let Some(built) = env::var_os("LASTLEAF_TEST_PROGRAMS") {
            fs::copy(Path::new(&built).join(format!("{name}{EXE_SUFFIX}")), &path).unwrap();
        } else {
            compiler.current_dir(env!("CARGO_MANIFEST_DIR")).arg("-o").arg(&path);
            assert!(compiler.status().unwrap().success());
        }
        Self { path, folder: tempfile::tempdir().unwrap(), _build: build }
    }

    fn stress(&self, flags: &[&str], habit: &str) -> Run {
        let mut command = lastleaf();
        command.current_dir(&self.folder).arg("stress").args(flags);
        finish(command.arg("--").arg(&self.path).arg(habit))
    }

    /// The program with a habit, as one word for `--reference` or `--checker`.
    fn command(&self, habit: &str) -> String {
        let (path, quote) = (self.path.display(), if cfg!(windows) { '"' } else { '\'' });
        format!("{quote}{path}{quote} {habit}")
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    /// Both streams, without what differs from run to run.
    fn transcript(&self, run: &Run) -> String {
        let program = format!("'{}'", self.path.display());
        steady(&[&run.err[..], &run.out].concat().replace(&program, "PROGRAM"))
    }

    /// The transcript without the command that repeats the failure, and that command.
    fn report_and_command(&self, run: &Run) -> (String, String) {
        let transcript = self.transcript(run);
        let (report, rest) = transcript.split_once("\nTo run it again").unwrap();
        (report.into(), rest.lines().last().unwrap().into())
    }

    fn failure(&self, limit: &str, habit: &str) -> Value {
        let run = self.stress(&[limit, "--format=json"], habit);
        assert_eq!(run.status, 1, "{habit}: {run:?}");
        serde_json::from_str(&run.out).unwrap()
    }

    fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn is_running(&self) -> bool {
        let id_of = |file: &Path| file.file_stem()?.to_str()?.parse::<Pid>().ok();
        let ids: Vec<Pid> = self.files().iter().filter_map(|file| id_of(file)).collect();
        assert!(!ids.is_empty());
        let mut system = System::new();
        system.refresh_processes(ProcessesToUpdate::Some(&ids), true);
        // Windows soon gives an id to another process, such as one of another test.
        let is_ours = |process: &&Process| !cfg!(windows) || process.exe() == Some(&self.path);
        system.processes().values().filter(is_ours).any(|it| it.status() != ProcessStatus::Zombie)
    }

    fn assert_none_is_running(&self) {
        assert!(!self.is_running());
    }
}
