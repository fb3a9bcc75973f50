//! Edited equals fresh, through the server: whatever has been typed, pasted and chosen, a file is
//! answered as a newly opened one with the same text, reading, view and root.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::client::{Client, position};
use crate::seeded::seeded;

const SAMPLES: [&str; 11] = [
    "4 1\n5 6 7 8\n1 2 3\n2 3 4\n2 4 1\n1 4\n",
    "id,name,parent\n2,b,1\n1,a,\n3,c,1\n",
    "a b\nb c\nb d\n@play b: a\n",
    "2\n3\n1 2\n2 3\n2\n1 2\n",
    "4 2\n1 2\n2 3\n2 4\n1 4\n3 4\n",
    "5\n1 1 2 2\n",
    "from,to\na,b\nb,c\nb,d\n",
    "((a,b)c,d)e;\n",
    "[[1,2],\n[2,3],\n[2,4]]\n",
    "graph {\n1 -- 2\n2 -- 3\n}\n",
    "- a\n  - b\n  - c\n",
];
const READINGS: [&str; 8] =
    ["auto", "auto", "tree", "csv", "newick", "outline", "n q, edges, skip q", "n, parents"];
const FILES: [&str; 4] = ["untitled:#", "file:///#.tree", "file:///#.in", "file:///#.csv"];

#[derive(Clone, Debug)]
enum Step {
    /// Replaces some bytes from an offset on. Both numbers are cut to fit the text.
    Type(usize, usize, String),
    Paste(&'static str),
    SendWhole(&'static str),
    Command(&'static str, &'static str),
    Prefer(&'static str, Value),
}

fn any_step() -> impl Strategy<Value = Step> {
    let sample = || prop::sample::select(&SAMPLES[..]);
    let typed = "[1-4a \n,;(\\[]{0,2}|[1-4] [1-5]\n";
    let command = prop::sample::select(vec!["lastleaf.readAs", "lastleaf.resumeReading"]);
    prop_oneof![
        8 => (0..40_usize, 0..3_usize, typed).prop_map(|(at, erased, text)| Step::Type(at, erased, text)),
        2 => sample().prop_map(Step::Paste),
        1 => sample().prop_map(Step::SendWhole),
        1 => (command, prop::sample::select(&READINGS[..])).prop_map(|(it, name)| Step::Command(it, name)),
        1 => prop::sample::select(vec![json!("game"), json!("structure"), Value::Null]).prop_map(|view| Step::Prefer("lastleaf.setView", view)),
        1 => prop::sample::select(vec![json!("2"), json!("b"), Value::Null]).prop_map(|root| Step::Prefer("lastleaf.setRoot", root)),
    ]
}

/// Sends a step without waiting for anything, and makes it in the test's own copy of the text.
fn send(client: &mut Client, text: &mut String, step: &Step) {
    let (bytes, typed) = match *step {
        Step::Type(at, erased, ref typed) => {
            let start = at % (text.len() + 1);
            (start..text.len().min(start + erased), typed.as_str())
        }
        Step::Paste(sample) => (0..text.len(), sample),
        Step::SendWhole(sample) => {
            *text = sample.into();
            return client.change(json!([{ "text": sample }]));
        }
        Step::Prefer(command, ref value) => {
            client.command(command, value.clone());
            return;
        }
        Step::Command(command, reading) => {
            let params = json!({ "command": command, "arguments": [client.uri, reading] });
            client.ask("workspace/executeCommand", params);
            return;
        }
    };
    let [start, end] = [bytes.start, bytes.end].map(|offset| {
        let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
        (text[..offset].matches('\n').count(), offset - line_start)
    });
    client.edit(start, end, typed);
    text.replace_range(bytes, typed);
}

fn reading(client: &mut Client) -> String {
    client.about("lastleaf/reading", json!({}))["reading"].as_str().unwrap().into()
}

/// `diagnostics` holds the last list that was published, since an empty one is not repeated.
fn answers(client: &mut Client, diagnostics: &mut Value) -> Value {
    if let Some(mut published) = client.take("textDocument/publishDiagnostics").pop() {
        *diagnostics = published["diagnostics"].take();
    }
    let at = json!({ "position": position((1, 0)), "format": "text" });
    // The fresh file has to be told a reading that the edited one may only have guessed.
    let mut status = client.about("lastleaf/reading", json!({}));
    status["isChosen"].take();
    json!({
        "diagnostics": diagnostics,
        "hints": client.hints(0..99),
        "hover": client.hover((1, 0)),
        "lenses": client.about("textDocument/codeLens", json!({})),
        "reading": status,
        "picture": client.about("lastleaf/draw", at),
    })
}

#[test]
fn edited_equals_fresh_through_changes_of_reading() {
    let bursts = prop::collection::vec(prop::collection::vec(any_step(), 1..4), 12);
    let cases = (prop::sample::select(&FILES[..]), prop::sample::select(&SAMPLES[..]), bursts);
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(seeded(60)).run(&cases, |(uri, sample, bursts)| {
        let [mut edited, mut fresh] = [(); 2].map(|()| Client::with_capabilities(json!({})));
        edited.uri = uri.replace('#', "a");
        fresh.uri = edited.uri.clone();
        let (mut text, mut diagnostics) = (sample.to_owned(), Value::Null);
        // Only a guess or a command may give a reading that the text itself would not get.
        let mut has_history = !uri.ends_with(".tree");
        let mut preferences = BTreeMap::new();
        for client in [&mut edited, &mut fresh] {
            client.configure(json!({ "view": "auto" }));
        }
        edited.open(&text);
        for burst in bursts {
            for step in &burst {
                send(&mut edited, &mut text, step);
                has_history |=
                    matches!(step, Step::Command(..) | Step::Paste(_) | Step::SendWhole(_));
                if let Step::Prefer(command, value) = step {
                    preferences.insert(*command, value.clone());
                }
            }
            let own_reading = reading(&mut edited);
            fresh.open(&text);
            for (command, value) in &preferences {
                fresh.command(command, value.clone());
            }
            if reading(&mut fresh) != own_reading {
                assert!(has_history, "{text:?} is read as {own_reading}");
                assert_eq!(fresh.read_as(&own_reading).get("error"), None);
            }
            let expected = answers(&mut fresh, &mut Value::Null);
            assert!(expected["hints"].is_array() && expected["diagnostics"].is_array());
            assert_eq!(answers(&mut edited, &mut diagnostics), expected, "{text:?}");
            seen.borrow_mut().insert(own_reading);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(seen.borrow().len() >= 7, "too few readings were met: {seen:?}");
}
