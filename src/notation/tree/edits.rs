//! The edits that fixes and games make to a `.tree` file. New lines end as their neighbours do.

use super::format::lone_vertex;
use super::line::Line;
use super::statement::Kind;
use crate::notation::name::Name;
use crate::text::{Edit, Point, Range, Span, Text};

pub fn insert_line_above(text: &Text, line: &Line, code: &str) -> Edit {
    Edit::insert(line.code_range().start, format!("{code}{}", text.newline(line.number)))
}

pub fn insert_line_below(text: &Text, line: &Line, code: &str) -> Edit {
    Edit::insert(line.point(line.text.len()), format!("{}{code}", text.newline(line.number)))
}

/// Removes a line's statement, and the line with it unless it has a comment.
pub fn remove_statement(text: &Text, line: &Line) -> Edit {
    let code_start = line.code_range().start;
    let comment = line.comment_start();
    let is_last = line.number + 1 == text.line_count();
    let range = if comment < line.text.len() || is_last {
        Range { start: code_start, end: line.point(comment) }
    } else {
        // The first line's indentation may be the byte-order mark.
        let start = if line.number == 0 { code_start } else { line.point(0) };
        Range { start, end: Point { line: line.number + 1, column: 0 } }
    };
    Edit::replace(range, "")
}

/// Removes the edges that some names end, given in order, and keeps the line's other edges. If the
/// line has no other edge, `keeps_vertex` leaves its first name standing.
pub fn remove_edges(text: &Text, line: &Line, ends: &[usize], keeps_vertex: bool) -> Edit {
    let has_other_edge = ends.len() + 1 < line.statement.names.len();
    if !has_other_edge && keeps_vertex {
        let code_end = line.text[..line.comment_start()].trim_end().len();
        let span = Span::new(line.statement.code.start, code_end.min(line.statement.code.end));
        return Edit::replace(line.range(span), lone_vertex(&line.name(0).spelled()));
    }
    if !has_other_edge {
        return remove_statement(text, line);
    }
    match ends {
        &[end] => remove_one_edge(text, line, end),
        _ => Edit::replace(line.code_range(), without_edges(text, line, ends)),
    }
}

/// What is left of a fan or a chain. Each run of a chain's other edges gets a line of its own.
fn without_edges(text: &Text, line: &Line, ends: &[usize]) -> String {
    let names = &line.statement.names;
    if line.statement.kind == Kind::Fan {
        let kept = (1..names.len()).filter(|index| ends.binary_search(index).is_err());
        let kept: Vec<&str> = kept.map(|index| names[index].of(&line.text)).collect();
        let hub = Span::new(names[0].start, names[1].start).of(&line.text);
        let separator = Span::new(names[1].end, names[2].start).of(&line.text);
        return format!("{hub}{}", kept.join(separator));
    }
    let (mut runs, mut first) = (Vec::new(), 0);
    for &end in ends.iter().chain([&names.len()]) {
        if end - first > 1 {
            runs.push(names[first].cover(names[end - 1]).of(&line.text));
        }
        first = end;
    }
    runs.join(text.newline(line.number))
}

fn remove_one_edge(text: &Text, line: &Line, end: usize) -> Edit {
    let names = &line.statement.names;
    let (before, name) = (names[end - 1], names[end]);
    let is_last = end + 1 == names.len();
    let is_self_loop = line.name(end - 1) == line.name(end);
    let (span, replacement) = match line.statement.kind {
        Kind::Fan if !is_last => (Span::new(name.start, names[end + 1].start), ""),
        Kind::Chain if end == 1 => (Span::new(before.start, name.start), ""),
        // The chain falls into two, each on a line of its own.
        Kind::Chain if !is_last && !is_self_loop => {
            (Span::new(before.end, name.start), text.newline(line.number))
        }
        _ => (Span::new(before.end, name.end), ""),
    };
    Edit::replace(line.range(span), replacement)
}

/// Adds moves to a game.
pub fn append_moves(line: &Line, moves: &[Name]) -> Edit {
    Edit::insert(line.code_range().end, spell_moves(line, moves))
}

/// Removes a game's moves from the name `index` on.
pub fn remove_moves(line: &Line, index: usize) -> Edit {
    replace_moves(line, index, &[])
}

/// Puts other moves in the place of a game's moves from the name `index` on.
pub fn replace_moves(line: &Line, index: usize, moves: &[Name]) -> Edit {
    let range = Range { start: line.name_range(index - 1).end, end: line.code_range().end };
    // The range starts at the end of the target if all moves go, so it takes the colon with it.
    let text = if index > 1 {
        spell_moves(line, moves)
    } else if let [first, rest @ ..] = moves {
        format!(": {}{}", first.spelled(), spell_moves(line, rest))
    } else {
        ":".to_owned()
    };
    Edit::replace(range, text)
}

/// Writes before each move the separator that the game's line already uses.
fn spell_moves(line: &Line, moves: &[Name]) -> String {
    let separator = match line.statement.names.as_slice() {
        [_target, first, second, ..] => &line.text[first.end..second.start],
        _ => " ",
    };
    moves.iter().map(|name| format!("{separator}{}", name.spelled())).collect()
}
