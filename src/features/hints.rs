//! Inlay hints: each vertex's answer, and the course of each game.

use std::ops::RangeInclusive;

use super::play;
use crate::document::{Board, Document, Line, Point, Range, Tree};
use crate::game::{Player, Verdict};

pub const MAX_HINTS: usize = 20_000;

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
    /// The vertex's name, if Alice wins at it: editors make it stand out.
    pub alices_vertex: Option<Range>,
}

pub fn label(verdict: Verdict, is_provisional: bool) -> String {
    format!("{} ({}){}", verdict.winner(), verdict.largest(), if is_provisional { "?" } else { "" })
}

/// The first `limit` hints in a range.
pub fn hints(document: &Document, range: Range, show: Show, limit: usize) -> Vec<Hint> {
    let mut hints = Vec::new();
    if show == Show::Off || !document.is_readable() {
        return hints;
    }
    for line in document.text().lines(range.start.line).take(range.end.line + 1 - range.start.line)
    {
        let Some(tree) = document.tree_of(line.place) else { continue };
        let first = if line.number == range.start.line { range.start.column } else { 0 };
        let last = if line.number == range.end.line { range.end.column } else { usize::MAX };
        let room = limit - hints.len();
        if tree.is_written_on(&line) {
            hints.extend(vertex_hints(tree, &line, first..=last, show).take(room));
        } else {
            let in_range = |hint: &Hint| (first..=last).contains(&hint.at.column);
            hints.extend(game_hints(tree, &line).into_iter().flatten().filter(in_range).take(room));
        }
        if hints.len() == limit {
            break;
        }
    }
    hints
}

fn vertex_hints(
    tree: &Tree,
    line: &Line,
    columns: RangeInclusive<usize>,
    show: Show,
) -> impl Iterator<Item = Hint> {
    let names = &line.statement.names;
    let first = names.partition_point(|name| name.end < *columns.start());
    (first..names.partition_point(|name| name.end <= *columns.end())).filter_map(move |index| {
        let vertex = tree.vertex(&line.name(index))?;
        if show == Show::First && tree.first_mention(vertex) != line.place.with_index(index) {
            return None;
        }
        let (verdict, name) = (tree.verdict(vertex), line.name_range(index));
        let alices_vertex = (verdict.winner() == Player::Alice).then_some(name);
        let hint = || Hint { at: name.end, label: label(verdict, tree.is_broken()), alices_vertex };
        (show != Show::Alice || alices_vertex.is_some()).then(hint)
    })
}

fn game_hints(tree: &Tree, line: &Line) -> Option<Vec<Hint>> {
    let names = play::game_on(tree, line)?;
    let mut board = Board::replay(tree, &names[..1]).ok()?;
    let mut hints = Vec::new();
    for (index, name) in names.iter().enumerate().skip(1) {
        let Ok(made) = play::make_move(&mut board, name) else { return Some(hints) };
        let label = format!("{}{}", made.mover, if made.is_blunder { ", blunder" } else { "" });
        hints.push(Hint { at: line.name_range(index).end, label, alices_vertex: None });
    }
    hints.push(Hint {
        at: line.code_range().end,
        label: format!("· {}", play::status(&board)),
        alices_vertex: None,
    });
    Some(hints)
}
