//! What one message may cost, however many changes it has and whatever the file holds.

use proptest::prelude::*;

use super::*;
use crate::features::game_edits;
use crate::testing::reading;

fn edit(document: &mut Document, changes: &[Change]) -> Work {
    work::measure(|| document.edit(changes, Encoding::Utf16))
}

/// A change to the start of each of some lines, from the last up, as editors send them.
fn at_line_starts(lines: std::ops::Range<usize>, erased: usize, text: &str) -> Vec<Change> {
    lines.rev().map(|line| change((line, 0), (line, erased), text)).collect()
}

/// The steps of some work, each weighed by about how many parsed lines it is worth.
fn cost(work: &Work) -> usize {
    const FOREST_STEP: usize = 4;
    work.parses + FOREST_STEP * (work.links + work.cuts + work.replacement_tries)
}

fn opening_cost(document: &Document) -> usize {
    let text = document.text().contents();
    cost(&work::measure(|| drop(Document::read(&text, document.reading().clone()))))
}

fn with_extra_edges(size: usize) -> String {
    let extra: String = (size / 2..size * 7 / 10).map(|at| format!("{at} {}\n", at + 2)).collect();
    path(size) + &extra
}

fn with_played_out_game(size: usize) -> String {
    let mut document = Document::new(&format!("{}@play {}:", path(size), size / 2));
    let moves = game_edits::play_out(&mut document, size).unwrap();
    document.text().after_edits(vec![moves])
}

#[test]
fn the_changes_of_a_message_share_their_search_among_extra_edges() {
    let document = &mut Document::new(&with_extra_edges(20_000));
    let work = edit(document, &at_line_starts(100..400, 0, "# "));
    assert!(work.replacement_tries <= 24_000 / 10 && work.parses < 3 * 24_000, "{work:?}");
}

#[test]
fn uncommenting_the_top_lines_does_not_read_them_again_and_again() {
    let lines = path(50_000);
    let (top, rest) = lines.split_at(lines.match_indices('\n').nth(599).unwrap().0 + 1);
    let comments: String = top.lines().map(|line| format!("# {line}\n")).collect();
    let document = &mut Document::new(&(comments + rest));
    let work = edit(document, &at_line_starts(0..600, 2, ""));
    assert!(cost(&work) <= 2 * opening_cost(document), "{work:?}");
    assert!(document.report().shown.is_empty());

    let document = &mut Document::new(&format!("{}a b\nb c\n", "# note\n".repeat(5000)));
    assert!(work_of(document, change((5000, 0), (5000, 1), "x")).parses < 10);
}

#[test]
fn a_message_is_checked_once_and_replays_a_game_only_if_an_edge_has_changed() {
    let document = &mut Document::new(&with_played_out_game(2000));
    let indenting = edit(document, &at_line_starts(1901..2001, 0, "  "));
    assert_eq!((indenting.checks, indenting.replays, indenting.cuts), (1, 0, 0));
    let other_game = work_of(document, change((5, 0), (5, 0), "@play 1: 2000\n"));
    assert_eq!((other_game.replays, other_game.cuts), (1, 1));

    let turned = (11..20).map(|at| change((at, 0), (at, 9), &format!("{at} {}", at - 1)));
    let turning = edit(document, &Vec::from_iter(turned));
    assert_eq!((turning.checks, turning.replays), (1, 2));
    assert!(document.report().shown.is_empty());
}

#[test]
fn a_key_does_not_read_a_long_line_elsewhere() {
    let names: String = (0..10_000).map(|value| format!(" {value}")).collect();
    for long_line in [names.clone(), format!("1:{names}")] {
        let document = &mut Document::new(&format!("{long_line}\n1 a\n{long_line}\na b\n"));
        document.report();
        for work in type_line(document, 2, "x y") {
            assert!(work.explanations == 0 && work.builds == 0, "{work:?}");
        }
        // So many new lines in one gap use up its ids.
        for leaf in 0..100 {
            let work = work_of(document, change((1, 0), (1, 0), &format!("a v{leaf}\n")));
            assert!(work.builds == 0 && work.links < 100, "{work:?}");
        }
        let file = document.tree_file().unwrap();
        assert_eq!(work::measure(|| drop([file.line(0), file.line(103)])).parses, 0);
    }
}

#[test]
fn a_pass_over_all_trees_keeps_none_that_were_dropped() {
    let text = format!("10\n{}", "1\n".repeat(10));
    let document = Document::with_thresholds(&text, Reading::Tree, Thresholds::TINY);
    for _ in 0..2 {
        let pass = work::measure(|| assert_eq!(document.trees().count(), 10));
        assert_eq!(pass.builds, 10 - Thresholds::TINY.trees_kept);
    }
}

fn with_limit(text: &str, reading: &Reading, max_vertices: usize) -> Document {
    let thresholds = Thresholds { max_vertices, ..Thresholds::PRODUCTION };
    Document::with_thresholds(text, reading.clone(), thresholds)
}

#[test]
fn typing_across_the_limit_and_back_loses_and_regains_the_tree() {
    let document = &mut with_limit(&path(5000), &Reading::Tree, 5000);
    edit(document, &[change((9, 0), (9, 0), "1 x\n")]);
    assert_eq!((document.report().shown[0].problem, document.tree_count()), (Problem::TooLarge, 0));
    assert!(!document.has_cheap_edits(), "a burst of edits is to be read only once");
    edit(document, &[change((9, 0), (10, 0), "")]);
    assert_eq!((document.report().shown.len(), document.tree_count()), (0, 1));
}

/// One kind of change, made to many lines at once.
fn any_message(lines: usize) -> impl Strategy<Value = Vec<Change>> {
    let texts = vec!["# ", "  ", "", "\n", "7\n", "@tree\n", "1 2\n", "x", "@play 5: 1\n"];
    let counts = prop::sample::select(vec![2, 10, 100, 1000, 5000]);
    (0..lines, counts, 1..40_usize, prop::sample::select(texts), 0..3_usize, any::<bool>())
        .prop_map(move |(first, count, step, text, erased, is_upwards)| {
            let erase = |line| if erased == 2 { (line + 1, 0) } else { (line, erased) };
            let lines = (first..lines).step_by(step).take(count);
            let mut changes = Vec::from_iter(lines.map(|at| change((at, 0), erase(at), text)));
            if is_upwards {
                changes.reverse();
            }
            changes
        })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_message_takes_more_steps_than_opening_twice(changes in any_message(20_000)) {
        let two_tests = format!("2\n{}{}", path(10_000), path(10_000));
        let files = [
            (with_extra_edges(20_000), "tree"),
            (with_played_out_game(20_000), "tree"),
            (format!("1000\n{}", path(20).repeat(1000)), "tree"),
            (two_tests.clone(), "tree"),
            (two_tests, "tests, n, edges"),
        ];
        for (text, name) in files {
            // The budget's floor is left out, which would dwarf a file of this size.
            let thresholds = Thresholds { least_budget: 4500, ..Thresholds::PRODUCTION };
            let mut document = Document::with_thresholds(&text, reading(name), thresholds);
            let before = opening_cost(&document);
            let work = edit(&mut document, &changes);
            let opening = before.max(opening_cost(&document));
            assert!(cost(&work) <= 2 * opening, "{name}: {work:?} against {opening}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_limit_is_passed_exactly_when_a_fresh_document_passes_it(
        text in any_file(),
        messages in any_messages(),
        limit in 2..9_usize,
        is_layout: bool,
    ) {
        let reading = reading(if is_layout { "tests, n, edges" } else { "tree" });
        let mut document = with_limit(&text, &reading, limit);
        for changes in messages {
            document.edit(&changes, Encoding::Utf16);
            let fresh = with_limit(&document.text().contents(), &reading, limit);
            assert_eq!(document.is_readable(), fresh.is_readable(), "{:?}", fresh.text().contents());
        }
    }
}
