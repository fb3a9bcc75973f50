//! Several files at once: each has its own order, its own name and its own troubles.

use serde_json::{Value, json};

use crate::client::{Client, URI, frame, opening, position, range};

const PAIR: [&str; 2] = ["Alice (1)", "Alice (1)"];
const LARGE: &str = "file:///large.tree";

fn long_path() -> String {
    (1..1_000_000).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect()
}

fn ask_hover(client: &mut Client, uri: &str) -> i64 {
    let params = json!({ "textDocument": { "uri": uri }, "position": position((0, 0)) });
    client.ask("textDocument/hover", params)
}

#[test]
fn a_small_file_is_answered_while_a_large_one_opens() {
    let mut client = Client::with_text("a b");
    client.write(&opening(LARGE, &long_path(), "lastleaf"));
    let large = ask_hover(&mut client, LARGE);
    client.edit((0, 3), (0, 3), "c");
    let small = ask_hover(&mut client, URI);
    assert_eq!(client.wait_for(|message| message.get("result").is_some())["id"], small);

    // The reply to `shutdown` is the last, though it is about no file.
    client.request("shutdown", Value::Null);
    assert!(client.received.iter().any(|message| message["id"] == large));
}

#[test]
fn every_queued_request_can_be_cancelled() {
    // The file is still being opened when the requests and their cancellations come.
    let mut client = Client::with_text(&long_path());
    let ids = Vec::from_iter((0..1000).map(|_| ask_hover(&mut client, URI)));
    let kept = ask_hover(&mut client, URI);
    for id in &ids {
        client.notify("$/cancelRequest", json!({ "id": id }));
    }
    for id in ids {
        assert_eq!(client.reply(id)["error"]["code"], -32800);
    }
    assert!(client.reply(kept)["result"].is_object());
}

#[test]
fn hints_that_are_cancelled_at_any_moment_get_one_reply() {
    let mut client = Client::with_text(&"a b\n".repeat(1000));
    let params = json!({ "textDocument": { "uri": URI }, "range": range((0, 0), (200, 0)) });
    for round in 0..200 {
        let id = client.ask("textDocument/inlayHint", params.clone());
        for _ in 0..round {
            client.notify("$/padding", json!({}));
        }
        client.notify("$/cancelRequest", json!({ "id": id }));
        let reply = client.reply(id);
        let hints = reply["result"].as_array().map(Vec::len);
        assert!(hints == Some(400) || reply["error"]["code"] == -32800, "{reply}");
    }
    client.request("shutdown", Value::Null);
    assert_eq!(client.received.iter().find(|message| message.get("id").is_some()), None);
}

#[test]
fn closing_and_reopening_keep_their_order() {
    let mut client = Client::with_text(&"a a\n".repeat(100_000));
    client.close();
    client.open("b b");
    let published = client.take("textDocument/publishDiagnostics");
    let last = &published.last().unwrap()["diagnostics"];
    assert!(last[0]["message"].as_str().unwrap().contains("`b`"), "{last}");
}

#[test]
fn a_uri_comes_back_as_it_was_sent() {
    let uris = [
        "file://srv@ssl/dav/t.tree",
        "file:///a/../b.tree",
        "file:///b.tree",
        "FILE://localhost/c%3a/é x.tree",
        "no scheme",
        "lastleaf-escaped:a%20b",
    ];
    let tooltips = json!({ "inlayHint": { "resolveSupport": { "properties": ["tooltip"] } } });
    let window = json!({ "showDocument": { "support": true } });
    let mut client =
        Client::with_capabilities(json!({ "textDocument": tooltips, "window": window }));
    client.open("a b");
    for uri in uris {
        // Different files publish in any order, so the earlier ones finish first.
        client.take("textDocument/publishDiagnostics");
        client.uri = uri.into();
        client.open("a b\n");
        client.edit((1, 0), (1, 0), "b a");
        let published = client.take("textDocument/publishDiagnostics").pop().unwrap();
        assert_eq!(published["uri"], uri);
        assert_eq!(published["diagnostics"][0]["relatedInformation"][0]["location"]["uri"], uri);
        let at = json!({ "position": position((0, 0)), "newName": "x" });
        assert_eq!(client.about("textDocument/definition", at.clone())["uri"], uri);
        assert!(client.about("textDocument/rename", at)["changes"][uri].is_array());
        let lens = client.about("textDocument/codeLens", json!({}))[0]["command"].take();
        assert_eq!(lens["arguments"][0]["uri"], uri);
        assert_eq!(client.read_as("tree").get("error"), None);
        let hint = client.hints(0..1)[0].take();
        assert_eq!(hint["data"]["uri"], uri);
        let resolved = client.request("inlayHint/resolve", hint);
        assert!(resolved["tooltip"].is_object() && resolved["data"]["uri"] == uri, "{resolved}");
        client.request("workspace/executeCommand", lens);
        assert_eq!(client.take("window/showDocument")[0]["uri"], uri);
    }
    client.uri = URI.into();
    assert_eq!(client.labels(0..1), PAIR);
}

#[test]
fn a_uri_that_no_parser_takes_still_has_an_extension_and_matches_a_glob() {
    let mut client = Client::with_capabilities(json!({}));
    let settings = json!({ "readings": { "dav/*.x": "newick" } });
    client.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    for (name, reading) in [("t.csv", "csv"), ("t.x", "newick")] {
        client.uri = format!("file://srv@ssl/dav/{name}");
        client.open("a,b");
        assert_eq!(client.about("lastleaf/reading", json!({}))["reading"], reading);
    }
}

#[test]
fn globs_match_in_virtual_workspaces_and_on_windows_drives() {
    let mut client = Client::with_capabilities(json!({}));
    let globs =
        json!({ "my tests/*.x": "newick", "/repo/*.x": "outline", r"C:\work\*.x": "level-order" });
    client.notify("workspace/didChangeConfiguration", json!({ "settings": { "readings": globs } }));
    for (uri, reading) in [
        ("vscode-vfs://host/repo/my%20tests/t.x", "newick"),
        ("vscode-vfs://host/repo/t.x", "outline"),
        ("vscode-vfs://host/other/repo/t.x", "tree"),
        ("file:///c%3A/work/t.x", "level-order"),
        ("file:///d%3A/work/t.x", "tree"),
    ] {
        client.uri = uri.into();
        client.open("a b");
        assert_eq!(client.about("lastleaf/reading", json!({}))["reading"], reading, "{uri}");
    }
}

#[test]
fn deeply_nested_settings_are_no_lost_edit_and_the_others_apply() {
    let mut client = Client::with_text("a b\na c");
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    let settings = format!(r#"{{"other":{nested},"lastleaf":{{"hints":{{"show":"first"}}}}}}"#);
    let start = r#"{"jsonrpc":"2.0","method":"workspace/didChangeConfiguration","params":"#;
    client.write(&frame(format!(r#"{start}{{"settings":{settings}}}}}"#).as_bytes()));
    // Nor are settings that are cut short.
    client.write(&frame(start.as_bytes()));
    assert_eq!(client.labels(0..2).len(), 3);
    assert_eq!(client.take("window/showMessage"), [] as [Value; 0]);
}

#[test]
fn a_malformed_edit_costs_only_its_own_file() {
    let mut client = Client::with_text("a b");
    client.uri = "file:///other.tree".into();
    client.open("a b");
    client.change(json!([{ "range": 5, "text": "x" }]));
    assert_eq!(client.hints(0..1), Value::Null);
    client.uri = URI.into();
    assert_eq!(client.labels(0..1), PAIR);
}
