//! The user's generator replaces our inputs, and its failures are shrunk like any other.

use std::collections::BTreeSet;

use super::words::Words;
use super::*;
use crate::judge::generate::{Generator, Shape};
use crate::judge::input::total_size;

fn generating(problem: Problem) -> Problem {
    Problem { generator: Some(vec!["generator".into()]), ..problem }
}

fn seed_of(job: &Job<'_>) -> Option<u64> {
    if job.command[0] == "generator" { job.command[1].to_str()?.parse().ok() } else { None }
}

/// The ways to write a walk.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Walk {
    Free,
    /// It starts and ends at the first vertex, and comes to every other.
    Tour,
    /// It starts at the first vertex, and each line has both ends of a step.
    Steps,
}

impl Walk {
    fn layout(self) -> &'static str {
        if self == Self::Steps { "n k, edges, queries k(u v)" } else { "n k, edges, values k(v)" }
    }

    /// A long walk on a path of 30 vertices.
    fn input(self, seed: u64) -> String {
        let generator = &mut Generator::new(seed);
        let mut names = Vec::from_iter(1..=30);
        generator.shuffle(&mut names[1..]);
        let mut places = vec![if self == Self::Free { 15 } else { 0 }];
        for goal in [12, 7, 29, 20, 25, 0] {
            while let Some(&at) = places.last().filter(|&&at| at != goal) {
                places.push(if at < goal { at + 1 } else { at - 1 });
            }
        }
        let walk = Vec::from_iter(places.into_iter().map(|at: usize| names[at].to_string()));
        let edges = String::from_iter(names.windows(2).map(|it| format!("{} {}\n", it[0], it[1])));
        if self == Self::Steps {
            let steps = String::from_iter(walk.windows(2).map(|step| step.join(" ") + "\n"));
            return format!("30 {}\n{edges}{steps}", walk.len() - 1);
        }
        format!("30 {}\n{edges}{}\n", walk.len(), walk.join(" "))
    }

    /// The vertices of the walk, if the input is legal.
    fn read(self, input: &str) -> Option<Vec<usize>> {
        let mut words = Words::of(input);
        let (n, k) = (words.next() as usize, words.next());
        let edges = words.edges(n, false);
        let mut walk = Vec::new();
        for index in 0..k {
            if self == Self::Steps && index == 0 {
                walk.push(words.index());
            } else if self == Self::Steps && walk.last() != Some(&words.index()) {
                return None;
            }
            walk.push(words.index());
        }
        let is_edge =
            |step: &[usize]| edges.iter().any(|&(a, b, _)| step == [a, b] || step == [b, a]);
        let is_tour = walk.last() == Some(&0) && BTreeSet::from_iter(&walk).len() == n;
        let is_legal = walk.windows(2).all(is_edge)
            && (self == Self::Free || walk[0] == 0)
            && (self != Self::Tour || is_tour);
        is_legal.then_some(walk)
    }
}

#[test]
fn a_walk_that_turns_back_is_shrunk_with_its_steps() {
    for walk in [Walk::Free, Walk::Tour, Walk::Steps] {
        // The mistake shows when the walk turns back after two steps ahead.
        let shows = |input: &str| {
            walk.read(input).unwrap().windows(4).any(|it| it[0] != it[2] && it[1] == it[3])
        };
        let mut runs = 0;
        let programs = |job: &Job<'_>| {
            runs += 1;
            match seed_of(job) {
                Some(seed) => printed(&walk.input(seed)),
                None => ruled(job, |input| walk.read(input).is_some(), shows),
            }
        };
        let failed = failure(&generating(validated(walk.layout())), Inputs::Suite, programs);
        assert_eq!(total_size(&failed.found.tests), 3, "{walk:?}: {}", failed.found.input);
        assert!(
            walk.read(&failed.found.input).unwrap().len() <= 5 && runs < 1000,
            "{walk:?}: {runs}"
        );
    }
}

#[test]
fn an_order_of_the_vertices_loses_those_that_go() {
    // The order must have each parent before its children, and may name each vertex once or twice.
    for (layout, times) in [("n, edges, values(distinct v)", 1), ("n, edges, k, values k(v)", 2)] {
        let input = |seed| {
            let tree = Generator::new(seed).tree(40, Shape::Random, true);
            let edges = tree.edges.iter().map(|[a, b]| format!("{} {}\n", a + 1, b + 1));
            let order = tree.preorder_from(&[0]).into_iter().map(|(_, it)| format!("{} ", it + 1));
            let count = if times == 2 { "80\n" } else { "" };
            format!(
                "40\n{}{count}{}",
                String::from_iter(edges),
                String::from_iter(order).repeat(times)
            )
        };
        let is_legal = |input: &str| {
            let mut words = Words::of(input);
            let n = words.next() as usize;
            let edges = words.edges(n, false);
            let count = if times == 2 { words.next() as usize } else { n };
            let order = Vec::from_iter((0..count).map(|_| words.index()));
            let first = |vertex| order.iter().position(|&it| it == vertex);
            (0..n).all(|vertex| order.iter().filter(|&&it| it == vertex).count() == times)
                && edges.iter().all(|&(vertex, parent, _)| first(parent) < first(vertex))
        };
        let programs = |job: &Job<'_>| match seed_of(job) {
            Some(seed) => printed(&input(seed)),
            None => ruled(job, is_legal, |it| Words::of(it).next() >= 8),
        };
        let failed = failure(&generating(validated(layout)), Inputs::Suite, programs);
        assert_eq!(total_size(&failed.found.tests), 8, "{layout}");
    }
}

#[test]
fn only_the_generators_inputs_are_run_and_each_of_them_once() {
    let (mut seeds, mut inputs) = (Vec::new(), Vec::new());
    let programs = |job: &Job<'_>| {
        if let Some(seed) = seed_of(job) {
            seeds.push(seed);
            return printed(&format!("1\r\n{} \r\n", seed % 3));
        }
        inputs.extend(is_solution(job).then(|| job.input.to_owned()));
        printed("ok")
    };
    let problem = Problem { seed: 2, ..generating(problem("n, values(0..2), edges")) };
    assert_eq!(acceptance(&problem, programs).seeds, Some(6001..=9000));
    assert!(seeds.into_iter().eq(6001..=9000));
    assert_eq!(inputs, ["1\n1\n", "1\n2\n", "1\n0\n"]);
}

#[test]
fn the_seed_is_that_of_the_failure_and_is_tried_again() {
    for ignores_seed in [false, true] {
        let mut calls = 0;
        let programs = |job: &Job<'_>| match seed_of(job) {
            Some(seed) => {
                calls += 1;
                printed(&format!("1\n{}\n", 10 * if ignores_seed { calls } else { seed }))
            }
            None => ruled(job, |_| true, |input| Words::of(input).values(2)[1] >= 65),
        };
        let problem = generating(problem("n, values(1..1000), edges"));
        let Failed { found, origin, .. } = failure(&problem, Inputs::Suite, programs);
        let Origin { seed, is_shrunk, is_repeatable } = origin.unwrap();
        assert_eq!(
            (&*found.input, seed, is_shrunk, is_repeatable),
            ("1\n65\n", 7, true, !ignores_seed)
        );
    }
}

#[test]
fn the_generator_says_how_the_vertices_are_numbered() {
    let mut problem = generating(problem("n, parents"));
    let mut inputs = Vec::new();
    let mut programs = |job: &Job<'_>| match seed_of(job) {
        Some(1) => printed("1\n-1\n"),
        Some(2) => printed("3\n-1 0 0\n"),
        Some(_) => printed("3\n0 1 1\n"),
        None => {
            inputs.push(job.input.to_owned());
            printed("ok")
        }
    };
    follow_generator(&mut problem, &mut Fake(&mut programs)).unwrap();
    let outcome = search(&problem, Inputs::Suite, programs);
    assert!(matches!(outcome, Err(Obstacle::Generator(fault)) if fault.seed == 3));
    assert_eq!(inputs, ["1\n-1\n", "1\n-1\n", "3\n-1 0 0\n", "3\n-1 0 0\n"]);
}
