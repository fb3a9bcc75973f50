use serde_json::{Value, json};

use crate::client::{Client, notification, range};

const QUERIES: &str = include_str!("../../examples/queries.in");
const LAYOUT: &str = "n q, values, edges, skip q";

fn open_as(uri: &str, text: &str, capabilities: Value) -> Client {
    let mut client = Client::with_capabilities(capabilities);
    client.uri = uri.into();
    client.open(text);
    client
}

fn sample(text: &str) -> Client {
    open_as("file:///contest/tests/sample.in", text, json!({}))
}

fn reading(client: &mut Client) -> Value {
    client.about("lastleaf/reading", json!({}))["reading"].take()
}

/// Emacs sends no `triggerKind`, and neither does this.
fn actions(client: &mut Client, at: (usize, usize)) -> Vec<Value> {
    let params = json!({ "range": range(at, at), "context": { "diagnostics": [] } });
    client.about("textDocument/codeAction", params).as_array().unwrap().clone()
}

fn titles(actions: &[Value]) -> Vec<&str> {
    actions.iter().map(|action| action["title"].as_str().unwrap()).collect()
}

fn lenses(client: &mut Client) -> Vec<Value> {
    let lenses = client.about("textDocument/codeLens", json!({}));
    lenses.as_array().unwrap().iter().map(|lens| lens["command"].clone()).collect()
}

/// Waits for a request of the server's, answers it, and gives its parameters.
fn answer(client: &mut Client, method: &str, result: Value) -> Value {
    let mut request = client.wait_for(|message| message["method"] == method);
    let reply = json!({ "jsonrpc": "2.0", "id": request["id"], "result": result });
    client.send(&reply);
    request["params"].take()
}

#[test]
fn a_sample_is_answered_as_it_is_and_keeps_its_layout_while_it_is_edited() {
    let mut client = sample(QUERIES);
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
    assert_eq!(client.labels(0..3), ["Bob (4)", "Bob (5)"]);
    assert_eq!(titles(&lenses(&mut client))[0], LAYOUT);
    let ignored = client.about("lastleaf/reading", json!({}))["ignored"].take();
    assert_eq!(ignored, json!([range((1, 0), (1, 11)), range((7, 0), (8, 3))]));

    client.edit((3, 0), (3, 0), "2\n");
    assert_eq!(client.labels(0..3), ["Bob (4)?", "Bob (5)?"]);
    client.edit((3, 1), (3, 1), " 7");
    assert_eq!(client.diagnostics()[0]["message"], "expected 5 edges, found 6");
    let fix = actions(&mut client, (0, 0))[0]["edit"]["changes"][&client.uri][0].take();
    assert_eq!(fix, json!({ "range": range((0, 0), (0, 1)), "newText": "7" }));
    client.edit((0, 0), (0, 1), "7");
    assert_eq!((client.diagnostics().len(), reading(&mut client)), (0, json!(LAYOUT)));
}

#[test]
fn a_new_sample_gets_a_new_guess_but_a_keystroke_sent_whole_does_not() {
    let mut client = sample(QUERIES);
    client.change(json!([{ "text": QUERIES.replace("3 6\n", "3 6\n3\n") }]));
    assert_eq!(reading(&mut client), LAYOUT);
    client.edit((0, 0), (99, 0), "4\n1 1 2\n");
    assert_eq!(reading(&mut client), "n, parents");
    client.change(json!([{ "text": "a - b - c - d" }]));
    assert_eq!(reading(&mut client), "tree");
}

#[test]
fn unmistakable_content_decides_as_it_is_typed() {
    let mut client = Client::with_text("# my tree\n");
    client.edit((1, 0), (1, 0), "(a)b;");
    assert_eq!(client.labels(0..2), ["Alice (1)", "Alice (1)"]);
    client.edit((1, 0), (1, 5), "a b");
    assert_eq!(reading(&mut client), "tree");
}

#[test]
fn the_command_outranks_the_setting_which_outranks_the_guess() {
    let refreshes =
        json!({ "inlayHint": { "refreshSupport": true }, "codeLens": { "refreshSupport": true } });
    let mut client =
        open_as("file:///my%20contest/tests/a.in", QUERIES, json!({ "workspace": refreshes }));
    let readings = json!({ "*.in": "newick", "**/my contest/tests/*.in": "n q, skip, edges, rest", "[": "dot", "*.x": "egdes" });
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "lastleaf": { "readings": readings } } }),
    );
    assert_eq!(reading(&mut client), "n q, skip, edges, rest");
    assert_eq!(client.take("window/showMessage").len(), 2);

    client.read_as("tree");
    assert!(!client.diagnostics().is_empty());
    assert_eq!(client.take("workspace/inlayHint/refresh").len(), 2);
    assert_eq!(client.take("workspace/codeLens/refresh").len(), 2);
    let refusal = client.read_as("n, egdes")["error"]["message"].take();
    assert!(refusal.as_str().unwrap().starts_with("`egdes` is no part of a layout"));
    assert_eq!(reading(&mut client), "tree");

    client.read_as("auto");
    assert_eq!(reading(&mut client), "n q, skip, edges, rest");
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "lastleaf": { "readings": [] } } }),
    );
    assert_eq!(reading(&mut client), LAYOUT);
}

#[test]
fn a_tree_file_is_offered_a_layout_and_never_given_one() {
    let mut client = open_as("file:///a.tree", "# sample\n4 3\n1 2 # heavy\n2 3\n3 4", json!({}));
    let offered = actions(&mut client, (1, 0));
    let found = titles(&offered);
    assert_eq!(found[..2], ["Read as the layout `n q, edges`", "Turn it into the count 4"]);
    let conversion = offered
        .iter()
        .find(|action| action["title"].as_str().unwrap().starts_with("Convert"))
        .unwrap();
    assert!(
        conversion["title"].as_str().unwrap().contains("replaces the text, and drops comments")
    );
    assert_eq!(conversion["isPreferred"], Value::Null);

    let lens = lenses(&mut client).remove(0);
    assert_eq!(lens["arguments"], offered[0]["command"]["arguments"]);
    client.request("workspace/executeCommand", lens);
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
}

#[test]
fn a_large_tree_file_is_offered_a_layout_unless_its_error_is_a_slip() {
    let edges: String = (2..=10_000).map(|v| format!("{} {v}\n", v / 2)).collect();
    let mut client = open_as("file:///a.tree", &format!("10000 1\n{edges}5 9\n"), json!({}));
    assert!(titles(&lenses(&mut client))[0].contains("n q, edges, skip q"));

    let mut client = open_as("file:///a.tree", &format!("10000\n{edges}5 9\n"), json!({}));
    assert_eq!(lenses(&mut client).len(), 1);
    let on_request = client.about("lastleaf/readings", json!({}));
    assert_eq!(on_request[0]["reading"], "n, parent-lines n");
}

#[test]
fn a_mistyped_line_is_mended_first_and_not_explained_away() {
    let mut client = open_as("file:///a.tree", "4\n1 2\n2 3?\n3 4", json!({}));
    assert_eq!(titles(&lenses(&mut client)), ["4 vertices · has errors"]);
    assert_eq!(titles(&actions(&mut client, (2, 3)))[0], "Remove `?`");
}

#[test]
fn a_conversion_makes_a_new_file_and_touches_no_other() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.tree"), "").unwrap();
    let uri = |name| tower_lsp::lsp_types::Url::from_file_path(folder.path().join(name)).unwrap();
    let edits = json!({ "documentChanges": true, "resourceOperations": ["create"] });
    let capabilities = json!({
        "workspace": { "applyEdit": true, "workspaceEdit": edits },
        "window": { "showDocument": { "support": true } },
    });
    let mut client = open_as(uri("a.in").as_str(), QUERIES, capabilities);
    let offered = actions(&mut client, (3, 2));
    assert_eq!(titles(&offered), ["Open a .tree copy, with a game for `3`"]);
    client.request("workspace/executeCommand", offered[0]["command"].clone());

    let steps = answer(&mut client, "workspace/applyEdit", json!({ "applied": true }))["edit"]["documentChanges"].take();
    let copy = json!(uri("a-2.tree"));
    assert_eq!(
        [&steps[0]["kind"], &steps[0]["uri"], &steps[1]["textDocument"]["uri"]],
        [&json!("create"), &copy, &copy]
    );
    assert!(steps[1]["edits"][0]["newText"].as_str().unwrap().ends_with("3 6\n@play 3:\n"));
    let shown = answer(&mut client, "window/showDocument", json!({ "success": true }));
    assert_eq!(shown["uri"], copy);
    let mut lines = steps[1]["edits"][0]["newText"].as_str().unwrap().lines();
    let cursor = shown["selection"]["start"]["line"].as_u64().unwrap();
    assert_eq!(lines.nth(cursor as usize), Some("@play 3:"));
}

#[test]
fn a_large_file_is_converted_in_place_where_no_file_can_be_made() {
    let text = format!("50002\n{}\n", "1 ".repeat(50_001));
    let mut client =
        open_as("file:///a.tree", &text, json!({ "workspace": { "applyEdit": true } }));
    let conversion = actions(&mut client, (1, 0)).pop().unwrap();
    assert!(conversion["title"].as_str().unwrap().contains("replaces the text"));
    client.request("workspace/executeCommand", conversion["command"].clone());
    let edit =
        answer(&mut client, "workspace/applyEdit", json!({ "applied": true }))["edit"]["changes"]
            [&client.uri][0]
            .take();
    client.change(json!([{ "range": edit["range"], "text": edit["newText"] }]));
    assert_eq!(client.labels(2..3), ["Alice (1)", "Bob (50001)"]);
}

#[test]
fn the_lens_leads_to_the_other_choices() {
    let mut client = Client::with_text("[0,1,1]");
    let lens = lenses(&mut client).remove(0);
    assert_eq!(lens["title"], "JSON (a list of parents)");
    client.request("workspace/executeCommand", lens);
    let choice = json!({ "title": "Read as a level-order array" });
    let buttons =
        answer(&mut client, "window/showMessageRequest", choice.clone())["actions"].take();
    assert_eq!([&buttons[0]["title"], &buttons[1]], [&json!("Read as JSON (current)"), &choice]);
    while reading(&mut client) != "level-order" {}
    assert_eq!(client.labels(0..1), ["Bob (1)", "Bob (2)", "1_2: Bob (2)"]);
}

#[test]
fn a_reading_that_would_explain_a_typo_away_is_not_preferred() {
    let mut client = open_as("file:///a.tree", "4\n1 2\n1 3\n3 0\n", json!({}));
    client.edit((3, 2), (3, 3), "9");
    let offered = actions(&mut client, (3, 2));
    let is_reading = |action: &&Value| action["title"] == "Read as the layout `n, parent-lines`";
    assert!(offered.iter().any(|action| is_reading(&action)), "{offered:?}");
    assert_eq!(offered.iter().find(is_reading).unwrap()["isPreferred"], Value::Null);
}

#[test]
fn a_doubtful_layout_is_listed_on_request_and_never_offered() {
    let mut client = sample("5\n1 2\n1 3\n3 4\n4 1\n");
    let offered = [actions(&mut client, (4, 0)), lenses(&mut client)].concat();
    assert!(titles(&offered)[0].starts_with("Remove"), "{offered:?}");
    assert!(titles(&offered).iter().all(|title| !title.contains("layout")), "{offered:?}");
    assert_eq!(client.about("lastleaf/readings", json!({}))[0]["reading"], "n, parent-lines");
}

#[test]
fn an_ambiguous_input_has_one_message_and_no_tree_until_a_layout_is_chosen() {
    let text = "4 2\n3 4\n1 2\n2 3\n2 4\n";
    let layouts = ["n q, values, edges", "n q, edges, values"];
    let mut client = sample(text);
    let [found] = &client.diagnostics()[..] else { panic!("expected one diagnostic") };
    assert!(found["message"].as_str().unwrap().starts_with("several layouts fit"));
    assert_eq!(client.labels(0..5), [] as [&str; 0]);
    assert_eq!(titles(&lenses(&mut client)), ["Not read: choose a layout"]);
    let question = client.about("lastleaf/reading", json!({}))["question"].take();
    let candidates = question["candidates"].as_array().unwrap();
    assert_eq!(Vec::from_iter(candidates.iter().map(|it| &it["reading"])), layouts);
    let fixes = actions(&mut client, (0, 0));
    assert_eq!(Vec::from_iter(fixes.iter().map(|fix| &fix["command"]["arguments"][1])), layouts);

    client.read_as(layouts[0]);
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
    assert_eq!(client.about("lastleaf/reading", json!({}))["question"], Value::Null);

    // A `.tree` file has its errors, and their fixes come before the candidates.
    let mut client = open_as("file:///a.tree", text, json!({}));
    assert_eq!(titles(&lenses(&mut client))[0], "Several layouts fit · choose");
    let fixes = actions(&mut client, (3, 0));
    assert!(titles(&fixes)[0].starts_with("Remove"), "{fixes:?}");
    assert!(titles(&fixes).last().unwrap().contains(layouts[1]), "{fixes:?}");
}

#[test]
fn a_resumed_reading_lasts_as_a_guess_does() {
    let mut client = sample(&QUERIES.replace("3 6\n", "3\n"));
    assert_eq!(reading(&mut client), "tree");
    let resume = |client: &mut Client, name: &str| {
        let command =
            json!({ "command": "lastleaf.resumeReading", "arguments": [client.uri, name] });
        client.request("workspace/executeCommand", command);
        reading(client)
    };
    assert_eq!(resume(&mut client, LAYOUT), LAYOUT);
    client.edit((6, 1), (6, 1), " 6");
    assert_eq!((client.diagnostics().len(), reading(&mut client)), (0, json!(LAYOUT)));
    client.edit((0, 0), (99, 0), "4\n1 1 2\n");
    assert_eq!(reading(&mut client), "n, parents");

    client.read_as("tree");
    assert_eq!(resume(&mut client, LAYOUT), "tree");
    assert_eq!(resume(&mut sample("(a)b;"), "tree"), "newick");
    assert_eq!(resume(&mut sample("a b"), "newick"), "tree");
}

#[test]
fn a_changed_text_resumes_its_reading_unless_another_fits_without_errors() {
    let resume = |text: &str, earlier: &str, has_changed: bool| {
        let mut client = sample(text);
        let fresh = reading(&mut client);
        let arguments = json!([client.uri, earlier, has_changed]);
        let command = json!({ "command": "lastleaf.resumeReading", "arguments": arguments });
        client.request("workspace/executeCommand", command);
        [fresh, reading(&mut client)]
    };
    let by_chance = "n q, values, edges, values";
    assert_eq!(resume(&QUERIES.replace("3 6\n", ""), LAYOUT, false), [by_chance, LAYOUT]);

    let resumed = |text: &str, earlier: &str| resume(text, earlier, true);
    assert_eq!(resumed("4\n7 7 7 7\n1 2\n1 3\n", "n, values, edges"), ["tree", "n, values, edges"]);
    assert_eq!(resumed("4\n1 1 2\n", LAYOUT), ["n, parents", "n, parents"]);
    assert_eq!(resumed(QUERIES, "tree"), [LAYOUT, LAYOUT]);
    let ambiguous = "4\n1 1 2\n1 2 3\n";
    assert_eq!(resumed(ambiguous, "n, parents, values"), ["auto", "n, parents, values"]);
    assert_eq!(resumed(ambiguous, LAYOUT), ["auto", "auto"]);
}

#[test]
fn only_a_tree_file_is_formatted_and_the_user_is_told_why_not() {
    let format = |client: &mut Client| {
        let edits = client.about("textDocument/formatting", json!({}));
        let told = client.take("window/showMessage").pop().map(|it| it["message"].to_string());
        (edits.as_array().unwrap().len(), told)
    };
    for uri in ["file:///w.tree", "untitled:Untitled-1"] {
        assert_eq!(format(&mut open_as(uri, "a,b,10", json!({}))), (1, None));
    }
    let declined = [
        ("file:///w.txt", "a,b,10", "its name does not end in .tree"),
        ("file:///shop.tree", "shop\n  tools\n    saw\n  paint", "may be an outline"),
        ("untitled:Untitled-1", "(a,  b);", "it is Newick"),
    ];
    for (uri, text, reason) in declined {
        let mut client = open_as(uri, text, json!({}));
        let first = format(&mut client);
        assert!(first.0 == 0 && first.1.as_ref().unwrap().contains(reason), "{first:?}");
        // Saving after an edit is quiet, and asking again is not.
        client.edit((0, 1), (0, 1), "x");
        assert_eq!([format(&mut client), format(&mut client)], [(0, None), first]);
    }
}

#[test]
fn a_burst_of_edits_to_another_notation_is_read_once() {
    let text = format!("({});", vec!["a"; 600_000].join(","));
    let mut client =
        open_as("file:///a.nwk", &text, json!({ "window": { "workDoneProgress": true } }));
    // These are all queued while the file is being opened.
    let edit = |version| {
        let file = json!({ "uri": client.uri, "version": version });
        let changes = json!([{ "range": range((0, 1), (0, 1)), "text": "b," }]);
        notification(
            "textDocument/didChange",
            json!({ "textDocument": file, "contentChanges": changes }),
        )
    };
    let burst: Vec<u8> = (1..=20).flat_map(edit).collect();
    client.write(&burst);
    assert!(titles(&lenses(&mut client))[1].starts_with("600,021 vertices"));
    assert_eq!(client.take("window/workDoneProgress/create").len(), 2);
}
