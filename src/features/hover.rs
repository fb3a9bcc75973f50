//! Hover: on a vertex, on a move of a game, and on a line that describes a tree.

use super::prose::Style;
use super::{Mention, explain, play};
use crate::document::{Board, Document, Point, Range, Tree};
use crate::syntax::Kind;
use crate::wording::counted;

pub struct Hover {
    pub range: Range,
    pub text: String,
}

pub fn hover(document: &Document, point: Point, style: Style) -> Option<Hover> {
    if let Some(mention) = Mention::at(document, point) {
        let text = if mention.line.statement.kind == Kind::Play && mention.index > 0 {
            after_move(&mention, style)?
        } else {
            explain::vertex(mention.tree, mention.vertex, style)
        };
        return Some(Hover { range: mention.range(), text });
    }
    let (tree, line) = (document.tree_at(point.line)?, document.text().line(point.line)?);
    let is_count = tree.count().is_some_and(|(place, _)| *place == line.place);
    let describes_tree = is_count || line.statement.kind == Kind::Tree;
    (describes_tree && point.column <= line.statement.code.end)
        .then(|| Hover { range: line.code_range(), text: summary(document, tree, style) })
}

fn summary(document: &Document, tree: &Tree, style: Style) -> String {
    let title = tree
        .title()
        .map_or_else(|| "This tree".to_owned(), |title| format!("The tree {}", style.name(title)));
    let size = style.strong(&counted(tree.size(), "vertex"));
    let mut paragraphs = vec![format!(
        "{title} has {size} and {}. {} moves first.",
        counted(tree.leaf_count(), "leaf"),
        tree.first_player()
    )];
    if let Some(vertex) = document.main_vertex(tree) {
        let centroids = tree.centroids(vertex);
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
        paragraphs.push(explain::where_alice_wins(tree, vertex, style));
    }
    paragraphs.join("\n\n")
}

fn after_move(Mention { tree, line, index, .. }: &Mention<'_>, style: Style) -> Option<String> {
    let names = play::game_on(tree, line)?;
    let mut board = Board::replay(tree, &names[..*index]).ok()?;
    let best = board.best_move()?;
    let made = play::make_move(&mut board, &names[*index]).ok()?;

    let lead = format!("Move {index}: {} removes {}.", made.mover, style.name(&names[*index]));
    let mut paragraphs = vec![format!("{lead} {}.", style.strong(&play::status(&board)))];
    if made.is_blunder {
        let better = style.name(tree.name(best));
        paragraphs.push(format!(
            "{} {} would have won by removing {better}.",
            style.strong("A blunder:"),
            made.mover
        ));
    }
    let target = style.name(&names[0]);
    match (board.result(), board.survivor()) {
        (None, _) => paragraphs.extend(explain::position(&board, style)),
        (_, None) => paragraphs.push(format!("The target {target} is the last vertex left.")),
        (_, Some(_)) => paragraphs.push(format!("The target {target} has been removed.")),
    }
    Some(paragraphs.join("\n\n"))
}
