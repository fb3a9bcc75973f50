//! `lastleaf draw`.

use std::path::PathBuf;

use super::input::{Draft, require_tree};
use super::reading::Reading;
use super::select::Selection;
use super::source::Source;
use super::{Failure, Outcome, output};
use crate::draw::{Focus, Scene, dot, svg, text};
use crate::wording::counted;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Box-drawing characters; a large tree is folded
    #[default]
    Text,
    /// One tree; a large one is folded
    Svg,
    /// The whole tree, for Graphviz
    Dot,
}

#[derive(clap::Args)]
pub struct Args {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Hang the tree from this vertex, and measure its branches [default: the centroid]
    #[arg(long, value_name = "VERTEX")]
    around: Option<String>,
    /// The picture's format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    reading: Reading,
}

/// A broken tree is drawn too, and the command then fails.
pub fn run(args: &Args) -> Outcome {
    let source = Source::read(args.file.as_deref())?;
    let input = Draft::new(&source, &args.reading).load();
    input.remarks.to_stderr();
    let document = input
        .document
        .as_ref()
        .filter(|document| document.is_readable())
        .ok_or(Failure::Reported)?;
    require_tree(document, &source)?;

    let subjects: Vec<_> = match &args.around {
        Some(name) => args
            .selection
            .vertex(document, name)
            .map(|(tree, vertex)| vec![(tree, Some(vertex))])?,
        None => args.selection.trees(document)?.into_iter().map(|tree| (tree, None)).collect(),
    };
    if args.format == Format::Svg && subjects.len() > 1 {
        let trees = counted(subjects.len(), "tree");
        return Err(Failure::Usage(format!(
            "an SVG file holds one tree, and there are {trees}: choose one with --tree"
        )));
    }
    for (index, (tree, chosen)) in subjects.into_iter().enumerate() {
        let scene =
            || Scene::new(document, tree, chosen.map_or(Focus::Centroid, Focus::Vertex), &[]);
        output::print(if index > 0 { "\n" } else { "" })?;
        match args.format {
            Format::Text => output::print(&text::render(&scene(), output::width()).text)?,
            Format::Svg => output::print(&svg::render(&scene()))?,
            Format::Dot => output::to_stdout(|out| dot::write(out, document, tree, chosen))?,
        }
    }
    if input.remarks.has_error() { Err(Failure::Reported) } else { Ok(()) }
}
