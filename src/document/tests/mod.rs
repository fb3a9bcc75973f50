mod first_fixes;
mod layouts;
mod lists;
mod messages;
mod test_files;
mod typing;
mod valid_files;

use proptest::prelude::*;

use super::*;
use crate::diagnostics::{Problem, Report};
use crate::invariants::{self, edit_like_fresh};
use crate::notation::Reading;
use crate::testing::{self, seeded};
use crate::text::{Change, Encoding, Position};
use crate::work::{self, Work};

const ONE_CHECK: Work = Work {
    parses: 0,
    links: 0,
    cuts: 0,
    builds: 0,
    replacement_tries: 0,
    checks: 1,
    replays: 0,
    explanations: 0,
};

fn change(from: (usize, usize), to: (usize, usize), text: &str) -> Change {
    Change {
        range: Some([from, to].map(|(line, units)| Position { line, units })),
        text: text.into(),
    }
}

fn any_change() -> impl Strategy<Value = Change> {
    let keystroke = "[0-7a :\n\r#@\"(𝔸\u{feff}\u{1a}-]{0,2}";
    prop_oneof![
        4 => (0..14_usize, 0..8_usize, 0..2_usize, keystroke).prop_map(|(line, at, erased, text)| change((line, at), (line, at + erased), &text)),
        5 => (0..14_usize, 0..2_usize, testing::text(0..3)).prop_map(|(line, lines, text)| change((line, 0), (line + lines, 0), &text)),
        1 => ((0..16_usize, 0..9_usize), (0..16_usize, 0..9_usize), testing::text(0..9)).prop_map(|(from, to, text)| change(from, to, &text)),
    ]
}

/// Messages, each with a change or two.
fn any_messages() -> impl Strategy<Value = Vec<Vec<Change>>> {
    prop::collection::vec(prop::collection::vec(any_change(), 1..3), 30)
}

fn any_file() -> impl Strategy<Value = String> {
    let prologue = prop::sample::select(vec!["", "", "6\n", "3\n2\n", "1\n4\n"]);
    (prologue, testing::text(0..14)).prop_map(|(prologue, text)| format!("{prologue}{text}"))
}

fn edit_all(mut document: Document, messages: Vec<Vec<Change>>) {
    for changes in messages {
        edit_like_fresh(&mut document, &changes);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn edited_equals_fresh_with_tiny_thresholds(text in any_file(), messages in any_messages()) {
        edit_all(Document::with_thresholds(&text, Reading::Tree, Thresholds::TINY), messages);
    }

    #[test]
    fn edited_equals_fresh_with_production_thresholds(text in any_file(), messages in any_messages()) {
        edit_all(Document::new(&text), messages);
    }

    /// Random lines seldom make a sound tree, and only a sound tree has games.
    #[test]
    fn edited_equals_fresh_around_games(
        edges in testing::tree_edges(3..9),
        game in prop::collection::vec(0..8_usize, 1..4),
        moves in prop::collection::vec((0..8_usize, 0..9_usize, any::<bool>()), 6),
    ) {
        let lines: String = edges.iter().map(|[a, b]| format!("{a} - {b}\n")).collect();
        let moves_written: String = game[1..].iter().map(|leaf| format!(" {leaf}")).collect();
        let mut document = Document::new(&format!("{lines}@play {}:{moves_written}\n", game[0]));
        // Each line is copied elsewhere, perhaps turned round, and then the original is deleted.
        for (from, to, is_turned) in moves {
            let (from, to) = (from % edges.len(), to % (edges.len() + 1));
            let line = document.text().line(from).unwrap().content();
            let copy: String = if is_turned { line.chars().rev().collect() } else { line };
            edit_like_fresh(&mut document, &[change((to, 0), (to, 0), &format!("{copy}\n"))]);
            let original = if to <= from { from + 1 } else { from };
            edit_like_fresh(&mut document, &[change((original, 0), (original + 1, 0), "")]);
        }
    }

    #[test]
    fn any_text_keeps_the_invariants(text in testing::text(0..10)) {
        invariants::text(&text);
    }
}

#[test]
fn an_edge_that_an_edit_leaves_out_keeps_its_written_order() {
    let mut document = Document::new("a b\nb c");
    edit_like_fresh(&mut document, &[change((0, 0), (0, 0), "c a\n")]);
    assert!(invariants::snapshot(&mut document, 0).contains("Left out: b - c closes a cycle."));
}

#[test]
fn a_final_ctrl_z_is_in_no_range_under_any_reading() {
    for reading in invariants::every_reading() {
        for last in ["1 2", "1 x y"] {
            let mut document = Document::read(&format!("2\n{last}"), reading.clone());
            let ranges = |document: &Document| {
                let extents = document.trees().filter_map(|tree| document.extent_of(&tree));
                Vec::from_iter(extents.chain(document.report().shown.iter().map(|it| it.range)))
            };
            let before = ranges(&document);
            edit_like_fresh(&mut document, &[change((1, 9), (1, 9), "\u{1a}")]);
            assert_eq!(ranges(&document), before, "{reading}: {last}");
        }
    }
}

#[test]
fn an_edited_document_keeps_its_reading() {
    let layout = Reading::Layout("n q, edges, skip q".parse().unwrap());
    let cases = [
        (Reading::Newick, "(a,b)c;", (0, 2), ",(d)e"),
        (Reading::Json, "[[0,1],[0,2]]", (0, 6), ",[2,3],[3,4]"),
        (Reading::Csv { has_header: None }, "from,to\na,b\na,c", (2, 0), "c,d\nd,e\n"),
        (layout, "3 1\n1 2\n1 3\n4 4", (0, 0), "5 4\n1 4\n1 5\n1 2\n1 3\n"),
    ];
    for (reading, text, at, typed) in cases {
        let mut document = Document::read(text, reading);
        edit_like_fresh(&mut document, &[change(at, at, typed)]);
        assert_eq!(
            document.tree(0).map(|tree| (tree.size(), tree.is_broken())),
            Some((5, false)),
            "{text:?}"
        );
    }
}

#[test]
fn a_change_on_either_side_of_the_production_threshold() {
    let star =
        |leaves: usize| (0..leaves).map(|leaf| format!("1 v{leaf:04}\n")).collect::<String>();
    for (leaves, builds) in [(1900, 0), (2100, 1)] {
        let document = &mut Document::new("1 - 2\n");
        assert_eq!(work_of(document, change((1, 0), (1, 0), &star(leaves))).builds, builds);
        edit_like_fresh(document, &[]);
    }
}

#[test]
fn a_long_line_is_not_parsed_again_for_an_edit_elsewhere() {
    let fan: String = (0..1000).map(|leaf| format!(" {leaf}")).collect();
    let document = &mut Document::new(&format!("# top\n5 a\n5 b\nhub:{fan}\n"));
    edit_like_fresh(document, &[change((0, 0), (0, 0), "\n")]);
    document.edit(&[change((0, 0), (0, 0), "\n")], Encoding::Utf16);
    let file = document.tree_file().unwrap();
    assert_eq!(work::measure(|| assert_eq!(file.line(5).unwrap().number, 5)).parses, 0);
    edit_like_fresh(document, &[change((5, 0), (5, 3), "top")]);
}

#[test]
fn lines_are_renumbered_when_their_gap_runs_out() {
    let mut document = Document::new("2\n2\n1 2\n3\n1 2\n2 3\n3 1\n1 2\n@play 1: 2\n");
    for step in 0..400 {
        let line = [4, 5 + step / 2][step % 2];
        edit_like_fresh(
            &mut document,
            &[change((line, 0), (line, 0), &format!("{} {step}\n", step / 3))],
        );
    }
}

fn path(vertices: usize) -> String {
    (1..vertices)
        .fold(format!("{vertices}\n"), |text, vertex| text + &format!("{vertex} {}\n", vertex + 1))
}

fn work_of(document: &mut Document, change: Change) -> Work {
    work::measure(|| document.edit(&[change], Encoding::Utf16))
}

/// Types a new line key by key, and gives the work of each key with that of its diagnostics.
fn type_line(document: &mut Document, line: usize, text: &str) -> Vec<Work> {
    let mut keys = vec![change((line, 0), (line, 0), "\n")];
    for (column, key) in text.char_indices() {
        keys.push(change((line, column), (line, column), &key.to_string()));
    }
    let press = |key| {
        work::measure(|| {
            document.edit(&[key], Encoding::Utf16);
            document.report();
        })
    };
    keys.into_iter().map(press).collect()
}

#[test]
fn a_count_that_becomes_the_test_count_leaves_no_empty_tree() {
    let mut document = Document::new("\n3\n1\n3\n1\n2\n1 2\n");
    edit_like_fresh(&mut document, &[change((0, 0), (3, 0), "")]);
}

#[test]
fn a_keystroke_in_a_large_tree_does_a_handful_of_steps() {
    let document = &mut Document::new(&path(100_000));
    // The one changed line is parsed for the boundaries, and for its tree as it was and as it is.
    let erase_digit = work_of(document, change((50_000, 10), (50_000, 11), ""));
    assert_eq!(erase_digit, Work { parses: 3, cuts: 1, ..ONE_CHECK });
    let restore_digit = work_of(document, change((50_000, 10), (50_000, 10), "1"));
    assert_eq!(restore_digit, Work { parses: 3, links: 1, ..ONE_CHECK });
    let early_cycle = work_of(document, change((9, 0), (9, 0), "5 99999\n"));
    assert_eq!(early_cycle, Work { parses: 2, links: 1, cuts: 1, ..ONE_CHECK });
    let enter = work_of(document, change((70, 99), (70, 99), "\n"));
    assert_eq!(enter, Work { parses: 2, ..ONE_CHECK });
    let count = work_of(document, change((0, 5), (0, 6), ""));
    assert_eq!((count.builds, count.cuts, count.links), (0, 0, 0));
}

#[test]
fn a_new_boundary_rebuilds_only_its_own_test() {
    let document = &mut Document::new(&format!("3\n{}{}{}", path(1000), path(4), path(1000)));
    let split = work_of(document, change((1003, 0), (1003, 0), "2\n"));
    assert!(split.builds <= 1 && split.parses < 10, "{split:?}");
}

#[test]
fn a_game_costs_its_moves() {
    let document = &mut Document::new(&(path(100_000) + "@play 7: 1 2"));
    let work = work_of(document, change((100_000, 12), (100_000, 12), " 3"));
    assert_eq!(work, Work { parses: 3, links: 3, cuts: 3, replays: 1, ..ONE_CHECK });
}

#[test]
fn many_left_out_edges_and_many_changes_fall_back_to_a_rebuild() {
    let dense: String = (0..60).flat_map(|a| (0..a).map(move |b| format!("{a} {b}\n"))).collect();
    let document = &mut Document::new(&format!("x 0\n{dense}"));
    assert_eq!(work_of(document, change((0, 0), (1, 0), "")).builds, 1);
    edit_like_fresh(document, &[change((0, 0), (1, 0), "")]);

    let changes: Vec<Change> = (0..1500).map(|line| change((line, 0), (line, 0), "1")).collect();
    assert_eq!(work::measure(|| document.edit(&changes, Encoding::Utf16)).cuts, 0);
    edit_like_fresh(document, &[]);
}

#[test]
fn problems_are_listed_by_severity_and_then_by_place() {
    let document = Document::new("9\n0 1\n1 9\n9 12\n12 0\n1 0 5\n4 4\n\n@first bob\n");
    let shown = document.report().shown.iter();
    let found: Vec<_> =
        shown.map(|found| (found.range.start.line + 1, found.problem.code())).collect();
    let expected = [
        (1, "count-mismatch"),
        (3, "out-of-range"),
        (5, "cycle"),
        (7, "disconnected"),
        (7, "self-loop"),
        (9, "syntax"),
        (6, "duplicate-edge"),
        (6, "weight"),
    ];
    assert_eq!(found, expected);
}

#[test]
fn errors_come_first_and_the_cap_says_what_it_hides() {
    let document = Document::new(&format!("{}{}", "a b\n".repeat(31), "a a\n".repeat(90)));
    let report @ Report { shown, omitted } = document.report();
    assert_eq!((shown.len(), *omitted), (100, 20));
    assert!(shown[..90].iter().all(|found| found.problem == Problem::SelfLoop));
    assert_eq!([report.suffix(98), report.suffix(99)], ["", " (20 more problems not shown)"]);
}
