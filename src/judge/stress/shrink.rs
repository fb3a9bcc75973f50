//! Makes a failing input smaller for as long as it gets the same verdict: first it takes out tests,
//! then vertices, and it starts again until neither helps.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use super::smaller::{RootedTree, stretches};
use super::tester::{Counterexample, JudgeVerdict, TestResult, Tester};
use crate::judge::contest::{Constraints, numbered, total_size};
use crate::model::EdgeList;

/// This ends a long shrinking of a quick program at the same point every time, as no clock could.
const MOST_RUNS: usize = 1000;
/// In an input of more tests than this, the trees are only made smaller all together.
const MOST_TESTS_SHRUNK_SINGLY: usize = 8;
/// On an input of fewer vertices, a long run says more about the machine than about the program.
const LEAST_SIZE_TO_BE_SLOW: usize = 1000;
/// The depth at which a stack overflows varies from run to run, and the result must crash every
/// time. So a crash on more vertices than this is only shrunk in steps of a sixteenth or more.
const LARGEST_EXACT_CRASH: usize = 5000;
const CRASH_STEPS: usize = 16;

/// How the shrinking has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// No smaller input that was tried fails in the same way.
    Finished,
    /// The time or the runs were used up.
    CutShort,
    /// The program is slow, and not stuck. The least input that passes its time limit would do so
    /// only by chance, so the input is left as it was found.
    Undone,
}

enum Stop {
    Early(Shrinking),
    Error(io::Error),
}

type Tests = Vec<EdgeList>;

/// `on_progress` is shown each smaller input that fails.
pub fn shrink(
    found: Counterexample,
    tester: &mut Tester<'_>,
    on_progress: &mut dyn FnMut(&Counterexample),
) -> io::Result<(Counterexample, Shrinking)> {
    let mut shrinker =
        Shrinker { tester, on_progress, best: found.clone(), tried: HashSet::new(), runs: 0 };
    match shrinker.shrink() {
        Ok(()) => Ok((shrinker.best, Shrinking::Finished)),
        Err(Stop::Early(Shrinking::Undone)) => Ok((found, Shrinking::Undone)),
        Err(Stop::Early(ending)) => Ok((shrinker.best, ending)),
        Err(Stop::Error(error)) => Err(error),
    }
}

struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    on_progress: &'a mut dyn FnMut(&Counterexample),
    best: Counterexample,
    /// The hashes of the inputs that need not be run again.
    tried: HashSet<u64>,
    runs: usize,
}

impl Shrinker<'_, '_> {
    fn shrink(&mut self) -> Result<(), Stop> {
        if let Some(test) = self.best.symptom.test() {
            let alone = self.best.tests[test..=test].to_vec();
            if !self.attempt(alone)? {
                self.attempt(self.best.tests[..=test].to_vec())?;
            }
        }
        loop {
            let size = total_size(&self.best.tests);
            self.take_out_tests()?;
            self.trim_all_tests()?;
            if self.best.tests.len() <= MOST_TESTS_SHRUNK_SINGLY {
                for test in 0..self.best.tests.len() {
                    self.shrink_test(test)?;
                }
            } else {
                // Trimming keeps each tree's parity, but here only the number of tests may matter.
                let least_tree = numbered(vec![[0, 1]]);
                self.attempt(vec![least_tree; self.best.tests.len()])?;
            }
            if total_size(&self.best.tests) == size {
                return Ok(());
            }
        }
    }

    fn take_out_tests(&mut self) -> Result<(), Stop> {
        let tests = self.best.tests.clone();
        self.find_least(tests.len(), |count| tests[..count].to_vec())?;
        let tests = self.best.tests.clone();
        self.find_least(tests.len(), |count| tests[tests.len() - count..].to_vec())?;

        // The first test and the last are now needed, and it is likely that no other is.
        let tests = self.best.tests.clone();
        let middle = 1..tests.len() - 1;
        if !middle.is_empty() {
            for stretch in [middle.clone()].into_iter().chain(stretches(middle)) {
                if self.attempt([&tests[..stretch.start], &tests[stretch.end..]].concat())? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Some programs fail only on tests of equal size, which have to shrink together.
    fn trim_all_tests(&mut self) -> Result<(), Stop> {
        let trees: Vec<RootedTree> = self.best.tests.iter().cloned().map(RootedTree::new).collect();
        let largest = trees.iter().map(RootedTree::size).max().unwrap_or(0);
        self.find_least(largest / 2, |pairs| {
            trees.iter().map(|tree| tree.with_pairs(pairs)).collect()
        })
    }

    fn shrink_test(&mut self, test: usize) -> Result<(), Stop> {
        let tests = self.best.tests.clone();
        let with_tree = |tree| [&tests[..test], &[tree], &tests[test + 1..]].concat();
        if tests.len() > 1 {
            let tree = RootedTree::new(tests[test].clone());
            self.find_least(tree.size() / 2, |pairs| with_tree(tree.with_pairs(pairs)))?;
        }

        let tree = RootedTree::new(self.best.tests[test].clone());
        let mut candidates = tree.candidates().map(with_tree);
        // Tests that disturb each other cannot share a run with other candidates.
        let batch_length =
            if tests.len() > 1 { 1 } else { Constraints::CONTEST.max_total as usize / tree.size() };
        loop {
            let batch: Vec<Tests> = candidates.by_ref().take(batch_length).collect();
            if batch.is_empty() || self.attempt_any(&batch)? {
                return Ok(());
            }
        }
    }

    /// Searches for the least size at which `input_of` still fails, given that it does at
    /// `failing`. The size doubles from 1 before it is bisected, because small inputs are quick to
    /// run.
    fn find_least(
        &mut self,
        mut failing: usize,
        input_of: impl Fn(usize) -> Tests,
    ) -> Result<(), Stop> {
        let mut passing = 0;
        while passing + 1 < failing {
            let size = (2 * passing).clamp(1, passing.midpoint(failing));
            if self.attempt(input_of(size))? {
                failing = size;
            } else {
                passing = size;
            }
        }
        Ok(())
    }

    /// Attempts the candidates until one fails. One run on all of them together rules most batches
    /// out, which matters for a program that is slow to start.
    fn attempt_any(&mut self, candidates: &[Tests]) -> Result<bool, Stop> {
        if let [only] = candidates {
            return self.attempt(only.clone());
        }
        if let TestResult::Passed { .. } = self.run(candidates.concat())? {
            return Ok(false);
        }
        // Halving fails many runs on its way, and each of those would take the whole time limit.
        let is_time_limit = self.best.symptom.verdict() == JudgeVerdict::TimeLimit;
        let part_length = if is_time_limit { 1 } else { candidates.len().div_ceil(2) };
        for part in candidates.chunks(part_length) {
            if self.attempt_any(part)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes an input the best one if it is smaller and fails in the same way.
    fn attempt(&mut self, tests: Tests) -> Result<bool, Stop> {
        let (size, verdict) = (total_size(&tests), self.best.symptom.verdict());
        if !self.is_enough_smaller(size) || !self.tried.insert(hash_of(&tests)) {
            return Ok(false);
        }
        match self.run(tests)? {
            TestResult::Failed(smaller) if smaller.symptom.verdict() == verdict => {
                (self.on_progress)(&smaller);
                self.best = *smaller;
                Ok(true)
            }
            TestResult::Passed { is_slow: true }
                if verdict == JudgeVerdict::TimeLimit && size >= LEAST_SIZE_TO_BE_SLOW =>
            {
                Err(Stop::Early(Shrinking::Undone))
            }
            _ => Ok(false),
        }
    }

    fn is_enough_smaller(&self, size: usize) -> bool {
        let best = total_size(&self.best.tests);
        if self.best.symptom.verdict() == JudgeVerdict::Crash && size > LARGEST_EXACT_CRASH {
            return size <= best - best / CRASH_STEPS;
        }
        size < best
    }

    fn run(&mut self, tests: Tests) -> Result<TestResult, Stop> {
        if self.runs == MOST_RUNS || !self.tester.has_time() {
            return Err(Stop::Early(Shrinking::CutShort));
        }
        self.runs += 1;
        self.tester.test(tests).map_err(Stop::Error)
    }
}

fn hash_of(tests: &[EdgeList]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for tree in tests {
        tree.edges.hash(&mut hasher);
    }
    hasher.finish()
}
