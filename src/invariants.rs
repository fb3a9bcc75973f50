//! What must hold for any input. The property tests and the fuzz targets both assert these.

use std::fmt::Write;

use crate::convert::{self, Target, contest, csv, guess, json, newick};
use crate::document::{Change, Document, Encoding, Point, Position, Solution, solve_if_clean};
use crate::draw::{Scene, svg, text};
use crate::features::hints::{Show, hints};
use crate::features::prose::Style;
use crate::features::{completion, fixes, format, hover, navigation, overview, play};
use crate::syntax::{self, Name};

/// All that a document says of itself, and of the places on one line.
pub fn snapshot(document: &Document, line: usize) -> String {
    let mut all = String::new();
    for found in &document.diagnostics().shown {
        _ = writeln!(
            all,
            "{:?} {:?} {} {:?}",
            found.problem.code(),
            found.range,
            found.message,
            found.related
        );
    }
    _ = writeln!(all, "{:?}", hints(document, document.text().whole(), Show::Every, usize::MAX));
    for entry in overview::overview(document) {
        _ = writeln!(
            all,
            "{} {} {:?} {:?}",
            entry.title, entry.summary, entry.extent, entry.centroids
        );
    }
    let point = Point { line: line % document.text().line_count(), column: 0 };
    _ = writeln!(all, "{:?}", hover::hover(document, point, Style::Plain).map(|hover| hover.text));
    _ = writeln!(all, "{:?}", navigation::references(document, point, true));
    all
}

/// Applies changes, and asserts that the document then equals a fresh one.
pub fn edit_like_fresh(document: &mut Document, changes: &[Change]) {
    document.edit(changes, Encoding::Utf16);
    let source = document.text().source();
    let line = changes.first().and_then(|change| change.range).map_or(0, |[start, _]| start.line);
    assert_eq!(snapshot(document, line), snapshot(&Document::new(&source), line), "{source:?}");
}

/// Reads bytes as a script: a text, then edits of four position bytes and some new text.
pub fn edits(script: &[u8]) {
    let mut steps = script.split(|&byte| byte == 0xff);
    let mut document = Document::new(&String::from_utf8_lossy(steps.next().unwrap_or_default()));
    for step in steps {
        if let [line, units, lines, end_units, text @ ..] = step {
            let start = Position { line: usize::from(line % 32), units: usize::from(units % 16) };
            let end = Position {
                line: start.line + usize::from(lines % 4),
                units: usize::from(end_units % 16),
            };
            let change = Change {
                range: Some([start, end]),
                text: String::from_utf8_lossy(text).into_owned(),
            };
            edit_like_fresh(&mut document, &[change]);
        }
    }
}

/// Formatting is idempotent and keeps the meaning, the fast path agrees with the document, and
/// every feature survives every position.
pub fn text(source: &str) {
    let document = Document::new(source);
    let formatted = Document::new(&format::edited(&document, format::format(&document)));
    assert_eq!(format::format(&formatted), []);
    assert_eq!(meaning(&formatted), meaning(&document), "{source:?}");
    let endings = |text: &str| {
        syntax::split_lines(text).map(|line| line.ending.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(endings(&formatted.text().source()), endings(source));

    if let Some(quick) = solve_if_clean(source) {
        assert!(document.diagnostics().shown.is_empty(), "{source:?}");
        let rows = |solution: Solution| {
            solution.labels.iter().zip(solution.verdicts()).collect::<Vec<_>>()
        };
        let slow = document.solutions().into_iter().map(|(_, solution)| rows(solution));
        assert_eq!(quick.into_iter().map(rows).collect::<Vec<_>>(), slow.collect::<Vec<_>>());
    }
    for found in &document.diagnostics().shown {
        for fix in fixes::fixes(&document, found) {
            assert_ne!(format::edited(&document, fix.edits), source);
        }
    }
    for line in document.text().lines(0).take(8) {
        for (column, _) in line.text.char_indices().take(24) {
            let point = document
                .text()
                .point(Position { line: line.number, units: column }, Encoding::Utf8);
            completion::complete(&document, point);
            hover::hover(&document, point, Style::Markdown);
            play::offers(&document, point);
        }
        if let Some((scene, ..)) = Scene::at(&document, line.point(0), &[]) {
            assert!(!(text::render(&scene, 30).text + &svg::render(&scene)).contains('\u{1b}'));
        }
    }
}

/// The diagnostics and the hints, without their columns.
fn meaning(document: &Document) -> Vec<(usize, String)> {
    let found = document
        .diagnostics()
        .shown
        .iter()
        .map(|found| (found.range.start.line, found.problem.code().as_str().to_owned()));
    let hints = hints(document, document.text().whole(), Show::Every, usize::MAX);
    found.chain(hints.into_iter().map(|hint| (hint.at.line, hint.label))).collect()
}

/// Each tree's edges by name, in an order that no format changes. A lone vertex is a loop.
pub fn edge_sets(document: &Document) -> Vec<Vec<[Name; 2]>> {
    let edges = |tree| {
        let plain = document.plain(tree);
        let edges = plain.edges.iter().copied().chain(plain.edges.is_empty().then_some([0, 0]));
        let mut edges: Vec<[Name; 2]> =
            edges.map(|ends| ends.map(|end| plain.labels.get(end as usize))).collect();
        edges.iter_mut().for_each(|ends| ends.sort());
        edges.sort();
        edges
    };
    document.trees().filter(|tree| tree.size() > 0).map(edges).collect()
}

/// Writes a sound document in every format, and asserts that it reads back the same.
pub fn round_trips(document: &Document) {
    let trees: Vec<_> =
        document.trees().filter(|tree| tree.size() > 0).map(|tree| document.plain(tree)).collect();
    if trees.is_empty() {
        return;
    }
    let parents =
        if trees.len() > 1 { "tests, n, parents" } else { "n, parents" }.parse().expect("a layout");
    let numbered = Document::new(&convert::write(trees.clone(), Target::Tree, Some(1)).0);
    for target in
        [Target::Tree, Target::Csv, Target::Json, Target::Newick, Target::Contest, Target::Parents]
    {
        let needs_numbers = matches!(target, Target::Contest | Target::Parents);
        let (written, _) = convert::write(trees.clone(), target, needs_numbers.then_some(1));
        let read = match target {
            Target::Tree | Target::Contest => Ok(written.clone()),
            Target::Csv => csv::read(&written, None).map(|converted| converted.text),
            Target::Json => json::read(&written).map(|converted| converted.text),
            Target::Newick => newick::read(&written).map(|converted| converted.text),
            Target::Parents => contest::read(&written, &parents).map(|converted| converted.text),
        };
        let read = Document::new(&read.unwrap_or_else(|misfit| panic!("{written:?}: {misfit:?}")));
        assert!(!read.diagnostics().has_error(), "{target:?}: {written:?}");
        assert_eq!(
            edge_sets(&read),
            edge_sets(if needs_numbers { &numbered } else { document }),
            "{target:?}: {written:?}"
        );
    }
}

/// Every reader gives well-formed lines or an error on a line of the input, and what it
/// accepts can be written out again.
pub fn readers(source: &str) {
    let lines = syntax::split_lines(source).count();
    let layout = "tests, n q, values, parents, skip q".parse().expect("a layout");
    let readings = [
        newick::read(source),
        json::read(source),
        csv::read(source, None),
        csv::read(source, Some(true)),
        contest::read(source, &layout),
        guess::layout(source).map(|(_, converted)| converted),
    ];
    for reading in readings {
        match reading {
            Err(misfit) => assert!(misfit.line < lines, "{misfit:?}"),
            Ok(converted) => {
                let document = Document::new(&converted.text);
                assert_eq!(document.text().line_count(), converted.origins.len() + 1);
                assert!(converted.origins.iter().all(|&origin| origin < lines));
                assert!(
                    document
                        .text()
                        .lines(0)
                        .all(|line| !matches!(line.statement.kind, syntax::Kind::Invalid(_)))
                );
                if !document.diagnostics().has_error() {
                    round_trips(&document);
                }
            }
        }
    }
}

/// Framing reaches the end of any input, and a sound message is read as it was sent.
pub fn framing(mut bytes: &[u8]) {
    let message = serde_json::json!({ "text": String::from_utf8_lossy(bytes) });
    let frame = format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len());
    let read = crate::server::framing::read_frame(&mut frame.as_bytes());
    assert_eq!(read.and_then(Result::ok), Some(message));
    let mut before = bytes.len();
    while crate::server::framing::read_frame(&mut bytes).is_some() {
        assert!(std::mem::replace(&mut before, bytes.len()) > bytes.len());
    }
}
