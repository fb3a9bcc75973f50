//! `stress --validator` and `--generator`, with shell scripts for programs.

use expect_test::expect;

use super::{PATIENT, steady, without_counts};
use crate::{Run, run_in};

const FILES: [(&str, &str); 6] = [
    ("even.sh", "read n; [ $((n % 2)) = 0 ] && exit 42; echo \"$n is odd\" >&2; exit 43"),
    ("path.sh", "echo $1; i=1; while [ $i -lt $1 ]; do echo $i $((i + 1)); i=$((i + 1)); done"),
    // It prints a path of as many vertices as its seed says, and three more.
    ("longer.sh", "sh path.sh $(($1 + 3))"),
    ("from_four.sh", "read n; [ $n -lt 4 ] && echo ok || echo wrong"),
    ("odd.in", "3\n1 2\n2 3\n"),
    ("same.in", "2 1\n1 2\n2 2\n"),
];

fn stress(flags: &[&str], solution: &[&str]) -> Run {
    let mut args = [&["stress", PATIENT, "--reference=echo ok"], flags].concat();
    if !flags.iter().any(|flag| flag.starts_with("--layout")) {
        args.push("--layout=n, edges");
    }
    run_in(&FILES, &[&args, &["--"][..], solution].concat(), "")
}

#[test]
fn a_generated_failure_is_shrunk_and_its_seed_is_given() {
    let flags = ["--generator=sh longer.sh", "--validator=sh even.sh"];
    let fails_from_six = ["sh", "-c", "read n; [ $n -lt 6 ] && echo ok"];
    let json = stress(&[&flags[..], &["--format=json"]].concat(), &fails_from_six);
    assert!(json.status == 1 && json.out.contains(r#""input":"6\n1 2\n"#), "{json:?}");
    assert!(json.err.contains("from the seed 3.") && !json.err.contains("promises"), "{json:?}");

    let report = stress(&["--generator=sh -c 'sh path.sh 9'"], &["sh", "from_four.sh"]);
    assert_eq!(report.status, 1);
    expect![[r#"
        Wrong answer: expected `ok`, but the program printed `wrong`. With no --validator, the shrunk input may break the generator's promises. The original input, which fails too, came from the seed 1.

        Input:
        4
        1 2
        2 3
        3 4

        Expected:
        ok

        Output:
        wrong

        4 vertices · root 1 · centroids 2, 3

         1
         │
         2
         │
         3
         │
         4

        USAGE

        To make the original input:
        sh -c 'sh path.sh 9' 1

        To run it again:
        printf '%s\n' 4 '1 2' '2 3' '3 4' | (STACK; sh from_four.sh)
    "#]].assert_eq(&steady(&report.out));
}

#[test]
fn an_acceptance_counts_the_refusals() {
    let validator = "--validator=sh -c 'read n; [ $n = 62 ] || ! echo RecursionError >&2'";
    let flags = ["--layout=n(61..62), parents", validator];
    let run = stress(&flags, &["sh", "-c", "read n; [ $n = 62 ] && echo ok"]);
    assert_eq!(run.status, 0);
    expect![[r#"
        Accepted: the program passed 10 inputs. The validator refused 4 inputs, including 4 of the 14 large ones. Some were deep trees that passed its limit on recursion, so raise that to test them. USAGE Outputs were compared up to n = 62.
    "#]].assert_eq(&steady(&run.out));
}

#[test]
fn what_stops_the_validator_or_the_generator_blames_no_solution() {
    let cases: [&[&str]; 11] = [
        &["--validator=sh even.sh", "--input=odd.in"],
        &["--validator=sh even.sh", "--layout=n(1..1), edges"],
        &["--validator=./missing"],
        &["--validator=sh missing.sh"],
        &["--validator=sh even.sh", "--save=even.sh"],
        &["--layout=n q, edges, queries q(u!=v)", "--input=same.in"],
        &["--generator=sh -c 'echo \"no \x1b[1mluck\" >&2; exit 3'"],
        &["--generator=true"],
        &["--generator=sh longer.sh", "--layout=n(1..4), edges"],
        &["--generator=sh -c 'echo 2; echo 2 1'", "--layout=n, edges ends=ascending"],
        &["--generator=sh longer.sh", "--input=odd.in"],
    ];
    let mut messages = String::new();
    for flags in cases {
        let run = stress(flags, &["echo", "ok"]);
        assert_eq!((run.status, &*run.out), (2, ""), "{flags:?}: {run:?}");
        let is_steady = |line: &&str| {
            !line.is_empty() && !line.starts_with("Testing") && !line.contains("missing.sh")
        };
        messages.extend(run.err.lines().filter(is_steady).map(|line| format!("{line}\n")));
    }
    expect![[r#"
        error: the validator refuses the input: it exited with status 43. The solution gets no verdict.
        The validator said:
        3 is odd
        error: the validator refuses every input, so the solution gets no verdict. It was given N inputs, and on this one it exited with status 43. If it is right, narrow the layout or add a --generator.
        Input:
        1
        The validator said:
        1 is odd
        error: cannot run the validator `./missing`: No such file or directory (os error 2)
        error: the validator has failed: it exited with status 2. The input has a tree of 1 vertex, and the solution gets no verdict.
        Input:
        1
        The validator said:
        error: --save would overwrite `even.sh`, which the validator's command names, so name another file
        warning[value-range]: expected a vertex other than 2, found `2`
         --> same.in:3:3
          |
        3 | 2 2
          |   ^
        error: same.in does not fit the layout `n q, edges, queries q(u!=v)`
        error: the generator has failed on the seed 1: it exited with status 3.
        The generator said:
        no \u{1b}[1mluck
        To run it again:
        sh -c 'echo "no '"$(printf '\033')"'[1mluck" >&2; exit 3' 1
        error: the generator printed nothing for the seed 1. The likely cause is a template that sends its output to a file, as with `freopen`; it must print to standard output.
        To run it again:
        true 1
        error: the generator's input for the seed 2 does not fit the layout; line 1: expected `n` to be a number from 1 to 4, found 5
        Input:
        5
        1 2
        2 3
        3 4
        4 5
        To run it again:
        sh longer.sh 2
        error: the generator's input for the seed 1 does not fit the layout; line 2: expected the lower end first, found 2 before 1
        Input:
        2
        2 1
        To run it again:
        sh -c 'echo 2; echo 2 1' 1
        error: the argument '--generator <COMMAND>' cannot be used with '--input <FILE>'
        Usage: lastleaf stress --time-limit <SECONDS> --reference <COMMAND> --generator <COMMAND> --layout <LAYOUT> <PROGRAM>...
        For more information, try '--help'.
    "#]].assert_eq(&without_counts(&messages));
}
