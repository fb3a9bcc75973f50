//! Trees that are in several pieces, or in none.

use super::edits::comment_out;
use super::spelling::{self, Misspelling};
use crate::diagnostics::diagnostic::{Diagnostic, Related};
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::limits::MAX_UNPROMPTED;
use crate::model::Tree;
use crate::notation::tree::{Kind, Line, edits, is_heading};
use crate::notation::{Help, Name};
use crate::text::{Action, Edit, Place};
use crate::wording::counted;

/// A line with more names than this is no header.
const WIDEST_HEADER: usize = 100;
/// Only this many pieces of a tree are searched for a misspelt name.
const PIECES_SEARCHED: usize = 8;

pub struct Disconnected;

impl Rule for Disconnected {
    fn problem(&self) -> Problem {
        Problem::Disconnected
    }

    fn check(&self, Subject { source, tree }: Subject<'_>, limit: usize) -> Occurrences {
        if tree.has_unfinished_line() {
            return Occurrences::default();
        }
        // A faulty entry of a list gives no edge, and has an error of its own.
        if let Some(file) = source.layout_file()
            && tree.main_piece().is_some_and(|piece| file.has_faulty_list(piece))
        {
            return Occurrences::default();
        }
        // The largest piece is taken for the tree, and every other is reported. Among equally large
        // pieces, the first in the file is the one that is not reported.
        let others = tree.pieces().filter(|&piece| Some(piece) != tree.main_piece());
        Occurrences::new(tree.pieces().len().saturating_sub(1), others, limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let Subject { source, tree } = subject;
        let stray = source.mention(place);
        let size = counted(subject.piece_size(place), "vertex");
        let message = format!("{} is in a separate piece of {size}", stray.name.cited());
        let mut diagnostic = Diagnostic::new(self.problem(), place, stray.range, message);
        if let Some(misspelling) = misspelling(subject, place) {
            diagnostic.help.push(Help::Aside(question(tree, misspelling, place)));
            let written = tree.first_mention(misspelling.wrong);
            if written != place {
                let (range, message) = (source.mention(written).range, "written here".into());
                diagnostic.related.push(Related { range, message });
            }
            return diagnostic;
        }
        let main = source.mention(tree.main_piece().unwrap_or(place)).name.cited();
        diagnostic =
            diagnostic.with_remedy(format!("join it to the piece that holds {main} with an edge"));
        if may_be_header(subject, place) {
            diagnostic.help.push(Help::Aside("If this line is a header, put `#` before it".into()));
        }
        diagnostic
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = subject.source.edge_line(place)?;
        let mut actions = Vec::from_iter(respell(subject, place));
        actions.extend(join(subject, place));
        if may_be_header(subject, place) {
            let index = if is_likely_header(subject, &line) { 0 } else { actions.len() };
            actions.insert(index, comment_out(&line));
        }
        Some(actions)
    }
}

fn misspelling(subject: Subject<'_>, piece: Place) -> Option<Misspelling> {
    let is_searched = subject.tree.pieces().take(PIECES_SEARCHED).any(|other| other == piece);
    if is_searched { spelling::across_pieces(subject, piece) } else { None }
}

/// The misspelt name needs no mention if it is the one at which its piece is reported.
fn question(tree: &Tree, Misspelling { wrong, right }: Misspelling, piece: Place) -> String {
    let right = tree.name(right).cited();
    if tree.first_mention(wrong) == piece {
        return format!("Did you mean {right}?");
    }
    format!("Did you mean {right} for {}?", tree.name(wrong).cited())
}

fn respell(subject @ Subject { source, tree }: Subject<'_>, place: Place) -> Option<Action> {
    let piece = tree.piece_of(tree.vertex_at(place, source)?);
    let misspelling @ Misspelling { wrong, right } = misspelling(subject, piece)?;
    if tree.mentions(wrong).nth(MAX_UNPROMPTED).is_some() {
        return None;
    }
    let edit = |mention| Edit::replace(source.mention(mention).range, tree.name(right).spelled());
    let edits = tree.mentions(wrong).chain(tree.mentions_in_games(wrong)).map(edit).collect();
    Some(Action { title: question(tree, misspelling, piece), edits })
}

fn join(Subject { source, tree }: Subject<'_>, place: Place) -> Option<Action> {
    let line = source.edge_line(place)?;
    // A contest input has room for another edge only while it has fewer than `n - 1`.
    let is_full = |(_, n): (Place, &Name)| Name::Number(tree.edges_written() as u64 + 1) >= *n;
    if source.layout_file().is_some() && tree.count().is_some_and(is_full) {
        return None;
    }
    let (main, stray) = (source.mention(tree.main_piece()?).name, line.name(place.index()));
    // A contest input must stay one, so its new edge gets no connector.
    let connector = if tree.count().is_some() && tree.is_numbered() { " " } else { " - " };
    let edge = format!("{}{connector}{}", main.spelled(), stray.spelled());
    let title = format!("Join {} to {}", stray.cited(), main.cited());
    Some(Action::new(title, edits::insert_line_below(source.text(), &line, &edge)))
}

/// Whether a piece is the opening line of a `.tree` file and nothing else, as a header would be.
fn may_be_header(subject @ Subject { source, tree }: Subject<'_>, piece: Place) -> bool {
    if tree.opening_line() != Some(piece.line()) {
        return false;
    }
    let Some(line) = source.tree_file().map(|file| file.line_at(piece)) else { return false };
    let is_only_here = |index| tree.is_mentioned_once(&line.name(index));
    let size = subject.piece_size(piece);
    size == line.statement.names.len() && size <= WIDEST_HEADER && (0..size).all(is_only_here)
}

/// Whether a line that may be a header is likelier one than an edge. It is if it reads as a phrase
/// or as the names of columns, or if it has the tree's only words.
fn is_likely_header(Subject { tree, .. }: Subject<'_>, line: &Line) -> bool {
    let has_only_words = tree.names().word_count() == line.statement.names.len()
        && !(0..line.statement.names.len()).any(|index| line.name(index).is_number());
    let is_plain = matches!(line.statement.kind, Kind::Vertex | Kind::Edge(_));
    is_plain && (has_only_words || is_heading(line.code()))
}

pub struct EmptyTree;

impl Rule for EmptyTree {
    fn problem(&self) -> Problem {
        Problem::EmptyTree
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        let place = if tree.size() == 0 { tree.first_statement() } else { None };
        Occurrences::at_most_one(place, limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let saying = |message| {
            Diagnostic::new(self.problem(), place, source.statement_range(place), message)
        };
        if source.tree_file().is_none() {
            saying("this tree has no vertices")
        } else if tree.marks().title.is_some() || tree.count().is_some() {
            saying("this tree has no vertices")
                .with_remedy("write an edge such as `a b` below this line")
        } else {
            saying("this line belongs to an unnamed tree with no vertices")
                .with_remedy("write edges below it, or move it below `@tree`")
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::testing::check_diagnostics;

    #[test]
    fn pieces() {
        check_diagnostics(
            &["4\n1 2\n3 4", "from to\n1 2\n2 3"],
            expect![[r##"
                "4\n1 2\n3 4"
                  3:1-2 disconnected: `3` is in a separate piece of 2 vertices
                    help: join it to the piece that holds `1` with an edge
                    fix: Join `3` to `1` ⇒ "4\n1 2\n3 4\n1 3"
                "from to\n1 2\n2 3"
                  1:1-5 disconnected: `from` is in a separate piece of 2 vertices
                    help: join it to the piece that holds `1` with an edge
                    help: If this line is a header, put `#` before it
                    fix: Comment out this line ⇒ "# from to\n1 2\n2 3"
                    fix: Join `from` to `1` ⇒ "from to\n1 - from\n1 2\n2 3"
            "##]],
        );
    }

    #[test]
    fn empty_trees() {
        check_diagnostics(
            &["@tree", "@first bob\n@tree\na"],
            expect![[r#"
            "@tree"
              1:1-6 empty-tree: this tree has no vertices
                help: write an edge such as `a b` below this line
            "@first bob\n@tree\na"
              1:1-11 empty-tree: this line belongs to an unnamed tree with no vertices
                help: write edges below it, or move it below `@tree`
        "#]],
        );
    }
}
