//! The inputs that the user's generator prints.

use std::ffi::OsString;
use std::ops::Range;

use crate::document::Document;
use crate::judge::input::{Test, read, settle_numbering, write};
use crate::judge::stress::jobs::{jury_job, patient_time};
use crate::judge::stress::obstacle::{GeneratorFault, Obstacle};
use crate::judge::stress::problem::{Problem, Role};
use crate::judge::stress::programs::Programs;
use crate::judge::stress::run::{Ending, Job, Limits, Run, Runner};
use crate::limits::{Limit, MAX_BYTES};
use crate::notation::Reading;
use crate::notation::contest::LayoutFile;

const MOST_SEEDS: u32 = 3000;
/// Generators often read their seed into a signed integer of 32 bits.
const RUNS_OF_SEEDS: u64 = (i32::MAX as u32 / MOST_SEEDS) as u64;
/// A lone vertex does not show its number, so this many inputs are searched for a larger tree.
const MOST_SEEDS_SAMPLED: usize = 20;

/// They count from 1, as in a shell's loop. Each seed of ours stands for a run of its own.
pub fn seeds(problem: &Problem) -> Range<u32> {
    let first = (problem.seed % RUNS_OF_SEEDS) as u32 * MOST_SEEDS + 1;
    first..first + MOST_SEEDS
}

/// The problem must have a generator.
pub fn generator_command(problem: &Problem, seed: u32) -> Vec<OsString> {
    let command = problem.command(Role::Generator).expect("there is a generator");
    [command, &[seed.to_string().into()]].concat()
}

pub fn generated(programs: &mut Programs<'_>, seed: u32) -> Result<Vec<Test>, Obstacle> {
    let schema = &programs.problem.schema;
    read_output(programs, seed, |file| read(schema, file))
}

/// Whether a seed gives the same input again, as it does unless the generator ignores it.
pub fn is_repeatable(programs: &mut Programs<'_>, seed: u32, input: &str) -> bool {
    match generated(programs, seed) {
        Ok(tests) => write(&programs.problem.schema, &tests) == input,
        Err(obstacle) => matches!(obstacle, Obstacle::Interrupted),
    }
}

/// Takes what the layout leaves open from the generator's own way of writing, if there is one.
pub fn follow_generator(problem: &mut Problem, runner: &mut dyn Runner) -> Result<(), Obstacle> {
    if problem.generator.is_none() {
        return Ok(());
    }
    let programs = &mut Programs::new(problem, runner);
    for seed in seeds(problem).take(MOST_SEEDS_SAMPLED) {
        let mut layout = problem.schema.layout.clone();
        let has_edge = read_output(programs, seed, |file| {
            settle_numbering(&mut layout, file);
            Ok(file.numbered_edges().is_some_and(|trees| trees.iter().any(|it| !it.is_empty())))
        })?;
        if has_edge {
            problem.schema.layout = layout;
            break;
        }
    }
    Ok(())
}

/// Runs the generator, and passes what it prints to `read` if that fits the layout.
fn read_output<T>(
    programs: &mut Programs<'_>,
    seed: u32,
    read: impl FnOnce(&LayoutFile) -> Result<T, String>,
) -> Result<T, Obstacle> {
    let run = run_generator(programs, seed)?;
    if run.ending != Ending::Success {
        return Err(Obstacle::Generator(Box::new(GeneratorFault { seed, run, misfit: None })));
    }
    let reading = Reading::Layout(programs.problem.schema.layout.clone());
    let document = Document::read(&run.output, reading);
    fitting_file(&document).and_then(read).map_err(|misfit| {
        Obstacle::Generator(Box::new(GeneratorFault { seed, run, misfit: Some(misfit) }))
    })
}

/// The error says where the document first departs from its layout.
fn fitting_file(document: &Document) -> Result<&LayoutFile, String> {
    if let Some(first) = document.report().shown.first() {
        return Err(format!("line {}: {}", first.range.start.line + 1, first.message));
    }
    document.source().layout_file().ok_or_else(|| Limit::Bytes.message())
}

fn run_generator(programs: &mut Programs<'_>, seed: u32) -> Result<Run, Obstacle> {
    let problem = programs.problem;
    let command = &generator_command(problem, seed);
    let job = jury_job(problem, Role::Generator, "", patient_time(problem));
    let job = job.expect("there is a generator");
    let limits = Limits { output: MAX_BYTES, ..job.limits };
    let [mut run] = programs.run([Job { command, limits, ..job }])?;
    run.count_lost_thread();
    Ok(run)
}
