//! Games in the text: judging moves, and the edits that start, continue and take back a game.

use std::sync::Arc;

use super::cursor::VertexAtCursor;
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::game::Player;
use crate::model::{Board, IllegalMove};
use crate::notation::Name;
use crate::notation::tree::Line;
use crate::notation::tree::edits::{append_moves, insert_line_below, remove_moves};
use crate::text::{Action, Edit, Place, Point};

/// A longer rest of a game is only played out when the user asks for it.
const PLAYED_OUT_UNASKED: usize = 200;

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
pub fn status(board: &Board<'_>) -> String {
    match board.result() {
        Some(winner) => format!("{winner} has won"),
        None => format!("{} to move, {} wins", board.mover(), board.winner()),
    }
}

/// The target and moves on a line. A broken tree has no games.
pub fn game_on(tree: &CheckedTree, line: Place) -> Option<Arc<[Name]>> {
    if tree.is_broken() { None } else { tree.game(line) }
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

/// A game in a sound tree, and the line that it stands on.
struct WrittenGame<'a> {
    tree: &'a mut CheckedTree,
    line: Arc<Line>,
    names: Arc<[Name]>,
}

impl<'a> WrittenGame<'a> {
    fn on_line(document: &'a mut Document, number: usize) -> Option<Self> {
        let line = document.tree_file()?.line(number)?;
        let (tree, _) = document.tree_of_mut(line.place)?;
        Some(Self { names: game_on(tree, line.place)?, tree, line })
    }
}

#[derive(Debug)]
pub enum Offer {
    Ready(Action),
    /// Writes `game` as the new line `line`, which may be far from the cursor.
    Start {
        action: Action,
        line: usize,
        game: String,
    },
    /// The game on this line is too long to play out in advance: see [`play_out`].
    PlayOut {
        title: String,
        line: usize,
    },
}

pub fn offers(document: &mut Document, point: Point) -> Vec<Offer> {
    let Some(WrittenGame { tree, line, names }) = WrittenGame::on_line(document, point.line) else {
        return Vec::from_iter(start(document, point));
    };
    let mut offers = Vec::new();
    if let Ok(mut board) = tree.replay(&names)
        && let Some(best) = board.best_move()
    {
        let best = board.name(best).clone();
        let title = format!("Play {}'s best move, {}", board.mover(), best.cited());
        offers.push(Offer::Ready(Action::new(title, append_moves(&line, &[best]))));
        let title = "Play the game out".to_owned();
        offers.push(if board.verdict().length() <= PLAYED_OUT_UNASKED {
            Offer::Ready(Action::new(title, append_moves(&line, &best_line(&mut board))))
        } else {
            Offer::PlayOut { title, line: line.number }
        });
    }
    if let [_target, .., last] = &names[..] {
        let title = format!("Take back {}", last.cited());
        offers.push(Offer::Ready(Action::new(title, remove_moves(&line, names.len() - 1))));
    }
    offers
}

fn start(document: &Document, point: Point) -> Option<Offer> {
    let VertexAtCursor { tree, mention, .. } = VertexAtCursor::find(document, point)?;
    if tree.is_broken() {
        return None;
    }
    let NewGame { edit, line, game } = new_game(document, tree, &mention.name)?;
    let action = Action::new(format!("Start a game for {}", mention.name.cited()), edit);
    Some(Offer::Start { action, line, game })
}

/// An edit that writes `game` as the new line `line`, below its tree.
pub struct NewGame {
    pub edit: Edit,
    line: usize,
    game: String,
}

/// Only a `.tree` file can hold a game.
pub fn new_game(document: &Document, tree: &CheckedTree, target: &Name) -> Option<NewGame> {
    let last = document.tree_file()?.line(document.extent_of(tree)?.end.line)?;
    let game = game_line(target, &[]);
    let edit = insert_line_below(document.text(), &last, &game);
    Some(NewGame { edit, line: last.number + 1, game })
}

pub fn play_out(document: &mut Document, line: usize) -> Result<Edit, String> {
    extend(document, line, |board| Ok(best_line(board)))
}

/// Appends `leaf`, if there is one, and then the solver's move, if `reply` asks for it.
pub fn play(
    document: &mut Document,
    line: usize,
    leaf: Option<Name>,
    reply: bool,
) -> Result<Edit, String> {
    extend(document, line, |board| {
        let mut moves = Vec::new();
        if let Some(leaf) = leaf {
            board.play_name(&leaf)?;
            moves.push(leaf);
        }
        if reply {
            moves.extend(board.play_best());
        }
        Ok(moves)
    })
}

/// Appends to the game on a line the moves that `play_on` makes after it.
fn extend(
    document: &mut Document,
    number: usize,
    play_on: impl FnOnce(&mut Board<'_>) -> Result<Vec<Name>, IllegalMove>,
) -> Result<Edit, String> {
    let Some(WrittenGame { tree, line, names }) = WrittenGame::on_line(document, number) else {
        return Err(format!("line {} is not a game in a sound tree", number + 1));
    };
    match tree.replay(&names).and_then(|mut board| play_on(&mut board)) {
        Ok(moves) => Ok(append_moves(&line, &moves)),
        Err(illegal) => Err(illegal.to_string()),
    }
}
