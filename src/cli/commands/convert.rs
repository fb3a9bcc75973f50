//! `lastleaf convert`.

use std::path::PathBuf;

use crate::cli::failure::Outcome;
use crate::cli::reading::ReadingArgs;
use crate::cli::{input, output};
use crate::document::Document;
use crate::export::{self, Target};
use crate::notation::Source;
use crate::notation::tree::{Extra, Kind};
use crate::wording::listed;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Tree,
    Contest,
    Parents,
    Csv,
    Json,
    Newick,
}

impl Format {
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
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// The format to write
    #[arg(long, value_enum, default_value_t, value_name = "FORMAT")]
    to: Format,
    /// Number the vertices from 0 or 1, in listing order [default: as they are, else from 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(0..=1))]
    base: Option<u64>,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Outcome {
    let document = input::load_sound(args.file.as_deref(), &args.reading)?;
    let (text, notes) = output::with_progress("Converting", document.text().len_bytes(), || {
        let trees = document.trees().filter(|tree| tree.size() > 0).map(|tree| tree.edge_list());
        let (text, mut notes) =
            export::write(trees.collect(), args.to.target(document.source()), args.base);
        notes.extend(unconverted(&document));
        (text, notes)
    });
    for note in notes {
        output::note(&note);
    }
    output::print(&text)
}

/// What a `.tree` file has besides its trees. Any other reader has said itself what it dropped.
fn unconverted(document: &Document) -> Option<String> {
    let (mut has_comments, mut has_weights, mut has_games) = (false, false, false);
    for line in document.tree_file()?.lines_from(0) {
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
