//! Hands the changed tests of a contest input to their trees.

use super::budget::{Budget, ReadAfresh};
use super::load::Slot;
use super::tree_list::TreeList;
use crate::notation::Source;
use crate::notation::contest::ChangedTests;
use crate::text::Place;

/// A line of edges takes about this many bytes.
pub const BYTES_PER_LINE: usize = 12;

/// Each test has the slot of the same index.
pub fn apply(
    trees: &mut TreeList,
    source: &Source,
    ChangedTests { old, new }: ChangedTests,
    budget: &mut Budget,
) -> Result<(), ReadAfresh> {
    // A file with no test still has its first slot, so the indices do not match then.
    if old.start == 0 && (old.is_empty() || new.is_empty()) {
        return Err(ReadAfresh);
    }

    let mut ends: Vec<Place> = new.iter().skip(1).map(|&(start, _)| start).collect();
    ends.push(trees.start_of(old.end));
    let mut slots = Vec::new();
    for ((index, (start, swaps)), end) in (old.start..).zip(new).zip(ends) {
        let start = if index == 0 { Place::START } else { start };
        let old_tree = if old.contains(&index) { trees.take(index) } else { None };
        if let (Some(mut tree), Some(swaps)) = (old_tree, swaps) {
            let edges: usize = swaps.as_flattened().iter().map(|facts| facts.edges.len()).sum();
            budget.spend_on_change(edges * BYTES_PER_LINE)?;
            if swaps.iter().all(|[removed, added]| tree.replace(removed, added, source).is_ok()) {
                slots.push(Slot::new(start, tree));
                continue;
            }
        }
        budget.spend_on_rebuild(source.text().bytes_between(&(start..end)))?;
        for mut slot in trees.load_within(&(start..end), source)? {
            if slots.len() >= trees.trees_kept() {
                slot.tree.take();
            }
            slots.push(slot);
        }
    }
    trees.splice(old, slots);
    Ok(())
}
