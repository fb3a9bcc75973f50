use expect_test::{Expect, expect};
use proptest::prelude::*;

use super::validate;
use crate::batch::solve_document;
use crate::document::Document;
use crate::export::contest_input;
use crate::judge::contest::{Constraints, numbered};
use crate::testing::{seeded, tree_edges};

fn check(constraints: Constraints, inputs: &[&[u8]], expected: Expect) {
    let mut outcomes = String::new();
    for input in inputs {
        let outcome = match validate(input, constraints) {
            Ok(coverage) => format!("valid: {coverage}"),
            Err(refusal) => match refusal.constraint {
                Some(constraint) => format!("{refusal} [{constraint:?}]"),
                None => refusal.to_string(),
            },
        };
        outcomes += &format!("\"{}\"\n  {outcome}\n", input.escape_ascii());
    }
    expected.assert_eq(&outcomes);
}

#[test]
fn a_valid_input_has_its_coverage_counted() {
    let inputs: [&[u8]; 3] = [
        b"2\n2\n1 2\n5\n1 2\n1 3\n3 4\n3 5\n",
        b"2\n4\n1 2\n2 3\n3 4\n4\n1 2\n1 3\n1 4\n",
        b"1\n6\n1 2\n1 3\n1 4\n1 5\n1 6\n",
    ];
    check(
        Constraints::CONTEST,
        &inputs,
        expect![[r#"
        "2\n2\n1 2\n5\n1 2\n1 3\n3 4\n3 5\n"
          valid: 2 tests (1 odd, 1 even), 1 tie, 0 near ties, largest n = 5
        "2\n4\n1 2\n2 3\n3 4\n4\n1 2\n1 3\n1 4\n"
          valid: 2 tests (0 odd, 2 even), 1 tie, 2 near ties, largest n = 4
        "1\n6\n1 2\n1 3\n1 4\n1 5\n1 6\n"
          valid: 1 test (0 odd, 1 even), 0 ties, 0 near ties, largest n = 6
    "#]],
    );
}

#[test]
fn only_the_exact_bytes_pass() {
    let inputs: [&[u8]; 18] = [
        b"",
        b"1\n2\n1 2",
        b"1\r\n2\r\n1 2\r\n",
        b"\xef\xbb\xbf1\n2\n1 2\n",
        b"\xff\xfe1\0\n\0",
        b"1\n2\n1\t2\n",
        b"1\n2\n1  2\n",
        b"1\n2\n 1 2\n",
        b"1\n2 \n1 2\n",
        b"1\n\n2\n1 2\n",
        b"1\n2\n1 2\n\n",
        b"1\n2\n1 2\n\x1a",
        b"1\n2\n01 2\n",
        b"1\n2\n+1 2\n",
        b"1\n2\na b\n",
        b"1\n2\n1\xc2\xa02\n",
        b"1\n2\n1 \xff\x1b[2J\n",
        b"1\n2\n1 18446744073709551618\n",
    ];
    check(
        Constraints::CONTEST,
        &inputs,
        expect![[r#"
            ""
              line 1: expected the test count, but the file is empty
            "1\n2\n1 2"
              line 3: the file must end with a newline
            "1\r\n2\r\n1 2\r\n"
              line 1: the line has a carriage return (CR); lines must end with LF alone
            "\xef\xbb\xbf1\n2\n1 2\n"
              line 1: the file starts with a byte-order mark; save it as UTF-8 without one
            "\xff\xfe1\x00\n\x00"
              line 1: the file is UTF-16; save it as UTF-8 without a byte-order mark
            "1\n2\n1\t2\n"
              line 3: the line has a tab; only a single space may stand between numbers
            "1\n2\n1  2\n"
              line 3: the line has several spaces in a row; only a single space may stand between numbers
            "1\n2\n 1 2\n"
              line 3: the line starts with a space
            "1\n2 \n1 2\n"
              line 2: the line ends with a space
            "1\n\n2\n1 2\n"
              line 2: expected n of test 1, but found a blank line
            "1\n2\n1 2\n\n"
              line 4: expected the end of the file after the 1 test that line 1 announces, but found a blank line
            "1\n2\n1 2\n\x1a"
              line 4: expected the end of the file after the 1 test that line 1 announces, but found `\u{1a}`
            "1\n2\n01 2\n"
              line 3: `01` has a leading zero
            "1\n2\n+1 2\n"
              line 3: `+1` is not a number in plain digits
            "1\n2\na b\n"
              line 3: `a` is not a number in plain digits
            "1\n2\n1\xc2\xa02\n"
              line 3: `1 2` is not a number in plain digits: it has the character U+00A0
            "1\n2\n1 \xff\x1b[2J\n"
              line 3: `�\u{1b}[2J` is not a number in plain digits
            "1\n2\n1 18446744073709551618\n"
              line 3: `18446744073709551618` is too large
        "#]],
    );
}

#[test]
fn each_part_must_be_there_and_each_test_a_tree() {
    let inputs: [&[u8]; 14] = [
        b"1 2\n2 3\n",
        b"3\n1 2\n2 3\n",
        b"0\n",
        b"2\n2\n1 2\n",
        b"1\n2\n1 2\n2\n1 2\n",
        b"1\n3\n1 2\n",
        b"2\n3\n1 2\n2\n1 2\n",
        b"2\n2\n1 2\n2 3\n2\n1 2\n",
        b"1\n2\n1 2 7\n",
        b"1\n2\n0 1\n",
        b"1\n2\n1 4294967298\n",
        b"1\n2\n1 1\n",
        b"2\n2\n1 2\n4\n1 2\n3 4\n2 1\n",
        b"1\n5\n1 2\n2 3\n3 1\n1 2\n",
    ];
    check(
        Constraints::CONTEST,
        &inputs,
        expect![[r#"
            "1 2\n2 3\n"
              line 1: expected the test count alone, but found `1 2`
            "3\n1 2\n2 3\n"
              line 2: expected n of test 1 alone, but found `1 2`; is the test count missing from line 1?
            "0\n"
              line 1: the test count is 0, but must be at least 1
            "2\n2\n1 2\n"
              line 4: expected n of test 2, but the file has ended
            "1\n2\n1 2\n2\n1 2\n"
              line 4: expected the end of the file after the 1 test that line 1 announces, but found `2`
            "1\n3\n1 2\n"
              line 4: expected edge 2 of test 1, but the file has ended
            "2\n3\n1 2\n2\n1 2\n"
              line 4: expected the two vertices of edge 2 of test 1, but found `2`
            "2\n2\n1 2\n2 3\n2\n1 2\n"
              line 4: expected n of test 2 alone, but found `2 3`; does test 1 have more than n - 1 edges?
            "1\n2\n1 2 7\n"
              line 3: expected the two vertices of edge 1 of test 1, but found `1 2 7`
            "1\n2\n0 1\n"
              line 3: there is no vertex 0: they are numbered from 1 to 2
            "1\n2\n1 4294967298\n"
              line 3: there is no vertex 4294967298: they are numbered from 1 to 2
            "1\n2\n1 1\n"
              line 3: this edge joins 1 to itself
            "2\n2\n1 2\n4\n1 2\n3 4\n2 1\n"
              line 7: this edge repeats the one on line 5
            "1\n5\n1 2\n2 3\n3 1\n1 2\n"
              line 5: this edge closes a cycle: 3 and 1 are already connected
        "#]],
    );
}

#[test]
fn each_limit_is_allowed_and_no_more() {
    let inputs: [&[u8]; 6] = [
        b"2\n2\n1 2\n3\n1 2\n1 3\n",
        b"3\n",
        b"1\n1\n",
        b"1\n0\n",
        b"1\n4\n",
        b"2\n3\n1 2\n1 3\n3\n",
    ];
    check(
        Constraints { max_tests: 2, min_n: 2, max_n: 3, max_total: 5 },
        &inputs,
        expect![[r#"
        "2\n2\n1 2\n3\n1 2\n1 3\n"
          valid: 2 tests (1 odd, 1 even), 1 tie, 0 near ties, largest n = 3
        "3\n"
          line 1: the test count is 3, but must be at most 2 [MaxTests]
        "1\n1\n"
          line 2: n is 1, but must be at least 2 [MinN]
        "1\n0\n"
          line 2: n is 0, but must be at least 2 [MinN]
        "1\n4\n"
          line 2: n is 4, but must be at most 3 [MaxN]
        "2\n3\n1 2\n1 3\n3\n"
          line 5: the sum of n up to here is 6, but must be at most 5 [MaxTotal]
    "#]],
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The editor's reader is the judge: an input is valid if that finds nothing to report, and
    /// writing its trees out gives the very same bytes.
    #[test]
    fn an_input_passes_exactly_if_it_is_its_own_clean_copy(
        trees in prop::collection::vec(tree_edges(2..6), 1..3),
        edits in prop::collection::vec((any::<usize>(), 0..2_usize, "[0-5 \n\r\t+a]?"), 0..3),
    ) {
        let as_test = |edges: &Vec<[usize; 2]>| {
            numbered(edges.iter().map(|ends| ends.map(|end| end as u32)).collect())
        };
        let mut text = contest_input(&Vec::from_iter(trees.iter().map(as_test)), true);
        for (place, removed, added) in edits {
            let start = place % text.len();
            text.replace_range(start..start + removed, &added);
        }

        let document = Document::new(&text);
        let read = Vec::from_iter(document.trees().map(|tree| tree.edge_list()));
        let is_clean = document.report().shown.is_empty()
            && !solve_document(&document).is_empty()
            && read.iter().all(|tree| tree.names.base() == Some(1) && tree.names.len() > 1)
            && contest_input(&read, true) == text;
        prop_assert_eq!(validate(text.as_bytes(), Constraints::CONTEST).is_ok(), is_clean, "{:?}", text);
    }
}
