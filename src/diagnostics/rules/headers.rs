//! Opening lines that are read as an edge, but may be meant as a header or a test's heading.
//!
//! Only a `.tree` file with no count can have one. Every other notation knows where its edges are.

use std::sync::Arc;

use super::edits::{comment_out, set_code};
use crate::diagnostics::diagnostic::Diagnostic;
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::model::LeftOutReason;
use crate::notation::tree::{Extra, Kind, Line};
use crate::notation::{Name, is_digits};
use crate::text::{Action, Place};
use crate::wording::{counted, excerpt};

/// With fewer vertices, a real edge too often looks like a header by chance.
const SMALLEST_SUSPECT: usize = 3;

/// The opening line, if it has two names and the tree has no count. These rules go by how many
/// edges and mentions there are, which a malformed line leaves open.
fn opening_pair(Subject { source, tree }: Subject<'_>) -> Option<Arc<Line>> {
    if tree.count().is_some() || tree.has_malformed_line() {
        return None;
    }
    let line = source.tree_file()?.line_at(tree.opening_line()?);
    if line.statement.names.len() == 2 { Some(line) } else { None }
}

fn ends(line: &Line) -> [String; 2] {
    [0, 1].map(|index| line.name(index).shown())
}

fn keep_as_edge(line: &Line) -> Action {
    let edge = format!("{} - {}", line.name(0).spelled(), line.name(1).spelled());
    set_code(line, format!("Keep it as the edge {}", excerpt(&edge)), edge)
}

/// Two or three unquoted numbers `n k`, with `n - 1` edges below them.
pub struct ContestHeader {
    /// Whether this rule reports the headers in which `k` is `n - 1` as well, which leaves no
    /// doubt.
    pub is_certain: bool,
}

impl ContestHeader {
    fn find(&self, subject: Subject<'_>) -> Option<Place> {
        let line = opening_pair(subject)?;
        if self.describes(&line, subject.tree.edges_written()) { Some(line.place) } else { None }
    }

    /// Whether a line is such a header, as the opening line of a tree that writes `n` edges.
    pub fn describes(&self, line: &Line, n: usize) -> bool {
        let third = match line.statement.kind {
            Kind::Edge(Extra::None) => None,
            Kind::Edge(Extra::Weight(third)) => Some(third),
            _ => return false,
        };
        let mut fields = line.statement.names.iter().copied().chain(third);
        n >= SMALLEST_SUSPECT
            && fields.all(|field| is_digits(field.of(&line.text)))
            && line.name(0) == Name::Number(n as u64)
            && self.is_certain == (line.name(1) == Name::Number(n as u64 - 1))
    }
}

impl Rule for ContestHeader {
    fn problem(&self) -> Problem {
        if self.is_certain { Problem::Header } else { Problem::MaybeHeader }
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        Occurrences::at_most_one(self.find(subject), limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let line = subject.line(place);
        let [n, k] = ends(&line);
        let message = format!(
            "{} is read as an edge, but looks like a contest header, since the other lines write {}",
            excerpt(line.code()),
            counted(subject.tree.edges_written() - 1, "edge"),
        );
        Diagnostic::new(self.problem(), place, line.code_range(), message)
            .with_remedy(format!("write `{n}` for a count, or `{n} - {k}` for an edge"))
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = subject.line(place);
        let count = line.name(0);
        let as_count = set_code(&line, format!("Turn it into the count {count}"), count.spelled());
        Some(vec![as_count, comment_out(&line), keep_as_edge(&line)])
    }
}

/// The numbers `n m` above `m` edges on `n` vertices, where `m` is too large for a tree.
pub struct GraphHeader;

impl GraphHeader {
    fn find(subject @ Subject { tree, .. }: Subject<'_>) -> Option<Place> {
        if tree.left_out(LeftOutReason::Cycle).len() == 0 || !tree.is_numbered() {
            return None;
        }
        let line = opening_pair(subject)?;
        let [Name::Number(n), Name::Number(m)] = [0, 1].map(|index| line.name(index)) else {
            return None;
        };
        // Read as an edge, the header adds `m` to the vertices, and `n` too if they start at 0.
        let is_graph = matches!(line.statement.kind, Kind::Edge(_))
            && n <= m
            && m == tree.edges_written() as u64 - 1
            && tree.size() as u64 <= n + 2;
        if is_graph && n >= SMALLEST_SUSPECT as u64 { Some(line.place) } else { None }
    }
}

impl Rule for GraphHeader {
    fn problem(&self) -> Problem {
        Problem::Graph
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        Occurrences::at_most_one(Self::find(subject), limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let line = subject.line(place);
        let [n, m] = ends(&line);
        let message = format!(
            "this looks like a graph with a cycle: its header counts {n} vertices and {m} edges, \
             but a tree has fewer edges than vertices"
        );
        Diagnostic::new(self.problem(), place, line.code_range(), message)
    }
}

/// A word and a number, such as `Case 1`, above edges between numbers alone.
pub struct CaseHeading;

impl CaseHeading {
    fn find(subject @ Subject { tree, .. }: Subject<'_>) -> Option<Place> {
        if tree.edges_written() < 2 || tree.names().word_count() != 1 {
            return None;
        }
        let line = opening_pair(subject)?;
        let word = line.name(0);
        let has_no_connector = matches!(line.statement.kind, Kind::Edge(Extra::None) | Kind::Fan);
        let is_only_here = tree.is_mentioned_once(&word);
        if has_no_connector && !word.is_number() && is_only_here { Some(line.place) } else { None }
    }
}

impl Rule for CaseHeading {
    fn problem(&self) -> Problem {
        Problem::CaseHeading
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        Occurrences::at_most_one(Self::find(subject), limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let line = subject.line(place);
        let [word, number] = ends(&line);
        let message = format!(
            "{} is read as an edge, but looks like a label, since every other vertex is a number",
            excerpt(line.code())
        );
        Diagnostic::new(self.problem(), place, line.code_range(), message)
            .with_remedy(format!("put `#` before it, or write `{word} - {number}` for an edge"))
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = subject.line(place);
        Some(vec![comment_out(&line), keep_as_edge(&line)])
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::Problem;
    use crate::document::Document;
    use crate::testing::check_diagnostics;

    #[test]
    fn contest_headers() {
        check_diagnostics(
            &["4 3\n0 1\n1 2\n2 3", "3 0\n0 1\n1 2", "4 - 3\n0 1\n1 2\n2 3"],
            expect![[r##"
                "4 3\n0 1\n1 2\n2 3"
                  1:1-4 header: `4 3` is read as an edge, but looks like a contest header, since the other lines write 3 edges
                    help: write `4` for a count, or `4 - 3` for an edge
                    fix: Turn it into the count 4 ⇒ "4\n0 1\n1 2\n2 3"
                    fix: Comment out this line ⇒ "# 4 3\n0 1\n1 2\n2 3"
                    fix: Keep it as the edge `4 - 3` ⇒ "4 - 3\n0 1\n1 2\n2 3"
                "3 0\n0 1\n1 2"
                  1:1-4 maybe-header: `3 0` is read as an edge, but looks like a contest header, since the other lines write 2 edges
                    help: write `3` for a count, or `3 - 0` for an edge
                    fix: Turn it into the count 3 ⇒ "3\n0 1\n1 2"
                    fix: Comment out this line ⇒ "# 3 0\n0 1\n1 2"
                    fix: Keep it as the edge `3 - 0` ⇒ "3 - 0\n0 1\n1 2"
                "4 - 3\n0 1\n1 2\n2 3"
            "##]],
        );
    }

    #[test]
    fn the_header_of_a_graph() {
        let first_problem = |text| Document::new(text).report().shown.first().map(|it| it.problem);
        for graph in ["4 4\n1 2\n2 3\n3 1\n3 4", "4 5\n0 1 7\n1 2 7\n2 0 7\n2 3 7\n3 0 7"] {
            assert_eq!(first_problem(graph), Some(Problem::Graph));
        }
        assert_eq!(first_problem("3 4\n1 2\n2 3\n4 5\n5 6"), None);
        assert_eq!(first_problem("3 - 4\n1 2\n2 3\n3 1\n1 4"), Some(Problem::Cycle));
    }

    #[test]
    fn case_headings() {
        check_diagnostics(
            &["Case 1\n1 2", "n: 2\n1 2", "hub 1\nhub 2"],
            expect![[r##"
            "Case 1\n1 2"
              1:1-7 maybe-header: `Case 1` is read as an edge, but looks like a label, since every other vertex is a number
                help: put `#` before it, or write `Case - 1` for an edge
                fix: Comment out this line ⇒ "# Case 1\n1 2"
                fix: Keep it as the edge `Case - 1` ⇒ "Case - 1\n1 2"
            "n: 2\n1 2"
              1:1-5 maybe-header: `n: 2` is read as an edge, but looks like a label, since every other vertex is a number
                help: put `#` before it, or write `n - 2` for an edge
                fix: Comment out this line ⇒ "# n: 2\n1 2"
                fix: Keep it as the edge `n - 2` ⇒ "n - 2\n1 2"
            "hub 1\nhub 2"
        "##]],
        );
    }
}
