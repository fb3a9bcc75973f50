//! Which items to try a list without, whether those are tests, queries or vertices.

use std::ops::Range;

/// A list of up to this length is tried without each one of its items.
pub const LONGEST_WITHOUT_EACH_ITEM: usize = 256;
/// A longer list is only tried without each of this many parts, or fewer.
pub const MOST_PARTS: usize = 16;
/// A list of up to this length is tried without each two of its items, and without each run.
const LONGEST_WITHOUT_EACH_PAIR: usize = 31;
/// A longer one is tried without runs of this many lengths.
const RUN_LENGTHS: usize = 4;

/// The stretches of a list to try it without, longest first. Their lengths are powers of two, so
/// that all but the shortest keep the parity of the list's length.
pub fn stretches(items: Range<usize>) -> Vec<Range<usize>> {
    let count = items.len();
    let shortest = if count <= LONGEST_WITHOUT_EACH_ITEM { 1 } else { count / MOST_PARTS };
    let mut stretches = Vec::new();
    let mut length = count.next_power_of_two();
    while length >= shortest {
        stretches.extend(of_length(&items, length, length));
        length /= 2;
    }
    stretches
}

/// Runs of other lengths and at other places than the stretches have, longest first.
pub fn runs(items: Range<usize>) -> Vec<Range<usize>> {
    let count = items.len();
    let lengths = if count <= LONGEST_WITHOUT_EACH_PAIR {
        2..count + 1
    } else if count <= LONGEST_WITHOUT_EACH_ITEM {
        2..2 + RUN_LENGTHS
    } else {
        count / MOST_PARTS..count / MOST_PARTS + RUN_LENGTHS
    };
    let mut runs = Vec::new();
    for length in lengths.rev() {
        // The runs of a long list do not overlap, so that they stay few.
        let step = if count <= LONGEST_WITHOUT_EACH_ITEM { 1 } else { length };
        runs.extend(of_length(&items, length, step));
    }
    runs
}

/// Each two items of a short list, the later one first.
pub fn pairs(items: Range<usize>) -> Vec<[usize; 2]> {
    if items.len() > LONGEST_WITHOUT_EACH_PAIR {
        return Vec::new();
    }
    items.clone().flat_map(|later| (items.start..later).map(move |other| [later, other])).collect()
}

/// The runs of one length, whose starts are `step` apart.
fn of_length(items: &Range<usize>, length: usize, step: usize) -> Vec<Range<usize>> {
    let starts = items.clone().step_by(step).filter(|start| start + length <= items.end);
    starts.map(|start| start..start + length).collect()
}
