//! The edits that start a game in the text, continue it and take it back.

use super::answers::Answers;
use super::cursor::VertexAtCursor;
use super::play::{WrittenGame, best_line, game_line, why_no_game};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::game::Player;
use crate::model::{Board, IllegalMove};
use crate::notation::Name;
use crate::notation::tree::Line;
use crate::notation::tree::edits::{append_moves, insert_line_below, remove_moves, replace_moves};
use crate::text::{Action, Edit, Point, Text};

/// A longer rest of a game is only played out when the user asks for it.
const PLAYED_OUT_UNASKED: usize = 200;

pub const NO_TARGET: &str = "a game needs a target: put the cursor on a vertex first";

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

pub fn offers(document: &mut Document, point: Point, answers: Answers) -> Vec<Offer> {
    let Some(WrittenGame { tree, line, names, .. }) = WrittenGame::on_line(document, point.line)
    else {
        let Ok(NewGame { edit, target, line, game }) = start_at_vertex(document, point) else {
            return Vec::new();
        };
        let action = Action::new(format!("Start a game for {}", target.cited()), edit);
        return vec![Offer::Start { action, line, game }];
    };
    let mut offers = Vec::new();
    if let Ok(mut board) = tree.replay(&names)
        && let Some(best) = board.best_move()
    {
        let best = board.name(best).clone();
        let title = solver_move_title(&board, &best, answers);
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

fn solver_move_title(board: &Board<'_>, leaf: &Name, answers: Answers) -> String {
    let (mover, leaf) = (board.mover(), leaf.cited());
    if answers == Answers::Hidden {
        format!("Let the solver move for {mover}")
    } else if board.winner() == mover {
        format!("Play {mover}'s best move, {leaf}")
    } else {
        format!("Play {leaf}, the losing move that holds out longest for {mover}")
    }
}

/// An edit that writes `game` as the new line `line`.
pub struct NewGame {
    pub edit: Edit,
    pub line: usize,
    pub game: String,
    target: Name,
}

impl NewGame {
    fn below(text: &Text, above: &Line, target: &Name) -> Self {
        let game = game_line(target, &[]);
        let edit = insert_line_below(text, above, &game);
        Self { edit, line: above.number + 1, game, target: target.clone() }
    }
}

/// The edit that starts a game on a new line below its tree. Only a `.tree` file can hold one.
pub fn new_game(document: &Document, tree: &CheckedTree, target: &Name) -> Option<NewGame> {
    let last = document.tree_file()?.line(document.extent_of(tree)?.end.line)?;
    Some(NewGame::below(document.text(), &last, target))
}

/// A game for the vertex at a point, or else another for the target of the game there. That one
/// stays in the text, above the new one.
pub fn start(document: &mut Document, point: Point) -> Result<NewGame, String> {
    if let Some(reason) = why_no_game(document, point.line) {
        return Err(format!("this game cannot be begun again: {reason}"));
    }
    if let Some(WrittenGame { line, names, .. }) = WrittenGame::on_line(document, point.line) {
        return Ok(NewGame::below(document.text(), &line, &names[0]));
    }
    start_at_vertex(document, point)
}

fn start_at_vertex(document: &Document, point: Point) -> Result<NewGame, String> {
    let Some(found) = VertexAtCursor::find(document, point) else {
        return Err(NO_TARGET.into());
    };
    if found.tree.is_broken() {
        return Err("this tree has errors, so no game can be played on it".into());
    }
    new_game(document, found.tree, &found.mention.name).ok_or_else(|| {
        "only a .tree file can hold a game; a code action on a vertex opens a copy".into()
    })
}

/// Removes the last move. With `reply`, if that was the answer to a move of `player`, it removes
/// both. The player is by default the one who is to move, or who began if the game is over.
///
/// A game with an illegal move loses only that and the moves after it. If the user is looking at
/// the position after fewer moves than the line has, which is `shown`, the game ends there instead.
pub fn take_back(
    document: &mut Document,
    number: usize,
    shown: Option<usize>,
    reply: bool,
    player: Option<Player>,
) -> Result<Edit, String> {
    let WrittenGame { tree, line, names, .. } =
        WrittenGame::on_line(document, number).ok_or_else(|| no_game(number))?;
    let last = names.len() - 1;
    if last == 0 {
        return Err("there is no move to take back".into());
    }
    if let Some(shown) = shown.filter(|&shown| shown < last) {
        return Ok(remove_moves(&line, shown + 1));
    }
    let board = match tree.replay(&names) {
        Ok(board) => board,
        Err(illegal) if illegal.index > 0 => return Ok(remove_moves(&line, illegal.index)),
        Err(unknown_target) => return Err(unknown_target.to_string()),
    };
    let likeliest = if board.result().is_some() { board.mover_of(1) } else { board.mover() };
    let is_answer = reply && last > 1 && board.mover_of(last) != player.unwrap_or(likeliest);
    Ok(remove_moves(&line, if is_answer { last - 1 } else { last }))
}

pub fn play_out(document: &mut Document, line: usize) -> Result<Edit, String> {
    extend(document, line, None, |board| Ok(best_line(board)))
}

/// Appends `leaf`, if there is one, and then the solver's move, if `reply` asks for it. They
/// replace any moves after the first `shown`.
pub fn play(
    document: &mut Document,
    line: usize,
    shown: Option<usize>,
    leaf: Option<Name>,
    reply: bool,
) -> Result<Edit, String> {
    extend(document, line, shown, |board| {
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

/// Continues the game on a line with the moves that `play_on` makes after its first `kept`, or
/// after all of them.
fn extend(
    document: &mut Document,
    number: usize,
    kept: Option<usize>,
    play_on: impl FnOnce(&mut Board<'_>) -> Result<Vec<Name>, IllegalMove>,
) -> Result<Edit, String> {
    let WrittenGame { tree, line, names, .. } =
        WrittenGame::on_line(document, number).ok_or_else(|| no_game(number))?;
    let written = names.len() - 1;
    let kept = kept.unwrap_or(written).min(written);
    match tree.replay(&names[..=kept]).and_then(|mut board| play_on(&mut board)) {
        Ok(moves) if kept < written => Ok(replace_moves(&line, kept + 1, &moves)),
        Ok(moves) => Ok(append_moves(&line, &moves)),
        Err(illegal) => Err(illegal.to_string()),
    }
}

fn no_game(line: usize) -> String {
    format!("line {} is not a game in a sound tree", line + 1)
}
