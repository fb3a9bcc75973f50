//! Finds the edges of a test that break its layout's `ends=` or `numbering=`.

use std::ops::Range;

use super::faults::{Located, stray};
use super::input::Input;
use super::shape::fields;
use crate::forest::Peeling;
use crate::notation::layout::{Ends, Layout, Numbering};
use crate::notation::list::{NumberedList, PlacedEntry};
use crate::text::Span;

pub fn broken_in_list(layout: &Layout, list: &NumberedList, most: usize) -> Vec<Located> {
    if layout.numbering != Some(Numbering::TopDown) {
        return Vec::new();
    }
    let mut broken = Vec::new();
    for PlacedEntry { place, shape: entry } in list.upward().take(most) {
        broken.push(stray(place.line(), entry.span(), higher_parent(list.ends(entry))));
    }
    broken
}

/// One new edge can turn a whole path upside down, so this goes through all of the test's `lines`
/// of edges. `base` is the number of its first vertex.
pub fn broken_in_edges(
    input: &Input,
    layout: &Layout,
    lines: Range<usize>,
    base: u32,
    most: usize,
) -> Vec<Located> {
    if !layout.has_promise_about_tree() {
        return Vec::new();
    }
    let lines = input.shapes.lines(lines);
    let edges = lines.clone().map(|line| line.shape.ends);
    let parents = if layout.is_rooted_at_first_vertex() { parents(edges, base) } else { None };
    let mut broken = Vec::new();
    for line in lines.filter(|line| line.shape.edges > 0) {
        let message = match line.shape.ends {
            Some(ends) => broken_by(layout, ends, parents.as_deref(), base),
            None => Some("expected one edge between two numbers".into()),
        };
        let Some(message) = message else { continue };
        let content = input.text.line_at(line.place).content();
        let words = fields(&content).map(|word| Span::within(&content, word));
        broken.push(stray(line.place, words.reduce(Span::cover).unwrap_or_default(), message));
        if broken.len() == most {
            break;
        }
    }
    broken
}

fn broken_by(
    layout: &Layout,
    [first, second]: [u32; 2],
    parents: Option<&[Option<u32>]>,
    base: u32,
) -> Option<String> {
    if layout.ends == Some(Ends::Ascending) && first > second {
        return Some(format!("expected the lower end first, found {first} before {second}"));
    }
    let is_upward = parents?[(first - base) as usize] == Some(second - base);
    let [parent, child] = if is_upward { [second, first] } else { [first, second] };
    if layout.ends == Some(Ends::Downward) && is_upward {
        Some(format!(
            "expected the parent first, but {parent} is the parent of {child} when {base} is the \
             root"
        ))
    } else if layout.numbering == Some(Numbering::TopDown) && parent > child {
        Some(higher_parent([parent, child].map(u64::from)))
    } else {
        None
    }
}

fn higher_parent([parent, child]: [u64; 2]) -> String {
    format!("expected a parent with a lower number, but {parent} is the parent of {child}")
}

/// Each vertex's parent when the first is the root, with all of them counted from 0. Edges that
/// make no tree have no parents, and get errors of their own.
fn parents(edges: impl Iterator<Item = Option<[u32; 2]>>, base: u32) -> Option<Vec<Option<u32>>> {
    let mut from_zero = Vec::new();
    for ends in edges {
        from_zero.push(ends?.map(|end| end.wrapping_sub(base)));
    }
    let n = from_zero.len() as u32 + 1;
    if from_zero.as_flattened().iter().any(|&end| end >= n) {
        return None;
    }
    let peeling = Peeling::new(n as usize, from_zero.into_iter())?;
    let mut parents = Vec::from_iter((0..n).map(|vertex| peeling.parent(vertex)));
    // The peeling has ended at some other root, so the path up to that is turned round.
    let (mut below, mut next) = (None, Some(0));
    while let Some(vertex) = next {
        next = std::mem::replace(&mut parents[vertex as usize], below);
        below = Some(vertex);
    }
    Some(parents)
}
