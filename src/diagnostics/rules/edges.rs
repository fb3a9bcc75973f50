//! Edges that are left out, and edges that carry more than the game needs.

use super::edits::removal;
use crate::diagnostics::diagnostic::{Diagnostic, Related, Report};
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::limits::MAX_UNPROMPTED;
use crate::model::LeftOutReason;
use crate::text::{Action, Place, Range};
use crate::wording::counted;

/// This many other edges of a cycle are pointed at.
const EDGES_RELATED: usize = 10;
/// A longer cycle is spelled out only as far as [`NAMES_BEFORE_DOTS`].
const LONGEST_CYCLE_SPELLED: usize = 8;
const NAMES_BEFORE_DOTS: usize = 5;

/// An edge on a malformed line is passed over, since mending the line may change its ends. Only as
/// many edges are looked at as a report can show.
fn left_out(Subject { tree, .. }: Subject<'_>, reason: LeftOutReason, limit: usize) -> Occurrences {
    let places = || tree.left_out(reason).map(|edge| Place(edge.key));
    let mut passed_over = Vec::new();
    if tree.has_malformed_line() {
        let first = places().take(Report::MAX_SHOWN);
        passed_over.extend(first.filter(|&edge| tree.is_on_malformed_line(edge)));
    }
    let reported = places().filter(|edge| !passed_over.contains(edge));
    Occurrences::new(places().len() - passed_over.len(), reported, limit)
}

/// A left-out edge as a chain would write it, fit to stand in a title.
fn cited(Subject { tree, .. }: Subject<'_>, edge: Place) -> String {
    let [a, b] = tree.left_out_ends(edge).map(|end| tree.name(end).shown());
    format!("`{a} - {b}`")
}

pub struct SelfLoop;

impl Rule for SelfLoop {
    fn problem(&self) -> Problem {
        Problem::SelfLoop
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        left_out(subject, LeftOutReason::SelfLoop, limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let [vertex, _] = tree.left_out_ends(place);
        let message = format!(
            "this edge joins {} to itself; an edge needs two different vertices",
            tree.name(vertex).cited()
        );
        Diagnostic::new(self.problem(), place, source.edge_range(place), message)
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        removal(format!("Remove the self-loop {}", cited(subject, place)), subject, &[place])
    }
}

pub struct Cycle;

impl Rule for Cycle {
    fn problem(&self) -> Problem {
        Problem::Cycle
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        left_out(subject, LeftOutReason::Cycle, limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let shown = |vertex| tree.name(vertex).shown();
        let [from, to] = tree.left_out_ends(place);
        let length = tree.paths().distance([from, to]) + 1;
        let steps = tree.paths().edges([from, to], EDGES_RELATED);

        let mut names = vec![shown(from)];
        let mut related = Vec::new();
        for step in steps {
            let [a, b] = step.ends.map(shown);
            let message = format!("`{a} - {b}` is on the cycle");
            related.push(Related { range: source.edge_range(Place(step.key)), message });
            names.push(b);
        }
        if length > LONGEST_CYCLE_SPELLED {
            names.truncate(NAMES_BEFORE_DOTS);
            names.extend(["…".into(), shown(to)]);
        }
        names.push(shown(from));

        let size = counted(length, "vertex");
        let message = format!("this edge closes a cycle of {size}, `{}`", names.join(" - "));
        let diagnostic = Diagnostic::new(self.problem(), place, source.edge_range(place), message)
            .with_remedy("a tree has none, so remove one of its edges");
        Diagnostic { related, ..diagnostic }
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        // A copy that stayed would close the same cycle, so the fix removes all copies or none.
        // With 1,000 copies or more it is withheld, because editors ask for fixes unprompted as the
        // cursor moves, and the work and the size of that reply must stay bounded.
        let copies = subject.tree.left_out_copies(subject.tree.left_out_ends(place));
        let edges: Vec<Place> = copies.take(MAX_UNPROMPTED + 1).collect();
        let others = match edges.len() - 1 {
            0 => String::new(),
            1 => " and its copy".to_owned(),
            MAX_UNPROMPTED => return None,
            several => format!(" and its {several} copies"),
        };
        removal(format!("Remove the edge {}{others}", cited(subject, place)), subject, &edges)
    }
}

pub struct DuplicateEdge;

impl Rule for DuplicateEdge {
    fn problem(&self) -> Problem {
        Problem::DuplicateEdge
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        left_out(subject, LeftOutReason::Duplicate, limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let ends = tree.left_out_ends(place);
        let [a, b] = ends.map(|end| tree.name(end).cited());
        let message =
            format!("{a} and {b} are already joined, so this copy of the edge is ignored");
        let mut diagnostic =
            Diagnostic::new(self.problem(), place, source.edge_range(place), message);
        if let Some(first) = tree.first_copy(ends) {
            let message = "first written here".into();
            diagnostic.related.push(Related { range: source.edge_range(first), message });
        }
        diagnostic
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        removal(format!("Remove this copy of {}", cited(subject, place)), subject, &[place])
    }
}

pub struct IgnoredWeight;

impl Rule for IgnoredWeight {
    fn problem(&self) -> Problem {
        Problem::Weight
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        // The weight is the third thing on its line, and is reported after the edge's own problems.
        let first = subject.tree.marks().weights.first().map(|line| line.with_index(2));
        Occurrences::at_most_one(first, limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let line = subject.line(place);
        weight_ignored(place, line.range(line.statement.mark_span()))
    }
}

pub fn weight_ignored(place: Place, weight: Range) -> Diagnostic {
    let message = "the third column is a weight, which pictures show and the game ignores";
    Diagnostic::new(Problem::Weight, place, weight, message)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;
    use proptest::prelude::*;

    use super::*;
    use crate::document::Document;
    use crate::notation::tree::parse;
    use crate::testing::{self, check_diagnostics, check_diagnostics_under, reading, seeded};

    #[test]
    fn self_loops() {
        check_diagnostics(
            &["a a # why", "a: b a c", "a b\nc - c - b"],
            expect![[r#"
                "a a # why"
                  1:1-4 self-loop: this edge joins `a` to itself; an edge needs two different vertices
                    fix: Remove the self-loop `a - a` ⇒ "a # why"
                "a: b a c"
                  1:6-7 self-loop: this edge joins `a` to itself; an edge needs two different vertices
                    fix: Remove the self-loop `a - a` ⇒ "a: b c"
                "a b\nc - c - b"
                  2:1-6 self-loop: this edge joins `c` to itself; an edge needs two different vertices
                    fix: Remove the self-loop `c - c` ⇒ "a b\nc - b"
            "#]],
        );
    }

    #[test]
    fn cycles() {
        let long = (1..=12).map(|vertex| format!("{vertex} - ")).collect::<String>() + "1";
        check_diagnostics(
            &["a - b - c - a - d\r\n", &long],
            expect![[r#"
                "a - b - c - a - d\r\n"
                  1:9-14 cycle: this edge closes a cycle of 3 vertices, `c - b - a - c`
                    help: a tree has none, so remove one of its edges
                    see 1:5-10: `c - b` is on the cycle
                    see 1:1-6: `b - a` is on the cycle
                    fix: Remove the edge `c - a` ⇒ "a - b - c\r\na - d\r\n"
                "1 - 2 - 3 - 4 - 5 - 6 - 7 - 8 - 9 - 10 - 11 - 12 - 1"
                  1:47-53 cycle: this edge closes a cycle of 12 vertices, `12 - 11 - 10 - 9 - 8 - … - 1 - 12`
                    help: a tree has none, so remove one of its edges
                    see 1:42-49: `12 - 11` is on the cycle
                    see 1:37-44: `11 - 10` is on the cycle
                    see 1:33-39: `10 - 9` is on the cycle
                    see 1:29-34: `9 - 8` is on the cycle
                    see 1:25-30: `8 - 7` is on the cycle
                    see 1:21-26: `7 - 6` is on the cycle
                    see 1:17-22: `6 - 5` is on the cycle
                    see 1:13-18: `5 - 4` is on the cycle
                    see 1:9-14: `4 - 3` is on the cycle
                    see 1:5-10: `3 - 2` is on the cycle
                    fix: Remove the edge `12 - 1` ⇒ "1 - 2 - 3 - 4 - 5 - 6 - 7 - 8 - 9 - 10 - 11 - 12"
            "#]],
        );
    }

    #[test]
    fn a_cycles_edge_goes_with_its_copies() {
        check_diagnostics(
            &["a b\nb c\nc a\nc a # again", "a - b - c\nc: a d a # why", "a - b - c - a - c - d"],
            expect![[r#"
                "a b\nb c\nc a\nc a # again"
                  3:1-4 cycle: this edge closes a cycle of 3 vertices, `c - b - a - c`
                    help: a tree has none, so remove one of its edges
                    see 2:1-4: `c - b` is on the cycle
                    see 1:1-4: `b - a` is on the cycle
                    fix: Remove the edge `c - a` and its copy ⇒ "a b\nb c\n# again"
                  4:1-4 duplicate-edge: `c` and `a` are already joined, so this copy of the edge is ignored
                    see 3:1-4: first written here
                    fix: Remove this copy of `c - a` ⇒ "a b\nb c\nc a\n# again"
                "a - b - c\nc: a d a # why"
                  2:4-5 cycle: this edge closes a cycle of 3 vertices, `c - b - a - c`
                    help: a tree has none, so remove one of its edges
                    see 1:5-10: `c - b` is on the cycle
                    see 1:1-6: `b - a` is on the cycle
                    fix: Remove the edge `c - a` and its copy ⇒ "a - b - c\nc: d # why"
                  2:8-9 duplicate-edge: `c` and `a` are already joined, so this copy of the edge is ignored
                    see 2:4-5: first written here
                    fix: Remove this copy of `c - a` ⇒ "a - b - c\nc: a d # why"
                "a - b - c - a - c - d"
                  1:9-14 cycle: this edge closes a cycle of 3 vertices, `c - b - a - c`
                    help: a tree has none, so remove one of its edges
                    see 1:5-10: `c - b` is on the cycle
                    see 1:1-6: `b - a` is on the cycle
                    fix: Remove the edge `c - a` and its copy ⇒ "a - b - c\nc - d"
                  1:13-18 duplicate-edge: `a` and `c` are already joined, so this copy of the edge is ignored
                    see 1:9-14: first written here
                    fix: Remove this copy of `a - c` ⇒ "a - b - c - a\nc - d"
            "#]],
        );
        check_diagnostics_under(
            &reading("json"),
            &["[[0,1],[1,2],[2,0],[0,2]]"],
            expect![[r#"
            "[[0,1],[1,2],[2,0],[0,2]]"
              1:14-19 cycle: this edge closes a cycle of 3 vertices, `2 - 1 - 0 - 2`
                help: a tree has none, so remove one of its edges
                see 1:8-13: `2 - 1` is on the cycle
                see 1:2-7: `1 - 0` is on the cycle
                fix: Remove the edge `2 - 0` and its copy ⇒ "[[0,1],[1,2]]"
              1:20-25 duplicate-edge: `0` and `2` are already joined, so this copy of the edge is ignored
                see 1:14-19: first written here
                fix: Remove this copy of `0 - 2` ⇒ "[[0,1],[1,2],[2,0]]"
        "#]],
        );
    }

    #[test]
    fn a_comment_stays_where_columns_are_ignored() {
        check_diagnostics(
            &["a b\nb b {'w': 1} # why", "b b {} // why"],
            expect![[r#"
            "a b\nb b {'w': 1} # why"
              2:1-4 self-loop: this edge joins `b` to itself; an edge needs two different vertices
                fix: Remove the self-loop `b - b` ⇒ "a b\n# why"
            "b b {} // why"
              1:1-4 self-loop: this edge joins `b` to itself; an edge needs two different vertices
                fix: Remove the self-loop `b - b` ⇒ "b // why"
        "#]],
        );
        check_diagnostics_under(
            &reading("n, edges"),
            &["2\n1 2\n2 2 9 # why"],
            expect![[r#"
            "2\n1 2\n2 2 9 # why"
              1:1-2 count-mismatch: expected 1 edge, found 2
                see 3:1-12: counted up to here
                fix: Change `n` to 3 ⇒ "3\n1 2\n2 2 9 # why"
              3:1-4 self-loop: this edge joins `2` to itself; an edge needs two different vertices
                fix: Remove the self-loop `2 - 2` ⇒ "2\n1 2\n# why"
        "#]],
        );
        check_diagnostics_under(
            &reading("dot"),
            &["graph { a -- b; b /* why */ -- b }"],
            expect![[r#"
                "graph { a -- b; b /* why */ -- b }"
                  1:17-33 self-loop: this edge joins `b` to itself; an edge needs two different vertices
            "#]],
        );
    }

    #[test]
    fn duplicates_and_weights() {
        check_diagnostics(
            &["a b\r\nb a\r\n", "a b\nb a 5\nb c 7"],
            expect![[r#"
                "a b\r\nb a\r\n"
                  2:1-4 duplicate-edge: `b` and `a` are already joined, so this copy of the edge is ignored
                    see 1:1-4: first written here
                    fix: Remove this copy of `b - a` ⇒ "a b\r\n"
                "a b\nb a 5\nb c 7"
                  2:1-4 duplicate-edge: `b` and `a` are already joined, so this copy of the edge is ignored
                    see 1:1-4: first written here
                    fix: Remove this copy of `b - a` ⇒ "a b\nb c 7"
                  2:5-6 weight: the third column is a weight, which pictures show and the game ignores
            "#]],
        );
    }

    #[test]
    fn an_edge_is_removed_in_its_own_notation() {
        check_diagnostics_under(
            &reading("csv"),
            &["a,b\r\nb,a,,\r\nb,c"],
            expect![[r#"
                "a,b\r\nb,a,,\r\nb,c"
                  2:1-4 duplicate-edge: `b` and `a` are already joined, so this copy of the edge is ignored
                    see 1:1-4: first written here
                    fix: Remove this copy of `b - a` ⇒ "a,b\r\nb,c"
            "#]],
        );
        check_diagnostics_under(
            &reading("json"),
            &["[[0,1],\n [1,1]]"],
            expect![[r#"
                "[[0,1],\n [1,1]]"
                  2:2-7 self-loop: this edge joins `1` to itself; an edge needs two different vertices
                    fix: Remove the self-loop `1 - 1` ⇒ "[[0,1]]"
            "#]],
        );
        check_diagnostics_under(
            &reading("dot"),
            &["graph { a -- b; b -- a [x=1]; b -- c }", "graph { a -- b -- a }"],
            expect![[r#"
                "graph { a -- b; b -- a [x=1]; b -- c }"
                  1:17-23 duplicate-edge: `b` and `a` are already joined, so this copy of the edge is ignored
                    see 1:9-15: first written here
                    fix: Remove this copy of `b - a` ⇒ "graph { a -- b;  b -- c }"
                "graph { a -- b -- a }"
                  1:14-20 duplicate-edge: `b` and `a` are already joined, so this copy of the edge is ignored
                    see 1:9-15: first written here
            "#]],
        );
        check_diagnostics_under(
            &reading("n, edges"),
            &["3\n1 2\n2 1", "2\n1 2\n2 1"],
            expect![[r#"
                "3\n1 2\n2 1"
                  1:1-2 count-mismatch: the count is 3, but the tree has 2 vertices: 3 is missing
                  3:1-4 duplicate-edge: `2` and `1` are already joined, so this copy of the edge is ignored
                    see 2:1-4: first written here
                "2\n1 2\n2 1"
                  1:1-2 count-mismatch: expected 1 edge, found 2
                    see 3:1-4: counted up to here
                    fix: Change `n` to 3 ⇒ "3\n1 2\n2 1"
                  3:1-4 duplicate-edge: `2` and `1` are already joined, so this copy of the edge is ignored
                    see 2:1-4: first written here
                    fix: Remove this copy of `2 - 1` ⇒ "2\n1 2\n"
            "#]],
        );
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn removing_a_left_out_edge_changes_nothing_else(text in testing::text(1..10)) {
            let one_tree = text.replace("@TREE", "#").replace("@tree", "#");
            // The edges of a malformed line have no diagnostic, and so no fix.
            let mut lines = Vec::from_iter(one_tree.split_inclusive(['\n', '\r']));
            lines.retain(|line| !parse(line).is_malformed());
            let one_tree = lines.concat();
            // The last line makes sure that at least one edge is left out.
            let document = Document::new(&format!("@tree\n{one_tree}x - y - z - x"));
            let state = |document: &Document| {
                let tree = document.tree(0).unwrap();
                let left_out: usize = LeftOutReason::ALL.iter().map(|&reason| tree.left_out(reason).len()).sum();
                (left_out, crate::invariants::edge_sets(document), tree.size())
            };
            let mut fixes_tried = 0;
            for found in &document.report().shown {
                if matches!(found.problem, Problem::Cycle | Problem::DuplicateEdge | Problem::SelfLoop) {
                    let fixed = document.text().after_edits(document.fixes(found).remove(0).edits);
                    let (left_out, edges, size) = state(&Document::new(&fixed));
                    let tree = document.tree(0).unwrap();
                    let copies = tree.left_out_copies(tree.left_out_ends(found.place)).count();
                    let removed = if found.problem == Problem::Cycle { copies } else { 1 };
                    assert_eq!((left_out + removed, edges, size), state(&document));
                    fixes_tried += 1;
                }
            }
            assert!(fixes_tried > 0 && fixes_tried == state(&document).0, "{text:?}");
        }
    }
}
