//! Opening, editing and closing, and the hints and diagnostics that follow.

use serde_json::{Value, json};

use crate::client::{Client, URI, position, range};

#[test]
fn every_sample_gives_its_listed_result() {
    let mut client =
        Client::with_capabilities(json!({ "general": { "positionEncodings": ["utf-8"] } }));
    for case in include_str!("../data/cases.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let text = case["text"].as_str().unwrap();
        let lines: Vec<&str> = text.lines().collect();
        client.open(text);
        // Two of the samples are in other formats, and list what a `.tree` file makes of them.
        client.read_as("tree");

        let line_of = |position: &Value| position["line"].as_u64().unwrap() as usize;
        let found: Vec<Value> = client
            .diagnostics()
            .iter()
            .map(|found| json!([found["code"], line_of(&found["range"]["start"]) + 1]))
            .collect();
        assert_eq!(json!(found), case["diagnostics"], "{}", case["name"]);

        let listed = |hint: &Value| {
            let (line, bytes) = (
                line_of(&hint["position"]),
                hint["position"]["character"].as_u64().unwrap() as usize,
            );
            (!lines[line].starts_with("@play"))
                .then(|| json!([line + 1, lines[line][..bytes].chars().count(), hint["label"]]))
        };
        let hints: Vec<Value> =
            client.hints(0..99).as_array().unwrap().iter().filter_map(listed).collect();
        assert_eq!(json!(hints), case["hints"], "{}", case["name"]);
    }
}

#[test]
fn five_thousand_edits_without_waiting_arrive_in_order() {
    let mut client = Client::with_text("");
    let mut asked = Vec::new();
    for edge in 0..2500 {
        client.edit((edge, 0), (edge, 0), &format!("v{edge} -\n"));
        client.edit((edge, 99), (edge, 99), &format!(" v{}", edge + 1));
        if edge % 100 == 0 {
            let params = json!({ "textDocument": { "uri": URI }, "range": range((0, 0), (0, 2)) });
            asked.push((edge, client.ask("textDocument/inlayHint", params)));
        }
    }
    assert_eq!(client.labels(1249..1251), ["Bob (1251)", "Bob (1250)", "Bob (1250)", "Bob (1251)"]);
    for (edge, id) in asked {
        assert!(
            client.reply(id)["result"][0]["label"]
                .as_str()
                .unwrap()
                .ends_with(&format!("({})", edge + 1))
        );
    }
    let published = client.take("textDocument/publishDiagnostics");
    assert!(published.is_sorted_by_key(|params| params["version"].as_i64().unwrap()));
    assert_eq!(published.last().unwrap()["diagnostics"], json!([]));
}

#[test]
fn diagnostics_come_and_go_and_an_empty_list_is_not_repeated() {
    let mut client = Client::with_text("a - b - c\n");
    assert_eq!(client.diagnostics().len(), 0);
    client.edit((1, 0), (1, 0), "c d\n");
    assert_eq!(client.take("textDocument/publishDiagnostics").len(), 0);

    client.edit((2, 0), (2, 0), "d b");
    let published = client.take("textDocument/publishDiagnostics").pop().unwrap();
    let found = &published["diagnostics"][0];
    assert_eq!(
        (&published["version"], &found["code"], &found["severity"]),
        (&json!(2), &json!("cycle"), &json!(1))
    );
    assert_eq!(
        found["relatedInformation"][1]["location"],
        json!({ "uri": URI, "range": range((0, 4), (0, 9)) })
    );

    client.close();
    assert_eq!(client.diagnostics().len(), 0);
    assert_eq!(client.hints(0..9), Value::Null);
}

#[test]
fn positions_are_in_the_negotiated_encoding() {
    for (offered, chosen, end) in
        [(json!(["utf-32", "utf-8"]), "utf-8", 4), (json!(["utf-32"]), "utf-16", 2)]
    {
        let mut client = Client::uninitialized();
        let reply = client.initialize(json!({ "general": { "positionEncodings": offered } }));
        assert_eq!(reply["capabilities"]["positionEncoding"], chosen);
        client.open("𝔸 b");
        client.edit((0, end), (0, end), "x");
        assert_eq!(client.hints(0..1)[0]["position"], position((0, end + 1)));
    }
}

#[test]
fn odd_positions_are_clamped() {
    let mut client = Client::with_text("𝔸 b\r\nb c");
    client.edit((0, 99), (0, 99), "b");
    client.edit((99, 0), (99, 5), "\nc bb");
    client.edit((0, 1), (0, 1), "x");
    client.edit((1, 1), (1, 0), "d");
    assert!(client.hover((0, 2)).starts_with("Bob wins if Alice picks x𝔸 "));
    assert_eq!(client.labels(0..u32::MAX as usize).len(), 6);
    assert_eq!(
        client
            .about("textDocument/inlayHint", json!({ "range": range((9, 9), (2, 0)) }))
            .as_array()
            .unwrap()
            .len(),
        2
    );
    assert_eq!(client.diagnostics().len(), 0);
}

#[test]
fn a_file_that_is_not_open_gets_null() {
    let mut client = Client::with_capabilities(json!({}));
    client.edit((0, 0), (0, 0), "a b");
    client.close();
    let params = json!({
        "position": position((0, 0)), "range": range((0, 0), (1, 0)), "newName": "x", "format": "svg", "line": 0,
        "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
        "options": { "tabSize": 4, "insertSpaces": true },
    });
    let methods = "inlayHint hover definition references documentHighlight documentSymbol foldingRange codeLens prepareRename rename completion formatting codeAction";
    for method in methods
        .split(' ')
        .map(|method| format!("textDocument/{method}"))
        .chain(["lastleaf/draw".into(), "lastleaf/move".into()])
    {
        assert_eq!(client.about(&method, params.clone()), Value::Null, "{method}");
    }
}
