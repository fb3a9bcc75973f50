//! What the formatter leaves alone.

use std::cell::Cell;

use proptest::prelude::*;

use crate::document::Document;
use crate::features::format::{FileName, format_if_safe};
use crate::invariants;
use crate::reading::rivals;
use crate::testing::{self, seeded};

fn formatted(text: &str, name: FileName) -> Result<String, String> {
    let document = Document::new(text);
    Ok(document.text().after_edits(format_if_safe(&document, name)?))
}

#[test]
fn what_may_be_another_kind_of_file_is_declined_with_the_reason() {
    let cases = [
        ("shop\n  tools\n    saw\n  paint", FileName::Tree, "may be an outline"),
        ("home\nshop\n  tools\nfarm\n  cow", FileName::Tree, "may be an outline"),
        ("shop\n  e-bike\n  saw", FileName::Tree, "may be an outline"),
        ("react\n  react-dom\n  react-router", FileName::Tree, "may be an outline"),
        ("scikit-learn\nscikit-image", FileName::Other, "more than its spaces"),
        ("big cats\n  small cats", FileName::Tree, "may be an outline"),
        ("3\n2 -1\n3 -1\n-1 -1", FileName::Tree, "may be a contest input"),
        ("4  1\n1 2\n2 3\n3 4\n1 -5", FileName::Tree, "may be a contest input"),
        ("from,to\na,b\nb,c", FileName::Tree, "may be CSV"),
        ("a,b,10", FileName::Other, "may be CSV"),
        ("1\t2\n2\t3", FileName::Other, "may be CSV"),
        ("a  b\nb c\nc a", FileName::Other, "does not end in .tree"),
        ("(a,  b);", FileName::Tree, "this file is Newick"),
    ];
    for (text, name, reason) in cases {
        let declined = formatted(text, name).expect_err(text);
        assert!(declined.contains(reason), "{text:?}: {declined}");
    }
}

#[test]
fn what_is_surely_a_tree_file_is_formatted() {
    let cases = [
        ("a,b,10\nb,c,5", FileName::Tree, "a b 10\nb c 5"),
        ("a  b\nb c\nc a", FileName::Tree, "a b\nb c\nc a"),
        ("a-b\n  b-c", FileName::Tree, "a - b\nb - c"),
        ("r: a b\n  a: c d", FileName::Tree, "r: a b\na: c d"),
        ("3\n1  2\n2 3 ", FileName::Other, "3\n1 2\n2 3"),
    ];
    for (text, name, expected) in cases {
        assert_eq!(formatted(text, name).as_deref(), Ok(expected));
    }
}

#[test]
fn a_minus_sign_stays_on_its_number() {
    let text = "1 -5\n5\t-0.5\n5 - 2 -3\n1 -a\n1- 4";
    let expected = "1 -5\n5\t-0.5\n5 - 2 -3\n1 - a\n1 - 4";
    assert_eq!(formatted(text, FileName::Tree).unwrap(), expected);
}

/// A tree as an outline, a table or a contest input, in lines that a `.tree` file could have.
fn lookalike() -> impl Strategy<Value = String> {
    let gap = prop::sample::select(vec![" ", "  ", ",", ";", "\t", "-", " -", ", "]);
    (testing::tree_edges(2..7), gap, 0..7).prop_map(|(edges, gap, style)| {
        let n = edges.len() + 1;
        let lines = |line: &dyn Fn(usize, usize) -> String| -> String {
            edges.iter().map(|&[parent, child]| line(parent + 1, child + 1) + "\n").collect()
        };
        let indent = |parent: usize| "  ".repeat(parent);
        match style {
            0 => format!("v1\n{}", lines(&|a, b| format!("{}v{b}", indent(a)))),
            1 => format!("v0 v1\n{}", lines(&|a, b| format!("{}v{a} v{b}", indent(a)))),
            2 => lines(&|a, b| format!("v{a}{gap}v{b}{gap}10")),
            3 => format!("from{gap}to\n{}", lines(&|a, b| format!("{a}{gap}{b}"))),
            4 => format!("{n}\n{}", lines(&|a, b| format!("{a}{gap}{b}"))),
            5 => format!("{n} 1\n{}1 -5\n", lines(&|a, b| format!("{a}{gap}{b}"))),
            _ => format!("{n}{gap}9\n{}", lines(&|a, b| format!("{a}{gap}1{b}"))),
        }
    })
}

#[test]
fn formatting_never_changes_the_trees_of_a_fitting_reading() {
    let at_risk = Cell::new(0);
    proptest!(seeded(300), |(text in prop_oneof![3 => lookalike(), 1 => testing::text(0..6)])| {
        invariants::formatting_keeps_readings(&text);
        let is_changed = formatted(&text, FileName::Tree).is_ok_and(|after| after != text);
        if is_changed && !rivals(&Document::new(&text)).all().is_empty() {
            at_risk.set(at_risk.get() + 1);
        }
    });
    assert!(at_risk.get() >= 5, "only {} texts were changed and had a reading", at_risk.get());
}
