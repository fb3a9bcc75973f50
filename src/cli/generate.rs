//! `lastleaf generate`.

use super::{Failure, Outcome, output};
use crate::convert::contest;
use crate::convert::generate::{Generator, Shape};
use crate::document::MAX_VERTICES;
use crate::wording::counted;

#[derive(clap::Args)]
pub struct Args {
    /// How many vertices each tree has
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_VERTICES as i64))]
    n: u32,
    /// The trees' shape
    #[arg(long, value_enum, default_value_t)]
    shape: Shape,
    /// The same seed gives the same output
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write this many trees, below a test count
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..))]
    tests: Option<u32>,
    /// Shuffle the vertices' numbers, the edges' order and each edge's ends
    #[arg(long)]
    shuffle: bool,
}

pub fn run(args: &Args) -> Outcome {
    let tests = args.tests.unwrap_or(1);
    let vertices = (args.n as usize).saturating_mul(tests as usize);
    if vertices > MAX_VERTICES {
        let [asked, limit] = [vertices, MAX_VERTICES].map(|count| counted(count, "vertex"));
        return Err(Failure::Usage(format!(
            "that would be {asked}, and a file holds at most {limit}"
        )));
    }
    let mut generator = Generator::new(args.seed);
    let text = output::with_progress("Generating", vertices, || {
        let trees: Vec<_> =
            (0..tests).map(|_| generator.tree(args.n, args.shape, args.shuffle)).collect();
        contest::write(&trees, args.tests.is_some())
    });
    output::print(&text)
}
