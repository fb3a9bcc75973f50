//! The inputs that go to the layout's limits: in the vertices, in each count and in the tests, each
//! by itself and together.

use super::recipe::{self, RECIPES, Recipe};
use super::stage::Draft;
use crate::judge::input::Purpose;
use crate::judge::stress::extent::Measure;
use crate::judge::stress::problem::{LEAST_TOTAL, Problem, SMALL, shared_total};
use crate::limits::MAX_VERTICES;

/// The inputs of each step are this many times as large as those of the step before.
const GROWTH: usize = 4;
/// On trees of this size, even a brute force can check the most queries or the most tests.
const TINY: usize = 4;

/// Which counts of a test are large. The others are as low as they can be.
#[derive(Clone, Copy)]
enum Counts {
    None,
    Only(char),
    All,
}

/// The steps between the small inputs and the largest.
pub fn growing(problem: &Problem) -> Vec<Draft> {
    let counts = count_letters(problem).into_iter().map(Measure::Count);
    let tops = counts.chain([Measure::Vertices, Measure::Tests]).map(|it| problem.top(it));
    let steps = (tops.max().unwrap_or(0) / SMALL).checked_ilog(GROWTH).unwrap_or(0);
    (1..=steps).rev().flat_map(|step| inputs(problem, GROWTH.pow(step))).collect()
}

pub fn largest(problem: &Problem) -> Vec<Draft> {
    inputs(problem, 1)
}

/// The inputs in which each measure is its top, divided by `scale`. Those with tiny trees come
/// first, since a brute force may still cope with them.
fn inputs(problem: &Problem, scale: usize) -> Vec<Draft> {
    let schema = &problem.schema;
    let is_due = |measure| scale == 1 || problem.top(measure) / scale > SMALL;
    let (least, fewest) = (Measure::Vertices.least(schema), Measure::Tests.least(schema));
    let top = problem.top(Measure::Vertices);
    let tiny = TINY.clamp(least, top);
    // The sum of `n`, unless the fewest and least trees already have more.
    let total = top.max(LEAST_TOTAL).min(shared_total(schema).unwrap_or(usize::MAX));
    let size_of_each = |tests: usize| (total / scale / tests).clamp(least, top);
    let mut drafts = Vec::new();
    let mut add =
        |tests: usize, n, counts, recipe| drafts.push(draft(tests, n, counts, scale, recipe));

    let tests = (most_tests(problem) / scale).max(fewest);
    let has_many_tests = tests > 1 && is_due(Measure::Tests);
    if has_many_tests {
        add(tests, size_of_each(tests).min(tiny), Counts::None, recipe::RANDOM);
    }
    let letters = count_letters(problem);
    for &letter in letters.iter().filter(|&&letter| is_due(Measure::Count(letter))) {
        add(1, tiny, Counts::Only(letter), recipe::RANDOM);
        add(1, tiny, Counts::Only(letter), recipe::HEAVY_PATH);
    }
    if is_due(Measure::Vertices) {
        let mut n = top / scale;
        if shared_total(schema).is_some() {
            n = n.min(total.saturating_sub((fewest - 1) * least));
        }
        if !letters.is_empty() {
            add(1, n.max(least), Counts::None, recipe::HEAVY_PATH);
        }
        for (index, recipe) in RECIPES.into_iter().enumerate() {
            // Some problems are trivial for an even `n`, or for an odd one.
            let other_parity = usize::from(index % 3 == 2);
            add(1, (n - other_parity).max(least), Counts::All, recipe);
        }
    }
    if has_many_tests {
        add(tests, size_of_each(tests), Counts::All, recipe::HEAVY_PATH);
        let fewer = tests.isqrt().max(2).max(fewest);
        add(fewer, size_of_each(fewer), Counts::All, recipe::RANDOM);
    }
    drafts
}

/// An input with this many tests of `n` vertices, which share the counts. If the layout needs more
/// tests, they are the least that it allows.
fn draft(tests: usize, n: usize, counts: Counts, scale: usize, recipe: Recipe) -> Draft {
    Box::new(move |problem, generator| {
        let schema = &problem.schema;
        let (least, fewest) = (Measure::Vertices.least(schema), Measure::Tests.least(schema));
        let count_of = |letter| match counts {
            Counts::Only(other) if other != letter => 1,
            Counts::None => 1,
            _ => (problem.top(Measure::Count(letter)) / scale / tests).max(1),
        };
        let mut made = Vec::new();
        for index in 0..tests.max(fewest) {
            made.extend(if index < tests {
                recipe.test(generator, schema, n, &count_of)
            } else {
                recipe.test(generator, schema, least, &|_| 1)
            });
        }
        made
    })
}

fn most_tests(problem: &Problem) -> usize {
    let schema = &problem.schema;
    let least = Measure::Vertices.least(schema);
    let rows: usize =
        count_letters(problem).iter().map(|&it| Measure::Count(it).least(schema)).sum();
    let room =
        (shared_total(schema).unwrap_or(MAX_VERTICES) / least).min(MAX_VERTICES / (least + rows));
    problem.top(Measure::Tests).min(room)
}

fn count_letters(problem: &Problem) -> Vec<char> {
    let numbers = problem.schema.numbers.iter();
    numbers.filter(|it| matches!(it.purpose, Purpose::Count { .. })).map(|it| it.letter).collect()
}
