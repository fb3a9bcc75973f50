//! `stress --layout`, with a reference and perhaps a checker.

use expect_test::expect;
use serde_json::{Value, json};

use super::{PATIENT, Program};
use crate::{Run, run};

const LAYOUT: &str = "--layout=n, values(1..9), edges";

fn against(program: &Program, reference: &str, flags: &[&str], habit: &str) -> Run {
    program.stress(&[&[PATIENT, "--reference", reference], flags].concat(), habit)
}

#[test]
fn a_wrong_answer_is_drawn_with_both_outputs() {
    let program = Program::subtrees();
    let report = against(&program, &program.command("right"), &[LAYOUT], "hasty");
    assert_eq!((report.status, program.files()), (1, vec![]));
    let (transcript, again) = program.report_and_command(&report);
    expect![[r#"
        Testing every small tree
        Testing small trees with other values
        Shrinking a failing input
        Wrong answer at vertex 1: expected `3`, but the program printed `2`.

        Input:
        3
        1 1 1
        1 3
        2 3

        Expected:
        3 1 2

        Output:
        2 1 2

        3 vertices · root 1 · centroid 3

         1: 1
         2 ≠ 3
           │
         3: 1
          = 2
           │
         2: 1
          = 1

        output ≠ expected at 1 of 3 vertices, first at 1.

        USAGE
    "#]]
    .assert_eq(&transcript);

    if cfg!(windows) {
        assert_eq!(again, "'3', '1 1 1', '1 3', '2 3' | & PROGRAM hasty");
    } else {
        assert_eq!(again, r"printf '%s\n' 3 '1 1 1' '1 3' '2 3' | (STACK; PROGRAM hasty)");
        let again = report.out.lines().last().unwrap();
        let output = crate::finish(assert_cmd::Command::new("sh").args(["-c", again])).out;
        assert!(report.out.contains(&format!("Output:\n{output}\n")), "{output}");
    }
    let flags = [LAYOUT, "--format=json"];
    let json = against(&program, &program.command("right"), &flags, "hasty").out;
    let Value::Object(json) = serde_json::from_str(&json).unwrap() else { panic!("{json}") };
    assert!(json.keys().eq(["expected", "input", "output", "test", "verdict", "vertex"]));
    assert_eq!((&json["test"], &json["vertex"]), (&json!(1), &json!(1)));
}

#[cfg(unix)]
#[test]
fn the_tree_hangs_from_the_vertex_in_its_header() {
    let solution = "read n r; [ $r = 3 ] && echo wrong || echo ok";
    let flags =
        ["stress", PATIENT, "--layout=n r(v), edges", "--reference=echo ok", "sh", "-c", solution];
    let report = run(&flags, "");
    assert!(report.out.contains("3 vertices · pinned root 3"), "{report:?}");
}

#[test]
fn a_right_program_is_accepted() {
    let program = Program::subtrees();
    let run = against(&program, &program.command("right"), &[LAYOUT, "--max-n=2"], "right");
    assert!(
        run.status == 0
            && run.out.ends_with("compared up to n = 2. A higher --max-n allows more.\n"),
        "{run:?}"
    );
}

#[test]
fn a_given_input_is_shrunk_as_people_save_it() {
    let program = Program::subtrees();
    let input = run(&["generate", "3000", "--shuffle", LAYOUT], "").out;
    program.write("big.in", &format!("\u{feff}{}\r\n", input.replace('\n', " \r\n")));
    let flags = [LAYOUT, "--input=big.in", "--save=small.in"];
    let report = against(&program, &program.command("right"), &flags, "hasty");
    let saved = std::fs::read_to_string(program.folder.path().join("small.in")).unwrap();
    assert!(saved.starts_with("3\n1 1 1\n"), "{saved}");
    assert!(report.err.contains("big.in is passed on as a judge would write it"));
    assert!(program.report_and_command(&report).1.contains(" small.in"), "{report:?}");
}

#[test]
fn what_cannot_be_tested_is_bad_usage() {
    let program = Program::subtrees();
    program.write("range.in", "2\n1 10\n1 2\n");
    program.write("columns.in", "2\n1 1\n1 2 5\n");
    program.write("count.in", "3\n1 1\n1 2\n1 3\n");
    let cases: [&[&str]; 9] = [
        &["--layout=n q, edges, skip q"],
        &["--layout=n k, values(1..9), edges"],
        &["--layout=n, values, edges"],
        &["--layout=n, values(1..9, edges"],
        &["--layout=n(60..99), edges", "--max-n=50"],
        &[LAYOUT, "--input=range.in"],
        &[LAYOUT, "--input=columns.in"],
        &[LAYOUT, "--input=count.in"],
        &[LAYOUT, "--input=count.in", "--save=./count.in"],
    ];
    let mut transcript = String::new();
    for flags in cases {
        let run = against(&program, &program.command("right"), flags, "right");
        assert!(run.status == 2 && run.out.is_empty(), "{run:?}");
        transcript += &run.err;
    }
    expect![[r#"
        error: `skip q` does not say what to make; write each line's fields, as in `queries q(u v)` or `queries q(1 v 1..9 | 2 v)`

          n q, edges, skip q
                      ^^^^^^
        error: `k` does not say what to make; write a range, as in `k(1..9)`, `k(v)` for a vertex, `k(n-1)` for the number of edges, or `tests` for the number of tests

          n k, values(1..9), edges
          ^^^
        error: `values` does not say what to make; write a range, as in `values(1..9)`, or `string([RB])` for a word such as RBBR

          n, values, edges
             ^^^^^^
        error: invalid value 'n, values(1..9, edges' for '--layout <LAYOUT>': this `(` needs a `)` to close it

          n, values(1..9, edges
                   ^

        For more information, try '--help'.
        error: the layout's ranges allow no input with up to 50 vertices in a tree; widen them, or raise --max-n
        warning[value-range]: expected a number from 1 to 9, found `10`
         --> range.in:2:3
          |
        2 | 1 10
          |   ^^

        error: range.in does not fit the layout `n, values(1..9), edges`
        error: columns.in, line 3: found `1 2 5`, but the layout has `1 2`; give any further columns their ranges, as in `edges(1..9)`
        error: count.in, line 1: in this test, `values` has 2 entries, not 3; give their count, as in `values n-1(1..9)`
        error: --save would overwrite the input, so name another file
    "#]].assert_eq(&transcript);
    #[cfg(unix)]
    assert!(against(&program, "'open", &[LAYOUT], "right").err.contains("quote is not closed"));
}

#[test]
fn nothing_that_the_command_names_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("bin")).unwrap();
    let tool = format!("bin/tool{}", std::env::consts::EXE_SUFFIX);
    let names = ["sol", "sol.exe", "brute.py", "check.js", &tool, "Main.class"];
    for name in names {
        std::fs::write(path(name), "precious").unwrap();
    }
    std::fs::hard_link(path("sol"), path("twin")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("sol", path("link")).unwrap();
    let cases: [&[&str]; 9] = [
        &["--save=sol", "./sol"],
        &["--save=Main.class", "java", "Main"],
        &["--save=twin", "./sol"],
        if cfg!(windows) { &["--save=SOL.EXE", r".\sol"] } else { &["--save=link", "./sol"] },
        &["--save", &tool, "tool"],
        &["--save=sol", "sh", "-c", "cat|./sol 2>&1"],
        &["--save=sol", "run", "--script=sol"],
        &["--save=./brute.py", LAYOUT, "--reference=python3 brute.py", "./sol"],
        &["--save=check.js", LAYOUT, "--checker=node check.js", "./sol"],
    ];
    for args in cases {
        let mut command = crate::lastleaf();
        command.current_dir(&folder).env("PATH", path("bin")).arg("stress").args(args);
        let run = crate::finish(&mut command);
        assert!(run.status == 2 && run.err.starts_with("error: --save would overwrite"), "{run:?}");
    }
    let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_lastleaf"));
    redirected.current_dir(&folder).args(["stress", "--input=-", "--save=sol", "other"]);
    let refusal = redirected.stdin(std::fs::File::open(path("sol")).unwrap()).output().unwrap();
    assert!(refusal.stderr.starts_with(b"error: --save would overwrite the input"), "{refusal:?}");
    assert_eq!(names.map(|name| std::fs::read_to_string(path(name)).unwrap()), ["precious"; 6]);
}

#[cfg(unix)]
#[test]
fn a_fault_of_the_reference_or_the_checker_is_not_the_solutions() {
    let program = Program::subtrees();
    let right = program.command("right");
    let runs = [
        against(&program, "no-such-program", &[LAYOUT], "right"),
        against(&program, "sh -c 'echo oops >&2; exit 3'", &[LAYOUT], "right"),
        against(&program, &right, &[LAYOUT, "--checker=false"], "right"),
    ];
    assert!(runs.iter().all(|run| run.status == 2 && run.out.is_empty()), "{runs:?}");
    expect![[r#"
        Testing every small tree
        error: cannot run the reference `no-such-program`: No such file or directory (os error 2)
        Testing every small tree
        error: the reference has failed: it exited with status 3. The input has a tree of 1 vertex, and the solution gets no verdict. If the problem has no tree of one vertex, write `n(2..50)` in the layout.

        Input:
        1
        6

        The reference said:
        oops

        To run it again:
        printf '%s\n' 1 6 | (STACK; sh -c 'echo oops >&2; exit 3')
        Testing every small tree
        error: the checker rejects the reference's own answer, so one of them is wrong. The input has a tree of 1 vertex, and the solution gets no verdict. If the problem has no tree of one vertex, write `n(2..50)` in the layout.

        Input:
        1
        6

        Output:
        6
    "#]].assert_eq(&runs.map(|run| program.transcript(&run)).concat());
}

#[cfg(unix)]
#[test]
fn a_checker_gets_the_input_the_output_and_the_answer() {
    let program = Program::subtrees();
    program.write(
        "check",
        r#"cmp -s "$2" "$3" || { echo $(cat "$1") / $(cat "$2") / $(cat "$3") >&2; exit 1; }"#,
    );
    let report =
        against(&program, &program.command("right"), &[LAYOUT, "--checker=sh check"], "hasty");
    assert_eq!(report.status, 1);
    expect!["Wrong answer: the checker says `3 1 1 1 1 3 2 3 / 2 1 2 / 3 1 2`. A crash of the checker can give the same status, so see that its message is a verdict."]
        .assert_eq(report.out.lines().next().unwrap());
}
