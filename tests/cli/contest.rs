//! A problem setter's commands: `generate`, `validate`, and cutting one test out of a file.

use expect_test::expect;

use crate::{SAMPLE, run, run_in};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn generate(arguments: &str) -> String {
    let run = run(&words(&format!("generate {arguments}")), "");
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

fn sizes(input: &str) -> Vec<usize> {
    input.lines().skip(1).filter_map(|line| line.parse().ok()).collect()
}

/// Each command line with its exit status, and all that it prints.
fn transcript(input: &str, lines: &[&str]) -> String {
    let mut transcript = String::new();
    for line in lines {
        let run = run(&words(line), input);
        transcript += &format!("$ {line} ⇒ {}\n{}{}", run.status, run.err, run.out);
    }
    transcript
}

#[test]
fn a_range_has_both_its_ends_and_a_total_is_never_passed() {
    let drawn = sizes(&generate("2..40 --total 100000 --shape mixed --shuffle"));
    assert_eq!(drawn.iter().sum::<usize>(), 100_000);
    assert_eq!((drawn.iter().min(), drawn.iter().max()), (Some(&2), Some(&40)));
    assert_eq!(sizes(&generate("30 --total 100")), [30; 3]);
    assert_eq!(sizes(&generate("30 --total 100 --tests 2")), [30; 2]);
    assert_eq!(generate("3..=9 --tests 9"), generate("3..9 --tests 9"));
    assert_eq!(generate("9..9 --seed 4"), generate("9 --seed 4"));
}

#[test]
fn the_shapes_cover_what_they_promise() {
    let mut covered = String::new();
    for arguments in [
        "1000 --tests 100 --shape tie --shuffle",
        "2..40 --tests 100 --shape near-tie",
        "9 --shape all",
        "2..10 --shape all --shuffle",
        "2..1000 --total 100000 --shape mixed",
    ] {
        covered += &format!("{arguments}\n  {}", run(&["validate"], generate(arguments)).out);
    }
    expect![[r#"
        1000 --tests 100 --shape tie --shuffle
          <stdin> is valid: 100 tests (0 odd, 100 even), 100 ties, 61 near ties, largest n = 1,000
        2..40 --tests 100 --shape near-tie
          <stdin> is valid: 100 tests (0 odd, 100 even), 43 ties, 100 near ties, largest n = 40
        9 --shape all
          <stdin> is valid: 47 tests (47 odd, 0 even), 0 ties, 0 near ties, largest n = 9
        2..10 --shape all --shuffle
          <stdin> is valid: 200 tests (62 odd, 138 even), 60 ties, 90 near ties, largest n = 10
        2..1000 --total 100000 --shape mixed
          <stdin> is valid: 194 tests (102 odd, 92 even), 45 ties, 45 near ties, largest n = 1,000
    "#]]
    .assert_eq(&covered);
}

#[test]
fn generate_says_what_it_cannot_make() {
    let lines = [
        "generate 7 --shape tie",
        "generate 2 --shape near-tie",
        "generate 20 --shape all",
        "generate 4 --shape all --tests 1",
        "generate 10..20 --total 9",
        "generate 2..10000000 --tests 2",
        "generate 40..2",
        "generate 2-40",
    ];
    expect![[r#"
        $ generate 7 --shape tie ⇒ 2
        error: this shape needs an even N of at least 2
        $ generate 2 --shape near-tie ⇒ 2
        error: this shape needs an even N of at least 4
        $ generate 20 --shape all ⇒ 2
        error: --shape all goes up to N = 19, because the larger trees are too many for a file of at most 10,000,000 vertices
        $ generate 4 --shape all --tests 1 ⇒ 0
        note: there are more trees, but the limit leaves room for 1 tree
        1
        4
        1 2
        2 3
        1 4
        $ generate 10..20 --total 9 ⇒ 2
        error: --total leaves no room for even one tree of 10 vertices
        $ generate 2..10000000 --tests 2 ⇒ 2
        error: that could be 20,000,000 vertices, and a file holds at most 10,000,000 vertices
        $ generate 40..2 ⇒ 2
        error: invalid value '40..2' for '<N>': the smaller size comes first, as in 2..40

        For more information, try '--help'.
        $ generate 2-40 ⇒ 2
        error: invalid value '2-40' for '<N>': write a number from 1 to 10,000,000, or a range such as 2..40

        For more information, try '--help'.
    "#]].assert_eq(&transcript("", &lines));
}

#[test]
fn generate_follows_a_layout() {
    let cases = [
        ("3", "n q, values(1..9), edges(-5..5), queries q(1 v 1..1e9 | 2 v)"),
        ("1..4 --tests 3", "tests, n k(1..n), parents0, string([RB])"),
        ("7 --shape broom", "n, parents root=-1"),
        ("7 --shape spider", "n, left-right(0..1)"),
        ("7 --shape spider", "n q(2), parents, queries q(u v)"),
        ("3 --tests 2", "n, edges"),
        ("3", "tests(2..5), n, edges"),
        ("3", "n(4..9), edges"),
        ("3", "n q(1e9), edges, queries q(v)"),
        ("3", "n, edges, skip"),
    ];
    let mut transcript = String::new();
    for (arguments, layout) in cases {
        let run = run(&[&["generate", "--layout", layout], &words(arguments)[..]].concat(), "");
        transcript +=
            &format!("{layout} ⇒ {}\n{}{}\n", run.status, run.err, run.out.replace('\n', " / "));
        if run.status == 0 {
            assert_eq!(crate::run(&["check", "--strict", "--layout", layout], run.out).status, 0);
        }
    }
    expect![[r#"
        n q, values(1..9), edges(-5..5), queries q(1 v 1..1e9 | 2 v) ⇒ 0
        3 3 / 9 6 3 / 1 2 2 / 3 1 4 / 2 3 / 1 3 154470182 / 1 3 311674911 / 
        tests, n k(1..n), parents0, string([RB]) ⇒ 0
        3 / 3 2 / 0 0 / RBB / 4 3 / 0 1 0 / RRBR / 3 2 / 0 1 / BRR / 
        n, parents root=-1 ⇒ 0
        7 / -1 1 2 3 4 4 4 / 
        n, left-right(0..1) ⇒ 0
        7 / 3 2 1 / 0 5 0 / 6 4 0 / 0 7 0 / 0 0 0 / 0 0 0 / 0 0 1 / 
        n q(2), parents, queries q(u v) ⇒ 0
        7 2 / 1 1 1 2 3 4 / 7 7 / 7 7 / 
        n, edges ⇒ 2
        error: several trees need a layout that starts with `tests,`

        tests(2..5), n, edges ⇒ 2
        error: the layout does not allow 1 test; see --tests

        n(4..9), edges ⇒ 2
        error: the layout's ranges allow no test with 3 vertices and no count above 10,000,000

        n q(1e9), edges, queries q(v) ⇒ 2
        error: the layout's ranges allow no test with 3 vertices and no count above 10,000,000

        n, edges, skip ⇒ 2
        error: `skip` does not say what to make; write a header with ranges, as in `a(1..9) b(v)`, or `values(1..9)`

          n, edges, skip
                    ^^^^

    "#]].assert_eq(&transcript);
    // Values change no tree.
    let weighted = run(&["generate", "9", "--shuffle", "--layout", "n, edges(7)"], "").out;
    assert_eq!(weighted.replace(" 7\n", "\n"), generate("9 --shuffle"));
}

#[test]
fn a_stray_value_is_a_warning_on_the_fast_path_too() {
    for (layout, input) in
        [("n, edges(1..9)", "2\n1 2 10\n"), ("tests(2..3), n, edges", "1\n2\n1 2\n")]
    {
        let run = run(&["solve", "--format=judge", "--layout", layout], input);
        assert!(run.out == "11\n" && run.err.contains("warning[value-range]"), "{run:?}");
        assert_eq!(crate::run(&["check", "--strict", "--layout", layout], input).status, 1);
    }
}

#[test]
fn validate_refuses_what_a_strict_check_passes() {
    let mut refusals = String::new();
    for input in ["", "1\n2\na b\n", "1\n2\n0 1\n", "2\n1 2\n", "1\r\n2\r\n1 2\r\n"] {
        assert_eq!(run(&["check", "--strict"], input).status, 0, "{input:?}");
        let refused = run(&["validate"], input);
        assert!(refused.status == 1 && refused.out.is_empty());
        refusals += &refused.err;
    }
    expect![[r#"
        error: <stdin>, line 1: expected the test count, but the file is empty
        error: <stdin>, line 3: `a` is not a number in plain digits
        error: <stdin>, line 3: there is no vertex 0: they are numbered from 1 to 2
        error: <stdin>, line 2: expected n of test 1 alone, but found `1 2`; is the test count missing from line 1?
        error: <stdin>, line 1: the line has a carriage return (CR); lines must end with LF alone
    "#]].assert_eq(&refusals);
}

#[test]
fn validate_has_the_contests_limits_unless_flags_set_others() {
    let lines = [
        "validate --max-tests 2 --min-n 2 --max-n 5 --max-total 7",
        "validate --max-tests 1",
        "validate --min-n 3",
        "validate --max-n 4",
        "validate --max-total 6",
        "validate --min-n 9 --max-n 8",
    ];
    expect![[r#"
        $ validate --max-tests 2 --min-n 2 --max-n 5 --max-total 7 ⇒ 0
        <stdin> is valid: 2 tests (1 odd, 1 even), 1 tie, 0 near ties, largest n = 5
        $ validate --max-tests 1 ⇒ 1
        error: <stdin>, line 1: the test count is 2, but must be at most 1 (--max-tests sets this limit)
        $ validate --min-n 3 ⇒ 1
        error: <stdin>, line 2: n is 2, but must be at least 3 (--min-n sets this limit)
        $ validate --max-n 4 ⇒ 1
        error: <stdin>, line 4: n is 5, but must be at most 4 (--max-n sets this limit)
        $ validate --max-total 6 ⇒ 1
        error: <stdin>, line 4: the sum of n up to here is 7, but must be at most 6 (--max-total sets this limit)
        $ validate --min-n 9 --max-n 8 ⇒ 2
        error: --min-n is 9, but --max-n is only 8
    "#]].assert_eq(&transcript(SAMPLE, &lines));
    let status = |arguments| run(&["validate"], generate(arguments)).status;
    assert_eq!(["100000 --tests 1", "2 --tests 50000"].map(status), [0; 2]);
    assert_eq!(["100001 --tests 1", "2 --tests 50001", "1 --tests 1"].map(status), [1; 3]);
}

#[test]
fn validate_goes_through_every_file() {
    let files = [("1.in", SAMPLE), ("2.in", "1\n4\n1 2\n1 3\n1 4\n"), ("bad.in", "1\n2\n1 2")];
    let validate = |names| run_in(&files, &words(&format!("validate {names}")), "");
    expect![[r#"
        1.in is valid: 2 tests (1 odd, 1 even), 1 tie, 0 near ties, largest n = 5
        2.in is valid: 1 test (0 odd, 1 even), 0 ties, 1 near tie, largest n = 4
        In total: 3 tests (1 odd, 2 even), 1 tie, 1 near tie, largest n = 5
    "#]]
    .assert_eq(&validate("1.in 2.in").out);
    let refused = validate("bad.in 1.in");
    assert!(refused.status == 1 && refused.err.starts_with("error: bad.in, line 3: "));
    assert!(refused.out.starts_with("1.in is valid") && !refused.out.contains("In total"));
    assert_eq!(validate("missing.in bad.in").status, 2);
}

#[test]
fn one_test_is_cut_out_of_a_contest_input() {
    let lines = [
        "solve --tree 2 --format judge",
        "solve --tree 1",
        "solve --tree 1 --format json",
        "solve --tree 2 --format annotated",
        "convert --tree 2",
        "convert --tree 2 --to contest",
        "solve --tree 3",
        "convert --tree 0",
    ];
    expect![[r#"
        $ solve --tree 2 --format judge ⇒ 0
        00000
        $ solve --tree 1 ⇒ 0
        1	Alice	1
        2	Alice	1
        $ solve --tree 1 --format json ⇒ 0
        {"trees":[{"name":null,"first":"alice","vertices":[{"name":"1","winner":"alice","largest":1},{"name":"2","winner":"alice","largest":1}]}]}
        $ solve --tree 2 --format annotated ⇒ 0
        5
        1 Bob (3) 2 Bob (4)
        1 Bob (3) 3 Bob (2)
        3 Bob (2) 4 Bob (4)
        3 Bob (2) 5 Bob (4)
        $ convert --tree 2 ⇒ 0
        5
        1 2
        1 3
        3 4
        3 5
        $ convert --tree 2 --to contest ⇒ 0
        1
        5
        1 2
        1 3
        3 4
        3 5
        $ solve --tree 3 ⇒ 2
        error: there is no tree `3`: the file has 2 trees, numbered from 1
        $ convert --tree 0 ⇒ 2
        error: there is no tree `0`: the file has 2 trees, numbered from 1
    "#]].assert_eq(&transcript(SAMPLE, &lines));
}

#[test]
fn a_tree_is_cut_out_by_its_name_and_only_its_own_losses_are_noted() {
    let forest = "@tree oak\na b # short\n@tree elm\n@first bob\nx - y - z\n";
    let lines = [
        "solve --tree elm",
        "solve --tree oak --format annotated",
        "convert --tree elm",
        "convert --tree oak",
        "convert --tree ash",
    ];
    expect![[r#"
        $ solve --tree elm ⇒ 0
        x	Bob	2
        y	Alice	1
        z	Bob	2
        $ solve --tree oak --format annotated ⇒ 0
        @tree oak
        a Alice (1) b Alice (1) # short
        $ convert --tree elm ⇒ 0
        @tree elm
        @first bob
        x - y
        y - z
        $ convert --tree oak ⇒ 0
        note: comments are not kept
        @tree oak
        a - b
        $ convert --tree ash ⇒ 2
        error: there is no tree `ash`: the file has 2 trees, numbered from 1
    "#]]
    .assert_eq(&transcript(forest, &lines));
    let bare = run(&["solve", "--tree", "bare"], format!("{forest}@tree bare\n"));
    assert!(bare.status == 1 && bare.err.ends_with("error: tree `bare` has no vertices\n"));
}
