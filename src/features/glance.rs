//! The short explanation of a position: the verdict with its reason, the bars, and what follows.
//!
//! With short names it takes at most nine rows of 78 columns. That is what a Neovim of 80 × 24
//! has for a hover in the middle of its window.

use super::bars::{Bars, WIDEST_HALF};
use super::prose::Style;
use super::{omissions, play};
use crate::diagnostics::CheckedTree;
use crate::forest::Vertex;
use crate::game::{Player, Verdict};
use crate::model::{Board, GameState};
use crate::wording::counted;

/// The bars take this many rows at most, with the note on the branches that have none.
const BAR_ROWS: usize = 3;

pub fn at_vertex(tree: &CheckedTree, target: Vertex, style: Style) -> String {
    let (state, verdict) = (tree.state(), tree.verdict(target));
    let mut remarks = Vec::from_iter(remedy(verdict));
    if tree.is_broken() {
        let omissions = omissions::at(tree, target, style);
        remarks.insert(0, omissions.sentence);
        return position(state, target, Some(&omissions.condition), &remarks, style);
    }
    if verdict.winner() == Player::Bob {
        remarks.push(elsewhere(state, target, style));
    }
    remarks.extend(play::advice(state, target, style));
    position(state, target, None, &remarks, style)
}

/// Explains the position on a board. `when` reads like "after Alice removes `a`", and `judgement`
/// is what is said of that move.
pub fn in_game(board: &Board<'_>, when: &str, judgement: Option<String>, style: Style) -> String {
    let (state, target) = (board.state(), board.target());
    let mut remarks = Vec::from_iter(judgement);
    let Some(winner) = board.result() else {
        remarks.extend(play::advice(state, target, style));
        return position(state, target, Some(when), &remarks, style);
    };
    let fate = if winner == Player::Alice { "is the last vertex left" } else { "is gone" };
    let (result, target) = (style.strong(&format!("{winner} has won")), board.name(target));
    remarks.insert(0, format!("{result}: the target {} {fate}.", style.name(target)));
    remarks.join(" ")
}

/// What would make Alice win, if she does not.
pub fn remedy(verdict: Verdict) -> Option<String> {
    match verdict.leaves_to_win() {
        0 => None,
        leaves => Some(format!("Adding {} here would make Alice win.", counted(leaves, "leaf"))),
    }
}

/// The bars as a block, unless the vertex has no branch.
pub fn bars(state: GameState<'_>, vertex: Vertex, rows: usize, style: Style) -> Option<String> {
    let limit = match state.degree(vertex) {
        0 => return None,
        degree if degree > rows => rows - 1,
        degree => degree,
    };
    let bars = Bars::new(state, vertex, limit);
    let mut lines = bars.lines(WIDEST_HALF);
    lines.extend(bars.note());
    Some(style.block(&lines))
}

fn position(
    state: GameState<'_>,
    target: Vertex,
    condition: Option<&str>,
    remarks: &[String],
    style: Style,
) -> String {
    let (verdict, name) = (state.verdict(target), style.name(state.name(target)));
    let mut lead = format!("{} at {name}", style.strong(&format!("{} wins", verdict.winner())));
    if let Some(condition) = condition {
        lead += &format!(" {condition}");
    }
    // No blank line parts these, because each would cost a row in a terminal.
    let mut parts = vec![format!("{lead}: {}", reason(verdict, &name))];
    parts.extend(bars(state, target, BAR_ROWS, style));
    if !remarks.is_empty() {
        parts.push(remarks.join(" "));
    }
    parts.join("\n")
}

fn reason(verdict: Verdict, target: &str) -> String {
    let vertices = counted(verdict.vertices(), "vertex");
    if verdict.vertices() == 1 {
        "it is already the last vertex left.".to_owned()
    } else if verdict.winner() == Player::Alice {
        format!("no branch holds more than half of the {vertices}, and the final move is hers.")
    } else if verdict.largest() + 1 == verdict.vertices() {
        format!("{target} is a leaf, so he removes it on his next turn.")
    } else if !verdict.is_balanced() {
        format!(
            "one branch holds more than half of the {vertices}. He clears the rest first, which \
             makes {target} a leaf."
        )
    } else {
        let parity = if verdict.vertices().is_multiple_of(2) { "even" } else { "odd" };
        format!(
            "with an {parity} number of vertices and {} to move, the final move is Bob's.",
            verdict.mover()
        )
    }
}

/// Where Alice wins in the piece of a vertex at which she does not.
fn elsewhere(state: GameState<'_>, vertex: Vertex, style: Style) -> String {
    let winners = state.alices_vertices(vertex);
    if winners.is_empty() {
        return "As it is, she wins nowhere.".to_owned();
    }
    let names = style.names(winners.iter().map(|&winner| state.name(winner)));
    format!("As it is, she wins at {names}.")
}
