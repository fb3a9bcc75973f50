//! With no layout, `stress` tests the leaf game.

use std::fs;

use expect_test::expect;
use serde_json::{Value, json};

use super::{PATIENT, Program};
use crate::run;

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
        note: Accepted: the program passed 94,564 tests in 20 inputs. USAGE Outputs were compared up to n = 100,000 and 50,000 tests.
        {"verdict":"accepted","input":null,"expected":null,"output":null,"test":null,"vertex":null}
    "#]]
    .assert_eq(&program.transcript(&run));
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
    let (transcript, again) = program.report_and_command(&report);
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

        USAGE
    "#]].assert_eq(&transcript);
    if cfg!(windows) {
        assert_eq!(again, "Get-Content -Raw -LiteralPath failing.tree | & PROGRAM keeps-state");
    } else {
        assert_eq!(again, "(STACK; PROGRAM keeps-state) < failing.tree");
    }
    let saved = fs::read_to_string(program.folder.path().join("failing.tree")).unwrap();
    assert!(report.out.contains(&format!("Input:\n{saved}\n")));
    assert_eq!((report.status, run(&["validate"], saved.clone()).status), (1, 0));

    let unsaved = program.stress(&[PATIENT, "--save=no/such/folder"], "keeps-state");
    assert!(unsaved.status == 2 && unsaved.err.contains("cannot write no/such/folder"));
    assert!(unsaved.out.contains("'3 1'") && unsaved.out.contains(&saved));
}

#[test]
fn a_recursion_that_overflows_is_a_crash() {
    let program = Program::contestant();
    let report = program.stress(&[PATIENT, "--save=deep.tree"], "recurses");
    let cause = if cfg!(windows) { "-Wl,--stack" } else { "may have overflowed the" };
    assert!(report.out.starts_with("Crash:") && report.out.contains(cause));
    let saved = fs::read_to_string(program.folder.path().join("deep.tree")).unwrap();
    assert!(saved.starts_with("1\n") && (100..50_000).contains(&saved.lines().count()));

    let failure = program.failure(PATIENT, "an unknown mistake");
    assert_eq!((&failure["verdict"], sizes(&failure)), (&json!("crash"), vec![2]));
    assert!(failure["test"].is_null() && failure["vertex"].is_null());
}

#[test]
fn a_given_input_is_shrunk_or_passes() {
    let program = Program::contestant();
    program.write("big.in", &run(&["generate", "500", "--tests=3", "--shape=tie"], "").out);
    let failure = program.stress(&[PATIENT, "--input=big.in", "--format=json"], "strictly-less");
    assert!(failure.out.contains(r#""input":"1\n2\n"#), "{failure:?}");
    program.write("zero.in", "1\n2\n0 1\n");
    assert_eq!(program.stress(&[PATIENT, "--input=zero.in"], "none").status, 2);
    let passed = program.stress(&[PATIENT, "--input=big.in"], "none");
    assert!(passed.status == 0 && passed.out.starts_with("Accepted: the program passed big.in."));
}

#[cfg(unix)]
#[test]
fn the_advice_fits_the_mistake() {
    let program = Program::contestant();
    let advice = |script: &str| {
        let mut command = crate::lastleaf();
        command.args(["stress", PATIENT, "--", "sh", "-c", script]).arg(&program.path);
        crate::finish(&mut command).out.lines().next().unwrap().to_owned()
    };
    let advice = [advice(r#""$0" | tr -d '\n'"#), advice("cat /dev/stdin >/dev/null")];
    expect![[r#"
        Wrong answer in test 1: expected 2 digits with nothing between them, but the program printed `1111`, which has 4 characters. The output is right but for a missing newline or space.
        Wrong answer in test 1: expected `11`, but the program's output had ended. Only what it prints to standard output counts."#]].assert_eq(&advice.join("\n"));
}
