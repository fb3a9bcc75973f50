//! `draw` and `explain` with views, roots and overlays.

use serde_json::{Value, json};

use crate::{run, run_in};

const PATHS: &str = include_str!("../../examples/paths.in");

fn explained(args: &[&str], input: &str) -> String {
    let run =
        run(&[&["explain", "-", "--view", "structure", "--format", "json"], args].concat(), input);
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

fn fields(args: &[&str], input: &str) -> Value {
    serde_json::from_str(&explained(args, input)).unwrap()
}

#[test]
fn explain_gives_a_vertex_and_its_path() {
    let root = json!({ "vertex": "1", "label": "4", "root": "1", "parent": null, "depth": 0, "subtree": 7 });
    assert_eq!(fields(&["1"], PATHS), root);
    let with_path = json!({
        "vertex": "1", "label": "4", "root": "5", "parent": "3", "depth": 2, "subtree": 3,
        "path": ["1", "3", "4"], "ancestor": "3", "path_weight": 11,
    });
    assert_eq!(fields(&["1", "--root", "5", "--to", "4"], PATHS), with_path);
}

#[test]
fn a_path_has_an_exact_weight_or_none() {
    let tree = "a b 9007199254740993\nb c 18446744073709551615\nc d\n";
    assert!(
        explained(&["a", "--to", "c"], tree).contains(r#""path_weight":18455751272964292608}"#)
    );
    let unweighted = fields(&["a", "--to", "d"], tree);
    assert_eq!([unweighted.get("path_weight"), unweighted.get("label")], [Some(&Value::Null); 2]);
    assert_eq!(fields(&["d", "--to", "d"], tree)["path_weight"], 0);
}

#[test]
fn each_list_has_its_own_root() {
    for (layout, input) in [
        ("n, parents", "3\n2 -1 2"),
        ("n, parent-lines n", "3\n2 5\n-1\n2 6"),
        ("n, children", "3\n0\n2 3 1\n0"),
        ("n, left-right", "3\n0 0\n3 1\n0 0"),
    ] {
        assert_eq!(fields(&["1", "--layout", layout], input)["root"], "2", "{layout}");
    }
    assert_eq!(fields(&["b"], "b a\na c")["root"], "b");
    assert_eq!(fields(&["7"], "7 5\n5 3")["root"], "3");
}

#[test]
fn only_draw_and_the_structure_guess_a_layout() {
    let sample = "5 10\n1 2\n1 3\n3 4\n3 5\n";
    let files = [("a.in", sample), ("a.tree", sample)];
    let is_guessed =
        |args: &[&str]| run_in(&files, args, sample).err.contains("read as --layout 'n q, edges'");
    assert!(is_guessed(&["draw", "a.in"]) && is_guessed(&["draw"]));
    assert!(is_guessed(&["explain", "a.in", "1", "--view", "structure"]));
    for args in [
        &["draw", "a.tree"][..],
        &["draw", "a.in", "--from", "tree"],
        &["solve", "a.in"],
        &["check", "a.in"],
        &["explain", "a.in", "1"],
    ] {
        assert!(!is_guessed(args), "{args:?}");
    }
}

#[test]
fn one_root_serves_every_test_that_has_it() {
    let drawn = run(&["draw", "--view", "structure", "--root", "3"], crate::SAMPLE);
    let titles = Vec::from_iter(drawn.out.lines().filter(|line| line.contains("vertices")));
    assert_eq!(
        titles,
        [
            "test 1 of 2 · 2 vertices · root 1 · centroids 1, 2",
            "test 2 of 2 · 5 vertices · pinned root 3 · centroid 3"
        ]
    );
    assert!(drawn.out.contains("This tree has no vertex 3 to be its root."), "{drawn:?}");
}

#[test]
fn an_overlay_is_counted_over_the_whole_input() {
    let files = [("out", "1 2\r\n3 4 5 6 7\r\n"), ("ans", "1 2 3 4 5 6 8"), ("short", "1")];
    let draw =
        |args: &[&str]| run_in(&files, &[&["draw", "--tree", "2"], args].concat(), crate::SAMPLE);
    for format in ["text", "svg", "dot"] {
        let drawn = draw(&["--overlay", "out", "--expect", "ans", "--format", format]);
        assert!(
            drawn.status == 0 && drawn.out.contains("7 ≠ 8") && drawn.out.contains("= 3"),
            "{drawn:?}"
        );
    }
    let refused = draw(&["--overlay", "out", "--expect", "short"]);
    let counts = "short has 1 token, but the input has 7 vertices in 2 tests";
    assert!(
        refused.status == 1 && refused.out.is_empty() && refused.err.contains(counts),
        "{refused:?}"
    );
}

#[test]
fn flags_that_do_not_fit_are_refused_with_the_cause() {
    for (args, cause) in [
        (&["draw", "--root", "z"][..], "no vertex `z` to be the root"),
        (&["draw", "--overlay", "-"], "only one file"),
        (&["draw", "--overlay", "missing"], "cannot read missing"),
        (&["draw", "--expect", "ans"], "--overlay"),
        (&["draw", "--game", "1", "--view", "structure"], "needs the game view"),
        (&["explain", "-", "a", "--to", "b"], "needs --view structure"),
        (&["explain", "-", "a", "--view", "structure", "--line"], "needs the game view"),
        (
            &["explain", "-", "a", "--view", "structure", "--to", "z"],
            "--to: this tree has no vertex `z`",
        ),
        (&["explain", "-", "a", "--root", "z"], "--root: this tree has no vertex `z`"),
    ] {
        let refused = run_in(&[], args, "a b");
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}
