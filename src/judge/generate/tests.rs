use std::collections::{BTreeSet, HashMap};

use expect_test::expect;
use proptest::prelude::*;

use super::*;
use crate::export::contest_input;
use crate::judge::contest::solve;
use crate::model::EdgeList;
use crate::testing::seeded;

fn vertices_with_largest(tree: &EdgeList, largest: u32) -> usize {
    solve(tree).verdicts().filter(|verdict| verdict.largest() == largest as usize).count()
}

#[test]
fn a_seed_fixes_the_output_for_good() {
    let tree = Generator::new(7).tree(6, Shape::Random, true);
    expect![[r#"
        6
        2 5
        4 2
        1 4
        3 6
        3 5
    "#]]
    .assert_eq(&contest_input(&[tree], false));

    let mut lines = String::new();
    for shape in [Shape::Tie, Shape::NearTie, Shape::Mixed] {
        let quota = Quota { tests: None, total: Some(25) };
        let trees = Generator::new(7).trees(shape, shape.sizes(2..=8).unwrap(), quota, false);
        lines += &(contest_input(&trees, true).trim_end().replace('\n', ", ") + "\n");
    }
    lines += &contest_input(&Vec::from_iter(all_trees(5)), true).trim_end().replace('\n', ", ");
    expect![[r#"
        6, 8, 3 1, 2 3, 4 2, 7 5, 7 6, 8 7, 2 5, 2, 1 2, 2, 1 2, 6, 3 1, 3 2, 4 5, 6 4, 2 5, 4, 2 1, 4 3, 1 3, 2, 1 2
        4, 8, 2 1, 5 2, 4 3, 5 4, 8 6, 8 7, 4 6, 4, 3 1, 3 2, 2 4, 6, 2 1, 3 2, 4 3, 6 5, 1 5, 6, 2 1, 3 2, 4 3, 6 5, 1 5
        8, 5, 1 2, 2 3, 3 4, 4 5, 5, 1 2, 2 3, 3 4, 1 5, 3, 1 2, 2 3, 2, 1 2, 2, 1 2, 3, 1 2, 2 3, 2, 2 1, 3, 1 2, 1 3
        3, 5, 1 2, 2 3, 1 4, 4 5, 5, 1 2, 2 3, 1 4, 1 5, 5, 1 2, 1 3, 1 4, 1 5"#]].assert_eq(&lines);
}

#[test]
fn every_shape_is_a_tree_and_random_is_uniform() {
    let mut generator = Generator::new(1);
    for n in 1..40 {
        assert!(Shape::all_of_size(n).contains(&Shape::Random));
        for shape in Shape::all_of_size(n).into_iter().chain([Shape::Mixed]) {
            let tree = generator.tree(n, shape, n % 3 == 0);
            assert_eq!(solve(&tree).verdicts().count(), n as usize);
        }
    }
    let mut seen = HashMap::<_, u32>::new();
    for _ in 0..16_000 {
        *seen.entry(generator.tree(4, Shape::Random, false).edges).or_default() += 1;
    }
    assert!(seen.len() == 16 && seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
}

#[test]
fn ties_and_near_ties_lie_on_the_boundary() {
    let mut generator = Generator::new(1);
    for n in (2..200).chain([1000; 50]).filter(|n| n % 2 == 0) {
        assert_eq!(vertices_with_largest(&generator.tree(n, Shape::Tie, true), n / 2), 2);
        if n > 2 {
            assert!(vertices_with_largest(&generator.tree(n, Shape::NearTie, true), n / 2 + 1) > 0);
        }
    }
    assert!(Shape::Tie.sizes(7..=7).is_none() && Shape::NearTie.sizes(1..=3).is_none());
}

/// The same for two trees exactly if they differ only in their numbering.
fn canonical_form(tree: &EdgeList) -> String {
    let from_root = |root| {
        let mut children = vec![Vec::<String>::new(); tree.names.len()];
        let mut written = String::new();
        for (parent, vertex) in tree.preorder_from(&[root]).into_iter().rev() {
            children[vertex as usize].sort();
            written = format!("({})", children[vertex as usize].concat());
            if let Some(parent) = parent {
                children[parent as usize].push(written.clone());
            }
        }
        written
    };
    (0..tree.names.len() as u32).map(from_root).min().unwrap()
}

#[test]
fn each_unlabelled_tree_comes_once() {
    // These are the terms of the sequence A000055 in the OEIS.
    let counts = [1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159, 7741, 19_320];
    for (n, count) in (1..).zip(counts) {
        assert_eq!(all_trees(n).count(), count, "{n}");
        if n <= 12 {
            assert_eq!(
                BTreeSet::from_iter(all_trees(n).map(|tree| canonical_form(&tree))).len(),
                count
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sizes_add_up_to_the_most_that_fits_in_the_total(
        least in 1..30_u32,
        spread in 0..12_u32,
        total in 0..200_u32,
        shape in prop::sample::select(vec![Shape::Mixed, Shape::Tie, Shape::NearTie]),
    ) {
        let range = least..=least + spread;
        let allowed = Vec::from_iter(range.clone().filter(|&n| shape.sizes(n..=n).is_some()));
        prop_assume!(!allowed.is_empty());
        let mut sums = BTreeSet::from([0]);
        for sum in 1..=total {
            if allowed.iter().any(|&n| n <= sum && sums.contains(&(sum - n))) {
                sums.insert(sum);
            }
        }

        let quota = Quota { tests: None, total: Some(total) };
        let trees = Generator::new(1).trees(shape, shape.sizes(range).unwrap(), quota, false);
        prop_assert_eq!(trees.iter().map(|tree| tree.names.len() as u32).sum::<u32>(), *sums.last().unwrap());
        prop_assert!(trees.iter().all(|tree| allowed.contains(&(tree.names.len() as u32))));
    }
}
