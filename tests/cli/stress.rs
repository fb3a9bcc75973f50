//! `stress`, on real programs that `rustc` builds from this project's sources.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use expect_test::expect;
use serde_json::{Value, json};
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};
use tempfile::TempDir;

use crate::{Run, finish, lastleaf, run};

/// No run that is meant to end can reach this limit, however busy the machine is.
const PATIENT: &str = "--time-limit=100";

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

    fn unruly() -> Self {
        Self::build("tests/programs/unruly.rs")
    }

    fn build(source: &str) -> Self {
        let build = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        // A shell would split this name, and expand a part of it.
        let path = build.path().join(format!("my $solution{}", std::env::consts::EXE_SUFFIX));
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(env!("CARGO_MANIFEST_DIR"));
        rustc.args(["--edition=2024", "-O", source, "-o"]).arg(&path);
        assert!(rustc.status().unwrap().success());
        Self { path, folder: tempfile::tempdir().unwrap(), _build: build }
    }

    fn stress(&self, flags: &[&str], habit: &str) -> Run {
        let mut command = lastleaf();
        command.current_dir(&self.folder).arg("stress").args(flags);
        finish(command.arg("--").arg(&self.path).arg(habit))
    }

    fn failure(&self, time_limit: &str, habit: &str) -> Value {
        let run = self.stress(&[time_limit, "--format=json"], habit);
        assert_eq!(run.status, 1, "{habit}: {run:?}");
        serde_json::from_str(&run.out).unwrap()
    }

    fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn assert_none_is_running(&self) {
        let id_of = |file: &Path| file.file_stem()?.to_str()?.parse::<Pid>().ok();
        let ids: Vec<Pid> = self.files().iter().filter_map(|file| id_of(file)).collect();
        let mut system = System::new();
        system.refresh_processes(ProcessesToUpdate::Some(&ids), true);
        let statuses = Vec::from_iter(system.processes().values().map(|process| process.status()));
        assert!(!ids.is_empty());
        assert!(statuses.iter().all(|&status| status == ProcessStatus::Zombie), "{statuses:?}");
    }
}

fn sizes(failure: &Value) -> Vec<usize> {
    failure["expected"].as_str().unwrap().lines().map(str::len).collect()
}

#[test]
fn a_right_program_is_accepted_and_nothing_is_saved() {
    let program = Program::contestant();
    let run = program.stress(&[PATIENT, "--format=json", "--save=failing.tree"], "none");
    assert_eq!((run.status, program.files()), (0, vec![]));
    expect![[r#"
        Testing every small tree
        Testing boundary cases
        Testing files of many tests
        Testing the largest trees
        {"verdict":"accepted","input":null,"expected":null,"output":null,"test":null,"vertex":null}
    "#]]
    .assert_eq(&(run.err + &run.out));
}

#[test]
fn each_wrong_answer_shrinks_to_its_least_size() {
    let program = Program::contestant();
    let least: [(&str, &[usize]); 4] = [
        ("strictly-less", &[2]),
        ("ignores-parity", &[3]),
        ("forgets-parent", &[4]),
        ("keeps-state", &[3, 2]),
    ];
    for (mistake, least_sizes) in least {
        let failure = program.failure(PATIENT, mistake);
        assert_eq!(failure["verdict"], "wrong-answer");
        assert_eq!(sizes(&failure), least_sizes, "{mistake}");
        let answers = run(&["solve", "--format=judge"], failure["input"].as_str().unwrap());
        assert_eq!(failure["expected"], answers.out);
    }
    assert_eq!(
        program.failure(PATIENT, "strictly-less"),
        json!({
            "verdict": "wrong-answer", "input": "1\n2\n1 2\n", "expected": "11\n",
            "output": "00\n", "test": 1, "vertex": 1
        })
    );
    assert!(program.files().is_empty());
}

#[test]
fn a_wrong_answer_is_explained_and_saved() {
    let program = Program::contestant();
    let report = program.stress(&[PATIENT, "--save=failing.tree"], "keeps-state");
    expect![[r#"
        Testing every small tree
        Shrinking a failing input
        note: the input is saved in failing.tree
        Wrong answer at vertex 1 of test 2: expected `1`, but the program printed `0`. This failure needs more than one test, so look for what one test leaves to the next, such as an array that is not cleared.

        Input:
        2
        3
        3 2
        3 1
        2
        2 1

        Expected:
        000
        11

        Output:
        000
        01

        2 vertices · If Alice picks 1, she wins

            [1]
        ★ Alice (1)
             │
             2
        ★ Alice (1)

        Alice wins at 1, with Alice moving first.

        Taking 1 out of these 2 vertices would leave 1 branch:

                          ┌ n/2 = 1
        via 2 ████████████┊             1

        Why: No branch holds more than half of the 2 vertices: the largest has 1. By always taking from a largest branch, Alice keeps it so, and 1 is never a leaf on Bob's turn. With 2 vertices and Alice to move, the final move is hers: she removes the last neighbour of 1.

        Alice's best move is 2. If the winner hurries and the loser stalls, the game lasts 1 move.

        The rules: Alice picks a vertex. The players take turns removing a leaf, and she wins if hers is the last vertex left.
    "#]].assert_eq(&(report.err + &report.out));
    let saved = fs::read_to_string(program.folder.path().join("failing.tree")).unwrap();
    assert!(report.out.contains(&format!("Input:\n{saved}\n")));
    assert_eq!((report.status, run(&["validate"], saved).status), (1, 0));

    let unsaved = program.stress(&[PATIENT, "--save=no/such/folder"], "keeps-state");
    assert!(unsaved.status == 2 && unsaved.err.contains("cannot write no/such/folder"));
    assert_eq!(unsaved.out, report.out);
}

#[test]
fn a_recursion_that_overflows_is_a_crash() {
    let program = Program::contestant();
    let report = program.stress(&[PATIENT, "--save=deep.tree"], "recurses");
    assert!(report.out.starts_with("Crash:") && report.out.contains("may have overflowed the"));
    let saved = fs::read_to_string(program.folder.path().join("deep.tree")).unwrap();
    assert!(saved.starts_with("1\n") && (100..50_000).contains(&saved.lines().count()));

    let failure = program.failure(PATIENT, "an unknown mistake");
    assert_eq!((&failure["verdict"], sizes(&failure)), (&json!("crash"), vec![2]));
    assert!(failure["test"].is_null() && failure["vertex"].is_null());
}

#[test]
fn an_unruly_program_is_stopped_with_all_that_it_has_started() {
    let program = Program::unruly();
    let mut cases = vec![
        ("hangs", "--time-limit=0.5", "time-limit"),
        ("never-reads", "--time-limit=0.5", "time-limit"),
        ("floods-errors", "--time-limit=0.5", "time-limit"),
        ("floods", PATIENT, "wrong-answer"),
        ("leaves-a-child", PATIENT, "wrong-answer"),
    ];
    if cfg!(target_os = "linux") {
        cases.push(("leaves-a-stray", PATIENT, "wrong-answer"));
    }
    for (habit, time_limit, verdict) in cases {
        assert_eq!(program.failure(time_limit, habit)["verdict"], verdict, "{habit}");
    }
    program.assert_none_is_running();

    let flood = program.stress(&[PATIENT], "floods").out;
    assert!(flood.contains("printed more than 1 MiB") && flood.len() < 1000, "{flood}");
    let idle = program.stress(&["--time-limit=0.1"], "never-reads").out;
    assert!(idle.contains("did not read its standard input"), "{idle}");
}

#[cfg(unix)]
#[test]
fn an_interrupt_stops_the_program_too() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use nix::sys::signal::{Signal, kill};

    let program = Program::unruly();
    for (earlier, signal) in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].iter().enumerate() {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lastleaf"));
        command.current_dir(&program.folder).stderr(Stdio::null());
        command.args(["stress", PATIENT, "--"]).arg(&program.path).arg("hangs");
        let mut stress = command.spawn().unwrap();
        while program.files().len() == earlier && stress.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        kill(nix::unistd::Pid::from_raw(stress.id() as i32), *signal).unwrap();
        assert_eq!(stress.wait().unwrap().signal(), Some(*signal as i32));
        program.assert_none_is_running();
    }
}

#[test]
fn what_a_program_prints_cannot_control_the_terminal() {
    let program = Program::unruly();
    let mut command = lastleaf();
    command.current_dir(&program.folder).env("CLICOLOR_FORCE", "1");
    let run = finish(command.args(["stress", PATIENT]).arg(&program.path).arg("clears-the-screen"));
    assert!(run.out.contains("\\u{1b}[2J") && !run.out.contains(['\x1b', '\x07']), "{run:?}");
}

#[test]
fn a_program_that_cannot_start_is_bad_usage() {
    let stress = |args: &[&str]| {
        let run = crate::run_in(&[("solution.py", "")], &[&["stress"], args].concat(), "");
        assert!(run.status == 2 && run.out.is_empty(), "{run:?}");
        run.err
    };
    assert!(stress(&["--format=json", "--", "no-such-program"]).contains("`no-such-program`"));
    assert!(stress(&["--", "python3 solution.py"]).contains("no shell is used"));
    assert!(stress(&["--", "solution.py"]).contains("write `./solution.py`"));
    assert!(stress(&["--", "./solution.py"]).contains("name its interpreter"));
    for limit in ["0", "-1", "nan", "1e30", "2s"] {
        assert!(stress(&[&format!("--time-limit={limit}"), "x"]).contains("a number of seconds"));
    }
}
