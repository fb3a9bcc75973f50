//! The facts of a test's lines of edges, and how a change alters them.

use std::convert::Infallible;
use std::ops::Range;

use super::input::{Input, InputChange, crossed};
use super::shape::has_edge;
use super::test::Test;
use crate::notation::facts::{Facts, Mark, MarkKind, Swap};
use crate::notation::tree::{self, add_vertices};
use crate::text::Place;

/// Adds the facts of a line that should hold an edge. Any other line is malformed there, and
/// keeps what vertices it has.
pub fn add_edges(place: Place, line: &str, facts: &mut Facts) {
    let statement = tree::parse_ignoring_columns(line);
    add_vertices(place, line, &statement, facts);
    if !has_edge(&statement) {
        facts.marks.push(Mark { place, kind: MarkKind::Malformed, span: statement.code });
    }
}

/// The swaps that turn an old test into a new one. Gives `None` if a list has numbered its vertices
/// anew, or if `may_swap` refuses the number of bytes that differ.
pub fn difference(
    input: &Input,
    [old, new]: [&Test; 2],
    change: &InputChange,
    mut may_swap: impl FnMut(usize) -> bool,
) -> Option<Vec<Swap>> {
    let changed = &change.places;
    let [mut removed, mut added] = [old.facts.clone(), new.facts.clone()];
    if old.listed.is_some() || new.listed.is_some() {
        let entries = new.listed.as_ref()?.difference(old.listed.as_ref()?, changed, may_swap)?;
        return Some(vec![[removed, added], entries]);
    }
    let lost = crossed(&old.edge_lines, &new.edge_lines, changed);
    let gained = crossed(&new.edge_lines, &old.edge_lines, changed);
    let typed = changed.start.max(new.edge_lines.start)..changed.end.min(new.edge_lines.end);
    let erased = change.lines.old.iter().filter(|line| old.edge_lines.contains(&line.place));
    let mut bytes: usize = erased.clone().map(|line| line.text.len() + 1).sum();
    for places in lost.iter().chain(&gained).chain([&typed]).filter(|it| !it.is_empty()) {
        bytes += input.text.bytes_between(places);
    }
    if !may_swap(bytes) {
        return None;
    }

    for line in erased {
        add_edges(line.place, &line.text, &mut removed);
    }
    add_lines(input, &typed, &mut added);
    let facts_of = |places: &Range<Place>| {
        let mut facts = Facts::default();
        add_lines(input, places, &mut facts);
        facts
    };
    let mut swaps = Vec::from_iter(lost.iter().map(|places| [facts_of(places), Facts::default()]));
    swaps.push([removed, added]);
    swaps.extend(gained.iter().map(|places| [Facts::default(), facts_of(places)]));
    Some(swaps)
}

fn add_lines(input: &Input, places: &Range<Place>, facts: &mut Facts) {
    let Ok(()) = input.for_each_line::<Infallible>(places, |place, line| {
        add_edges(place, line, facts);
        Ok(())
    });
}
