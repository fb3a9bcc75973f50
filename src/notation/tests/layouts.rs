use expect_test::expect;

use super::*;
use crate::notation::contest::Guess;

#[test]
fn given_layouts() {
    let inputs = [
        "2\n3 1\n7 7 7\n1 1\nask\n1 0\n5",
        "1\n3 0\nRGB\n0 0",
        "1\n3 0\n7 7 7\n2 -1 1",
        "1\n3 0\n7 7 7\n1 9",
        "1\n3 0\n7\n1 1",
        "1\n3 2\n7 7 7\n1 1\nask",
        "1\n3 0\n7 7 7\n1 1\nask",
        "99999999999\n0 1",
    ];
    check(
        &inputs,
        layout("tests, n q, values, parents, skip q"),
        expect![[r#"
            "2\n3 1\n7 7 7\n1 1\nask\n1 0\n5"
              3 / 1 - 2 / 1 - 3 / 1 / 1:
              ignored 3 lines, the first being line 3
            "1\n3 0\nRGB\n0 0"
              3 / 0 - 1 / 0 - 2
              ignored line 3
            "1\n3 0\n7 7 7\n2 -1 1"
              error at 4:1-2: these entries make one tree if the vertices start at 0, and another if they start at 1: write `parents0` or `parents1` in the layout
            "1\n3 0\n7 7 7\n1 9"
              error at 4:3-4: the parent of vertex 3 is 9, which is outside 1..3
            "1\n3 0\n7\n1 1"
              error at 3:1-2: expected a line of 3 or 2 values, or as many as the header says, found 1
            "1\n3 2\n7 7 7\n1 1\nask"
              error at 2:3-4: expected 2 lines for `skip q`, found 1
            "1\n3 0\n7 7 7\n1 1\nask"
              error at 2:3-4: expected 0 lines for `skip q`, found 1
            "99999999999\n0 1"
              error at 1:1-12: the test count is 99999999999, but the file has 1 tree
              error at 2:1-2: expected `n` to be from 1 to 10,000,000, found 0
        "#]],
    );
}

#[test]
fn auto_accepts_only_what_is_certain() {
    let inputs = [
        "5 2\n1 2 9\n2 3 9\n2 4 9\n4 5 9\n1 4\n3 3",
        "4\n1 1 2\n1 2 3",
        "4 5\n1 2\n2 3\n3 4\n4 1\n1 3",
        "5\n1 2\n2 3\n3 1\n4 5",
        "hello",
    ];
    check(
        &inputs,
        Reading::AnyLayout,
        expect![[r#"
            "5 2\n1 2 9\n2 3 9\n2 4 9\n4 5 9\n1 4\n3 3"
              5 / 1 - 2 / 2 - 3 / 2 - 4 / 4 - 5
              n q, edges, skip q
              ignored 2 lines, the first being line 6, and the edges' columns after the second
            "4\n1 1 2\n1 2 3"
              error at 1:1-2: several layouts fit, and give different trees; choose one: `n, values, parents` would drop line 2; `n, parents, values` would drop line 3
            "4 5\n1 2\n2 3\n3 4\n4 1\n1 3"
              error at 1:1-4: no layout gives valid trees and accounts for every line: `n q, edges, rest` would drop 2 lines, the first being line 5
            "5\n1 2\n2 3\n3 1\n4 5"
              error at 1:1-2: a layout fits, but its lines may as well be edges with a mistake among them; choose it if it is right: `n, parent-lines` would drop nothing
            "hello"
              error at 1:1-6: no layout gives valid trees and accounts for every line; describe the file's lines
        "#]],
    );
}

#[test]
fn a_layout_reads_edges_as_the_format_does() {
    let bodies = [
        "1 - 2\n2 - 3",
        "1-2\n2 -> 3 # note",
        "1 - 2 - 3",
        "2: 1 3",
        "\"1\",2\n02; 3;",
        "a b\nb c",
        "1 2\n2 9",
        "1 2\n2 x",
        "1 2\n2 1",
        "1 2\n3 3",
        "1 2\n2,,3",
        "1 2\n2 -",
    ];
    for body in bodies {
        let text = format!("3\n{body}\n");
        let errors = |reading| {
            let document = Document::read(&text, reading);
            let shown = document.report().shown.iter();
            shown
                .map(|found| (found.range, found.problem.code(), found.full_message()))
                .collect::<Vec<_>>()
        };
        assert_eq!(errors(layout("n, edges")), errors(Reading::Tree), "{text:?}");
    }
    assert_eq!(problems("4\n1 2 red big\n2 3,,7\n3 - 4 9", layout("n, edges")), []);
}

#[test]
fn a_guess_takes_a_connector_for_an_edge_but_not_a_minus_sign() {
    let sure = |text| match contest::guess(text) {
        Guess::Sure(sure) => sure.offer.to_string(),
        _ => String::new(),
    };
    assert_eq!(sure("3 7\n1 - 2\n2 - 3\nask"), "n q, edges, values");
    assert_eq!(sure("3 7\n1 2\n2 3\nask\0"), "");
    assert_eq!(sure("3\n2 -1 -3\n1 1"), "n, values, parents");
    assert_eq!(sure("3\n2 -3\n1 2\n1 3"), "n, values, edges");
}

#[test]
fn the_wider_guess() {
    let inputs = [
        "3\n1 2\n1 3\n",
        "5\n1 2\n1 3\n3 4\n3 5\n2\n1 4 9\n2 5 1\n",
        "3\n10 0\n20 1\n30 0\n1 2\n1 3",
        "4 1 2 9\n1 2\n2 3\n2 4\n70 80",
        "4 9\n1 30\n1 40\n2 50",
        "4\n-1 30\n1 40\n1 50\n2 60",
        "2\n3\n1 2\n2 3\n1\nask\n3\n1 2\n1 3\n0",
    ];
    check(
        &inputs,
        Reading::AnyLayout,
        expect![[r#"
            "3\n1 2\n1 3\n"
              3 / 1 - 2 / 1 - 3
              n, edges
            "5\n1 2\n1 3\n3 4\n3 5\n2\n1 4 9\n2 5 1\n"
              5 / 1 - 2 / 1 - 3 / 3 - 4 / 3 - 5
              n, edges, q, skip q
              ignored 2 lines, the first being line 7
            "3\n10 0\n20 1\n30 0\n1 2\n1 3"
              3 / 1 - 2 / 1 - 3
              n, skip n, edges
              ignored 3 lines, the first being line 2
            "4 1 2 9\n1 2\n2 3\n2 4\n70 80"
              4 / 1 - 2 / 2 - 3 / 2 - 4
              n q k m, edges, skip q
              ignored line 5
            "4 9\n1 30\n1 40\n2 50"
              4 / 1 - 2 / 1 - 3 / 2 - 4
              n q, parent-lines
            "4\n-1 30\n1 40\n1 50\n2 60"
              4 / 1 - 2 / 1 - 3 / 2 - 4
              n, parent-lines n
            "2\n3\n1 2\n2 3\n1\nask\n3\n1 2\n1 3\n0"
              3 / 1 - 2 / 2 - 3 / 3 / 1 - 2 / 1 - 3
              tests, n, edges, q, skip q
              ignored line 6
        "#]],
    );
}

#[test]
fn a_doubtful_guess_is_offered_and_not_taken() {
    let inputs = [
        "1 4\n7 1 3 2\n1 2\n2 3\n2 4\n",
        "1 0",
        "3 2\n1 2\n2 3\n3 4\n3 5\n5 6\n",
        "3\n1 2",
        "3 3\n1 2\n2 3\n3 1",
        "5 5\n1 2\n3 5\n1 3\n3 2\n4 2",
        "4\n1 2\n2 3\n3 1",
        "4\n1 70\n1 70\n2 70\n3 70",
        "2\n1 2\n1\n7 7 7",
        "3\n0 1 1\n1 0 0\n1 0 0",
    ];
    check(
        &inputs,
        Reading::AnyLayout,
        expect![[r#"
        "1 4\n7 1 3 2\n1 2\n2 3\n2 4\n"
          error at 1:1-4: no layout gives valid trees and accounts for every line; describe the file's lines
        "1 0"
          error at 1:1-4: no layout gives valid trees and accounts for every line; describe the file's lines
        "3 2\n1 2\n2 3\n3 4\n3 5\n5 6\n"
          error at 1:1-4: a layout fits, but all the lines below the header make one tree as edges; choose it if it is right: `n q, edges, values, skip q` would drop 3 lines, the first being line 4
        "3\n1 2"
          error at 1:1-2: a layout fits, but all the lines below the header make one tree as edges; choose it if it is right: `n, parents` would drop nothing
        "3 3\n1 2\n2 3\n3 1"
          error at 1:1-4: several layouts fit, and give different trees; choose one: `n q, values, edges` would drop line 2; `n q, edges, values` would drop line 4
        "5 5\n1 2\n3 5\n1 3\n3 2\n4 2"
          error at 1:1-4: a layout fits, but the header may count the edges of a graph; choose it if it is right: `n q, parent-lines n` would drop nothing
        "4\n1 2\n2 3\n3 1"
          error at 1:1-2: a layout fits, but its lines may as well be edges with a mistake among them; choose it if it is right: `n, parent-lines` would drop nothing
        "4\n1 70\n1 70\n2 70\n3 70"
          error at 1:1-2: a layout fits, but no root is marked by 0 or -1; choose it if it is right: `n, parent-lines n` would drop nothing
        "2\n1 2\n1\n7 7 7"
          error at 1:1-2: a layout fits, but its trees are small enough to fit by chance; choose it if it is right: `n, edges, q, skip q` would drop line 4
        "3\n0 1 1\n1 0 0\n1 0 0"
          error at 1:1-2: this file is an adjacency matrix, which lastleaf does not read: write its edges instead, one a line
    "#]],
    );
}

#[test]
fn what_fits_by_chance_is_not_taken() {
    let inputs = [
        "4\n1 2\n1 3\n2 4\n1\n1 3",
        "4\n1 2\n1 3\n1 4\n2 8\n4 8\n2 2\n1 7",
        "4\n0 1 2\n1 -1 3\n2 -1 -1\n3 -1 -1",
        "4\n0 -1\n1 0\n2 0\n3 1",
        "5\n0 2 1 2\n1 2 3 4\n2 0\n3 0\n4 0",
        "3\n2 3\n0 0\n0 0",
        "3\n2 2 3\n0\n0",
        "5\n1 4\n0\n0\n3 2 3 5\n0",
    ];
    check(
        &inputs,
        Reading::AnyLayout,
        expect![[r#"
            "4\n1 2\n1 3\n2 4\n1\n1 3"
              4 / 1 - 2 / 1 - 3 / 2 - 4
              n, edges, q, skip q
              ignored line 6
            "4\n1 2\n1 3\n1 4\n2 8\n4 8\n2 2\n1 7"
              error at 1:1-2: several layouts fit, and give different trees; choose one: `n, edges, skip n` would drop 4 lines, the first being line 5; `n, skip n, parent-lines` would drop 4 lines, the first being line 2
            "4\n0 1 2\n1 -1 3\n2 -1 -1\n3 -1 -1"
              error at 1:1-2: several layouts fit, and give different trees; choose one: `n, parent-lines n` would drop nothing; `n, parent-lines, values` would drop line 5
            "4\n0 -1\n1 0\n2 0\n3 1"
              error at 1:1-2: a layout fits, but each line may start with its own vertex, and list others after it; choose it if it is right: `n, parent-lines n` would drop nothing
            "5\n0 2 1 2\n1 2 3 4\n2 0\n3 0\n4 0"
              error at 1:1-2: a layout fits, but each line may start with its own vertex, and list others after it; choose it if it is right: `n, values, edges` would drop line 2, and the edges' columns after the second
            "3\n2 3\n0 0\n0 0"
              error at 1:1-2: several layouts fit, and give different trees; choose one: `n, left-right` would drop nothing; `n, values, parent-lines` would drop line 2
            "3\n2 2 3\n0\n0"
              error at 1:1-2: several layouts fit, and give different trees; choose one: `n, children` would drop nothing; `n, values, parent-lines` would drop line 2
            "5\n1 4\n0\n0\n3 2 3 5\n0"
              error at 1:1-2: a layout fits, but lines of children are never taken unasked; choose it if it is right: `n, children` would drop nothing
        "#]],
    );
}

#[test]
fn a_guess_among_tests_that_are_all_alike_gives_up_and_is_not_sure() {
    let alike = contest::guess(&format!("2000\n{}", "3 0 0 0\n1 2\n2 3\n".repeat(2000)));
    assert!(matches!(alike, Guess::None { doubted } if !doubted.is_empty()));
    let test = "4\n1 2\n2 3\n2 4\n2\n1 4 9\n2 3 1\n";
    assert!(matches!(contest::guess(&format!("20000\n{}", test.repeat(20_000))), Guess::Sure(_)));
}

#[test]
fn lists_of_parents_and_of_children() {
    check(
        &["4\n1 x\n1 y\n3 z", "3\n0\n0", "1"],
        layout("n, parent-lines"),
        expect![[r#"
        "4\n1 x\n1 y\n3 z"
          4 / 1 - 2 / 1 - 3 / 3 - 4
        "3\n0\n0"
          3 / 0 - 1 / 0 - 2
        "1"
          1 / 1:
    "#]],
    );
    check(
        &["3\n2\n0\n2", "3\n-1\n0\n0", "3\n2\n-1\n1"],
        layout("n, parent-lines n"),
        expect![[r#"
            "3\n2\n0\n2"
              error at 2:1-2: these entries make one tree if the vertices start at 0, and another if they start at 1: write `parent-lines0 n` or `parent-lines1 n` in the layout
            "3\n-1\n0\n0"
              3 / 0 - 1 / 0 - 2
            "3\n2\n-1\n1"
              error at 2:1-2: these entries make one tree if the vertices start at 0, and another if they start at 1: write `parent-lines0 n` or `parent-lines1 n` in the layout
        "#]],
    );
    check(
        &["3\n2\n-1\n1"],
        layout("n, parent-lines0 n"),
        expect![[r#"
        "3\n2\n-1\n1"
          3 / 2 - 0 / 1 - 2
    "#]],
    );
    check(
        &["3\n2 2 3\n0\n0", "3\n2 1 2\n0\n0", "3\n0\n2 0 2\n0"],
        layout("n, children"),
        expect![[r#"
            "3\n2 2 3\n0\n0"
              3 / 1 - 2 / 1 - 3
            "3\n2 1 2\n0\n0"
              3 / 0 - 1 / 0 - 2
            "3\n0\n2 0 2\n0"
              3 / 1 - 0 / 1 - 2
        "#]],
    );
    let inputs = [
        "3\n2 0\n0 3\n0 0",
        "3\n2 3 9\n-1 -1 9\n-1 -1 9",
        "3\n-1 -1\n0 2\n-1 -1",
        "3\n1 2\n0 0\n0 0",
    ];
    check(
        &inputs,
        layout("n, left-right"),
        expect![[r#"
        "3\n2 0\n0 3\n0 0"
          3 / 1 - 2 / 2 - 3
        "3\n2 3 9\n-1 -1 9\n-1 -1 9"
          3 / 1 - 2 / 1 - 3
        "3\n-1 -1\n0 2\n-1 -1"
          3 / 1 - 0 / 1 - 2
        "3\n1 2\n0 0\n0 0"
          3 / 0 - 1 / 0 - 2
    "#]],
    );
}
