//! Edited equals fresh: after any edits, a document answers as one that has just been opened.

use std::fmt::Debug;

use super::readings::every_reading;
use crate::document::{Document, Thresholds};
use crate::draw::{Preview, Wishes, preview_at, svg, text};
use crate::features::answers::Answers;
use crate::features::hints::{Show, hints};
use crate::features::prose::Style;
use crate::features::view::View;
use crate::features::{
    add_leaves, completion, fixes, format, game_edits, hover, navigation, overview, rename,
    structure,
};
use crate::notation::{LabelUse, Name};
use crate::text::{Change, Encoding, Point, Position};

/// Features are asked at this many mentions, from the edited line on, and at every game.
const MENTIONS_ASKED: usize = 2;
const PICTURE_WIDTH: usize = 40;
/// Most of the trees that the tests make have this vertex, and some lose it in an edit.
const PINNED: Name = Name::Number(3);

/// All that a document says of itself, and of some points from one line on.
pub fn snapshot(document: &mut Document, line: usize) -> String {
    let mut all = String::new();
    let whole = document.text().whole();
    for found in &document.report().shown {
        // A diagnostic's place is left out, because line ids do depend on the edits.
        add(&mut all, (found.problem, found.range, found.full_message(), &found.related));
    }
    add(&mut all, document.report().omitted);
    add(&mut all, hints(document, whole, Show::Every, Answers::Shown, usize::MAX));
    add(&mut all, hints(document, whole, Show::First, Answers::Shown, usize::MAX));
    for root in [None, Some(&PINNED)] {
        add(&mut all, structure::hints(document, whole, root, usize::MAX));
    }
    for entry in overview::overview(document) {
        add(&mut all, (entry.structure(None, Answers::Shown), entry.root(None)));
        add(
            &mut all,
            (entry.title(), entry.summary(Answers::Shown), entry.first_statement(), entry.extent()),
        );
        add(&mut all, Vec::from_iter(entry.centroids()));
    }
    add(&mut all, fixes::near(document, whole));
    for labels in [LabelUse::Shown, LabelUse::Dropped] {
        add(&mut all, Vec::from_iter(document.source().ignored_in(whole, labels)));
        add(&mut all, document.source().notes(labels));
    }
    add(&mut all, format::format(document));
    for point in points(document, line) {
        all += &answers_at(document, point);
    }
    all
}

fn points(document: &Document, line: usize) -> Vec<Point> {
    let mut range = document.text().whole();
    range.start = Point { line: line.min(range.end.line), column: 0 };
    let mut points = vec![range.start];
    let mentions = document.source().mentions_in(range).take(MENTIONS_ASKED);
    points.extend(mentions.map(|mention| mention.range.end));
    for tree in document.trees() {
        let games = tree.marks().games.keys();
        points.extend(games.map(|&game| document.source().statement_range(game).end));
    }
    points
}

/// What every feature says at one point.
pub fn answers_at(document: &mut Document, point: Point) -> String {
    let mut all = String::new();
    add(&mut all, hover::hover(document, point, Style::Markdown));
    add(&mut all, completion::complete(document, point, Answers::Shown));
    add(&mut all, game_edits::offers(document, point, Answers::Shown));
    add(&mut all, add_leaves::action(document, point));
    add(&mut all, navigation::definition(document, point));
    add(&mut all, navigation::references(document, point, true));
    add(&mut all, rename::rename(document, point, "renamed"));
    if let Some(Preview { scene, winners, game, .. }) =
        preview_at(document, point, Wishes::default())
    {
        add(&mut all, winners);
        add(&mut all, game);
        all += &text::render(&scene, PICTURE_WIDTH).text;
        all += &svg::render(&scene);
    }
    let blank = Wishes { answers: Answers::Hidden, ..Wishes::default() };
    if let Some(Preview { scene, .. }) = preview_at(document, point, blank) {
        add(&mut all, Vec::from_iter(scene.nodes.iter().map(|node| &node.short_name)));
    }
    let root = Some(&PINNED).filter(|_| point.line.is_multiple_of(2));
    add(&mut all, structure::hover(document, point, root, Style::Markdown));
    let rooted = Wishes { view: View::Structure, root, ..Wishes::default() };
    if let Some(Preview { scene, .. }) = preview_at(document, point, rooted) {
        all += &text::render(&scene, PICTURE_WIDTH).text;
    }
    all
}

fn add(all: &mut String, answer: impl Debug) {
    *all += &format!("{answer:?}\n");
}

/// Applies changes, and asserts that the document then equals a fresh one.
pub fn edit_like_fresh(document: &mut Document, changes: &[Change]) {
    let text = document.text().after_changes(changes, Encoding::Utf16);
    document.edit(changes, Encoding::Utf16);
    assert_eq!(document.text().contents(), text);
    let mut fresh = Document::read(&text, document.reading().clone());
    let line = changes.first().and_then(|change| change.range).map_or(0, |[start, _]| start.line);
    let (edited, fresh) = (snapshot(document, line), snapshot(&mut fresh, line));
    // Going line by line makes a failure show only the answer that differs.
    for (edited, fresh) in edited.lines().zip(fresh.lines()) {
        assert_eq!(edited, fresh, "{text:?}");
    }
    assert_eq!(edited.len(), fresh.len(), "{text:?}");
}

/// Reads bytes as a script: one that picks a reading, a text, and then edits of four position bytes
/// and some new text.
pub fn edits(script: &[u8]) {
    let Some((&pick, script)) = script.split_first() else { return };
    let mut readings = every_reading();
    let reading = readings.swap_remove(usize::from(pick) % readings.len());
    let mut steps = script.split(|&byte| byte == 0xff);
    let text = String::from_utf8_lossy(steps.next().unwrap_or_default());
    let thresholds =
        if text.len().is_multiple_of(2) { Thresholds::TINY } else { Thresholds::PRODUCTION };
    let mut document = Document::with_thresholds(&text, reading, thresholds);
    for step in steps {
        let [line, units, lines, end_units, typed @ ..] = step else { continue };
        let start = Position { line: usize::from(line % 32), units: usize::from(units % 16) };
        let end_line = start.line + usize::from(lines % 4);
        let end = Position { line: end_line, units: usize::from(end_units % 16) };
        let text = String::from_utf8_lossy(typed).into_owned();
        edit_like_fresh(&mut document, &[Change { range: Some([start, end]), text }]);
    }
}
