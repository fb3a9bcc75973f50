//! The command line, from outside.

mod answers;
mod contest;
mod files;
mod manual;
mod output;
mod reading;
mod stress;
mod structure;
mod teaching;

use assert_cmd::Command;

const SAMPLE: &str = "2\n2\n1 2\n5\n1 2\n1 3\n3 4\n3 5\n";

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn lastleaf() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastleaf"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run { status: output.status.code().unwrap(), out, err }
}

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    finish(lastleaf().args(args).write_stdin(input))
}

/// Runs in a new folder that holds the files.
fn run_in(files: &[(&str, &str)], args: &[&str], input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    finish(lastleaf().current_dir(&folder).args(args).write_stdin(input))
}
