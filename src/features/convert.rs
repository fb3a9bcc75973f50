//! Writes the trees of another notation as the text of a `.tree` file.

use super::cursor::VertexAtCursor;
use super::game_edits;
use crate::document::Document;
use crate::export::{self, Target};
use crate::notation::LabelUse;
use crate::text::Point;
use crate::wording::printable;

pub struct TreeCopy {
    pub text: String,
    /// The number of the line with the game, if there is one.
    pub game_line: Option<usize>,
}

/// A `.tree` file with the document's trees and a new game, which starts as it would in the
/// document itself. A text in that format is kept as it is.
pub fn with_game(document: &mut Document, point: Point) -> Result<TreeCopy, String> {
    if document.tree_file().is_none() {
        return to_tree_file(document, Some(point));
    }
    let game = game_edits::start(document, point)?;
    let text = document.text().after_edits(vec![game.edit]);
    Ok(TreeCopy { text, game_line: Some(game.line) })
}

/// A `.tree` file with the document's trees, which must be sound. With `game_at`, it also gets a
/// game for the vertex there.
pub fn to_tree_file(document: &Document, game_at: Option<Point>) -> Result<TreeCopy, String> {
    if !document.is_sound() {
        return Err(format!("Read as {}, the file has errors or no tree.", document.reading()));
    }
    let target = match game_at {
        Some(point) => Some(VertexAtCursor::find(document, point).ok_or(game_edits::NO_TARGET)?),
        None => None,
    };
    let mut text = format!("# Converted from {}.\n", document.reading());
    for note in document.source().notes(LabelUse::Dropped) {
        text += &format!("# {}\n", printable(&note));
    }
    text += &export::write(export::all_prepared(document), Target::Tree, None).0;

    let mut trees = document.trees().filter(|tree| tree.size() > 0);
    let mut game_line = None;
    if let Some(found) = target
        && let Some(index) =
            trees.position(|tree| tree.first_statement() == found.tree.first_statement())
    {
        let copy = Document::new(&text);
        let game = copy
            .tree(index)
            .and_then(|tree| game_edits::new_game(&copy, tree, &found.mention.name));
        game_line = game.as_ref().map(|game| game.line);
        text = copy.text().after_edits(Vec::from_iter(game.map(|game| game.edit)));
    }
    Ok(TreeCopy { text: text.replace('\n', document.text().newline(0)), game_line })
}
