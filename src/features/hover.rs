//! Hover: on a vertex, on a move of a game, and on a line that describes a tree.

use super::cursor::VertexAtCursor;
use super::prose::Style;
use super::{explain, play};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::game::Player;
use crate::limits::MAX_UNPROMPTED;
use crate::notation::Role;
use crate::text::{Place, Point, Range};
use crate::wording::{counted, grouped};

#[derive(Debug)]
pub struct Hover {
    pub range: Range,
    pub text: String,
}

pub fn hover(document: &mut Document, point: Point, style: Style) -> Option<Hover> {
    let Some(VertexAtCursor { tree, vertex, mention }) = VertexAtCursor::find(document, point)
    else {
        return on_tree(document, point, style);
    };
    let is_move = mention.role == Role::InGame && mention.place.index() > 0;
    let mut text = if is_move {
        let (tree, _) = document.tree_of_mut(mention.place)?;
        after_move(tree, mention.place, style)?
    } else {
        explain::vertex(tree, vertex, style)
    };
    // Such a tree has no symbol to tell its number, and a tree of one vertex may have no other hover.
    if let Some(index) = document.tree_index(mention.place)
        && index >= MAX_UNPROMPTED
    {
        text += &format!("\n\nThis is {}.", position(document, index));
    }
    Some(Hover { range: mention.range, text })
}

/// The tree's number is written as a command takes it, with no commas.
fn position(document: &Document, index: usize) -> String {
    format!("tree {} of {}", index + 1, grouped(document.tree_count()))
}

/// A tree is described where the text gives its title or its count.
fn on_tree(document: &Document, point: Point, style: Style) -> Option<Hover> {
    let tree = document.tree_at(point)?;
    let title = tree.marks().title.as_ref().map(|(place, _)| *place);
    let count = tree.count().map(|(place, _)| place);
    for place in [title, count].into_iter().flatten() {
        let range = document.source().statement_range(place);
        if point.line == range.start.line && point <= range.end {
            return Some(Hover { range, text: summary(document, tree, style) });
        }
    }
    None
}

fn summary(document: &Document, tree: &CheckedTree, style: Style) -> String {
    let mut title = match tree.title() {
        Some(title) => format!("The tree {}", style.name(title)),
        None => "This tree".to_owned(),
    };
    if document.tree_count() > 1
        && let Some(index) = tree.first_statement().and_then(|place| document.tree_index(place))
    {
        title += &format!(" ({})", position(document, index));
    }
    let size = style.strong(&counted(tree.size(), "vertex"));
    let mut paragraphs = vec![format!(
        "{title} has {size} and {}. {} moves first.",
        counted(tree.state().leaf_count(), "leaf"),
        tree.first_player()
    )];
    if let Some(vertex) = tree.main_vertex(document.source()) {
        let centroids = tree.state().centroids(vertex);
        let verdict = tree.verdict(centroids[0]);
        if tree.is_broken() {
            let piece = counted(verdict.vertices(), "vertex");
            paragraphs.push(format!(
                "It has errors, so what follows is for its largest piece only ({piece})."
            ));
        }
        paragraphs.push(format!(
            "{} {}, with a largest branch of {}.",
            if centroids.len() == 1 { "Its centroid is" } else { "Its centroids are" },
            style.names(centroids.iter().map(|&centroid| tree.name(centroid))),
            counted(verdict.largest(), "vertex")
        ));
        paragraphs.push(explain::where_alice_wins(tree.state(), vertex, style));
    }
    paragraphs.join("\n\n")
}

fn after_move(tree: &mut CheckedTree, place: Place, style: Style) -> Option<String> {
    let (game, index) = (play::game_on(tree, place.line())?, place.index());
    let mut board = tree.replay(&game[..index]).ok()?;
    let best = board.best_move()?;
    let made = play::make_move(&mut board, &game[index]).ok()?;

    let lead = format!("Move {index}: {} removes {}.", made.mover, style.name(&game[index]));
    let mut paragraphs = vec![format!("{lead} {}.", style.strong(&play::status(&board)))];
    if made.is_blunder {
        let better = style.name(board.name(best));
        paragraphs.push(format!(
            "{} {} would have won by removing {better}.",
            style.strong("A blunder:"),
            made.mover
        ));
    }
    let target = style.name(&game[0]);
    match board.result() {
        None => paragraphs.extend(explain::game(&board, style)),
        Some(Player::Alice) => {
            paragraphs.push(format!("The target {target} is the last vertex left."))
        }
        Some(Player::Bob) => paragraphs.push(format!("The target {target} has been removed.")),
    }
    Some(paragraphs.join("\n\n"))
}
