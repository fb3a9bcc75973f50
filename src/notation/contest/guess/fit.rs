//! Tries one layout on a whole input, and forgives nothing.

use std::ops::Range;

use crate::notation::contest::beside::ignored::Ignored;
use crate::notation::contest::input::{Input, Number};
use crate::notation::contest::lists::ListLines;
use crate::notation::contest::test_list::claimed_tests;
use crate::notation::contest::walk::Walk;
use crate::notation::layout::{Count, Layout, List, Part};
use crate::notation::list::is_tree;

/// Smaller trees turn up by chance.
const SMALLEST_TELLING_TREE: i64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    AnyColumns,
    /// All the lines of a tree must have the same number of fields.
    EvenColumns,
}

/// A layout that the shapes of an input's lines agree with, as far as the layout goes.
pub struct Fit {
    pub layout: Layout,
    /// Each test's `n`, and the lines of its tree.
    pub tests: Vec<(Number, Range<usize>)>,
    pub sides: Vec<Side>,
    pub ignored: Ignored,
    /// The index of the first line after the last test.
    pub end: usize,
}

/// A part that stands beside the tree.
pub struct Side {
    /// Its index in the layout.
    pub part: usize,
    /// Its lines in each test.
    pub lines: Vec<Range<usize>>,
    /// Whatever gives the number of its values, or else of its lines, in every test.
    pub counts: Vec<Count>,
}

impl Side {
    fn add(&mut self, walk: &Walk<'_>, part: &Part, lines: Range<usize>) {
        self.counts.retain(|&count| match part {
            Part::Values(_) => walk.counts_values(count, &lines),
            _ => walk.rows(count) == lines.len(),
        });
        self.lines.push(lines);
    }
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
        // The only described lines that a guess tries are the edges of a second tree.
        Part::Edges | Part::Lines(_) => {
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
        let end = usize::from(layout.has_tests);
        let (tests, sides, ignored) = (Vec::new(), Vec::new(), Ignored::default());
        let mut fit = Self { layout, tests, sides, ignored, end };
        fit.sides = fit.empty_sides();
        for number in 1..=claimed {
            let mut walk = Walk::new(input, fit.end, number == claimed);
            let mut sides = fit.sides.iter_mut();
            for part in &fit.layout.parts {
                *steps += 1;
                let lines = take_if_fitting(&mut walk, part, strictness)?;
                fit.ignored.add(input, part, &lines);
                if part.holds_tree() {
                    fit.tests.push((walk.number('n')?, lines));
                } else if part.is_beside_tree() {
                    sides.next()?.add(&walk, part, lines);
                }
            }
            fit.end = walk.at;
        }
        if fit.tests.is_empty() { None } else { Some(fit) }
    }

    fn empty_sides(&self) -> Vec<Side> {
        let mut counts = vec![Count::Vertices, Count::Edges];
        counts.extend(self.letters().into_iter().map(Count::Letter));
        let parts = self.layout.parts.iter().enumerate();
        let beside = parts.filter(|(_, part)| part.is_beside_tree());
        beside.map(|(part, _)| Side { part, lines: Vec::new(), counts: counts.clone() }).collect()
    }

    pub fn is_in_first_header(&self, letter: char) -> bool {
        letter != 'n' && letters_of(&self.layout.parts[0]).any(|other| other == letter)
    }

    /// The letters of all the headers, other than `n`.
    fn letters(&self) -> Vec<char> {
        self.layout.parts.iter().flat_map(letters_of).filter(|&letter| letter != 'n').collect()
    }

    /// Those of them that no `skip` names.
    pub fn free_letters(&self) -> Vec<char> {
        let mut letters = self.letters();
        letters.retain(|&letter| !self.layout.parts.contains(&Part::Skip(Some(letter))));
        letters
    }

    pub fn tree_part(&self) -> &Part {
        &self.layout.parts[self.layout.tree_part()]
    }

    pub fn largest_size(&self) -> i64 {
        self.tests.iter().map(|(n, _)| n.value).max().unwrap_or(0)
    }

    pub fn is_telling(&self) -> bool {
        self.largest_size() >= SMALLEST_TELLING_TREE
    }

    pub fn is_parent_lines(&self) -> bool {
        matches!(self.tree_part(), Part::List(List::ParentLines | List::AllParentLines))
    }

    fn tree_lines(&self) -> impl Iterator<Item = &Range<usize>> {
        self.tests.iter().map(|(_, lines)| lines)
    }

    /// Whether both read the same lines as their trees, and in the same way.
    pub fn has_same_tree_lines(&self, other: &Self) -> bool {
        self.tree_part() == other.tree_part() && self.tree_lines().eq(other.tree_lines())
    }

    pub fn has_edges_on_lines_of(&self, other: &Self) -> bool {
        *self.tree_part() == Part::Edges && self.tree_lines().eq(other.tree_lines())
    }

    fn second_tree(&self) -> Option<&Side> {
        self.sides.iter().find(|side| matches!(self.layout.parts[side.part], Part::Lines(_)))
    }

    pub fn has_second_tree(&self) -> bool {
        self.second_tree().is_some()
    }

    pub fn are_both_trees_sound(&self, input: &Input) -> bool {
        let seconds = self.second_tree().into_iter().flat_map(|side| &side.lines);
        seconds.chain(self.tree_lines()).all(|lines| makes_tree(&edges_on(input, lines)))
    }

    pub fn has_same_trees(&self, other: &Self, input: &Input) -> bool {
        let sorted = |fit: &Self| {
            let mut trees = fit.trees(input)?;
            for edges in &mut trees {
                edges.iter_mut().for_each(|ends| ends.sort_unstable());
                edges.sort_unstable();
            }
            Some(trees)
        };
        sorted(self) == sorted(other)
    }

    /// The edges of each test, if every test is a tree on the numbers `1..=n` or `0..n`.
    pub fn trees(&self, input: &Input) -> Option<Vec<Vec<[u32; 2]>>> {
        let mut trees = Vec::new();
        for (n, lines) in &self.tests {
            let edges = if let Part::List(written_as) = *self.tree_part() {
                let lines = lines.clone();
                match (ListLines { input, written_as, base: None, lines, n: n.value }).read() {
                    Some(listed) if listed.fault.is_some() => return None,
                    Some(listed) => listed.list.edges()?,
                    None => Vec::new(),
                }
            } else {
                edges_on(input, lines)
            };
            if edges.len() as i64 + 1 != n.value || !makes_tree(&edges) {
                return None;
            }
            trees.push(edges);
        }
        Some(trees)
    }
}

fn letters_of(part: &Part) -> impl Iterator<Item = char> {
    let numbers = if let Part::Header(numbers) = part { &numbers[..] } else { &[] };
    numbers.iter().map(|number| number.letter)
}

pub fn edges_on(input: &Input, lines: &Range<usize>) -> Vec<[u32; 2]> {
    input.shapes.lines(lines.clone()).filter_map(|line| line.shape.ends).collect()
}

/// Whether some edges make a tree on the numbers from 0 or from 1.
pub fn makes_tree(edges: &[[u32; 2]]) -> bool {
    let base = if edges.as_flattened().contains(&0) { 0 } else { 1 };
    is_tree(edges.iter().copied(), edges.len() + 1, base)
}
