//! What speaks against a layout that fits. Such a layout is only listed, because a wrong tree would
//! show no error.

use super::candidates::Tier;
use super::fit::{Fit, edges_on, makes_tree};
use crate::notation::contest::input::Input;
use crate::notation::layout::{List, Part};

/// Why a layout that fits may still be wrong.
pub fn doubt(input: &Input, fit: &Fit, tier: Tier) -> Option<&'static str> {
    let header = usize::from(fit.layout.has_tests);
    let body = header + 1..input.len();
    let totals = input.shapes.totals(&body);
    let are_edges = !body.is_empty() && totals.is_all_numbered_edges() && totals.is_uniform();
    let is_edges = *fit.tree_part() == Part::Edges;
    if are_edges && (!is_edges || fit.ignored.lines > 0) {
        if !totals.has_extra_columns && makes_tree(&edges_on(input, &body)) {
            return Some("all the lines below the header make one tree as edges");
        }
        let numbers = input.numbers(header);
        let counts_them = numbers.get(1).is_some_and(|second| second.value == body.len() as i64);
        let are_in_range = i64::from(totals.greatest) <= numbers[0].value;
        if counts_them && (tier == Tier::Rare || (is_edges && are_in_range)) {
            return Some("the header may count the edges of a graph");
        }
    }
    if starts_lines_with_ids(input, fit) {
        return Some("each line may start with its own vertex, and list others after it");
    }
    if tier == Tier::Children {
        return Some("lines of children are never taken unasked");
    }
    if tier != Tier::Rare {
        return None;
    }
    if !fit.is_telling() {
        return Some("its trees are small enough to fit by chance");
    }
    match fit.tree_part() {
        Part::List(List::AllParentLines) if !marks_roots(input, fit) => {
            Some("no root is marked by 0 or -1")
        }
        Part::List(List::ParentLines) if may_be_edges(input, fit) => {
            Some("its lines may as well be edges with a mistake among them")
        }
        _ => None,
    }
}

/// Whether `n` lines start with the numbers from 0 or 1 in order. As parents they would make a
/// path, and as edges they would have no reason to differ in length.
fn starts_lines_with_ids(input: &Input, fit: &Fit) -> bool {
    let (n, lines) = &fit.tests[0];
    let totals = input.shapes.totals(lines);
    let is_odd = if fit.is_parent_lines() { totals.widest > 1 } else { !totals.is_uniform() };
    if !is_odd || !fit.is_telling() {
        return false;
    }
    let rows = lines.end.saturating_sub(n.value as usize)..lines.end;
    let ids = rows.map(|line| input.numbers(line).first().map(|id| id.value));
    [0, 1].into_iter().any(|first| ids.clone().eq((first..first + n.value).map(Some)))
}

fn marks_roots(input: &Input, fit: &Fit) -> bool {
    let is_marker = |line| input.numbers(line).first().is_some_and(|it| matches!(it.value, 0 | -1));
    fit.tests.iter().all(|(_, lines)| lines.clone().any(is_marker))
}

fn may_be_edges(input: &Input, fit: &Fit) -> bool {
    fit.tests.iter().all(|(n, lines)| {
        let totals = input.shapes.totals(lines);
        // One end may be just out of range, which is a common slip.
        totals.is_all_numbered_edges() && i64::from(totals.greatest) <= n.value + 1
    })
}
