//! Lets only the legal inputs of a search through, and remembers what became of the others.

use super::ask::ask;
use crate::judge::input::Test;
use crate::judge::stress::extent::{Extent, FEW_TESTS};
use crate::judge::stress::jury::Reach;
use crate::judge::stress::obstacle::{Mishap, Obstacle, Refusal};
use crate::judge::stress::problem::SMALL;
use crate::judge::stress::programs::Programs;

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
    /// Where it has passed a limit. Inputs of that size are left out.
    pub reach: Reach,
}

#[derive(Default)]
pub struct Filter {
    pub refusals: Refusals,
    /// One of the refusals, to show if there is nothing else.
    pub example: Option<Refusal>,
    /// How large the inputs were that the validator has got through.
    answered: Extent,
    /// Some tests of the last legal input.
    pub legal_tests: Vec<Test>,
}

impl Filter {
    pub fn admits(
        &mut self,
        programs: &mut Programs<'_>,
        tests: &[Test],
    ) -> Result<bool, Obstacle> {
        let problem = programs.problem;
        if problem.validator.is_none() {
            return Ok(true);
        }
        let extent = Extent::of(&problem.schema, tests);
        if !self.refusals.reach.covers(&extent) {
            return Ok(false);
        }
        let ruling = ask(programs, tests);
        // The input's size may be what has stopped the validator, and then the search goes on.
        if let Err(Obstacle::Jury(fault)) = &ruling
            && let Mishap::Ended(ending) = &fault.mishap
            && ending.is_limit()
            && !self.legal_tests.is_empty()
        {
            let (schema, reach) = (&problem.schema, &mut self.refusals.reach);
            if reach.draw_back(schema, &extent, &self.answered, fault.role, ending.clone()) {
                return Ok(false);
            }
        }
        let refusal = ruling?;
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
}
