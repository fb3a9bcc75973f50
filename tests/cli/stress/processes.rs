//! How `stress` starts, times and stops a program.

#[cfg(unix)]
use std::{
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

#[cfg(unix)]
use nix::sys::signal::{Signal, kill};

use super::{PATIENT, Program};
use crate::{finish, lastleaf};

/// The flags for one run on one input, with no reference.
fn one_run(program: &Program) -> [&'static str; 2] {
    program.write("one.in", "1\n");
    ["--layout=n, edges", "--input=one.in"]
}

fn accepted(program: &Program, limit: &str, habit: &str) -> String {
    let run = program.stress(&[&[limit], &one_run(program)[..]].concat(), habit);
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

fn peak_memory(report: &str) -> u32 {
    report.split_once(" MiB").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[cfg(unix)]
fn send(process: &Child, signal: Signal) {
    kill(nix::unistd::Pid::from_raw(process.id() as i32), signal).unwrap();
}

/// Starts `stress` through another command, and has `meanwhile` act while the program waits.
#[cfg(unix)]
fn accepted_despite(launcher: &str, time_limit: &str, meanwhile: impl Fn(&Child)) -> String {
    let (program, mut command) = (Program::unruly(), Command::new(launcher));
    command.current_dir(&program.folder).stdout(Stdio::piped()).stderr(Stdio::null());
    command.args([env!("CARGO_BIN_EXE_lastleaf"), "stress", time_limit]).args(one_run(&program));
    let mut stress = command.arg(&program.path).arg("waits").spawn().unwrap();
    while !program.folder.path().join("waiting").exists() && stress.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    meanwhile(&stress);
    program.write("go", "");
    let output = stress.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A shell with the usual 8 MiB of stack, since the tests themselves may have been given more.
#[cfg(target_os = "linux")]
fn usual_shell(program: &Program, script: &str) -> assert_cmd::Command {
    let mut shell = assert_cmd::Command::new("sh");
    shell.current_dir(&program.folder).args(["-c", &format!("ulimit -S -s 8192; {script}")]);
    shell
}

/// The program takes 505 of the 512 MiB that the manual promises.
#[cfg(target_os = "linux")]
#[test]
fn a_program_gets_the_stack_that_judges_give() {
    let program = Program::unruly();
    let mut shell = usual_shell(&program, r#"exec "$0" "$@""#);
    shell.args([env!("CARGO_BIN_EXE_lastleaf"), "stress", PATIENT]).args(one_run(&program));
    let run = finish(shell.arg(&program.path).arg("recurses-deeply"));
    assert!(run.status == 0 && peak_memory(&run.out) >= 505, "{run:?}");
}

#[test]
fn a_first_launch_may_be_slow() {
    let report = accepted(&Program::unruly(), "--time-limit=0.5", "starts-slowly");
    assert!(report.contains("only at the second try"), "{report}");
}

#[test]
fn time_is_cpu_time() {
    let report = accepted(&Program::unruly(), "--time-limit=0.5", "sleeps");
    assert!(!report.contains("second try"), "{report}");
}

#[test]
fn the_peak_memory_of_a_short_run_counts() {
    let program = Program::unruly();
    let report = accepted(&program, "--memory-limit=50", "fills-memory");
    assert!((30..50).contains(&peak_memory(&report)), "{report}");
    assert_eq!(program.failure("--memory-limit=25", "fills-memory")["verdict"], "memory-limit");
}

#[test]
fn our_own_memory_is_not_the_programs() {
    let program = Program::unruly();
    program.write("big.in", &crate::run(&["generate", "500000"], "").out);
    let run = program.stress(&["--layout=n, edges", "--input=big.in"], "behaves");
    assert!(peak_memory(&run.out) < 20, "{run:?}");
}

fn wrapped_verdict(limit: &str, habit: &str) -> String {
    let (program, mut command) = (Program::unruly(), lastleaf());
    command.current_dir(&program.folder).args(["stress", limit]);
    let run = finish(command.arg(&program.path).args(["wraps", habit]));
    program.assert_none_is_running();
    run.out
}

#[test]
fn a_wrappers_child_is_held_to_the_memory_limit() {
    let verdict = wrapped_verdict("--memory-limit=100", "hoards");
    assert!(verdict.starts_with("Memory limit: the program took more than 100 MiB"), "{verdict}");
}

#[cfg(unix)]
#[test]
fn the_peak_memory_of_a_wrappers_short_child_counts() {
    let verdict = wrapped_verdict("--memory-limit=25", "fills-memory");
    assert!(verdict.starts_with("Memory limit: the program took more than 25 MiB"), "{verdict}");
}

#[test]
fn a_wrappers_child_is_held_to_the_cpu_time() {
    let verdict = wrapped_verdict("--time-limit=0.2", "spins");
    assert!(
        verdict.starts_with("Time limit: the program took more than 0.2 s of CPU"),
        "{verdict}"
    );
}

#[test]
fn a_reference_cannot_fill_the_machine() {
    let program = Program::unruly();
    let reference = format!("--reference={}", program.command("hoards"));
    let run = program.stress(&[PATIENT, "--layout=n, edges", &reference], "behaves");
    assert!(run.status == 2 && run.err.contains("took more than 1024 MiB of memory"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_command_that_repeats_a_failure_has_its_words_and_its_stack() {
    use std::os::unix::ffi::OsStrExt;

    let program = Program::unruly();
    let odd_word = std::ffi::OsStr::from_bytes(b"it's\n\t\x1b[2J \xff\xc3\xa9 $HOME\n");
    let script = "\"$0\" recurses-deeply &&\nprintf '%s|' \"$@\" \"$(cat)\" >seen\nexit 1";
    let mut command = lastleaf();
    command.current_dir(&program.folder).args(["stress", PATIENT]).args(one_run(&program));
    let run = finish(command.args(["sh", "-c", script]).arg(&program.path).arg(odd_word).arg(""));
    let again = run.out.split_once("To run it again:\n").unwrap().1;
    assert!(!again.contains(['\x1b', '\t']), "{again}");

    let seen = program.folder.path().join("seen");
    std::fs::remove_file(&seen).unwrap();
    finish(&mut usual_shell(&program, again));
    assert_eq!(std::fs::read(seen).unwrap(), [odd_word.as_bytes(), b"||1|"].concat());
}

#[cfg(unix)]
#[test]
fn a_pause_does_not_count_against_the_program() {
    let report = accepted_despite("env", "--time-limit=0.5", |stress| {
        send(stress, Signal::SIGSTOP);
        sleep(Duration::from_secs(4));
        send(stress, Signal::SIGCONT);
    });
    assert!(!report.contains("second try"), "{report}");
}

#[cfg(unix)]
#[test]
fn nohup_outlives_a_hang_up() {
    accepted_despite("nohup", PATIENT, |stress| send(stress, Signal::SIGHUP));
}

#[test]
fn an_unruly_program_is_stopped_with_all_that_it_has_started() {
    let program = Program::unruly();
    let mut cases = vec![
        ("hangs", "--time-limit=0.5", "time-limit"),
        ("spins", "--time-limit=0.2", "time-limit"),
        ("hoards", "--memory-limit=100", "memory-limit"),
        ("floods-errors", "--time-limit=0.5", "time-limit"),
        ("floods", PATIENT, "wrong-answer"),
        ("leaves-a-child", PATIENT, "wrong-answer"),
    ];
    if cfg!(target_os = "linux") {
        cases.push(("leaves-a-stray", PATIENT, "wrong-answer"));
    }
    for (habit, limit, verdict) in cases {
        assert_eq!(program.failure(limit, habit)["verdict"], verdict, "{habit}");
    }
    program.assert_none_is_running();

    let flood = program.stress(&[PATIENT], "floods");
    assert!(flood.out.contains("printed more than 1 MiB") && flood.out.len() < 1000, "{flood:?}");
}

/// The tests may run with a signal ignored. Once it has a handler, no child inherits that.
#[cfg(target_os = "linux")]
fn stop_ignoring(signal: Signal) {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal as i32, always).unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_while_shrinking_keeps_the_smallest_failure_so_far() {
    use std::os::unix::process::ExitStatusExt;

    stop_ignoring(Signal::SIGINT);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("big.in"), crate::run(&["generate", "40"], "").out).unwrap();
    // It fails from 20 vertices on, and waits once it has done so on a smaller input than the first.
    let script = "[ -e shrunk ] && : >waiting && exec sleep 120
                  read n; [ $n -lt 20 ] && exit; [ $n -lt 40 ] && echo $n >shrunk; exit 1";
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastleaf"));
    command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null());
    command.args(["stress", PATIENT, "--layout=n, edges", "--input=big.in", "--save=small.in"]);
    let mut stress = command.args(["sh", "-c", script]).spawn().unwrap();
    while !folder.path().join("waiting").exists() && stress.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    send(&stress, Signal::SIGINT);
    let output = stress.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::SIGINT as i32));
    let [shrunk, saved] =
        ["shrunk", "small.in"].map(|it| std::fs::read_to_string(folder.path().join(it)).unwrap());
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(saved.starts_with(&shrunk) && report.contains(&saved), "{report}");
    assert!(report.starts_with("Crash:") && report.contains("cut short"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_stops_the_program_too() {
    use std::os::unix::process::ExitStatusExt;

    let program = Program::unruly();
    for (earlier, signal) in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].iter().enumerate() {
        stop_ignoring(*signal);
        let mut command = Command::new(env!("CARGO_BIN_EXE_lastleaf"));
        command.current_dir(&program.folder).stderr(Stdio::null());
        command.args(["stress", PATIENT, "--"]).arg(&program.path).arg("hangs");
        let mut stress = command.spawn().unwrap();
        while program.files().len() == earlier && stress.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(10));
        }
        send(&stress, *signal);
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
    assert!(stress(&["--", "solution.py"]).replace('\\', "/").contains("write `./solution.py`"));
    assert!(stress(&["--", "./solution.py"]).contains("name its interpreter"));
    for limit in ["0", "-1", "nan", "1e30", "2s"] {
        assert!(stress(&[&format!("--time-limit={limit}"), "x"]).contains("a number of seconds"));
    }
}
