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

/// This may be the first thing that someone reads of the game, so it says what Alice is after.
pub fn at_vertex(tree: &CheckedTree, target: Vertex, style: Style) -> String {
    let (state, verdict) = (tree.state(), tree.verdict(target));
    let (winner, name) = (winner(verdict, style), style.name(tree.name(target)));
    let alice = if verdict.winner() == Player::Alice { "she" } else { "Alice" };
    let mut lead = format!("{winner} if {alice} picks {name} to be the last one left");
    let mut remarks = Vec::from_iter(remedy(verdict));
    if tree.is_broken() {
        let omissions = omissions::at(tree, target, style);
        lead = format!("{}, {lead}", omissions.condition);
        remarks.insert(0, omissions.sentence);
    } else {
        if verdict.winner() == Player::Bob {
            remarks.push(elsewhere(state, target, style));
        }
        remarks.extend(play::advice(state, target, style));
    }
    position(state, target, &format!("{lead}: {}", reason(verdict, &name)), &remarks, style)
}

/// Explains the position on a board. `when` reads like "after Alice removes `a`", and `judgement`
/// is what is said of that move.
pub fn in_game(board: &Board<'_>, when: &str, judgement: Option<String>, style: Style) -> String {
    let (state, target) = (board.state(), board.target());
    let mut remarks = Vec::from_iter(judgement);
    let Some(victor) = board.result() else {
        remarks.extend(play::advice(state, target, style));
        let (verdict, name) = (board.verdict(), style.name(board.name(target)));
        let lead =
            format!("{} at {name} {when}: {}", winner(verdict, style), reason(verdict, &name));
        return position(state, target, &lead, &remarks, style);
    };
    let fate = if victor == Player::Alice { "is the last vertex left" } else { "is gone" };
    let (result, target) = (style.strong(&format!("{victor} has won")), board.name(target));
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

fn winner(verdict: Verdict, style: Style) -> String {
    style.strong(&format!("{} wins", verdict.winner()))
}

fn position(
    state: GameState<'_>,
    target: Vertex,
    lead: &str,
    remarks: &[String],
    style: Style,
) -> String {
    // No blank line parts these, because each would cost a row in a terminal.
    let mut parts = vec![lead.to_owned()];
    parts.extend(bars(state, target, BAR_ROWS, style));
    if !remarks.is_empty() {
        parts.push(remarks.join(" "));
    }
    parts.join("\n")
}

fn reason(verdict: Verdict, name: &str) -> String {
    let vertices = counted(verdict.vertices(), "vertex");
    if verdict.vertices() == 1 {
        "it is alone already.".to_owned()
    } else if verdict.winner() == Player::Alice {
        format!("no branch has over half the {vertices}, and she moves last.")
    } else if verdict.largest() + 1 == verdict.vertices() {
        format!("{name} is a leaf, so he removes it.")
    } else if !verdict.is_balanced() {
        format!(
            "one branch has over half the {vertices}, so he clears the rest, making {name} a leaf."
        )
    } else {
        let parity = if verdict.vertices().is_multiple_of(2) { "even" } else { "odd" };
        format!(
            "with an {parity} number of vertices and {} to move, he moves last.",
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
