//! Each editing feature once, on the wire. The features' own tests go into their cases.

use serde_json::{Value, json};

use crate::client::{Client, URI, position, range};

const OAK: &str = "# note\n@tree oak\nroot - a - b\nroot c\n\n@tree\nroot x\n";

fn at(point: (usize, usize)) -> Value {
    json!({ "position": position(point), "context": { "includeDeclaration": true, "triggerKind": 1 } })
}

fn actions(client: &mut Client, point: (usize, usize), trigger: u8) -> Value {
    let context = json!({ "diagnostics": [], "triggerKind": trigger });
    client.about(
        "textDocument/codeAction",
        json!({ "range": range(point, point), "context": context }),
    )
}

#[test]
fn starting_a_game_leads_to_its_end_if_the_client_can_go_there() {
    let text = "𝔸 b\nb c\n\n@tree\n";
    assert_eq!(actions(&mut Client::with_text(text), (0, 0), 1)[0]["command"], Value::Null);
    let mut client =
        Client::with_capabilities(json!({ "window": { "showDocument": { "support": true } } }));
    client.open(text);
    let command = actions(&mut client, (0, 0), 1)[0]["command"].take();
    assert_eq!(command["command"], "lastleaf.reveal");
    assert_eq!(command["arguments"][0]["range"], range((2, 9), (2, 9)));
}

#[test]
fn navigation_stays_in_the_vertexs_tree() {
    let mut client = Client::with_text(OAK);
    assert_eq!(client.about("textDocument/definition", at((3, 2)))["range"], range((2, 0), (2, 4)));
    for method in ["textDocument/references", "textDocument/documentHighlight"] {
        let found = client.about(method, at((2, 4)));
        assert_eq!((&found[1]["range"], &found[2]), (&range((3, 0), (3, 4)), &Value::Null));
    }
}

#[test]
fn each_tree_has_a_symbol_a_fold_and_a_lens() {
    let symbols = json!({ "documentSymbol": { "hierarchicalDocumentSymbolSupport": true } });
    let mut client = Client::with_capabilities(
        json!({ "textDocument": symbols, "window": { "showDocument": { "support": true } } }),
    );
    client.open(OAK);
    let summary = "4 vertices · Alice wins at root, a";
    let symbols = client.about("textDocument/documentSymbol", json!({}));
    assert_eq!(
        [&symbols[0]["name"], &symbols[0]["detail"], &symbols[1]["name"]],
        ["oak", summary, "tree 2"]
    );
    let folds = json!([{ "startLine": 1, "endLine": 3 }, { "startLine": 5, "endLine": 6 }]);
    assert_eq!(client.about("textDocument/foldingRange", json!({})), folds);

    let command = client.about("textDocument/codeLens", json!({}))[0]["command"].take();
    assert_eq!(command["title"], summary);
    client.request("workspace/executeCommand", command);
    assert_eq!(client.take("window/showDocument")[0]["selection"], range((2, 0), (2, 4)));
}

#[test]
fn rename_prepares_edits_and_refuses() {
    let mut client = Client::with_text(OAK);
    assert_eq!(client.about("textDocument/prepareRename", at((2, 1)))["placeholder"], "root");
    let rename = |name| json!({ "textDocument": { "uri": URI }, "position": position((2, 1)), "newName": name });
    let edits = client.request("textDocument/rename", rename("top hat"))["changes"][URI].take();
    assert_eq!(edits[1], json!({ "range": range((3, 0), (3, 4)), "newText": "\"top hat\"" }));
    assert!(
        client.call("textDocument/rename", rename("b"))["error"]["message"]
            .as_str()
            .unwrap()
            .contains("already has")
    );
}

#[test]
fn completion_formatting_and_fixes() {
    let mut client = Client::with_text("root  a\na root\n1 2");
    assert_eq!(
        client.about("textDocument/completion", at((1, 4)))["items"][3]["textEdit"]["newText"],
        "root"
    );
    assert_eq!(client.about("textDocument/completion", at((2, 3)))["items"], json!([]));
    let options = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    assert_eq!(
        client.about("textDocument/formatting", options),
        json!([{ "range": range((0, 0), (0, 7)), "newText": "root a" }])
    );
    let fix = actions(&mut client, (1, 0), 2)[0].take();
    assert_eq!([&fix["kind"], &fix["diagnostics"][0]["code"]], ["quickfix", "duplicate-edge"]);
}

#[test]
fn hover_is_markdown_only_for_a_client_that_wants_it() {
    let mut client = Client::with_capabilities(
        json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } }),
    );
    client.open("a b");
    assert!(client.hover((0, 0)).starts_with("**Alice wins** if she picks `a`"));
    assert!(Client::with_text("a b").hover((0, 0)).starts_with("Alice wins if she picks a"));
}

#[test]
fn settings_apply_at_once() {
    let mut client = Client::with_text("a: b c\na d");
    assert_eq!(client.hints(0..2)[0]["data"], json!({ "alice": range((0, 0), (0, 1)) }));
    for (show, hints) in [("first", 4), ("alice", 2), ("off", 0), ("sideways", 0), ("every", 5)] {
        client.notify(
            "workspace/didChangeConfiguration",
            json!({ "settings": { "lastleaf": { "hints": { "show": show } } } }),
        );
        assert_eq!(client.labels(0..2).len(), hints, "{show}");
    }
    assert_eq!(client.take("window/showMessage").len(), 1);
}

#[test]
fn a_long_game_is_played_out_by_a_command() {
    let star: String = (1..1000).map(|leaf| format!(" {leaf}")).collect();
    let mut client = Client::with_capabilities(json!({ "workspace": { "applyEdit": true } }));
    client.open(&format!("0:{star}\n@play 0:"));
    let command = actions(&mut client, (1, 0), 2)[1]["command"].take();
    client.request("workspace/executeCommand", command);
    let edit = client.take("workspace/applyEdit")[0]["edit"]["changes"][URI][0].take();
    client.change(json!([{ "range": edit["range"], "text": edit["newText"] }]));
    assert_eq!(client.labels(1..2).last().unwrap(), "· Alice has won");
}
