//! Inlay hints: each vertex's answer, and the course of each game.

use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::play::{self, Move};
use crate::game::{Player, Verdict};
use crate::notation::{LocatedMention, Role};
use crate::text::{Place, Point, Range};

pub const MAX_HINTS: usize = 20_000;
/// The first character of the hint at the end of a game, by which a hover recognises that hint.
pub const STATUS_MARK: char = '·';

/// Which mentions get a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Show {
    #[default]
    Every,
    First,
    Alice,
    Off,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub at: Point,
    pub label: String,
    /// The text of the mention, if Alice wins at its vertex. Editors make it stand out.
    pub alices_vertex: Option<Range>,
    /// The hint is about the text after it, as a parameter's name is.
    pub leads: bool,
}

impl Hint {
    pub fn after(at: Point, label: String) -> Self {
        Self { at, label, alices_vertex: None, leads: false }
    }
}

pub fn label(verdict: Verdict, is_provisional: bool) -> String {
    format!("{} ({}){}", verdict.winner(), verdict.largest(), doubt(is_provisional))
}

/// What a hint ends in.
pub fn doubt(is_provisional: bool) -> &'static str {
    if is_provisional { "?" } else { "" }
}

/// The text of a mention's hint. It starts with the vertex's name if the mention does not show
/// that.
pub fn label_at(mention: &LocatedMention, verdict: Verdict, is_provisional: bool) -> String {
    let answer = label(verdict, is_provisional);
    if mention.role.hides_name() { format!("{}: {answer}", mention.name.shown()) } else { answer }
}

/// The first `limit` hints in a range.
pub fn hints(
    document: &mut Document,
    mut range: Range,
    show: Show,
    answers: Answers,
    limit: usize,
) -> Vec<Hint> {
    if show == Show::Off || !document.is_readable() {
        return Vec::new();
    }
    let mentions = document.source().mentions_in(range);
    let hint_at = |mention: LocatedMention| match answers {
        Answers::Shown => vertex_hint(document, &mention, show),
        Answers::Hidden => name_hint(&mention),
    };
    let mut hints: Vec<Hint> = mentions.filter_map(hint_at).take(limit).collect();
    // No game after the last hint that there is room for has to be played.
    if hints.len() == limit
        && let Some(last) = hints.last()
    {
        range.end = last.at;
    }

    let mut of_games = Vec::new();
    for game in games_in(document, range) {
        of_games.extend(game_hints(document, game, range, answers, limit).unwrap_or_default());
        if of_games.len() >= limit {
            break;
        }
    }
    hints.append(&mut of_games);
    hints.sort_by_key(|hint| hint.at);
    hints.truncate(limit);
    hints
}

fn vertex_hint(document: &Document, mention: &LocatedMention, show: Show) -> Option<Hint> {
    if matches!(mention.role, Role::Reference | Role::InGame) {
        return None;
    }
    let tree = document.tree_of(mention.place)?;
    let vertex = tree.vertex_of(mention)?;
    // A mention that hides its name is the only one of its vertex that has a hint, so it counts as
    // the first.
    let hides_name = mention.role.hides_name();
    if show == Show::First && !hides_name && tree.first_mention(vertex) != mention.place {
        return None;
    }
    let verdict = tree.verdict(vertex);
    let alice_wins = verdict.winner() == Player::Alice;
    if show == Show::Alice && !alice_wins {
        return None;
    }
    Some(Hint {
        at: mention.range.end,
        label: label_at(mention, verdict, tree.is_broken()),
        alices_vertex: if alice_wins { Some(mention.range) } else { None },
        leads: false,
    })
}

/// With the answers hidden, a vertex whose name the text does not write is still named.
fn name_hint(mention: &LocatedMention) -> Option<Hint> {
    if !mention.role.hides_name() {
        return None;
    }
    let label = format!("{}: ?", mention.name.shown());
    Some(Hint::after(mention.range.end, label))
}

/// The lines of a range that hold games.
fn games_in(document: &Document, range: Range) -> Vec<Place> {
    let Some(file) = document.tree_file() else { return Vec::new() };
    let [first, last] = [range.start, range.end]
        .map(|point| file.text().place_of(point.line).unwrap_or(Place::END));
    let mut lines = Vec::new();
    for tree in document.trees_between(first, last) {
        lines.extend(tree.marks().games.range(first..=last).map(|(&line, _)| line));
        lines.extend(tree.marks().malformed_games.range(first..=last));
    }
    lines.sort_unstable();
    lines
}

/// A hint for each legal move; and if all are legal, one for the state that they lead to. The last
/// name may be half typed, so it keeps these hints even if it cannot be played, with a `?`. The game
/// is played only as far as the first `limit` hints in the range need.
pub fn game_hints(
    document: &mut Document,
    place: Place,
    range: Range,
    answers: Answers,
    limit: usize,
) -> Option<Vec<Hint>> {
    let (tree, source) = document.tree_of_mut(place)?;
    let line = source.tree_file()?.line_at(place);
    let name_count = line.statement.names.len();
    // A move in another piece than the target's would mean nothing.
    if name_count == 0 || tree.pieces().len() > 1 {
        return None;
    }
    let mut is_provisional = tree.is_broken() || line.statement.is_malformed();
    let mut board = tree.replay(&[line.name(0)]).ok()?;
    let mut hints = Vec::new();
    for index in 1..name_count {
        let at = line.name_range(index).end;
        if at > range.end || hints.len() == limit {
            return Some(hints);
        }
        let made = match play::make_move(&mut board, &line.name(index)) {
            Ok(made) => made,
            Err(_) if index + 1 < name_count => return Some(hints),
            Err(_) => {
                is_provisional = true;
                Move { mover: board.mover(), is_blunder: false }
            }
        };
        if at >= range.start {
            hints.push(Hint::after(at, move_label(&made, index, answers) + doubt(is_provisional)));
        }
    }
    let at = line.code_range().end;
    if (range.start..=range.end).contains(&at) {
        let status = play::status(&board, answers);
        hints.push(Hint::after(at, format!("{STATUS_MARK} {status}{}", doubt(is_provisional))));
    }
    Some(hints)
}

/// The text of a move's hint, such as `(A1)` or `(B2, blunder)`. A player's name would read as a
/// winner, and the brackets keep the remark with the move before it.
fn move_label(made: &Move, number: usize, answers: Answers) -> String {
    let initial = if made.mover == Player::Alice { 'A' } else { 'B' };
    let remark = if made.is_blunder && answers == Answers::Shown { ", blunder" } else { "" };
    format!("({initial}{number}{remark})")
}
