//! Quick fixes. Each clears its diagnostic, and new lines end as their neighbours do.

use std::ops::RangeInclusive;

use super::conversion::conversions;
use super::{Action, Edit, play};
use crate::convert::guess::may_be_misreading;
use crate::document::{Diagnostic, Document, Line, Place, Problem, Text, Tree};
use crate::syntax::{lone_vertex, repairs, without_edge};
use crate::wording::excerpt;

/// Trying other readings takes a pass over the file, so in a larger one the user has to ask.
const CONVERTED_UNASKED: usize = 64 << 10;

/// The fixes for some lines, the likeliest first, each with the diagnostics that it clears.
pub fn on_lines(
    document: &Document,
    lines: RangeInclusive<usize>,
    is_asked: bool,
) -> Vec<(Action, Vec<&Diagnostic>)> {
    let shown = &document.diagnostics().shown;
    let here = || shown.iter().filter(|found| lines.contains(&found.range.start.line));
    let each = |found| fixes(document, found).into_iter().map(move |fix| (fix, vec![found]));
    let mut actions: Vec<_> = here().flat_map(each).collect();

    let misread: Vec<&Diagnostic> = here().filter(|found| may_be_misreading(found)).collect();
    if !misread.is_empty() && (is_asked || document.text().len_bytes() <= CONVERTED_UNASKED) {
        // A count above well-formed lines is more likely a slip than another format.
        let looks_native = document.tree(0).is_some_and(|tree| tree.count().is_some())
            && shown.iter().all(|found| found.problem != Problem::Malformed);
        let at = if looks_native { actions.len() } else { 0 };
        actions.splice(
            at..at,
            conversions(document).into_iter().map(|action| (action, misread.clone())),
        );
    }
    actions
}

/// The fixes for a diagnostic, the likeliest first.
pub fn fixes(document: &Document, diagnostic: &Diagnostic) -> Vec<Action> {
    let (text, index) = (document.text(), diagnostic.place.index());
    let line = &text.line_at(diagnostic.place);
    let set_code =
        |title: String, code: String| Action::new(title, Edit::replace(line.code_range(), code));
    let comment_out =
        || Action::new("Comment out this line", Edit::insert(line.code_range().start, "# "));
    if diagnostic.problem == Problem::TestCount {
        let count = document.tree_count();
        return vec![set_code(format!("Change the test count to {count}"), count.to_string())];
    }
    let Some(tree) = document.tree_of(line.place) else { return Vec::new() };
    let keep_edge = || {
        let edge = format!("{} - {}", line.name(0).spelled(), line.name(1).spelled());
        set_code(format!("Keep it as the edge {}", excerpt(&edge)), edge)
    };

    match diagnostic.problem {
        Problem::Malformed => {
            let repairs = repairs(&line.text, &line.statement).into_iter();
            let repairs = repairs.map(|fix| {
                set_code(format!("Write {} {}", excerpt(&fix.code), fix.purpose), fix.code)
            });
            repairs.chain([comment_out()]).collect()
        }
        Problem::LateFirst => move_up(text, tree, line).into_iter().collect(),
        Problem::StrayNumber => {
            let vertex = lone_vertex(line.code());
            let mut actions = Vec::from_iter(count_tests(document, tree));
            actions.push(Action::new("Remove this number", Edit::remove_statement(text, line)));
            actions.push(set_code(format!("Write {} for a lone vertex", excerpt(&vertex)), vertex));
            actions
        }
        Problem::SelfLoop => {
            vec![Action::new("Remove this self-loop", remove_edge(text, tree, line, index))]
        }
        Problem::Cycle => vec![Action::new(
            "Remove the edge that closes the cycle",
            remove_edge(text, tree, line, index),
        )],
        Problem::Duplicate => {
            vec![Action::new("Remove this duplicate edge", remove_edge(text, tree, line, index))]
        }
        Problem::Disconnected { size } => {
            let as_header = tree.is_lone_opening(line, size as usize).then(comment_out);
            join(text, tree, line, index).into_iter().chain(as_header).collect()
        }
        Problem::CountMismatch if tree.size() > 0 => {
            vec![set_code(format!("Change the count to {}", tree.size()), tree.size().to_string())]
        }
        Problem::Header | Problem::MaybeHeader => {
            let count = line.name(0);
            vec![
                set_code(format!("Turn it into the count {count}"), count.spelled()),
                comment_out(),
                keep_edge(),
            ]
        }
        Problem::Label => vec![comment_out(), keep_edge()],
        Problem::Game(_) if index > 0 => {
            vec![Action::new("Remove the moves from here on", play::truncate(line, index))]
        }
        _ => Vec::new(),
    }
}

fn remove_edge(text: &Text, tree: &Tree, line: &Line, index: usize) -> Edit {
    if let Some((span, replacement)) =
        without_edge(&line.text, &line.statement, index, text.newline(line.number))
    {
        return Edit::replace(line.range(span), replacement);
    }
    let name = line.name(0);
    let is_elsewhere = |vertex| {
        tree.mentions(vertex, Place::START..Place::END).any(|place| place.line() != line.place)
    };
    if tree.vertex(&name).is_some_and(is_elsewhere) {
        Edit::remove_statement(text, line)
    } else {
        Edit::replace(line.code_range(), lone_vertex(&name.spelled()))
    }
}

fn join(text: &Text, tree: &Tree, line: &Line, index: usize) -> Option<Action> {
    let (main, stray) = (tree.name(tree.vertex_at(tree.main_piece()?, text)?), line.name(index));
    // Without a connector, so that a contest input stays one.
    let connector = if tree.count().is_some() && tree.is_numbered() { " " } else { " - " };
    let edge = format!("{}{connector}{}", main.spelled(), stray.spelled());
    Some(Action::new(
        format!("Join {} to {}", stray.cited(), main.cited()),
        Edit::insert_line_below(text, line, &edge),
    ))
}

fn move_up(text: &Text, tree: &Tree, line: &Line) -> Option<Action> {
    let opening = text.line_at(tree.opening_line()?);
    let edits = vec![
        Edit::insert_line_above(text, &opening, line.code()),
        Edit::remove_statement(text, line),
    ];
    Some(Action { title: format!("Move {} above this tree's edges", excerpt(line.code())), edits })
}

/// Makes a file that starts with a count into a test file in which each stray number is a count.
fn count_tests(document: &Document, tree: &Tree) -> Option<Action> {
    let (text, &(count, _)) = (document.text(), tree.count()?);
    if document.tree_count() > 1 || tree.heading() != Some(count) {
        return None;
    }
    let tests = (tree.stray_number_count() + 1).to_string();
    let edit = match document.test_count_line() {
        Some(line) => Edit::replace(text.line_at(line).code_range(), &tests),
        None => Edit::insert_line_above(text, &text.line_at(count), &tests),
    };
    Some(Action::new(format!("Read the file as {tests} tests"), edit))
}
