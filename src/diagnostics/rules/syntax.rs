//! Lines that fit no form, or that stand in the wrong place.

use super::edits::{comment_out, set_code};
use crate::diagnostics::diagnostic::Diagnostic;
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::model::Tree;
use crate::notation::Help;
use crate::notation::tree::{Kind, Line, Resemblance, edits, repairs};
use crate::text::{Action, BOM, Place};
use crate::wording::excerpt;

pub struct Malformed {
    /// Whether this rule reports the `@play` lines, which unlike the others break no tree.
    pub is_game: bool,
}

impl Rule for Malformed {
    fn problem(&self) -> Problem {
        if self.is_game { Problem::MalformedGame } else { Problem::MalformedLine }
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        let marks = subject.tree.marks();
        let lines = if self.is_game { &marks.malformed_games } else { &marks.malformed };
        Occurrences::all(lines.iter().copied(), limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let Subject { source, tree } = subject;
        let line = source.edge_line(place).expect("only a line of edges can be malformed");
        let Some(error) = line.syntax_error() else {
            // Where a layout has its edges, nothing else may stand.
            let message = format!("expected an edge, found {}", excerpt(line.code()));
            return Diagnostic::new(self.problem(), place, line.code_range(), message);
        };
        let mut diagnostic =
            Diagnostic::new(self.problem(), place, line.range(error.span), &error.message);
        diagnostic.help.clone_from(&error.help);

        let is_on_top = tree.first_statement() == Some(place);
        let has_remedy = matches!(diagnostic.help[..], [Help::Remedy(_) | Help::ReadAs(_), ..]);
        if is_on_top && !has_remedy && as_title(subject, &line).is_some() {
            diagnostic.help.push(Help::Aside("If the line is a title, put `#` before it".into()));
        }
        diagnostic
    }

    fn fixes(&self, subject: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = subject.source.edge_line(place)?;
        let indentation = line.text[..line.statement.code.start].trim_start_matches(BOM);
        let line_break = format!("{}{indentation}", subject.source.text().newline(line.number));
        let mut actions = Vec::new();
        for repair in repairs(&line.text, &line.statement) {
            // Among a layout's edges, any other line is still malformed.
            if repair.edge_count() > 0 || subject.source.tree_file().is_some() {
                actions.push(set_code(&line, repair.title(), repair.lines.join(&line_break)));
            }
        }
        // The program that a contest input is meant for knows no comments.
        if subject.source.tree_file().is_some() {
            let index = if is_likely_title(subject, &line) { 0 } else { actions.len() };
            actions.insert(index, comment_out(&line));
        }
        Some(actions)
    }
}

/// Gives `None` if the line could not be a title. One that names a vertex must read as a sentence.
fn as_title(Subject { source, tree }: Subject<'_>, line: &Line) -> Option<Resemblance> {
    source.tree_file()?;
    let title = Resemblance::to_title(&line.text, &line.statement)?;
    if title.is_sentence || !names_vertex(tree, line, &title) { Some(title) } else { None }
}

fn is_likely_title(subject @ Subject { tree, .. }: Subject<'_>, line: &Line) -> bool {
    let Some(title) = as_title(subject, line) else { return false };
    let heads_others =
        tree.first_statement() == Some(line.place) && tree.size() > line.statement.names.len();
    if title.has_connector {
        return title.is_sentence && heads_others && !names_vertex(tree, line, &title);
    }
    title.is_sentence || heads_others
}

/// Whether one of a line's words is a vertex that another line has.
fn names_vertex(tree: &Tree, line: &Line, title: &Resemblance) -> bool {
    let is_elsewhere = |vertex| tree.mentions(vertex).any(|place| place.line() != line.place);
    title.words.iter().filter_map(|word| tree.vertex(word)).any(is_elsewhere)
}

pub struct LateFirst;

impl Rule for LateFirst {
    fn problem(&self) -> Problem {
        Problem::LateFirst
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        if tree.opens_malformed() {
            return Occurrences::default();
        }
        let late = tree.marks().firsts.range(tree.opening_line().unwrap_or(Place::END)..);
        Occurrences::new(late.clone().count(), late.map(|(&place, _)| place), limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let line = subject.line(place);
        let message = format!(
            "{} stands below this tree's first vertex, so it could be meant for the next tree",
            excerpt(line.code())
        );
        Diagnostic::new(self.problem(), place, line.code_range(), message)
            .with_remedy("move it above the edges, or below the next `@tree`")
    }

    fn fixes(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let file = source.tree_file()?;
        let (line, opening) = (file.line_at(place), file.line_at(tree.opening_line()?));
        let (text, code) = (source.text(), line.code());
        let moving = |to: &str, insertion| Action {
            title: format!("Move {} {to}", excerpt(code)),
            edits: vec![insertion, edits::remove_statement(text, &line)],
        };
        let mut actions = Vec::new();
        // Right above a tree's title, the line is meant for that tree.
        if let Some(next) = file.line(line.number + 1)
            && next.statement.kind == Kind::Tree
        {
            actions.push(moving("into the next tree", edits::insert_line_below(text, &next, code)));
        }
        let above = edits::insert_line_above(text, &opening, code);
        actions.push(moving("above this tree's edges", above));
        Some(actions)
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::testing::check_diagnostics;

    #[test]
    fn malformed_lines() {
        check_diagnostics(
            &["a b c", "Anne - Jean-Luc", "a b\n@play a b"],
            expect![[r##"
                "a b c"
                  1:5-6 syntax: an edge has two names and perhaps a numeric weight, but `c` follows them
                    help: write `a - b - c` for a chain, or `a: b c` for a fan
                    fix: Write `a - b - c` for a chain ⇒ "a - b - c"
                    fix: Write `a: b c` for a fan ⇒ "a: b c"
                    fix: Comment out this line ⇒ "# a b c"
                "Anne - Jean-Luc"
                  1:8-16 syntax: `Jean-Luc` could be one name or two
                    help: write `Anne - "Jean-Luc"` to quote the name, or `Anne - Jean - Luc` for separate names
                    fix: Write `Anne - "Jean-Luc"` to quote the name ⇒ "Anne - \"Jean-Luc\""
                    fix: Write `Anne - Jean - Luc` for separate names ⇒ "Anne - Jean - Luc"
                    fix: Comment out this line ⇒ "# Anne - Jean-Luc"
                "a b\n@play a b"
                  2:7-8 syntax: `a` does not start a game, which reads `@play target: move move …`
                    help: write `@play a: b` for a game
                    fix: Write `@play a: b` for a game ⇒ "a b\n@play a: b"
                    fix: Comment out this line ⇒ "a b\n# @play a b"
            "##]],
        );
    }

    #[test]
    fn lines_of_other_notations_are_not_told_to_add_quotes() {
        let lines = [
            "- company",
            "├── src",
            "a-->b",
            "a => b <-> c",
            "1 -> 2, 3",
            "1 -> 2 3",
            "Ann -> Mary Jane",
            "1: [2, 3]",
            "a: ['b', 'c'],",
            "a -> {b c}",
            "a -> b [label=x]",
            "A[One] --> B",
            "x y\n(x, z),",
            "* - 3",
            "f(x) - a[0]",
            "```json",
            "root = [2,1,3]",
        ];
        check_diagnostics(
            &lines,
            expect![[r##"
                "- company"
                  1:1-2 syntax: `- company` starts like a line of an outline, not like an edge
                    help: To read the file as an outline, choose that reading
                    fix: Comment out this line ⇒ "# - company"
                "├── src"
                  1:1-4 syntax: `├── src` starts like a line of an outline, not like an edge
                    help: To read the file as an outline, choose that reading
                    fix: Comment out this line ⇒ "# ├── src"
                "a-->b"
                  1:4-5 syntax: expected a name, found `>`
                    help: write `a -> b` for an edge
                    fix: Write `a -> b` for an edge ⇒ "a -> b"
                    fix: Comment out this line ⇒ "# a-->b"
                "a => b <-> c"
                  1:3-4 syntax: expected a name, found `=`
                    help: write `a -> b -> c` for a chain
                    fix: Write `a -> b -> c` for a chain ⇒ "a -> b -> c"
                    fix: Comment out this line ⇒ "# a => b <-> c"
                "1 -> 2, 3"
                  1:9-10 syntax: expected a connector such as `-` before `3`: a chain has one between each two names
                    help: write `1: 2 3` for a fan
                    fix: Write `1: 2 3` for a fan ⇒ "1: 2 3"
                    fix: Comment out this line ⇒ "# 1 -> 2, 3"
                "1 -> 2 3"
                  1:8-9 syntax: expected a connector such as `-` before `3`: a chain has one between each two names
                    help: write `1 2 3` for an edge with a weight, or `1: 2 3` for a fan
                    fix: Write `1 2 3` for an edge with a weight ⇒ "1 2 3"
                    fix: Write `1: 2 3` for a fan ⇒ "1: 2 3"
                    fix: Comment out this line ⇒ "# 1 -> 2 3"
                "Ann -> Mary Jane"
                  1:13-17 syntax: expected a connector such as `-` before `Jane`: a chain has one between each two names
                    help: write `Ann: Mary Jane` for a fan, or `Ann -> "Mary Jane"` to quote the name, or `Ann -> Mary - Jane` for a chain
                    fix: Write `Ann: Mary Jane` for a fan ⇒ "Ann: Mary Jane"
                    fix: Write `Ann -> "Mary Jane"` to quote the name ⇒ "Ann -> \"Mary Jane\""
                    fix: Write `Ann -> Mary - Jane` for a chain ⇒ "Ann -> Mary - Jane"
                    fix: Comment out this line ⇒ "# Ann -> Mary Jane"
                "1: [2, 3]"
                  1:4-5 syntax: expected a name, found `[`
                    help: write `1: 2 3` for a fan
                    fix: Write `1: 2 3` for a fan ⇒ "1: 2 3"
                    fix: Comment out this line ⇒ "# 1: [2, 3]"
                "a: ['b', 'c'],"
                  1:4-5 syntax: expected a name, found `[`
                    help: write `a: b c` for a fan
                    fix: Write `a: b c` for a fan ⇒ "a: b c"
                    fix: Comment out this line ⇒ "# a: ['b', 'c'],"
                "a -> {b c}"
                  1:6-7 syntax: expected a name, found `{`
                    help: write `a: b c` for a fan
                    fix: Write `a: b c` for a fan ⇒ "a: b c"
                    fix: Comment out this line ⇒ "# a -> {b c}"
                "a -> b [label=x]"
                  1:8-9 syntax: expected a connector such as `-` before `[`: a chain has one between each two names
                    fix: Comment out this line ⇒ "# a -> b [label=x]"
                "A[One] --> B"
                  1:2-3 syntax: `[` cannot touch a name here
                    fix: Comment out this line ⇒ "# A[One] --> B"
                "x y\n(x, z),"
                  2:1-2 syntax: expected a name, found `(`
                    help: write `x z` for an edge
                    fix: Write `x z` for an edge ⇒ "x y\nx z"
                    fix: Comment out this line ⇒ "x y\n# (x, z),"
                "* - 3"
                  1:1-2 syntax: expected a name, found `*`: a name with such characters needs double quotes
                    help: write `"*" - 3` to quote the name
                    fix: Write `"*" - 3` to quote the name ⇒ "\"*\" - 3"
                    fix: Comment out this line ⇒ "# * - 3"
                "f(x) - a[0]"
                  1:2-3 syntax: `(` cannot touch a name here: separate them, or put the whole name in quotes
                    help: write `"f(x)" - "a[0]"` to quote the name
                    fix: Write `"f(x)" - "a[0]"` to quote the name ⇒ "\"f(x)\" - \"a[0]\""
                    fix: Comment out this line ⇒ "# f(x) - a[0]"
                "```json"
                  1:1-8 syntax: this line is a code fence of Markdown: remove it
                    fix: Comment out this line ⇒ "# ```json"
                "root = [2,1,3]"
                  1:6-7 syntax: `root = [2,1,3]` is an array, not an edge
                    help: To read the file as a level-order array, choose that reading
                    fix: Comment out this line ⇒ "# root = [2,1,3]"
            "##]],
        );
    }

    #[test]
    fn a_late_first() {
        check_diagnostics(
            &["a b\r\n@first bob"],
            expect![[r#"
            "a b\r\n@first bob"
              2:1-11 syntax: `@first bob` stands below this tree's first vertex, so it could be meant for the next tree
                help: move it above the edges, or below the next `@tree`
                fix: Move `@first bob` above this tree's edges ⇒ "@first bob\r\na b\r\n"
        "#]],
        );
    }
}
