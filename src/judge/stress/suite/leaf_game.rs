//! The trees for the leaf game's contest problem.
//!
//! Some programs take most of their time limit just to start, so the inputs are few and each holds
//! many tests.

use super::stage::{Draft, Stage, filled};
use crate::judge::contest::Constraints;
use crate::judge::generate::{Filling, Generator, Quota, Shape, all_trees};
use crate::judge::stress::numbering::{numberings, reversed};
use crate::judge::stress::problem::Problem;
use crate::model::EdgeList;

/// Every tree of up to this size is numbered from each of its vertices, and also shuffled.
const LARGEST_FULLY_NUMBERED: u32 = 8;
/// Every larger tree of up to this size is tried as it is listed, reversed and shuffled.
const LARGEST_LISTED: u32 = 12;
const SHUFFLES: usize = 6;
/// Every shape is tried at every size up to this one.
const LARGEST_IN_EVERY_SHAPE: u32 = 80;
/// Bit masks, narrow integers and arrays that are too short tend to fail just past these sizes.
const ROUND_SIZES: [u32; 6] = [100, 128, 256, 512, 1000, 1024];

pub fn leaf_game(problem: &Problem) -> Vec<Stage> {
    let generator = &mut Generator::new(problem.seed);
    vec![
        stage("every small tree", small_trees(generator)),
        stage("boundary cases", boundary_cases(generator)),
        stage("files of many tests", many_tests(generator)),
        stage("the largest trees", largest_trees(generator)),
    ]
}

fn stage(name: &'static str, inputs: Vec<Vec<EdgeList>>) -> Stage {
    let draft = |trees| -> Draft {
        Box::new(|problem, generator| filled(problem, generator, trees, Filling::Regular))
    };
    Stage::required(name, inputs.into_iter().map(draft).collect())
}

fn small_trees(generator: &mut Generator) -> Vec<Vec<EdgeList>> {
    let (mut smaller, mut larger) = (Vec::new(), Vec::new());
    for tree in (Constraints::CONTEST.min_n..=LARGEST_LISTED).flat_map(all_trees) {
        let shuffles = (0..SHUFFLES).map(|_| generator.shuffled(tree.clone()));
        if tree.names.len() <= LARGEST_FULLY_NUMBERED as usize {
            smaller.extend(numberings(&tree).into_iter().chain(shuffles));
        } else {
            larger.extend([tree.clone(), reversed(&tree)].into_iter().chain(shuffles));
        }
    }
    // A program that never works fails on the least input of all, which needs no shrinking.
    vec![smaller[..1].to_vec(), smaller, larger]
}

/// Ties, near ties and paths lie on the boundary between the players, at odd sizes as well as even.
fn boundary_cases(generator: &mut Generator) -> Vec<Vec<EdgeList>> {
    let mut every_size = Vec::new();
    for n in LARGEST_LISTED + 1..=LARGEST_IN_EVERY_SHAPE {
        for shape in Shape::all_of_size(n) {
            every_size.extend([false, true].map(|shuffle| generator.tree(n, shape, shuffle)));
        }
    }
    let mut round_sizes = Vec::new();
    for n in ROUND_SIZES.into_iter().flat_map(|round| round - 1..=round + 2) {
        for shape in Shape::all_of_size(n) {
            round_sizes.push(generator.tree(n, shape, shape != Shape::Path));
        }
    }
    vec![every_size, round_sizes]
}

/// Here a small test often follows a larger one, which shows what a program fails to clear.
fn many_tests(generator: &mut Generator) -> Vec<Vec<EdgeList>> {
    let Constraints { min_n, max_total, .. } = Constraints::CONTEST;
    let mut up_to = |largest, total| {
        let sizes = Shape::Mixed.sizes(min_n..=largest).expect("a mixed tree can have any size");
        generator.trees(Shape::Mixed, sizes, Quota { tests: None, total: Some(total) }, true)
    };
    let mut inputs = Vec::from([10, 100, 5000, min_n].map(|largest| up_to(largest, max_total)));
    let tiny_trees = up_to(4, max_total / 2);
    let large_tree = generator.tree(max_total / 2, Shape::Tie, true);
    inputs.push([vec![large_tree], tiny_trees].concat());
    inputs
}

fn largest_trees(generator: &mut Generator) -> Vec<Vec<EdgeList>> {
    let n = Constraints::CONTEST.max_n;
    let trees = [
        generator.tree(n, Shape::Path, false),
        generator.tree(n, Shape::Star, false),
        generator.tree(n, Shape::Tie, true),
        generator.tree(n, Shape::NearTie, true),
        generator.tree(n - 1, Shape::Random, true),
        generator.tree(n, Shape::Path, true),
        reversed(&generator.tree(n, Shape::Star, false)),
        generator.tree(n, Shape::Caterpillar, true),
        generator.tree(n, Shape::Binary, true),
        generator.tree(n, Shape::Random, true),
    ];
    trees.into_iter().map(|tree| vec![tree]).collect()
}
