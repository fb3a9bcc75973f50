//! Completion of directives, of a tree's names, and of a game's legal moves.

use super::answers::Answers;
use super::hints;
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::forest::Vertex;
use crate::limits::MAX_UNPROMPTED;
use crate::model::Tree;
use crate::notation::tree::{self, Kind, Line};
use crate::notation::{Name, is_digits, is_name_char};
use crate::text::{Point, Range, Span};

/// The search for leaves that start with what was typed looks at no more names than this.
const NAMES_SEARCHED: usize = 10 * MAX_UNPROMPTED;
const DIRECTIVES: [(&str, &str); 3] = [
    ("@tree", "start a new tree"),
    ("@first", "say who moves first"),
    ("@play", "play a game for one target"),
];
const PLAYERS: [(&str, &str); 2] = [("alice", "Alice moves first"), ("bob", "Bob moves first")];

#[derive(Debug)]
pub struct Item {
    pub label: String,
    pub text: String,
    pub detail: String,
    pub is_keyword: bool,
}

impl Item {
    fn vertex(name: &Name, detail: String) -> Self {
        Self { label: name.shown(), text: name.spelled(), detail, is_keyword: false }
    }
}

#[derive(Debug)]
pub struct Completions {
    /// The text that a chosen item replaces.
    pub range: Range,
    /// What has been typed starts with a quote.
    pub is_quoted: bool,
    /// The best come first.
    pub items: Vec<Item>,
}

pub fn complete(document: &mut Document, point: Point, answers: Answers) -> Option<Completions> {
    let line = document.tree_file()?.line(point.line)?;
    let (before, after) = line.text.split_at_checked(point.column)?;
    let start = token_start(before);
    let (context, typed) = before.split_at(start);
    let in_comment = point.column > line.statement.comment && !typed.starts_with('"');
    // A menu over a number would take the Enter that is meant to end the line.
    if in_comment || is_digits(typed) {
        return None;
    }
    // An editor may have put in the closing quote already, and an item brings its own.
    let is_quoted = typed.starts_with('"');
    let end = if is_quoted && after.starts_with('"') { point.column + 1 } else { point.column };
    let range = line.range(Span::new(start, end));

    let context = context.trim_start();
    let directive = context
        .split_whitespace()
        .next()
        .filter(|word| word.starts_with('@'))
        .map(str::to_ascii_lowercase);
    let mut items = match directive.as_deref() {
        None if context.is_empty() && (typed.is_empty() || typed.starts_with('@')) => {
            keywords(&DIRECTIVES)
        }
        Some("@first") => keywords(&PLAYERS),
        _ => Vec::new(),
    };
    if !typed.starts_with('@')
        && let Some((tree, _)) = document.tree_of_mut(line.place)
    {
        let (game, prefix) = (tree::parse(context), typed.trim_start_matches('"'));
        let room = MAX_UNPROMPTED - items.len();
        if game.kind == Kind::Play && !game.is_malformed() {
            let names: Vec<Name> =
                game.names.iter().map(|name| Name::from_token(name.of(context))).collect();
            items.extend(moves(tree, &names, prefix, answers).unwrap_or_default());
        } else if matches!(directive.as_deref(), None | Some("@play")) {
            items.extend(names(tree, &line, start, prefix, room, answers));
        }
    }
    Some(Completions { range, is_quoted, items })
}

/// Where the name or directive that ends the text begins.
fn token_start(text: &str) -> usize {
    let (mut open_quote, mut is_escaped) = (None, false);
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'"' && !is_escaped {
            open_quote = if open_quote.is_some() { None } else { Some(at) };
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    open_quote.unwrap_or_else(|| text.trim_end_matches(|c| is_name_char(c) || c == '@').len())
}

fn keywords(words: &[(&str, &str)]) -> Vec<Item> {
    words
        .iter()
        .map(|&(text, detail)| Item {
            label: text.into(),
            text: text.into(),
            detail: detail.into(),
            is_keyword: true,
        })
        .collect()
}

fn starting_with<'a>(tree: &'a Tree, prefix: &'a str) -> impl Iterator<Item = Vertex> {
    let start = if prefix.is_empty() { Name::Number(0) } else { Name::Word(prefix.into()) };
    tree.names()
        .starting_at(&start)
        .take_while(move |(name, _)| name.text().starts_with(prefix))
        .map(|(_, vertex)| vertex)
}

/// All of a small tree's names, for the editor to match as it likes; of a large one, those
/// that start with what was typed.
fn names(
    tree: &CheckedTree,
    line: &Line,
    start: usize,
    prefix: &str,
    room: usize,
    answers: Answers,
) -> Vec<Item> {
    let being_typed = line.statement.name_at(start).map(|index| line.place.with_index(index));
    let exists_elsewhere = |&vertex: &Vertex| {
        prefix.is_empty() || tree.mentions(vertex).any(|place| Some(place) != being_typed)
    };
    let is_small = tree.size() <= room;
    let item = |vertex| {
        let detail = if is_small && answers == Answers::Shown {
            hints::label(tree.verdict(vertex), tree.is_broken())
        } else {
            String::new()
        };
        Item::vertex(tree.name(vertex), detail)
    };
    starting_with(tree, if is_small { "" } else { prefix })
        .filter(exists_elsewhere)
        .take(room)
        .map(item)
        .collect()
}

/// The legal moves after a game's names so far: best first, unless the answers are hidden.
fn moves(
    tree: &mut CheckedTree,
    game: &[Name],
    prefix: &str,
    answers: Answers,
) -> Option<Vec<Item>> {
    if tree.is_broken() {
        return None;
    }
    let mut matching = Vec::new();
    if !prefix.is_empty() {
        matching.extend(starting_with(tree, prefix).take(NAMES_SEARCHED));
    }
    let mut board = tree.replay(game).ok()?;
    let mut leaves = board.moves(MAX_UNPROMPTED);
    // Where not all leaves can be sent, those that match what was typed take the room.
    if leaves.len() == MAX_UNPROMPTED && !prefix.is_empty() {
        leaves.retain(|&leaf| board.name(leaf).text().starts_with(prefix));
        matching.retain(|&vertex| board.state().degree(vertex) == 1 && !leaves.contains(&vertex));
        leaves.extend(matching);
        leaves.truncate(MAX_UNPROMPTED);
    }
    if answers == Answers::Hidden {
        leaves.sort_by_key(|&leaf| board.name(leaf));
        let item = |&leaf| Item::vertex(board.name(leaf), String::new());
        return Some(leaves.iter().map(item).collect());
    }
    let mut items = Vec::new();
    for leaf in leaves {
        board.play(leaf).ok()?;
        items.push(Item::vertex(board.name(leaf), format!("{} wins", board.winner())));
        board.undo();
    }
    Some(items)
}
