//! Games that cannot be played as they are written.

use super::spelling::named_like;
use crate::diagnostics::diagnostic::Diagnostic;
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::model::{IllegalReason, Tree};
use crate::notation::tree::edits;
use crate::notation::{Help, Name};
use crate::text::{Action, Edit, Place};

/// The first name of a game that cannot be played.
pub struct BadName {
    /// Whether this rule reports names that belong to no vertex, or else vertices that cannot be
    /// removed at that point.
    pub is_unknown: bool,
}

impl Rule for BadName {
    fn problem(&self) -> Problem {
        if self.is_unknown { Problem::UnknownVertex } else { Problem::IllegalMove }
    }

    fn check(&self, subject: Subject<'_>, limit: usize) -> Occurrences {
        let mut places = Vec::new();
        for (game, illegal) in subject.tree.illegal_moves() {
            if self.is_unknown == (illegal.reason == IllegalReason::UnknownVertex) {
                places.push(game.with_index(illegal.index));
            }
        }
        Occurrences::all(places.into_iter(), limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let illegal = &tree.illegal_moves()[&place.line()];
        let range = source.mention(place).range;
        let mut diagnostic = Diagnostic::new(self.problem(), place, range, illegal.to_string());
        if let Some(meant) = name_meant(tree, place) {
            diagnostic.help.push(Help::Aside(format!("Did you mean {}?", meant.cited())));
        }
        diagnostic
    }

    fn fixes(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = source.tree_file()?.line_at(place);
        let mut actions = Vec::new();
        if let Some(meant) = name_meant(tree, place) {
            let edit = Edit::replace(line.name_range(place.index()), meant.spelled());
            actions.push(Action::new(format!("Did you mean {}?", meant.cited()), edit));
        }
        let is_move = place.index() > 0;
        if is_move {
            let edit = edits::remove_moves(&line, place.index());
            actions.push(Action::new("Remove the moves from here on", edit));
        }
        Some(actions)
    }
}

/// The name of a vertex that a game's unknown name may be meant for.
fn name_meant(tree: &Tree, place: Place) -> Option<&Name> {
    let illegal = &tree.illegal_moves()[&place.line()];
    if illegal.reason != IllegalReason::UnknownVertex {
        return None;
    }
    Some(tree.name(named_like(tree, &illegal.name)?))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::testing::check_diagnostics;

    #[test]
    fn illegal_moves() {
        let games = ["@play b: a", "@play a: b b", "@play b: b c", "@play a: z", "@play z:"];
        let texts = games.map(|game| format!("a: b c d\n{game}"));
        check_diagnostics(
            &texts.each_ref().map(String::as_str),
            expect![[r#"
            "a: b c d\n@play b: a"
              2:10-11 illegal-move: `a` is not a leaf: it is still joined to `b`, `c` and 1 more
                fix: Remove the moves from here on ⇒ "a: b c d\n@play b:"
            "a: b c d\n@play a: b b"
              2:12-13 illegal-move: `b` has already been removed in this game
                fix: Remove the moves from here on ⇒ "a: b c d\n@play a: b"
            "a: b c d\n@play b: b c"
              2:12-13 illegal-move: `c` cannot be removed: the game is over, and Bob has won
                fix: Remove the moves from here on ⇒ "a: b c d\n@play b: b"
            "a: b c d\n@play a: z"
              2:10-11 unknown-vertex: this tree has no vertex `z`
                fix: Remove the moves from here on ⇒ "a: b c d\n@play a:"
            "a: b c d\n@play z:"
              2:7-8 unknown-vertex: this tree has no vertex `z`
        "#]],
        );
    }

    #[test]
    fn a_broken_tree_has_no_games() {
        check_diagnostics(
            &["a a\n@play z:"],
            expect![[r#"
                "a a\n@play z:"
                  1:1-4 self-loop: this edge joins `a` to itself; an edge needs two different vertices
                    fix: Remove the self-loop `a - a` ⇒ "a\n@play z:"
            "#]],
        );
    }
}
