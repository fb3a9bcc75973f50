//! Asks the validator whether an input is legal.

use crate::judge::input::{Test, largest_size, write};
use crate::judge::stress::jobs::{jury_job, patient_time};
use crate::judge::stress::obstacle::{Mishap, Obstacle, Refusal};
use crate::judge::stress::problem::Role;
use crate::judge::stress::programs::Programs;
use crate::judge::stress::run::Ending;

/// Kattis's validators exit with this for a legal input.
const KATTIS_LEGAL: i32 = 42;

/// Gives `None` for a legal input, which any is if there is no validator. A crash is a refusal,
/// since that is what a failed assertion looks like.
pub fn ask(programs: &mut Programs<'_>, tests: &[Test]) -> Result<Option<Refusal>, Obstacle> {
    let problem = programs.problem;
    if problem.validator.is_none() {
        return Ok(None);
    }
    let input = write(&problem.schema, tests);
    let job = jury_job(problem, Role::Validator, &input, patient_time(problem));
    let [mut run] = programs.run([job.expect("there is a validator")])?;
    run.count_lost_thread();
    match run.ending {
        Ending::Success | Ending::Status(KATTIS_LEGAL) => Ok(None),
        _ if run.ending.is_limit() || run.has_no_script() => {
            let (mishap, message) = (Mishap::Ended(run.ending.clone()), run.message());
            Err(Obstacle::jury(Role::Validator, mishap, tests, &input, message))
        }
        _ => Ok(Some(Refusal { input, largest: largest_size(tests), run })),
    }
}
