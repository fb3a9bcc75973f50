//! `lastleaf explain`.

use std::path::PathBuf;

use serde::Serialize;

use super::Outcome;
use super::input::Draft;
use super::output::{self, TextOrJson};
use super::reading::Reading;
use super::select::Selection;
use super::source::Source;
use crate::document::{Board, Tree};
use crate::features::prose::Style;
use crate::features::{explain, play};
use crate::forest::Vertex;
use crate::syntax::Name;
use crate::wording::printable;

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
    reading: Reading,
}

#[derive(Serialize)]
struct Explanation {
    vertex: String,
    winner: &'static str,
    vertices: usize,
    largest: usize,
    branches: Vec<Branch>,
    length: usize,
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
    let document = Draft::new(&Source::read(Some(&args.file))?, &args.reading).load_sound()?;
    let (tree, vertex) = args.selection.vertex(&document, &args.vertex)?;
    let best_line = || play::best_line(&mut Board::new(tree, vertex));
    let line = args
        .line
        .then(|| output::with_progress("Playing the game out", 16 * tree.size(), best_line));
    if args.format == TextOrJson::Json {
        return output::print_json(&explanation(tree, vertex, line));
    }
    let mut text = output::wrapped(&explain::vertex(tree, vertex, Style::Plain)) + "\n";
    if let Some(moves) = line {
        text += &format!(
            "\nA best game:\n{}\n",
            printable(&play::game_line(tree.name(vertex), &moves))
        );
    }
    output::print(&text)
}

fn explanation(tree: &Tree, vertex: Vertex, line: Option<Vec<Name>>) -> Explanation {
    let (verdict, name) = (tree.verdict(vertex), |vertex| tree.name(vertex).to_string());
    let branches = tree.branches(vertex, usize::MAX).into_iter();
    Explanation {
        vertex: name(vertex),
        winner: verdict.winner().keyword(),
        vertices: verdict.vertices(),
        largest: verdict.largest(),
        branches: branches
            .map(|branch| Branch { via: name(branch.via), size: branch.size })
            .collect(),
        length: verdict.length(),
        best_move: Board::new(tree, vertex).best_move().map(name),
        line: line.map(|moves| moves.iter().map(Name::to_string).collect()),
    }
}
