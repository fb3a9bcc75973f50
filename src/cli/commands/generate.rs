//! `lastleaf generate`.

use std::ops::RangeInclusive;

use crate::cli::destination::OutputArgs;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output;
use crate::cli::reading::{parse_layout, schema_of};
use crate::judge::generate::{
    self, Filling, Generator, LARGEST_ENUMERATED, Quota, all_trees, fill,
};
use crate::judge::input::{Schema, write_count, write_test};
use crate::limits::{Limit, MAX_BYTES, MAX_VERTICES};
use crate::model::EdgeList;
use crate::notation::layout::{Layout, Part};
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
    /// A path of half the vertices, with the others as leaves at its far end
    Broom,
    /// About √n paths of equal length that meet at one vertex
    Spider,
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
            Self::Broom => Some(generate::Shape::Broom),
            Self::Spider => Some(generate::Shape::Spider),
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
    /// Shuffle the vertices' numbers, the edges' order and each edge's ends, within the layout's promises
    #[arg(long)]
    shuffle: bool,
    /// The input's lines and ranges, such as 'n q, values(1..9), edges, queries q(u v)'
    ///
    /// It may promise ends=ascending or ends=downward after edges, numbering=top-down or
    /// numbering=any after edges or a list, and u!=v, u<v or u<=v in a query.
    #[arg(long, value_parser = parse_layout)]
    layout: Option<Layout>,
    #[command(flatten)]
    output: OutputArgs,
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
    let has_test_count =
        args.tests.is_some() || args.total.is_some() || args.shape.drawn().is_none();
    let plain = Layout::new(has_test_count, vec![Part::header(&['n']), Part::Edges]);
    let schema = schema_of(args.layout.as_ref().unwrap_or(&plain))?;
    if has_test_count && !schema.layout.has_tests {
        return Err(Failure::Usage("several trees need a layout that starts with `tests,`".into()));
    }
    let sizes = schema.least_size_for_promises().max(*args.n.start())..=*args.n.end();
    if sizes.is_empty() {
        return Err(Failure::Usage("the layout's `u!=v` or `u<v` needs an N of at least 2".into()));
    }
    let text = match args.shape.drawn() {
        Some(shape) => draw_trees(args, &schema, shape, sizes)?,
        None => input_of(args, &schema, list_trees(args, sizes)?)?,
    };
    let mut out = args.output.destination(&[])?;
    out.print(&text)?;
    out.finish()
}

/// The values have a generator of their own, so that the same trees are drawn with any layout.
fn input_of(args: &Args, schema: &Schema, trees: Vec<EdgeList>) -> Outcome<String> {
    if !schema.layout.allows_tests(trees.len()) {
        let tests = counted(trees.len(), "test");
        return Err(Failure::Usage(format!("the layout does not allow {tests}; see --tests")));
    }
    let generator = &mut Generator::numbered(args.seed, 1);
    let mut text = String::new();
    write_count(schema, trees.len(), &mut text);
    for tree in trees {
        let size = tree.names.len();
        let Some(test) = fill(generator, schema, tree, Filling::Regular) else {
            let (size, most) = (counted(size, "vertex"), grouped(MAX_VERTICES));
            return Err(Failure::Usage(format!(
                "the layout's ranges allow no test with {size} and no count above {most}"
            )));
        };
        write_test(schema, &test, &mut text);
        if text.len() > MAX_BYTES {
            return Err(Failure::Usage(Limit::Bytes.message()));
        }
    }
    Ok(text)
}

fn draw_trees(
    args: &Args,
    schema: &Schema,
    shape: generate::Shape,
    sizes: RangeInclusive<u32>,
) -> Outcome<String> {
    let Some(sizes) = shape.sizes(sizes) else {
        let least = shape.least_size();
        return Err(Failure::Usage(format!("this shape needs an even N of at least {least}")));
    };
    let tests = if args.total.is_some() { args.tests } else { args.tests.or(Some(1)) };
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
    output::with_progress("Generating", most_vertices, || {
        let trees = Generator::new(args.seed).trees(shape, sizes, quota, args.shuffle);
        input_of(args, schema, trees)
    })
}

fn list_trees(args: &Args, sizes: RangeInclusive<u32>) -> Outcome<Vec<EdgeList>> {
    if *sizes.end() > LARGEST_ENUMERATED {
        return Err(Failure::Usage(format!(
            "--shape all goes up to N = {LARGEST_ENUMERATED}, because the larger trees are too \
             many for a file of at most {}",
            counted(MAX_VERTICES, "vertex")
        )));
    }
    let quota = Quota { tests: args.tests, total: args.total };
    require_room(quota, *sizes.start())?;
    let mut generator = Generator::new(args.seed);
    let mut trees: Vec<EdgeList> = Vec::new();
    let mut total = 0;
    for tree in sizes.flat_map(all_trees) {
        total += tree.names.len();
        if !quota.allows(trees.len() + 1, total) {
            let count = counted(trees.len(), "tree");
            output::note(&format!("there are more trees, but the limit leaves room for {count}"));
            break;
        }
        trees.push(if args.shuffle { generator.shuffled(tree) } else { tree });
    }
    Ok(trees)
}

fn require_room(quota: Quota, least_size: u32) -> Outcome {
    if quota.allows(1, least_size as usize) {
        return Ok(());
    }
    let least = counted(least_size as usize, "vertex");
    Err(Failure::Usage(format!("--total leaves no room for even one tree of {least}")))
}
