//! The edits that features offer lose nothing, and do what their titles say.

use std::cell::Cell;

use proptest::prelude::*;

use crate::document::Document;
use crate::features::hints::annotated;
use crate::features::prose::Style;
use crate::features::{fixes, format, hover, overview, rename};
use crate::notation::Name;
use crate::testing::{self, fixture, seeded};
use crate::text::{Change, Encoding, Point, Position, Range};
use crate::work;

fn renamed(marked: &str, name: &str) -> Result<String, String> {
    let (document, point) = fixture(marked);
    rename::rename(&document, point, name).map(|edits| document.text().after_edits(edits))
}

#[test]
fn the_fix_at_the_cursor_comes_first() {
    for (line, edge) in [("a: c $0e", "e"), ("a: c e$0", "e"), ("a: c$0 e", "c"), ("$0a: c e", "c")]
    {
        let (document, point) = fixture(&format!("a - b - c - d - e\n{line}"));
        let first = fixes::near(&document, Range::at(point)).remove(0);
        assert_eq!(first.action.title, format!("Remove the edge `a - {edge}`"), "{line}");
    }
}

#[test]
fn a_separate_piece_can_be_joined_on_each_of_its_lines() {
    let titles = |piece: &str| {
        let (document, point) = fixture(&format!("a - b - c - d - e\n{piece}"));
        let fixes = fixes::near(&document, Range::at(point));
        for fix in &fixes {
            let joined = Document::new(&document.text().after_edits(fix.action.edits.clone()));
            assert!(joined.report().shown.is_empty(), "{piece}");
        }
        Vec::from_iter(fixes.into_iter().map(|fix| fix.action.title))
    };
    assert_eq!(titles("x $0y\ny z"), ["Join `x` to `a`"]);
    assert_eq!(titles("x y\ny $0z"), ["Join `z` to `a`"]);
    assert_eq!(titles("x y\ny z # note$0\n"), ["Join `y` to `a`"]);
    for elsewhere in ["x y\n$0\ny z", "x y\n$0a f\ny z", "x y\n$0"] {
        assert!(titles(elsewhere).is_empty(), "{elsewhere}");
    }
}

#[test]
fn rename_refuses_a_name_that_would_break_a_valid_tree() {
    assert!(renamed("3\n1 2\n2 $03", "x").unwrap_err().contains("the numbers 1 to 3"));
    assert!(renamed("3\na b\nb $0c", "1").unwrap_err().contains("others are words"));
    assert!(
        renamed("$0a 2\n2 1\n1 0", "3").unwrap_err().contains("`3 2`, which is read as a header")
    );
    assert!(renamed("$0a b {w}", "graph").unwrap_err().contains("read as a header"));
    assert_eq!(renamed("3\n1 2\n2 $03", "0").unwrap(), "3\n1 2\n2 0");
    assert_eq!(renamed("3\n1 2\n2 $0x", "3").unwrap(), "3\n1 2\n2 3");
}

#[test]
fn rename_refuses_to_skip_a_malformed_line_that_holds_the_name() {
    for line in ["a c d", "c - \"a\" -", "@play b a", "c \"a"] {
        assert!(
            renamed(&format!("$0a b\n{line}"), "x").unwrap_err().starts_with("Line 2 holds `a`")
        );
    }
    assert!(renamed("$0a b\nab c d # a\n@tree\na b c", "x").is_ok());
}

#[test]
fn a_rename_of_over_ten_thousand_places_is_one_edit() {
    let star = |hub, leaves| (0..leaves).map(|leaf| format!("{hub} v{leaf}\n")).collect::<String>();
    for (leaves, edit_count) in [(10_000, 10_000), (10_001, 1)] {
        let (document, point) = fixture(&format!("$0{}", star("hub", leaves)));
        let edits = rename::rename(&document, point, "x").unwrap();
        assert_eq!(edits.len(), edit_count);
        assert_eq!(document.text().after_edits(edits), star("x", leaves));
    }
}

#[test]
fn formatting_very_many_lines_is_one_edit() {
    let document = Document::new(&"a,b\r\n".repeat(10_001));
    let edits = format::format(&document);
    assert_eq!(edits.len(), 1);
    assert!(document.text().after_edits(edits) == "a b\r\n".repeat(10_001));
}

#[test]
fn annotating_reads_each_line_once_and_changes_no_forest() {
    let document = &mut Document::new(&(1..100).map(|at| format!("0 {at}\n")).collect::<String>());
    let work =
        work::measure(|| assert!(annotated(document).starts_with("0 Alice (1) 1 Bob (99)\n")));
    assert_eq!((work.parses, work.links, work.builds), (100, 0, 0));
}

#[test]
fn an_overview_reads_only_the_tree_that_has_changed_and_any_tree_tells_its_number() {
    let document = &mut Document::new(&format!("1500\n{}", "2\n1 2\n".repeat(1500)));
    overview::overview(document);
    for text in ["\n", ""] {
        let ends = [2, 2 + usize::from(text.is_empty())].map(|line| Position { line, units: 0 });
        document.edit(&[Change { range: Some(ends), text: text.into() }], Encoding::Utf8);
        let work = work::measure(|| assert_eq!(overview::overview(document).len(), 1000));
        assert!(work.parses < 10, "{work:?}");
    }
    for line in [2467, 2468] {
        let hover = hover::hover(document, Point { line, column: 0 }, Style::Plain).unwrap();
        assert!(hover.text.contains("test 1234 of 1,500"), "{}", hover.text);
    }
}

#[test]
fn a_fix_keeps_every_comment_and_clears_its_diagnostic() {
    let (config, fixes_tried) = (seeded(400), Cell::new(0));
    let cases = config.cases;
    proptest!(config, |(lines in prop::collection::vec((testing::line(), "( \\{\\})?"), 1..8))| {
        let text: String = lines.iter().map(|(line, extra)| format!("{line}{extra} # why\n")).collect();
        let document = Document::new(&text);
        for found in &document.report().shown {
            let count = |document: &Document| {
                document.report().shown.iter().filter(|it| it.problem == found.problem).count()
            };
            for fix in document.fixes(found) {
                let fixed = document.text().after_edits(fix.edits);
                assert_eq!(fixed.matches("# why").count(), lines.len(), "{}: {text:?}", fix.title);
                assert!(count(&Document::new(&fixed)) < count(&document), "{}: {text:?}", fix.title);
                fixes_tried.set(fixes_tried.get() + 1);
            }
        }
    });
    assert!(fixes_tried.get() > cases / 2, "only {} fixes were offered", fixes_tried.get());
}

#[test]
fn a_valid_tree_is_renamed_exactly_when_it_stays_valid() {
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    proptest!(seeded(400), |(
        edges in testing::tree_edges(2..6),
        names in prop::sample::select(vec!["01234", "12345", "abcde", "a2105", "3a104"]),
        has_count in any::<bool>(),
        line in 0..4_usize,
        column in prop::sample::select(vec![0, 2]),
        new in "[0-5xy]",
    )| {
        let name = |vertex: usize| &names[vertex..=vertex];
        let lines: String = edges.iter().map(|&[a, b]| format!("{} {}\n", name(a), name(b))).collect();
        let count = if has_count { format!("{}\n", edges.len() + 1) } else { "\n".to_owned() };
        let document = Document::new(&format!("{count}{lines}"));
        let point = Point { line: 1 + line % edges.len(), column };
        let old = document.source().mention_at(point).unwrap().name;
        let is_taken = document.tree(0).unwrap().vertex(&Name::new(&new)).is_some();
        if !document.report().has_error() && !is_taken {
            let plainly = Document::new(&format!("{count}{}", lines.replace(&*old.text(), &new)));
            let outcome = rename::rename(&document, point, &new);
            assert_eq!(outcome.is_err(), plainly.report().has_error(), "{count}{lines}: {outcome:?}");
            let tally = if outcome.is_ok() { &accepted } else { &refused };
            tally.set(tally.get() + 1);
        }
    });
    assert!(accepted.get() >= 10 && refused.get() >= 10, "{accepted:?}, {refused:?}");
}
