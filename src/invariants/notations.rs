//! What must hold for every reader and every writer.

use std::collections::BTreeSet;

use super::readings::every_reading;
use super::texts::under_reading;
use super::trees::edge_sets;
use crate::document::Document;
use crate::export::{self, Target};
use crate::features::answers::Answers;
use crate::features::convert::to_tree_file;
use crate::features::hints::{Show, hints};
use crate::model::EdgeList;
use crate::notation::{Parsed, Reading, parse};
use crate::reading::announced_reading;
use crate::reading::rivals;

fn layout(text: &str) -> Reading {
    Reading::Layout(text.parse().expect("the layout is well formed"))
}

/// Every reader's spans lie in the text, what it accepts can be written out again, and a reading
/// that is offered as fitting does fit.
pub fn readers(text: &str) {
    for reading in every_reading().into_iter().chain(announced_reading(text)) {
        match parse(text, &reading) {
            Parsed::TreeFile => continue,
            Parsed::Failed(error) => {
                assert!(text.get(error.span.start..error.span.end).is_some(), "{error:?}");
                continue;
            }
            Parsed::Layout(_) | Parsed::Whole(_) => under_reading(text, &reading),
        }
        let mut document = Document::read(text, reading);
        if let Ok(converted) = to_tree_file(&document, None) {
            assert_every_vertex_has_a_hint(&mut document);
            let converted = Document::new(&converted.text);
            assert!(!converted.report().has_error(), "{text:?}");
            assert_eq!(edge_sets(&converted), edge_sets(&document), "{text:?}");
            round_trips(&document);
        }
    }
    for reading in rivals(&Document::new(text)).all() {
        assert!(Document::read(text, reading.clone()).is_sound(), "{reading}: {text:?}");
    }
}

fn assert_every_vertex_has_a_hint(document: &mut Document) {
    let whole = document.text().whole();
    let hinted: BTreeSet<_> = hints(document, whole, Show::Every, Answers::Shown, usize::MAX)
        .into_iter()
        .map(|hint| hint.at)
        .collect();
    let source = document.source();
    for tree in document.trees() {
        for vertex in tree.listing() {
            let mut ends = tree.mentions(vertex).map(|place| source.mention(place).range.end);
            assert!(ends.any(|end| hinted.contains(&end)), "{:?}", source.text().contents());
        }
    }
}

/// Writes a sound document in every format, and asserts that it reads back the same.
pub fn round_trips(document: &Document) {
    let trees = export::all_prepared(document);
    // CSV and Newick have no way to write a NUL that their readers take.
    let has_nul = |tree: &EdgeList| tree.names.iter().any(|name| name.text().contains('\0'));
    if trees.is_empty() || trees.iter().any(has_nul) {
        return;
    }
    let numbered = Document::new(&export::write(trees.clone(), Target::Tree, Some(1)).0);
    let parents = layout(if trees.len() > 1 { "tests, n, parents" } else { "n, parents" });
    let formats = [
        (Target::Tree, Reading::Tree, None),
        (Target::Csv, Reading::Csv { has_header: None }, None),
        (Target::Json, Reading::Json, None),
        (Target::Newick, Reading::Newick, None),
        (Target::Contest { has_test_count: false }, Reading::Tree, Some(1)),
        (Target::Parents, parents, Some(1)),
    ];
    for (target, reading, base) in formats {
        let (written, _) = export::write(trees.clone(), target, base);
        // Whoever reads several trees back must not have to name their format.
        if trees.len() > 1 && matches!(target, Target::Csv | Target::Json | Target::Newick) {
            assert_eq!(announced_reading(&written).as_ref(), Some(&reading), "{written:?}");
        }
        let read = Document::read(&written, reading);
        let expected = if base.is_some() { &numbered } else { document };
        assert!(!read.report().has_error(), "{target:?}: {written:?}");
        assert_eq!(edge_sets(&read), edge_sets(expected), "{target:?}: {written:?}");
        if matches!(target, Target::Csv | Target::Newick | Target::Parents) {
            for (tree, read) in trees.iter().zip(export::all_prepared(&read)) {
                assert!(has_same_root(tree, &read, target), "{written:?}");
            }
        }
    }
}

/// A list of parents keeps the vertices' order, and any other format keeps their names.
fn has_same_root(tree: &EdgeList, read: &EdgeList, target: Target) -> bool {
    let Some(root) = tree.root else { return true };
    let read_root = read.root.unwrap_or(0);
    if target == Target::Parents {
        read_root == root
    } else {
        read.names.get(read_root as usize) == tree.names.get(root as usize)
    }
}
