//! How the command in a flag is split into words.

use std::fs;

use super::{PATIENT, Program};
use crate::run;

/// The arguments that the reference gets, which it prints as its answer.
fn arguments(program: &Program, command: &str) -> Vec<String> {
    program.write("one.in", "1\n");
    let flags = [PATIENT, "--layout=n, edges", "--input=one.in", "--format=json", "--reference"];
    let run = program.stress(&[&flags[..], &[command]].concat(), "behaves");
    assert_eq!(run.status, 1, "{command}: {run:?}");
    let failure: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    failure["expected"].as_str().unwrap().lines().map(String::from).collect()
}

#[test]
fn what_only_a_shell_understands_is_refused() {
    let mut cases = vec![
        ("~/brute", "~/brute"),
        ("./brute 2>/dev/null", "2>/dev/null"),
        ("./brute 2>\"é log\"", "2>\"é log\""),
        ("./brute <in", "<in"),
        ("./brute|sort", "./brute|sort"),
        ("make && ./brute", "&&"),
        ("cd x; ./brute", "x;"),
        ("python3 $HOME/brute.py", "$HOME/brute.py"),
        ("./brute $(nproc)", "$(nproc)"),
        ("./brute `nproc`", "`nproc`"),
        ("SLOW=1 ./brute", "SLOW=1"),
    ];
    if cfg!(windows) {
        cases.extend([
            (r"~\brute.exe", r"~\brute.exe"),
            (r"& .\brute.exe", "&"),
            (r".\brute.exe 2>$null", "2>$null"),
            (r"%TEMP%\brute.exe", r"%TEMP%\brute.exe"),
            ("python 'my brute.py'", "'my"),
        ]);
    } else {
        cases.extend([("cd x;./brute", "x;./brute"), (r#"sh "$HOME/b""#, r#""$HOME/b""#)]);
    }
    let flags = ["--reference", "--checker", "--validator", "--generator"];
    for ((command, word), flag) in cases.into_iter().zip(flags.into_iter().cycle()) {
        let run = run(&["stress", "--layout=n, edges", flag, command, "solution"], "");
        let message = format!("only a shell understands `{word}`, and none is used");
        assert!(run.status == 2 && run.err.contains(&message), "{command}: {run:?}");
    }
}

#[test]
fn quoted_words_and_the_names_of_files_pass() {
    let program = Program::unruly();
    program.write("R&D", "");
    let given =
        |words: &str| arguments(&program, &format!("{} {words}", program.command("echoes")));
    let plain = ["R&D", "lib/*", "n=5", "a~b", "edges(1..9)", "50%", "c$"];
    assert_eq!(given(&plain.join(" ")), plain);
    assert_eq!(given(r#""a > b" "~" "\"|" "it's""#), ["a > b", "~", "\"|", "it's"]);
    if cfg!(windows) {
        assert_eq!(
            given(r#"\\wsl$\a\b "C:\my dir\\" .;lib"#),
            [r"\\wsl$\a\b", r"C:\my dir\", ".;lib"]
        );
    } else {
        assert_eq!(given(r#"'$x\' \> a\ b "echo $1""#), [r"$x\", ">", "a b", "echo $1"]);
    }
}

#[test]
fn a_program_is_found_as_the_platform_spells_it() {
    let program = Program::subtrees();
    let copy = format!("my brute{}", std::env::consts::EXE_SUFFIX);
    fs::copy(&program.path, program.folder.path().join(&copy)).unwrap();
    fs::copy(&program.path, program.folder.path().join(&copy[3..])).unwrap();
    program.write("one.in", "1\n1\n");
    let against = |reference: &str| {
        let flags = [PATIENT, "--layout=n, values(1..9), edges", "--input=one.in", "--reference"];
        program.stress(&[&flags[..], &[reference]].concat(), "right")
    };
    let mut found = vec!["./brute", "\"./my brute\" right"];
    if cfg!(windows) {
        found.extend([r".\brute.exe", r".\brute", r".\my brute.exe", r#"".\my brute.exe" right"#]);
    }
    for reference in found {
        let run = against(reference);
        assert_eq!(run.status, 0, "{reference}: {run:?}");
    }
    let local = format!("write `.{}brute`", std::path::MAIN_SEPARATOR);
    assert!(against("brute").err.contains(&local));
    assert!(against("./my brute right").err.contains("has a space in double quotes"));
}
