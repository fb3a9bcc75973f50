//! Hover: on a vertex, on a game, on a line that describes a tree, and on a hint.

use super::cursor::VertexAtCursor;
use super::play::{self, WrittenGame};
use super::prose::Style;
use super::{explain, glance, hints};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::Role;
use crate::text::{Place, Point, Range};
use crate::wording::grouped;

const HINT_LEGEND: &str = "The hint gives the winner and the size of the largest branch.";

#[derive(Debug)]
pub struct Hover {
    pub range: Range,
    pub text: String,
}

pub fn hover(document: &mut Document, point: Point, style: Style) -> Option<Hover> {
    let Some(VertexAtCursor { tree, vertex, mention }) = VertexAtCursor::find(document, point)
    else {
        return on_game(document, point, style).or_else(|| on_tree(document, point, style));
    };
    let is_move = mention.role == Role::InGame && mention.place.index() > 0;
    let mut text = if is_move {
        let (tree, _) = document.tree_of_mut(mention.place)?;
        after_move(tree, mention.place, style)?
    } else {
        glance::at_vertex(tree, vertex, style)
    };
    // Such a tree has no symbol to tell its number, and a tree of one vertex may have no other
    // hover.
    if let Some(index) = document.tree_index(mention.place)
        && index >= MAX_UNPROMPTED
    {
        text += &format!("\nThis is {}.", position(document, index));
    }
    Some(Hover { range: mention.range, text })
}

/// Explains the hint with this label. Several hints may stand at one point.
pub fn on_hint(document: &mut Document, at: Point, label: &str, style: Style) -> Option<String> {
    if label.starts_with(hints::STATUS_MARK) {
        return Some(on_game(document, at, style)?.text);
    }
    let mut mentions = document.source().mentions_in(Range::at(at));
    let mention = mentions.find(|mention| match mention.role {
        Role::Reference => false,
        Role::Implied | Role::Repeated => label.starts_with(&format!("{}:", mention.name.shown())),
        Role::InGame => mention.place.index() > 0,
        Role::Written | Role::Count => true,
    })?;
    drop(mentions);
    let (tree, _) = document.tree_of_mut(mention.place)?;
    if mention.role == Role::InGame {
        return after_move(tree, mention.place, style);
    }
    let explanation = glance::at_vertex(tree, tree.vertex_of(&mention)?, style);
    Some(format!("{explanation}\n\n{HINT_LEGEND}"))
}

/// Says which tree this is, as in `tree 1234 of 1,500`. The first number has no commas, so that it
/// can be passed to a command.
fn position(document: &Document, index: usize) -> String {
    format!("{} {} of {}", document.tree_noun(), index + 1, grouped(document.tree_count()))
}

fn on_tree(document: &Document, point: Point, style: Style) -> Option<Hover> {
    let tree = document.tree_at(point)?;
    let (range, title) = (heading_at(document, tree, point)?, title_of(document, tree, style));
    Some(Hover { range, text: explain::tree(document.source(), tree, &title, style) })
}

/// A tree is described where the text gives its title, its count or its first player.
pub(super) fn heading_at(document: &Document, tree: &CheckedTree, point: Point) -> Option<Range> {
    let title = tree.marks().title.as_ref().map(|(place, _)| *place);
    let count = tree.count().map(|(place, _)| place);
    let first = document.text().place_of(point.line);
    let first = first.filter(|line| tree.marks().firsts.contains_key(line));
    let places = [title, count, first].into_iter().flatten();
    let mut ranges = places.map(|place| document.source().statement_range(place));
    ranges.find(|range| point.line == range.start.line && point <= range.end)
}

pub(super) fn title_of(document: &Document, tree: &CheckedTree, style: Style) -> String {
    let mut title = match tree.title() {
        Some(title) => format!("The tree {}", style.name(title)),
        None => "This tree".to_owned(),
    };
    if document.tree_count() > 1
        && let Some(index) = tree.first_statement().and_then(|place| document.tree_index(place))
    {
        title += &format!(" ({})", position(document, index));
    }
    title
}

/// Beside its names, the line of a game explains the position that it ends in.
fn on_game(document: &mut Document, point: Point, style: Style) -> Option<Hover> {
    let WrittenGame { tree, line, names, .. } = WrittenGame::on_line(document, point.line)?;
    let range = line.code_range();
    if point > range.end {
        return None;
    }
    let board = tree.replay(&names).ok()?;
    let when = match board.moves_made() {
        0 => "before any move".to_owned(),
        moves => format!("after move {}", grouped(moves)),
    };
    Some(Hover { range, text: glance::in_game(&board, &when, None, style) })
}

fn after_move(tree: &mut CheckedTree, place: Place, style: Style) -> Option<String> {
    let (game, index) = (play::game_on(tree, place.line())?, place.index());
    let mut board = tree.replay(&game[..index]).ok()?;
    let best = board.best_move()?;
    let made = play::make_move(&mut board, &game[index]).ok()?;

    let when = format!("after {} removes {}", made.mover, style.name(&game[index]));
    let mut judgement = None;
    if made.is_blunder {
        let (blunder, better) = (style.strong("a blunder"), style.name(board.name(best)));
        judgement = Some(format!(
            "Move {} is {blunder}: removing {better} would have won.",
            grouped(index)
        ));
    }
    Some(glance::in_game(&board, &when, judgement, style))
}
