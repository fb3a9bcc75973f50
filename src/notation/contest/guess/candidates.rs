//! The layouts that a guess tries, in three tiers. Within each, the plainest come first, and each
//! layout is tried with and without `tests`.
//!
//! 1. [`plain`] is `n, edges`.
//! 2. [`common`] has a header of one to three numbers, and `edges` or `parents` with perhaps a
//!    line of `values` on either side. It may end with a `skip` of the second or the third number.
//! 3. [`rare`] has a header of up to four numbers, then up to two `values` or a `skip n`, and then
//!    `edges`, `parents` or either kind of `parent-lines`. Up to three endings follow. Each is
//!    `values`, a `skip` of a number in the header, or a count on its own line with its `skip`.
//!
//! `n` always leads its header, because a small second number, taken for `n`, would fit almost any
//! file. No tier has `rest` or a plain `skip`, because the first `n - 1` edges of a graph can
//! happen to form a tree.

use super::fit::{Strictness, take_if_fitting};
use crate::notation::contest::input::Input;
use crate::notation::contest::walk::Walk;
use crate::notation::layout::{Layout, List, Part};

const HEADER_LETTERS: [char; 4] = ['n', 'q', 'k', 'm'];
/// These name the counts that stand on lines of their own, as far as the header leaves them free.
const COUNT_LETTERS: [char; 6] = ['q', 'k', 'm', 'a', 'b', 'c'];
const MOST_ENDINGS: usize = 3;
const VALUES: Part = Part::Values(None);
const PARENTS: Part = Part::List(List::Parents);

fn header(numbers: usize) -> Part {
    Part::header(&HEADER_LETTERS[..numbers])
}

pub fn plain() -> Vec<Layout> {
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

/// No tier has these, but a file in one of them may fit some tier by chance.
pub fn lines_of_children() -> Vec<Layout> {
    let layout = |list| Layout::new(false, vec![header(1), Part::List(list)]);
    vec![layout(List::Children), layout(List::LeftRight)]
}

/// There are thousands of these, so this gives only those that fit the input's first test. Each
/// start of a layout is walked once, however many layouts share it.
pub fn rare(input: &Input) -> Vec<Layout> {
    let openings: [&[Part]; 4] = [&[], &[VALUES], &[VALUES, VALUES], &[Part::Skip(Some('n'))]];
    let lists = [List::Parents, List::ParentLines, List::AllParentLines];
    let trees = [&[Part::Edges][..], &lists.map(Part::List)].concat();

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
            prefixes.extend(trees.chunks(1).filter_map(|tree| opened.then(tree)));
        }
        for _ in 0..=MOST_ENDINGS {
            let may_end = |prefix: &&Prefix<'_>| has_tests || prefix.walk.at == input.len();
            let ended = prefixes.iter().filter(may_end);
            layouts.extend(ended.map(|prefix| Layout::new(has_tests, prefix.parts.clone())));
            prefixes =
                prefixes.iter().flat_map(|prefix| prefix.with_one_more_ending(numbers)).collect();
        }
    }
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

    fn with_one_more_ending(&self, header_numbers: usize) -> Vec<Self> {
        let mut endings = vec![vec![VALUES]];
        let free = COUNT_LETTERS.into_iter().find(|&letter| self.walk.number(letter).is_none());
        endings.extend(free.map(|letter| vec![Part::header(&[letter]), Part::Skip(Some(letter))]));
        for &letter in &HEADER_LETTERS[..header_numbers] {
            endings.push(vec![Part::Skip(Some(letter))]);
        }
        endings.iter().filter_map(|ending| self.then(ending)).collect()
    }
}
