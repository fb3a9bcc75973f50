//! People take the first fix without reading the others, so it must be the one that was meant.

use expect_test::{Expect, expect};
use proptest::prelude::*;

use crate::diagnostics::Problem;
use crate::document::Document;
use crate::testing::seeded;

/// Shows, for the first diagnostic of each text, its first fix and the text that this makes.
fn check(texts: &[&str], expected: Expect) {
    let mut outcome = String::new();
    for text in texts {
        let document = Document::new(text);
        let fix = document.fixes(&document.report().shown[0]).remove(0);
        let mended = document.text().after_edits(fix.edits);
        outcome += &format!("{text:?} ⇒ {mended:?}: {}\n", fix.title);
    }
    expected.assert_eq(&outcome);
}

#[test]
fn two_statements_on_one_line_are_split() {
    let texts = [
        "a - b, b - c",
        "  a - b; b - c; c - d # why\r\n",
        "1 2, 2 3",
        "a: b, c; c: d",
        "a - b: c d",
        "a: b - c",
        "a - b b - c",
        "root - left left - leaf",
        "1-2 2-3 3-4",
    ];
    check(
        &texts,
        expect![[r#"
            "a - b, b - c" ⇒ "a - b\nb - c": Split it into two lines
            "  a - b; b - c; c - d # why\r\n" ⇒ "  a - b\r\n  b - c\r\n  c - d # why\r\n": Split it into 3 lines
            "1 2, 2 3" ⇒ "1 2\n2 3": Split it into two lines
            "a: b, c; c: d" ⇒ "a: b, c\nc: d": Split it into two lines
            "a - b: c d" ⇒ "a - b\nb: c d": Split it into `a - b` and `b: c d`
            "a: b - c" ⇒ "a: b\nb - c": Split it into `a: b` and `b - c`
            "a - b b - c" ⇒ "a - b\nb - c": Split it into `a - b` and `b - c`
            "root - left left - leaf" ⇒ "root - left\nleft - leaf": Split it into `root - left` and `left - leaf`
            "1-2 2-3 3-4" ⇒ "1-2\n2-3\n3-4": Split it into 3 lines
        "#]],
    );
}

#[test]
fn what_is_one_too_many_is_removed() {
    let texts = [
        "a - b - c -",
        "5 ->",
        "a - - b",
        "a b -",
        "4\n1 2\n2 3?\n3 4",
        "4?\n1 2\n2 3\n3 4",
        "1?2",
        "2 3 x",
        "1 2 -5!!",
        "a,,b",
        "a - b:",
        "a b\"",
    ];
    check(
        &texts,
        expect![[r#"
            "a - b - c -" ⇒ "a - b - c": Remove the connector
            "5 ->" ⇒ "5:": Remove the connector
            "a - - b" ⇒ "a - b": Remove the connector
            "a b -" ⇒ "a b": Remove the connector
            "4\n1 2\n2 3?\n3 4" ⇒ "4\n1 2\n2 3\n3 4": Remove `?`
            "4?\n1 2\n2 3\n3 4" ⇒ "4\n1 2\n2 3\n3 4": Remove `?`
            "1?2" ⇒ "1 2": Remove `?`
            "2 3 x" ⇒ "2 3": Remove `x`
            "1 2 -5!!" ⇒ "1 2 -5": Remove `!!`
            "a,,b" ⇒ "a,b": Remove `,`
            "a - b:" ⇒ "a - b": Remove `:`
            "a b\"" ⇒ "a b": Remove `"`
        "#]],
    );
}

#[test]
fn only_what_could_be_a_name_is_quoted() {
    let texts = [
        "home - old mill - pond",
        "home - old mill",
        "New York - Rome",
        "New York, New Jersey",
        "USA: New York, New Jersey",
        "Anne - Jean-Luc",
        "Java - C#",
        "start - 10:30",
        "a - \"New York - c",
        "a - b c - d",
        "a b - c",
        "1 - 2-3",
        "a - b# why",
        "a - b - c, d",
        "a - New York\" - b",
        "Jean-Luc Mary-Ann",
        "a b 1,5",
        "n = 2\n1 2",
    ];
    check(
        &texts,
        expect![[r#"
            "home - old mill - pond" ⇒ "home - \"old mill\" - pond": Write `home - "old mill" - pond` to quote the name
            "home - old mill" ⇒ "home - \"old mill\"": Write `home - "old mill"` to quote the name
            "New York - Rome" ⇒ "\"New York\" - Rome": Write `"New York" - Rome` to quote the name
            "New York, New Jersey" ⇒ "\"New York\" \"New Jersey\"": Write `"New York" "New Jersey"` to quote the name
            "USA: New York, New Jersey" ⇒ "USA: \"New York\", \"New Jersey\"": Write `USA: "New York", "New Jersey"` to quote the name
            "Anne - Jean-Luc" ⇒ "Anne - \"Jean-Luc\"": Write `Anne - "Jean-Luc"` to quote the name
            "Java - C#" ⇒ "Java - \"C#\"": Write `Java - "C#"` to quote the name
            "start - 10:30" ⇒ "start - \"10:30\"": Write `start - "10:30"` to quote the name
            "a - \"New York - c" ⇒ "a - \"New York\" - c": Write `a - "New York" - c` to close it
            "a - b c - d" ⇒ "a - b - c - d": Write `a - b - c - d` for a chain
            "a b - c" ⇒ "a - b - c": Write `a - b - c` for a chain
            "1 - 2-3" ⇒ "1 - 2 - 3": Write `1 - 2 - 3` for separate names
            "a - b# why" ⇒ "a - b # why": Write `a - b # why` for a comment
            "a - b - c, d" ⇒ "a - b - c - d": Write `a - b - c - d` for a chain
            "a - New York\" - b" ⇒ "a - \"New York\" - b": Write `a - "New York" - b` to quote the name
            "Jean-Luc Mary-Ann" ⇒ "\"Jean-Luc\" \"Mary-Ann\"": Write `"Jean-Luc" "Mary-Ann"` to quote the name
            "a b 1,5" ⇒ "a b 1.5": Write `a b 1.5` for a weight
            "n = 2\n1 2" ⇒ "2\n1 2": Write `2` for a count
        "#]],
    );
}

#[test]
fn a_directive_is_mended() {
    let texts = [
        "@tre oak\na b",
        "@tree1\na b",
        "@treetwo\na b",
        "a b\n@paly a: b",
        "@first bbo\na b",
        "a b\n@first bob\n@tree\nc d",
        "root - left\n@play root: lfet",
        "root - left\n@play Root:",
    ];
    check(
        &texts,
        expect![[r#"
            "@tre oak\na b" ⇒ "@tree oak\na b": Write `@tree oak` instead
            "@tree1\na b" ⇒ "@tree 1\na b": Write `@tree 1` with a space
            "@treetwo\na b" ⇒ "@tree two\na b": Write `@tree two` with a space
            "a b\n@paly a: b" ⇒ "a b\n@play a: b": Write `@play a: b` instead
            "@first bbo\na b" ⇒ "@first bob\na b": Write `@first bob` instead
            "a b\n@first bob\n@tree\nc d" ⇒ "a b\n@tree\n@first bob\nc d": Move `@first bob` into the next tree
            "root - left\n@play root: lfet" ⇒ "root - left\n@play root: left": Did you mean `left`?
            "root - left\n@play Root:" ⇒ "root - left\n@play root:": Did you mean `root`?
        "#]],
    );
}

#[test]
fn a_title_or_a_header_is_commented_out() {
    let texts = [
        "My first tree",
        "a small tree\nx - y",
        "Example 1:\n1 2",
        "a - b\nThis is a tree",
        "from to\n1 2\n2 3",
        "parent child\na b\nb c",
        "My tree\na - b - c",
        "root left right\nleft leaf",
        "Ann Bob Cy",
        "Homework 3 - trees and games\na - b",
        "Old mill - pond\npond - a",
        "x y\na - b - c",
    ];
    check(
        &texts,
        expect![[r##"
            "My first tree" ⇒ "# My first tree": Comment out this line
            "a small tree\nx - y" ⇒ "# a small tree\nx - y": Comment out this line
            "Example 1:\n1 2" ⇒ "# Example 1:\n1 2": Comment out this line
            "a - b\nThis is a tree" ⇒ "a - b\n# This is a tree": Comment out this line
            "from to\n1 2\n2 3" ⇒ "# from to\n1 2\n2 3": Comment out this line
            "parent child\na b\nb c" ⇒ "# parent child\na b\nb c": Comment out this line
            "My tree\na - b - c" ⇒ "# My tree\na - b - c": Comment out this line
            "root left right\nleft leaf" ⇒ "root - left - right\nleft leaf": Write `root - left - right` for a chain
            "Ann Bob Cy" ⇒ "Ann - Bob - Cy": Write `Ann - Bob - Cy` for a chain
            "Homework 3 - trees and games\na - b" ⇒ "# Homework 3 - trees and games\na - b": Comment out this line
            "Old mill - pond\npond - a" ⇒ "\"Old mill\" - pond\npond - a": Write `"Old mill" - pond` to quote the name
            "x y\na - b - c" ⇒ "x y\na - x\na - b - c": Join `x` to `a`
        "##]],
    );
}

#[test]
fn half_an_edge_is_not_taken_for_another_test() {
    check(
        &["4\n1 2\n2\n3 4", "4\n1 2\n23\n3 4", "2\n1 2\n3\n1 2\n2 3"],
        expect![[r#"
            "4\n1 2\n2\n3 4" ⇒ "4\n1 2\n3 4": Remove this number
            "4\n1 2\n23\n3 4" ⇒ "4\n1 2\n2 3\n3 4": Write `2 3` for an edge
            "2\n1 2\n3\n1 2\n2 3" ⇒ "2\n2\n1 2\n3\n1 2\n2 3": Read the file as 2 tests
        "#]],
    );
}

#[test]
fn only_a_line_that_could_be_a_title_is_called_one() {
    let is_called_title =
        |text| Document::new(text).report().shown[0].full_message().contains("is a title");
    for text in ["My first tree", "Example (easy)", "=== Trees ===", "Exercise 2:", "a small tree"]
    {
        assert!(is_called_title(text), "{text}");
    }
    let edges = ["a b c", "a - b -", "Rome - \"New", "Rome: a, b c", "a-->b", "Rome Pisa?\nPisa x"];
    for text in edges {
        assert!(!is_called_title(text), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_fix_drops_no_name_unless_it_says_so(
        line in r#"((old|mill|pond|a|1)(| | | - | - |, |; |: |-|->|\?|")){2,6}"#,
    ) {
        let document = Document::new(&line);
        let errors = document.report().shown.iter().filter(|it| it.problem == Problem::MalformedLine);
        for fix in errors.flat_map(|error| document.fixes(error)) {
            let mended = document.text().after_edits(fix.edits);
            let mut written = mended.chars();
            let keeps_all = line.chars().filter(|c| c.is_alphanumeric()).all(|c| written.any(|it| it == c));
            assert!(keeps_all || fix.title.starts_with("Remove `"), "{line:?}: {}", fix.title);
        }
    }
}
