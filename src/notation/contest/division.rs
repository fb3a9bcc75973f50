//! One way to divide the lines of a test among the parts of a layout.

use std::ops::Range;

use smallvec::SmallVec;

use super::input::Input;
use super::walk::{Section, Walk};
use crate::notation::layout::{Layout, List, Part};
use crate::notation::list::is_tree;

/// A test with more edges than this is judged by its least and its greatest vertex alone, so that
/// a keystroke does not walk it.
pub const MOST_EDGES_WALKED: usize = 2048;
/// For the same reason, only this many lines at the end of a list are looked at.
const LIST_LINES_CHECKED: usize = 64;

/// Gives one part more lines, or fewer, than the headers say.
#[derive(Clone, Copy)]
pub struct Shift {
    pub part: usize,
    pub lines: isize,
}

pub struct Division<'a> {
    pub layout: &'a Layout,
    /// There is one for each part.
    pub sections: SmallVec<[Section; 6]>,
    /// This has reached the end of the test.
    pub walk: Walk<'a>,
}

/// How sure it is that a test's edges, however many they are, make a tree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    No,
    Likely,
    Yes,
}

impl<'a> Division<'a> {
    pub fn new(layout: &'a Layout, walk: Walk<'a>, shift: Option<Shift>) -> Self {
        let mut walk = walk.under(layout);
        let mut sections = SmallVec::new();
        for (index, part) in layout.parts.iter().enumerate() {
            let extra = shift.filter(|shift| shift.part == index).map_or(0, |shift| shift.lines);
            sections.push(walk.take(part, extra));
        }
        Self { layout, sections, walk }
    }

    /// The same lines in the same parts, as another walk from the same start finds them.
    pub fn retraced(&self, walk: Walk<'a>) -> Self {
        let mut walk = walk.under(self.layout);
        let sections = self.parts().map(|(part, it)| walk.take_exactly(part, it.lines.len()));
        Self { layout: self.layout, sections: sections.collect(), walk }
    }

    pub fn input(&self) -> &'a Input {
        self.walk.input
    }

    pub fn lines(&self) -> Range<usize> {
        self.sections[0].lines.start..self.walk.at
    }

    pub fn parts(&self) -> impl Iterator<Item = (&'a Part, &Section)> {
        self.layout.parts.iter().zip(&self.sections)
    }

    pub fn tree_lines(&self) -> Range<usize> {
        self.sections[self.layout.tree_part()].lines.clone()
    }

    /// How many lines are not what their part needs.
    pub fn misfits(&self) -> usize {
        let mut misfits = 0;
        for (part, Section { lines, fits, .. }) in self.parts() {
            misfits += usize::from(!fits);
            misfits += match part {
                Part::Edges => self.input().shapes.totals(lines).lines_without_edge,
                Part::List(list) => self.misfits_in_list(*list, lines),
                _ => 0,
            };
        }
        misfits
    }

    fn misfits_in_list(&self, list: List, lines: &Range<usize>) -> usize {
        let input = self.input();
        let fits = |&index: &usize| {
            let shape = input.shape(index).expect("a section has only lines that there are");
            match list {
                List::Parents => true,
                List::ParentLines | List::AllParentLines => shape.numbers >= 1,
                List::LeftRight => shape.numbers >= 2,
                List::Children => {
                    let count = input.numbers(index).first().map(|count| count.value);
                    shape.is_only_numbers()
                        && count.is_none_or(|it| it == i64::from(shape.fields) - 1)
                }
            }
        };
        lines.clone().rev().take(LIST_LINES_CHECKED).filter(|index| !fits(index)).count()
    }

    pub fn soundness(&self) -> Soundness {
        if self.layout.is_list() {
            return Soundness::Likely;
        }
        let (shapes, lines) = (&self.input().shapes, self.tree_lines());
        let totals = shapes.totals(&lines);
        if totals.edges == 0 {
            return if self.walk.n() == 1 { Soundness::Yes } else { Soundness::No };
        }
        if totals.unnumbered_lines > 0 {
            return Soundness::Likely;
        }
        if totals.least > 1 || (totals.greatest - totals.least) as usize != totals.edges {
            return Soundness::No;
        }
        if totals.edges > MOST_EDGES_WALKED {
            return Soundness::Likely;
        }
        let edges: Vec<[u32; 2]> = shapes.lines(lines).filter_map(|line| line.shape.ends).collect();
        if is_tree(edges.iter().copied(), totals.edges + 1, totals.least) {
            Soundness::Yes
        } else {
            Soundness::No
        }
    }

    /// Whether every part has as many lines as the headers say.
    pub fn is_complete(&self) -> bool {
        self.sections.iter().all(|section| section.lines.len() == section.expected)
    }

    /// Whether the headers, the values and a line of parents are what they should be.
    pub fn single_lines_fit(&self) -> bool {
        self.sections.iter().all(|section| section.fits)
    }

    /// Whether nothing shows that the test is wrong. This holds for every test of a valid file.
    pub fn looks_valid(&self) -> bool {
        self.is_complete() && self.misfits() == 0 && self.soundness() != Soundness::No
    }
}
