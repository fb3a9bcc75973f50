//! Lets only the legal inputs of a search through, and remembers what became of the others.

use super::ask::ask;
use crate::judge::input::{Schema, Test, total_size};
use crate::judge::stress::extent::{Extent, FEW_TESTS, Measure};
use crate::judge::stress::finding::Retreat;
use crate::judge::stress::jury::Reach;
use crate::judge::stress::obstacle::{Mishap, Obstacle, Refusal};
use crate::judge::stress::problem::Problem;
use crate::judge::stress::timed_runner::TimedRunner;

/// A smaller tree is often refused for its size, which would hide why all the others are.
const LEAST_TELLING_SIZE: usize = 4;

#[derive(Default)]
pub struct Filter {
    pub refused: usize,
    /// One of the refusals, to show if there is nothing else.
    pub example: Option<Refusal>,
    /// Where the validator has first passed a limit. Inputs of that size are left out.
    pub retreat: Option<Retreat>,
    reach: Reach,
    /// How large the inputs were that the validator has got through.
    answered: Extent,
    /// Some tests of the last legal input.
    legal_tests: Vec<Test>,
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
            Err(obstacle) => return self.draw_back(problem, &extent, obstacle).map(|()| false),
            Ok(refusal) => refusal,
        };
        self.answered.include(&extent);
        if refusal.is_none() {
            self.legal_tests = tests[..tests.len().min(FEW_TESTS)].to_vec();
            return Ok(true);
        }
        self.refused += 1;
        if self.example.as_ref().is_none_or(|it| it.largest < LEAST_TELLING_SIZE) {
            self.example = refusal;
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
            self.retreat.get_or_insert(Retreat { role, ending, measure, amount });
            return Ok(());
        }
        Err(obstacle)
    }

    /// One illegal test spoils its input, so one of many tests is seldom legal. This keeps only the
    /// largest of those that were `refused`, and fills up with legal ones to no greater size.
    pub fn with_legal_company(&self, schema: &Schema, refused: &[Test]) -> Option<Vec<Test>> {
        let largest =
            refused.iter().max_by_key(|test| test.size()).filter(|_| refused.len() > 1)?;
        let rows_of = |test: &Test| test.counted_rows(schema);
        let mut vertices_left = total_size(refused) - largest.size();
        let mut rows_left = refused.iter().map(rows_of).sum::<usize>() - rows_of(largest);
        let mut tests = vec![largest.clone()];
        for legal in self.legal_tests.iter().cycle().take(refused.len() - 1) {
            if legal.size() <= vertices_left && rows_of(legal) <= rows_left {
                vertices_left -= legal.size();
                rows_left -= rows_of(legal);
                tests.push(legal.clone());
            }
        }
        let fewest = Measure::Tests.least(schema);
        tests.resize(tests.len().max(fewest), largest.clone());
        Some(tests)
    }
}
