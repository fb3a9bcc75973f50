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

/// The flags for one run on one input, where the right answer is nothing.
fn one_run(program: &Program) -> [String; 3] {
    program.write("one.in", "1\n");
    let reference = format!("--reference={}", program.command("behaves"));
    ["--layout=n, edges".into(), "--input=one.in".into(), reference]
}

fn accepted(program: &Program, time_limit: &str, habit: &str) -> String {
    let [layout, input, reference] = one_run(program);
    let run = program.stress(&[time_limit, &layout, &input, &reference], habit);
    assert_eq!(run.status, 0, "{run:?}");
    run.out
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

#[cfg(target_os = "linux")]
#[test]
fn a_program_gets_the_stack_that_judges_give() {
    accepted(&Program::unruly(), PATIENT, "recurses-deeply");
}

#[test]
fn a_first_launch_may_be_slow() {
    let report = accepted(&Program::unruly(), "--time-limit=2", "starts-slowly");
    assert!(report.contains("only at the second try"), "{report}");
}

#[test]
fn the_slowest_run_and_the_peak_memory_are_reported() {
    let report = accepted(&Program::unruly(), PATIENT, "fills-memory");
    let numbers = Vec::from_iter(report.split(' ').filter_map(|word| word.parse::<f64>().ok()));
    assert!(matches!(numbers[..], [0.1..100.0, 100.0..120.0]), "{report}");
}

#[cfg(unix)]
#[test]
fn a_pause_does_not_count_against_the_program() {
    let report = accepted_despite("env", "--time-limit=3", |stress| {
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
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_stops_the_program_too() {
    use std::os::unix::process::ExitStatusExt;
    use std::sync::Arc;

    let program = Program::unruly();
    for (earlier, signal) in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP].iter().enumerate() {
        // The tests may run with the signal ignored. Once it has a handler, no child inherits that.
        signal_hook::flag::register_conditional_default(*signal as i32, Arc::new(true.into()))
            .unwrap();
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
    assert!(stress(&["--", "solution.py"]).contains("write `./solution.py`"));
    assert!(stress(&["--", "./solution.py"]).contains("name its interpreter"));
    for limit in ["0", "-1", "nan", "1e30", "2s"] {
        assert!(stress(&[&format!("--time-limit={limit}"), "x"]).contains("a number of seconds"));
    }
}
