//! Explains who wins at a vertex.

use serde::Serialize;

use crate::cli::failure::Outcome;
use crate::cli::output::{self, TextOrJson};
use crate::diagnostics::CheckedTree;
use crate::features::explain;
use crate::features::play;
use crate::features::prose::Style;
use crate::forest::Vertex;
use crate::model::Tree;
use crate::notation::Name;
use crate::wording::printable;

/// Playing a move takes about as long as reading this many bytes.
const BYTES_PER_MOVE: usize = 16;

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

pub fn explain(
    tree: &mut CheckedTree,
    vertex: Vertex,
    with_line: bool,
    format: TextOrJson,
) -> Outcome {
    let mut line = None;
    if with_line {
        let work = BYTES_PER_MOVE * tree.size();
        let play_out = || play::best_line(&mut tree.board(vertex));
        line = Some(output::with_progress("Playing the game out", work, play_out));
    }
    if format == TextOrJson::Json {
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
