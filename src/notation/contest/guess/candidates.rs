//! The layouts that a guess tries, in tiers. Within each, the plainest come first.
//!
//! `n` always leads its header, because a small second number, taken for `n`, would fit almost any
//! file. No tier has `rest` or a plain `skip`, because the first `n - 1` edges of a graph can
//! happen to form a tree.

use super::fit::{Strictness, take_if_fitting};
use crate::notation::contest::input::Input;
use crate::notation::contest::walk::Walk;
use crate::notation::layout::{Bound, Count, Field, Layout, List, Part, Table};

const HEADER_LETTERS: [char; 4] = ['n', 'q', 'k', 'm'];
/// These name the counts that stand on lines of their own, as far as the header leaves them free.
const COUNT_LETTERS: [char; 6] = ['q', 'k', 'm', 'a', 'b', 'c'];
const MOST_ENDINGS: usize = 3;
const VALUES: Part = Part::Values(None);
const PARENTS: Part = Part::List(List::Parents);

/// A second tree's weights are said to be at most this, which is only ever a matter of warnings.
const GREATEST_WEIGHT: i64 = 1_000_000_000;

/// All but the last are tried with and without `tests`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    /// This is `n, edges`.
    Plain,
    /// These have a header of one to three numbers, and `edges` or `parents` with perhaps a line of
    /// `values` on either side. They may end with a `skip` of the second or the third number.
    Common,
    /// These have a header of up to four numbers, then up to two `values` or a `skip n`, and then
    /// `edges`, `parents`, either kind of `parent-lines`, or the edges of two trees. Up to three
    /// endings follow. Each is `values`, a `skip` of a number in the header, or a count on its own
    /// line with its `skip` or its `values`.
    Rare,
    /// These are offered and never taken, but a file in one of them may fit another tier by chance.
    Children,
}

impl Tier {
    pub fn layouts(self, input: &Input) -> Vec<Layout> {
        match self {
            Self::Plain => plain(),
            Self::Common => common(),
            Self::Rare => rare(input),
            Self::Children => lines_of_children(),
        }
    }

    pub fn strictness(self) -> Strictness {
        if self == Self::Common { Strictness::AnyColumns } else { Strictness::EvenColumns }
    }
}

fn header(numbers: usize) -> Part {
    Part::header(&HEADER_LETTERS[..numbers])
}

fn plain() -> Vec<Layout> {
    [false, true].map(|has_tests| Layout::new(has_tests, vec![header(1), Part::Edges])).into()
}

pub fn common() -> Vec<Layout> {
    use Part::Edges;

    // Each frame is the size of a header, and the number in it that says how many lines end a test.
    let frames = [(1, None), (2, None), (2, Some('q')), (3, None), (3, Some('q')), (3, Some('k'))];
    let bodies: [&[Part]; 8] = [
        &[Edges],
        &[VALUES, Edges],
        &[PARENTS],
        &[VALUES, PARENTS],
        &[Edges, VALUES],
        &[VALUES, Edges, VALUES],
        &[PARENTS, VALUES],
        &[VALUES, PARENTS, VALUES],
    ];
    let mut layouts = Vec::new();
    for (numbers, skipped) in frames {
        for has_tests in [false, true] {
            for body in bodies {
                let mut parts = vec![header(numbers)];
                parts.extend_from_slice(body);
                if skipped.is_some() {
                    parts.push(Part::Skip(skipped));
                }
                layouts.push(Layout::new(has_tests, parts));
            }
        }
    }
    layouts.sort_by_key(|layout| layout.parts.len());
    layouts
}

fn lines_of_children() -> Vec<Layout> {
    let layout = |list| Layout::new(false, vec![header(1), Part::List(list)]);
    vec![layout(List::Children), layout(List::LeftRight)]
}

/// There are thousands of these, so this gives only those that fit the input's first test. Each
/// start of a layout is walked once, however many layouts share it.
fn rare(input: &Input) -> Vec<Layout> {
    let openings: [&[Part]; 4] = [&[], &[VALUES], &[VALUES, VALUES], &[Part::Skip(Some('n'))]];
    let lists = [List::Parents, List::ParentLines, List::AllParentLines];
    let mut trees = vec![vec![Part::Edges]];
    trees.extend(lists.map(|list| vec![Part::List(list)]));

    let mut layouts = Vec::new();
    for has_tests in [false, true] {
        let start = usize::from(has_tests);
        let numbers = input.shape(start).map_or(0, |shape| shape.fields as usize);
        if !(1..=HEADER_LETTERS.len()).contains(&numbers) {
            continue;
        }
        let empty = Prefix { parts: Vec::new(), walk: Walk::new(input, start, !has_tests) };
        let Some(headed) = empty.then(&[header(numbers)]) else { continue };
        let mut prefixes = Vec::new();
        for opened in openings.iter().filter_map(|opening| headed.then(opening)) {
            prefixes.extend(trees.iter().filter_map(|tree| opened.then(tree)));
            let second = opened.second_tree();
            let both = [[Part::Edges, second.clone()], [second, Part::Edges]];
            prefixes.extend(both.iter().filter_map(|trees| opened.then(trees)));
        }
        for _ in 0..=MOST_ENDINGS {
            let may_end = |prefix: &&Prefix<'_>| has_tests || prefix.walk.at == input.len();
            let ended = prefixes.iter().filter(may_end);
            layouts.extend(ended.map(|prefix| Layout::new(has_tests, prefix.parts.clone())));
            prefixes =
                prefixes.iter().flat_map(|prefix| prefix.with_one_more_ending(numbers)).collect();
        }
    }
    let common = common();
    layouts.retain(|layout| !common.contains(layout));
    layouts.sort_by_key(|layout| layout.parts.len());
    layouts
}

/// The start of a layout, which fits the start of the input.
#[derive(Clone)]
struct Prefix<'a> {
    parts: Vec<Part>,
    walk: Walk<'a>,
}

impl Prefix<'_> {
    fn then(&self, parts: &[Part]) -> Option<Self> {
        let mut longer = self.clone();
        for part in parts {
            take_if_fitting(&mut longer.walk, part, Strictness::EvenColumns)?;
            longer.parts.push(part.clone());
        }
        Some(longer)
    }

    /// A layout reads one tree in each test, so it has to pass over the edges of another as lines.
    fn second_tree(&self) -> Part {
        let mut fields = vec![Field::Vertex('u', None), Field::Vertex('v', None)];
        if self.walk.input.shape(self.walk.at).is_some_and(|shape| shape.has_extra_columns) {
            fields.push(Field::Number(Bound::fixed(0), Bound::fixed(GREATEST_WEIGHT)));
        }
        Part::Lines(Table::new(Count::Edges, vec![fields]))
    }

    fn with_one_more_ending(&self, header_numbers: usize) -> Vec<Self> {
        let mut endings = vec![vec![VALUES]];
        let free = COUNT_LETTERS.into_iter().find(|&letter| self.walk.number(letter).is_none());
        if let Some(letter) = free {
            endings.push(vec![Part::header(&[letter]), Part::Skip(Some(letter))]);
            endings.push(vec![Part::header(&[letter]), VALUES]);
        }
        for &letter in &HEADER_LETTERS[..header_numbers] {
            endings.push(vec![Part::Skip(Some(letter))]);
        }
        endings.iter().filter_map(|ending| self.then(ending)).collect()
    }
}
