//! Where the tests of a test file start, and what it costs to move a boundary.

use proptest::prelude::*;

use super::*;

/// Each tree's count of edges, and the lines of the stray numbers.
fn division(text: &str) -> (Vec<usize>, Vec<usize>) {
    let document = Document::new(&text.replace('/', "\n"));
    let strays = document.report().shown.iter().filter(|it| it.problem == Problem::StrayNumber);
    (
        document.trees().map(|tree| tree.edges_written()).collect(),
        strays.map(|found| found.range.start.line + 1).collect(),
    )
}

#[test]
fn a_count_too_many_is_a_stray_where_the_tree_above_lacks_the_edges_below() {
    assert_eq!(division("2/4/1 2/1/2 3/3 4/2/1 2"), (vec![3, 1], vec![4]));
    assert_eq!(division("2/4/1 2/7/7/2 3/7/3 4/2/1 2"), (vec![3, 1], vec![4, 5, 7]));
    // The number would be right as a count, but the tree above needs exactly its edges.
    assert_eq!(division("2/4/1 2/3/2 3/3 4/2/1 2"), (vec![3, 1], vec![4]));
}

#[test]
fn any_other_count_starts_a_test() {
    // There are no more counts than tests.
    assert_eq!(division("2/4/1 2/1/2 3/3 4"), (vec![1, 2], vec![]));
    // A test has been added, and the test count has not been raised.
    assert_eq!(division("2/4/1 - 2 - 3 - 4/2/1 2/2/1 2"), (vec![3, 1, 1], vec![]));
    // The count is right, and its edges would not complete the tree above.
    assert_eq!(division("2/9/1 2/3/1 2/2 3/2/1 2"), (vec![1, 2, 1], vec![]));
    // The edges below would overshoot by more than is missing.
    assert_eq!(division("2/3/1 2/9/1 2/2 3/3 4/2/1 2"), (vec![1, 3, 1], vec![]));
}

#[test]
fn typing_an_edge_anywhere_in_a_test_builds_no_large_tree() {
    const SIZE: usize = 5000;
    let text = format!("2\n{}{}", path(SIZE), path(SIZE));
    let ends = [2, 3, SIZE / 2, SIZE, SIZE + 1];
    for line in ends.into_iter().chain(ends.map(|line| line + SIZE)) {
        let mut document = Document::new(&text);
        // The second edge is typed into a tree that has one too many already.
        for edge in ["123 456", "4123 7"] {
            for work in type_line(&mut document, line, edge) {
                assert!(work.parses < 60 && work.links + work.cuts < 10, "{line}: {work:?}");
            }
        }
        assert_eq!(document.tree_count(), 2);
    }
}

#[test]
fn a_boundary_near_either_end_of_a_tree_moves_only_the_few_lines() {
    for line in [4, 4997] {
        let document = &mut Document::new(&path(5000));
        let split = work_of(document, change((line, 0), (line, 0), "@tree\n"));
        assert_eq!(document.tree_count(), 2);
        let merge = work_of(document, change((line, 0), (line + 1, 0), ""));
        assert!(split.parses < 20 && merge.parses < 20, "{split:?} {merge:?}");
        edit_like_fresh(document, &[]);
    }
}

fn any_change() -> impl Strategy<Value = Change> {
    let lines = "([1-5]\n|[1-5]\n|[1-5] [1-5]\n|[1-5] [1-5]\n|1 - 2 - 3\n|\n|@tree\n){0,2}";
    prop_oneof![
        (0..16_usize, 0..3_usize, 0..2_usize, "[1-5 ]{0,1}")
            .prop_map(|(line, at, erased, text)| change((line, at), (line, at + erased), &text)),
        (0..16_usize, 0..2_usize, lines).prop_map(|(line, erased, text)| change(
            (line, 0),
            (line + erased, 0),
            &text
        )),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn edited_equals_fresh_as_strays_come_and_go(
        sizes in prop::collection::vec(1..6_usize, 2..5),
        messages in prop::collection::vec(prop::collection::vec(any_change(), 1..4), 20),
        is_tiny: bool,
    ) {
        let tests: String = sizes.iter().map(|&size| path(size)).collect();
        let thresholds = if is_tiny { Thresholds::TINY } else { Thresholds::PRODUCTION };
        let text = format!("{}\n{tests}", sizes.len());
        edit_all(Document::with_thresholds(&text, Reading::Tree, thresholds), messages);
    }
}
