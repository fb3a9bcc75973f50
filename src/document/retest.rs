//! Hands the changed tests of a contest input to their trees.

use super::load::{Slot, load};
use super::tree_list::TreeList;
use crate::limits::Limit;
use crate::notation::Source;
use crate::notation::contest::ChangedTests;
use crate::text::Place;

/// Each test has the slot of the same index. Returns how many bytes had to be read.
pub fn apply(
    trees: &mut TreeList,
    source: &Source,
    ChangedTests { old, new }: ChangedTests,
) -> Result<usize, Limit> {
    // A file with no test still has its first slot, so the indices do not match then.
    if old.start == 0 && (old.is_empty() || new.is_empty()) {
        trees.rebuild(0..trees.len(), Place::START, source)?;
        return Ok(source.text().len_bytes());
    }

    let mut ends: Vec<Place> = new.iter().skip(1).map(|&(start, _)| start).collect();
    ends.push(trees.start_of(old.end));
    let (mut slots, mut bytes_read) = (Vec::new(), 0);
    for ((index, (start, swaps)), end) in (old.start..).zip(new).zip(ends) {
        let start = if index == 0 { Place::START } else { start };
        let old_tree = if old.contains(&index) { trees.take(index) } else { None };
        if let (Some(mut tree), Some(swaps)) = (old_tree, swaps)
            && swaps.iter().all(|[removed, added]| tree.replace(removed, added, source).is_ok())
        {
            slots.push(Slot::new(start, tree));
            continue;
        }
        let is_kept = slots.len() < trees.trees_kept();
        slots.extend(load(source, &(start..end), usize::from(is_kept))?);
        bytes_read += source.text().bytes_between(&(start..end));
    }
    trees.splice(old, slots)?;
    Ok(bytes_read)
}
