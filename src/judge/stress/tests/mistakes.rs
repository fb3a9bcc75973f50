//! Usual mistakes in some problems. Each is found, and shrunk to its least size.

use expect_test::expect;

use super::words::Words;
use super::*;
use crate::judge::generate::{Filling, Generator, Shape, fill};
use crate::judge::input::total_size;

/// Takes the input, and whether to make the mistake.
type Solver = fn(&mut Words<'_>, bool) -> Vec<i64>;

/// The heaviest path overflows 32 bits.
fn heaviest_path(words: &mut Words<'_>, is_wrong: bool) -> Vec<i64> {
    let n = words.next() as usize;
    let (mut down, mut best) = (vec![0; n], 0);
    for (vertex, parent, weight) in words.edges(n, true) {
        best = (down[parent] + down[vertex] + weight).max(best);
        down[parent] = down[parent].max(down[vertex] + weight);
    }
    vec![if is_wrong { (best as i32).into() } else { best }]
}

/// The heaviest independent set takes every second level.
fn independent_set(words: &mut Words<'_>, is_wrong: bool) -> Vec<i64> {
    let n = words.next() as usize;
    let (mut with, mut without) = (words.values(n), vec![0; n]);
    for (vertex, parent, _) in words.edges(n, false) {
        with[parent] += without[vertex];
        without[parent] += if is_wrong { with[vertex] } else { with[vertex].max(without[vertex]) };
    }
    vec![with[0].max(without[0])]
}

/// The table of jumps is too short, so no ancestor is more than seven steps up.
fn ancestors(words: &mut Words<'_>, is_wrong: bool) -> Vec<i64> {
    let (n, queries) = (words.next() as usize, words.next());
    let parents = Vec::from_iter([0].into_iter().chain((1..n).map(|_| words.index())));
    let answer = |_| {
        let (vertex, steps) = (words.index(), words.next());
        (0..if is_wrong { steps % 8 } else { steps }).fold(vertex, |it, _| parents[it]) as i64
    };
    (0..queries).map(answer).collect()
}

/// An update reaches no more than three ancestors.
fn subtree_sums(words: &mut Words<'_>, is_wrong: bool) -> Vec<i64> {
    let (n, queries) = (words.next() as usize, words.next());
    let (mut sums, mut parents) = (words.values(n), vec![None; n]);
    for (vertex, parent, _) in words.edges(n, false) {
        sums[parent] += sums[vertex];
        parents[vertex] = Some(parent);
    }
    let mut answers = Vec::new();
    for _ in 0..queries {
        let (kind, vertex) = (words.next(), words.index());
        if kind == 2 {
            answers.push(sums[vertex]);
            continue;
        }
        let (added, above) = (words.next(), std::iter::successors(Some(vertex), |&it| parents[it]));
        above.take(if is_wrong { 4 } else { n }).for_each(|it| sums[it] += added);
    }
    answers
}

/// The heights of all the vertices but the first are left over from the test before.
fn heights(words: &mut Words<'_>, is_wrong: bool) -> Vec<i64> {
    let (mut heights, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..words.next() {
        let n = words.next() as usize;
        if !is_wrong {
            heights.clear();
        }
        heights.resize(n, 0);
        heights[0] = 0;
        for (vertex, parent, _) in words.edges(n, false) {
            heights[parent] = (heights[vertex] + 1).max(heights[parent]);
        }
        answers.extend(&heights);
    }
    answers
}

/// Each mistake with its layout, and the fewest vertices on which it shows.
const MISTAKES: [(Solver, &str, usize); 5] = [
    // Two edges weigh less than 2³¹.
    (heaviest_path, "n, edges(1..1e9)", 4),
    // A set with vertices on both kinds of level needs two that are three edges apart.
    (independent_set, "n, values(1..1000), edges", 4),
    // A query of eight steps needs as many vertices.
    (ancestors, "n q, parents, queries q(v 1..n)", 8),
    (subtree_sums, "n q, values(1..9), edges, queries q(1 v 1..9 | 2 v)", 5),
    // The first test needs a second vertex that is no leaf, and the next one needs that vertex.
    (heights, "tests, n, edges", 5),
];

fn run(solver: Solver, job: &Job<'_>) -> Run {
    let answers = solver(&mut Words::of(job.input), is_solution(job));
    printed(&answers.iter().map(|answer| format!("{answer}\n")).collect::<String>())
}

#[test]
fn each_mistake_is_found_and_shrunk() {
    let mut inputs = String::new();
    for (solver, layout, least) in MISTAKES {
        for seed in 0..3 {
            let problem = Problem { seed, ..problem(layout) };
            let Failed { found, shrinking, .. } =
                failure(&problem, Inputs::Suite, |job| run(solver, job));
            assert_eq!(
                (total_size(&found.tests), shrinking),
                (least, Shrinking::Finished),
                "{layout}"
            );
            if seed == 0 {
                let input = found.input.trim_end().replace('\n', " / ");
                inputs += &format!("{input}\n  {:?}\n", found.symptom);
            }
        }
    }
    expect![[r#"
        4 / 1 2 700000000 / 1 4 1000000000 / 2 3 500000000
          WrongToken { token: 0, test: Some(0), vertex: None }
        4 / 2 1 1 2 / 1 2 / 2 3 / 3 4
          WrongToken { token: 0, test: Some(0), vertex: None }
        8 1 / 1 2 2 2 2 1 1 / 2 8
          WrongToken { token: 0, test: Some(0), vertex: None }
        5 2 / 1 1 1 1 1 / 1 2 / 2 3 / 3 4 / 4 5 / 1 5 1 / 2 1
          WrongToken { token: 0, test: Some(0), vertex: None }
        2 / 3 / 1 2 / 2 3 / 2 / 1 2
          WrongToken { token: 3, test: Some(1), vertex: Some(0) }
    "#]]
    .assert_eq(&inputs);
}

#[test]
fn a_large_failing_input_shrinks_nearly_as_far() {
    for (solver, layout, least) in MISTAKES {
        let (problem, generator) = (problem(layout), &mut Generator::new(1));
        let sizes: &[u32] =
            if problem.schema.layout.has_tests { &[900, 1000, 40] } else { &[2000] };
        let tests = sizes.iter().map(|&n| {
            let tree = generator.tree(n, Shape::Random, true);
            fill(generator, &problem.schema, tree, Filling::Regular).unwrap()
        });
        let failed = failure(&problem, Inputs::Given(tests.collect()), |job| run(solver, job));
        assert!(total_size(&failed.found.tests) <= least + 2, "{layout}: {}", failed.found.input);
    }
}

#[test]
fn a_parent_after_its_child_is_found_at_three_vertices_unless_it_is_ruled_out() {
    // The depths are filled in by rising number, so a later parent's is still 0.
    let depths = |job: &Job<'_>| {
        let mut words = Words::of(job.input);
        let n = words.next() as usize;
        let mut parents = vec![0; n];
        if job.input.split_whitespace().count() == n {
            parents[1..].fill_with(|| words.index());
        } else {
            words.edges(n, false).into_iter().for_each(|(it, parent, _)| parents[it] = parent);
        }
        let mut depths = vec![0; n];
        for _ in 0..if is_solution(job) { 1 } else { n } {
            (1..n).for_each(|vertex| depths[vertex] = depths[parents[vertex]] + 1);
        }
        printed(&format!("{depths:?}"))
    };
    for (layout, input) in [
        ("n, parents numbering=any", "3\n3 1\n"),
        ("n, parent-lines numbering=any", "3\n3\n1\n"),
        ("n, edges ends=downward", "3\n1 3\n3 2\n"),
        ("n, edges ends=ascending", "3\n1 3\n2 3\n"),
    ] {
        assert_eq!(failure(&problem(layout), Inputs::Suite, depths).found.input, input);
    }
    for layout in ["n, parents", "n, edges numbering=top-down"] {
        assert_eq!(acceptance(&problem(layout), depths).judged.extent.get(Measure::Vertices), 50);
    }
}

#[test]
fn a_mistake_that_needs_depth_keeps_only_a_path() {
    let (problem, generator) = (problem("n, edges"), &mut Generator::new(1));
    let tree = generator.tree(3000, Shape::Caterpillar, true);
    let test = fill(generator, &problem.schema, tree, Filling::Regular).unwrap();
    let programs = |job: &Job<'_>| {
        let mut words = Words::of(job.input);
        let mut depths = vec![0; words.next() as usize];
        for (vertex, parent, _) in words.edges(depths.len(), false).into_iter().rev() {
            depths[vertex] = depths[parent] + 1;
        }
        printed(if is_solution(job) && depths.contains(&512) { "wrong" } else { "ok" })
    };
    let failed = failure(&problem, Inputs::Given(vec![test]), programs);
    assert_eq!(total_size(&failed.found.tests), 513);
}
