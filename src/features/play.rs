//! Games in the text: judging moves, and the edits that start, continue and take back a game.

use super::{Action, Edit, Mention};
use crate::document::{Board, Document, GameFault, Line, Point, Range, Tree};
use crate::game::Player;
use crate::syntax::Name;

/// A longer rest of a game is only played out when the user asks for it.
const PLAYED_OUT_UNASKED: usize = 200;

pub struct Move {
    pub mover: Player,
    /// The mover was winning, and no longer is.
    pub is_blunder: bool,
}

pub fn make_move(board: &mut Board<'_>, name: &Name) -> Result<Move, GameFault> {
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
pub fn game_on<'a>(tree: &'a Tree, line: &Line) -> Option<&'a [Name]> {
    tree.game(line.place).filter(|_| !tree.is_broken())
}

/// The rest of the game, with best play on both sides.
pub fn best_line(board: &mut Board<'_>) -> Vec<Name> {
    let tree = board.tree();
    std::iter::from_fn(|| board.play_best()).map(|leaf| tree.name(leaf).clone()).collect()
}

/// A game as a file writes it.
pub fn game_line(target: &Name, moves: &[Name]) -> String {
    moves
        .iter()
        .fold(format!("@play {}:", target.spelled()), |line, name| line + " " + &name.spelled())
}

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

pub fn offers(document: &Document, point: Point) -> Vec<Offer> {
    let (Some(tree), Some(line)) = (document.tree_at(point.line), document.text().line(point.line))
    else {
        return Vec::new();
    };
    let Some(names) = game_on(tree, &line) else {
        return start(document, point).into_iter().collect();
    };
    let mut offers = Vec::new();
    if let Ok(mut board) = Board::replay(tree, names)
        && let Some(best) = board.best_move().map(|best| tree.name(best))
    {
        let title = format!("Play {}'s best move, {}", board.mover(), best.cited());
        offers.push(Offer::Ready(Action::new(title, append(&line, std::slice::from_ref(best)))));
        let title = "Play the game out".to_owned();
        offers.push(if board.verdict().length() <= PLAYED_OUT_UNASKED {
            Offer::Ready(Action::new(title, append(&line, &best_line(&mut board))))
        } else {
            Offer::PlayOut { title, line: line.number }
        });
    }
    if let [_, .., last] = names {
        offers.push(Offer::Ready(Action::new(
            format!("Take back {}", last.cited()),
            truncate(&line, names.len() - 1),
        )));
    }
    offers
}

fn start(document: &Document, point: Point) -> Option<Offer> {
    let Mention { tree, vertex, .. } =
        Mention::at(document, point).filter(|mention| !mention.tree.is_broken())?;
    let (name, last) = (tree.name(vertex), document.last_line_of(tree)?);
    let game = game_line(name, &[]);
    let edit = Edit::insert_line_below(document.text(), &last, &game);
    let action = Action::new(format!("Start a game for {}", name.cited()), edit);
    Some(Offer::Start { action, line: last.number + 1, game })
}

pub fn play_out(document: &Document, line: usize) -> Result<Edit, String> {
    extend(document, line, |board| Ok(best_line(board)))
}

/// Appends `leaf`, if there is one, and then the solver's move, if `reply` asks for it.
pub fn play(
    document: &Document,
    line: usize,
    leaf: Option<Name>,
    reply: bool,
) -> Result<Edit, String> {
    extend(document, line, |board| {
        let tree = board.tree();
        if let Some(leaf) = &leaf {
            board.play_name(leaf).map_err(|fault| fault.message(tree, leaf))?;
        }
        let reply = reply.then(|| board.play_best()).flatten();
        Ok(leaf.into_iter().chain(reply.map(|reply| tree.name(reply).clone())).collect())
    })
}

fn extend(
    document: &Document,
    number: usize,
    moves: impl FnOnce(&mut Board<'_>) -> Result<Vec<Name>, String>,
) -> Result<Edit, String> {
    let no_game = || format!("line {} is not a game in a sound tree", number + 1);
    let (tree, line) =
        document.tree_at(number).zip(document.text().line(number)).ok_or_else(no_game)?;
    let names = game_on(tree, &line).ok_or_else(no_game)?;
    let mut board =
        Board::replay(tree, names).map_err(|(index, fault)| fault.message(tree, &names[index]))?;
    Ok(append(&line, &moves(&mut board)?))
}

/// Adds moves with the separator that the line already uses.
fn append(line: &Line, moves: &[Name]) -> Edit {
    let separator = match line.statement.names.as_slice() {
        [_, first, second, ..] => &line.text[first.end..second.start],
        _ => " ",
    };
    let text: String = moves.iter().map(|name| format!("{separator}{}", name.spelled())).collect();
    Edit::insert(line.code_range().end, text)
}

/// Removes the moves from the name `index` on.
pub fn truncate(line: &Line, index: usize) -> Edit {
    let range = Range { start: line.name_range(index - 1).end, end: line.code_range().end };
    Edit::replace(range, if index == 1 { ":" } else { "" })
}
