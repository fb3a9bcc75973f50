//! What a verdict says of its evidence. The programs are shell scripts.

use expect_test::expect;

use super::{PATIENT, steady, without_counts};
use crate::run_in;

const ONE_INPUT: [&str; 2] = ["--layout=n, edges", "--input=one.in"];

/// The exit status, and all that is printed but the progress.
fn stress(flags: &[&str], solution: &str) -> String {
    let args = [&["stress", PATIENT], flags, &["sh", "-c", solution]].concat();
    let run = run_in(&[("one.in", "2\n1 2\n")], &args, "");
    let is_progress = |line: &&str| {
        ["Testing", "Shrinking", "note: the input is saved"].iter().any(|it| line.starts_with(it))
    };
    let errors = String::from_iter(run.err.split_inclusive('\n').filter(|line| !is_progress(line)));
    steady(&format!("{}: {errors}{}", run.status, run.out))
}

fn headline(flags: &[&str], solution: &str) -> String {
    stress(flags, solution).lines().next().unwrap().to_owned() + "\n"
}

#[test]
fn an_acceptance_says_what_was_covered() {
    let brute = "--reference=sh -c 'read n q; [ $n -le 70 ] && echo ok'";
    let lines = [
        stress(&["--layout=n(60..1000) q(1..300), edges, queries q(v)", brute], "echo ok"),
        stress(&["--layout=n(60..1000) q, edges, queries q(v)", "--max-n=99"], "echo ok"),
        stress(&["--layout=n(60..99) q k(1..n), edges, queries q(v), values k(v)"], "true"),
    ];
    expect![[r#"
        0: Accepted: the program passed N inputs. USAGE Outputs were compared up to n = 62 and q = 300, though not necessarily together. On N inputs, up to n = 1,000 and q = 300, the program only ran, because the reference exited with status 1 on an input with n = 250.
        0: Accepted: the program passed N inputs. USAGE With no --reference, no output was compared: the program only ran, up to n = 99 and q = 99. A higher --max-n allows more.
        0: Accepted: the program passed N inputs. It printed nothing at all, so see that it does not use `freopen`. USAGE With no --reference, no output was compared: the program only ran, up to n = 99, k = 99 and q = 50. Testing stopped at q = 50, for want of a range such as `q(1..1e5)` in the layout.
    "#]].assert_eq(&without_counts(&lines.concat()));
}

#[test]
fn outputs_are_compared_as_a_judge_would() {
    let compared = |flags: &[&str], solution| {
        headline(&[&ONE_INPUT, flags, &["--reference=echo 0.142857143 Yes 7"]].concat(), solution)
    };
    let lines = [
        compared(&[], r"printf '\357\273\2770.142857143 Yes 7'"),
        compared(&[], "echo 0.142857 YES 7"),
        compared(&["--tolerance=0.01"], "echo 0.14 Yes 7"),
        compared(&["--tolerance=0"], "echo 0.1428571430 Yes 7"),
        compared(&[], "echo 0.142857 Yes 7.0"),
        compared(&["--tolerance=-1"], "true"),
    ];
    expect![[r#"
        0: Accepted: the program passed one.in. USAGE Outputs were compared up to n = 2.
        0: Accepted: the program passed one.in. Some decimals differed, but within the tolerance of 1e-6. Some `YES` or `NO` matched only in another case. USAGE Outputs were compared up to n = 2.
        0: Accepted: the program passed one.in. Some decimals differed, but within the tolerance of 1e-2. USAGE Outputs were compared up to n = 2.
        1: Wrong answer at token 1 of line 1: expected `0.142857143`, but the program printed `0.1428571430`. If the problem has no tree of one vertex, write `n(2..50)` in the layout.
        1: Wrong answer at token 3 of line 1: expected `7`, but the program printed `7.0`. If the problem has no tree of one vertex, write `n(2..50)` in the layout.
        2: error: invalid value '-1' for '--tolerance <E>': write a number from 0 to 1, such as 1e-9
    "#]].assert_eq(&lines.concat());
}

#[test]
fn a_picture_marks_only_the_differences_that_count() {
    let flags = ["--layout=n(2), edges", "--input=one.in", "--reference=echo 0.3333333 0.5"];
    let report = stress(&flags, "echo 0.33333333333 0.6");
    assert!(report.contains("at 1 of 2 vertices, first at 2"), "{report}");
}

#[test]
fn a_doubt_is_spoken() {
    let overflows = r#"echo 'Exception in thread "main" java.lang.StackOverflowError' >&2; exit 1"#;
    let lines = [
        headline(
            &["--layout=n(60..99), edges", "--reference=echo 1", "--save=out.in"],
            "read n; echo $((n < 70))",
        ),
        headline(&[&ONE_INPUT[..], &["--reference=true"]].concat(), "true"),
        headline(&ONE_INPUT, overflows),
        headline(
            &[&ONE_INPUT[..], &["--reference=echo 1", "--checker=sh typo.sh"]].concat(),
            "true",
        )
        .replace("status 127", "status 2"),
        headline(&[&ONE_INPUT[..], &["--checker=sh -c 'cmp -s $1 $2'"]].concat(), "echo 1"),
    ];
    expect![[r#"
        1: Wrong answer: expected `1`, but the program printed `0`. The difference showed only on large inputs, so the reference may be the one at fault.
        2: error: the reference printed nothing on the input, so there is nothing to compare with. The likely cause is a template that sends its output to a file, as with `freopen`; it must print to standard output. To test without a reference, leave out --reference.
        1: Crash: the program exited with status 1. Java has overflowed its stack; to give it more, as judges do, pass `-Xss512m`.
        2: error: the checker has failed: it exited with status 2. The input has a tree of 2 vertices, and the solution gets no verdict.
        2: error: the checker reads the answer's file or gives a score, so it needs a --reference. The input has a tree of 2 vertices, and the solution gets no verdict.
    "#]].assert_eq(&lines.concat());
}

#[test]
fn a_checkers_message_is_shown_whole() {
    let checker = "--checker=sh -c 'seq 30 >&2; exit 1'";
    let message = String::from_iter((1..=30).map(|line| format!("{line}\n")));
    for format in ["--format=text", "--format=json"] {
        let report = stress(&[&ONE_INPUT[..], &[checker, format]].concat(), "echo 1");
        assert!(report.starts_with("1: ") && report.contains("A crash of the checker can give"));
        assert!(report.contains(&format!("The checker said:\n{message}")), "{report}");
    }
}
