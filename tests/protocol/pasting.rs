//! A pasted text is read as an opened one is, and a typed one never gets a layout.

use std::cell::{Cell, RefCell};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::seeded::seeded;

const FIRST: &str = "5 10\n1 2\n1 3\n3 4\n3 5\n";
const SECOND: &str = "4\n1 1 2\n";
const BUFFERS: [&str; 3] = ["untitled:Untitled-1", "file:///a.tree", "file:///a.in"];

fn open(uri: &str, text: &str) -> Client {
    let mut client = Client::with_capabilities(json!({}));
    client.uri = uri.into();
    client.open(text);
    client
}

fn reading(client: &mut Client) -> (Value, Value) {
    let mut status = client.about("lastleaf/reading", json!({}));
    (status["reading"].take(), status["isChosen"].take())
}

#[test]
fn each_pasted_sample_is_guessed() {
    for uri in [BUFFERS[0], BUFFERS[2]] {
        let mut client = open(uri, "");
        client.edit((0, 0), (0, 0), FIRST);
        assert_eq!(reading(&mut client).0, "n q, edges", "{uri}");
        // Neovim deletes the selection first, and then puts the new lines in.
        client.change(json!([
            { "range": range((0, 0), (5, 0)), "text": "" },
            { "range": range((0, 0), (0, 0)), "text": SECOND },
        ]));
        assert_eq!(reading(&mut client).0, "n, parents", "{uri}");
        client.change(json!([{ "text": "a - b\nb - c\n" }]));
        assert_eq!(reading(&mut client).0, "tree", "{uri}");
    }
}

#[test]
fn a_tree_file_is_offered_a_layout_for_a_paste_and_is_not_given_it() {
    let mut client = open(BUFFERS[1], "");
    client.edit((0, 0), (0, 0), "3\n1 2\n2 3\n3 3");
    assert_eq!(reading(&mut client).0, "tree");
    assert!(client.diagnostics().iter().any(|found| found["code"] == "self-loop"));
    let lens = client.about("textDocument/codeLens", json!({}))[0]["command"].take();
    assert_eq!(lens["title"], "Read as the layout `n, edges, values`?");
    let params = json!({ "range": range((3, 0), (3, 0)), "context": { "diagnostics": [] } });
    let fix = client.about("textDocument/codeAction", params)[0]["command"].take();
    assert_eq!(fix["arguments"], lens["arguments"]);
    client.request("workspace/executeCommand", lens);
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
}

/// A few lines of small numbers, which often fit some layout, or a text in another format.
fn small_text() -> impl Strategy<Value = String> {
    let numbers =
        ("[34]( [12])?\n", "([1-3] [1-3]( [1-4])?\n){1,4}").prop_map(|(n, rest)| n + &rest);
    let others = vec!["3 5", "(a,b);", "[[0,1]]", "a - b - c", "- a\n  - b", "a,b\nb,c", SECOND];
    prop_oneof![4 => numbers, 1 => prop::sample::select(others).prop_map(String::from)]
}

#[test]
fn a_paste_equals_an_opening() {
    let (client, layouts) = (RefCell::new(open(BUFFERS[0], "")), Cell::new(0));
    let names = prop::sample::select([&BUFFERS[..], &["file:///a.txt", "file:///a.md"]].concat());
    proptest!(seeded(400), |(uri in names, old in small_text(), new in small_text())| {
        let client = &mut *client.borrow_mut();
        let seen = |client: &mut Client| {
            let whole = json!({ "range": range((0, 0), (9, 0)) });
            let methods = ["lastleaf/reading", "textDocument/inlayHint", "textDocument/codeLens"];
            (methods.map(|method| client.about(method, whole.clone())), client.diagnostics())
        };
        client.uri = uri.into();
        client.open(&old);
        client.edit((0, 0), (9, 0), &new);
        let pasted = seen(client);
        client.open(&new);
        assert_eq!(pasted, seen(client));
        let is_layout = pasted.0[0]["reading"].as_str().unwrap().contains(',');
        assert!(!(is_layout && uri.ends_with(".tree")));
        layouts.set(layouts.get() + usize::from(is_layout));
    });
    assert!(layouts.get() >= 20, "only {layouts:?} texts got a layout");
}

#[test]
fn one_pasted_line_may_be_most_of_a_text() {
    for uri in [BUFFERS[0], BUFFERS[2]] {
        let mut client = open(uri, "5\n");
        client.edit((1, 0), (1, 0), "1 1 2 2");
        assert_eq!(reading(&mut client).0, "n, parents", "{uri}");
    }
}

#[test]
fn an_emptied_tree_buffer_starts_afresh_and_a_contest_input_keeps_its_layout() {
    let readings = BUFFERS.map(|uri| {
        let mut client = open(uri, "");
        client.edit((0, 0), (0, 0), FIRST);
        client.edit((0, 0), (9, 0), "a");
        reading(&mut client).0
    });
    assert_eq!(readings, ["tree", "tree", "n q, edges"]);
}

#[test]
fn a_paste_may_come_in_chunks() {
    let mut client = open(BUFFERS[0], "");
    let chunks = [((0, 0), "6 10\n1 2\n1"), ((2, 1), " 3\n3 4\n"), ((4, 0), "3 5\n5 6\n")];
    client.change(json!(chunks.map(|(at, text)| json!({ "range": range(at, at), "text": text }))));
    assert_eq!(reading(&mut client).0, "n q, edges");
}

#[test]
fn typing_changes_no_reading_even_when_keystrokes_come_together() {
    for uri in &BUFFERS[..2] {
        for keys in [1, 4] {
            let (mut client, text) = (open(uri, ""), "2 5\n1 2");
            for end in (0..=text.len()).rev().step_by(keys).collect::<Vec<_>>().into_iter().rev() {
                client.change(json!([{ "text": &text[..end] }]));
                assert_eq!(reading(&mut client).0, "tree", "{uri}: {end}");
            }
        }
    }
}

#[test]
fn an_opened_text_is_guessed_unless_it_is_a_tree_file() {
    let readings = BUFFERS.map(|uri| reading(&mut open(uri, FIRST)).0);
    assert_eq!(readings, ["n q, edges", "tree", "n q, edges"]);
}

#[test]
fn a_chosen_layout_gives_way_only_to_a_sample_that_surely_has_another() {
    let mut client = open(BUFFERS[0], FIRST);
    client.read_as("n _, edges");
    for sample in ["3 7\n1 2\n2 3\n", "4 7\n1 2\n2 1\n3 3\n"] {
        client.edit((0, 0), (9, 0), sample);
        assert_eq!(reading(&mut client), (json!("n _, edges"), json!(true)));
    }
    let choices = client.about("lastleaf/readings", json!({}));
    let current = choices.as_array().unwrap().iter().filter(|choice| choice["current"] == true);
    assert_eq!(Vec::from_iter(current.map(|choice| &choice["reading"])), ["n _, edges"]);

    client.edit((0, 0), (9, 0), SECOND);
    assert_eq!(reading(&mut client), (json!("n, parents"), json!(false)));
}
