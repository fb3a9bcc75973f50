//! Numbers that stand alone, and what a count demands of its tree.

use super::edits::set_code;
use crate::diagnostics::diagnostic::Diagnostic;
use crate::diagnostics::problem::Problem;
use crate::diagnostics::rule::{Occurrences, Rule, Subject};
use crate::forest::Vertex;
use crate::model::{LeftOutReason, Tree};
use crate::notation::tree::{edits, lone_vertex};
use crate::notation::{FaultKind, Help, Name};
use crate::text::{Action, Place};
use crate::wording::{counted, excerpt, grouped, listed};

const MISSING_NUMBERS_LISTED: usize = 5;
/// Among this many vertices outside the range, the one that is mentioned first is reported.
const OFFENDERS_COMPARED: usize = 64;
/// A vertex that is on this many malformed lines is not looked for on any other.
const MENTIONS_TRIED: usize = 8;
/// A missing space is looked for only among this many of a stray number's digits.
const DIGITS_TRIED: usize = 40;

pub struct StrayNumber;

impl Rule for StrayNumber {
    fn problem(&self) -> Problem {
        Problem::StrayNumber
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        if tree.count().is_none() && tree.opens_malformed() {
            return Occurrences::default();
        }
        let (total, places) = tree.stray_numbers();
        Occurrences::new(total, places, limit)
    }

    fn describe(&self, subject: Subject<'_>, place: Place) -> Diagnostic {
        let (line, number) = (subject.line(place), subject.tree.marks().numbers[&place].shown());
        let message =
            format!("{} stands alone, but an edge needs two vertices", excerpt(line.code()));
        let aside = if subject.source.has_test_count() {
            "If it is the count of another test, raise the test count"
        } else {
            "Several counted trees need a test count on the first line that says how many"
        };
        let help = vec![
            Help::Rewrites(vec![format!("`{number}:` for a lone vertex")]),
            Help::Aside(aside.into()),
        ];
        Diagnostic { help, ..Diagnostic::new(self.problem(), place, line.code_range(), message) }
    }

    fn fixes(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let line = source.tree_file()?.line_at(place);
        let mut actions = Vec::new();
        if let Some(edge) = with_space(tree, line.code()) {
            actions.push(set_code(&line, format!("Write {} for an edge", excerpt(&edge)), edge));
        }
        let vertex = lone_vertex(line.code());
        actions.extend([
            Action::new("Remove this number", edits::remove_statement(source.text(), &line)),
            set_code(&line, format!("Write {} for a lone vertex", excerpt(&vertex)), vertex),
        ]);
        Some(actions)
    }
}

/// The edge that a number would be with a space in it, if the number is too large for a vertex and
/// the tree has room for that edge.
fn with_space(tree: &Tree, digits: &str) -> Option<String> {
    let (_, count) = tree.count()?;
    if Name::new(digits) <= *count || digits.len() > 2 * count.text().len() {
        return None;
    }
    for at in 1..digits.len().min(DIGITS_TRIED) {
        let (first, second) = digits.split_at(at);
        let [a, b] = [first, second].map(Name::new);
        let is_in_range = a <= *count && b <= *count && b.text() == second;
        let ends = tree.vertex(&a).zip(tree.vertex(&b));
        let is_joined = a == b || ends.is_some_and(|ends| tree.paths().are_connected(ends.into()));
        if is_in_range && !is_joined {
            return Some(format!("{first} {second}"));
        }
    }
    None
}

pub struct CountMismatch;

impl Rule for CountMismatch {
    fn problem(&self) -> Problem {
        Problem::CountMismatch
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        match tree.count() {
            _ if is_count_in_doubt(tree) || tree.has_unfinished_line() => Occurrences::default(),
            Some((place, count)) if *count != Name::Number(tree.size() as u64) => {
                Occurrences::at_most_one(Some(place), limit)
            }
            _ => Occurrences::default(),
        }
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let count = &tree.marks().numbers[&place];
        let size = counted(tree.size(), "vertex");
        let mut message = format!("the count is {}, but the tree has {size}", count.shown());
        let missing = missing_numbers(tree, count);
        if !missing.is_empty() {
            let total = missing.len();
            let verb = if total == 1 { "is" } else { "are" };
            message += &format!(": {} {verb} missing", listed(missing, total));
        }
        Diagnostic::new(self.problem(), place, source.statement_range(place), message)
    }

    fn fixes(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Option<Vec<Action>> {
        let (line, size) = (source.tree_file()?.line_at(place), tree.size());
        // Where lines have been misread, it is the size that is wrong and not the count.
        let has_self_loop = tree.left_out(LeftOutReason::SelfLoop).len() > 0;
        if size == 0 || has_self_loop {
            return None;
        }
        Some(vec![set_code(&line, format!("Change the count to {size}"), size.to_string())])
    }
}

/// Whether the rules about the count should stay silent. A fault of a layout says more exactly what
/// is wrong, and they would only repeat it.
fn is_count_in_doubt(tree: &Tree) -> bool {
    tree.marks().faults.values().any(|fault| fault.kind != FaultKind::Stray)
}

/// The first few numbers that the count promises and the tree lacks, followed by the word `more` if
/// the list is cut short.
fn missing_numbers(tree: &Tree, count: &Name) -> Vec<String> {
    let mut missing = Vec::new();
    if !tree.is_numbered() || tree.size() == 0 {
        return missing;
    }
    let count = if let Name::Number(count) = count { *count } else { u64::MAX };
    let base = tree.names().base();
    for number in tree.names().missing_numbers().take_while(|number| number - base < count) {
        if missing.len() == MISSING_NUMBERS_LISTED {
            missing.push("more".into());
            break;
        }
        missing.push(number.to_string());
    }
    missing
}

pub struct OutOfRange;

impl Rule for OutOfRange {
    fn problem(&self) -> Problem {
        Problem::OutOfRange
    }

    fn check(&self, Subject { tree, .. }: Subject<'_>, limit: usize) -> Occurrences {
        if is_count_in_doubt(tree) {
            return Occurrences::default();
        }
        Occurrences::at_most_one(offenders(tree).map(|(first, _)| first), limit)
    }

    fn describe(&self, Subject { source, tree }: Subject<'_>, place: Place) -> Diagnostic {
        let mention = source.mention(place);
        let (name, range) = (mention.name.cited(), allowed_range(tree));
        let mut message = match tree.names().starting_at(&Name::Number(0)).next() {
            Some((number, _)) if !mention.name.is_number() => format!(
                "{name} is not a number, but {} is, so every vertex of this counted tree must be \
                 a number in {range}",
                number.cited()
            ),
            _ => format!("{name} is outside {range}"),
        };
        match offenders(tree).map_or(0, |(_, total)| total - 1) {
            0 => {}
            1 => message += "; 1 other vertex is outside too",
            others => message += &format!("; {} other vertices are outside too", grouped(others)),
        }
        Diagnostic::new(self.problem(), place, mention.range, message)
    }
}

/// Where a vertex outside the range is first mentioned, and how many such vertices there are. What
/// only malformed lines write is no offender, and has no say in the range.
fn offenders(tree: &Tree) -> Option<(Place, usize)> {
    let ((total, vertices), (_, count)) = (tree.names().out_of_range()?, tree.count()?);
    let counts_from_zero = *least_sure_number(tree)? == Name::Number(0);
    let (mut places, mut acquitted) = (Vec::new(), 0);
    for vertex in vertices.take(OFFENDERS_COMPARED) {
        let is_outside = counts_from_zero || tree.name(vertex) != count;
        match sure_mention(tree, vertex) {
            Some(place) if is_outside => places.push(place),
            _ => acquitted += 1,
        }
    }
    Some((places.into_iter().min()?, total - acquitted))
}

/// The least number that a well-formed line writes. Without one, the tree has no range.
fn least_sure_number(tree: &Tree) -> Option<&Name> {
    let mut names = tree.names().starting_at(&Name::Number(0)).take(OFFENDERS_COMPARED);
    let (least, _) = names.find(|&(_, vertex)| sure_mention(tree, vertex).is_some())?;
    if least.is_number() { Some(least) } else { None }
}

/// A vertex's first mention on a line that is well formed.
fn sure_mention(tree: &Tree, vertex: Vertex) -> Option<Place> {
    let mut mentions = tree.mentions(vertex).take(MENTIONS_TRIED);
    mentions.find(|&place| !tree.is_on_malformed_line(place))
}

fn allowed_range(tree: &Tree) -> String {
    let base = tree.names().base();
    match tree.count() {
        Some((_, Name::Number(0))) | None => "the range that a count of 0 allows".into(),
        Some((_, Name::Number(count))) if base == 0 => {
            format!("0..{} (0 is used, so numbering starts there)", count - 1)
        }
        Some((_, count)) => format!("{base}..{}", count.shown()),
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::testing::check_diagnostics;

    #[test]
    fn stray_numbers() {
        check_diagnostics(
            &["a b\n7"],
            expect![[r#"
            "a b\n7"
              2:1-2 stray-number: `7` stands alone, but an edge needs two vertices
                help: write `7:` for a lone vertex
                help: Several counted trees need a test count on the first line that says how many
                fix: Remove this number ⇒ "a b\n"
                fix: Write `7:` for a lone vertex ⇒ "a b\n7:"
        "#]],
        );
    }

    #[test]
    fn wrong_counts() {
        check_diagnostics(
            &["3\n1 2", "5\n1 2", "9\n0 1\n1 9\n9 12"],
            expect![[r#"
            "3\n1 2"
              1:1-2 count-mismatch: the count is 3, but the tree has 2 vertices: 3 is missing
                fix: Change the count to 2 ⇒ "2\n1 2"
            "5\n1 2"
              1:1-2 count-mismatch: the count is 5, but the tree has 2 vertices: 3, 4 and 5 are missing
                fix: Change the count to 2 ⇒ "2\n1 2"
            "9\n0 1\n1 9\n9 12"
              1:1-2 count-mismatch: the count is 9, but the tree has 4 vertices: 2, 3, 4, 5, 6 and more are missing
                fix: Change the count to 4 ⇒ "4\n0 1\n1 9\n9 12"
              3:3-4 out-of-range: `9` is outside 0..8 (0 is used, so numbering starts there); 1 other vertex is outside too
        "#]],
        );
    }

    #[test]
    fn vertices_out_of_range() {
        check_diagnostics(
            &["3\n1 2\n2 9", "99999999999999999999\n1 2\n2 q"],
            expect![[r#"
            "3\n1 2\n2 9"
              3:3-4 out-of-range: `9` is outside 1..3
            "99999999999999999999\n1 2\n2 q"
              1:1-21 count-mismatch: the count is 99999999999999999999, but the tree has 3 vertices
                fix: Change the count to 3 ⇒ "3\n1 2\n2 q"
              3:3-4 out-of-range: `q` is not a number, but `1` is, so every vertex of this counted tree must be a number in 1..99999999999999999999
        "#]],
        );
    }
}
