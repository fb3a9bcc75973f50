//! A client gets only what it has declared, and may declare what the server does not know.

use serde_json::{Value, json};

use crate::client::{Client, URI, range};

const CYCLE: &str = "a b\nb c\nc a\n";

fn open(capabilities: Value, text: &str) -> Client {
    let mut client = Client::declaring_only(capabilities);
    client.open(text);
    client
}

fn actions(client: &mut Client, line: usize, only: Value) -> Vec<Value> {
    let context = json!({ "diagnostics": [], "only": only });
    let params = json!({ "range": range((line, 0), (line, 0)), "context": context });
    client.about("textDocument/codeAction", params).as_array().unwrap().clone()
}

fn long_game() -> String {
    let star: String = (1..1000).map(|leaf| format!(" {leaf}")).collect();
    format!("0:{star}\n@play 0:")
}

#[test]
fn unknown_values_do_not_fail_initialize() {
    let capabilities = json!({
        "textDocument": {
            "hover": { "contentFormat": ["asciidoc", "markdown"] },
            "completion": { "completionItem": { "documentationFormat": ["asciidoc"] } },
            "foldingRange": { "foldingRangeKind": { "valueSet": ["tree"] }, "rangeLimit": -1 },
        },
        "workspace": { "workspaceEdit": { "resourceOperations": ["link"], "failureHandling": "pray" } },
        "window": "none",
    });
    assert!(open(capabilities, "a b").hover((0, 0)).starts_with("**Alice wins**"));
}

#[test]
fn options_are_offered_only_where_they_are_understood() {
    let plain = Client::uninitialized().initialize(json!({}))["capabilities"].take();
    assert_eq!([&plain["renameProvider"], &plain["codeActionProvider"]], [true, true]);
    let text = json!({ "rename": { "prepareSupport": true }, "codeAction": { "codeActionLiteralSupport": {} } });
    let full =
        Client::uninitialized().initialize(json!({ "textDocument": text }))["capabilities"].take();
    assert_eq!(full["renameProvider"]["prepareProvider"], true);
    assert_eq!(full["codeActionProvider"]["codeActionKinds"][0], "quickfix");
}

#[test]
fn a_client_without_literals_gets_commands_that_make_the_same_edit() {
    let mut client = open(json!({ "workspace": { "applyEdit": true } }), CYCLE);
    let command = actions(&mut client, 2, Value::Null).remove(0);
    assert_eq!(
        [&command["title"], &command["command"]],
        ["Remove the edge `c - a`", "lastleaf.applyEdit"]
    );
    client.request("workspace/executeCommand", command.clone());
    let edits = client.take("workspace/applyEdit")[0]["edit"]["changes"][URI].take();
    assert_eq!(edits, json!([{ "range": range((2, 0), (3, 0)), "newText": "" }]));

    client.edit((0, 0), (0, 0), "\n");
    assert_eq!(client.call("workspace/executeCommand", command)["error"]["code"], -32803);
    assert_eq!(actions(&mut open(json!({}), CYCLE), 2, Value::Null), [] as [Value; 0]);
}

#[test]
fn a_client_that_applies_no_edits_is_sent_none() {
    let mut client = Client::with_text(&long_game());
    let offered = actions(&mut client, 1, Value::Null);
    assert!(!offered.is_empty() && offered.iter().all(|action| action["command"].is_null()));
    for (command, argument) in [("lastleaf.playOut", json!(1)), ("lastleaf.convert", json!("tree"))]
    {
        let params = json!({ "command": command, "arguments": [URI, argument] });
        assert_eq!(client.call("workspace/executeCommand", params)["error"]["code"], -32803);
    }
    assert_eq!(client.take("workspace/applyEdit"), [] as [Value; 0]);
}

#[test]
fn related_information_and_preferred_actions_must_be_declared() {
    let literals = json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } } });
    for (mut client, is_declared) in
        [(open(literals, CYCLE), false), (Client::with_text(CYCLE), true)]
    {
        let fix = actions(&mut client, 2, Value::Null).remove(0);
        assert_eq!(client.diagnostics()[0].get("relatedInformation").is_some(), is_declared);
        assert_eq!(fix["diagnostics"][0].get("relatedInformation").is_some(), is_declared);
        assert_eq!(fix.get("isPreferred").is_some(), is_declared);
    }
}

#[test]
fn a_newer_symbol_kind_must_be_declared() {
    for (kinds, expected) in [(Value::Null, 5), (json!([5, 23, 99]), 23)] {
        let symbols = json!({ "documentSymbol": { "symbolKind": { "valueSet": kinds } } });
        let mut client = open(json!({ "textDocument": symbols }), "a b");
        assert_eq!(client.about("textDocument/documentSymbol", json!({}))[0]["kind"], expected);
    }
}

#[test]
fn only_matches_whole_parts_of_a_kind() {
    let mut client = Client::with_text("a b");
    for (only, found) in
        [("ref", 0), ("refactor", 1), ("refactor.rewrite", 1), ("refactor.re", 0), ("", 1)]
    {
        assert_eq!(actions(&mut client, 0, json!([only])).len(), found, "{only}");
    }
}

#[test]
fn no_progress_follows_a_creation_that_has_failed_or_is_unanswered() {
    for refuses in [true, false] {
        let mut client = Client::declaring_only(json!({ "window": { "workDoneProgress": true } }));
        client.accepts_progress = false;
        client.open(&"a b\n".repeat(300_000));
        let create =
            client.wait_for(|message| message["method"] == "window/workDoneProgress/create");
        if refuses {
            let error = json!({ "code": -32603, "message": "no" });
            client.send(&json!({ "jsonrpc": "2.0", "id": create["id"], "error": error }));
        }
        assert_eq!(client.labels(0..1).len(), 2);
        assert_eq!(client.take("$/progress"), [] as [Value; 0]);
    }
}
