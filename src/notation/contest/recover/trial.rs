//! What a division of a test is charged for the mistakes that it supposes.

use crate::notation::contest::division::{Division, Soundness};
use crate::notation::contest::walk::Section;
use crate::notation::layout::{List, Part};

// These are the charges. What matters is how their sums compare, which the tests pin down.
const MISFIT_LINE: usize = 2;
const DOUBTFUL_TREE: usize = 2;
const RAGGED_EDGES: usize = 2;
/// A count is off by one, or the tree has grown or shrunk into another tree.
pub const SMALL_SLIP: usize = 2;
/// A part that is one line is less often lost or doubled than an edge or a query is.
const SINGLE_LINE_SLIP: usize = 3;
/// This is dear, or a broken test would be swallowed by the test above it.
pub const LARGE_SLIP: usize = 6;
const NEXT_IS_ONE_EDGE_OFF: usize = SMALL_SLIP;
const NEXT_IS_DOUBTFUL: usize = 3;
const NEXT_IS_BROKEN: usize = 5;
const LINES_LEFT_OVER: usize = 7;

/// What the lines after a division look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// The file ends, or a test follows that hardly looks valid by chance.
    Right,
    /// A test follows that may look valid by chance. Almost any edge passes for the header of a
    /// test with one or two vertices.
    DoubtfulTest,
    /// A test follows that would be a tree with one edge more or fewer than it claims.
    OneEdgeOff,
    BrokenTest,
    NoTest,
}

pub struct Trial<'a> {
    pub division: Division<'a>,
    pub next: Next,
    pub charge: usize,
    soundness: Soundness,
}

impl<'a> Trial<'a> {
    pub fn new(division: Division<'a>, next: Next) -> Self {
        let soundness = division.soundness();
        Self { charge: charge(&division, soundness, next), division, next, soundness }
    }

    /// In a tie the earlier trial stays. But if that has a wrong count too, and no sure tree to
    /// show for it, then an edge is the likeliest thing to have been typed or deleted. And a tree
    /// that is whole has lost no edge, though it would be a tree without its last one too.
    pub fn beats(&self, earlier: &Self) -> bool {
        if self.charge != earlier.charge {
            return self.charge < earlier.charge;
        }
        if self.soundness == Soundness::Yes && !self.blames_tree() && earlier.has_lost_edges() {
            return true;
        }
        let is_open = earlier.soundness != Soundness::Yes && !earlier.division.is_complete();
        is_open && self.blames_tree() && !earlier.blames_tree()
    }

    fn has_lost_edges(&self) -> bool {
        slips(&self.division).any(|(part, it)| part.holds_tree() && it.lines.len() < it.expected)
    }

    fn blames_tree(&self) -> bool {
        slips(&self.division).any(|(part, _)| part.holds_tree())
    }
}

pub fn charge_for(next: Next) -> usize {
    match next {
        Next::Right => 0,
        Next::OneEdgeOff => NEXT_IS_ONE_EDGE_OFF,
        Next::DoubtfulTest => NEXT_IS_DOUBTFUL,
        Next::BrokenTest => NEXT_IS_BROKEN,
        Next::NoTest => LINES_LEFT_OVER,
    }
}

/// The parts whose number of lines is wrong.
fn slips<'a, 'd>(division: &'d Division<'a>) -> impl Iterator<Item = (&'a Part, &'d Section)> {
    division.parts().filter(|(_, section)| section.lines.len() != section.expected)
}

fn charge(division: &Division<'_>, soundness: Soundness, next: Next) -> usize {
    let mut charge = charge_for(next) + MISFIT_LINE * division.misfits();
    if soundness != Soundness::Yes {
        charge += DOUBTFUL_TREE;
    }
    for (part, section) in slips(division) {
        charge += charge_for_slip(part, section, soundness);
    }
    if ends_raggedly(division) {
        charge += RAGGED_EDGES;
    }
    charge
}

fn charge_for_slip(part: &Part, section: &Section, soundness: Soundness) -> usize {
    let is_single_line = matches!(part, Part::Values | Part::List(List::Parents, _));
    let is_another_tree = *part == Part::Edges && soundness != Soundness::No;
    if section.lines.len().abs_diff(section.expected) > 1 && !is_another_tree {
        LARGE_SLIP
    } else if is_single_line && section.lines.len() != 1 {
        SINGLE_LINE_SLIP
    } else {
        SMALL_SLIP
    }
}

/// Whether the last edge has other columns than the first, as a line of values would.
fn ends_raggedly(division: &Division<'_>) -> bool {
    let (input, lines) = (division.input(), division.tree_lines());
    if lines.is_empty() || division.layout.is_list() {
        return false;
    }
    let (Some(first), Some(last)) = (input.shape(lines.start), input.shape(lines.end - 1)) else {
        return false;
    };
    first.edges > 0 && last.edges > 0 && first.fields != last.fields
}
