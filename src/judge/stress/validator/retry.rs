//! One illegal test or query spoils its whole input, so an input with many is seldom legal. These
//! are the inputs to try in the place of one that was refused.

use crate::judge::input::{Purpose, Schema, Test, total_rows, total_size};
use crate::judge::stress::extent::Measure;
use crate::judge::stress::problem::Problem;

/// They keep only the largest test, at first whole and then with the fewest queries. The `legal`
/// tests take the places of the others.
pub fn substitutes(problem: &Problem, refused: &[Test], legal: &[Test]) -> Vec<Vec<Test>> {
    let Some(largest) = refused.iter().max_by_key(|test| test.size()) else { return Vec::new() };
    let whole = if refused.len() > 1 { Some(largest.clone()) } else { None };
    let kept = whole.into_iter().chain(with_fewest_rows(&problem.schema, largest));
    kept.filter_map(|test| in_company(problem, test, refused, legal)).collect()
}

/// Gives `None` if the test has no more.
fn with_fewest_rows(schema: &Schema, test: &Test) -> Option<Test> {
    let mut shorter = test.clone();
    for (index, number) in schema.numbers.iter().enumerate() {
        if matches!(number.purpose, Purpose::Count { .. }) {
            let rows = test.header[index] as usize;
            let kept = Measure::Count(number.letter).least(schema).max(1).min(rows);
            shorter.remove_rows(schema, index, kept..rows);
        }
    }
    if shorter.header == test.header { None } else { shorter.mended(schema) }
}

/// The input keeps to the limits on its sums, because it is small or no larger than `refused`.
fn in_company(
    problem: &Problem,
    test: Test,
    refused: &[Test],
    legal: &[Test],
) -> Option<Vec<Test>> {
    let rows_of = |test: &Test| test.counted_rows(&problem.schema);
    let mut vertices_left = total_size(refused).max(problem.most_vertices) - test.size();
    let mut rows_left =
        total_rows(&problem.schema, refused).max(problem.most_vertices) - rows_of(&test);
    let company = if legal.is_empty() { std::slice::from_ref(&test) } else { legal };
    let mut tests = vec![test.clone()];
    for other in company.iter().cycle().take(refused.len() - 1) {
        if other.size() <= vertices_left && rows_of(other) <= rows_left {
            vertices_left -= other.size();
            rows_left -= rows_of(other);
            tests.push(other.clone());
        }
    }
    if problem.schema.layout.allows_tests(tests.len()) { Some(tests) } else { None }
}
