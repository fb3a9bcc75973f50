//! Why a position is won or lost, for a reader who has never seen the proof.

use super::prose::Style;
use crate::document::{Board, Tree};
use crate::forest::Vertex;
use crate::game::{Player, Verdict};
use crate::wording::{counted, grouped};

const BRANCHES_LISTED: usize = 5;

/// The whole explanation of a vertex, in paragraphs.
pub fn vertex(tree: &Tree, target: Vertex, style: Style) -> String {
    let board = Board::new(tree, target);
    let verdict = board.verdict();
    let mut paragraphs = vec![format!(
        "{} at {}, with {} moving first.",
        style.strong(&format!("{} wins", verdict.winner())),
        style.name(tree.name(target)),
        verdict.mover()
    )];
    if tree.is_broken() {
        let piece = counted(verdict.vertices(), "vertex");
        paragraphs
            .push(format!("The tree has errors, so this answer is for this piece only ({piece})."));
    }
    if verdict.winner() == Player::Bob {
        paragraphs.push(where_alice_wins(tree, target, style));
    }
    paragraphs.extend(position(&board, style));
    // Last, because an editor may cut a long hover short, and a reader needs this only once.
    paragraphs.push(format!(
        "The rules: the players take turns removing a leaf. Alice wins if {} is the last vertex \
         left; Bob wins by removing it.",
        style.name(tree.name(target))
    ));
    paragraphs.join("\n\n")
}

/// The branches, the reason and the best move, in a game that the target is still part of.
pub fn position(board: &Board<'_>, style: Style) -> Vec<String> {
    let (tree, verdict) = (board.tree(), board.verdict());
    let target = style.name(tree.name(board.target()));
    let Some(best) = board.best_move() else {
        return vec![format!(
            "{target} is already the last vertex left, so Alice wins without a move. (The contest \
             always has two vertices or more, and its formula does not cover this case.)"
        )];
    };
    let (first, more) =
        if board.moves_made() == 0 { ("first ", "move") } else { ("", "more move") };
    let advice = format!(
        "Best {first}move for {}: remove {}. If the winner hurries and the loser stalls, the game lasts {}.",
        verdict.mover(),
        style.name(tree.name(best)),
        counted(verdict.length(), more)
    );
    [branches(board, &target, style).into(), reasons(verdict, &target, style), vec![advice]]
        .concat()
}

fn branches(board: &Board<'_>, target: &str, style: Style) -> [String; 2] {
    let (tree, vertices) = (board.tree(), board.verdict().vertices());
    let (degree, largest) =
        (tree.degree(board.target()), tree.branches(board.target(), BRANCHES_LISTED));
    let mut items: Vec<String> = largest
        .iter()
        .map(|branch| {
            format!(
                "- {} through {}",
                counted(branch.size as usize, "vertex"),
                style.name(tree.name(branch.via))
            )
        })
        .collect();
    if degree > largest.len() {
        let rest = vertices - 1 - largest.iter().map(|branch| branch.size as usize).sum::<usize>();
        items.push(format!(
            "- {} in {}",
            counted(rest, "vertex"),
            counted(degree - largest.len(), "more branch")
        ));
    }
    let lead = format!(
        "Taking {target} out of these {} would leave {}:",
        counted(vertices, "vertex"),
        counted(degree, "branch")
    );
    [lead, items.join("\n")]
}

fn reasons(verdict: Verdict, target: &str, style: Style) -> Vec<String> {
    let (n, largest) = (grouped(verdict.vertices()), grouped(verdict.largest()));
    let parity = format!("With {n} vertices and {} to move", verdict.mover());
    if verdict.winner() == Player::Alice {
        return vec![format!(
            "{} No branch holds more than half of the {n} vertices: the largest has {largest}. By always \
             taking from a largest branch, Alice keeps it so, and {target} is never a leaf on Bob's turn. \
             {parity}, the final move is hers: she removes the last neighbour of {target}.",
            style.strong("Why:")
        )];
    }
    let mut reasons = Vec::new();
    if !verdict.is_balanced() {
        let plan = match verdict.vertices() - 1 - verdict.largest() {
            0 => format!(
                "It is the only branch, so {target} is already a leaf, and Bob removes it on his first turn."
            ),
            others => format!(
                "Bob removes the {} outside it before Alice can empty it. That makes {target} a leaf, and he removes it.",
                counted(others, "vertex")
            ),
        };
        reasons.push(format!(
            "The largest branch holds {largest} of the {n} vertices, more than half. {plan}"
        ));
    }
    if verdict.final_mover() == Player::Bob {
        reasons.push(format!(
            "{parity}, the final move is Bob's. If the game gets down to two vertices, both are leaves, and he removes {target}."
        ));
    }
    let leads = ["Why:", "Also:"].map(|lead| style.strong(lead));
    leads.iter().zip(reasons).map(|(lead, reason)| format!("{lead} {reason}")).collect()
}

/// Alice's vertices in the piece of `vertex`, or why there are none.
pub fn where_alice_wins(tree: &Tree, vertex: Vertex, style: Style) -> String {
    let (winners, verdict) = (tree.alices_vertices(vertex), tree.verdict(vertex));
    if winners.is_empty() {
        let parity = if verdict.vertices().is_multiple_of(2) { "even" } else { "odd" };
        format!(
            "Alice wins nowhere: with an {parity} number of vertices and {} first, Bob has the final move whatever the target.",
            verdict.mover()
        )
    } else {
        let names = style.names(winners.iter().map(|&winner| tree.name(winner)));
        format!("Alice wins at {names}, where no branch holds more than half.")
    }
}
