//! A whole text with its hints written in. Each tree is solved in one pass, which is many times
//! quicker than asking the forest about every mention.

use std::ops::Range;

use super::inlay::{Hint, game_hints, label_at};
use crate::batch::Solution;
use crate::document::Document;
use crate::features::answers::Answers;
use crate::game::Verdict;
use crate::notation::Role;
use crate::text::{CTRL_Z, Place, split_lines};
use crate::wording::{is_unprintable, printable};

/// The whole text with its hints, made safe to print. The document must have no broken tree.
pub fn annotated(document: &mut Document) -> String {
    let (trees, lines) = (0..document.tree_count(), 0..usize::MAX);
    annotate(document, trees, lines)
}

/// Gives only the lines over which the tree with this index extends, and only that tree's hints.
pub fn annotated_tree(document: &mut Document, index: usize) -> String {
    let lines = document.lines_of_tree(index);
    annotate(document, index..index + 1, lines)
}

/// Some lines with the hints of some trees, which must lie wholly within them.
fn annotate(document: &mut Document, trees: Range<usize>, lines: Range<usize>) -> String {
    let (verdicts, games) = solve(document, trees);
    let whole = document.text().whole();
    let mut of_games: Vec<Hint> = Vec::new();
    for game in games {
        of_games.extend(
            game_hints(document, game, whole, Answers::Shown, usize::MAX).unwrap_or_default(),
        );
    }
    let mut of_games = of_games.into_iter().map(|hint| (hint.at, hint.label)).peekable();

    let mentions = document.source().mentions_in(whole).filter(|it| it.role != Role::Reference);
    let of_vertices = mentions.filter_map(|mention| {
        let index = verdicts.binary_search_by_key(&mention.place, |&(place, _)| place).ok()?;
        Some((mention.range.end, label_at(&mention, verdicts[index].1, false)))
    });
    let mut of_vertices = of_vertices.peekable();

    let (contents, mut result) = (document.text().contents(), String::new());
    let numbered_lines = split_lines(contents.trim_end_matches(CTRL_Z)).enumerate();
    for (number, line) in numbered_lines.take(lines.end).skip(lines.start) {
        let mut copied = 0;
        // No line has both a game and a vertex.
        while let Some((at, label)) = of_vertices
            .next_if(|(at, _)| at.line == number)
            .or_else(|| of_games.next_if(|(at, _)| at.line == number))
        {
            let column = at.column.min(line.text.len());
            push_printable(&line.text[copied..column], &mut result);
            result.push(' ');
            result += &label;
            copied = column;
        }
        push_printable(&line.text[copied..], &mut result);
        result += line.ending;
    }
    result
}

/// The verdict at each mention's place, sorted by place, and the places of the games.
fn solve(document: &Document, trees: Range<usize>) -> (Vec<(Place, Verdict)>, Vec<Place>) {
    let (mut verdicts, mut games) = (Vec::new(), Vec::new());
    for index in trees {
        let Some(tree) = document.peek_tree(index) else { continue };
        let Some(solution) = Solution::new(index + 1, tree.edge_list()) else { continue };
        let mut by_vertex: Vec<_> = tree.listing().into_iter().zip(solution.verdicts()).collect();
        by_vertex.sort_unstable_by_key(|&(vertex, _)| vertex);
        let mut mentions = tree.all_mentions().peekable();
        for (vertex, verdict) in by_vertex {
            while let Some((place, _)) = mentions.next_if(|&(_, mentioned)| mentioned == vertex) {
                verdicts.push((place, verdict));
            }
        }
        games.extend(tree.marks().games.keys());
    }
    verdicts.sort_unstable_by_key(|&(place, _)| place);
    (verdicts, games)
}

fn push_printable(text: &str, result: &mut String) {
    if !text.contains(|c| c != '\t' && is_unprintable(c)) {
        return result.push_str(text);
    }
    *result += &text.split('\t').map(printable).collect::<Vec<_>>().join("\t");
}
