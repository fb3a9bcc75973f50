//! `stress` on Windows, mostly on a C++ program.

use std::fs;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use expect_test::expect;
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::{PATIENT, Program};
use crate::{finish, lastleaf, run};

/// `tests/windows/run` builds these variants with the same flags.
const STACK_FLAG: &str = "-Wl,--stack=268435456";
const ONE_INPUT: [&str; 3] = [PATIENT, "--layout=n(2..2), edges", "--input=one.in"];
const CTRL_C_STATUS: u32 = 0xC000_013A;

fn mingw(name: &str, flags: &[&str]) -> Program {
    let mut compiler = Command::new("g++");
    compiler.arg("tests/programs/mingw.cpp").args(flags);
    let program = Program::compile(name, compiler);
    program.write("one.in", "2\n1 2\n");
    program
}

fn usual() -> Program {
    mingw("mingw", &["-static"])
}

#[test]
fn a_crash_is_named_in_plain_words() {
    let program = usual();
    for (habit, words) in [
        ("follows-null", "used an invalid address in memory (status 0xC0000005)."),
        ("divides-by-zero", "divided by zero (status 0xC0000094)."),
        ("returns-minus-one", "exited with status -1."),
        // The status of these depends on the C library.
        ("asserts", "abort"),
        ("throws", "abort"),
    ] {
        let report = program.stress(&ONE_INPUT, habit).out;
        let headline = report.lines().next().unwrap();
        assert!(headline.starts_with("Crash: the program") && headline.contains(words), "{report}");
    }
}

#[test]
fn a_stack_overflow_names_a_linker_flag_that_mends_it() {
    let (program, deep) = (usual(), mingw("mingw-deep", &["-static", STACK_FLAG]));
    let crash = program.stress(&ONE_INPUT, "recurses").out;
    assert!(crash.starts_with("Crash: the program overflowed its stack"), "{crash}");
    assert!(crash.contains(STACK_FLAG), "{crash}");
    assert_eq!(deep.stress(&ONE_INPUT, "recurses").status, 0);

    for role in ["--reference", "--validator", "--checker"] {
        let command = program.command("recurses");
        let fault = program.stress(&[&ONE_INPUT[..], &[role, &command]].concat(), "right");
        assert!(fault.status == 2 && fault.err.contains(STACK_FLAG), "{fault:?}");
    }
    let reference = program.command("recurses-by-size");
    let flags = [PATIENT, "--layout=n(61..400), edges", "--reference", &reference];
    let accepted = program.stress(&flags, "right");
    assert!(accepted.status == 0 && accepted.out.contains(STACK_FLAG), "{accepted:?}");
}

#[test]
fn a_missing_dll_is_no_verdict() {
    let mut command = lastleaf();
    let program = mingw("mingw-shared", &[]);
    let run = finish(command.env("PATH", "").arg("stress").arg(&program.path));
    assert!(run.status == 2 && run.err.contains("link it with `-static`"), "{run:?}");
}

#[test]
fn every_program_may_print_crlf() {
    let program = usual();
    let [generator, validator, reference, checker] =
        ["generates", "wants-even", "right", "checks"].map(|habit| program.command(habit));
    let flags =
        [PATIENT, "--layout=n, edges", "--generator", &generator, "--reference", &reference];
    let more = ["--validator", &validator, "--checker", &checker, "--save=my [1].in"];
    let report = program.stress(&[&flags[..], &more].concat(), "errs-from-six");
    let (start, rest) = report.out.split_once("6 vertices").unwrap();
    expect![[r#"
        Wrong answer: the checker rejects the output. The generator made this input from the seed 3.

        Input:
        6
        1 2
        2 3
        3 4
        4 5
        5 6

        The checker said:
        wrong answer
        expected 6

        Expected:
        6
        ok

        Output:
        0
        ok

    "#]]
    .assert_eq(start);
    assert!(rest.contains("Get-Content -Raw -LiteralPath 'my [1].in' | & '"), "{rest}");
    assert!(!fs::read_to_string(program.folder.path().join("my [1].in")).unwrap().contains('\r'));

    let printer = Program::unruly();
    let reference = format!("{} 2 ok", printer.command("echoes"));
    let run = program.stress(&[&ONE_INPUT[..], &["--reference", &reference]].concat(), "right");
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn a_validator_that_wants_crlf_is_told_how_to_take_lf() {
    let program = usual();
    let validator = program.command("wants-crlf");
    let run = program.stress(&[&ONE_INPUT[..], &["--validator", &validator]].concat(), "right");
    assert!(run.status == 2 && run.err.contains("-DFOR_LINUX"), "{run:?}");
    assert!(run.err.contains("it exited with status 3. "), "{run:?}");
}

#[test]
fn the_commands_to_repeat_are_for_powershell() {
    let program = usual();
    fs::copy(&program.path, program.folder.path().join("sol.exe")).unwrap();
    let last_lines = |args: &[&str]| {
        let mut command = lastleaf();
        let run = finish(command.current_dir(&program.folder).arg("stress").args(args));
        let both = run.err + &run.out;
        both[both.find("To run it again").unwrap()..].to_owned()
    };
    let odd_words = [r".\sol.exe", "asserts", "it's $HOME", "a,b", "\x1b[2J"];
    let lines = [
        last_lines(&[&ONE_INPUT[..], &odd_words].concat()),
        last_lines(&[&ONE_INPUT[..], &["--save=small.in", r".\sol.exe", "asserts"]].concat()),
        last_lines(&[PATIENT, r"--generator=.\sol.exe returns-minus-one", r".\sol.exe"]),
    ];
    expect![[r#"
        To run it again in PowerShell:
        '2', '1 2' | & .\sol.exe asserts 'it''s $HOME' 'a,b' "`u{1B}[2J"
        To run it again in PowerShell:
        Get-Content -Raw -LiteralPath small.in | & .\sol.exe asserts
        To run it again in PowerShell:
        & .\sol.exe returns-minus-one 1
    "#]]
    .assert_eq(&lines.concat());
}

#[test]
fn a_program_beside_lastleaf_is_repeated_with_its_folder() {
    let program = usual();
    let [copy, solution] = ["lastleaf.exe", "sol.exe"].map(|it| program.folder.path().join(it));
    fs::copy(env!("CARGO_BIN_EXE_lastleaf"), &copy).unwrap();
    fs::copy(&program.path, solution).unwrap();
    let mut command = assert_cmd::Command::new(copy);
    command.current_dir(&program.folder).arg("stress").args(ONE_INPUT).args(["sol", "asserts"]);
    let run = finish(&mut command);
    assert!(run.out.ends_with("| & .\\sol asserts\n"), "{run:?}");
}

#[test]
fn ctrl_c_stops_the_program_and_keeps_the_smallest_failure_so_far() {
    let program = usual();
    program.write("big.in", &run(&["generate", "40"], "").out);
    let stress = format!(
        r#""{}" stress {PATIENT} "--layout=n, edges" --input=big.in --save=small.in {}"#,
        std::path::absolute(env!("CARGO_BIN_EXE_lastleaf")).unwrap().display(),
        program.command("waits-while-shrinking")
    );
    let mut shell = Command::new(&program.path);
    // A console of its own keeps the keys from the tests.
    shell.current_dir(&program.folder).creation_flags(CREATE_NO_WINDOW);
    let output = shell.args(["presses-ctrl-c", &stress]).output().unwrap();
    assert_eq!(output.status.code(), Some(CTRL_C_STATUS.cast_signed()), "{output:?}");

    let [shrunk, saved] = ["shrunk", "small.in"]
        .map(|it| fs::read_to_string(program.folder.path().join(it)).unwrap());
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(saved.starts_with(&shrunk) && report.contains(&saved), "{report}");
    assert!(report.starts_with("Crash: the program exited with status 1."), "{report}");
    assert!(report.contains("cut short"), "{report}");
    program.assert_none_is_running();
}

#[test]
fn the_program_ends_even_if_stress_is_killed() {
    let program = Program::unruly();
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastleaf"));
    command.current_dir(&program.folder).stderr(Stdio::null());
    let mut stress =
        command.args(["stress", PATIENT]).arg(&program.path).arg("hangs").spawn().unwrap();
    while program.files().is_empty() && stress.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(10));
    }
    assert!(program.is_running());
    stress.kill().unwrap();
    stress.wait().unwrap();
    // The system ends the job in its own time.
    for _ in 0..600 {
        if !program.is_running() {
            break;
        }
        sleep(Duration::from_millis(100));
    }
    program.assert_none_is_running();
}
