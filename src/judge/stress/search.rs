//! Runs the suite until an input fails, and then shrinks that input.

use std::io;
use std::time::Duration;

use super::shrink::{Shrinking, shrink};
use super::suite::stages;
use super::tester::{Contestant, Counterexample, TestResult, Tester};

/// All runs together get this long, which leaves some of a minute for the report.
const BUDGET: Duration = Duration::from_secs(54);
/// However long the time limit is, the budget holds this many runs, which is more than the suite
/// has.
pub(super) const LEAST_RUNS_IN_BUDGET: u32 = 27;

pub enum Finding {
    Accepted { inputs: usize, tests: usize },
    Failed(Box<Counterexample>, Shrinking),
}

pub enum StressProgress<'a> {
    /// The input with this number, from 1, is about to be run.
    Testing { stage: &'static str, input: usize, inputs: usize },
    /// This is the smallest failing input so far.
    Shrinking(&'a Counterexample),
}

/// An error means that the contestant could not be run.
pub fn stress(
    contestant: &mut dyn Contestant,
    seed: u64,
    on_progress: &mut dyn FnMut(StressProgress<'_>),
) -> io::Result<Finding> {
    let budget = BUDGET.max(contestant.time_limit() * LEAST_RUNS_IN_BUDGET);
    let mut tester = Tester::new(contestant, budget);
    let stages = stages(seed);
    let inputs = stages.iter().map(|stage| stage.inputs.len()).sum();
    let (mut input, mut tests) = (0, 0);
    for stage in stages {
        for trees in stage.inputs {
            input += 1;
            tests += trees.len();
            on_progress(StressProgress::Testing { stage: stage.name, input, inputs });
            if let TestResult::Failed(found) = tester.test(trees)? {
                let mut on_smaller =
                    |best: &Counterexample| on_progress(StressProgress::Shrinking(best));
                on_smaller(&found);
                let (best, shrinking) = shrink(*found, &mut tester, &mut on_smaller)?;
                return Ok(Finding::Failed(Box::new(best), shrinking));
            }
        }
    }
    Ok(Finding::Accepted { inputs, tests })
}
