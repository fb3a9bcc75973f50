//! A guess may be sure of the trees, and not of the lines beside them. Those lines are then
//! skipped, so that they give no labels.

use std::ops::Range;

use super::fit::{Fit, Side, Strictness};
use crate::notation::contest::beside::labelling::{Labelling, is_plain_number};
use crate::notation::contest::input::Input;
use crate::notation::layout::{Count, Layout, Part};

/// A layout for the same trees as all the `rivals` have, with only the labels that they agree on.
/// The likeliest rival comes first.
pub fn with_sure_labels(input: &Input, rivals: &[Fit]) -> Option<Layout> {
    // No layout can skip the columns of its edges, so there is none if those are in dispute.
    let mut weighted = rivals.iter().filter(|fit| has_weights(input, fit));
    if let Some(first) = weighted.next()
        && !weighted.all(|other| other.has_same_tree_lines(first))
    {
        return None;
    }
    rivals.iter().find_map(|fit| {
        skipping(input, fit, |side| {
            let own = labels(input, fit, side);
            let agrees = |rival: &Fit| {
                let same = rival.sides.iter().find(|it| labels(input, rival, it) == own);
                // Where `q` equals `n`, some rival skips `n` queries, and has `q` to spare.
                let is_excused = parts_of_n_lines(rival) > parts_of_n_lines(fit);
                same.is_some_and(|same| is_excused || !has_other_meaning(input, rival, same))
            };
            !own.is_empty() && !rivals.iter().all(agrees)
        })
    })
}

fn parts_of_n_lines(fit: &Fit) -> usize {
    fit.layout.parts.iter().filter(|&part| *part == Part::Skip(Some('n'))).count()
}

/// The layout to offer for a fit. It gives no second weight to edges that have one already.
pub fn offer(input: &Input, fit: &Fit) -> Layout {
    let has_weights = has_weights(input, fit);
    let layout = skipping(input, fit, |side| has_weights && labels_edges(input, fit, side));
    layout.unwrap_or_else(|| fit.layout.clone())
}

fn has_weights(input: &Input, fit: &Fit) -> bool {
    let has_columns = |(_, lines): &(_, _)| input.shapes.totals(lines).has_extra_columns;
    !fit.layout.is_list() && fit.tests.iter().any(has_columns)
}

/// The lines of a part that hold labels, and whose those are.
fn labels(input: &Input, fit: &Fit, side: &Side) -> Vec<(Range<usize>, Labelling)> {
    let part = &fit.layout.parts[side.part];
    let mut labels = Vec::new();
    for ((n, _), lines) in fit.tests.iter().zip(&side.lines) {
        let labelling = Labelling::of(input, &fit.layout, n.value, &(part, lines.clone()));
        labels.extend(labelling.map(|labelling| (lines.clone(), labelling)));
    }
    labels
}

/// Whether a part's lines may mean something other than their labels, under this very layout.
fn has_other_meaning(input: &Input, fit: &Fit, side: &Side) -> bool {
    let is_for_vertices = side.counts.contains(&Count::Vertices);
    // Beside lines of edges, `n - 1` values may as well be for the vertices from the second on. In
    // a list those come to the same, since each such vertex has the edge above it.
    let is_owner_clear = if labels_edges(input, fit, side) {
        fit.layout.is_list() && side.counts.contains(&Count::Edges) && !is_for_vertices
    } else {
        is_for_vertices
    };
    !is_owner_clear || counting_letter(fit, side).is_some() || may_be_one_number(input, fit, side)
}

/// A number of the header that has no other use, and says how many values or lines a part has.
fn counting_letter(fit: &Fit, side: &Side) -> Option<char> {
    fit.free_letters().into_iter().find(|&letter| side.counts.contains(&Count::Letter(letter)))
}

fn labels_edges(input: &Input, fit: &Fit, side: &Side) -> bool {
    labels(input, fit, side).iter().any(|(_, labelling)| matches!(labelling, Labelling::Edges(_)))
}

/// Where `n` is 3, `250` may be three values or one parameter.
fn may_be_one_number(input: &Input, fit: &Fit, side: &Side) -> bool {
    let is_one_number = |lines: &Range<usize>| match input.numbers(lines.start)[..] {
        // Nobody writes a parameter with a leading zero.
        [number] if number.value.to_string().len() == number.span.end - number.span.start => {
            is_plain_number(input, lines.start) || is_power_of_ten(number.value)
        }
        _ => false,
    };
    fit.layout.parts[side.part].is_values() && side.lines.iter().all(is_one_number)
}

fn is_power_of_ten(number: i64) -> bool {
    number.checked_ilog10().is_some_and(|exponent| exponent > 0 && 10_i64.pow(exponent) == number)
}

/// The fit's layout with a `skip` in place of some parts, if that still takes the same lines.
fn skipping(input: &Input, fit: &Fit, is_skipped: impl Fn(&Side) -> bool) -> Option<Layout> {
    let mut layout = fit.layout.clone();
    for side in fit.sides.iter().filter(|side| is_skipped(side)) {
        let part = &mut layout.parts[side.part];
        *part = Part::Skip(if part.is_values() { None } else { Some(counting_letter(fit, side)?) });
    }
    if layout == fit.layout {
        return Some(layout);
    }
    let changed = Fit::try_layout(input, layout, Strictness::AnyColumns, &mut 0)?;
    let is_same = changed.end == fit.end && changed.has_same_tree_lines(fit);
    if is_same { Some(changed.layout) } else { None }
}
