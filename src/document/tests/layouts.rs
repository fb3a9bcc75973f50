use proptest::prelude::*;

use super::*;
use crate::invariants::{LAYOUTS, edit_like_fresh, every_reading};
use crate::notation::Reading;
use crate::testing::{self, reading, seeded};
use crate::text::Change;

/// A valid input for a layout, with a test for each of some trees on `0..n`.
fn input_for(layout: &str, trees: &[Vec<[usize; 2]>]) -> String {
    let has_tests = layout.starts_with("tests");
    let mut text = if has_tests { format!("{}\n", trees.len()) } else { String::new() };
    for edges in &trees[..if has_tests { trees.len() } else { 1 }] {
        for part in layout.split(", ").filter(|part| !part.starts_with("tests")) {
            text += &lines_for(part, edges);
        }
    }
    text
}

fn lines_for(part: &str, edges: &[[usize; 2]]) -> String {
    let n = edges.len() + 1;
    let parents = |ending| {
        edges.iter().map(|[parent, _]| format!("{}{ending}", parent + 1)).collect::<String>()
    };
    let children = |vertex| {
        edges.iter().filter(move |edge| edge[0] == vertex).map(|edge| format!(" {}", edge[1] + 1))
    };
    // The trees are numbered top-down, and so keep every promise.
    let words =
        part.split(' ').filter(|it| !it.starts_with("ends=") && !it.starts_with("numbering="));
    match &Vec::from_iter(words).join(" ")[..] {
        "n" => format!("{n}\n"),
        "n q" | "n k" => format!("{n} 2\n"),
        "_ n" => format!("9 {n}\n"),
        "q" => "2\n".into(),
        "values n-1(1..q)" => "2 ".repeat(n - 1) + "\n",
        "queries q(1 v | 2 1..2)" => "1 1\n2 2\n".into(),
        "queries q(1 u<=v | 2 u!=v)" => format!("1 1 1\n1 1 {n}\n"),
        "edges(1..n)" => edges.iter().map(|[a, b]| format!("{} {} {b}\n", a + 1, b + 1)).collect(),
        "values" | "values(7..9)" => {
            (0..n).map(|vertex| format!("{} ", 7 + vertex % 3)).collect::<String>() + "\n"
        }
        "skip" | "rest" => "note\n".into(),
        "skip q" => "1 2\n2 1\n".into(),
        "skip n" | "lines n(3 1..k)" => "3 1\n".repeat(n),
        "edges" => edges.iter().map(|[a, b]| format!("{} {}\n", a + 1, b + 1)).collect(),
        "parents" => parents(" ") + "\n",
        "parent-lines" => parents("\n"),
        "parent-lines n" => "0\n".to_owned() + &parents("\n"),
        "children" => (0..n)
            .map(|it| format!("{}{}\n", children(it).count(), children(it).collect::<String>()))
            .collect(),
        // Any tree will do, and a path is a binary one.
        "left-right" => (2..=n).map(|child| format!("{child} 0\n")).collect::<String>() + "0 0\n",
        _ => unreachable!("no layout here has `{part}`"),
    }
}

fn any_trees() -> impl Strategy<Value = Vec<Vec<[usize; 2]>>> {
    prop::collection::vec(testing::tree_edges(1..7), 1..6)
}

fn any_change() -> impl Strategy<Value = Change> {
    let lines = "([0-7]( [0-7]){0,2}\n|\n|# note\n|1 - 2 - 3\n){0,3}";
    prop_oneof![
        5 => (0..24_usize, 0..5_usize, 0..2_usize, "[0-7 \n\rx#-]{0,2}").prop_map(|(line, at, erased, text)| change((line, at), (line, at + erased), &text)),
        5 => (0..24_usize, 0..2_usize, lines).prop_map(|(line, erased, text)| change((line, 0), (line + erased, 0), &text)),
        1 => (0..24_usize, 0..24_usize, lines).prop_map(|(from, to, text)| change((from, 0), (to, 0), &text)),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_valid_input_is_only_counted(trees in any_trees()) {
        for layout in LAYOUTS {
            let text = input_for(layout, &trees);
            let document = Document::read(&text, reading(layout));
            assert!(document.report().shown.is_empty(), "{layout}: {text:?}");
            let sizes = trees.iter().map(|edges| edges.len() + 1).take(document.tree_count());
            assert!(document.trees().map(|tree| tree.size()).eq(sizes), "{layout}: {text:?}");
        }
    }

    #[test]
    fn edited_equals_fresh_under_every_layout(
        trees in any_trees(),
        changes in prop::collection::vec(any_change(), 12),
        is_tiny: bool,
    ) {
        let thresholds = if is_tiny { Thresholds::TINY } else { Thresholds::PRODUCTION };
        for layout in LAYOUTS {
            let mut document = Document::with_thresholds(&input_for(layout, &trees), reading(layout), thresholds);
            for change in changes.chunks(1) {
                edit_like_fresh(&mut document, change);
            }
        }
    }

    /// Each change is undone after the next, so that a test is often mended by way of a fault.
    #[test]
    fn strays_are_found_again_when_a_fault_is_mended(
        trees in any_trees(),
        steps in prop::collection::vec((1..14_usize, 1..14_usize, "[0-9]"), 6),
    ) {
        for layout in LAYOUTS.into_iter().filter(|layout| layout.contains('(')) {
            let mut document = Document::read(&input_for(layout, &trees), reading(layout));
            for (gap, line, digit) in &steps {
                edit_like_fresh(&mut document, &[change((*gap, 0), (*gap, 0), "1 2 3\n")]);
                edit_like_fresh(&mut document, &[change((*line, 99), (*line, 99), digit)]);
                edit_like_fresh(&mut document, &[change((*gap, 0), (gap + 1, 0), "")]);
            }
        }
    }

    #[test]
    fn edited_equals_fresh_under_every_format(changes in prop::collection::vec(any_change(), 2)) {
        for reading in every_reading() {
            let text = match reading {
                Reading::Csv { .. } => "from,to,km\n1,2,5\n2,3,6\n2,4,7\n",
                Reading::Newick => "(1:2,\n(2:1,\n3)4\n)5;",
                Reading::Json => "[[1,2,5],\n[2,3,6],\n[2,4,7]\n]",
                Reading::LevelOrder => "[1,\n2,\nnull,\n3\n]",
                Reading::Outline { .. } => "1\n  2\n    3\n  4\n",
                Reading::Dot => "graph {\n1 -- 2 [label=x]\n3 [label=y]\n2 -- {3 4}\n}",
                _ => "4 1\n1 2\n2 3\n2 4\n3 4\n",
            };
            let mut document = Document::read(text, reading);
            for change in changes.chunks(1) {
                edit_like_fresh(&mut document, change);
            }
        }
    }
}

#[test]
fn lines_are_renumbered_when_their_gap_runs_out() {
    let mut document = Document::read("2\n2 9\n1 2\n3 7\n1 2\n2 3\n", reading("tests, n k, edges"));
    for vertex in 3..90 {
        edit_like_fresh(
            &mut document,
            &[change((vertex, 0), (vertex, 0), &format!("1 {vertex}\n"))],
        );
    }
}

#[test]
fn a_test_that_is_no_longer_the_last_is_read_again() {
    let mut document = Document::read("2\n2\n1\n1 0\n1", reading("tests, n q, parents"));
    edit_like_fresh(&mut document, &[change((0, 1), (0, 1), "1")]);
}

#[test]
fn typing_an_edge_rebuilds_no_test() {
    const SIZE: usize = 5000;
    let edges: Vec<[usize; 2]> = (1..SIZE).map(|child| [child / 2, child]).collect();
    for layout in
        LAYOUTS.into_iter().filter(|layout| layout.contains("edges,") || layout.ends_with("edges"))
    {
        let text = input_for(layout, &vec![edges.clone(); 3]);
        let middle_edges: Vec<usize> = (0..)
            .zip(text.lines())
            .filter(|(_, it)| *it == "1251 2501")
            .map(|(at, _)| at)
            .collect();
        let middle = middle_edges[middle_edges.len() / 2];
        // The new edge goes in the middle of a test, above its first edge, and below its last.
        for line in [middle, middle - SIZE / 2 + 1, middle + SIZE / 2] {
            let mut document = Document::read(&text, reading(layout));
            // Below a test's last edge, the `1` alone is a test of one vertex.
            let new_tests = (line == middle + SIZE / 2).into();
            for work in type_line(&mut document, line, "123 5001") {
                assert!(
                    work.builds <= new_tests && work.parses < 40 && work.links + work.cuts < 8,
                    "{layout}, {line}: {work:?}"
                );
            }
            if !layout.ends_with("rest") {
                let messages: Vec<&str> =
                    document.report().shown.iter().map(|it| it.message.as_str()).collect();
                assert_eq!(messages, ["expected 4,999 edges, found 5,000"], "{layout}, {line}");
            }
        }
    }
}

#[test]
fn typing_a_weight_checks_only_its_line() {
    let layout = "n q, values(7..9), edges(1..n), queries q(1 v | 2 1..2)";
    let edges: Vec<[usize; 2]> = (1..5000).map(|child| [child / 2, child]).collect();
    let mut document = Document::read(&input_for(layout, &[edges]), reading(layout));
    // The line is `1251 2501 2500`. Its weight gets a fifth digit, and then lines come and go.
    let edits = [
        (change((2501, 14), (2501, 14), "0"), 1),
        (change((2501, 0), (2502, 0), ""), 1),
        (change((2501, 0), (2501, 0), "1251 2501 7\n"), 0),
        (change((2501, 0), (2501, 0), "1\n"), 1),
        (change((2501, 0), (2502, 0), ""), 0),
    ];
    for (edit, problems) in edits {
        let work = work_of(&mut document, edit);
        assert!(work.builds == 0 && work.parses < 10, "{work:?}");
        assert_eq!(document.report().shown.len(), problems);
    }
}

#[test]
fn reading_stops_after_many_broken_tests_and_resumes_when_they_are_mended() {
    let text = format!("20\n{}", "3\n1 2\n2 1\n".repeat(20));
    let mut document = Document::read(&text, reading("tests, n, edges"));
    let has_stopped = |document: &Document| {
        let shown = &document.report().shown;
        assert!(shown.iter().all(|found| found.problem.code() != "test-count"));
        shown.iter().any(|found| found.message.ends_with("reading stops here"))
    };
    assert!(has_stopped(&document) && document.tree_count() < 20);
    for line in (3..=60).step_by(3) {
        edit_like_fresh(&mut document, &[change((line, 2), (line, 3), "3")]);
        has_stopped(&document);
    }
    assert_eq!((document.tree_count(), document.report().shown.len()), (20, 0));
}

#[test]
fn editing_a_count_or_a_query_changes_no_edge() {
    let text = path(5000).replacen('\n', " 1\n", 1) + "7 8\n";
    let mut document = Document::read(&text, reading("n q, edges, skip q"));
    for edit in
        [change((5000, 0), (5000, 1), "9"), change((0, 3), (0, 4), ""), change((0, 3), (0, 3), "0")]
    {
        let work = work_of(&mut document, edit);
        assert_eq!((work.builds, work.links, work.cuts), (0, 0, 0));
    }
}
