//! Tells a few typing errors in a long text from a wrong reading, with no pass over the text.
//!
//! Under a wrong reading, most lines have an error, or else the few that the right reading would
//! treat apart do. Those are headers, values and queries, and they stand around the edges.

use super::signs::looks_like_table;
use crate::diagnostics::{CheckedTree, Diagnostic, Problem};
use crate::document::Document;
use crate::notation::tree::repairs;
use crate::notation::{Name, Source};

/// This many errors may still be slips, and this many lines may lie around the edges unnoticed.
const FEW: usize = 20;
/// A longer header is a malformed line, and so cannot pass for an edge.
const WIDEST_EDGE: usize = 3;

/// Whether no other reading is likely to clear the errors of a document that has this text.
pub fn has_only_slips(document: &Document, text: &str) -> bool {
    let mut errors = Vec::from_iter(&document.report().shown);
    errors.retain(|error| error.problem.may_be_misreading());
    // A table's header makes a piece of its own, and its cells may hold what no bare name can.
    let may_be_table = looks_like_table(text);
    let amid_edges = FEW..document.text().line_count().saturating_sub(FEW);
    let is_slip = |error: &Diagnostic| match error.problem {
        Problem::Cycle
        | Problem::SelfLoop
        | Problem::OutOfRange
        | Problem::CountMismatch
        | Problem::MalformedGame => true,
        Problem::Disconnected => !may_be_table,
        Problem::MalformedLine | Problem::StrayNumber => {
            !may_be_table && amid_edges.contains(&error.range.start.line)
        }
        _ => false,
    };
    errors.len() <= FEW
        && errors.into_iter().all(is_slip)
        && document.peek_tree(0).is_some_and(|tree| !may_hide_lines(&tree, document.source()))
}

/// Whether a document's errors are likelier a slip than a wrong reading. They are if it has a
/// layout already, or if each tree is one with a slip.
pub fn is_slip_likelier(document: &Document) -> bool {
    let source = document.source();
    source.layout_file().is_some() || document.trees().all(|tree| is_nearly_right(&tree, source))
}

/// Whether a document has a line that is all but right, and is otherwise as its reading expects.
/// Another reading would explain that slip away, and so is not advised unasked.
pub fn has_mistyped_line(document: &Document) -> bool {
    let mut problems = document.report().shown.iter().map(|found| found.problem);
    problems.any(|problem| problem == Problem::MalformedLine) && is_slip_likelier(document)
}

/// Whether a tree's malformed lines are few and all but right, and its edges will then be just as
/// many as its count says, on no more vertices. With no count, it must have no other error.
fn is_nearly_right(tree: &CheckedTree, source: &Source) -> bool {
    let malformed = &tree.marks().malformed;
    let is_few = malformed.len() <= (tree.edges_written() / 2).clamp(1, FEW);
    if !is_few {
        return false;
    }
    let mut edges = tree.edges_written();
    for line in malformed.iter().filter_map(|&place| source.edge_line(place)) {
        let repairs = repairs(&line.text, &line.statement);
        let Some(repair) = repairs.first().filter(|it| it.mends_slip()) else { return false };
        edges = edges + repair.edge_count() - line.statement.edge_count();
    }
    match tree.count() {
        Some((_, n)) => *n == Name::Number(edges as u64 + 1) && tree.size() <= edges + 1,
        None => !malformed.is_empty() && tree.tally().errors == malformed.len(),
    }
}

/// Whether a header or queries may pass for some of a tree's edges. They need not give an error
/// each, so this goes by the numbers that the tree opens with.
fn may_hide_lines(tree: &CheckedTree, source: &Source) -> bool {
    let is_about_all_edges = |lines: u64| lines.abs_diff(tree.edges_written() as u64) <= FEW as u64;
    if let Some((_, count)) = tree.count() {
        return !matches!(*count, Name::Number(count) if is_about_all_edges(count));
    }
    let (Some(file), Some(opening)) = (source.tree_file(), tree.opening_line()) else {
        return false;
    };
    let line = file.line_at(opening);
    let fields = line.code().split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = fields.filter_map(|it| it.parse().ok()).take(WIDEST_EDGE).collect();
    let Some(&vertices) = numbers.first() else { return false };
    // Any of a header's numbers may count further lines.
    let mut line_counts = vec![u64::from(vertices)];
    for number in numbers {
        let with_these = line_counts.iter().map(|lines| lines + u64::from(number));
        line_counts.extend(Vec::from_iter(with_these));
    }
    line_counts.into_iter().any(is_about_all_edges)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::rivals::rivals;

    /// The edges of a tree on `1..=300`.
    fn edges(prefix: &str, gap: &str) -> Vec<String> {
        (2..=300).map(|v| format!("{prefix}{}{gap}{prefix}{v}\n", v / 2)).collect()
    }

    #[test]
    fn a_typing_error_is_a_slip() {
        for (opening, prefix) in [("300\n", ""), ("", ""), ("@tree oak\n", ""), ("300\n", "v")] {
            for typo in ["_1 _299\n", "_5 _5\n", "_5 _999\n", "_5\n", "_5 _6 x y\n", ""] {
                let mut lines = edges(prefix, " ");
                lines[100] = typo.replace('_', prefix);
                let text = format!("{opening}{}", lines.concat());
                let document = Document::new(&text);
                assert!(document.report().has_error(), "{opening:?} {typo:?}");
                assert!(has_only_slips(&document, &text), "{opening:?} {typo:?}");
            }
        }
    }

    #[test]
    fn a_line_that_is_all_but_right_is_likelier_a_slip() {
        let slips =
            ["4\n1 2\n2 3?\n3 4", "4\n1 2\n?2 3\n3 4", "3\n1 2, 2 3", "a,b\nb,c?", "3\n1 2\n2 2"];
        for text in slips {
            assert!(is_slip_likelier(&Document::new(text)), "{text:?}");
        }
        let other_readings = [
            "4\n9 9 9 9\n1 2\n1 3\n1 4",
            "3\n1 2 +\n2 3 -",
            "3\n1 2 R\n2 3 B",
            "3\n1 2\n2 3\n? 1 2",
            "Boston,New York",
        ];
        for text in other_readings {
            assert!(!is_slip_likelier(&Document::new(text)), "{text:?}");
        }
    }

    #[test]
    fn few_errors_may_still_come_from_a_wrong_reading() {
        let tree = edges("", " ").concat();
        let values = "7 ".repeat(300);
        // As edges, these only add leaves.
        let queries: String = (1..=50).map(|v| format!("{v} {}\n", 1000 + v)).collect();
        let rows = edges("v", ",");
        let texts = [
            format!("300 299\n{tree}"),
            format!("300 1\n{tree}5 9\n"),
            format!("300 50\n{tree}{queries}"),
            format!("300 7 50\n{tree}{queries}"),
            format!("1\n300 50\n{tree}{queries}"),
            format!("300\n{tree}50\n{queries}"),
            format!("300\n{tree}1\n5 9\n"),
            format!("300\n{values}\n{tree}"),
            format!("2\n300\n{tree}{values}\n300\n{tree}{values}\n"),
            format!("parent,child\n{}", rows.concat()),
            format!("{}New York,v1\n{}", rows[..100].concat(), rows[100..].concat()),
        ];
        for (index, text) in texts.iter().enumerate() {
            let document = Document::new(text);
            assert!((1..=FEW).contains(&document.report().shown.len()), "{index}");
            assert!(!rivals(&document).advised.is_empty(), "{index}");
            assert!(!has_only_slips(&document, text), "{index}");
        }
    }
}
