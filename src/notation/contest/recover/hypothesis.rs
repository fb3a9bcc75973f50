//! Scores a division of a test by the cost of the mistakes that it supposes the user to have made.

use crate::notation::contest::division::{Division, Soundness};
use crate::notation::contest::walk::Section;
use crate::notation::layout::{List, Part};

// These are the costs. What matters is how their sums compare, which the tests pin down.
const MISFIT_LINE: usize = 2;
const DOUBTFUL_TREE: usize = 2;
const RAGGED_EDGES: usize = 2;
/// A count is off by one, or the tree has grown or shrunk into another tree.
pub const SMALL_MISCOUNT: usize = 2;
/// A part that is one line is less often lost or doubled than an edge or a query is.
const SINGLE_LINE_MISCOUNT: usize = 3;
/// A count is off by more than one. That must cost much, or a broken test would be swallowed by the
/// test above it.
pub const LARGE_MISCOUNT: usize = 6;
const NEXT_IS_ONE_EDGE_OFF: usize = SMALL_MISCOUNT;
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

/// A division that may be the one that the user means, with its cost.
pub struct Hypothesis<'a> {
    pub division: Division<'a>,
    pub next: Next,
    pub cost: usize,
    soundness: Soundness,
}

impl<'a> Hypothesis<'a> {
    pub fn new(division: Division<'a>, next: Next) -> Self {
        let soundness = division.soundness();
        Self { cost: cost(&division, soundness, next), division, next, soundness }
    }

    /// In a tie the earlier one stays. But if that has a wrong count too, and no sure tree to
    /// show for it, then an edge is the likeliest thing to have been typed or deleted. And a tree
    /// that is whole has lost no edge, though it would be a tree without its last one too.
    pub fn beats(&self, earlier: &Self) -> bool {
        if self.cost != earlier.cost {
            return self.cost < earlier.cost;
        }
        if self.soundness == Soundness::Yes && !self.blames_tree() && earlier.has_lost_edges() {
            return true;
        }
        let is_open = earlier.soundness != Soundness::Yes && !earlier.division.is_complete();
        is_open && self.blames_tree() && !earlier.blames_tree()
    }

    fn has_lost_edges(&self) -> bool {
        miscounts(&self.division)
            .any(|(part, it)| part.holds_tree() && it.lines.len() < it.expected)
    }

    fn blames_tree(&self) -> bool {
        miscounts(&self.division).any(|(part, _)| part.holds_tree())
    }
}

pub fn cost_of_next(next: Next) -> usize {
    match next {
        Next::Right => 0,
        Next::OneEdgeOff => NEXT_IS_ONE_EDGE_OFF,
        Next::DoubtfulTest => NEXT_IS_DOUBTFUL,
        Next::BrokenTest => NEXT_IS_BROKEN,
        Next::NoTest => LINES_LEFT_OVER,
    }
}

/// The parts whose number of lines is wrong.
fn miscounts<'a, 'd>(division: &'d Division<'a>) -> impl Iterator<Item = (&'a Part, &'d Section)> {
    division.parts().filter(|(_, section)| section.lines.len() != section.expected)
}

fn cost(division: &Division<'_>, soundness: Soundness, next: Next) -> usize {
    let mut cost = cost_of_next(next) + MISFIT_LINE * division.misfits();
    if soundness != Soundness::Yes {
        cost += DOUBTFUL_TREE;
    }
    for (part, section) in miscounts(division) {
        cost += cost_of_miscount(part, section, soundness);
    }
    if ends_raggedly(division) {
        cost += RAGGED_EDGES;
    }
    cost
}

fn cost_of_miscount(part: &Part, section: &Section, soundness: Soundness) -> usize {
    let is_single_line = matches!(part, Part::Values(_) | Part::List(List::Parents));
    let is_another_tree = *part == Part::Edges && soundness != Soundness::No;
    if section.lines.len().abs_diff(section.expected) > 1 && !is_another_tree {
        LARGE_MISCOUNT
    } else if is_single_line && section.lines.len() != 1 {
        SINGLE_LINE_MISCOUNT
    } else {
        SMALL_MISCOUNT
    }
}

/// Whether the tree's last line has other columns than its first, as a query or a line of values
/// would.
fn ends_raggedly(division: &Division<'_>) -> bool {
    let (input, lines) = (division.input(), division.tree_lines());
    if lines.is_empty() {
        return false;
    }
    let (Some(first), Some(last)) = (input.shape(lines.start), input.shape(lines.end - 1)) else {
        return false;
    };
    let should_be_alike = match division.layout.list() {
        None => first.edges > 0 && last.edges > 0,
        Some(List::ParentLines | List::AllParentLines | List::LeftRight) => true,
        Some(List::Parents | List::Children) => false,
    };
    should_be_alike && first.fields != last.fields
}
