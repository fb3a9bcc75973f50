//! What must hold for any text that is opened.

use super::editing::{answers_at, snapshot};
use super::trees::edge_sets;
use crate::batch::{Solution, report_weights, solve_document, solve_if_clean};
use crate::diagnostics::Report;
use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::format::{FileName, format, format_if_safe};
use crate::features::hints::{Show, annotated, hints};
use crate::notation::{Reading, parse};
use crate::reading::rivals;
use crate::text::{Edit, Encoding, Position, split_lines};
use crate::wording::is_unprintable;

const LINES_ASKED: usize = 8;
const COLUMNS_ASKED: usize = 24;

/// Formatting is idempotent and keeps the meaning, and all of [`under_reading`] holds.
pub fn text(text: &str) {
    let mut document = Document::new(text);
    let formatted_text = document.text().after_edits(format(&document));
    let mut formatted = Document::new(&formatted_text);
    assert_eq!(format(&formatted), []);
    assert_eq!(meaning(&mut formatted), meaning(&mut document), "{text:?}");
    let endings = |text| split_lines(text).map(|line| line.ending);
    assert!(endings(&formatted_text).eq(endings(text)), "{text:?}");
    under_reading(text, &Reading::Tree);
    formatting_keeps_readings(text);
}

/// Each reading that fits a text gives the same trees after formatting. The one exception is a
/// table in a clean `.tree` file, whose commas the format allows and the formatter tidies away.
pub fn formatting_keeps_readings(text: &str) {
    let document = Document::new(text);
    let is_clean = !document.report().has_error() && !document.has_warning();
    for name in [FileName::Tree, FileName::Other] {
        let Ok(edits) = format_if_safe(&document, name) else { continue };
        let formatted = document.text().after_edits(edits);
        for reading in rivals(&Document::new(text)).all() {
            let is_table = matches!(reading, Reading::Csv { .. });
            if is_table && name == FileName::Tree && is_clean {
                continue;
            }
            let [before, after] = [text, &formatted].map(|it| Document::read(it, reading.clone()));
            assert!(after.is_sound(), "{reading}: {text:?}");
            assert_eq!(edge_sets(&after), edge_sets(&before), "{reading}: {text:?}");
        }
    }
}

/// The fast path and the annotated text agree with the document, and every fix changes something.
/// Every feature survives every point, shows no control character, and leaves the document as it
/// found it.
pub fn under_reading(text: &str, reading: &Reading) {
    let mut document = Document::read(text, reading.clone());
    if let Some(solutions) = solve_if_clean(text, &parse(text, reading)) {
        let told = |report: &Report| {
            let shown = report.shown.iter().map(|it| (it.problem, it.range, it.message.clone()));
            (Vec::from_iter(shown), report.omitted)
        };
        let weights = report_weights(document.text(), &solutions);
        assert_eq!(told(&weights), told(document.report()), "{text:?}");
        assert_eq!(tables(&solutions), tables(&solve_document(&document)), "{text:?}");
    }
    if !document.report().has_error()
        && !text.contains(|c| !"\r\n\t".contains(c) && is_unprintable(c))
    {
        let whole = document.text().whole();
        let all = hints(&mut document, whole, Show::Every, Answers::Shown, usize::MAX).into_iter();
        let edits = all.map(|hint| Edit::insert(hint.at, format!(" {}", hint.label)));
        let expected = document.text().after_sorted_edits(edits);
        assert_eq!(annotated(&mut document), expected, "{text:?}");
    }
    for found in &document.report().shown {
        for fix in document.fixes(found) {
            assert_ne!(document.text().after_edits(fix.edits), text);
        }
    }
    let before = snapshot(&mut document, 0);
    for (line, raw) in split_lines(text).enumerate().take(LINES_ASKED) {
        for (units, _) in raw.text.char_indices().take(COLUMNS_ASKED) {
            let point = document.text().point(Position { line, units }, Encoding::Utf8);
            assert!(!answers_at(&mut document, point).contains('\u{1b}'), "{text:?}");
        }
    }
    assert!(snapshot(&mut document, 0) == before, "{text:?}");
}

fn tables(solutions: &[Solution]) -> Vec<String> {
    let table = |solution: &Solution| {
        let rows: Vec<_> = solution.names.iter().zip(solution.verdicts()).collect();
        format!("{} {:?} {rows:?}", solution.number, solution.title)
    };
    solutions.iter().map(table).collect()
}

/// The diagnostics and the hints, without their columns.
fn meaning(document: &mut Document) -> Vec<(usize, String)> {
    let mut meaning = Vec::new();
    for found in &document.report().shown {
        meaning.push((found.range.start.line, found.problem.code().to_owned()));
    }
    let whole = document.text().whole();
    for hint in hints(document, whole, Show::Every, Answers::Shown, usize::MAX) {
        meaning.push((hint.at.line, hint.label));
    }
    meaning
}
