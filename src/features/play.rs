//! Judges the moves of a game, and puts a game into words.

use std::sync::Arc;

use super::answers::Answers;
use super::prose::Style;
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::forest::Vertex;
use crate::game::Player;
use crate::model::{Board, GameState, IllegalMove};
use crate::notation::tree::Line;
use crate::notation::{Name, Source};
use crate::text::Place;

pub struct Move {
    pub mover: Player,
    /// The mover was winning, and no longer is.
    pub is_blunder: bool,
}

pub fn make_move(board: &mut Board<'_>, name: &Name) -> Result<Move, IllegalMove> {
    let (mover, winner) = (board.mover(), board.winner());
    board.play_name(name)?;
    Ok(Move { mover, is_blunder: winner == mover && board.winner() != mover })
}

/// Whose turn it is and who wins, or who has won.
pub fn status(board: &Board<'_>, answers: Answers) -> String {
    match (board.result(), answers) {
        (Some(winner), _) => format!("{winner} has won"),
        (None, Answers::Shown) => format!("{} to move, {} wins", board.mover(), board.winner()),
        (None, Answers::Hidden) => format!("{} to move", board.mover()),
    }
}

/// The solver's move in a sentence. A move that loses is not called the best.
pub fn advice(state: GameState<'_>, target: Vertex, style: Style) -> Option<String> {
    let (verdict, leaf) = (state.verdict(target), state.best_move(target)?);
    let (mover, leaf) = (verdict.mover(), style.name(state.name(leaf)));
    if verdict.winner() == mover {
        Some(format!("{mover} should remove {leaf}."))
    } else {
        Some(format!("{mover} lasts longest by removing {leaf}."))
    }
}

/// The target and moves on a line. A broken tree has no games.
pub fn game_on(tree: &CheckedTree, line: Place) -> Option<Arc<[Name]>> {
    if tree.is_broken() { None } else { tree.game(line) }
}

/// A game in a sound tree, and the line that it stands on.
pub struct WrittenGame<'a> {
    pub tree: &'a mut CheckedTree,
    pub source: &'a Source,
    pub line: Arc<Line>,
    /// The target, and then the moves.
    pub names: Arc<[Name]>,
}

impl<'a> WrittenGame<'a> {
    pub fn on_line(document: &'a mut Document, number: usize) -> Option<Self> {
        let line = document.tree_file()?.line(number)?;
        let (tree, source) = document.tree_of_mut(line.place)?;
        Some(Self { names: game_on(tree, line.place)?, tree, source, line })
    }
}

/// If a line is meant as a game and cannot even begin, says why.
pub fn why_no_game(document: &Document, line: usize) -> Option<String> {
    let place = document.tree_file()?.line(line)?.place;
    let tree = document.tree_of(place)?;
    if tree.marks().malformed_games.contains(&place) {
        return Some("its line is not of the form `@play target: moves`".into());
    }
    if !tree.marks().games.contains_key(&place) {
        return None;
    }
    if tree.is_broken() {
        return Some("its tree has errors".into());
    }
    let illegal = tree.illegal_moves().get(&place)?;
    if illegal.index == 0 { Some(illegal.to_string()) } else { None }
}

/// Plays the rest of the game with best play on both sides, and gives its moves.
pub fn best_line(board: &mut Board<'_>) -> Vec<Name> {
    std::iter::from_fn(|| board.play_best()).collect()
}

/// A game as a file writes it.
pub fn game_line(target: &Name, moves: &[Name]) -> String {
    let mut line = format!("@play {}:", target.spelled());
    for name in moves {
        line.push(' ');
        line += &name.spelled();
    }
    line
}
