//! `lastleaf generate`.

use std::ops::RangeInclusive;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::output;
use crate::export::contest_input;
use crate::judge::generate::{self, Generator, LARGEST_ENUMERATED, Quota, all_trees};
use crate::limits::MAX_VERTICES;
use crate::model::EdgeList;
use crate::wording::{counted, grouped};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Shape {
    /// Uniform over all labelled trees
    #[default]
    Random,
    Path,
    Star,
    /// A path of half the vertices, with the others as leaves on it
    Caterpillar,
    /// A complete binary tree
    Binary,
    /// An even n, and two vertices whose largest component is n/2
    Tie,
    /// An even n, and a vertex whose largest component is n/2 + 1
    NearTie,
    /// One of the shapes above, drawn anew for each tree
    Mixed,
    /// Each unlabelled tree once
    All,
}

impl Shape {
    /// Gives `None` for `all`, whose trees are listed and not drawn at random.
    fn drawn(self) -> Option<generate::Shape> {
        match self {
            Self::Random => Some(generate::Shape::Random),
            Self::Path => Some(generate::Shape::Path),
            Self::Star => Some(generate::Shape::Star),
            Self::Caterpillar => Some(generate::Shape::Caterpillar),
            Self::Binary => Some(generate::Shape::Binary),
            Self::Tie => Some(generate::Shape::Tie),
            Self::NearTie => Some(generate::Shape::NearTie),
            Self::Mixed => Some(generate::Shape::Mixed),
            Self::All => None,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// How many vertices each tree has: a number, or a range such as 2..40, with both its ends
    #[arg(value_parser = parse_sizes)]
    n: RangeInclusive<u32>,
    /// The trees' shape
    #[arg(long, value_enum, default_value_t)]
    shape: Shape,
    /// The same seed gives the same output
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write this many trees, below a test count
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..))]
    tests: Option<u32>,
    /// Write trees, below a test count, until their sizes add up to nearly S and never more
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=MAX_VERTICES as i64))]
    total: Option<u32>,
    /// Shuffle the vertices' numbers, the edges' order and each edge's ends
    #[arg(long)]
    shuffle: bool,
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<u32>, String> {
    let size = |text: &str| match text.parse() {
        Ok(n) if (1..=MAX_VERTICES).contains(&(n as usize)) => Ok(n),
        _ => Err(format!(
            "write a number from 1 to {}, or a range such as 2..40",
            grouped(MAX_VERTICES)
        )),
    };
    let ends = text.split_once("..=").or(text.split_once(".."));
    let (least, most) = ends.unwrap_or((text, text));
    let (least, most): (u32, u32) = (size(least)?, size(most)?);
    if least > most {
        return Err(format!("the smaller size comes first, as in {most}..{least}"));
    }
    Ok(least..=most)
}

pub fn run(args: &Args) -> Outcome {
    let text = match args.shape.drawn() {
        Some(shape) => draw_trees(args, shape)?,
        None => list_trees(args)?,
    };
    output::print(&text)
}

fn draw_trees(args: &Args, shape: generate::Shape) -> Outcome<String> {
    let Some(sizes) = shape.sizes(args.n.clone()) else {
        let least = shape.least_size();
        return Err(Failure::Usage(format!("this shape needs an even N of at least {least}")));
    };
    let has_test_count = args.tests.is_some() || args.total.is_some();
    let tests = if has_test_count { args.tests } else { Some(1) };
    let quota = Quota { tests, total: args.total };
    require_room(quota, sizes.least)?;
    let most_vertices = match args.total {
        Some(total) => total as usize,
        None => (sizes.most as usize).saturating_mul(args.tests.unwrap_or(1) as usize),
    };
    if most_vertices > MAX_VERTICES {
        let [asked, limit] = [most_vertices, MAX_VERTICES].map(|count| counted(count, "vertex"));
        let would = if sizes.least == sizes.most { "would" } else { "could" };
        return Err(Failure::Usage(format!(
            "that {would} be {asked}, and a file holds at most {limit}"
        )));
    }
    Ok(output::with_progress("Generating", most_vertices, || {
        let trees = Generator::new(args.seed).trees(shape, sizes, quota, args.shuffle);
        contest_input(&trees, has_test_count)
    }))
}

fn list_trees(args: &Args) -> Outcome<String> {
    if *args.n.end() > LARGEST_ENUMERATED {
        return Err(Failure::Usage(format!(
            "--shape all goes up to N = {LARGEST_ENUMERATED}, because the larger trees are too \
             many for a file of at most {}",
            counted(MAX_VERTICES, "vertex")
        )));
    }
    let quota = Quota { tests: args.tests, total: args.total };
    require_room(quota, *args.n.start())?;
    let mut generator = Generator::new(args.seed);
    let mut trees: Vec<EdgeList> = Vec::new();
    let mut total = 0;
    for tree in args.n.clone().flat_map(all_trees) {
        total += tree.names.len();
        if !quota.allows(trees.len() + 1, total) {
            let count = counted(trees.len(), "tree");
            output::note(&format!("there are more trees, but the limit leaves room for {count}"));
            break;
        }
        trees.push(if args.shuffle { generator.shuffled(tree) } else { tree });
    }
    Ok(contest_input(&trees, true))
}

fn require_room(quota: Quota, least_size: u32) -> Outcome {
    if quota.allows(1, least_size as usize) {
        return Ok(());
    }
    let least = counted(least_size as usize, "vertex");
    Err(Failure::Usage(format!("--total leaves no room for even one tree of {least}")))
}
