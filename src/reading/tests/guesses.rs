//! What a guess shows of an input, against the truth.

use std::cell::Cell;

use expect_test::expect;
use proptest::prelude::*;

use super::samples::{Truth, sample};
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::features::labels;
use crate::reading::{Occasion, choose};
use crate::testing::seeded;
use crate::text::Place;

fn opened(text: &str) -> Document {
    Document::read(text, choose(text, Some("in"), Occasion::New))
}

fn shown(document: &Document, tree: &CheckedTree) -> Truth {
    let (source, state) = (document.source(), tree.state());
    let number = |vertex| state.name(vertex).to_string().parse::<usize>().unwrap();
    let (mut shown, vertices) = (Truth::default(), tree.listing());
    for &vertex in &vertices {
        let label = labels::of_vertex(source, state, vertex);
        shown.vertices.extend(label.map(|label| (number(vertex), label)));
        if let Some(edge) = tree.paths().first_edge([vertex, vertices[0]]) {
            let mut ends = edge.ends.map(number);
            ends.sort();
            shown.edges.insert(ends, source.edge_label(Place(edge.key)));
        }
    }
    shown
}

#[test]
fn what_has_two_readings_is_not_shown() {
    let texts = [
        "3 1\n5 6 7\n1 2 10\n2 3 20\n1 3",
        "3 3\n4 5\n6 7\n8 9\n1 2\n2 3\n1 1 3\n2 2 3\n1 3 2",
        "4 9\n30 40 50\n1 2 7\n3 2 8\n1 4 6",
        "4\n1 2\n3 2\n1 4\n30 40 50",
        "4\n1 1 2\n30 40 50",
        "4 4\n4 2 1 3\n1 2\n3 2\n1 4",
        "4 4\n40 20 10 30\n1 2\n3 2\n1 4\n1\n2\n3\n4",
        "4\n1 2\n3 2\n1 4\n3\n2\n4\n1",
        "4\n1 2\n3 2\n1 4\n4\n2 1 4 3",
        "3 3\n1 2 3\n2 1\n3 1\n2\n2\n3",
        "3\n1 2 1\n3 2 2\n1 2 9",
        "3\n250\n1 2\n2 3",
        "3\n101\n1 2\n2 3",
        "3\n010\n1 2\n2 3",
        "2\n2\n11\n1\n3\n101\n1 1",
        "2\n3\n1 2\n2 3\n1 3\n1 2\n3\n1 3\n3 2\n2 1\n2 3",
        "4\n1 2 5\n2 3 6\n3 4 7\n1 3 1\n1 2 2\n1 4 3",
        "3\n1 2 7\n2 3 5\n1 2 1\n2 3 6",
        "3\n1 2\n2 3\n1 3\n1 2",
        "3 1\n1 2\n2 3",
        "3 1\n1 2\n1 3",
        "4 1\n1 2 2\n2 3 1\n1 4 2",
        "3\n1 1 0\n1 2 1\n1 3 3",
        "3 3 2\n1 2\n1 3\n1\n2\n2 3\n1 1",
        "4 2\n2 4\n4 1\n1 3\n66 69\n97 44\n44 71\n64 33\n2 1\n2 4",
        "4 2\n3 4\n1 2\n2 3\n2 4",
    ];
    let mut outcome = String::new();
    for text in texts {
        let document = opened(text);
        outcome += &format!("{text:?}\n  {}\n", document.reading().name());
        for found in &document.report().shown {
            outcome += &format!("  {}\n", found.full_message());
        }
        for tree in document.trees() {
            let Truth { vertices, edges } = shown(&document, &tree);
            let edges = Vec::from_iter(edges.into_values().flatten());
            outcome += &format!("  vertices {:?}, edges {edges:?}\n", vertices.values());
        }
    }
    expect![[r#"
        "3 1\n5 6 7\n1 2 10\n2 3 20\n1 3"
          n q, values, edges, skip q
          vertices ["5", "6", "7"], edges ["10", "20"]
        "3 3\n4 5\n6 7\n8 9\n1 2\n2 3\n1 1 3\n2 2 3\n1 3 2"
          n q, skip n, edges, skip q
          vertices ["4 5", "6 7", "8 9"], edges []
        "4 9\n30 40 50\n1 2 7\n3 2 8\n1 4 6"
          n q, skip, edges
          vertices [], edges ["7", "6", "8"]
        "4\n1 2\n3 2\n1 4\n30 40 50"
          n, edges, skip
          vertices [], edges []
        "4\n1 1 2\n30 40 50"
          n, parents, values
          vertices [], edges ["30", "40", "50"]
        "4 4\n4 2 1 3\n1 2\n3 2\n1 4"
          n q, skip, edges
          vertices [], edges []
        "4 4\n40 20 10 30\n1 2\n3 2\n1 4\n1\n2\n3\n4"
          n q, values, edges, skip q
          vertices ["40", "20", "10", "30"], edges []
        "4\n1 2\n3 2\n1 4\n3\n2\n4\n1"
          n, edges, q, skip q
          vertices [], edges []
        "4\n1 2\n3 2\n1 4\n4\n2 1 4 3"
          n, edges, q, skip
          vertices [], edges []
        "3 3\n1 2 3\n2 1\n3 1\n2\n2\n3"
          n q, skip, edges, skip q
          vertices [], edges []
        "3\n1 2 1\n3 2 2\n1 2 9"
          auto
          the labels of this tree can be read in several ways; choose a layout: `n, values, edges` would drop line 2, and the edges' columns after the second; `n, edges, values` would drop line 4, and the edges' columns after the second
        "3\n250\n1 2\n2 3"
          n, skip, edges
          vertices [], edges []
        "3\n101\n1 2\n2 3"
          n, values, edges
          vertices ["1", "0", "1"], edges []
        "3\n010\n1 2\n2 3"
          n, values, edges
          vertices ["0", "1", "0"], edges []
        "2\n2\n11\n1\n3\n101\n1 1"
          tests, n, skip, parents
          vertices [], edges []
          vertices [], edges []
        "2\n3\n1 2\n2 3\n1 3\n1 2\n3\n1 3\n3 2\n2 1\n2 3"
          auto
          each test seems to have two trees, and a layout reads only one of them; choose which: `tests, n, edges, lines n-1(u v)` would drop 4 lines, the first being line 5; `tests, n, lines n-1(u v), edges` would drop 4 lines, the first being line 3
        "4\n1 2 5\n2 3 6\n3 4 7\n1 3 1\n1 2 2\n1 4 3"
          auto
          each test seems to have two trees, and a layout reads only one of them; choose which: `n, edges, lines n-1(u v 0..1000000000)` would drop 3 lines, the first being line 5, and the edges' columns after the second; `n, lines n-1(u v 0..1000000000), edges` would drop 3 lines, the first being line 2, and the edges' columns after the second; `n, skip n, parents, values` would drop 5 lines, the first being line 2
        "3\n1 2 7\n2 3 5\n1 2 1\n2 3 6"
          auto
          each test seems to have two trees, and a layout reads only one of them; choose which: `n, edges, lines n-1(u v 0..1000000000)` would drop 2 lines, the first being line 4, and the edges' columns after the second; `n, lines n-1(u v 0..1000000000), edges` would drop 2 lines, the first being line 2, and the edges' columns after the second; `n, values, edges, values` would drop 2 lines, the first being line 2, and the edges' columns after the second
        "3\n1 2\n2 3\n1 3\n1 2"
          auto
          each test seems to have two trees, and a layout reads only one of them; choose which: `n, edges, lines n-1(u v)` would drop 2 lines, the first being line 4; `n, lines n-1(u v), edges` would drop 2 lines, the first being line 2; `n, skip n, parents` would drop 3 lines, the first being line 2
        "3 1\n1 2\n2 3"
          n q, edges
          vertices [], edges []
        "3 1\n1 2\n1 3"
          auto
          several layouts fit, and give different trees; choose one: `n q, edges` would drop nothing; `n q, parents, skip q` would drop line 3
        "4 1\n1 2 2\n2 3 1\n1 4 2"
          n q, edges
          vertices [], edges ["2", "2", "1"]
        "3\n1 1 0\n1 2 1\n1 3 3"
          n, skip, edges
          vertices [], edges ["1", "3"]
        "3 3 2\n1 2\n1 3\n1\n2\n2 3\n1 1"
          auto
          several layouts fit, and give different trees; choose one: `n q k, parents, skip q, skip k` would drop 5 lines, the first being line 3; `n q k, edges, m, skip m, skip k` would drop 3 lines, the first being line 5
        "4 2\n2 4\n4 1\n1 3\n66 69\n97 44\n44 71\n64 33\n2 1\n2 4"
          auto
          the labels of this tree can be read in several ways; choose a layout: `n q, edges, skip n, skip q` would drop 6 lines, the first being line 5; `n q, edges, values, values, skip n` would drop 6 lines, the first being line 5; `n q, edges, values, skip n, values` would drop 6 lines, the first being line 5; `n q, edges, skip n, values, values` would drop 6 lines, the first being line 5
        "4 2\n3 4\n1 2\n2 3\n2 4"
          auto
          several layouts fit, and give different trees; choose one: `n q, values, edges` would drop line 2; `n q, edges, values` would drop line 5
    "#]].assert_eq(&outcome);
}

#[test]
fn a_sample_opens_with_its_true_labels_or_none() {
    const SAMPLES: u32 = 600;
    let (opened_samples, with_all_labels) = (Cell::new(0), Cell::new(0));
    proptest!(seeded(SAMPLES), |(sample in sample())| {
        let (document, text) = (opened(&sample.text), &sample.text);
        if !document.is_sound() {
            return Ok(());
        }
        assert_eq!(document.tree_count(), sample.tests.len(), "{text:?}");
        let mut has_all_labels = true;
        for (tree, truth) in document.trees().zip(&sample.tests) {
            let Truth { vertices, edges } = shown(&document, &tree);
            assert!(edges.keys().eq(truth.edges.keys()), "{text:?}");
            assert!(vertices.is_empty() || vertices == truth.vertices, "{text:?}");
            assert!(edges.values().all(Option::is_none) || edges == truth.edges, "{text:?}");
            has_all_labels &= vertices == truth.vertices && edges == truth.edges;
        }
        opened_samples.set(opened_samples.get() + 1);
        with_all_labels.set(with_all_labels.get() + u32::from(has_all_labels));
    });
    // Neither declining everything nor showing no label at all may pass.
    assert!(opened_samples.get() >= SAMPLES * 9 / 10, "{opened_samples:?}");
    assert!(with_all_labels.get() >= SAMPLES * 3 / 4, "{with_all_labels:?}");
}
