//! Tells a test's size from its lines, for when the `n` in its header is being retyped.

use crate::notation::common::shape_list::ShapeTotals;
use crate::notation::contest::division::{Division, MOST_EDGES_WALKED};
use crate::notation::contest::input::Input;
use crate::notation::contest::shape::LineTotals;
use crate::notation::layout::Part;

/// The sizes that the first part after the header suggests, other than the header's own.
pub fn likely_sizes(counted: &Division<'_>) -> Vec<usize> {
    let input = counted.input();
    let first = counted.parts().find(|(part, _)| part.is_values() || part.holds_tree());
    let mut sizes = match first {
        Some((Part::Edges, section)) => Vec::from_iter(size_of_edges(input, section.lines.start)),
        Some((Part::Values(_), section)) => {
            let values = input.shape(section.lines.start).map_or(0, |line| line.fields as usize);
            vec![values, values + 1]
        }
        _ => Vec::new(),
    };
    sizes.retain(|&n| n > 1 && n != counted.walk.n());
    sizes
}

/// The most vertices that the edges from `start` on can join with no number left out.
fn size_of_edges(input: &Input, start: usize) -> Option<usize> {
    let run = start..start + input.run_length(start);
    let size = |totals: &LineTotals| Some(totals.greatest.checked_sub(totals.least)? as usize + 1);
    let (mut totals, mut longest) = (LineTotals::NONE, None);
    for line in input.shapes.lines(run.clone()).take(MOST_EDGES_WALKED) {
        totals.add_line(line.shape);
        let vertices = size(&totals)?;
        // So many edges hold a cycle, and have run on into the queries or the next test.
        if totals.edges >= vertices {
            return longest;
        }
        if totals.edges + 1 == vertices {
            longest = Some(vertices);
        }
    }
    // Queries that follow a large tree name no vertex that it lacks.
    if run.len() > MOST_EDGES_WALKED { size(&input.shapes.totals(&run)) } else { longest }
}
