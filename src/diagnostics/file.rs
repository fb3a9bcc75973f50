//! The problems of a file as a whole.

use super::diagnostic::Diagnostic;
use super::problem::Problem;
use crate::limits::Limit;
use crate::notation::contest::LayoutFile;
use crate::notation::layout::Scope;
use crate::notation::{ErrorKind, Help, Name, ParseError, Source};
use crate::text::{Place, Range};
use crate::wording::counted;

pub fn too_large(limit: Limit) -> Diagnostic {
    Diagnostic::new(Problem::TooLarge, Place::START, Range::default(), limit.message())
}

/// The diagnostic for a reader's error, whose span must count from the start of the whole text.
pub fn from_reader(source: &Source, error: &ParseError) -> Diagnostic {
    let range = source.text().range_of(error.span);
    let problem = match error.kind {
        ErrorKind::Syntax => Problem::Unreadable,
        ErrorKind::TooLarge => Problem::TooLarge,
        ErrorKind::Unsupported => Problem::ForeignFormat,
        ErrorKind::Miscount => Problem::Miscount,
        ErrorKind::UnknownParent => Problem::UnknownParent,
        ErrorKind::SecondParent => Problem::SecondParent,
    };
    let mut diagnostic = Diagnostic::new(problem, Place::START, range, &error.message);
    diagnostic.help.clone_from(&error.help);
    diagnostic
}

/// Reports a text that is read as a `.tree` file, but plainly is none.
pub fn foreign_format(source: &Source) -> Option<Diagnostic> {
    let (place, reading) = source.tree_file()?.prologue().foreign.clone()?;
    let message = format!("this file is {reading}, not a `.tree` file");
    let range = source.statement_range(place);
    let help = vec![Help::ReadAs(reading)];
    Some(Diagnostic { help, ..Diagnostic::new(Problem::ForeignFormat, place, range, message) })
}

/// Reports a test count that is wrong, or that a layout needs and does not find.
pub fn wrong_test_count(source: &Source, tree_count: usize) -> Option<Diagnostic> {
    if let Some((range, message)) = source.layout_file().and_then(LayoutFile::opening_fault) {
        return Some(Diagnostic::new(Problem::Unreadable, Place::START, range, message));
    }
    let (range, claimed) = claimed_tests(source)?;
    if claimed == Name::Number(tree_count as u64) {
        return None;
    }
    let trees = counted(tree_count, "tree");
    let message = format!("the test count is {}, but the file has {trees}", claimed.shown());
    Some(Diagnostic::new(Problem::TestCount, Place::START, range, message))
}

/// The number of tests that a text claims to have, and its range.
fn claimed_tests(source: &Source) -> Option<(Range, Name)> {
    if let Some(file) = source.layout_file() {
        return file.claimed_tests().map(|(range, claimed)| (range, Name::Number(claimed)));
    }
    let (place, claimed) = source.tree_file()?.prologue().test_count.clone()?;
    Some((source.statement_range(place), claimed))
}

/// Reports a test count that is outside the range which the layout gives it.
pub fn stray_test_count(source: &Source) -> Option<Diagnostic> {
    let file = source.layout_file()?;
    let (field, scope) = (file.layout().test_count.as_ref()?, Scope::new(1));
    let (range, claimed) = file.claimed_tests()?;
    if field.read(&claimed.to_string(), &scope).is_some() {
        return None;
    }
    let message =
        format!("expected the test count to be {}, found {claimed}", field.in_words(&scope));
    Some(Diagnostic::new(Problem::ValueRange, Place::START, range, message))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::testing::check_diagnostics;

    #[test]
    fn test_counts() {
        check_diagnostics(
            &["3\n2\n1 2", "2\n1 2\n2\n1 2"],
            expect![[r#"
                "3\n2\n1 2"
                  1:1-2 test-count: the test count is 3, but the file has 1 tree
                    fix: Change the test count to 1 ⇒ "1\n2\n1 2"
                "2\n1 2\n2\n1 2"
                  3:1-2 stray-number: `2` stands alone, but an edge needs two vertices
                    help: write `2:` for a lone vertex
                    help: Several counted trees need a test count on the first line that says how many
                    fix: Read the file as 2 tests ⇒ "2\n2\n1 2\n2\n1 2"
                    fix: Remove this number ⇒ "2\n1 2\n1 2"
                    fix: Write `2:` for a lone vertex ⇒ "2\n1 2\n2:\n1 2"
                  4:1-4 duplicate-edge: `1` and `2` are already joined, so this copy of the edge is ignored
                    see 2:1-4: first written here
                    fix: Remove this copy of `1 - 2` ⇒ "2\n1 2\n2\n"
            "#]],
        );
    }

    #[test]
    fn other_formats() {
        check_diagnostics(
            &["(a,b);", "digraph {\na -> b\n}"],
            expect![[r#"
                "(a,b);"
                  1:1-7 foreign-format: this file is Newick, not a `.tree` file
                    help: To read the file as Newick, choose that reading
                "digraph {\na -> b\n}"
                  1:1-10 foreign-format: this file is Graphviz DOT, not a `.tree` file
                    help: To read the file as Graphviz DOT, choose that reading
            "#]],
        );
    }
}
