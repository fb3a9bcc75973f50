//! Lets only the legal inputs of a search through, and remembers what became of the others.

use super::ask::ask;
use crate::judge::input::Test;
use crate::judge::stress::extent::{Extent, FEW_TESTS};
use crate::judge::stress::jury::{Reach, Retreat};
use crate::judge::stress::obstacle::{Mishap, Obstacle, Refusal};
use crate::judge::stress::problem::{Problem, SMALL};
use crate::judge::stress::timed_runner::TimedRunner;

/// A smaller tree is often refused for its size, which would hide why all the others are.
const LEAST_TELLING_SIZE: usize = 4;

/// The inputs that the validator has kept from the programs.
#[derive(Default)]
pub struct Refusals {
    pub all: usize,
    /// How many of those were large, and how many large ones it was asked about.
    pub large: usize,
    pub large_asked: usize,
    /// Whether it has failed on some tree for the depth of its own recursion.
    pub was_too_deep: bool,
    /// Where it has first passed a limit. Inputs of that size are left out.
    pub retreat: Option<Retreat>,
}

#[derive(Default)]
pub struct Filter {
    pub refusals: Refusals,
    /// One of the refusals, to show if there is nothing else.
    pub example: Option<Refusal>,
    reach: Reach,
    /// How large the inputs were that the validator has got through.
    answered: Extent,
    /// Some tests of the last legal input.
    pub legal_tests: Vec<Test>,
}

impl Filter {
    pub fn admits(
        &mut self,
        problem: &Problem,
        runner: &mut TimedRunner<'_>,
        tests: &[Test],
    ) -> Result<bool, Obstacle> {
        if problem.validator.is_none() {
            return Ok(true);
        }
        let extent = Extent::of(&problem.schema, tests);
        if !self.reach.covers(&extent) {
            return Ok(false);
        }
        let refusal = match ask(problem, runner, tests) {
            Ok(refusal) => refusal,
            Err(obstacle) => {
                self.draw_back(problem, &extent, obstacle)?;
                return Ok(false);
            }
        };
        self.answered.include(&extent);
        let is_large = extent.iter().any(|(_, amount)| amount > SMALL);
        self.refusals.large_asked += usize::from(is_large);
        let Some(refusal) = refusal else {
            self.legal_tests = tests[..tests.len().min(FEW_TESTS)].to_vec();
            return Ok(true);
        };
        self.refusals.all += 1;
        self.refusals.large += usize::from(is_large);
        self.refusals.was_too_deep |= refusal.run.has_recursed_too_deep();
        if self.example.as_ref().is_none_or(|it| it.largest < LEAST_TELLING_SIZE) {
            self.example = Some(refusal);
        }
        Ok(false)
    }

    /// Goes on without the inputs of this extent, if their size may be what stopped the validator.
    fn draw_back(
        &mut self,
        problem: &Problem,
        extent: &Extent,
        obstacle: Obstacle,
    ) -> Result<(), Obstacle> {
        if let Obstacle::Jury(fault) = &obstacle
            && let Mishap::Ended(ending) = &fault.mishap
            && ending.is_limit()
            && !self.legal_tests.is_empty()
            && let Some(measure) = self.reach.draw_back(&problem.schema, extent, &self.answered)
        {
            let (role, ending, amount) = (fault.role, ending.clone(), extent.get(measure));
            self.refusals.retreat.get_or_insert(Retreat { role, ending, measure, amount });
            return Ok(());
        }
        Err(obstacle)
    }
}
