//! `lastleaf convert`.

use std::ops::Range;
use std::path::PathBuf;

use crate::cli::destination::OutputArgs;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::Purpose;
use crate::cli::reading::ReadingArgs;
use crate::cli::select::Selection;
use crate::cli::{input, output};
use crate::document::Document;
use crate::export::{self, Target};
use crate::model::EdgeList;
use crate::notation::Source;
use crate::notation::tree::{Extra, Kind};
use crate::wording::listed;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Tree,
    Contest,
    Parents,
    Csv,
    Json,
    Newick,
}

impl Format {
    /// A name that promises another format must not get the lines of a `.tree` file by default.
    fn of_extension(extension: &str) -> Outcome<Self> {
        match extension {
            "in" => Ok(Self::Contest),
            "csv" => Ok(Self::Csv),
            "json" => Ok(Self::Json),
            "nwk" | "newick" => Ok(Self::Newick),
            "dot" | "gv" | "svg" | "png" | "pdf" | "tsv" => Err(Failure::Usage(format!(
                "convert writes no .{extension} file; `draw` writes DOT and SVG, and --to names \
                 another format"
            ))),
            _ => Ok(Self::Tree),
        }
    }

    fn target(self, source: &Source) -> Target {
        match self {
            Self::Tree => Target::Tree,
            Self::Contest => Target::Contest { has_test_count: source.has_test_count() },
            Self::Parents => Target::Parents,
            Self::Csv => Target::Csv,
            Self::Json => Target::Json,
            Self::Newick => Target::Newick,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    selection: Selection,
    /// The format to write [default: that of the extension in --output, else tree]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Format>,
    #[command(flatten)]
    output: OutputArgs,
    /// Number the vertices from 0 or 1, in listing order [default: as they are, else from 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(0..=1))]
    base: Option<u64>,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Outcome {
    let mut out = args.output.destination(&[&args.file])?;
    let format = match args.to {
        Some(format) => format,
        None => Format::of_extension(&args.output.extension())?,
    };
    let document = input::load_sound(&args.file, &args.reading, Purpose::Answer)?;
    let chosen = args.selection.chosen(&document)?;
    let (text, notes) = output::with_progress("Converting", document.text().len_bytes(), || {
        let (trees, lines) = parts_to_convert(&document, chosen);
        let (text, mut notes) = export::write(trees, format.target(document.source()), args.base);
        notes.extend(unconverted(&document, &lines));
        (text, notes)
    });
    for note in notes {
        output::note(&note);
    }
    out.print(&text)?;
    out.finish()
}

/// The chosen trees and their lines, or else all trees with vertices and the whole text.
fn parts_to_convert(
    document: &Document,
    chosen: Option<Vec<usize>>,
) -> (Vec<EdgeList>, Vec<Range<usize>>) {
    let Some(indices) = chosen else {
        let all_lines = 0..document.text().whole().end.line + 1;
        return (export::all_prepared(document), vec![all_lines]);
    };
    let trees = indices.iter().filter_map(|&index| document.tree(index));
    let lines = indices.iter().map(|&index| document.lines_of_tree(index));
    (trees.map(|tree| export::prepared(tree, document.source())).collect(), lines.collect())
}

/// What these lines of a `.tree` file have besides their trees. Any other reader has said itself
/// what it dropped.
fn unconverted(document: &Document, lines: &[Range<usize>]) -> Option<String> {
    let file = document.tree_file()?;
    let (mut has_comments, mut has_weights, mut has_games) = (false, false, false);
    for line in lines.iter().flat_map(|range| file.lines_from(range.start).take(range.len())) {
        has_comments |= line.statement.comment < line.text.len();
        has_weights |= matches!(line.statement.kind, Kind::Edge(extra) if extra != Extra::None);
        has_games |= line.statement.kind == Kind::Play;
    }
    let mut lost = Vec::new();
    for (is_lost, kind) in
        [(has_comments, "comments"), (has_weights, "weights"), (has_games, "games")]
    {
        if is_lost {
            lost.push(kind.to_owned());
        }
    }
    if lost.is_empty() { None } else { Some(format!("{} are not kept", listed(lost, 0))) }
}
