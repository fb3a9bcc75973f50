//! What the unit tests share.

use expect_test::Expect;
use proptest::prelude::*;

use crate::document::Document;
use crate::notation::Reading;
use crate::text::{Point, Range};

#[path = "../tests/support/seeded.rs"]
mod seeded;
pub use seeded::seeded;

pub fn reading(name: &str) -> Reading {
    name.parse().unwrap()
}

/// A document, and the point that `$0` marks in it.
pub fn fixture(marked: &str) -> (Document, Point) {
    fixture_under("tree", marked)
}

pub fn fixture_under(reading_name: &str, marked: &str) -> (Document, Point) {
    let (before, after) = marked.split_once("$0").expect("a cursor mark");
    let point = Document::new(before).text().whole().end;
    (Document::read(&format!("{before}{after}"), reading(reading_name)), point)
}

/// A range as `line:column-column`, counted from 1.
pub fn at(Range { start, end }: Range) -> String {
    format!("{}:{}-{}", start.line + 1, start.column + 1, end.column + 1)
}

/// Compares each text's diagnostics and fixes with a snapshot, and asserts that each fix clears
/// its diagnostic.
pub fn check_diagnostics(texts: &[&str], expected: Expect) {
    check_diagnostics_under(&Reading::Tree, texts, expected);
}

pub fn check_diagnostics_under(reading: &Reading, texts: &[&str], expected: Expect) {
    let mut outcome = String::new();
    for text in texts {
        outcome += &format!("{text:?}\n");
        let document = Document::read(text, reading.clone());
        for found in &document.report().shown {
            outcome +=
                &format!("  {} {}: {}\n", at(found.range), found.problem.code(), found.message);
            for help in &found.help {
                outcome += &format!("    help: {}\n", &help.continuation()[2..]);
            }
            for related in &found.related {
                outcome += &format!("    see {}: {}\n", at(related.range), related.message);
            }
            for action in document.fixes(found) {
                let fixed = document.text().after_edits(action.edits);
                let is_cleared = Document::read(&fixed, reading.clone())
                    .report()
                    .shown
                    .iter()
                    .all(|left| left.problem != found.problem);
                assert!(is_cleared, "{}: {fixed:?}", action.title);
                outcome += &format!("    fix: {} ⇒ {fixed:?}\n", action.title);
            }
        }
    }
    expected.assert_eq(&outcome);
}

/// Lines of every kind over a few names, so that cycles, repeats and pieces are common.
pub fn line() -> impl Strategy<Value = String> {
    let name = || prop_oneof![6 => "[0-7]", 2 => "[a-d]", 1 => Just("𝔸".to_owned()), 1 => Just("\"🌳 x\"".to_owned())];
    let names = move || prop::collection::vec(name(), 1..5);
    prop_oneof![
        12 => (name(), name()).prop_map(|(a, b)| format!("{a} {b}")),
        2 => names().prop_map(|names| names.join(" - ")),
        2 => (name(), names()).prop_map(|(head, names)| format!("{head}:  {}", names.join(", "))),
        1 => (name(), names()).prop_map(|(target, moves)| format!("@play {target}: {}", moves.join(" "))),
        3 => "[0-4]",
        2 => prop::sample::select(vec!["@tree", "@TREE t", "@first bob", "@first alice", "", " # note", "1,2,7", "a b c", "1 - 2 -", "a: b \"", "3?", "@tree x y", "@play 1: 2 ?", "left a", "lfet 1", "n: 4", " , "]).prop_map(String::from),
    ]
}

pub fn text(lines: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    let ending = prop_oneof![6 => Just("\n"), 2 => Just("\r\n"), 1 => Just("\r")];
    prop::collection::vec((line(), ending), lines)
        .prop_map(|lines| lines.into_iter().map(|(line, ending)| line + ending).collect())
}

/// The edges of a tree on `0..n`, for some `n` in `sizes`.
pub fn tree_edges(sizes: std::ops::Range<usize>) -> impl Strategy<Value = Vec<[usize; 2]>> {
    (prop::collection::vec(any::<usize>(), sizes.start - 1..sizes.end - 1), 1..40_usize).prop_map(
        |(draws, reach)| {
            (1..)
                .zip(draws)
                .map(|(child, draw): (usize, usize)| [child - 1 - draw % child.min(reach), child])
                .collect()
        },
    )
}
