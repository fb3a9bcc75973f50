//! The rules and the full argument, for a reader who has never seen the proof.

use super::prose::Style;
use super::{glance, play};
use crate::diagnostics::CheckedTree;
use crate::forest::Vertex;
use crate::game::{Player, Verdict};
use crate::model::GameState;
use crate::notation::Source;
use crate::wording::{counted, grouped};

const BAR_ROWS: usize = 6;
const RULES: &str = "Alice picks a vertex. The players take turns removing a leaf, and she wins if \
                     hers is the last vertex left.";

/// One part of an explanation.
pub enum Passage {
    Paragraph(String),
    /// Lines that must not be wrapped.
    Block(String),
}

/// Who wins at a vertex of a sound tree and why, for a reader who knows the game.
pub fn winner(tree: &CheckedTree, target: Vertex, style: Style) -> Vec<Passage> {
    let (state, verdict) = (tree.state(), tree.verdict(target));
    let name = style.name(tree.name(target));
    let winner = style.strong(&format!("{} wins", verdict.winner()));
    let lead = format!("{winner} at {name}, with {} moving first.", verdict.mover());
    let mut passages = vec![Passage::Paragraph(lead)];
    if let Some(bars) = glance::bars(state, target, BAR_ROWS, style) {
        passages.push(Passage::Paragraph(format!(
            "Taking {name} out of these {} would leave {}:",
            counted(verdict.vertices(), "vertex"),
            counted(state.degree(target), "branch")
        )));
        passages.push(Passage::Block(bars));
    }
    passages.extend(reasons(verdict, &name, style).into_iter().map(Passage::Paragraph));
    passages
}

/// The whole explanation of a vertex of a sound tree.
pub fn vertex(tree: &CheckedTree, target: Vertex, style: Style) -> Vec<Passage> {
    let (state, verdict) = (tree.state(), tree.verdict(target));
    let (mut passages, mut paragraphs) = (winner(tree, target, style), Vec::new());
    if let Some(advice) = play::advice(state, target, style) {
        let length = counted(verdict.length(), "move");
        paragraphs.push(format!(
            "{advice} If the winner hurries and the loser stalls, the game lasts {length}."
        ));
    }
    if let Some(remedy) = glance::remedy(verdict) {
        paragraphs.push(format!("{} {remedy}", where_alice_wins(state, target, style)));
    }
    paragraphs.push(format!("{} {RULES}", style.strong("The rules:")));
    passages.extend(paragraphs.into_iter().map(Passage::Paragraph));
    passages
}

/// Where Alice wins in a tree, the rules, and why they lead to that. `title` starts a sentence.
pub fn tree(source: &Source, tree: &CheckedTree, title: &str, style: Style) -> String {
    let (size, leaves) =
        (counted(tree.size(), "vertex"), counted(tree.state().leaf_count(), "leaf"));
    let first = tree.first_player();
    let mut facts = vec![format!("{title} has {} and {leaves}.", style.strong(&size))];
    if let Some(vertex) = tree.main_vertex(source) {
        if tree.is_broken() {
            let piece = counted(tree.verdict(vertex).vertices(), "vertex");
            facts.push(format!("It has errors, so this is about its largest piece ({piece})."));
        }
        facts.push(where_alice_wins(tree.state(), vertex, style));
    }
    let rules = format!("{} {RULES} {first} moves first.", style.strong("The rules:"));
    let parity = if first == Player::Alice { "even" } else { "odd" };
    let argument = format!(
        "{} Alice needs the final move, which takes an {parity} number of vertices. And no branch \
         may hold more than half of them, or Bob clears the rest first and makes her vertex a leaf. \
         Given both, she always takes from a largest branch, and her vertex is never a leaf on \
         Bob's turn.",
        style.strong("Why:")
    );
    [facts.join(" "), rules, argument].join("\n\n")
}

fn reasons(verdict: Verdict, target: &str, style: Style) -> Vec<String> {
    if verdict.vertices() == 1 {
        return vec![format!(
            "{target} is already the last vertex left, so Alice wins without a move. (The contest \
             always has two vertices or more, and its formula does not cover this case.)"
        )];
    }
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
fn where_alice_wins(state: GameState<'_>, vertex: Vertex, style: Style) -> String {
    let centroids = state.centroids(vertex);
    let verdict = state.verdict(centroids[0]);
    let names = style.names(centroids.iter().map(|&centroid| state.name(centroid)));
    if verdict.winner() == Player::Alice {
        return format!("Alice wins at {names}, where no branch holds more than half.");
    }
    format!("Alice wins nowhere, not even in the middle at {names}: the final move is Bob's.")
}
