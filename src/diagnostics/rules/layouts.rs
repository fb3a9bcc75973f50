//! Contest inputs whose lines depart from their layout.

use crate::diagnostics::diagnostic::{Diagnostic, Related};
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::notation::FaultKind;
use crate::text::{Action, Edit, Place};

/// Reports the faults of a layout. The reader finds and words them, since only it knows which part
/// a line belongs to.
pub struct LayoutMismatch(pub FaultKind);

impl Rule for LayoutMismatch {
    fn problem(&self) -> Problem {
        match self.0 {
            FaultKind::Misfit => Problem::Misfit,
            FaultKind::Miscount => Problem::Miscount,
            FaultKind::Stray => Problem::ValueRange,
        }
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        // A test has about one fault for each part of its layout, or a hundred strays.
        let faults = tree.marks().faults.iter();
        let places = faults.filter(|(_, it)| it.kind == self.0).map(|(&at, _)| at);
        Occurrences::new(places.clone().count(), places, limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let fault = &tree.marks().faults[&place];
        let range = source.text().range_in_line(place, fault.error.span);
        let mut diagnostic = Diagnostic::new(self.problem(), place, range, &fault.error.message);
        diagnostic.help.clone_from(&fault.error.help);
        if let Some(last) = fault.last_counted {
            let message = "counted up to here".into();
            diagnostic.related.push(Related { range: source.statement_range(last), message });
        }
        diagnostic
    }

    fn fixes(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        // The test count lies in no test, and its stray has no mark.
        let fault = tree.marks().faults.get(&place)?;
        let (letter, right) = fault.correction?;
        let edit =
            Edit::replace(source.text().range_in_line(place, fault.error.span), right.to_string());
        Some(vec![Action::new(format!("Change `{letter}` to {right}"), edit)])
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::document::Document;
    use crate::testing::{check_diagnostics_under, reading};
    use crate::text::Range;

    #[test]
    fn a_line_more_or_fewer_is_blamed_on_the_right_part() {
        check_diagnostics_under(
            &reading("n q, values, edges, skip q"),
            &[
                "4 2\n7 7 7 7\n1 2\n1 5\n1 3\n3 4\n2 4\n2 3",
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n4 5\n2 4\n2 3",
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n1 4\n2 3",
                "4 2\n7 7 7 7\n1 2\n1 3\n1 3\n3 4\n2 4\n2 3",
                "4 2\n7 7 7 7\n1 2\n3 4\n1 2\n4 3",
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4",
                "40 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n2 3",
            ],
            expect![[r#"
                "4 2\n7 7 7 7\n1 2\n1 5\n1 3\n3 4\n2 4\n2 3"
                  1:1-2 count-mismatch: expected 3 edges, found 4
                    see 6:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "5 2\n7 7 7 7\n1 2\n1 5\n1 3\n3 4\n2 4\n2 3"
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n4 5\n2 4\n2 3"
                  1:1-2 count-mismatch: expected 3 edges, found 4
                    see 6:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "5 2\n7 7 7 7\n1 2\n1 3\n3 4\n4 5\n2 4\n2 3"
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n1 4\n2 3"
                  1:3-4 count-mismatch: expected 2 lines for `skip q`, found 3
                    see 8:1-4: counted up to here
                    fix: Change `q` to 3 ⇒ "4 3\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n1 4\n2 3"
                "4 2\n7 7 7 7\n1 2\n1 3\n1 3\n3 4\n2 4\n2 3"
                  1:1-2 count-mismatch: expected 3 edges, found 4
                    see 6:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "5 2\n7 7 7 7\n1 2\n1 3\n1 3\n3 4\n2 4\n2 3"
                  5:1-4 duplicate-edge: `1` and `3` are already joined, so this copy of the edge is ignored
                    see 4:1-4: first written here
                    fix: Remove this copy of `1 - 3` ⇒ "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n2 3"
                "4 2\n7 7 7 7\n1 2\n3 4\n1 2\n4 3"
                  1:1-2 count-mismatch: expected 3 edges, found 2
                    see 4:1-4: counted up to here
                    fix: Change `n` to 3 ⇒ "3 2\n7 7 7 7\n1 2\n3 4\n1 2\n4 3"
                  4:1-2 disconnected: `3` is in a separate piece of 2 vertices
                    help: join it to the piece that holds `1` with an edge
                    fix: Join `3` to `1` ⇒ "4 2\n7 7 7 7\n1 2\n3 4\n1 3\n1 2\n4 3"
                "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4"
                  1:3-4 count-mismatch: expected 2 lines for `skip q`, found 1
                    see 6:1-4: counted up to here
                    fix: Change `q` to 1 ⇒ "4 1\n7 7 7 7\n1 2\n1 3\n3 4\n2 4"
                "40 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n2 3"
                  1:1-3 count-mismatch: expected 39 edges, found 3
                    see 5:1-4: counted up to here
                    fix: Change `n` to 4 ⇒ "4 2\n7 7 7 7\n1 2\n1 3\n3 4\n2 4\n2 3"
                  2:1-8 syntax: expected a line of 40 or 39 values, or as many as the header says, found 4
            "#]],
        );
    }

    #[test]
    fn lines_of_the_wrong_shape() {
        check_diagnostics_under(
            &reading("n q, values, edges, skip q"),
            &[
                "3 1\n7 7 7\n1 2\n2\n1 3\nask",
                "3 1\n7 7 7\n1 2\n1 -\nask",
                "3\n7 7 7\n1 2\n1 3",
                "3 x\n7 7 7\n1 2\n1 3",
                "0 0\n",
                "3 -1\n7 7 7\n1 2\n1 3",
                "3 0\n7 7 7 7 7\n1 2\n1 3",
                "3 0\n",
                "# nothing\n",
            ],
            expect![[r##"
                "3 1\n7 7 7\n1 2\n2\n1 3\nask"
                  4:1-2 syntax: expected an edge, found `2`
                "3 1\n7 7 7\n1 2\n1 -\nask"
                  4:3-4 syntax: `-` connects to nothing: write a name after it, or remove it
                "3\n7 7 7\n1 2\n1 3"
                  1:1-2 syntax: expected `n q`, a line of 2 numbers, found 1 number
                "3 x\n7 7 7\n1 2\n1 3"
                  1:3-4 syntax: expected `n q`, a line of 2 numbers, found `3 x`
                "0 0\n"
                  1:1-2 syntax: expected `n` to be from 1 to 10,000,000, found 0
                "3 -1\n7 7 7\n1 2\n1 3"
                  1:3-5 syntax: expected `q` to be a number of lines, found -1
                "3 0\n7 7 7 7 7\n1 2\n1 3"
                  2:1-10 syntax: expected a line of 3 or 2 values, or as many as the header says, found 5
                "3 0\n"
                  1:1-2 count-mismatch: expected 2 edges, found 0
                    fix: Change `n` to 1 ⇒ "1 0\n"
                "# nothing\n"
                  1:1-1 syntax: expected the lines of `n q, values, edges, skip q`, but the file has none
            "##]],
        );
    }

    #[test]
    fn a_mistake_stays_within_its_own_test() {
        check_diagnostics_under(
            &reading("tests, n k, edges"),
            &[
                "2\n3 9\n1 2\n2 4\n2 3\n3 7\n1 2\n1 3",
                "2\n3 9\n1 2\n2 3\n3 4\n4 5\n3 7\n1 2\n1 3",
                "2\n4 9\n1 2\n2 3\n3 7\n1 2\n1 3",
                "2\n3 9\n1 2\n2 3\n3 7\n1 2\n2 2",
                "3\n2 9\n1 2\n3\n1 2\n1 3\n2 7\n1 2",
                "3\n2 9\n1 2\nx 1\n1\n2 7\n1 2",
                "1\n2 9\n1 2\n3 7\n1 2\n1 3",
                "two\n2 9\n1 2",
            ],
            expect![[r#"
                "2\n3 9\n1 2\n2 4\n2 3\n3 7\n1 2\n1 3"
                  2:1-2 count-mismatch: expected 2 edges, found 3
                    see 5:1-4: counted up to here
                    fix: Change `n` to 4 ⇒ "2\n4 9\n1 2\n2 4\n2 3\n3 7\n1 2\n1 3"
                "2\n3 9\n1 2\n2 3\n3 4\n4 5\n3 7\n1 2\n1 3"
                  2:1-2 count-mismatch: expected 2 edges, found 4
                    see 6:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "2\n5 9\n1 2\n2 3\n3 4\n4 5\n3 7\n1 2\n1 3"
                "2\n4 9\n1 2\n2 3\n3 7\n1 2\n1 3"
                  2:1-2 count-mismatch: expected 3 edges, found 2
                    see 4:1-4: counted up to here
                    fix: Change `n` to 3 ⇒ "2\n3 9\n1 2\n2 3\n3 7\n1 2\n1 3"
                "2\n3 9\n1 2\n2 3\n3 7\n1 2\n2 2"
                  5:1-2 count-mismatch: the count is 3, but the tree has 2 vertices: 3 is missing
                  7:1-4 self-loop: this edge joins `2` to itself; an edge needs two different vertices
                "3\n2 9\n1 2\n3\n1 2\n1 3\n2 7\n1 2"
                  4:1-2 syntax: expected `n k`, a line of 2 numbers, found 1 number
                "3\n2 9\n1 2\nx 1\n1\n2 7\n1 2"
                  2:1-2 count-mismatch: expected 1 edge, found 4
                    see 7:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "3\n5 9\n1 2\nx 1\n1\n2 7\n1 2"
                  5:1-2 syntax: expected an edge, found `1`
                  7:1-4 duplicate-edge: `1` and `2` are already joined, so this copy of the edge is ignored
                    see 3:1-4: first written here
                    fix: Remove this copy of `1 - 2` ⇒ "3\n2 9\n1 2\nx 1\n1\n2 7\n"
                "1\n2 9\n1 2\n3 7\n1 2\n1 3"
                  1:1-2 test-count: the test count is 1, but the file has 2 trees
                    fix: Change the test count to 2 ⇒ "2\n2 9\n1 2\n3 7\n1 2\n1 3"
                "two\n2 9\n1 2"
                  1:1-4 syntax: expected the number of tests, found `two`
            "#]],
        );
    }

    #[test]
    fn an_edge_is_not_taken_for_a_header() {
        check_diagnostics_under(
            &reading("tests, n q, edges, skip q"),
            &[
                "2\n2 2\n1 2\n2 1\n5 1\n1 2\n2 3\n2 4\n3 5\n4 5",
                "2\n3 0\n1 2\n2 3\n4 0\n4 5\n1 2\n1 3\n1 4",
                "2\n4 2\n1 2\n2 3\n3 4\n1 4\n3 0\n1 2\n1 3",
            ],
            expect![[r#"
                "2\n2 2\n1 2\n2 1\n5 1\n1 2\n2 3\n2 4\n3 5\n4 5"
                  2:3-4 count-mismatch: expected 2 lines for `skip q`, found 1
                    see 4:1-4: counted up to here
                    fix: Change `q` to 1 ⇒ "2\n2 1\n1 2\n2 1\n5 1\n1 2\n2 3\n2 4\n3 5\n4 5"
                "2\n3 0\n1 2\n2 3\n4 0\n4 5\n1 2\n1 3\n1 4"
                  5:1-2 count-mismatch: expected 3 edges, found 4
                    see 9:1-4: counted up to here
                    fix: Change `n` to 5 ⇒ "2\n3 0\n1 2\n2 3\n5 0\n4 5\n1 2\n1 3\n1 4"
                "2\n4 2\n1 2\n2 3\n3 4\n1 4\n3 0\n1 2\n1 3"
                  2:3-4 count-mismatch: expected 2 lines for `skip q`, found 1
                    see 6:1-4: counted up to here
                    fix: Change `q` to 1 ⇒ "2\n4 1\n1 2\n2 3\n3 4\n1 4\n3 0\n1 2\n1 3"
            "#]],
        );
        check_diagnostics_under(
            &reading("n, edges, q, skip q"),
            &["3\n3 4\n1 2\n2 3\n1\n1 3"],
            expect![[r#"
                "3\n3 4\n1 2\n2 3\n1\n1 3"
                  1:1-2 count-mismatch: expected 2 edges, found 3
                    see 4:1-4: counted up to here
                    fix: Change `n` to 4 ⇒ "4\n3 4\n1 2\n2 3\n1\n1 3"
            "#]],
        );
    }

    #[test]
    fn the_edges_stay_while_n_is_retyped() {
        let edges = "1 2\n1 3\n3 4\n3 5\n5 6\n5 7\n7 8\n8 9\n9 10\n10 11\n11 12\n";
        let values = "7 ".repeat(12) + "\n";
        for (layout, values) in
            [("n q, values, edges, skip q", &values[..]), ("n q, edges, skip q", "")]
        {
            for n in ["", "1", "2", "120"] {
                let test = |n| format!("{n} 2\n{values}{edges}4 9\n2 6\n");
                let cases = [
                    (layout.to_owned(), test(n), 1),
                    (format!("tests, {layout}"), format!("2\n{}{}", test(n), test("12")), 2),
                ];
                for (layout, text, tests) in cases {
                    let document = Document::read(&text, reading(&layout));
                    let written = document.trees().map(|tree| tree.edges_written());
                    assert_eq!(Vec::from_iter(written), vec![11; tests], "{layout}: {text:?}");
                    assert!(document.report().has_error());
                }
            }
        }
    }

    #[test]
    fn a_value_outside_its_range_is_a_warning() {
        check_diagnostics_under(
            &reading("n q k(1..n), values(1..9), edges(-5..5), queries q(SET v 1..k | ASK v)"),
            &[
                "3 2 2\n1 9 5\n1 2 -5\n2 - 3 5 # note\nSET 3 2\nASK 1",
                "3 0 4\n0 x 9\n1 2 6\n2 3",
                "2 4 1\n1 1\n1 2 0 0\nSET 3 1\nset 1 1\nASK\nSET 1 1",
                "2 1 1\n1 1\n0 1 0\nASK 2",
                "1 1 1\n1\nASK 0",
                "2 2 1\n0 0\n1 2 0\nASK 1",
            ],
            expect![[r#"
                "3 2 2\n1 9 5\n1 2 -5\n2 - 3 5 # note\nSET 3 2\nASK 1"
                "3 0 4\n0 x 9\n1 2 6\n2 3"
                  1:5-6 value-range: expected `k` to be a number from 1 to 3, found 4
                  2:1-2 value-range: expected a number from 1 to 9, found `0`
                  2:3-4 value-range: expected a number from 1 to 9, found `x`
                  3:5-6 value-range: expected a number from -5 to 5, found `6`
                  4:3-4 value-range: expected a number from -5 to 5 after this
                "2 4 1\n1 1\n1 2 0 0\nSET 3 1\nset 1 1\nASK\nSET 1 1"
                  3:7-8 value-range: expected the end of the line, found `0`
                  4:5-6 value-range: expected a vertex from 1 to 2, found `3`
                  5:1-4 value-range: expected `SET` or `ASK`, found `set`
                  6:1-4 value-range: expected a vertex from 1 to 2 after this
                "2 1 1\n1 1\n0 1 0\nASK 2"
                  4:5-6 value-range: expected a vertex from 0 to 1, found `2`
                "1 1 1\n1\nASK 0"
                "2 2 1\n0 0\n1 2 0\nASK 1"
                  1:3-4 count-mismatch: expected 2 lines for `queries q`, found 1
                    see 4:1-6: counted up to here
                    fix: Change `q` to 1 ⇒ "2 1 1\n0 0\n1 2 0\nASK 1"
            "#]],
        );
        check_diagnostics_under(
            &reading("tests(1..1), n, string([RB]), edges0, values n-1(1..9), lines n(u)"),
            &[
                "2\n2\nRG\n1 2\n1\n0\n1\n1\nB\n0",
                "1\n2\nRB\n0 1\n1 1\n0\n1",
                "1\n2\nRB BR\n0 1\n1\n0\n1",
            ],
            expect![[r#"
                "2\n2\nRG\n1 2\n1\n0\n1\n1\nB\n0"
                  1:1-2 value-range: expected the test count to be 1, found 2
                  2:1-2 value-range: expected the vertices to start at 0, found 1
                  3:2-3 value-range: expected one of `[BR]`, found `G`
                "1\n2\nRB\n0 1\n1 1\n0\n1"
                  5:1-4 syntax: expected 1 value for `values n-1`, found `1 1`
                "1\n2\nRB BR\n0 1\n1\n0\n1"
                  3:1-6 syntax: expected 2 letters in one word for `string`, found `RB BR`
            "#]],
        );
    }

    #[test]
    fn a_repeated_value_is_a_warning_where_they_are_distinct() {
        check_diagnostics_under(
            &reading("n, values(distinct 1..n), parents"),
            &["3\n3 1 2\n1 1", "3\n3 1 3\n1 1"],
            expect![[r#"
                "3\n3 1 2\n1 1"
                "3\n3 1 3\n1 1"
                  2:5-6 value-range: expected distinct values, found `3` again
            "#]],
        );
    }

    #[test]
    fn a_broken_promise_is_a_warning_at_its_place() {
        let cases = [
            ("n, edges(1..9) ends=ascending", "3\n1 2 5\n3 2 5 # note"),
            ("n, edges ends=ascending", "3\n1 - 2 - 3"),
            // The right edge is the second to name 2 as its child.
            ("n, edges ends=downward", "4\n3 2\n1 2\n3 4"),
            ("n, edges ends=downward", "3\n0 2\n2 1"),
            ("n, edges ends=downward", "4\n2 1\n3 2\n1 3"),
            ("n, edges numbering=top-down", "4\n2 4\n4 1\n3 1"),
            ("n, parents numbering=top-down", "3\n3 1"),
            ("n, children numbering=top-down", "3\n0\n2 3 1\n0"),
            ("n, parents", "3\n3 1"),
            ("n, parents numbering=any", "3\n3 1"),
            ("n q, edges, queries q(1 u!=v | 2 u<v)", "2 4\n1 2\n1 2 1\n1 2 2\n2 2 2\n2 1 3"),
            ("n q, edges, queries q(u<=v 1..9)", "2 2\n1 2\n2 2 1\n2 1 1"),
        ];
        let mut warnings = String::new();
        for (layout, text) in cases {
            warnings += &format!("{layout}: {text:?}\n");
            for found in &Document::read(text, reading(layout)).report().shown {
                let (Range { start, end }, code) = (found.range, found.problem.code());
                let words = &text.lines().nth(start.line).unwrap()[start.column..end.column];
                warnings +=
                    &format!("  line {}, `{words}`, {code}: {}\n", start.line + 1, found.message);
            }
        }
        expect![[r#"
            n, edges(1..9) ends=ascending: "3\n1 2 5\n3 2 5 # note"
              line 3, `3 2 5`, value-range: expected the lower end first, found 3 before 2
            n, edges ends=ascending: "3\n1 - 2 - 3"
              line 2, `1 - 2 - 3`, value-range: expected one edge between two numbers
            n, edges ends=downward: "4\n3 2\n1 2\n3 4"
              line 2, `3 2`, value-range: expected the parent first, but 2 is the parent of 3 when 1 is the root
            n, edges ends=downward: "3\n0 2\n2 1"
            n, edges ends=downward: "4\n2 1\n3 2\n1 3"
              line 1, `4`, count-mismatch: the count is 4, but the tree has 3 vertices: 4 is missing
              line 4, `1 3`, cycle: this edge closes a cycle of 3 vertices, `1 - 2 - 3 - 1`
            n, edges numbering=top-down: "4\n2 4\n4 1\n3 1"
              line 2, `2 4`, value-range: expected a parent with a lower number, but 4 is the parent of 2
            n, parents numbering=top-down: "3\n3 1"
              line 2, `3`, value-range: expected a parent with a lower number, but 3 is the parent of 2
            n, children numbering=top-down: "3\n0\n2 3 1\n0"
              line 3, `1`, value-range: expected a parent with a lower number, but 2 is the parent of 1
            n, parents: "3\n3 1"
            n, parents numbering=any: "3\n3 1"
            n q, edges, queries q(1 u!=v | 2 u<v): "2 4\n1 2\n1 2 1\n1 2 2\n2 2 2\n2 1 3"
              line 4, `2`, value-range: expected a vertex other than 2, found `2`
              line 5, `2`, value-range: expected a vertex above 2, found `2`
              line 6, `3`, value-range: expected a vertex from 1 to 2, found `3`
            n q, edges, queries q(u<=v 1..9): "2 2\n1 2\n2 2 1\n2 1 1"
              line 4, `1`, value-range: expected a vertex of at least 2, found `1`
        "#]].assert_eq(&warnings);
    }

    #[test]
    fn lists() {
        check_diagnostics_under(
            &reading("n, parents"),
            &["3\n1 1 2 2", "4\n1 x 1"],
            expect![[r#"
            "3\n1 1 2 2"
              1:1-2 count-mismatch: expected a line of 2 or 3 parents, found 4
                see 2:1-8: counted up to here
                fix: Change `n` to 5 ⇒ "5\n1 1 2 2"
            "4\n1 x 1"
              2:3-4 syntax: expected a line of 3 or 4 parents, found `1 x 1`
        "#]],
        );
        check_diagnostics_under(
            &reading("n, parent-lines"),
            &["3\n1\n1\n2"],
            expect![[r#"
            "3\n1\n1\n2"
              1:1-2 count-mismatch: expected 2 lines for `parent-lines`, found 3
                see 4:1-2: counted up to here
                fix: Change `n` to 4 ⇒ "4\n1\n1\n2"
        "#]],
        );
        check_diagnostics_under(
            &reading("n, children"),
            &["2\n2 2\n0", "2\n1 7\n0"],
            expect![[r#"
                "2\n2 2\n0"
                  2:1-4 syntax: expected a count and that many children, found `2 2`
                "2\n1 7\n0"
                  1:1-2 count-mismatch: the count is 2, but the tree has 3 vertices
                  2:3-4 out-of-range: `7` is outside 1..2
                  3:1-2 disconnected: `2` is in a separate piece of 1 vertex
                    help: join it to the piece that holds `1` with an edge
            "#]],
        );
        check_diagnostics_under(
            &reading("n, left-right"),
            &["2\n2 0\n0", "2\n2 -4\n0 0"],
            expect![[r#"
                "2\n2 0\n0"
                  3:1-2 syntax: expected two children, with 0 or -1 for none, found `0`
                "2\n2 -4\n0 0"
                  2:3-5 syntax: expected a child's number, found -4
            "#]],
        );
    }
}
