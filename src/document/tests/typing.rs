//! What the writer of a file sees on the way: steady hints, and one problem for one slip.

use expect_test::expect;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::change;
use super::valid_files::valid_file;
use crate::diagnostics::{Diagnostic, Problem};
use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::hints::{Hint, Show, hints};
use crate::invariants::{edge_sets, edit_like_fresh};
use crate::notation::Reading;
use crate::notation::tree::{Kind, parse};
use crate::testing::{reading, seeded};
use crate::text::{Edit, Encoding};

fn all_hints(document: &mut Document) -> Vec<Hint> {
    let whole = document.text().whole();
    hints(document, whole, Show::Every, Answers::Shown, usize::MAX)
}

/// A count of 1 is a whole tree with a hint, which it must lose on its way to becoming `12`. So a
/// hint on a count is passed over.
fn count_hints(document: &mut Document) -> usize {
    let hints = all_hints(document);
    let file = document.tree_file().unwrap();
    hints
        .iter()
        .filter(|hint| file.line(hint.at.line).unwrap().statement.kind != Kind::Number)
        .count()
}

/// Types a text at the start of a line, and asserts that no key takes a hint away.
fn type_steadily(document: &mut Document, line: usize, keys: &str) {
    let (mut at, mut before) = ((line, 0), count_hints(document));
    for key in keys.chars() {
        document.edit(&[change(at, at, &key.to_string())], Encoding::Utf16);
        at = if key == '\n' { (at.0 + 1, 0) } else { (at.0, at.1 + key.len_utf16()) };
        let after = count_hints(document);
        assert!(after >= before, "{before} hints, then {after}: {:?}", document.text().contents());
        before = after;
    }
}

/// A valid file may have the information that its weights are ignored.
fn problems(document: &Document) -> Vec<&Diagnostic> {
    document.report().shown.iter().filter(|found| found.problem != Problem::Weight).collect()
}

/// Every text that has one slip more, in the code of the line with this number, and is malformed.
fn with_slip(text: &str, number: usize, slip: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines());
    let (line, mut texts) = (lines[number], Vec::new());
    let statement = parse(line);
    let code = statement.code;
    let is_count = statement.kind == Kind::Number;
    let is_lone = is_count || statement.kind == Kind::Vertex;
    for at in (code.start..=code.end).filter(|&at| line.is_char_boundary(at)) {
        // These make of a lone name just what an edge with a slip is: `1?2` or `4 -`.
        let splits_lone_name = is_lone && code.start < at && at < code.end;
        if splits_lone_name || (is_count && slip.contains(['-', '"'])) {
            continue;
        }
        // Half an escape changes where a quoted name ends, which no fix can know.
        if line[..at].ends_with('\\') {
            continue;
        }
        // A connector is typed between names, and not into one.
        if slip.contains('-') && at < code.end {
            continue;
        }
        let slipped = format!("{}{slip}{}", &line[..at], &line[at..]);
        if parse(&slipped).is_malformed() {
            texts.push([&lines[..number], &[&slipped], &lines[number + 1..]].concat().join("\n"));
        }
    }
    texts
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn typing_a_valid_file_never_loses_a_hint(text in valid_file()) {
        let mut document = Document::new("");
        type_steadily(&mut document, 0, &text);
        assert!(problems(&document).is_empty(), "{text:?}");
    }

    /// The games are left out, because an edge may well make their moves illegal.
    #[test]
    fn typing_a_line_amid_others_never_loses_a_hint(text in valid_file(), line: Index) {
        let mut lines = Vec::from_iter(text.lines().filter(|line| !line.contains("@play")));
        let number = line.index(lines.len());
        let keys = std::mem::take(&mut lines[number]);
        type_steadily(&mut Document::new(&lines.join("\n")), number, keys);
    }

    #[test]
    fn one_slip_is_one_problem(
        text in valid_file(),
        line: Index,
        slip in select(vec!["?", "!", ")", "=", "\"", " -", " ->"]),
    ) {
        let number = line.index(text.lines().count());
        for slipped in with_slip(&text, number, slip) {
            let document = Document::new(&slipped);
            let found = problems(&document).into_iter().map(|it| (it.problem.code(), it.range.start.line));
            assert_eq!(Vec::from_iter(found), [("syntax", number)], "{slipped:?}");
        }
    }

    #[test]
    fn the_first_fix_takes_a_slip_back(
        text in valid_file(),
        line: Index,
        slip in select(vec!["?", "!", " -"]),
    ) {
        for slipped in with_slip(&text, line.index(text.lines().count()), slip) {
            let document = Document::new(&slipped);
            let fix = document.fixes(problems(&document)[0]).remove(0);
            let mended = Document::new(&document.text().after_edits(fix.edits));
            assert_eq!(edge_sets(&mended), edge_sets(&Document::new(&text)), "{slipped:?}: {}", fix.title);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_line_that_is_being_typed_equals_fresh(text in valid_file(), line: Index, keys in valid_file()) {
        let (mut document, line) = (Document::new(&text), line.index(text.lines().count()));
        let mut at = (line, 0);
        for key in keys.chars().take(80) {
            edit_like_fresh(&mut document, &[change(at, at, &key.to_string())]);
            at = if key == '\n' { (at.0 + 1, 0) } else { (at.0, at.1 + key.len_utf16()) };
        }
    }
}

/// Each text with its hints, and the codes and lines of its diagnostics.
fn shown(reading: &Reading, texts: &[&str]) -> String {
    let mut outcome = String::new();
    for text in texts {
        let mut document = Document::read(text, reading.clone());
        let hints = all_hints(&mut document).into_iter();
        let edits = hints.map(|hint| Edit::insert(hint.at, format!("‹{}›", hint.label)));
        outcome += &document.text().after_edits(edits.collect()).replace('\n', " ⏎ ");
        for found in &document.report().shown {
            outcome += &format!(" [{} {}]", found.problem.code(), found.range.start.line + 1);
        }
        outcome.push('\n');
    }
    outcome
}

#[test]
fn a_malformed_line_keeps_what_was_understood() {
    let texts = [
        "a - b - c -",
        "a - b - c ->\nc - d\na - e",
        "a - \"New Yo",
        "a: b \"",
        "1 2 -",
        "1 2 .",
        "a b c",
        "a 1?2",
        "Rome - New York",
        "a - b\n@play a: \"",
        "root - leaf\n@play root: le",
        "a - b\n@play a: b\n@pl",
    ];
    expect![[r#"
        a‹Bob (2)?› - b‹Bob (1)?› - c‹Bob (2)?› - [syntax 1]
        a‹Bob (3)?› - b‹Bob (2)?› - c‹Bob (3)?› -> ⏎ c‹Bob (3)?› - d‹Bob (4)?› ⏎ a‹Bob (3)?› - e‹Bob (4)?› [syntax 1]
        a‹Alice (0)?› - "New Yo [syntax 1]
        a‹Alice (1)?›: b‹Alice (1)?› " [syntax 1]
        1‹Alice (1)?› 2‹Alice (1)?› - [syntax 1]
        1‹Alice (1)?› 2‹Alice (1)?› . [syntax 1]
        a‹Alice (1)?› b‹Alice (1)?› c [syntax 1]
        a‹Alice (0)?› 1?2 [syntax 1]
        Rome‹Alice (0)?› - New York [syntax 1]
        a‹Alice (1)› - b‹Alice (1)› ⏎ @play a: "‹· Alice to move, Alice wins?› [syntax 2]
        root‹Alice (1)› - leaf‹Alice (1)› ⏎ @play root: le‹(A1)?›‹· Alice to move, Alice wins?› [unknown-vertex 2]
        a‹Alice (1)?› - b‹Alice (1)?› ⏎ @play a: b‹(A1)?›‹· Alice has won?› ⏎ @pl [syntax 3]
    "#]].assert_eq(&shown(&Reading::Tree, &texts));
    expect![[r#"
        4 ⏎ 1‹Bob (3)?› 2‹Alice (2)?› ⏎ 2‹Alice (2)?› 3‹Alice (2)?›? ⏎ 3‹Alice (2)?› 4‹Bob (3)?› [syntax 3]
        3 ⏎ 1‹Alice (1)?› 2‹Alice (1)?› ⏎ 2‹Alice (1)?› - [syntax 3]
    "#]].assert_eq(&shown(&reading("n, edges"), &["4\n1 2\n2 3?\n3 4", "3\n1 2\n2 -"]));
}

#[test]
fn prose_writes_no_vertex() {
    let titles = [
        "My first tree",
        "A tree with six vertices",
        "Sample input 1:",
        "Problem A - Trees and games",
        "Note: this is a tree!",
        "=== Trees ===",
        "from,to,weight",
        "1 1 2 2",
    ];
    for title in titles {
        for (text, sizes) in [("a - b", &[2][..]), ("2\n1 2", &[2]), ("2\n2\n1 2\n2\n1 2", &[2, 2])]
        {
            let document = Document::new(&format!("{title}\n{text}"));
            assert_eq!(Vec::from_iter(document.tree_sizes()), sizes, "{title}");
            assert_eq!(document.report().shown.len(), 1, "{title}");
        }
    }
}

#[test]
fn only_what_a_slip_could_cause_waits_for_it() {
    let texts = [
        "4\n1 2\n2 3?\n3 4",
        "4\n1 2\n2 9?\n3 4",
        "4\n1 2\n2 0?\n3 4",
        "3\na b\nb 1?",
        "4\n1 2\n2 2?\n3 4",
        "4\n1 2\n2\n3 4",
        "Example (easy)\n@first bob\n2\n1 2",
        "@tree a\nx y\n@tree \"old oak\nx y",
        "2\n2\n1 2\n2?\n1 2",
        "2\nThe first test\n2\n1 2\n2\n1 2",
        "Rome - New York\nRome - Paris\nParis - New Delhi",
        "a - b -\nx - y - z - x",
        "a - b - c ->\nc - a",
        "4\n1 2?\n2 9\n3 3",
    ];
    expect![[r#"
        4 ⏎ 1‹Bob (3)?› 2‹Alice (2)?› ⏎ 2‹Alice (2)?› 3‹Alice (2)?›? ⏎ 3‹Alice (2)?› 4‹Bob (3)?› [syntax 3]
        4 ⏎ 1‹Bob (2)?› 2‹Bob (1)?› ⏎ 2‹Bob (1)?› 9‹Bob (2)?›? ⏎ 3‹Alice (1)?› 4‹Alice (1)?› [syntax 3]
        4 ⏎ 1‹Bob (2)?› 2‹Bob (1)?› ⏎ 2‹Bob (1)?› 0‹Bob (2)?›? ⏎ 3‹Alice (1)?› 4‹Alice (1)?› [syntax 3]
        3 ⏎ a‹Bob (2)?› b‹Bob (1)?› ⏎ b‹Bob (1)?› 1‹Bob (2)?›? [syntax 3]
        4 ⏎ 1‹Alice (1)?› 2‹Alice (1)?› ⏎ 2‹Alice (1)?› 2‹Alice (1)?›? ⏎ 3‹Alice (1)?› 4‹Alice (1)?› [syntax 3]
        4 ⏎ 1‹Alice (1)?› 2‹Alice (1)?› ⏎ 2 ⏎ 3‹Alice (1)?› 4‹Alice (1)?› [stray-number 3]
        Example‹Alice (0)?› (easy) ⏎ @first bob ⏎ 2 ⏎ 1‹Alice (1)?› 2‹Alice (1)?› [syntax 1]
        @tree a ⏎ x‹Alice (1)› y‹Alice (1)› ⏎ @tree "old oak ⏎ x‹Alice (1)?› y‹Alice (1)?› [syntax 3]
        2 ⏎ 2 ⏎ 1‹Alice (1)› 2‹Alice (1)› ⏎ 2? ⏎ 1‹Alice (1)?› 2‹Alice (1)?› [syntax 4]
        2 ⏎ The first test ⏎ 2 ⏎ 1‹Alice (1)?› 2‹Alice (1)?› ⏎ 2 ⏎ 1‹Alice (1)› 2‹Alice (1)› [syntax 2]
        Rome‹Alice (1)?› - New York ⏎ Rome‹Alice (1)?› - Paris‹Alice (1)?› ⏎ Paris‹Alice (1)?› - New Delhi [syntax 1] [syntax 3]
        a‹Alice (1)?› - b‹Alice (1)?› - ⏎ x‹Bob (2)?› - y‹Bob (1)?› - z‹Bob (2)?› - x‹Bob (2)?› [syntax 1] [cycle 2]
        a‹Bob (2)?› - b‹Bob (1)?› - c‹Bob (2)?› -> ⏎ c‹Bob (2)?› - a‹Bob (2)?› [syntax 1] [cycle 2]
        4 ⏎ 1‹Bob (2)?› 2‹Bob (1)?›? ⏎ 2‹Bob (1)?› 9‹Bob (2)?› ⏎ 3‹Alice (0)?› 3‹Alice (0)?› [syntax 2] [out-of-range 3] [self-loop 4]
    "#]].assert_eq(&shown(&Reading::Tree, &texts));
}
