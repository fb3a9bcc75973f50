//! Tries one layout on a whole input, and forgives nothing.

use std::ops::Range;

use crate::notation::common::parents::is_tree;
use crate::notation::contest::beside::ignored::Ignored;
use crate::notation::contest::input::{Input, Number};
use crate::notation::contest::lists::{ListReader, numbered_edges};
use crate::notation::contest::test_list::claimed_tests;
use crate::notation::contest::walk::Walk;
use crate::notation::layout::{Layout, List, Part};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    AnyColumns,
    /// All the lines of a tree must have the same number of fields.
    EvenColumns,
}

/// The edges of each test, in an order that is the same for any two readings of the same trees.
pub type Trees = Vec<Vec<[u32; 2]>>;

/// A layout that the shapes of an input's lines agree with, as far as the layout goes.
pub struct Fit {
    pub layout: Layout,
    /// Each test's `n`, and the lines of its tree.
    pub tests: Vec<(Number, Range<usize>)>,
    pub ignored: Ignored,
    /// The index of the first line after the last test.
    pub end: usize,
}

/// Takes the lines of a part, if they are as many as they should be, and of the right shape. An
/// edge must join two numbers that are at most `n`, or lines of values would fit by chance.
pub fn take_if_fitting(
    walk: &mut Walk<'_>,
    part: &Part,
    strictness: Strictness,
) -> Option<Range<usize>> {
    let section = walk.take(part, 0);
    if !section.fits || section.lines.len() != section.expected {
        return None;
    }
    let totals = || walk.input.shapes.totals(&section.lines);
    let fits = match part {
        Part::Edges => {
            let totals = totals();
            totals.is_all_numbered_edges()
                && totals.greatest as usize <= walk.n()
                && (totals.is_uniform() || strictness == Strictness::AnyColumns)
        }
        Part::List(List::ParentLines | List::AllParentLines) => {
            let totals = totals();
            totals.lines_without_number == 0 && totals.is_uniform()
        }
        // Every tree has a leaf, whose line is a lone 0.
        Part::List(List::Children) => totals().narrowest == 1,
        Part::List(List::LeftRight) => totals().is_uniform(),
        Part::Skip(Some('n')) => totals().is_uniform(),
        Part::Skip(Some(letter)) => walk.number(*letter)?.value >= 0,
        _ => true,
    };
    if fits { Some(section.lines) } else { None }
}

impl Fit {
    /// Adds the number of parts that it takes to `steps`.
    pub fn try_layout(
        input: &Input,
        layout: Layout,
        strictness: Strictness,
        steps: &mut usize,
    ) -> Option<Self> {
        let claimed = claimed_tests(input, &layout);
        let (mut tests, mut ignored) = (Vec::new(), Ignored::default());
        let mut end = usize::from(layout.has_tests);
        for number in 1..=claimed {
            let mut walk = Walk::new(input, end, number == claimed);
            for part in &layout.parts {
                *steps += 1;
                let lines = take_if_fitting(&mut walk, part, strictness)?;
                ignored.add(input, part, &lines);
                if part.holds_tree() {
                    tests.push((walk.number('n')?, lines));
                }
            }
            end = walk.at;
        }
        if tests.is_empty() { None } else { Some(Self { layout, tests, ignored, end }) }
    }

    pub fn tree_part(&self) -> &Part {
        &self.layout.parts[self.layout.tree_part()]
    }

    pub fn largest_size(&self) -> i64 {
        self.tests.iter().map(|(n, _)| n.value).max().unwrap_or(0)
    }

    pub fn has_same_tree_lines(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|fit| fit.tests.iter().map(|(_, lines)| lines));
        own.eq(others)
    }

    /// Gives `None` unless every test is a tree on the numbers `1..=n` or `0..n`.
    pub fn trees(&self, input: &Input) -> Option<Trees> {
        let mut trees = Vec::new();
        for (n, lines) in &self.tests {
            let mut edges = if let Part::List(list) = *self.tree_part() {
                let reader = ListReader::read(input, list, None, lines, *n);
                if reader.fault.is_some() {
                    return None;
                }
                numbered_edges(&reader.facts)
            } else {
                input.shapes.lines(lines.clone()).filter_map(|line| line.shape.ends).collect()
            };
            if !makes_tree(&edges) {
                return None;
            }
            for ends in &mut edges {
                ends.sort_unstable();
            }
            edges.sort_unstable();
            trees.push(edges);
        }
        Some(trees)
    }
}

/// Whether some edges make a tree on the numbers from 0 or from 1.
pub fn makes_tree(edges: &[[u32; 2]]) -> bool {
    let base = if edges.as_flattened().contains(&0) { 0 } else { 1 };
    is_tree(edges.iter().copied(), edges.len() + 1, base)
}
