use std::fmt::Write;

use expect_test::{Expect, expect};
use proptest::prelude::*;

use super::*;
use crate::invariants::{self, edit_like_fresh};
use crate::testing::{self, seeded};
use crate::work::{self, Work};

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

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn edits_give_what_a_fresh_open_gives(
        head in prop::sample::select(vec!["", "", "6\n", "3\n2\n", "1\n4\n"]),
        text in testing::text(0..14),
        notifications in prop::collection::vec(prop::collection::vec(any_change(), 1..3), 30),
    ) {
        let mut document = Document::new(&format!("{head}{text}"));
        for changes in notifications {
            edit_like_fresh(&mut document, &changes);
        }
    }

    #[test]
    fn any_text_keeps_the_invariants(text in testing::text(0..10)) {
        invariants::text(&text);
    }

    #[test]
    fn the_fast_path_takes_clean_files_only(edges in testing::tree_edges(2..9), count in 0..9_usize, base in 0..3_usize, prefix in "(v|7_|a_long_name)?", separator in " | ?[,-] ?") {
        let mut text = if count > 0 { format!("{count}\n") } else { String::new() };
        for [a, b] in &edges {
            writeln!(text, "{prefix}{}{separator}{prefix}{}", b + base, a + base).unwrap();
        }
        invariants::text(&text);
        assert!(count != edges.len() + 1 || base == 2 || solve_if_clean(&text).is_some());
    }
}

#[test]
fn the_fast_path_agrees_on_many_names_of_mixed_lengths() {
    let name = |vertex: usize| format!("{}{vertex}", "v".repeat(1 + vertex % 9));
    let edges: String =
        (1..3000).map(|v| format!("{} {}\n", name(v * 7 % 3000), name(v / 3 * 7 % 3000))).collect();
    for text in [format!("2\n3000\n{edges}3000\n{edges}"), edges] {
        assert!(solve_if_clean(&text).is_some());
        invariants::text(&text);
    }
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

#[test]
fn a_keystroke_in_a_large_tree_does_a_handful_of_steps() {
    let document = &mut Document::new(&path(100_000));
    // The one changed line is parsed as it was and as it is.
    let erase_digit = work_of(document, change((50_000, 10), (50_000, 11), ""));
    assert_eq!(erase_digit, Work { parses: 2, links: 0, cuts: 1, builds: 0 });
    let restore_digit = work_of(document, change((50_000, 10), (50_000, 10), "1"));
    assert_eq!(restore_digit, Work { parses: 2, links: 1, cuts: 0, builds: 0 });
    let early_cycle = work_of(document, change((9, 0), (9, 0), "5 99999\n"));
    assert_eq!(early_cycle, Work { parses: 1, links: 1, cuts: 1, builds: 0 });
    let enter = work_of(document, change((70, 99), (70, 99), "\n"));
    assert_eq!(enter, Work { parses: 1, links: 0, cuts: 0, builds: 0 });
    let count = work_of(document, change((0, 5), (0, 6), ""));
    assert_eq!((count.builds, count.cuts, count.links), (0, 0, 0));
}

#[test]
fn a_new_boundary_rebuilds_only_its_own_test() {
    let document = &mut Document::new(&format!("3\n{}{}{}", path(1000), path(4), path(1000)));
    let split = work_of(document, change((1003, 0), (1003, 0), "2\n"));
    assert!(split.builds == 2 && split.parses < 10, "{split:?}");
}

#[test]
fn a_game_costs_its_moves() {
    let document = &mut Document::new(&(path(100_000) + "@play 7: 1 2"));
    let work = work_of(document, change((100_000, 12), (100_000, 12), " 3"));
    assert_eq!(work, Work { parses: 2, links: 3, cuts: 3, builds: 0 });
}

#[test]
fn many_left_out_edges_and_many_changes_fall_back_to_a_rebuild() {
    let dense: String = (0..60).flat_map(|a| (0..a).map(move |b| format!("{a} {b}\n"))).collect();
    let document = &mut Document::new(&format!("x 0\n{dense}"));
    assert_eq!(work_of(document, change((0, 0), (1, 0), "")).builds, 1);
    edit_like_fresh(document, &[change((0, 0), (1, 0), "")]);

    let changes: Vec<Change> = (0..1000).map(|line| change((line, 0), (line, 0), "1")).collect();
    assert_eq!(work::measure(|| document.edit(&changes, Encoding::Utf16)).cuts, 0);
    edit_like_fresh(document, &[]);
}

fn check(text: &str, expected: Expect) {
    let document = Document::new(text);
    let describe = |found: &Diagnostic| {
        format!(
            "{}: {}: {}\n",
            found.range.start.line + 1,
            found.problem.code().as_str(),
            found.message
        )
    };
    expected.assert_eq(&document.diagnostics().shown.iter().map(describe).collect::<String>());
}

#[test]
fn messages_use_the_users_names_and_figures() {
    check(
        "9\n0 1\n1 9\n9 12\n12 0\n1 0 5\n4 4\n7\n@first bob\n",
        expect![[r#"
        1: count-mismatch: the count is 9, but the tree has 5 vertices: 2, 3, 5, 6, 7 and more are missing
        3: out-of-range: `9` is outside 0..8 (0 is used, so numbering starts there); 1 other vertex is outside too
        5: cycle: this edge closes a cycle of 4 vertices, `12 - 9 - 1 - 0 - 12`: a tree has none, so remove one of its edges
        7: disconnected: `4` is in a separate piece of 1 vertex: join it to the piece that holds `0` with an edge
        7: self-loop: this edge joins `4` to itself; an edge needs two different vertices
        8: stray-number: `7` stands alone, but an edge needs two vertices; write `7:` for a lone vertex. Several counted trees need a test count on the first line that says how many
        9: syntax: `@first bob` stands below this tree's first vertex, so it could be meant for the next tree: move it above the edges, or below the next `@tree`
        6: duplicate-edge: `1` and `0` are already joined, so this copy of the edge is ignored
        6: weight: the third column is ignored: weights play no part in the game
    "#]],
    );
    check(
        &(path(30) + "30 1\n"),
        expect![[r#"
        31: cycle: this edge closes a cycle of 30 vertices, `30 - 29 - 28 - 27 - 26 - … - 1 - 30`: a tree has none, so remove one of its edges
    "#]],
    );
    check(
        "from to\n1 2\n2 3\n@tree\n4 3\n0 1\n1 2\n2 3\n@tree\nCase 1\n1 2\n@tree\n",
        expect![[r#"
        1: disconnected: `from` is in a separate piece of 2 vertices: join it to the piece that holds `1` with an edge. If this line is a header, put `#` before it
        5: header: `4 3` is read as an edge, but looks like a contest header, since the other lines write 3 edges: write `4` for a count, or `4 - 3` for an edge
        10: maybe-header: `Case 1` is read as an edge, but looks like a label, since every other vertex is a number: put `#` before it, or write `Case - 1` for an edge
        12: empty-tree: this tree has no vertices: write an edge such as `a b` below this line
    "#]],
    );
    check(
        "a: b c d\n@play b: a\n@play a: b b\n@play b: b c\n@play a: z\n",
        expect![[r#"
        2: illegal-move: `a` is not a leaf: it is still joined to `b`, `c` and 1 more
        3: illegal-move: `b` has already been removed in this game
        4: illegal-move: `c` cannot be removed: the game is over, and Bob has won
        5: unknown-vertex: this tree has no vertex `z`
    "#]],
    );
    check(
        "99999999999999999999\n1 2\n2 q\n",
        expect![[r#"
        1: count-mismatch: the count is 99999999999999999999, but the tree has 3 vertices
        3: out-of-range: `q` is not a number, but `1` is, so every vertex of this counted tree must be a number in 1..99999999999999999999
    "#]],
    );
}

#[test]
fn errors_come_first_and_the_cap_says_what_it_hides() {
    let document = Document::new(&format!("{}{}", "a b\n".repeat(31), "a a\n".repeat(90)));
    let Report { shown, omitted } = document.diagnostics();
    assert_eq!((shown.len(), *omitted), (100, 20));
    assert!(shown[..90].iter().all(|found| found.problem == Problem::SelfLoop));
    assert!(shown[99].message.ends_with("(20 more problems not shown)"));
}

#[test]
fn every_code_is_documented_with_its_severity() {
    let page = include_str!("../../docs/diagnostics.md");
    for code in Code::ALL {
        let row = format!("| `{}` | {} |", code.as_str(), code.severity().as_str());
        assert!(page.contains(&row), "docs/diagnostics.md lacks {row}");
    }
}
