//! How odd it would be for a problem to have a layout that fits. In the least odd, every number
//! of the header counts some lines, and the parts come in the usual order.

use std::ops::Range;

use super::fit::{Fit, Side};
use crate::notation::contest::input::{Input, Number};
use crate::notation::layout::{Count, List, Part};

/// A fit that is odder than the likeliest by no more than this is a rival to its trees.
pub const TREE_MARGIN: u32 = 1;
/// A label is a smaller loss than the tree, so it gives way to an odder rival too.
pub const LABEL_MARGIN: u32 = 2;

/// Many problems have this.
pub const UNUSUAL: u32 = 1;
/// Few do, and it fits by chance more often than it is meant.
const ODD: u32 = 2;
/// Hardly any do, so it is no rival to a layout without it.
const VERY_ODD: u32 = LABEL_MARGIN + 1;

pub fn oddity(input: &Input, fit: &Fit) -> u32 {
    let mut oddity = of_tree(input, fit);
    // Almost any lines pass for tests of one or two vertices.
    if !fit.is_telling() {
        oddity += VERY_ODD;
    }

    let free = fit.free_letters();
    let mut earlier: Vec<&Part> = Vec::new();
    for side in &fit.sides {
        let part = &fit.layout.parts[side.part];
        oddity += match part {
            Part::Values(_) => of_values(side, &free),
            Part::Skip(Some(letter)) if fit.is_in_first_header(*letter) => 0,
            Part::Skip(_) => UNUSUAL,
            _ => ODD,
        };
        let repeats = earlier.iter().filter(|&&other| other == part).count() as u32;
        oddity += repeats * if part.is_values() { UNUSUAL } else { VERY_ODD };
        if !is_queries(part) && earlier.iter().any(|other| is_queries(other)) {
            oddity += VERY_ODD;
        }
        if side.lines.iter().all(|lines| lines.is_empty()) {
            oddity += UNUSUAL;
        }
        // Queries of several kinds differ in length, but so do the lines of several parts.
        if side.lines.iter().any(|lines| !input.shapes.totals(lines).is_uniform()) {
            oddity += UNUSUAL;
        }
        earlier.push(part);
    }
    // A number that counts nothing is only suspect where there are lines that it might count.
    if fit.sides.is_empty() { oddity } else { oddity + UNUSUAL * free.len() as u32 }
}

fn of_tree(input: &Input, fit: &Fit) -> u32 {
    let mut trees = fit.tests.iter().map(|(_, lines)| lines).filter(|lines| !lines.is_empty());
    let has_several_columns = |lines: &Range<usize>| input.shapes.totals(lines).widest > 2;
    match fit.tree_part() {
        Part::Edges if trees.any(|lines| !input.shapes.totals(lines).is_uniform()) => ODD,
        Part::List(List::Parents) if !fit.tests.iter().all(|it| starts_at_root(input, it)) => {
            UNUSUAL
        }
        Part::List(List::ParentLines) if !trees.any(has_several_columns) => UNUSUAL,
        _ if fit.is_parent_lines() => ODD,
        _ => 0,
    }
}

/// Most lists put parents before their children. They start with the first vertex, or else with a
/// root's mark that is no vertex.
fn starts_at_root(input: &Input, (n, lines): &(Number, Range<usize>)) -> bool {
    let entries = if lines.is_empty() { Default::default() } else { input.numbers(lines.start) };
    match entries[..] {
        [mark, root, ..] if entries.len() as i64 == n.value => mark.value < root.value,
        [root, ..] => root.value <= 1,
        [] => true,
    }
}

/// The `free` letters are those of the header that count no lines.
fn of_values(side: &Side, free: &[char]) -> u32 {
    let is_counted = free.iter().any(|&letter| side.counts.contains(&Count::Letter(letter)));
    if is_counted || side.counts.contains(&Count::Vertices) {
        0
    } else if side.counts.contains(&Count::Edges) {
        ODD
    } else {
        VERY_ODD
    }
}

fn is_queries(part: &Part) -> bool {
    matches!(part.line_count(), Some(Count::Letter(_)))
}
