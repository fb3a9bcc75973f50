//! `lastleaf explain`.

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::failure::Outcome;
use crate::cli::input;
use crate::cli::output::{self, TextOrJson};
use crate::cli::reading::ReadingArgs;
use crate::cli::select::Selection;
use crate::features::explain;
use crate::features::play;
use crate::features::prose::Style;
use crate::forest::Vertex;
use crate::model::Tree;
use crate::notation::Name;
use crate::wording::printable;

/// Playing a move takes about as long as reading this many bytes.
const BYTES_PER_MOVE: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input
    file: PathBuf,
    /// Alice's target
    vertex: String,
    #[command(flatten)]
    selection: Selection,
    /// Add a whole game, with best play on both sides
    #[arg(long)]
    line: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(Serialize)]
struct Explanation {
    vertex: String,
    winner: &'static str,
    vertices: usize,
    largest: usize,
    branches: Vec<Branch>,
    length: usize,
    leaves_to_win: usize,
    best_move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Branch {
    via: String,
    size: u32,
}

pub fn run(args: &Args) -> Outcome {
    let mut document = input::load_sound(Some(&args.file), &args.reading)?;
    let (tree, vertex) = args.selection.vertex_mut(&mut document, &args.vertex)?;
    let mut line = None;
    if args.line {
        let work = BYTES_PER_MOVE * tree.size();
        let play_out = || play::best_line(&mut tree.board(vertex));
        line = Some(output::with_progress("Playing the game out", work, play_out));
    }
    if args.format == TextOrJson::Json {
        return output::print_json(&explanation(tree, vertex, line));
    }
    let mut text = output::prose(explain::vertex(tree, vertex, Style::Plain));
    if let Some(moves) = line {
        text += &format!(
            "\nA whole game, with the winner hurrying and the loser stalling:\n{}\n",
            printable(&play::game_line(tree.name(vertex), &moves))
        );
    }
    output::print(&text)
}

fn explanation(tree: &Tree, vertex: Vertex, line: Option<Vec<Name>>) -> Explanation {
    let (verdict, name) = (tree.verdict(vertex), |vertex| tree.name(vertex).to_string());
    let branches = tree.state().branches(vertex, usize::MAX).into_iter();
    Explanation {
        vertex: name(vertex),
        winner: verdict.winner().keyword(),
        vertices: verdict.vertices(),
        largest: verdict.largest(),
        branches: branches
            .map(|branch| Branch { via: name(branch.via), size: branch.size })
            .collect(),
        length: verdict.length(),
        leaves_to_win: verdict.leaves_to_win(),
        best_move: tree.state().best_move(vertex).map(name),
        line: line.map(|moves| moves.iter().map(Name::to_string).collect()),
    }
}
