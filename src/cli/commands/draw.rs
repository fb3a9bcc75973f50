//! `lastleaf draw`.

use std::path::PathBuf;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::file::InputFile;
use crate::cli::input::{Input, require_tree};
use crate::cli::reading::ReadingArgs;
use crate::cli::select::Selection;
use crate::cli::{output, report};
use crate::draw::{dot, scene_of_tree, svg, text};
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
    reading: ReadingArgs,
}

/// A broken tree is drawn too, and the command then fails.
pub fn run(args: &Args) -> Outcome {
    let file = InputFile::read(args.file.as_deref())?;
    let document = Input::new(&file, &args.reading)?.load();
    report::to_stderr(&file, document.text(), document.report());
    if !document.is_readable() {
        return Err(Failure::Reported);
    }
    require_tree(&document, &file)?;

    let (subjects, chosen) = match &args.around {
        Some(name) => {
            let (tree, vertex) = args.selection.vertex(&document, name)?;
            (Vec::from_iter(document.tree_index(tree.first_mention(vertex))), Some(vertex))
        }
        None => (args.selection.trees(&document)?, None),
    };
    if args.format == Format::Svg && subjects.len() > 1 {
        let trees = counted(subjects.len(), "tree");
        return Err(Failure::Usage(format!(
            "an SVG file holds one tree, and there are {trees}: choose one with --tree"
        )));
    }
    let trees = subjects.into_iter().filter_map(|index| document.peek_tree(index));
    for (index, tree) in trees.enumerate() {
        let scene = || scene_of_tree(document.source(), &tree, chosen, &[]);
        if index > 0 {
            output::print("\n")?;
        }
        match args.format {
            Format::Text => output::print(&text::render(&scene(), output::width()).text)?,
            Format::Svg => output::print(&svg::render(&scene()))?,
            Format::Dot => {
                output::to_stdout(|out| dot::write(out, document.source(), &tree, chosen))?
            }
        }
    }
    if document.report().has_error() { Err(Failure::Reported) } else { Ok(()) }
}
