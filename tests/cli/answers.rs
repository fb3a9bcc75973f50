//! What each command prints, and its exit status.

use serde_json::{Value, json};

use crate::{SAMPLE, finish, lastleaf, run, run_in};

fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_contests_sample() {
    assert_eq!(run(&["solve", "--format", "judge"], SAMPLE).out, "11\n00000\n");
    assert_eq!(
        run(&["solve", "-", "--format", "judge"], format!("{SAMPLE}@play 1:")).out,
        "11\n00000\n"
    );
}

#[test]
fn solve_prints_each_format() {
    let text = "@tree none\n@tree t\n@first bob\n10 - 9 - 2\n@tree\nb a";
    assert_eq!(
        run(&["solve"], text).out,
        "# t\n2\tBob\t2\n9\tAlice\t1\n10\tBob\t2\n# tree 3\nb\tAlice\t1\na\tAlice\t1\n"
    );
    assert_eq!(
        run(&["solve", "--format", "json"], "1").out,
        "{\"trees\":[{\"name\":null,\"first\":\"alice\",\"vertices\":[{\"name\":\"1\",\"winner\":\"alice\",\"largest\":0}]}]}\n"
    );
    assert_eq!(
        run(&["solve", "--format", "annotated"], "a b # c\r\n").out,
        "a Alice (1) b Alice (1) # c\r\n"
    );
}

#[test]
fn names_stay_text_in_terminals_and_spreadsheets() {
    let text = "\"=1+1\": \"# x\" \"a\tb\" \"\u{1b}[2J\"";
    let names: Vec<String> = run(&["solve"], text)
        .out
        .lines()
        .map(|row| row.split('\t').next().unwrap().into())
        .collect();
    assert_eq!(names, ["'=1+1", "\"# x\"", r#""a\u{9}b""#, r#""\u{1b}[2J""#]);
    assert!(run(&["convert", "--to", "csv"], text).out.contains("\n'=1+1,"));
    for args in
        [&["solve", "--format", "annotated"][..], &["draw"], &["explain", "-", "=1+1", "--line"]]
    {
        let out = run(args, text).out;
        assert!(out.contains("[2J") && !out.contains('\u{1b}'), "{args:?}");
    }
    let report =
        finish(lastleaf().arg("check").env("CLICOLOR_FORCE", "1").write_stdin("a \u{1b}[2J"));
    assert!(report.out.contains('\u{1b}') && !report.out.contains("\u{1b}[2J"));
}

#[test]
fn no_color_is_honoured() {
    let report = finish(
        lastleaf().arg("check").env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1").write_stdin("a a"),
    );
    assert!(report.out.starts_with("error[self-loop]"));
}

#[test]
fn exit_statuses() {
    let cases: [(&[&str], &str, i32); 14] = [
        (&[], "", 0),
        (&["solve"], "a b\nb a", 0),
        (&["solve"], "a a", 1),
        (&["solve"], "# nothing", 1),
        (&["solve", "no/such/file"], "", 2),
        (&["solve", "--layout", "edges"], "", 2),
        (&["check"], "", 0),
        (&["check"], "a b\nb a", 0),
        (&["check", "--strict"], "a b\nb a", 1),
        (&["check", "--strict"], "a b 1", 0),
        (&["explain", "-", "z"], "a b", 2),
        (&["explain", "-", "1"], SAMPLE, 2),
        (&["draw", "--format", "svg"], SAMPLE, 2),
        (&["generate", "10000000", "--tests", "2"], "", 2),
    ];
    for (args, input, status) in cases {
        assert_eq!(run(args, input).status, status, "{args:?} {input:?}");
    }
    let hidden_warning = "@tree\na b 1\n".repeat(100) + "b a";
    assert_eq!(run(&["check", "--strict"], hidden_warning).status, 1);
}

#[test]
fn answers_and_diagnostics_keep_to_their_streams() {
    let warned = run(&["solve", "--format", "judge"], "a b\nb a");
    assert!(warned.out == "11\n" && warned.err.starts_with("warning[duplicate-edge]"));
    assert_eq!(run(&["solve"], "@tree\na b\n@tree\nc c").out, "");
    let broken = run(&["draw"], "a - b - c - a");
    assert!(
        broken.status == 1
            && broken.out.contains("closes a cycle")
            && broken.err.contains("error[cycle]")
    );
}

#[test]
fn check_reports_every_file_as_json() {
    let files = [("a.tree", "\u{feff}é - b - é - é"), ("b.tree", &"a a\n".repeat(103))];
    let checked =
        run_in(&files, &["check", "--format", "json", "a.tree", "gone.tree", "b.tree"], "");
    let mut report = json_of(&checked.out);
    assert_eq!(
        (checked.status, &report["omitted"], report["diagnostics"].as_array().unwrap().len()),
        (2, &json!(3), 102)
    );
    let ends_in_count = |index: usize| {
        report["diagnostics"][index]["message"]
            .as_str()
            .unwrap()
            .ends_with("(3 more problems not shown)")
    };
    assert!(ends_in_count(101) && !ends_in_count(100));
    report["diagnostics"][0]["message"].take();
    let first = json!({ "file": "a.tree", "line": 1, "column": 9, "severity": "error", "code": "self-loop", "message": null });
    assert_eq!(report["diagnostics"][0], first);
}

#[test]
fn explain_as_json() {
    let explained =
        run(&["explain", "-", "01", "--tree", "2", "--format", "json", "--line"], SAMPLE);
    let expected = json!({
        "vertex": "1", "winner": "bob", "vertices": 5, "largest": 3, "length": 4, "best_move": "4",
        "branches": [{ "via": "3", "size": 3 }, { "via": "2", "size": 1 }], "line": ["4", "2", "5", "1"],
        "leaves_to_win": 1,
    });
    assert_eq!(json_of(&explained.out), expected);
    let alone = json_of(
        &run(&["explain", "-", "a", "--tree", "t", "--format", "json"], "a b\n@tree t\na").out,
    );
    assert_eq!((alone.get("best_move"), alone.get("line")), (Some(&Value::Null), None));
}

#[test]
fn a_game_against_the_solver() {
    let play = |side, moves| {
        run_in(&[("p.tree", "a - b - c - d")], &["play", "p.tree", "b", "--as", side], moves).out
    };
    let won = play("alice", "c\n?\nd\na\nc\n");
    assert!(
        won.contains("`c` is not a leaf")
            && won.contains("Alice should remove d")
            && won.contains("you win"),
        "{won}"
    );
    let lost = play("alice", "a\n");
    assert!(
        lost.contains("A blunder") && lost.contains("you lose") && lost.ends_with("@play b: a b\n"),
        "{lost}"
    );
    let hopeless = play("bob", "?\n");
    assert!(hopeless.contains("Bob lasts longest by removing") && hopeless.contains("unfinished"));
}

#[test]
fn generated_tests_pass_a_strict_check() {
    let generate =
        |seed| run(&["generate", "30", "--tests", "4", "--shuffle", "--seed", seed], "").out;
    assert!(generate("1") == generate("1") && generate("1") != generate("2"));
    assert_eq!(run(&["check", "--strict"], generate("1")).status, 0);
    assert_eq!(run(&["generate", "3", "--shape", "star"], "").out, "3\n1 2\n1 3\n");
}

#[test]
fn every_command_has_an_example_and_completions() {
    for command in [
        "solve",
        "check",
        "explain",
        "draw",
        "play",
        "convert",
        "generate",
        "validate",
        "stress",
        "fmt",
        "serve",
        "completions",
    ] {
        assert!(
            run(&[command, "--help"], "").out.contains(&format!("\n  lastleaf {command}")),
            "{command}"
        );
        assert!(run(&[], "").out.contains(&format!("\n  {command} ")), "{command}");
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell], "").out.contains("caterpillar"), "{shell}");
    }
    assert_eq!(run(&["--version"], "").out, format!("lastleaf {}\n", env!("CARGO_PKG_VERSION")));
}
