//! The trees for a problem of which only the layout is known. An input may have room for just one,
//! so there are many inputs, and slow programs get only some of them.

use std::ops::RangeInclusive;

use super::stage::Stage;
use crate::judge::generate::{Generator, Shape, all_trees};
use crate::judge::stress::numbering::rootings;
use crate::judge::stress::problem::{MOST_TESTS, Problem};
use crate::model::EdgeList;

/// Every tree of up to this size is tried from each root before anything else.
const LARGEST_TRIED_FIRST: u32 = 6;
const LARGEST_LISTED: u32 = 8;
/// Each listed size gets this many inputs for each of its vertices.
const LISTED_INPUTS_PER_VERTEX: usize = 40;
/// The shapes are tried at every size up to this one, and then at sizes that double.
const LARGEST_IN_EVERY_SHAPE: u32 = 64;
/// The sizes up to that one share about this many inputs.
const SHAPED_INPUTS: usize = 1800;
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
    let allowed = problem.schema.sizes();
    let (least, most) = (*allowed.start(), problem.max_n.min(*allowed.end()));
    if least > most || *problem.schema.layout.test_counts().start() > MOST_TESTS as i64 {
        return Vec::new();
    }
    let smallest = (least..=most.min(LARGEST_TRIED_FIRST)).flat_map(rooted_trees).collect();
    let listed = listed_trees(generator, least..=most.min(LARGEST_LISTED));
    let shaped = shaped_trees(generator, least.max(LARGEST_LISTED + 1)..=most);
    let mut largest = Vec::from(SHAPES.map(|shape| generator.tree(most, shape, true)));
    largest.push(generator.tree(most, Shape::Path, false));

    let mut inputs = |trees: Vec<EdgeList>| {
        trees.into_iter().map(|tree| with_other_tests(generator, problem, tree)).collect()
    };
    vec![
        Stage::paced("every small tree", 0.7, inputs(smallest)),
        Stage::paced("small trees with other values", 0.5, inputs(listed)),
        Stage::paced("trees of every shape", 1.0, inputs(shaped)),
        Stage::required("the largest trees", inputs(largest)),
    ]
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
    let every_size = *sizes.start()..=LARGEST_IN_EVERY_SHAPE.min(*sizes.end());
    let rounds = SHAPED_INPUTS.div_ceil(SHAPES.len() * every_size.clone().count().max(1));
    let mut planned = Vec::from_iter(every_size.flat_map(|n| std::iter::repeat_n(n, rounds)));
    let mut n = (2 * LARGEST_IN_EVERY_SHAPE).max(*sizes.start());
    while n < *sizes.end() {
        planned.push(n);
        n *= 2;
    }

    let mut trees = Vec::new();
    for n in planned {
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
