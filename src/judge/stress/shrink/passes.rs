//! The order of shrinking: first tests, queries and vertices are taken out. Only when none can go
//! are the numbers made simpler, or other trees tried. Then it all starts again, until nothing
//! helps.

use std::ops::Range;
use std::time::Duration;

use super::trees::{self, Merge, Removal, RootedTest, Trimming};
use super::trials::{Candidate, Stop, Trials};
use super::values;
use super::{gaps, relabel};
use crate::judge::generate::{Filling, Generator, all_trees, fill};
use crate::judge::input::{Purpose, Test, largest_size};
use crate::judge::stress::extent::FEW_TESTS;
use crate::judge::stress::finding::{Counterexample, Shrinking};
use crate::judge::stress::numbering::numberings;
use crate::judge::stress::obstacle::Obstacle;
use crate::judge::stress::problem::SMALL;
use crate::judge::stress::suite::any_tree;
use crate::judge::stress::tester::Tester;

/// In an input of more tests than this, the trees are only made smaller all together.
const MOST_TESTS_SHRUNK_SINGLY: usize = FEW_TESTS;

/// Every tree of up to this size is a candidate, whether or not it is a part of the given one.
const LARGEST_UNRELATED: u32 = 6;
const FRESH_TESTS: usize = 300;
const FRESH_TIME: Duration = Duration::from_secs(4);

type Pass = fn(&mut Trials<'_, '_>, usize) -> Result<(), Stop>;

/// A validator may refuse every single step, so these take out several items at once. They come
/// before a strategy's own passes for when it is stuck.
const PAST_VALIDATOR: [Pass; 5] =
    [take_out_subtrees, take_out_equals, take_out_runs, take_out_row_groups, take_out_pairs];

pub struct Strategy {
    trimming: Trimming,
    /// These passes are run on each test in every round.
    always: &'static [Pass],
    /// These are run in turn until one helps.
    when_stuck: &'static [Pass],
}

impl Strategy {
    pub const FROM_ROOT: Self = Self {
        trimming: Trimming::KEEPING_DEPTH,
        always: &[trim_test, take_out_vertices],
        when_stuck: &[simplify, take_out_pairs, start_afresh],
    };
    /// This suits a problem that has no values, and room for many trees in one run.
    pub const FROM_CENTROID: Self = Self {
        trimming: Trimming::KEEPING_BALANCE,
        always: &[trim_test, try_tiny_trees, take_out_vertices],
        when_stuck: &[take_out_pairs],
    };
}

/// The tester may spend `budget` in all. `on_progress` is shown each simpler input that fails.
pub fn shrink(
    found: Counterexample,
    strategy: &Strategy,
    tester: &mut Tester<'_>,
    budget: Duration,
    on_progress: &mut dyn FnMut(&Counterexample),
) -> Result<(Counterexample, Shrinking), Obstacle> {
    let mut trials = Trials::new(found.clone(), strategy.trimming, tester, budget, on_progress);
    match run_passes(&mut trials, strategy) {
        Ok(()) => Ok((trials.best, Shrinking::Finished)),
        Err(Stop::Early(Shrinking::Undone)) => Ok((found, Shrinking::Undone)),
        Err(Stop::Early(ending)) => Ok((trials.best, ending)),
        Err(Stop::Obstacle(obstacle)) => Err(obstacle),
    }
}

fn run_passes(trials: &mut Trials<'_, '_>, strategy: &Strategy) -> Result<(), Stop> {
    if let Some(test) = trials.best.symptom.test() {
        let tests = trials.best.tests.clone();
        if !trials.attempt(Some(tests[test..=test].to_vec()))? {
            trials.attempt(Some(tests[..=test].to_vec()))?;
        }
    }
    loop {
        let steps = trials.steps;
        shorten(trials, <[Test]>::len, |tests, gap| {
            Some([&tests[..gap.start], &tests[gap.end..]].concat())
        })?;
        on_each_test(trials, &[take_out_rows])?;
        trim_all_tests(trials)?;
        on_each_test(trials, strategy.always)?;
        let past_validator: &[Pass] = if trials.has_met_refusal() { &PAST_VALIDATOR } else { &[] };
        for &pass in past_validator.iter().chain(strategy.when_stuck) {
            if trials.steps == steps {
                on_each_test(trials, &[pass])?;
            }
        }
        if trials.steps == steps {
            return Ok(());
        }
    }
}

fn on_each_test(trials: &mut Trials<'_, '_>, passes: &[Pass]) -> Result<(), Stop> {
    if trials.best.tests.len() <= MOST_TESTS_SHRUNK_SINGLY {
        for test in 0..trials.best.tests.len() {
            for pass in passes {
                pass(trials, test)?;
            }
        }
    }
    Ok(())
}

/// The tests, with another at one index.
fn with_test(tests: &[Test], index: usize, test: Option<Test>) -> Candidate {
    Some([&tests[..index], &[test?], &tests[index + 1..]].concat())
}

/// Takes items out of a list of tests or of queries, but leaves one.
fn shorten(
    trials: &mut Trials<'_, '_>,
    length_of: impl Fn(&[Test]) -> usize,
    without: impl Fn(&[Test], &Range<usize>) -> Candidate,
) -> Result<(), Stop> {
    let (tests, length) = (trials.best.tests.clone(), length_of(&trials.best.tests));
    trials.find_least(length, |kept| without(&tests, &(kept..length)))?;
    let (tests, length) = (trials.best.tests.clone(), length_of(&trials.best.tests));
    trials.find_least(length, |kept| without(&tests, &(0..length - kept)))?;

    // The first item and the last are now needed, and it is likely that no other is.
    let gaps_of = |tests: &[Test]| {
        let middle = 1..length_of(tests).saturating_sub(1);
        if middle.is_empty() {
            Vec::new()
        } else {
            [vec![middle.clone()], gaps::stretches(middle)].concat()
        }
    };
    trials.sweep(gaps_of, without)
}

fn take_out_rows(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let schema = trials.schema();
    for (index, number) in schema.numbers.iter().enumerate() {
        let Purpose::Count { fewest } = number.purpose else { continue };
        let length_of = |tests: &[Test]| tests[test].header[index] as usize;
        let without = |tests: &[Test], gap: &Range<usize>| {
            let mut shorter = tests[test].clone();
            shorter.remove_rows(schema, index, gap.clone());
            with_test(tests, test, shorter.mended(schema))
        };
        if fewest == 0 {
            trials.attempt(without(&trials.best.tests, &(0..length_of(&trials.best.tests))))?;
        }
        shorten(trials, length_of, without)?;
    }
    Ok(())
}

/// Takes out each run of queries, and each two of them, such as an insertion and its removal.
fn take_out_row_groups(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let schema = trials.schema();
    for (index, number) in schema.numbers.iter().enumerate() {
        let Purpose::Count { fewest } = number.purpose else { continue };
        let groups_of = |tests: &[Test]| {
            let rows = 0..tests[test].header[index] as usize;
            let runs = gaps::runs(rows.clone()).into_iter().map(|run| vec![run]);
            let pairs = gaps::pairs(rows).into_iter().map(|it| it.map(|row| row..row + 1).to_vec());
            runs.chain(pairs).collect()
        };
        trials.sweep(groups_of, |tests, group: &Vec<Range<usize>>| {
            let mut shorter = tests[test].clone();
            group.iter().for_each(|gap| shorter.remove_rows(schema, index, gap.clone()));
            let shorter = shorter.mended(schema).filter(|it| it.header[index] >= fewest);
            with_test(tests, test, shorter)
        })?;
    }
    Ok(())
}

/// Some programs fail only on tests of equal size, which have to shrink together.
fn trim_all_tests(trials: &mut Trials<'_, '_>) -> Result<(), Stop> {
    let (schema, tests) = (trials.schema(), trials.best.tests.clone());
    let rooted =
        Vec::from_iter(tests.iter().map(|it| RootedTest::new(schema, it, trials.trimming)));
    trials.find_least(largest_size(&tests) / 2, |pairs| {
        rooted.iter().map(|it| it.with_pairs(pairs)).collect()
    })?;
    if tests.len() > MOST_TESTS_SHRUNK_SINGLY {
        // Trimming keeps each tree's parity, but here only the number of tests may matter.
        let least = *schema.sizes().start() as usize;
        trials.attempt(rooted[0].trimmed(least).map(|test| vec![test; tests.len()]))?;
    }
    Ok(())
}

fn trim_test(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let tests = trials.best.tests.clone();
    // A test that is alone has just been trimmed, as all the tests.
    if tests.len() == 1 {
        return Ok(());
    }
    let rooted = RootedTest::new(trials.schema(), &tests[test], trials.trimming);
    let trimmed = |pairs| with_test(&tests, test, rooted.with_pairs(pairs));
    trials.find_least(tests[test].size() / 2, trimmed)
}

fn take_out_vertices(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let schema = trials.schema();
    // A validator may want a vertex's queries to go with it, or the sum of the values to stay.
    let merges: &[Merge] = if trials.has_met_refusal() {
        &[Merge::Drop, Merge::DropWithRows, Merge::Add]
    } else {
        &[Merge::Drop]
    };
    sweep_removals(trials, test, |tree| trees::removals(schema, tree.size(), merges))
}

fn take_out_subtrees(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    sweep_removals(trials, test, |tree| tree.largest_subtrees())
}

/// The values that are left close ranks, since colours often have to go from 1 up with no gap.
fn take_out_equals(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let (schema, trimming) = (trials.schema(), trials.trimming);
    trials.sweep(
        |tests| RootedTest::new(schema, &tests[test], trimming).with_equal_values(),
        |tests, removal| {
            let smaller = RootedTest::new(schema, &tests[test], trimming).without(removal)?;
            with_test(tests, test, values::ranked(schema, &smaller))
        },
    )
}

fn take_out_runs(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    sweep_removals(trials, test, |tree| {
        gaps::runs(1..tree.size()).into_iter().map(Removal::dropping).collect()
    })
}

/// A tie stays one only if each of its sides loses a vertex.
fn take_out_pairs(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    sweep_removals(trials, test, |tree| {
        gaps::pairs(1..tree.size()).into_iter().map(Removal::dropping).collect()
    })
}

fn sweep_removals(
    trials: &mut Trials<'_, '_>,
    test: usize,
    removals_of: impl Fn(&RootedTest<'_>) -> Vec<Removal>,
) -> Result<(), Stop> {
    let (schema, trimming) = (trials.schema(), trials.trimming);
    trials.sweep(
        |tests| removals_of(&RootedTest::new(schema, &tests[test], trimming)),
        |tests, it| {
            with_test(tests, test, RootedTest::new(schema, &tests[test], trimming).without(it))
        },
    )
}

/// The smallest come first. They keep none of the test's values, so this suits a problem with none.
fn try_tiny_trees(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let schema = trials.schema();
    let trees_of = |tests: &[Test]| {
        let sizes = *schema.sizes().start()..=LARGEST_UNRELATED.min(tests[test].size() as u32 - 1);
        sizes.flat_map(all_trees).flat_map(|tree| numberings(&tree)).collect()
    };
    trials.sweep(trees_of, |tests, tree| {
        with_test(tests, test, fill(&mut Generator::new(0), schema, tree.clone(), Filling::Regular))
    })
}

/// A mistake may show on a smaller tree that has nothing to do with this one, so this draws some.
fn start_afresh(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let (problem, size) = (trials.problem(), trials.best.tests[test].size() as u32);
    let sizes = (size / 2).max(*problem.schema.sizes().start())..=size - 1;
    if sizes.is_empty() || size as usize > SMALL {
        return Ok(());
    }
    let generator = &mut Generator::numbered(problem.seed, u64::MAX);
    let deadline = trials.spent() + FRESH_TIME;
    for _ in 0..FRESH_TESTS {
        let tree = any_tree(generator, sizes.clone());
        let fresh = fill(generator, &problem.schema, tree, Filling::Varied);
        if trials.spent() > deadline
            || trials.attempt(with_test(&trials.best.tests, test, fresh))?
        {
            break;
        }
    }
    Ok(())
}

/// Makes the numbers easier to read.
fn simplify(trials: &mut Trials<'_, '_>, test: usize) -> Result<(), Stop> {
    let schema = trials.schema();
    for tidied in [relabel::renumbered, relabel::with_edges_in_order, values::ranked] {
        let tests = &trials.best.tests;
        trials.attempt(with_test(tests, test, tidied(schema, &tests[test])))?;
    }
    for group in values::groups(schema, &trials.best.tests[test]) {
        let tests = trials.best.tests.clone();
        let lowered =
            |step| with_test(&tests, test, values::lowered(schema, &tests[test], &group, step));
        trials.find_least(values::present_step(schema, &tests[test], &group), lowered)?;
    }
    Ok(())
}
