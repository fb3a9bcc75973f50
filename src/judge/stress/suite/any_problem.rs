//! The inputs for a problem of which only the layout is known. An input may have room for just one,
//! so there are many inputs, and slow programs get only some of them.

use std::ops::RangeInclusive;

use super::large;
use super::stage::{Draft, Stage, filled};
use crate::judge::generate::{Filling, Generator, Shape, all_trees};
use crate::judge::stress::extent::{FEW_ROWS, FEW_VERTICES, Measure};
use crate::judge::stress::numbering::rootings;
use crate::judge::stress::problem::{Problem, SMALL};
use crate::limits::MAX_VERTICES;
use crate::model::EdgeList;

/// Every tree of up to this size is tried from each root before anything else.
const LARGEST_TRIED_FIRST: u32 = FEW_VERTICES as u32;
const LARGEST_LISTED: u32 = 8;
/// Each listed size gets this many inputs for each of its vertices.
const LISTED_INPUTS_PER_VERTEX: usize = 40;
/// The shapes are tried at every small size, and the sizes of a stage share about this many inputs.
const SHAPED_INPUTS: usize = 700;
/// A brute force that loops up to `1 << n` is slow at this size, but past it the shift overflows
/// and a wrong answer comes at once. So a stage begins here, as its first input is never skipped.
const WIDEST_MASK: u32 = 30;
/// Slow programs have skipped most small trees, so they get more if the large inputs leave time.
const SPARE_INPUTS: usize = 600;
const LARGEST_SPARE: u32 = 12;
const SHAPES: [Shape; 7] = [
    Shape::Random,
    Shape::Path,
    Shape::Star,
    Shape::Caterpillar,
    Shape::Binary,
    Shape::Broom,
    Shape::Spider,
];

pub fn any_problem(problem: &Problem) -> Vec<Stage> {
    let generator = &mut Generator::new(problem.seed);
    let (least, top) = (Measure::Vertices.least(&problem.schema), problem.top(Measure::Vertices));
    if least > top || Measure::Tests.least(&problem.schema) > MAX_VERTICES / least {
        return Vec::new();
    }
    let (least, most) = (least as u32, top.min(SMALL) as u32);
    let smallest = (least..=most.min(LARGEST_TRIED_FIRST)).flat_map(rooted_trees).collect();
    let listed = listed_trees(generator, least..=most.min(LARGEST_LISTED));
    let shaped = shaped_trees(generator, least.max(LARGEST_LISTED + 1)..=most.min(WIDEST_MASK - 1));
    let larger = shaped_trees(generator, least.max(WIDEST_MASK)..=most);
    let spare_sizes = least..=most.min(LARGEST_SPARE);
    let spare_count = if spare_sizes.is_empty() { 0 } else { SPARE_INPUTS };
    let spare = (0..spare_count).map(|_| any_tree(generator, spare_sizes.clone())).collect();
    vec![
        Stage::paced("every small tree", 6, drafts(smallest, Filling::Counted(&|_| FEW_ROWS))),
        Stage::paced("small trees with other values", 5, drafts(listed, Filling::Varied)),
        Stage::paced("trees of every shape", 4, drafts(shaped, Filling::Varied)),
        Stage::paced("trees of every shape", 2, drafts(larger, Filling::Varied)),
        Stage::paced("ever larger inputs", 7, large::growing(problem)),
        Stage::required("the largest inputs", large::largest(problem)),
        Stage::paced("more small trees", 10, drafts(spare, Filling::Varied)),
    ]
}

fn drafts(trees: Vec<EdgeList>, filling: Filling<'static>) -> Vec<Draft> {
    let draft = |tree| -> Draft {
        Box::new(move |problem, generator| {
            let trees = with_other_tests(generator, problem, tree);
            filled(problem, generator, trees, filling)
        })
    };
    trees.into_iter().map(draft).collect()
}

fn rooted_trees(n: u32) -> Vec<EdgeList> {
    all_trees(n).flat_map(|tree| rootings(&tree)).collect()
}

/// Goes round the trees of each size, first as they are listed and then shuffled.
fn listed_trees(generator: &mut Generator, sizes: RangeInclusive<u32>) -> Vec<EdgeList> {
    let mut trees = Vec::new();
    for n in sizes {
        let mut listed = rooted_trees(n);
        // Slow programs get only a few of the trees, and those should not be alike.
        generator.shuffle(&mut listed);
        let count = listed.len().max(LISTED_INPUTS_PER_VERTEX * n as usize);
        for (index, tree) in listed.iter().cycle().take(count).cloned().enumerate() {
            let is_first_round = index < listed.len() && n > LARGEST_TRIED_FIRST;
            trees.push(if is_first_round { tree } else { generator.shuffled(tree) });
        }
    }
    trees
}

fn shaped_trees(generator: &mut Generator, sizes: RangeInclusive<u32>) -> Vec<EdgeList> {
    let rounds = SHAPED_INPUTS.div_ceil(SHAPES.len() * sizes.clone().count().max(1));
    let mut trees = Vec::new();
    for n in sizes.flat_map(|n| std::iter::repeat_n(n, rounds)) {
        let mut shapes = SHAPES;
        generator.shuffle(&mut shapes);
        for shape in shapes {
            let shuffle = generator.pick(&[false, true]);
            trees.push(generator.tree(n, shape, shuffle));
        }
    }
    trees
}

/// Adds trees that are no larger, if the layout has `tests`. A small one then often follows a
/// larger one, which shows what a program fails to clear.
fn with_other_tests(generator: &mut Generator, problem: &Problem, tree: EdgeList) -> Vec<EdgeList> {
    let (least_size, size) = (*problem.schema.sizes().start(), tree.names.len());
    let fewest = (*problem.schema.layout.test_counts().start()).max(1);
    let most = (problem.tests_that_fit(size) as i64).max(fewest);
    let mut trees = vec![tree];
    for _ in 1..generator.between(fewest..=most) {
        trees.push(any_tree(generator, least_size..=size as u32));
    }
    generator.shuffle(&mut trees);
    trees
}

pub fn any_tree(generator: &mut Generator, sizes: RangeInclusive<u32>) -> EdgeList {
    let n = generator.between((*sizes.start()).into()..=(*sizes.end()).into()) as u32;
    let (shape, shuffle) = (generator.pick(&SHAPES), generator.pick(&[false, true]));
    generator.tree(n, shape, shuffle)
}
